use super::{
    Cell, Cells, Classic, Grid, IllegalMove, Mark, Move, Moves, Outcome, Ultimate, Vanishing,
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    Vanishing,
    Ultimate,
}

impl Variant {
    /// Whether the best move is known in every position.
    pub const fn is_solved(self) -> bool {
        match self {
            Self::Classic | Self::Vanishing => true,
            Self::Ultimate => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Classic(Classic),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Classic(Classic::default()),
            Variant::Vanishing => Self::Vanishing(Vanishing::default()),
            Variant::Ultimate => Self::Ultimate(Ultimate::default()),
        }
    }

    pub const fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Vanishing(_) => Variant::Vanishing,
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The small boards, in a game that has them.
    pub const fn boards(&self) -> Option<&Ultimate> {
        match self {
            Self::Classic(_) | Self::Vanishing(_) => None,
            Self::Ultimate(game) => Some(game),
        }
    }

    /// Whether that small board was chosen from several that can be played.
    pub fn has_picked(&self, picked: Option<Cell>) -> bool {
        self.boards().is_some_and(|boards| boards.focus(picked) != boards.focus(None))
    }

    /// The grid on which a line wins the game: in Ultimate, the big one.
    pub fn grid(&self) -> Grid {
        match self {
            Self::Classic(game) => game.grid(),
            Self::Vanishing(game) => game.grid(),
            Self::Ultimate(game) => game.won(),
        }
    }

    pub fn turn(&self) -> Mark {
        match self {
            Self::Classic(game) => game.turn(),
            Self::Vanishing(game) => game.turn(),
            Self::Ultimate(game) => game.turn(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Classic(game) => game.outcome(),
            Self::Vanishing(game) => game.outcome(),
            Self::Ultimate(game) => game.outcome(),
        }
    }

    pub fn legal_moves(&self) -> Moves {
        match self {
            Self::Classic(game) => game.legal_moves(),
            Self::Vanishing(game) => game.legal_moves(),
            Self::Ultimate(game) => game.legal_moves(),
        }
    }

    pub fn play(&self, next: Move) -> Result<Self, IllegalMove> {
        match self {
            Self::Classic(game) => game.play(next).map(Self::Classic),
            Self::Vanishing(game) => game.play(next).map(Self::Vanishing),
            Self::Ultimate(game) => game.play(next).map(Self::Ultimate),
        }
    }

    /// Each legal move with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().filter_map(move |next| Some((next, self.play(next).ok()?)))
    }

    /// The marks that their owners' next moves remove.
    pub fn fading(&self) -> Cells {
        match self {
            Self::Vanishing(game) if game.outcome().is_none() => {
                Mark::BOTH.into_iter().filter_map(|mark| game.fading(mark)).collect()
            }
            Self::Classic(_) | Self::Vanishing(_) | Self::Ultimate(_) => Cells::default(),
        }
    }
}
