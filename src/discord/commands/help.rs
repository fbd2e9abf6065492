//! `/help`.

use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled};
use crate::config::HostDetails;
use crate::discord::interaction::{CustomId, Options, Placement, Press, Screen, button};
use crate::i18n::{MessageId, msg, t};
use crate::rules::Variant;
use crate::text::Writer;

/// With the topic.
const TOPIC: &str = "help";

pub struct Help;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Topic {
    Commands,
    Rules,
    Duels,
    Managers,
    Privacy,
}

#[async_trait]
impl Command for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-help"))
    }

    fn is_private(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        show(context, Placement::Private, Topic::Commands)
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[TOPIC]
    }

    async fn press(&self, context: &Context<'_>, press: &Press) -> Handled {
        show(context, Placement::InPlace, press.id.argument(0)?)
    }
}

impl Topic {
    const fn label(self) -> MessageId {
        match self {
            Self::Commands => msg!("topic-commands"),
            Self::Rules => msg!("topic-rules"),
            Self::Duels => msg!("topic-duels"),
            Self::Managers => msg!("topic-managers"),
            Self::Privacy => msg!("topic-privacy"),
        }
    }
}

fn show(context: &Context<'_>, placement: Placement, topic: Topic) -> Handled {
    let host = context.host.clone();
    Ok(context.reply(placement, move |writer| {
        let language = writer.language;
        let mut text = match topic {
            Topic::Commands => vec![t!(language, "help-commands")],
            Topic::Rules => {
                Variant::VARIANTS.iter().map(|&variant| rule(variant, writer)).collect()
            }
            Topic::Duels => vec![t!(language, "help-duels")],
            Topic::Managers => vec![t!(language, "help-managers")],
            Topic::Privacy => vec![t!(language, "help-stored")],
        };
        if matches!(topic, Topic::Commands | Topic::Privacy) {
            text.extend(details(&host, writer));
        }
        let turn_to = |&other: &Topic| {
            button(CustomId::new(TOPIC).with(other), language.text(other.label()))
                .disabled(other == topic)
        };
        let rows = Topic::VARIANTS.chunks(3).map(|row| row.iter().map(turn_to));
        rows.fold(Screen::text(text.join("\n")), Screen::with_buttons)
    }))
}

fn rule(variant: Variant, writer: Writer) -> String {
    let explanation = writer.language.text(match variant {
        Variant::Classic => msg!("rule-classic"),
        Variant::Vanishing => msg!("help-vanishing"),
        Variant::Ultimate => msg!("help-ultimate"),
    });
    format!("**{}** · {explanation}", writer.variant(variant))
}

/// Discord's developer policy asks for both.
fn details(host: &HostDetails, Writer { language, .. }: Writer) -> impl Iterator<Item = String> {
    // In angle brackets, a link gets no preview.
    let policy = host
        .privacy_policy
        .as_ref()
        .map(|link| format!("[{}](<{}>)", t!(language, "privacy-policy"), link.0));
    let contact = host.contact.as_ref().map(|contact| {
        let is_link = contact.0.starts_with("http") && !contact.0.contains(' ');
        let shown = if is_link {
            format!("<{}>", contact.0)
        } else {
            format!("`{}`", contact.0.replace('`', "'"))
        };
        t!(language, "contact", contact = shown)
    });
    policy.into_iter().chain(contact).map(|line| format!("-# {line}"))
}
