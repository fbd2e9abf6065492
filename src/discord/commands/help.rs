//! `/help`.

use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled};
use crate::discord::interaction::{Options, Placement, Screen};
use crate::i18n::{msg, t};
use crate::rules::Variant;
use crate::text::Writer;

pub struct Help;

#[async_trait]
impl Command for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-help"))
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        Ok(context.reply(Placement::Private, screen))
    }
}

fn screen(writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![t!(language, "help-commands"), String::new()];
    text.extend(Variant::VARIANTS.iter().map(|&variant| {
        let explanation = match variant {
            Variant::Classic => t!(language, "help-classic"),
            Variant::Vanishing => t!(language, "help-vanishing"),
            Variant::Ultimate => t!(language, "help-ultimate"),
        };
        format!("**{}** · {explanation}", writer.variant(variant))
    }));
    text.extend([String::new(), t!(language, "help-stored")]);
    Screen::text(text.join("\n"))
}
