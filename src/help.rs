//! `/help`, and the rules behind a board's Rules.

use strum::VariantArray;

use crate::discord::{
    Access, Command, Context, HostDetails, Placement, Reply, Screen, Writer, arguments, button,
    buttons,
};
use crate::i18n::{MessageId, msg, t};
use crate::rules::Variant;

pub const COMMAND: Command = Command {
    name: "help",
    description: msg!("command-help"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: true,
    run: |context, _| Box::pin(async { Ok(show(context, Placement::Private, Topic::Commands)) }),
};

buttons! {
    pub enum Button {
        "help" => Topic { topic: Topic },
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Commands,
    Rules,
    Duels,
    Managers,
    Privacy,
}

arguments!(Topic => Some, |topic| topic);

pub fn press(context: &Context, Button::Topic { topic }: Button) -> Reply {
    show(context, Placement::InPlace, topic)
}

/// Of one variant, or of all.
pub fn rules(context: &Context, only: Option<Variant>) -> Reply {
    let variants = Variant::VARIANTS.iter().filter(move |&&it| only.is_none_or(|only| it == only));
    context.reply(Placement::Private, move |writer| {
        let rules: Vec<_> = variants.clone().map(|&variant| rule(variant, writer)).collect();
        Screen::text(rules.join("\n"))
    })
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

fn show(context: &Context, placement: Placement, topic: Topic) -> Reply {
    let host = context.host.clone();
    context.reply(placement, move |writer| {
        let language = writer.language;
        let mut text = match topic {
            Topic::Commands => vec![t!(language, "help-commands"), t!(language, "help-play")],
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
            button(Button::Topic { topic: other }, language.text(other.label()))
                .disabled(other == topic)
        };
        let rows = Topic::VARIANTS.chunks(3).map(|row| row.iter().map(turn_to));
        rows.fold(Screen::text(text.join("\n")), Screen::with_buttons)
    })
}

fn rule(variant: Variant, writer: Writer) -> String {
    let language = writer.language;
    let explanation = match variant {
        Variant::Classic => t!(language, "rule-classic"),
        Variant::Vanishing => t!(language, "help-vanishing"),
        Variant::Ultimate => {
            t!(language, "help-ultimate") + "\n" + &t!(language, "help-ultimate-boards")
        }
    };
    format!("**{}** · {explanation}", writer.variant(variant))
}

/// Discord's developer policy asks for a privacy policy and a contact.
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
