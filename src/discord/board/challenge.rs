//! A challenge, open or closed.

use serenity::all::ButtonStyle;

use crate::app::{GameView, Notice};
use crate::discord::interaction::buttons::GameButton::{Accept, ChallengeBack, Decline, Withdraw};
use crate::discord::interaction::names::{mention, mentions};
use crate::discord::interaction::{Screen, button, countdown};
use crate::game::{Ending, Game, Pace, Phase};
use crate::i18n::{msg, t};
use crate::rules::Mark;
use crate::rules::Variant;
use crate::text::{Line, Writer};

pub fn screen(view: &GameView, writer: Writer) -> Screen {
    let game = &view.game;
    let language = writer.language;
    let host = writer.name_among(&view.host, &view.guest);
    if let Phase::Over(ending, _) = game.phase {
        let text = match ending {
            Ending::Declined => t!(language, "challenge-declined", host = host),
            Ending::Withdrawn => t!(language, "challenge-withdrawn", host = host),
            _ => t!(language, "challenge-expired", host = host),
        };
        let label =
            if view.guest.is_some() { msg!("challenge-back") } else { msg!("challenge-host") };
        let back = (ending == Ending::Expired)
            .then(|| button(ChallengeBack { game: game.id }, language.text(label)));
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
    let mut text = vec![
        Line::Strong(invitation),
        Line::Plain(format!("{} · {first}", writer.variant(game.variant()))),
        Line::Plain(pace),
    ];
    if game.variant() != Variant::Classic {
        text.push(Line::Aside(writer.rule(game.variant())));
    }
    text.push(Line::Aside(t!(language, "challenge-expires", when = when)));
    let Game { id: game, step, .. } = *game;
    let buttons = [
        Some(button(Accept { game, step }, t!(language, "accept")).style(ButtonStyle::Success)),
        guest.map(|_| button(Decline { game, step }, t!(language, "decline"))),
        Some(button(Withdraw { game, step }, t!(language, "withdraw"))),
    ];
    let mut pings = view.alerted.clone();
    if !pings.is_empty() {
        text.push(Line::Aside(t!(language, "challenge-alerts", names = mentions(&pings))));
    }
    if let Some(Notice::Challenged(guest)) = view.notice {
        pings.push(guest);
    }
    Screen { pings, ..Screen::lines(&text) }.with_buttons(buttons.into_iter().flatten())
}
