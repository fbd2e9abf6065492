//! A game as a message: the text, the cells and the controls under them.

mod cells;
mod challenge;
pub mod coach;
mod controls;
pub mod ids;
mod picture;
pub mod rename;

pub use picture::Painter;

use super::commands::Context;
use super::interaction::{Placement, Reply, Screen, Style, countdown};
use crate::app::GameView;
use crate::game::{Clock, Duel, Game, RATED_PER_DAY};
use crate::i18n::t;
use crate::rules::Cell;
use crate::text::drawing::Drawing;
use crate::text::{Line, Seats};

/// `picked` is the small board that a player of Ultimate has chosen to look at.
pub fn reply(
    context: &Context<'_>,
    placement: Placement,
    view: GameView,
    picked: Option<Cell>,
) -> Reply {
    let clock = context.caller.clock;
    Reply::new(placement, move |style| screen(&view, picked, clock, style))
}

fn screen(view: &GameView, picked: Option<Cell>, clock: Clock, style: Style) -> Screen {
    let game = &view.game;
    let writer = style.writer(game.language);
    if game.is_challenge() {
        return challenge::screen(view, writer);
    }
    let seats = writer.seats(view);
    let mut text = writer.board(view, &seats, picked);
    if let Some(duel) = game.duel() {
        text.extend(duel_lines(game, duel, &seats, clock));
    }
    let mut screen = Screen::lines(&text);
    if game.record.position().boards().is_some() {
        screen = screen.with_drawing(Drawing::of_game(game, picked), game.language, style);
    }
    screen
        .with_rows(cells::rows(game, picked))
        .with_buttons(controls::buttons(game, picked))
        .with_rows(controls::mode_menu(game, writer))
}

fn duel_lines(game: &Game, duel: Duel, seats: &Seats, clock: Clock) -> Vec<Line> {
    let language = game.language;
    if !game.is_over() {
        let when = countdown(game.move_deadline(clock));
        return vec![Line::Aside(t!(language, "move-deadline", when = when))];
    }
    let rating = game.outcome().map(|_| match duel.rating_change {
        Some(change) => Line::Plain(t!(
            language,
            "rating-changes",
            host = &seats.host,
            host_change = format!("{change:+}"),
            guest = &seats.guest,
            guest_change = format!("{:+}", -change),
        )),
        None => Line::Aside(t!(language, "unrated", most = RATED_PER_DAY)),
    });
    let asker = duel.rematch_by.and_then(|asker| game.mark_of(asker));
    let rematch =
        asker.map(|mark| Line::Plain(t!(language, "wants-rematch", name = seats.of(mark, game))));
    rating.into_iter().chain(rematch).collect()
}
