//! The nine buttons. Each shows one glyph, so that the grid stays square.

use std::fmt::Display;

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, ReactionType};

use crate::discord::{Screen, Writer, button};
use crate::picture::Drawing;
use crate::rules::{Cell, Mark, Move, Position};

const DRAWN_BOARD: &str = "–";

/// What a free cell's button does.
#[derive(Clone, Copy)]
pub enum Tap {
    Play(Move),
    /// Looks at a small board of Ultimate.
    Pick(Cell),
}

/// Adds the nine buttons, under a picture if they cannot show the whole position.
pub fn with_cells<Id: Display>(
    mut screen: Screen,
    drawing: Drawing,
    writer: Writer,
    id_of: impl Fn(Tap) -> Id,
) -> Screen {
    if drawing.position.boards().is_some() {
        screen = screen.with_drawing(drawing, writer);
    }
    screen.with_rows([0, 1, 2].map(|row| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        CreateActionRow::Buttons(
            cells.map(|cell| cell_button(&drawing, cell, writer, &id_of)).collect(),
        )
    }))
}

fn cell_button<Id: Display>(
    drawing: &Drawing,
    cell: Cell,
    writer: Writer,
    id_of: impl Fn(Tap) -> Id,
) -> CreateButton {
    let Drawing { position, picked, numbered: is_open, .. } = *drawing;
    let (tap, mark) = match position {
        Position::Classic(_) | Position::Vanishing(_) => {
            (Tap::Play(cell.into()), position.grid().mark_at(cell))
        }
        Position::Ultimate(boards) => match boards.focus(picked).filter(|_| is_open) {
            Some(board) => {
                (Tap::Play(Move::on_board(board, cell)), boards.board(board).mark_at(cell))
            }
            None if boards.closed().contains(cell) && boards.won().mark_at(cell).is_none() => {
                return button(id_of(Tap::Pick(cell)), DRAWN_BOARD.to_owned()).disabled(true);
            }
            None => (Tap::Pick(cell), boards.won().mark_at(cell)),
        },
    };
    let Some(mark) = mark else {
        return button(id_of(tap), cell.label().to_string()).disabled(!is_open);
    };
    if position.outcome().is_none() && position.fading().contains(cell) {
        return button(id_of(tap), small(mark).to_owned()).disabled(true);
    }
    // The text above names the winning line too, for those who cannot tell the colour.
    let has_won = position.grid().winning_cells().contains(cell);
    CreateButton::new(id_of(tap).to_string())
        .emoji(ReactionType::Unicode(writer.mark(mark).to_owned()))
        .style(if has_won { ButtonStyle::Success } else { ButtonStyle::Secondary })
        .disabled(true)
}

/// For the mark that vanishes next.
const fn small(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "×",
        Mark::O => "○",
    }
}
