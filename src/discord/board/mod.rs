//! A game as a message: the text, the cells and the controls under them.

mod cells;
mod challenge;
pub mod coach;
mod controls;
mod duel;
pub mod ids;
mod picture;
pub mod rename;

pub use picture::Painter;

use super::commands::Context;
use super::interaction::{Placement, Receipt, Reply, Screen, Style};
use crate::app::{GameView, Notice};
use crate::game::{Clock, UserId};
use crate::rules::Cell;
use crate::text::drawing::Drawing;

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
    if let Focus::GivingUp(user) = focus {
        text.push(controls::question(game, user, &seats));
    }
    let mut screen = Screen { ping: duel::late_player(view), ..Screen::lines(&text) };
    if game.record.position().boards().is_some() {
        screen = screen.with_drawing(Drawing::of_game(game, picked), game.language, style);
    }
    let screen = screen.with_rows(cells::rows(game, picked));
    match focus {
        Focus::GivingUp(user) => screen.with_rows(controls::answers(game, user)),
        Focus::Board | Focus::Small(_) => screen
            .with_buttons(controls::buttons(game, picked))
            .with_rows(controls::mode_menu(game, writer)),
    }
}
