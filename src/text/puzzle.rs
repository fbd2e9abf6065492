//! The daily puzzle in words.

use super::drawing::Drawing;
use super::{Line, Writer};
use crate::app::{PuzzleResult, PuzzleView};
use crate::game::{Miss, TRIES};
use crate::i18n::t;
use crate::rules::{Cell, Mark, Outcome, Position, Turn};

impl PuzzleView {
    /// After a wrong move, the position that shows why.
    pub fn drawing(&self, picked: Option<Cell>) -> Drawing {
        match &self.miss {
            Some(miss) => Drawing::of(&miss.after, None, false),
            None => Drawing::of(&self.record, picked, !self.attempt.is_over()),
        }
    }
}

impl Writer {
    /// `picked` is the small board that the solver has chosen to look at.
    pub fn puzzle(self, view: &PuzzleView, picked: Option<Cell>) -> Vec<Line> {
        let (language, attempt, variant) = (self.language, &view.attempt, view.record.variant());
        let mut lines = vec![self.puzzle_title(view), Line::Aside(self.rule(variant))];
        if let Some(miss) = &view.miss {
            lines.push(Line::Plain(self.miss(miss, view)));
        } else if let Some(defence) = attempt.moves.last().filter(|_| !attempt.is_over()) {
            lines.push(Line::Plain(t!(
                language,
                "puzzle-right",
                square = self.square(*defence, variant)
            )));
        }
        let tries = t!(
            language,
            "puzzle-tries",
            left = TRIES.saturating_sub(attempt.misses),
            tries = TRIES
        );
        if attempt.is_solved() {
            lines.push(Line::Strong(t!(language, "puzzle-solved")));
        } else if attempt.is_over() {
            lines.push(Line::Strong(t!(language, "puzzle-failed")));
        } else if view.miss.is_some() {
            lines.push(Line::Strong(tries));
        } else {
            lines.push(Line::Strong(t!(
                language,
                "puzzle-task",
                moves = attempt.moves_left(&view.puzzle)
            )));
            lines.extend(self.ages(view.record.position()));
            lines.extend(self.guidance(view.record.position(), picked).map(Line::Plain));
            lines.push(Line::Aside(tries));
        }
        lines
    }

    /// In a game, a player has seen the marks go down. In a puzzle they have to be told.
    fn ages(self, position: &Position) -> Option<Line> {
        let newest_first = match position {
            Position::Vanishing(game) => game.newest_first(),
            Position::Classic(_) | Position::Ultimate(_) => return None,
        };
        let [x, o] = Mark::BOTH.map(|mark| {
            let own = |&cell: &Cell| position.grid().mark_at(cell) == Some(mark);
            let cells = newest_first.into_iter().rev().flatten().filter(own);
            cells.map(|cell| cell.label().to_string()).collect::<Vec<_>>().join(", ")
        });
        Some(Line::Plain(t!(self.language, "puzzle-ages", x = x, o = o)))
    }

    fn puzzle_title(self, view: &PuzzleView) -> Line {
        let (date, variant) = (view.attempt.day.to_string(), self.variant(view.record.variant()));
        Line::Strong(format!("{} · {date} · {variant}", t!(self.language, "daily-puzzle")))
    }

    fn miss(self, miss: &Miss, view: &PuzzleView) -> String {
        let (language, variant) = (self.language, view.record.variant());
        let played = self.square(miss.played, variant);
        let answer = miss.answer.map(|answer| self.square(answer, variant));
        match (answer, miss.after.position().outcome()) {
            (Some(answer), Some(Outcome::Win(_))) => {
                t!(language, "miss-loses", played = played, answer = answer)
            }
            (Some(answer), None) => t!(language, "miss-too-slow", played = played, answer = answer),
            _ => t!(language, "miss-draws", played = played),
        }
    }

    pub fn solution(self, turn: &Turn, moves: usize) -> Vec<Line> {
        let number = turn.number;
        let (mark, square) =
            (turn.before.turn().to_string(), self.square(turn.played, turn.before.variant()));
        let mut lines = vec![
            Line::Strong(t!(self.language, "solution-move", number = number, moves = moves)),
            Line::Plain(t!(self.language, "last-move", name = mark, square = square)),
        ];
        lines.extend((number == moves).then(|| Line::Plain(t!(self.language, "verdict-wins"))));
        lines
    }

    /// It gives away nothing of the position.
    pub fn puzzle_result(self, result: &PuzzleResult) -> Vec<Line> {
        let (language, attempt) = (self.language, &result.view.attempt);
        let everyone = || result.some_solvers.iter().chain([&result.player]);
        let name = self.name_among(&result.player, everyone());
        let misses = "❌".repeat(attempt.misses.into());
        let summary = match attempt.is_solved() {
            true => format!(
                "{misses}✅ {}",
                t!(
                    language,
                    "share-solved",
                    name = name,
                    number = attempt.misses + 1,
                    tries = TRIES
                )
            ),
            false => format!("{misses} {}", t!(language, "share-failed", name = name)),
        };
        let mut lines = vec![self.puzzle_title(&result.view), Line::Plain(summary)];
        lines.extend(
            attempt
                .is_solved()
                .then(|| Line::Plain(t!(language, "puzzle-streak", days = attempt.streak))),
        );
        let mut names: Vec<_> =
            result.some_solvers.iter().map(|it| self.name_among(it, everyone())).collect();
        names.extend((result.solvers > names.len() as i64).then(|| "…".to_owned()));
        lines.push(Line::Aside(match result.solvers {
            0 => t!(language, "share-no-solvers"),
            count => t!(language, "share-solvers", count = count, names = names.join(", ")),
        }));
        lines
    }
}
