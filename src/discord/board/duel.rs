//! What a duel adds to its board, and the pings that call a player to it.

use serenity::all::ButtonStyle;

use crate::app::{GameView, Notice};
use crate::discord::interaction::buttons::{GameButton, GamesButton};
use crate::discord::interaction::names::mention;
use crate::discord::interaction::{Draw, Screen, button, countdown};
use crate::game::{Arena, Clock, DUELS_PER_DAY, Game, Pace, Timestamp, Uncounted, UserId, Warning};
use crate::i18n::t;
use crate::text::{Line, Seats};

/// When the move is due, or when an arena player who is kept waiting may leave.
pub fn deadline(game: &Game) -> Option<String> {
    game.duel().filter(|_| !game.is_over())?;
    Some(match game.no_show_time() {
        Some(time) => t!(game.language, "arena-no-show", when = countdown(time)),
        None => t!(game.language, "move-deadline", when = countdown(game.deadline())),
    })
}

/// The most pressing thing that the players have to be told, if there is any.
pub fn warning(view: &GameView, seats: &Seats, clock: Clock) -> Option<Line> {
    let game = &view.game;
    let language = game.language;
    let duel = game.duel()?;
    if game.is_over() {
        let asker = seats.of(game.mark_of(duel.rematch_by?)?, game);
        return Some(Line::Plain(t!(language, "wants-rematch", name = asker)));
    }
    let is_warned = matches!(duel.warning, Some(Warning::Shown(_)))
        || matches!(view.notice, Some(Notice::Late(_)));
    if let Some((due, late)) = game.last_deadline(clock).zip(game.mover()).filter(|_| is_warned) {
        let when = countdown(due);
        let warning = t!(language, "last-chance", name = mention(late), when = when);
        let futile = (!game.have_both_moved() && game.arena().is_none())
            .then(|| t!(language, "claim-wins-nothing"));
        return Some(Line::Headed(warning, Vec::from_iter(futile)));
    }
    let mut parts = Vec::new();
    parts.extend(match view.notice {
        Some(Notice::Paired(player)) => Some(t!(language, "arena-paired", name = mention(player))),
        Some(Notice::Taken(host)) => Some(t!(language, "challenge-taken", name = mention(host))),
        _ => None,
    });
    parts.extend(why_uncounted(game));
    (!parts.is_empty()).then(|| Line::Plain(parts.join(" ")))
}

pub fn why_uncounted(game: &Game) -> Option<String> {
    let language = game.language;
    match (game.duel()?.uncounted, game.arena()) {
        (Some(Uncounted::Hidden), _) => Some(t!(language, "uncounted-hidden")),
        (_, Some(part)) if part.is_late => Some(t!(language, "arena-too-late")),
        // An arena has its own cap, and the day's would seem to deny its points.
        (_, Some(part)) => {
            (!part.counts).then(|| t!(language, "arena-uncounted", most = Arena::GAMES_PER_PAIR))
        }
        // It will most likely end on another day, and count then.
        _ if game.pace() == Pace::Relaxed && game.outcome().is_none() => None,
        (capped, None) => capped.map(|_| {
            format!("{} {}", t!(language, "uncounted", most = DUELS_PER_DAY), next_day(game))
        }),
    }
}

/// When the day's limits start afresh.
pub fn next_day(game: &Game) -> String {
    let midnight = Timestamp::from(game.end_moment()).midnight();
    t!(game.language, "day-ends", when = countdown(midnight))
}

/// Whom the board itself pings.
pub const fn pinged(view: &GameView) -> Option<UserId> {
    if let Some(Notice::Late(player) | Notice::Paired(player) | Notice::Taken(player)) = view.notice
    {
        Some(player)
    } else {
        None
    }
}

/// A message that calls someone who is away to their turn, or to the result.
pub fn ping(view: &GameView) -> Option<Draw> {
    let Some(Notice::TurnPassed(player) | Notice::EndedWithout(player)) = view.notice else {
        return None;
    };
    let view = view.clone();
    Some(Box::new(move |style| {
        let game = &view.game;
        let language = game.language;
        let writer = style.writer(language);
        let name = mention(player);
        let seats = writer.seats(&view);
        let opponent = if player == game.host { &seats.guest } else { &seats.host };
        let text = match game.is_over() {
            true => [
                Line::Plain(t!(language, "end-ping", name = name, opponent = opponent)),
                Line::Strong(writer.status(game, &seats)),
            ],
            false => [
                Line::Plain(t!(language, "turn-ping", name = name, opponent = opponent)),
                Line::Aside(t!(language, "move-deadline", when = countdown(game.deadline()))),
            ],
        };
        Screen { pings: vec![player], ..Screen::lines(&text) }.with_buttons([
            button(GameButton::Show { game: game.id }, t!(language, "show-board"))
                .style(ButtonStyle::Primary),
            button(GamesButton::Mute, t!(language, "pings-turn-off")),
        ])
    }))
}
