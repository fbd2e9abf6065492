//! Puzzles in words.

use super::board::winning_line;
use super::drawing::Drawing;
use super::{Line, Writer};
use crate::app::{DailyResult, PracticeView, PuzzleView};
use crate::game::{Day, Flaw, GRADES, Miss, TRIES};
use crate::i18n::{msg, t};
use crate::rules::{Cell, Mark, Position, Turn, Variant};

impl PuzzleView {
    pub fn drawing(&self, picked: Option<Cell>) -> Drawing {
        Drawing::of(&self.record, picked, !self.attempt.is_over())
    }
}

impl Writer {
    /// The title, and the variant's rule while it is needed.
    pub fn daily_heading(self, day: Day, view: &PuzzleView) -> Vec<Line> {
        let variant = view.record.variant();
        let rule = (!view.attempt.is_over()).then(|| Line::Aside(self.rule(variant)));
        [self.daily_title(day, variant)].into_iter().chain(rule).collect()
    }

    pub fn practice_heading(self, PracticeView { grade, board, .. }: &PracticeView) -> Vec<Line> {
        let language = self.language;
        let variant = board.record.variant();
        let Some(grade) = grade else {
            let lesson = language.text(match variant {
                Variant::Classic => msg!("teach-classic"),
                Variant::Vanishing => msg!("teach-vanishing"),
                Variant::Ultimate => msg!("teach-ultimate"),
            });
            let title = Line::Headed(t!(language, "lesson-title"), vec![self.variant(variant)]);
            return vec![title, Line::Plain(lesson)];
        };
        let grade = t!(language, "practice-grade", grade = grade + 1, grades = GRADES.len());
        let title =
            Line::Headed(t!(language, "practice-title"), vec![self.variant(variant), grade]);
        vec![title, Line::Aside(self.rule(variant))]
    }

    /// What has just happened, and what to do. `picked` is the small board that is being looked at.
    pub fn puzzle(self, view: &PuzzleView, picked: Option<Cell>) -> Vec<Line> {
        let language = self.language;
        let attempt = &view.attempt;
        let position = view.record.position();
        let mut lines = Vec::new();
        if let Some(miss) = view.miss {
            lines.push(Line::Plain(self.miss(miss, position.variant())));
        } else if let Some(&defence) = attempt.moves.last().filter(|_| !attempt.is_over()) {
            let square = self.square(defence, position.variant());
            lines.push(Line::Plain(t!(language, "puzzle-right", square = square)));
        }
        if attempt.is_solved() {
            let line = Vec::from_iter(winning_line(position));
            lines.push(Line::Headed(t!(language, "puzzle-solved"), line));
        } else if attempt.is_over() {
            lines.push(Line::Strong(t!(language, "puzzle-out-of-tries")));
        } else {
            let task = t!(language, "puzzle-task", moves = attempt.moves_left(&view.puzzle));
            lines.push(Line::Headed(task, Vec::from_iter(self.guidance(position, picked))));
            lines.extend(self.ages(position));
            let left = TRIES - attempt.misses;
            lines.push(Line::Plain(t!(language, "puzzle-tries", left = left, tries = TRIES)));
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

    pub(super) fn daily_title(self, day: Day, variant: Variant) -> Line {
        let title = t!(self.language, "daily-puzzle");
        Line::Strong(format!("{title} · {day} · {}", self.variant(variant)))
    }

    fn miss(self, Miss { played, flaw }: Miss, variant: Variant) -> String {
        let id = match flaw {
            Flaw::Loses => msg!("miss-lets-win"),
            Flaw::Draws => msg!("miss-draws"),
            Flaw::TooSlow => msg!("miss-is-slow"),
            Flaw::Repeated => msg!("miss-repeated"),
        };
        t!(self.language, id, played = self.square(played, variant))
    }

    pub fn solution(self, turn: &Turn, moves: usize) -> Vec<Line> {
        let number = turn.number;
        let mark = turn.before.turn().to_string();
        let square = self.square(turn.played, turn.before.variant());
        let mut lines = vec![
            Line::Strong(t!(self.language, "solution-move", number = number, moves = moves)),
            Line::Plain(t!(self.language, "last-move", name = mark, square = square)),
        ];
        lines.extend((number == moves).then(|| Line::Plain(t!(self.language, "verdict-wins"))));
        lines
    }

    /// What Share posts. It gives away nothing of the position.
    pub fn daily_result(self, result: &DailyResult) -> Vec<Line> {
        let language = self.language;
        let attempt = &result.view.board.attempt;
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
                    number = attempt.try_number(),
                    tries = TRIES
                )
            ),
            false => format!("{misses} {}", t!(language, "share-failed", name = name)),
        };
        let mut lines = vec![
            self.daily_title(result.view.day, result.view.board.record.variant()),
            Line::Plain(summary),
        ];
        lines.extend(
            attempt
                .is_solved()
                .then(|| Line::Plain(t!(language, "puzzle-streak", days = result.view.streak))),
        );
        let mut names: Vec<_> =
            result.some_solvers.iter().map(|it| self.name_among(it, everyone())).collect();
        names.extend((result.solvers > names.len() as i64).then(|| "…".to_owned()));
        lines.extend(match result.solvers {
            // A solver who is hidden from the rankings is not counted.
            0 if attempt.is_solved() => None,
            0 => Some(Line::Aside(t!(language, "share-no-solvers"))),
            count => Some(Line::Aside(t!(
                language,
                "share-solvers",
                count = count,
                names = names.join(", ")
            ))),
        });
        lines
    }
}
