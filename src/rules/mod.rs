//! The three games. Nothing here knows who is playing.

mod cell;
mod classic;
mod grid;
mod mark;
mod moves;
mod position;
mod record;
#[cfg(test)]
mod tests;
mod ultimate;
mod vanishing;

pub use cell::{Cell, Cells};
pub use classic::Classic;
pub use grid::Grid;
pub use mark::{Mark, Outcome};
pub use moves::{IllegalMove, Move, Moves};
pub use position::{Position, Variant};
pub use record::{Record, Turn};
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
