//! A challenge, open or closed.

use serenity::all::ButtonStyle;

use super::ids::{ACCEPT, CHALLENGE_BACK, DECLINE, WITHDRAW, at_step, for_game};
use crate::app::{GameView, Notice};
use crate::discord::interaction::names::mention;
use crate::discord::interaction::{Screen, button, countdown};
use crate::game::{Ending, Pace, Phase};
use crate::i18n::{msg, t};
use crate::rules::Mark;
use crate::text::{Line, Writer};

pub fn screen(view: &GameView, writer: Writer) -> Screen {
    let (game, language) = (&view.game, writer.language);
    let host = writer.name_among(&view.host, &view.guest);
    if let Phase::Over(ending, _) = game.phase {
        let text = match ending {
            Ending::Declined => t!(language, "challenge-declined", host = host),
            Ending::Withdrawn => t!(language, "challenge-withdrawn", host = host),
            _ => t!(language, "challenge-expired", host = host),
        };
        let back = (ending == Ending::Expired && view.guest.is_some())
            .then(|| button(for_game(CHALLENGE_BACK, game.id), t!(language, "challenge-back")));
        return Screen::text(text).with_buttons(back);
    }
    let guest = view.guest.as_ref().map(|guest| mention(guest.id));
    let invitation = match &guest {
        Some(guest) => t!(language, "challenge", host = &host, guest = guest),
        None => t!(language, "challenge-anyone", host = &host),
    };
    let first = match game.host_mark {
        Mark::X => t!(language, "host-moves-first", host = host),
        Mark::O => t!(language, "guest-moves-first", host = host),
    };
    let when = countdown(game.deadline());
    let pace = match game.pace() {
        Pace::Live => t!(language, "pace-live"),
        Pace::Relaxed => t!(language, "pace-relaxed"),
    };
    let text = [
        Line::Strong(invitation),
        Line::Plain(format!("{} · {first}", writer.variant(game.variant()))),
        Line::Plain(pace),
        Line::Aside(writer.rule(game.variant())),
        Line::Aside(t!(language, "challenge-expires", when = when)),
    ];
    let answer = |name, label| button(at_step(name, game), language.text(label));
    let buttons = [
        Some(answer(ACCEPT, msg!("accept")).style(ButtonStyle::Success)),
        guest.map(|_| answer(DECLINE, msg!("decline"))),
        Some(answer(WITHDRAW, msg!("withdraw"))),
    ];
    let ping = match view.notice {
        Some(Notice::Challenged(guest)) => Some(guest),
        _ => None,
    };
    Screen { ping, ..Screen::lines(&text) }.with_buttons(buttons.into_iter().flatten())
}
