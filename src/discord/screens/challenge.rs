//! A challenge, open or closed.

use serenity::all::ButtonStyle;

use super::{button, countdown, lines};
use crate::app::{Board, Notice};
use crate::discord::control::{Control, Gesture};
use crate::discord::names::mention;
use crate::discord::reply::Screen;
use crate::game::{CHALLENGE_LIFE, Phase};
use crate::i18n::t;
use crate::rules::Mark;
use crate::text::{Line, Writer};

pub fn challenge(board: &Board, writer: Writer) -> Screen {
    let (game, language) = (&board.table.game, writer.language);
    let host = writer.name_of(&board.table.host);
    if let Phase::Over(ending, _) = game.phase {
        return lines(&[Line::Plain(t!(language, format!("challenge-{ending}"), host = host))]);
    }
    let guest = board.table.guest.as_ref().map(|guest| mention(guest.id));
    let invitation = match &guest {
        Some(guest) => t!(language, "challenge", host = &host, guest = guest),
        None => t!(language, "challenge-anyone", host = &host),
    };
    let first = if game.host_mark == Mark::X { "host-moves-first" } else { "guest-moves-first" };
    let text = [
        Line::Strong(invitation),
        Line::Plain(format!(
            "{} · {}",
            writer.variant(game.variant()),
            t!(language, first, host = host)
        )),
        Line::Aside(writer.rule(game.variant())),
        Line::Aside(t!(
            language,
            "challenge-expires",
            when = countdown(game.since + CHALLENGE_LIFE)
        )),
    ];
    let answer = |gesture: Gesture| {
        button(Control::Board(game.id, game.step, gesture), t!(language, gesture.to_string()))
    };
    let buttons = [
        Some(answer(Gesture::Accept).style(ButtonStyle::Success)),
        guest.map(|_| answer(Gesture::Decline)),
        Some(answer(Gesture::Withdraw)),
    ];
    let ping = match board.notice {
        Some(Notice::Ping(guest)) => Some(guest),
        _ => None,
    };
    Screen { ping, ..lines(&text) }.with_buttons(buttons.into_iter().flatten())
}
