//! The digits 1 to 9 as pen strokes, which spares the binary a font.

use Pen::{Curve, Line, Ring, Start};
use tiny_skia::PathBuilder;

use crate::rules::Cell;

pub const WIDTH: f32 = 60.0;
pub const HEIGHT: f32 = 100.0;

#[derive(Clone, Copy)]
enum Pen {
    Start(u8, u8),
    Line(u8, u8),
    /// Bends towards the first point and ends at the second.
    Curve(u8, u8, u8, u8),
    /// A centre and a radius.
    Ring(u8, u8, u8),
}

#[rustfmt::skip]
const DIGITS: [&[Pen]; 9] = [
    &[Start(12, 20), Line(36, 0), Line(36, 100)],
    &[Start(3, 22), Curve(7, 0, 30, 0), Curve(57, 0, 57, 27), Curve(57, 42, 40, 60), Line(2, 100), Line(60, 100)],
    &[Start(4, 15), Curve(11, 0, 30, 0), Curve(55, 0, 55, 24), Curve(55, 47, 25, 47), Curve(59, 47, 59, 73),
        Curve(59, 100, 30, 100), Curve(8, 100, 1, 84)],
    &[Start(46, 100), Line(46, 0), Line(0, 72), Line(63, 72)],
    &[Start(54, 0), Line(10, 0), Line(5, 46), Curve(16, 38, 30, 38), Curve(59, 38, 59, 69),
        Curve(59, 100, 29, 100), Curve(9, 100, 2, 86)],
    &[Start(48, 0), Curve(0, 4, 0, 70), Ring(30, 70, 30)],
    &[Start(0, 0), Line(60, 0), Line(20, 100)],
    &[Ring(30, 23, 23), Ring(30, 73, 27)],
    &[Start(12, 100), Curve(60, 96, 60, 30), Ring(30, 30, 30)],
];

pub fn path(cell: Cell) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &pen in DIGITS[cell.index()] {
        match pen {
            Start(x, y) => path.move_to(x.into(), y.into()),
            Line(x, y) => path.line_to(x.into(), y.into()),
            Curve(bend_x, bend_y, x, y) => {
                path.quad_to(bend_x.into(), bend_y.into(), x.into(), y.into())
            }
            Ring(x, y, radius) => path.push_circle(x.into(), y.into(), radius.into()),
        }
    }
    path
}
