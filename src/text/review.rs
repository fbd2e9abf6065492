//! Finished games in words: their list, their reviews, and what Share posts.

use super::{Line, Writer};
use crate::ai::{Chance, Verdict};
use crate::app::{GameView, Review};
use crate::game::{GameResult, Lesson, UserId};
use crate::i18n::{MessageId, msg, t};
use crate::rules::{Mark, Variant};

impl Writer {
    pub fn review(self, review: &Review) -> Vec<Line> {
        let language = self.language;
        let turn = review.turn;
        let game = &review.view.game;
        let variant = game.variant();
        let mover = turn.before.turn();
        let seats = self.seats(&review.view);
        let name = format!("{} {}", seats.of(mover, game), (self.mark)(mover));
        let played =
            t!(language, "last-move", name = name, square = self.square(turn.played, variant));
        let number = t!(language, "review-move", number = turn.number, moves = review.moves());
        let judgement = language.text(verdict(review.judgement.verdict));
        let lesson = review.lesson.map(|(lesson, loser)| self.lesson(lesson, loser, variant));
        let mut lines = vec![Line::Plain(lesson.unwrap_or_else(|| self.status(game, &seats)))];
        lines.extend([Line::Headed(number, vec![played]), Line::Plain(judgement)]);
        if let Some(better) = review.judgement.better {
            let better = t!(language, "review-better", square = self.square(better, variant));
            lines.push(Line::Plain(format!("★ {better}")));
        }
        if !variant.is_solved() {
            lines.push(Line::Aside(t!(language, "review-estimate")));
        }
        lines
    }

    /// The graph in words, such as "1-4 even, 5-6 O". `chances` starts before the first move.
    pub fn standing_by_move(self, chances: &[Chance]) -> String {
        let leaders: Vec<_> = chances.iter().map(|it| it.leader()).enumerate().skip(1).collect();
        let mut spans = Vec::new();
        for span in leaders.chunk_by(|one, next| one.1 == next.1) {
            let (first, leader) = span[0];
            let leader = leader.map_or_else(|| t!(self.language, "even"), |it| it.to_string());
            spans.push(match span.len() {
                1 => format!("{first} {leader}"),
                moves => format!("{first}-{} {leader}", first + moves - 1),
            });
        }
        t!(self.language, "review-graph", spans = spans.join(", "))
    }

    pub fn shared_game(self, view: &GameView) -> Vec<Line> {
        let seats = self.seats(view);
        let moves = t!(self.language, "move-count", moves = view.game.record.moves().len());
        vec![
            self.heading(&view.game, &seats),
            Line::Headed(self.status(&view.game, &seats), vec![moves]),
        ]
    }

    /// The result for that player, and what was played.
    pub fn recent_game(self, view: &GameView, reader: UserId, opponent: String) -> Vec<String> {
        let game = &view.game;
        let result = game.side_of(reader).zip(game.outcome()).map(|(side, outcome)| {
            match GameResult::of(side, outcome) {
                GameResult::Win => t!(self.language, "recent-won", name = &opponent),
                GameResult::Draw => t!(self.language, "recent-drew", name = &opponent),
                GameResult::Loss => t!(self.language, "recent-lost", name = &opponent),
            }
        });
        let mut parts = Vec::from_iter(result);
        parts.push(self.variant(game.variant()));
        parts.extend(game.solo().map(|solo| self.mode(solo.mode, game.variant())));
        parts
    }

    fn lesson(self, lesson: Lesson, loser: Mark, variant: Variant) -> String {
        let mark = loser.to_string();
        let is_estimate = !variant.is_solved();
        let id = if is_estimate { msg!("lesson-estimate") } else { msg!("lesson") };
        match lesson.turning_point {
            None if is_estimate => t!(self.language, "lesson-gradual", mark = mark),
            None => t!(self.language, "lesson-from-the-start", mark = mark),
            Some(point) => t!(
                self.language,
                id,
                mark = mark,
                number = point.number,
                played = self.square(point.played, variant),
                better = self.square(point.better, variant),
            ),
        }
    }
}

const fn verdict(verdict: Verdict) -> MessageId {
    match verdict {
        Verdict::Wins => msg!("verdict-wins"),
        Verdict::KeepsWin => msg!("verdict-keeps-win"),
        Verdict::HoldsDraw => msg!("verdict-holds-draw"),
        Verdict::AlreadyLost => msg!("verdict-already-lost"),
        Verdict::MissesWin => msg!("verdict-misses-win"),
        Verdict::Loses => msg!("verdict-loses"),
        Verdict::LooksGood => msg!("verdict-looks-good"),
        Verdict::LooksDoubtful => msg!("verdict-looks-doubtful"),
        Verdict::LooksBad => msg!("verdict-looks-bad"),
    }
}
