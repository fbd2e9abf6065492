//! The nine buttons. Each shows one glyph, so that the grid stays square.
//!
//! Blue is X, red is O and green is the winning line, so any button beside them is grey.

use std::fmt::Display;

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use crate::discord::{Screen, Writer, button};
use crate::picture::Drawing;
use crate::rules::{Cell, Mark, Move, Position};

const DRAWN_BOARD: &str = "–";

/// What a cell's button does, if the cell is free.
#[derive(Clone, Copy)]
pub enum Tap {
    Play(Move),
    /// Looks at a small board of Ultimate.
    Pick(Cell),
}

impl Tap {
    /// Such a tap only has the board drawn again.
    pub fn is_on_a_mark(self, position: &Position) -> bool {
        match self {
            Self::Play(played) => match position.boards() {
                Some(boards) => boards.board(played.board()).mark_at(played.cell()).is_some(),
                None => position.grid().mark_at(played.cell()).is_some(),
            },
            Self::Pick(board) => position.grid().mark_at(board).is_some(),
        }
    }

    /// Which of the nine buttons it is.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Play(played) => played.cell(),
            Self::Pick(board) => board,
        }
    }

    /// The small board that was on the buttons.
    pub fn small_board(self) -> Option<Cell> {
        if let Self::Play(played) = self { Some(played.board()) } else { None }
    }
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
        CreateActionRow::Buttons(cells.map(|cell| cell_button(&drawing, cell, &id_of)).collect())
    }))
}

fn cell_button<Id: Display>(
    drawing: &Drawing,
    cell: Cell,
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
    // The text above names the winning line too, for those who cannot tell the colour.
    let style = match mark {
        _ if position.grid().winning_cells().contains(cell) => ButtonStyle::Success,
        Mark::X => ButtonStyle::Primary,
        Mark::O => ButtonStyle::Danger,
    };
    // Discord dims a disabled button by half, which suits only the mark that vanishes next.
    button(id_of(tap), mark.to_string())
        .style(style)
        .disabled(is_open && position.fading().contains(cell))
}
