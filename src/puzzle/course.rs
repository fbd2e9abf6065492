//! The steps of each variant's lesson. X is to move in each, and `lesson_tests.rs` proves them.

use crate::i18n::{MessageId, msg};
use crate::rules::{IllegalMove, Move, Record, Variant};

pub struct Exercise {
    /// Legal play up to the position.
    moves: &'static [u8],
    /// `None` where any move shows the idea.
    answers: Option<&'static [u8]>,
    pub task: MessageId,
    /// Why any other move is wrong, or else what has happened.
    pub why: MessageId,
}

impl Exercise {
    const fn new(
        moves: &'static [u8],
        answers: Option<&'static [u8]>,
        task: MessageId,
        why: MessageId,
    ) -> Self {
        Self { moves, answers, task, why }
    }

    pub fn start(&self, variant: Variant) -> Result<Record, IllegalMove> {
        Record::replay(variant, self.moves.iter().copied().map(Move::numbered))
    }

    pub fn is_solved_by(&self, played: Move) -> bool {
        self.answers.is_none_or(|answers| answers.contains(&played.number()))
    }

    pub const fn takes_any_move(&self) -> bool {
        self.answers.is_none()
    }
}

pub const fn exercises(variant: Variant) -> &'static [Exercise] {
    match variant {
        Variant::Classic => &CLASSIC,
        Variant::Vanishing => &VANISHING,
        Variant::Ultimate => &ULTIMATE,
    }
}

const CLASSIC: [Exercise; 4] = [
    Exercise::new(&[0, 3, 1, 8], Some(&[2]), msg!("teach-win"), msg!("why-win")),
    Exercise::new(&[0, 4, 8, 1], Some(&[7]), msg!("teach-block"), msg!("why-block")),
    Exercise::new(&[0, 1, 4, 8], Some(&[3, 6]), msg!("teach-fork"), msg!("why-fork")),
    Exercise::new(&[0, 2, 1, 7], Some(&[6, 8]), msg!("teach-stop-fork"), msg!("why-stop-fork")),
];

const VANISHING: [Exercise; 3] = [
    Exercise::new(&[0, 1, 2, 4, 7, 6], None, msg!("teach-fade"), msg!("why-fade")),
    Exercise::new(&[0, 3, 1, 5, 4, 6], Some(&[7]), msg!("teach-own-mark"), msg!("why-own-mark")),
    Exercise::new(&[0, 1, 2, 5, 4, 6], Some(&[7]), msg!("teach-old-block"), msg!("why-old-block")),
];

const ULTIMATE: [Exercise; 5] = [
    Exercise::new(&[40, 36], Some(&[2]), msg!("teach-send"), msg!("why-send")),
    Exercise::new(&[36, 4, 37, 13], Some(&[38]), msg!("teach-board"), msg!("why-board")),
    Exercise::new(&[36, 4, 37, 13, 38, 22], None, msg!("teach-free"), msg!("why-free")),
    Exercise::new(&SAFE, Some(&[19]), msg!("teach-safe"), msg!("why-safe")),
    Exercise::new(&TRAP, Some(&[58]), msg!("teach-trap"), msg!("why-trap")),
];

const SAFE: [u8; 26] = [
    0, 6, 54, 2, 24, 56, 22, 40, 42, 58, 38, 20, 18, 4, 36, 29, 25, 67, 39, 31, 47, 23, 45, 76, 9,
    74,
];
const TRAP: [u8; 34] = [
    13, 39, 31, 40, 43, 63, 4, 44, 76, 42, 59, 45, 7, 65, 22, 37, 16, 68, 47, 18, 1, 11, 21, 28,
    10, 67, 41, 48, 34, 70, 71, 74, 24, 60,
];
