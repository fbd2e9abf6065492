//! The list as a message.

use super::entries::Subject;
use super::{Button, List};
use crate::discord::{Line, Screen, Writer, button, pager, switch};
use crate::i18n::{msg, t};
use crate::{coach, duel};

pub fn list(list: &List, writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![Line::Heading(t!(language, "games-title"))];
    text.extend(list.note.map(|note| Line::Strong(language.text(note))));
    let mut buttons = Vec::new();
    let opponents = list.entries.iter().filter_map(|entry| match &entry.subject {
        Subject::Opponent(player) => Some(player),
        Subject::Other(_) => None,
    });
    for (entry, number) in list.entries.iter().zip(1..) {
        let subject = match &entry.subject {
            Subject::Opponent(player) => player.name_among(opponents.clone(), writer),
            Subject::Other(id) => language.text(*id),
        };
        let start = [number.to_string(), subject, writer.variant(entry.variant)];
        text.push(Line::Plain([&start[..], &entry.details].concat().join(" · ")));
        buttons.push(button(&entry.custom_id, number.to_string()).style(entry.style));
    }
    text.push(match buttons.is_empty() {
        true => Line::Plain(t!(language, "games-none")),
        false => Line::Aside(t!(language, "games-tap")),
    });
    let alerts = if list.alerts == duel::Alerts::Lapsed {
        msg!("games-alerts-lapsed")
    } else {
        msg!("games-alerts")
    };
    text.push(Line::Aside(t!(language, alerts, days = duel::ALERT_DAYS)));
    let labels = [t!(language, "pings-turn-on"), t!(language, "pings-turn-off")];
    let pings =
        switch(!list.is_muted, labels, |turn_on| Button::Pings { page: list.page, turn_on });
    let labels = [t!(language, "alerts-turn-on"), t!(language, "alerts-turn-off")];
    let alerts = switch(list.alerts == duel::Alerts::On, labels, |turn_on| Button::Alerts {
        page: list.page,
        turn_on,
    });
    let pager = pager(list.page, list.has_more, language, |page| Button::Page { page });
    let recent = button(coach::Button::Recent, t!(language, "recent"));
    Screen::lines(&text)
        .with_buttons(buttons)
        .with_buttons(pager.into_iter().chain([recent]))
        .with_buttons([pings, alerts])
}
