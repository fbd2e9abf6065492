//! A game as a message: the text, the cells and the controls under them.

mod cells;
mod challenge;
mod controls;
mod duel;
mod points;

use std::fmt::Display;

pub use cells::Tap;
pub use points::line as points;

use super::interaction::buttons::GameButton;
use super::interaction::{Placement, Receipt, Reply, Screen, Style};
use crate::app::{GameView, Notice};
use crate::game::{Clock, UserId};
use crate::i18n::{Language, msg, t};
use crate::rules::Cell;
use crate::text::Line;
use crate::text::drawing::Drawing;

/// What a board is showing besides its game. It is not stored.
#[derive(Clone, Copy)]
pub enum Focus {
    Board,
    /// The small board that a player of Ultimate has chosen to look at.
    Small(Cell),
    /// The question to this player, whether they mean to give the game up.
    GivingUp(UserId),
}

pub fn reply(placement: Placement, view: GameView, focus: Focus, clock: Clock) -> Reply {
    let notice = view.notice;
    let receipt = Receipt::Warning { game: view.game.id, step: view.game.step };
    let follow_up = duel::ping(&view);
    let is_quiet = view.settings.private_games && view.game.solo().is_some();
    let placement =
        if is_quiet && placement == Placement::Public { Placement::Private } else { placement };
    let is_for_others = placement == Placement::Public && view.game.duel().is_some();
    let advice = if view.game.is_challenge() { msg!("hidden-post") } else { msg!("hidden-board") };
    let if_hidden = is_for_others.then_some(advice);
    let draw = move |style| screen(&view, focus, clock, style);
    match notice {
        // Only a new message pings.
        Some(Notice::Late(_)) => Reply {
            receipt: Some(receipt),
            if_hidden: Some(msg!("hidden-warning")),
            ..Reply::new(Placement::Public, draw)
        },
        _ => Reply { follow_up, if_hidden, ..Reply::new(placement, draw) },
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
    let mut text = writer.board(view, &seats, picked, duel::deadline(game));
    text.extend(points::line(game, &seats));
    text.extend(points::placings(view, &seats));
    text.extend(match focus {
        Focus::GivingUp(user) => Some(controls::question(game, user, &seats)),
        _ if view.notice == Some(Notice::OptionsPostponed) => {
            Some(Line::Plain(t!(game.language, "options-ignored")))
        }
        _ if view.notice == Some(Notice::QuestionOutdated) => {
            Some(Line::Plain(t!(game.language, "question-outdated")))
        }
        _ => duel::warning(view, &seats, clock),
    });
    // If a row has wrapped, a double tap on Restart lands on a cell. In a duel, the other may move.
    let is_asking = matches!(focus, Focus::GivingUp(_)) && game.solo().is_some();
    let drawing = Drawing::of(&game.record, picked, !game.is_over() && !is_asking);
    let screen = Screen { pings: Vec::from_iter(duel::pinged(view)), ..Screen::lines(&text) };
    let screen = with_cells(screen, drawing, game.language, style, |tap| match tap {
        Tap::Play(played) => GameButton::Play { game: game.id, step: game.step, played },
        Tap::Pick(board) => GameButton::Pick { game: game.id, step: game.step, board },
    });
    match focus {
        Focus::GivingUp(user) => screen.with_rows(controls::answers(game, user)),
        Focus::Board | Focus::Small(_) => screen
            .with_buttons(controls::buttons(view, picked, writer))
            .with_rows(controls::mode_menu(game, writer)),
    }
}

/// The nine buttons, under a picture if they cannot show the whole position.
pub fn with_cells<Id: Display>(
    mut screen: Screen,
    drawing: Drawing,
    language: Language,
    style: Style,
    id_of: impl Fn(Tap) -> Id,
) -> Screen {
    if drawing.position.boards().is_some() {
        screen = screen.with_drawing(drawing, language, style);
    }
    screen.with_rows(cells::rows(&drawing, id_of))
}
