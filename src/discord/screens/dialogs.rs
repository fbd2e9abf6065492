//! Private screens: help, refusals, questions and the name form.

use serenity::all::{ButtonStyle, CreateActionRow, CreateInputText, CreateModal, InputTextStyle};
use strum::VariantArray;

use super::{button, lines};
use crate::discord::control::Control;
use crate::discord::names::NAMINGS;
use crate::discord::reply::Screen;
use crate::game::{GameId, Name, Player, Refusal};
use crate::i18n::{Language, t};
use crate::rules::Variant;
use crate::text::{Line, Writer};

pub fn help(language: Language) -> Screen {
    let writer = Writer { language, name: NAMINGS[0] };
    let mut text = vec![Line::Plain(t!(language, "help-commands")), Line::Plain(String::new())];
    text.extend(Variant::VARIANTS.iter().map(|&variant| {
        let explanation = t!(language, format!("help-{variant}"));
        Line::Plain(format!("**{}** · {explanation}", writer.variant(variant)))
    }));
    text.extend([Line::Plain(String::new()), Line::Plain(t!(language, "help-stored"))]);
    lines(&text)
}

pub fn refusal(refusal: Refusal, writer: Writer) -> Screen {
    // Discord does not let a form open another, so trying again takes a button.
    let retry = matches!(refusal, Refusal::BadName(_))
        .then(|| button(Control::Name(None), t!(writer.language, "change-name")));
    lines(&[Line::Plain(writer.refusal(refusal))]).with_buttons(retry)
}

pub fn confirm_hint(game: GameId, language: Language) -> Screen {
    let yes = (Control::TakeHint(game), "show-hint", ButtonStyle::Primary);
    question(t!(language, "hint-warning"), yes, language)
}

pub fn confirm_forget(language: Language) -> Screen {
    let yes = (Control::Forget, "delete", ButtonStyle::Danger);
    question(t!(language, "forget-question"), yes, language)
}

pub fn confirm_reset(player: Option<&Player>, writer: Writer) -> Screen {
    let language = writer.language;
    let text = match player {
        Some(player) => t!(language, "reset-player-question", name = writer.name_of(player)),
        None => t!(language, "reset-question"),
    };
    question(
        text,
        (Control::Reset(player.map(|player| player.id)), "reset", ButtonStyle::Danger),
        language,
    )
}

fn question(
    text: String,
    (yes, label, style): (Control, &str, ButtonStyle),
    language: Language,
) -> Screen {
    lines(&[Line::Plain(text)]).with_buttons([
        button(yes, t!(language, label)).style(style),
        button(Control::Cancel, t!(language, "cancel")),
    ])
}

pub fn name_form(game: Option<GameId>, player: &Player, language: Language) -> CreateModal {
    // Discord may count an emoji as two, so the real limit is checked when the form comes back.
    const MAX_UNITS: u16 = 2 * Name::MAX_CHARS as u16;
    let label = t!(language, "name-label", most = Name::MAX_CHARS);
    let mut input = CreateInputText::new(InputTextStyle::Short, label, "name")
        .placeholder(t!(language, "name-placeholder"))
        .max_length(MAX_UNITS)
        .required(false);
    if let Some(name) = &player.chosen_name {
        input = input.value(name.as_str());
    }
    CreateModal::new(Control::Name(game).to_string(), t!(language, "change-name"))
        .components(vec![CreateActionRow::InputText(input)])
}
