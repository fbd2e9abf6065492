//! A game as a message: the text, the cells and the controls under them.

mod cells;
mod challenge;
pub mod coach;
mod controls;
mod duel;
pub mod ids;
pub mod more;
mod picture;
pub mod rename;

pub use cells::Tap;
use ids::{PICK, PLAY, at_step};
pub use picture::Painter;

use super::commands::Context;
use super::interaction::{CustomId, Placement, Receipt, Reply, Screen, Style};
use crate::app::{GameView, Notice};
use crate::game::{Clock, Game, UserId};
use crate::i18n::{Language, t};
use crate::rules::Cell;
use crate::text::drawing::Drawing;
use crate::text::{Line, Seats};

/// What a board is showing besides its game. It is not stored.
#[derive(Clone, Copy)]
pub enum Focus {
    Board,
    /// The small board that a player of Ultimate has chosen to look at.
    Small(Cell),
    /// The question to this player, whether they mean to take a loss.
    GivingUp(UserId),
}

pub fn reply(context: &Context<'_>, placement: Placement, view: GameView, focus: Focus) -> Reply {
    let (clock, notice) = (context.caller.clock, view.notice);
    let receipt = Receipt { game: view.game.id, step: view.game.step };
    let follow_up = duel::turn_ping(&view);
    let is_quiet = view.settings.private_games && view.game.solo().is_some();
    let placement =
        if is_quiet && placement == Placement::Public { Placement::Private } else { placement };
    let draw = move |style| screen(&view, focus, clock, style);
    match notice {
        // Only a new message pings.
        Some(Notice::Late(_)) => {
            Reply { receipt: Some(receipt), ..Reply::new(Placement::Public, draw) }
        }
        _ => Reply { follow_up, ..Reply::new(placement, draw) },
    }
}

fn screen(view: &GameView, focus: Focus, clock: Clock, style: Style) -> Screen {
    let game = &view.game;
    let writer = style.writer(game.language);
    if game.is_challenge() {
        return challenge::screen(view, writer);
    }
    let picked = if let Focus::Small(board) = focus { Some(board) } else { None };
    let seats = writer.seats(view);
    let mut text = writer.board(view, &seats, picked);
    text.extend(duel::lines(view, &seats, clock));
    text.extend(season_line(game, &seats));
    if let Focus::GivingUp(user) = focus {
        text.push(controls::question(game, user, &seats));
    }
    let drawing = Drawing::of(&game.record, picked, !game.is_over());
    let screen = Screen { ping: duel::pinged(view), ..Screen::lines(&text) };
    let screen = with_cells(screen, drawing, game.language, style, |tap| match tap {
        Tap::Play(played) => at_step(PLAY, game).with(played.number()),
        Tap::Pick(board) => at_step(PICK, game).with(board.label()),
    });
    match focus {
        Focus::GivingUp(user) => screen.with_rows(controls::answers(game, user)),
        Focus::Board | Focus::Small(_) => screen
            .with_buttons(controls::buttons(view, picked))
            .with_rows(controls::mode_menu(game, writer)),
    }
}

/// The nine buttons, under a picture if they cannot show the whole position.
pub fn with_cells(
    mut screen: Screen,
    drawing: Drawing,
    language: Language,
    style: Style,
    id_of: impl Fn(Tap) -> CustomId,
) -> Screen {
    if drawing.position.boards().is_some() {
        screen = screen.with_drawing(drawing, language, style);
    }
    screen.with_rows(cells::rows(&drawing, id_of))
}

fn season_line(game: &Game, seats: &Seats) -> Option<Line> {
    let points = game.season_points?;
    Some(match gains(seats, points.host, points.guest) {
        Some(gains) => Line::Plain(t!(game.language, "season-gains", gains = gains)),
        None => Line::Aside(t!(game.language, "season-no-gain")),
    })
}

/// As in "Ada +2", for whoever gained anything.
fn gains(seats: &Seats, host: i64, guest: i64) -> Option<String> {
    let gains = [(&seats.host, host), (&seats.guest, guest)].into_iter().filter(|gain| gain.1 > 0);
    gains
        .map(|(name, gain)| format!("{name} +{gain}"))
        .reduce(|one, other| format!("{one} · {other}"))
}
