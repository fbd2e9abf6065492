//! Whatever a finished game has earned.

use crate::app::{GameView, Placings};
use crate::game::Game;
use crate::i18n::t;
use crate::text::{Line, Seats};

pub fn line(game: &Game, seats: &Seats) -> Option<Line> {
    let language = game.language;
    let mut parts = Vec::new();
    let arena = game
        .arena_result()
        .and_then(|hosts| gains(seats, hosts.arena_points(), hosts.opposite().arena_points()));
    parts.extend(arena.map(|gains| t!(language, "arena-gains", gains = gains)));
    parts.extend(game.duel().and_then(|duel| duel.rating_change).map(|change| {
        t!(
            language,
            "rating-changes",
            host = &seats.host,
            host_change = format!("{change:+}"),
            guest = &seats.guest,
            guest_change = format!("{:+}", -change),
        )
    }));
    parts.extend(game.season_points.map(|points| match gains(seats, points.host, points.guest) {
        Some(gains) => t!(language, "season-gains", gains = gains),
        None => format!("{} {}", t!(language, "season-no-gain"), super::duel::next_day(game)),
    }));
    parts.extend(super::duel::why_uncounted(game).filter(|_| game.is_over()));
    (!parts.is_empty()).then(|| Line::Aside(parts.join(" · ")))
}

/// As in "Ada 3rd of 20 · Bo 7th of 20 · 8 minutes left".
pub fn placings(view: &GameView, seats: &Seats) -> Option<Line> {
    let language = view.game.language;
    let Placings { places, players, time_left } = view.placings?;
    let placed = [&seats.host, &seats.guest].into_iter().zip(places).filter_map(|(name, place)| {
        Some(t!(language, "arena-place", name = name, place = place?, players = players))
    });
    let time = match time_left {
        Some(time) => t!(language, "arena-time-left", minutes = time.as_secs().div_ceil(60)),
        None => t!(language, "arena-over"),
    };
    Some(Line::Plain(placed.chain([time]).collect::<Vec<_>>().join(" · ")))
}

/// As in "Ada +2", for whoever gained anything.
fn gains(seats: &Seats, host: i64, guest: i64) -> Option<String> {
    let gains = [(&seats.host, host), (&seats.guest, guest)].into_iter().filter(|gain| gain.1 > 0);
    gains
        .map(|(name, gain)| format!("{name} +{gain}"))
        .reduce(|one, other| format!("{one} · {other}"))
}
