//! `/score-reset [player]`.

use serenity::all::ButtonStyle;

use super::{Context, Definition, Handled};
use crate::discord::interaction::buttons::{ExportButton, QuestionButton, ResetButton};
use crate::discord::interaction::{Options, Placement, Screen, button};
use crate::game::Player;
use crate::i18n::{msg, t};
use crate::text::Writer;

pub fn definition() -> Definition {
    Definition::new(msg!("command-score-reset")).user("player", msg!("option-reset-player"))
}

pub fn run(context: &Context<'_>, options: &Options) -> Handled {
    let person = context.person(options.user("player")?)?;
    let player = person.map(|person| Player::new(person.id, person.profile.clone()));
    Ok(context.reply(Placement::Private, move |writer| question(player.as_ref(), writer)))
}

pub async fn press(context: &Context<'_>, ResetButton::Confirm { player }: ResetButton) -> Handled {
    context.check_manager()?;
    context.app.reset_scores(&context.caller, player).await?;
    Ok(context.note(Placement::InPlace, msg!("reset-done")))
}

pub fn question(player: Option<&Player>, writer: Writer) -> Screen {
    let language = writer.language;
    let text = match player {
        Some(player) => t!(language, "reset-player-question", name = writer.name_of(player)),
        None => t!(language, "reset-question"),
    };
    let id = ResetButton::Confirm { player: player.map(|player| player.id) };
    let export = button(ExportButton::Export, t!(language, "export-first"));
    // Cancel is where `/moderate` had the button that asked, and Reset is far from it.
    Screen::text(text)
        .with_buttons([export, button(id, t!(language, "reset")).style(ButtonStyle::Danger)])
        .with_buttons([button(QuestionButton::Cancel, t!(language, "cancel"))])
}
