use super::{IllegalMove, Mark, Move, Position, Variant};

/// A game's moves and the position that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Move>,
    position: Position,
}

/// One move of a record, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub number: usize,
    pub before: Position,
    pub played: Move,
    pub after: Position,
}

impl Record {
    pub fn new(variant: Variant) -> Self {
        Self { moves: Vec::new(), position: Position::start(variant) }
    }

    pub fn replay(
        variant: Variant,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalMove> {
        let mut record = Self::new(variant);
        moves.into_iter().try_for_each(|next| record.play(next))?;
        Ok(record)
    }

    pub fn continued(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut record = self.clone();
        moves.iter().try_for_each(|&next| record.play(next))?;
        Ok(record)
    }

    /// The game as it was after that many moves.
    pub fn first(&self, moves: usize) -> Self {
        let last = self.turns().take(moves).last();
        Self {
            moves: self.moves.iter().copied().take(moves).collect(),
            position: last.map_or(Position::start(self.variant()), |turn| turn.after),
        }
    }

    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    pub const fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub fn moves_by(&self, mark: Mark) -> usize {
        (0..self.moves.len()).filter(|&earlier| Mark::after(earlier) == mark).count()
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let start = Position::start(self.variant());
        self.moves.iter().zip(1..).scan(start, |position, (&played, number)| {
            let before = *position;
            *position = before.play(played).ok()?;
            Some(Turn { number, before, played, after: *position })
        })
    }
}

#[cfg(test)]
impl Record {
    pub fn of(variant: Variant, numbers: &[u8]) -> Self {
        Self::replay(variant, numbers.iter().copied().map(Move::numbered)).expect("legal moves")
    }
}
