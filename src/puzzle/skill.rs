//! Puzzles without end and without a score: as hard as the player can take.

use rand::Rng;

use super::attempt::Attempt;
use crate::ai::puzzle::{Puzzle, Recipe, shape};
use crate::rules::Variant;
use crate::time::Day;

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

/// Up to this grade, counted from 0, one clean solve leads to the next. From it on, it takes two.
const SLOWER_FROM: usize = 3;
/// So many of their last puzzles never come again.
const REMEMBERED: usize = 50;
/// The 3x3 grades have few puzzles. After this many known ones, a neighbour is tried.
const DRAWS_PER_GRADE: usize = 12;

/// The one puzzle that someone is practising on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// Counts their puzzles, so that a button under an earlier one can be told apart.
    pub number: usize,
    pub puzzle: Puzzle,
    /// Only one that was drawn for their grade moves it.
    pub is_graded: bool,
    /// If it is a past daily puzzle.
    pub day: Option<Day>,
    pub attempt: Attempt,
    /// As it was when this puzzle began.
    pub skill: Skill,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    /// An index into `GRADES`.
    pub grade: usize,
    /// Whether they have one of the two clean solves that lead up from it.
    pub is_halfway: bool,
    /// Clean solves in a row.
    pub run: i64,
    pub best_run: i64,
    /// The shapes of their last puzzles, oldest first.
    pub seen: Vec<String>,
}

impl Practice {
    /// With this puzzle counted: up for a clean solve, and down for two misses.
    pub fn skill_now(&self) -> Skill {
        let mut skill = self.skill.clone();
        match (self.attempt.misses, self.attempt.is_over()) {
            _ if !self.is_graded => {}
            (0, false) => {}
            (0, true) => skill.add_clean_solve(),
            (1, _) | (_, false) => skill.run = 0,
            (_, true) => {
                skill = Skill {
                    grade: skill.grade.saturating_sub(1),
                    is_halfway: false,
                    run: 0,
                    ..skill
                }
            }
        }
        skill.seen.push(shape(&self.puzzle.start));
        skill.seen.drain(..skill.seen.len().saturating_sub(REMEMBERED));
        skill
    }
}

impl Skill {
    fn add_clean_solve(&mut self) {
        self.run += 1;
        self.best_run = self.best_run.max(self.run);
        let goes_up = self.grade < SLOWER_FROM || self.is_halfway;
        self.is_halfway = !goes_up;
        self.grade = (self.grade + usize::from(goes_up)).min(GRADES.len() - 1);
    }

    /// One that they have not had lately, of their grade or else the nearest that has one.
    pub fn draw(&self, rng: &mut impl Rng) -> Puzzle {
        let mut grades = Vec::from_iter(0..GRADES.len());
        grades.sort_by_key(|grade| grade.abs_diff(self.grade));
        // Ultimate has no end of puzzles, so this does not go round.
        loop {
            for grade in grades.iter().flat_map(|&grade| [grade; DRAWS_PER_GRADE]) {
                let puzzle = GRADES[grade].find(rng.next_u64());
                if !self.seen.contains(&shape(&puzzle.start)) {
                    return puzzle;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    fn after(skill: Skill, misses: u8, rng: &mut StdRng) -> Skill {
        let puzzle = Skill { grade: 0, ..skill.clone() }.draw(rng);
        let moves = puzzle.solution().iter().map(|turn| turn.played).collect();
        let attempt = Attempt { moves, misses, wrong: Vec::new() };
        Practice { number: 1, puzzle, is_graded: true, day: None, attempt, skill }.skill_now()
    }

    #[test]
    fn the_grade_rises_slower_from_the_fourth_and_no_puzzle_comes_twice() {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut skill = Skill::default();
        let mut grades = Vec::new();
        for misses in [0, 0, 0, 0, 0, 0, 1, 0, 2, 0] {
            skill = after(skill, misses, rng);
            grades.push(skill.grade + 1);
        }
        assert_eq!((grades, skill.run, skill.best_run), (vec![2, 3, 4, 4, 5, 5, 5, 6, 5, 5], 1, 6));
        let mut seen = (0..45).fold(skill, |skill, _| after(skill, 1, rng)).seen;
        seen.sort();
        seen.dedup();
        assert_eq!(seen.len(), REMEMBERED);
    }
}
