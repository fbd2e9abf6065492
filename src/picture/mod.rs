//! Boards, graphs and replays as pictures. They hold no words, and bring their own background, so
//! they suit any language and any theme.

mod canvas;
mod colours;
mod digits;
mod drawing;
mod graph;
mod palette;
mod position;
mod replay;
mod stencil;

use std::sync::Arc;

use canvas::Canvas;
pub use drawing::Drawing;
use stencil::Stencils;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use crate::ai::Chance;
use crate::ids::Scope;
use crate::locks::Locks;
use crate::rules::Record;

/// In pixels: sharp at a phone's width, and quick to compress.
const WIDTH: u16 = 600;

#[derive(Clone, Debug)]
pub enum Picture {
    Position(Drawing),
    /// A position over a graph of its game, on which the move of that number is marked.
    Review {
        drawing: Drawing,
        chances: Vec<Chance>,
        number: usize,
    },
    /// A whole game, as an animation.
    Replay(Record),
    /// A graph of these ratings, with the one that everyone starts from.
    Ratings {
        ratings: Vec<i64>,
        start: i64,
    },
}

impl Picture {
    pub const fn file_name(&self) -> &'static str {
        match self {
            Self::Position(_) => "board.png",
            Self::Review { .. } => "review.png",
            Self::Replay(_) => "replay.gif",
            Self::Ratings { .. } => "rating.png",
        }
    }

    pub fn paint(&self) -> Option<Vec<u8>> {
        self.paint_with(&mut Stencils::default())
    }

    fn paint_with(&self, stencils: &mut Stencils) -> Option<Vec<u8>> {
        match self {
            Self::Position(drawing) => {
                let mut canvas = Canvas::new(WIDTH, stencils);
                position::paint(&mut canvas, drawing);
                canvas.png()
            }
            Self::Review { drawing, chances, number } => {
                let mut canvas = Canvas::new(WIDTH + graph::CHANCES_HEIGHT, stencils);
                position::paint(&mut canvas, drawing);
                graph::paint_chances(&mut canvas, chances, *number);
                canvas.png()
            }
            Self::Replay(record) => replay::gif(record, Canvas::new(WIDTH, stencils)),
            Self::Ratings { ratings, start } => {
                let mut canvas = Canvas::new(graph::RATINGS_HEIGHT, stencils);
                graph::paint_ratings(&mut canvas, ratings, *start);
                canvas.png()
            }
        }
    }
}

/// Paints off the async thread, one picture at a time so that memory stays bounded. Replays take
/// longer, so they queue apart and hold up no board.
#[derive(Default)]
pub struct Painter {
    stills: Easel,
    replays: Easel,
}

#[derive(Default)]
struct Easel {
    /// Each server queues by itself first, so that servers take turns.
    queues: Locks,
    stencils: Arc<Mutex<Stencils>>,
}

impl Painter {
    pub async fn paint(&self, picture: Picture, scope: Scope) -> Option<Vec<u8>> {
        let easel =
            if matches!(picture, Picture::Replay(_)) { &self.replays } else { &self.stills };
        let _turn = easel.queues.lock(scope.0).await;
        let mut stencils = Arc::clone(&easel.stencils).lock_owned().await;
        spawn_blocking(move || picture.paint_with(&mut stencils)).await.ok()?
    }
}
