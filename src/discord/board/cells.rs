//! The nine buttons.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use crate::discord::interaction::{CustomId, button};
use crate::rules::{Cell, Mark, Move, Position};
use crate::text::drawing::Drawing;

/// Marks the winning line for those who cannot tell it by its colour.
const STAR: char = '⭐';
const DRAWN_BOARD: &str = "–";

/// What a free cell's button does.
#[derive(Clone, Copy)]
pub enum Tap {
    Play(Move),
    /// Looks at a small board of Ultimate.
    Pick(Cell),
}

pub fn rows(drawing: &Drawing, id_of: impl Fn(Tap) -> CustomId) -> [CreateActionRow; 3] {
    [0, 1, 2].map(|row| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        CreateActionRow::Buttons(cells.map(|cell| cell_button(drawing, cell, &id_of)).collect())
    })
}

fn cell_button(drawing: &Drawing, cell: Cell, id_of: impl Fn(Tap) -> CustomId) -> CreateButton {
    let Drawing { position, picked, numbered: is_open, .. } = *drawing;
    let free = |tap| button(id_of(tap), cell.label().to_string()).disabled(!is_open);
    let (button, mark) = match position {
        Position::Classic(_) | Position::Vanishing(_) => {
            (free(Tap::Play(cell.into())), position.grid().mark_at(cell))
        }
        Position::Ultimate(boards) => match boards.focus(picked).filter(|_| is_open) {
            Some(board) => {
                let button = free(Tap::Play(Move::on_board(board, cell)));
                return with_mark(button, boards.board(board).mark_at(cell));
            }
            None if boards.closed().contains(cell) => {
                let button = free(Tap::Pick(cell)).label(DRAWN_BOARD).disabled(true);
                (button, boards.won().mark_at(cell))
            }
            None => (free(Tap::Pick(cell)), None),
        },
    };
    let button = with_mark(button, mark);
    let winning = position.grid().winning_cells();
    match mark {
        Some(_) if winning.contains(cell) => button.style(ButtonStyle::Success).emoji(STAR),
        Some(_) if !winning.is_empty() => button.style(ButtonStyle::Secondary),
        Some(mark) if position.fading().contains(cell) => {
            button.label(format!("({mark})")).style(ButtonStyle::Secondary)
        }
        _ => button,
    }
}

fn with_mark(button: CreateButton, mark: Option<Mark>) -> CreateButton {
    let Some(mark) = mark else { return button };
    let style = if mark == Mark::X { ButtonStyle::Primary } else { ButtonStyle::Danger };
    button.label(mark.to_string()).style(style).disabled(true)
}
