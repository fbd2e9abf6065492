//! An Ultimate position as a PNG. It brings its own background, so it suits light and dark themes.

mod canvas;
mod digits;
mod palette;
mod stencil;

use std::sync::Arc;

use canvas::{Canvas, Square};
use palette::Colour;
use stencil::Stencils;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use crate::rules::{Cell, Mark, Move, Ultimate};
use crate::text::drawing::Drawing;

/// In pixels: sharp at a phone's width, and quick to compress.
const SIZE: u16 = 600;

const BACKDROP: Colour = [0x3b, 0x42, 0x52];
const PAPER: Colour = [0xff, 0xff, 0xff];
const RULING: Colour = [0xc5, 0xcb, 0xd6];
const DRAWN: Colour = [0xd3, 0xd7, 0xdf];
const ACTIVE: Colour = [0xff, 0xf4, 0xc7];
const ACTIVE_EDGE: Colour = [0xff, 0xc4, 0x1f];
const NUMBER: Colour = [0x6e, 0x62, 0x3c];
const INK: Colour = [0x1c, 0x20, 0x2a];

/// A mark's own colour, and the tint of a board that it has won.
const fn colours(mark: Mark) -> (Colour, Colour) {
    match mark {
        Mark::X => ([0x1f, 0x5c, 0xd6], [0xd9, 0xe6, 0xff]),
        Mark::O => ([0xd1, 0x3b, 0x22], [0xff, 0xdf, 0xd8]),
    }
}

/// Paints off the async thread, one picture at a time so that memory stays bounded.
#[derive(Default)]
pub struct Painter(Arc<Mutex<Stencils>>);

impl Painter {
    pub async fn paint(&self, drawing: Drawing) -> Option<Vec<u8>> {
        let mut stencils = Arc::clone(&self.0).lock_owned().await;
        spawn_blocking(move || png(&drawing, &mut stencils)).await.ok()?
    }
}

fn png(drawing: &Drawing, stencils: &mut Stencils) -> Option<Vec<u8>> {
    let game = drawing.position.boards()?;
    let mut canvas = Canvas::new(SIZE, BACKDROP, stencils);
    // These margins put every cell on whole pixels, so that all share their stencils.
    let whole = Square { x: 0.0, y: 0.0, side: SIZE.into() }.inset(3.0);
    for board in Cell::all() {
        paint_board(&mut canvas, drawing, game, board, whole.part(board).inset(9.0));
    }
    if let Some(line) = game.won().winning_cells().lines().next() {
        let centres: Vec<_> = line.iter().map(|board| whole.part(board).centre()).collect();
        canvas.lines(&[[centres[0], centres[2]]], 20.0, INK);
        canvas.lines(&[[centres[0], centres[2]]], 12.0, ACTIVE_EDGE);
    }
    canvas.png()
}

fn paint_board(canvas: &mut Canvas, drawing: &Drawing, game: &Ultimate, board: Cell, area: Square) {
    let focus = game.focus(drawing.picked);
    let is_active = focus.map_or(game.playable().contains(board), |focus| focus == board);
    let last_cell = drawing.last_move.filter(|last| last.board() == board).map(Move::cell);
    if let Some(winner) = game.won().mark_at(board) {
        let (colour, tint) = colours(winner);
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
    let paper = if game.closed().contains(board) { DRAWN } else { PAPER };
    canvas.tile(area, 10.0, if is_active { ACTIVE } else { paper });
    canvas.ruling(area, 2.0, RULING);
    for cell in Cell::all() {
        let spot = area.part(cell);
        match game.board(board).mark_at(cell) {
            Some(mark) if last_cell == Some(cell) => paint_last_move(canvas, mark, spot),
            Some(mark) => canvas.mark(mark, spot.inset(14.0), 7.0, colours(mark).0),
            None if drawing.numbered && focus == Some(board) => {
                canvas.digit(cell, spot.inset(19.0), 3.0, NUMBER);
            }
            None => {}
        }
    }
    if drawing.numbered && is_active && focus.is_none() {
        // Where two rulings cross, it hides no mark.
        let (x, y) = area.at(1.0 / 3.0, 1.0 / 3.0);
        let badge = Square { x, y, side: 0.0 }.inset(-16.0);
        canvas.tile(badge, 16.0, ACTIVE_EDGE);
        canvas.digit(board, badge.inset(7.0), 3.4, INK);
    }
}

/// Light on dark, so that it stands out by more than its colour.
fn paint_last_move(canvas: &mut Canvas, mark: Mark, spot: Square) {
    canvas.tile(spot.inset(3.0), 8.0, INK);
    canvas.mark(mark, spot.inset(15.0), 7.0, PAPER);
}
