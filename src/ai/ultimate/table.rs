//! What the search remembers about positions that it has met.

use super::board::Spot;
use super::effort::Effort;
use super::evaluation::Eval;

/// This many take 768 KiB.
const MOST_SLOTS: u32 = 1 << 16;

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub best: Spot,
    pub depth: u8,
    pub bound: Bound,
    pub score: Eval,
}

impl TableEntry {
    /// Whether searching again to that depth, in that window, would add nothing.
    pub const fn settles(self, depth: u8, alpha: Eval, beta: Eval) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::AtLeast => self.score >= beta,
                Bound::Exactly => true,
                Bound::AtMost => self.score <= alpha,
            }
    }
}

/// A hash's low half picks the slot and its high half tells positions apart. A new entry
/// replaces an old one.
pub struct Transpositions(Vec<Option<(u32, TableEntry)>>);

impl Transpositions {
    pub fn sized_for(effort: Effort) -> Self {
        Self(vec![None; (effort.0 / 4).min(MOST_SLOTS).next_power_of_two() as usize])
    }

    pub fn get(&self, hash: u64) -> Option<TableEntry> {
        let (slot, signature) = self.locate(hash);
        self.0[slot].filter(|&(stored, _)| stored == signature).map(|(_, entry)| entry)
    }

    pub fn insert(&mut self, hash: u64, entry: TableEntry) {
        let (slot, signature) = self.locate(hash);
        self.0[slot] = Some((signature, entry));
    }

    fn locate(&self, hash: u64) -> (usize, u32) {
        (hash as usize & (self.0.len() - 1), (hash >> 32) as u32)
    }
}
