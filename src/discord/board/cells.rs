//! The nine buttons.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::ids::{PICK, PLAY, at_step};
use crate::discord::interaction::button;
use crate::game::Game;
use crate::rules::{Cell, Mark, Move, Position};

/// Marks the winning line for those who cannot tell it by its colour.
const STAR: char = '⭐';
const DRAWN_BOARD: &str = "–";

pub fn rows(game: &Game, picked: Option<Cell>) -> impl Iterator<Item = CreateActionRow> {
    (0..3).map(move |row| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        CreateActionRow::Buttons(cells.map(|cell| cell_button(game, picked, cell)).collect())
    })
}

fn cell_button(game: &Game, picked: Option<Cell>, cell: Cell) -> CreateButton {
    let position = game.record.position();
    let free = |name, argument: u8| {
        button(at_step(name, game).with(argument), cell.label().to_string())
            .disabled(game.is_over())
    };
    let (button, mark) = match position {
        Position::Classic(_) | Position::Vanishing(_) => {
            (free(PLAY, Move::from(cell).number()), position.grid().mark_at(cell))
        }
        Position::Ultimate(boards) => match boards.focus(picked).filter(|_| !game.is_over()) {
            Some(board) => {
                let button = free(PLAY, Move::on_board(board, cell).number());
                return with_mark(button, boards.board(board).mark_at(cell));
            }
            None if boards.closed().contains(cell) => {
                let button = free(PICK, cell.label()).label(DRAWN_BOARD).disabled(true);
                (button, boards.won().mark_at(cell))
            }
            None => (free(PICK, cell.label()), None),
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
