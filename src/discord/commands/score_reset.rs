//! `/score-reset [player]`.

use serenity::all::ButtonStyle;
use serenity::async_trait;

use super::{Command, Context, Definition, Handled, score_export};
use crate::discord::interaction::{CustomId, Options, Placement, Press, Screen, button};
use crate::game::{Player, UserId};
use crate::i18n::{msg, t};
use crate::text::Writer;

/// With the player, unless it is for the whole server.
const RESET: &str = "reset";

pub struct ScoreReset;

#[async_trait]
impl Command for ScoreReset {
    fn name(&self) -> &'static str {
        "score-reset"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-score-reset")).user("player", msg!("option-reset-player"))
    }

    fn is_for_managers(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
        let person = context.person(options.user("player")?)?;
        let player = person.map(|person| Player::new(person.id, person.profile.clone()));
        Ok(context.reply(Placement::Private, move |writer| question(player.as_ref(), writer)))
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[RESET]
    }

    async fn press(&self, context: &Context<'_>, press: &Press) -> Handled {
        context.app.reset_scores(context.caller, press.id.optional(0)?.map(UserId)).await?;
        Ok(context.note(Placement::InPlace, msg!("reset-done")))
    }
}

pub fn question(player: Option<&Player>, writer: Writer) -> Screen {
    let language = writer.language;
    let text = match player {
        Some(player) => t!(language, "reset-player-question", name = writer.name_of(player)),
        None => t!(language, "reset-question"),
    };
    let id = CustomId::new(RESET).with_optional(player.map(|player| player.id.0));
    Screen::question(text, button(id, t!(language, "reset")).style(ButtonStyle::Danger), language)
        .with_buttons([score_export::export_button(language)])
}
