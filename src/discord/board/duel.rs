//! What a duel adds to its board, and the pings that call a player to it.

use serenity::all::ButtonStyle;

use super::ids::{MUTE, SHOW, for_game};
use crate::app::{GameView, Notice};
use crate::discord::interaction::names::mention;
use crate::discord::interaction::{CustomId, Draw, Screen, button, countdown};
use crate::game::{Arena, Clock, DUELS_PER_DAY, Uncounted, UserId, Warning};
use crate::i18n::t;
use crate::text::{Line, Seats};

pub fn lines(view: &GameView, seats: &Seats, clock: Clock) -> Vec<Line> {
    let (game, language) = (&view.game, view.game.language);
    let Some(duel) = game.duel() else { return Vec::new() };
    let mut lines = Vec::new();
    if !game.is_over() {
        let is_warned = matches!(duel.warning, Some(Warning::Shown(_)))
            || matches!(view.notice, Some(Notice::Late(_)));
        lines.push(match game.last_deadline(clock).zip(game.mover()).filter(|_| is_warned) {
            Some((due, late)) => Line::Strong(t!(
                language,
                "last-chance",
                name = mention(late),
                when = countdown(due)
            )),
            None => Line::Aside(t!(language, "move-deadline", when = countdown(game.deadline()))),
        });
    }
    lines.extend(duel.rating_change.map(|change| {
        Line::Plain(t!(
            language,
            "rating-changes",
            host = &seats.host,
            host_change = format!("{change:+}"),
            guest = &seats.guest,
            guest_change = format!("{:+}", -change),
        ))
    }));
    // An arena has its own cap, so the day's would seem to deny its points.
    let uncounted = duel.uncounted.filter(|_| game.arena_points().is_none());
    lines.extend(uncounted.map(|why| match why {
        Uncounted::DailyCap => Line::Plain(t!(language, "uncounted", most = DUELS_PER_DAY)),
        Uncounted::Hidden => Line::Plain(t!(language, "uncounted-hidden")),
    }));
    lines.extend(arena_lines(view, seats));
    let asker = duel.rematch_by.and_then(|asker| game.mark_of(asker));
    lines.extend(
        asker.map(|mark| Line::Plain(t!(language, "wants-rematch", name = seats.of(mark, game)))),
    );
    lines
}

fn arena_lines(view: &GameView, seats: &Seats) -> Vec<Line> {
    let (game, language) = (&view.game, view.game.language);
    let mut lines = Vec::new();
    if let Some(Notice::Paired(player)) = view.notice {
        lines.push(Line::Plain(t!(language, "arena-paired", name = mention(player))));
    }
    lines.extend(
        game.no_show_time()
            .map(|time| Line::Aside(t!(language, "arena-no-show", when = countdown(time)))),
    );
    if game.arena().is_some_and(|part| !part.counts) {
        lines.push(Line::Plain(t!(language, "arena-uncounted", most = Arena::GAMES_PER_PAIR)));
    }
    let gains = game.arena_points().and_then(|[host, guest]| super::gains(seats, host, guest));
    lines.extend(gains.map(|gains| Line::Plain(t!(language, "arena-gains", gains = gains))));
    lines
}

/// Whom the board itself pings.
pub const fn pinged(view: &GameView) -> Option<UserId> {
    if let Some(Notice::Late(player) | Notice::Paired(player)) = view.notice {
        Some(player)
    } else {
        None
    }
}

pub fn turn_ping(view: &GameView) -> Option<Draw> {
    let Some(Notice::TurnPassed(player)) = view.notice else { return None };
    let view = view.clone();
    Some(Box::new(move |style| {
        let (game, language) = (&view.game, view.game.language);
        let seats = style.writer(language).seats(&view);
        let opponent = seats.of(game.turn().other(), game);
        let text = [
            Line::Plain(t!(language, "turn-ping", name = mention(player), opponent = opponent)),
            Line::Aside(t!(language, "move-deadline", when = countdown(game.deadline()))),
        ];
        Screen { ping: Some(player), ..Screen::lines(&text) }.with_buttons([
            button(for_game(SHOW, game.id), t!(language, "show-board")).style(ButtonStyle::Primary),
            button(CustomId::new(MUTE), t!(language, "pings-turn-off")),
        ])
    }))
}
