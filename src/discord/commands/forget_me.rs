//! `/forget-me`.

use serenity::all::ButtonStyle;
use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::discord::interaction::{CustomId, Options, Placement, Press, Screen, button};
use crate::i18n::{msg, t};
use crate::text::Writer;

const FORGET: &str = "forget";

pub struct ForgetMe;

#[async_trait]
impl Command for ForgetMe {
    fn name(&self) -> &'static str {
        "forget-me"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-forget-me"))
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        Ok(context.reply(Placement::Private, question))
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[FORGET]
    }

    async fn press(&self, context: &Context<'_>, _: &Press) -> Handled {
        let is_restricted = context.app.forget(context.caller).await?;
        let done =
            if is_restricted { msg!("forget-done-but-restricted") } else { msg!("forget-done") };
        Ok(context.note(Placement::InPlace, done))
    }
}

fn question(Writer { language, .. }: Writer) -> Screen {
    let yes = button(CustomId::new(FORGET), t!(language, "delete")).style(ButtonStyle::Danger);
    Screen::question(t!(language, "forget-question"), yes, language)
}
