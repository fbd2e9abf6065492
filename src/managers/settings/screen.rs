//! The settings as a message.

use serenity::all::{CreateActionRow, CreateButton, CreateSelectMenuOption};
use strum::VariantArray;

use super::store::Usage;
use super::{Button, OWN_LANGUAGE, Panel, USUAL_LEVEL};
use crate::ai::Level;
use crate::discord::{Line, Link, Screen, Writer, button, level_name, menu, switch, variant_name};
use crate::game::ServerSettings;
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::ChannelId;
use crate::posts::Announcements;
use crate::rules::Variant;
use crate::{champion_role, daily_post};

pub fn panel(
    Panel { settings, shared, usage, announcements, role, zone, here }: Panel,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let ServerSettings { names_off, private_games, .. } = settings;
    let names = if names_off { msg!("settings-names-off") } else { msg!("settings-names-on") };
    let games =
        if private_games { msg!("settings-games-private") } else { msg!("settings-games-public") };
    let fixed = match settings.language {
        Some(fixed) => t!(fixed, "language-name"),
        None => t!(language, "settings-own-language"),
    };
    let mut text = vec![
        Line::Heading(t!(language, "settings-title")),
        usage_line(usage, language),
        Line::Aside(t!(language, "settings-note")),
        Line::Plain(format!("{} · {}", language.text(names), language.text(games))),
        Line::Plain(format!(
            "{} · {}",
            labelled(msg!("settings-language"), fixed, language),
            t!(language, "settings-shared", language = t!(shared, "language-name"))
        )),
    ];
    text.push(Line::Plain(match zone {
        Some((zone, time)) => {
            t!(language, "settings-zone", zone = format!("`{zone}`"), time = time.to_string())
        }
        None => t!(language, "settings-no-zone"),
    }));
    text.extend(daily_post::status(announcements, writer));
    text.extend(champion_role::status(role, language));
    let levels = Level::VARIANTS.iter().map(|&level| {
        let name = language.text(level_name(level, None));
        option(msg!("settings-level"), name, level, Some(level) == settings.level, language)
    });
    let usual = t!(language, "settings-usual-level");
    let usual =
        option(msg!("settings-level"), usual, USUAL_LEVEL, settings.level.is_none(), language);
    let variants = Variant::VARIANTS.iter().map(|&variant| {
        let name = language.text(variant_name(variant));
        option(msg!("settings-variant"), name, variant, variant == settings.variant, language)
    });
    let labels = [t!(language, "names-on"), t!(language, "names-off")];
    let name_switch = switch(!names_off, labels, |are_on| Button::NamesOff { are_off: !are_on });
    let labels = [t!(language, "games-private"), t!(language, "games-public")];
    let game_switch =
        switch(private_games, labels, |are_private| Button::PrivateGames { are_private });
    let daily_post = daily_post_button(announcements, here, language);
    Screen::lines(&text)
        .with_rows([
            menu(Button::Level, t!(language, "settings-level"), [usual].into_iter().chain(levels)),
            menu(Button::Variant, t!(language, "settings-variant"), variants),
        ])
        .with_buttons([name_switch, game_switch])
        .with_buttons([
            button(Button::Languages, t!(language, "settings-language")),
            champion_role::open_button(language),
        ])
        .with_buttons([daily_post])
}

pub fn languages(Writer { language, .. }: Writer) -> Screen {
    Screen::text(t!(language, "settings-language"))
        .with_rows(language_menus(language))
        .with_buttons([Link::Settings.button(language)])
}

fn usage_line([latest, before]: [Usage; 2], language: Language) -> Line {
    Line::Plain(t!(
        language,
        "settings-usage",
        players = latest.players,
        games = latest.games,
        puzzles = latest.puzzles,
        players_before = before.players,
        games_before = before.games,
        puzzles_before = before.puzzles,
    ))
}

/// One menu cannot hold them all, so the Latin alphabet has one and all other scripts another.
/// Neither has a chosen option, which would hide the title that says so.
fn language_menus(language: Language) -> [CreateActionRow; 2] {
    let subject = msg!("settings-language");
    let mut all: Vec<_> =
        Language::all().map(|it| (it.text_without_loading(msg!("language-name")), it)).collect();
    // Čeština belongs under C.
    all.sort_by_key(|(name, _)| name.to_uppercase().replace('Č', "C"));
    let (latin, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|(name, _)| name.contains(|c: char| c.is_ascii_alphabetic()));
    let mut other_names: Vec<_> = others.iter().map(|(name, _)| name.as_str()).collect();
    // A phone cuts the title, and this way it shows the most scripts.
    other_names.sort_by_key(|name| name.chars().count());
    let titles = ["A–Z".to_owned(), other_names.join(", ")];
    let [latin_title, other_title] = titles.map(|holds| labelled(subject, holds, language));

    let offer = |(name, it): (String, Language)| option(subject, name, it, false, language);
    let own = option(subject, t!(language, "settings-own-language"), OWN_LANGUAGE, false, language);
    let latin = [own].into_iter().chain(latin.into_iter().map(offer));
    [
        menu(Button::Language { menu: 0 }, latin_title, latin),
        menu(Button::Language { menu: 1 }, other_title, others.into_iter().map(offer)),
    ]
}

fn labelled(subject: MessageId, value: String, language: Language) -> String {
    t!(language, "settings-option", subject = language.text(subject), value = value)
}

/// A menu shows only its chosen option, so each has to say what it sets.
fn option(
    subject: MessageId,
    name: String,
    value: impl ToString,
    is_chosen: bool,
    language: Language,
) -> CreateSelectMenuOption {
    let label = labelled(subject, name, language);
    CreateSelectMenuOption::new(label, value.to_string()).default_selection(is_chosen)
}

fn daily_post_button(
    announcements: Announcements,
    here: ChannelId,
    language: Language,
) -> CreateButton {
    match announcements.channel == Some(here) {
        true => button(Button::StopAnnouncing, t!(language, "stop-announcing")),
        false => button(Button::AnnounceHere, t!(language, "announce-here")),
    }
}
