use std::io;

use super::Console;
use crate::discord::Writer;
use crate::i18n::msg;
use crate::rules::{Cell, Move, Position};

/// A cell's number, or a board's and a cell's. For anything else it says what to type.
pub fn read_move(typed: &str, position: &Position, writer: Writer) -> io::Result<Option<Move>> {
    let cell = |digit: char| Cell::labelled(digit.to_digit(10)?.try_into().ok()?);
    let cells: Option<Vec<_>> = typed.chars().filter(|c| !" ,".contains(*c)).map(cell).collect();
    let focus = position.boards().map(|boards| boards.focus(None));
    let help = match (focus, &cells.unwrap_or_default()[..]) {
        (None, &[cell]) => return Ok(Some(cell.into())),
        (Some(_), &[board, cell]) | (Some(Some(board)), &[cell]) => {
            return Ok(Some(Move::on_board(board, cell)));
        }
        (Some(None), _) => msg!("terminal-type-board-and-cell"),
        (None | Some(Some(_)), _) => msg!("terminal-type-cell"),
    };
    Console.say(&writer.language.text(help)).map(|()| None)
}
