//! `/score-reset`. Solvers stay, or opening the puzzle would bring its points back.

use serenity::all::ButtonStyle;

use super::export;
use crate::discord::{
    Access, Command, Context, Given, Handled, Link, Person, Placement, Screen, Writer, button,
    buttons, options,
};
use crate::game::{Player, players};
use crate::i18n::{msg, t};
use crate::ids::UserId;
use crate::scores::upkeep;
use crate::{arena, champion_role};

pub const COMMAND: Command = Command {
    name: "score-reset",
    description: msg!("command-score-reset"),
    options: Options::definitions,
    access: Access::Managers,
    is_private: true,
    run: |context, given| Box::pin(run(context, given)),
};

options! {
    pub struct Options {
        player: Person = "option-reset-player",
    }
}

buttons! {
    pub enum Button {
        /// Without a player, it is for the whole server.
        "reset" => Confirm { player: Option<UserId> },
    }
}

async fn run(context: &Context, given: &Given) -> Handled {
    let player = Options::read(given)?.player.map(|person| Player::new(person.id, person.profile));
    Ok(context.reply(Placement::Private, move |writer| question(player.as_ref(), writer)))
}

pub async fn press(context: &Context, Button::Confirm { player }: Button) -> Handled {
    context.caller.check_manager()?;
    let db = &context.db.for_long_work();
    let scope = context.caller.place.scope;
    arena::reset(db, scope, player).await?;
    match player {
        Some(player) => {
            db.commit([players::clear_name(scope, player)]).await?;
            upkeep::reset_player(db, scope, player).await?;
        }
        None => upkeep::reset(db, scope).await?,
    }
    db.commit([champion_role::review(scope)]).await?;
    Ok(context.note(Placement::InPlace, msg!("reset-done")))
}

pub fn question(player: Option<&Player>, writer: Writer) -> Screen {
    let language = writer.language;
    let text = match player {
        Some(player) => t!(language, "reset-player-question", name = player.name_among([], writer)),
        None => t!(language, "reset-question"),
    };
    let id = Button::Confirm { player: player.map(|player| player.id) };
    let export = button(export::Button::Export, t!(language, "export-first"));
    Screen::text(text).with_buttons([
        export,
        button(id, t!(language, "reset")).style(ButtonStyle::Danger),
        Link::Cancel.button(language),
    ])
}
