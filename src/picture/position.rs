//! A position of any variant, in a square at the top of a canvas.

use super::canvas::{Canvas, Square};
use super::colours::{
    ACTIVE, ACTIVE_EDGE, ADVICE, DRAWN, FAINT, INK, NUMBER, PAPER, RULING, of_mark,
};
use super::{Drawing, WIDTH};
use crate::rules::{Cell, Mark, Move, Ultimate};

pub fn paint(canvas: &mut Canvas, drawing: &Drawing) {
    // These margins put every cell on whole pixels, so that all share their stencils.
    let whole = Square { x: 0.0, y: 0.0, side: WIDTH.into() }.inset(3.0);
    let small_board = |board| whole.part(board).inset(9.0);
    match drawing.position.boards() {
        Some(game) => {
            for board in Cell::all() {
                paint_small_board(canvas, drawing, game, board, small_board(board));
            }
        }
        None => paint_only_board(canvas, drawing, whole.inset(9.0)),
    }
    if let Some(advised) = drawing.advised {
        let is_ultimate = drawing.position.boards().is_some();
        let board = if is_ultimate { small_board(advised.board()) } else { whole.inset(9.0) };
        paint_advice(canvas, board.part(advised.cell()));
    }
    for line in drawing.position.grid().winning_cells().lines() {
        let centres: Vec<_> = line.iter().map(|cell| whole.part(cell).centre()).collect();
        canvas.lines(&[[centres[0], centres[2]]], 20.0, INK);
        canvas.lines(&[[centres[0], centres[2]]], 12.0, ACTIVE_EDGE);
    }
}

fn paint_only_board(canvas: &mut Canvas, drawing: &Drawing, area: Square) {
    canvas.tile(area, 14.0, PAPER);
    canvas.ruling(area, 5.0, RULING);
    for cell in Cell::all() {
        let spot = area.part(cell);
        match drawing.position.grid().mark_at(cell) {
            Some(mark) if drawing.last_move.map(Move::cell) == Some(cell) => {
                paint_last_move(canvas, mark, spot);
            }
            // Small, as on the buttons.
            Some(mark) if drawing.position.fading().contains(cell) => {
                canvas.mark(mark, spot.inset(74.0), 8.0, of_mark(mark).0);
            }
            Some(mark) => canvas.mark(mark, spot.inset(48.0), 22.0, of_mark(mark).0),
            None if drawing.numbered => canvas.digit(cell, spot.inset(78.0), 4.0, FAINT),
            None => {}
        }
    }
}

fn paint_small_board(
    canvas: &mut Canvas,
    drawing: &Drawing,
    game: &Ultimate,
    board: Cell,
    area: Square,
) {
    let focus = game.focus(drawing.picked);
    // A free choice lights up every board, which only helps someone who has to make it.
    let can_be_picked = drawing.numbered && game.playable().contains(board);
    let is_active = focus.map_or(can_be_picked, |focus| focus == board);
    let last_cell = drawing.last_move.filter(|last| last.board() == board).map(Move::cell);
    // A board that has just been won keeps its cells, if a better move has to be seen on it.
    let has_advice = drawing.advised.is_some_and(|advised| advised.board() == board);
    if let Some(winner) = game.won().mark_at(board).filter(|_| !has_advice) {
        let (colour, tint) = of_mark(winner);
        canvas.tile(area, 10.0, tint);
        canvas.mark(winner, area.inset(34.0), 20.0, colour);
        if let Some(cell) = last_cell {
            paint_last_move(canvas, winner, area.part(cell));
        }
        return;
    }
    if is_active {
        canvas.tile(area.inset(-6.0), 15.0, ACTIVE_EDGE);
    }
    let paper = match game.won().mark_at(board) {
        Some(winner) => of_mark(winner).1,
        None if game.closed().contains(board) => DRAWN,
        None => PAPER,
    };
    canvas.tile(area, 10.0, if is_active { ACTIVE } else { paper });
    canvas.ruling(area, 2.0, RULING);
    for cell in Cell::all() {
        let spot = area.part(cell);
        match game.board(board).mark_at(cell) {
            Some(mark) if last_cell == Some(cell) => paint_last_move(canvas, mark, spot),
            Some(mark) => canvas.mark(mark, spot.inset(14.0), 7.0, of_mark(mark).0),
            None if drawing.numbered && focus == Some(board) => {
                canvas.digit(cell, spot.inset(19.0), 3.0, NUMBER);
            }
            None => {}
        }
    }
    if can_be_picked && focus.is_none() {
        // It is drawn where two grid lines cross, so that it covers no mark.
        let badge = Square::around(area.at(1.0 / 3.0, 1.0 / 3.0), 32.0);
        canvas.tile(badge, 16.0, ACTIVE_EDGE);
        canvas.digit(board, badge.inset(7.0), 3.4, INK);
    }
}

/// Light on dark, so that it stands out by more than its colour.
fn paint_last_move(canvas: &mut Canvas, mark: Mark, spot: Square) {
    let scale = spot.side / 60.0;
    canvas.tile(spot.inset(3.0 * scale), 8.0, INK);
    canvas.mark(mark, spot.inset(15.0 * scale), 7.0 * scale, PAPER);
}

fn paint_advice(canvas: &mut Canvas, spot: Square) {
    let scale = spot.side / 60.0;
    canvas.tile(spot.inset(3.0 * scale), 8.0, ADVICE);
    canvas.star(spot.inset(9.0 * scale), PAPER);
}
