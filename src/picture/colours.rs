//! The colours. Shapes say everything too, for those who cannot tell these apart.

use super::palette::Colour;
use crate::rules::Mark;

pub const BACKDROP: Colour = [0x3b, 0x42, 0x52];
pub const PAPER: Colour = [0xff, 0xff, 0xff];
pub const RULING: Colour = [0xc5, 0xcb, 0xd6];
pub const FAINT: Colour = [0x7b, 0x84, 0x96];
pub const DRAWN: Colour = [0xd3, 0xd7, 0xdf];
pub const ACTIVE: Colour = [0xff, 0xf4, 0xc7];
pub const ACTIVE_EDGE: Colour = [0xff, 0xc4, 0x1f];
pub const NUMBER: Colour = [0x6e, 0x62, 0x3c];
pub const ADVICE: Colour = [0x1a, 0x7f, 0x4b];
pub const INK: Colour = [0x1c, 0x20, 0x2a];

/// A mark's own colour, and the tint of a board that it has won.
pub const fn of_mark(mark: Mark) -> (Colour, Colour) {
    match mark {
        Mark::X => ([0x1f, 0x5c, 0xd6], [0xd9, 0xe6, 0xff]),
        Mark::O => ([0xd1, 0x3b, 0x22], [0xff, 0xdf, 0xd8]),
    }
}
