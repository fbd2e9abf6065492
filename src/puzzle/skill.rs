//! Puzzles without end and without a score: first the lessons, and then as hard as the player can take.

use strum::VariantArray;

use super::attempt::Attempt;
use crate::ai::puzzle::{Puzzle, Recipe};
use crate::rules::Variant;

/// From the easiest.
pub const GRADES: [Recipe; 8] = [
    Recipe::Small(Variant::Classic, 2),
    Recipe::Small(Variant::Vanishing, 2),
    Recipe::Direct(2),
    Recipe::Small(Variant::Vanishing, 3),
    Recipe::Hidden(2),
    Recipe::Small(Variant::Vanishing, 4),
    Recipe::Hidden(3),
    Recipe::Hidden(4),
];

/// The one puzzle that someone is practising on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// Counts their puzzles, so that a button under an earlier one can be told apart.
    pub number: usize,
    pub puzzle: Puzzle,
    pub is_lesson: bool,
    pub attempt: Attempt,
    /// As it was when this puzzle began.
    pub skill: Skill,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    /// An index into `GRADES`.
    pub grade: usize,
    /// The variants whose lessons they have been through.
    pub learned: Vec<Variant>,
}

impl Practice {
    /// With this puzzle counted, once it is over: up for a clean solve, and down for two misses.
    pub fn skill_now(&self) -> Skill {
        let mut skill = self.skill.clone();
        let variant = self.puzzle.start.variant();
        match self.attempt.misses {
            _ if !self.attempt.is_over() => {}
            _ if self.is_lesson && skill.learned.contains(&variant) => {}
            _ if self.is_lesson => skill.learned.push(variant),
            0 => skill.grade = (skill.grade + 1).min(GRADES.len() - 1),
            1 => {}
            _ => skill.grade = skill.grade.saturating_sub(1),
        }
        skill
    }
}

impl Skill {
    pub fn next_lesson(&self) -> Option<Variant> {
        Variant::VARIANTS.iter().copied().find(|variant| !self.learned.contains(variant))
    }

    pub fn recipe(&self) -> Recipe {
        GRADES[self.grade.min(GRADES.len() - 1)]
    }
}
