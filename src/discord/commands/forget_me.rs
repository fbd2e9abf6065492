//! `/forget-me`.

use serenity::all::ButtonStyle;

use super::{Context, Handled};
use crate::discord::interaction::buttons::ForgetButton;
use crate::discord::interaction::{Placement, Reply, Screen, button};
use crate::i18n::{msg, t};

pub fn run(context: &Context<'_>) -> Reply {
    context.reply(Placement::Private, |writer| {
        let language = writer.language;
        let yes = button(ForgetButton::Confirm, t!(language, "delete")).style(ButtonStyle::Danger);
        Screen::question(t!(language, "forget-question"), yes, language)
    })
}

pub async fn press(context: &Context<'_>, ForgetButton::Confirm: ForgetButton) -> Handled {
    let is_restricted = context.app.forget(&context.caller).await?;
    let done = if is_restricted { msg!("forget-done-but-restricted") } else { msg!("forget-done") };
    Ok(context.note(Placement::InPlace, done))
}
