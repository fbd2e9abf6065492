//! Leaderboards in words.

use super::{Line, Writer};
use crate::ai::Level;
use crate::app::Leaderboard;
use crate::game::{Against, Ladder, PUZZLE_POINTS, Player, Ranked, win_points};
use crate::i18n::{msg, t};

impl Writer {
    pub fn leaderboard(self, board: &Leaderboard) -> Vec<Line> {
        let language = self.language;
        let subject = match board.ladder {
            Ladder::AllTime { .. } => t!(language, "leaderboard"),
            Ladder::Season(month) => t!(language, "season", month = month.to_string()),
        };
        let everyone = || {
            board.rows.iter().chain(&board.own_row).map(|row| &row.player).chain(&board.champions)
        };
        let mut lines = vec![Line::Strong(self.title(subject, board.ladder))];
        if !board.champions.is_empty() {
            let names: Vec<_> =
                board.champions.iter().map(|it| self.name_among(it, everyone())).collect();
            lines.push(Line::Plain(t!(language, "champion", names = names.join(", "))));
        }
        lines.extend(board.rows.iter().map(|row| self.row(row, everyone())));
        if let Some(own) = &board.own_row {
            lines.extend([Line::Plain("…".to_owned()), self.row(own, everyone())]);
        }
        let (empty, rule) = match board.ladder {
            Ladder::Season(month) if month < board.this_month => (msg!("season-was-empty"), None),
            Ladder::Season(_) => (msg!("no-games-yet"), None),
            ladder if ladder.is_rated() => (msg!("no-duels-yet"), Some(msg!("ranked-by-rating"))),
            Ladder::AllTime { .. } => (msg!("no-games-yet"), Some(msg!("ranked-by-wins"))),
        };
        lines.extend(board.rows.is_empty().then(|| Line::Plain(t!(language, empty))));
        match rule {
            Some(rule) => {
                lines.extend((!board.rows.is_empty()).then(|| Line::Aside(t!(language, rule))))
            }
            None => lines.extend(self.season_rule()),
        }
        lines
    }

    /// The tops of several variants' tables.
    pub fn ratings(self, boards: &[Leaderboard]) -> Vec<Line> {
        let everyone = || boards.iter().flat_map(|board| &board.rows).map(|row| &row.player);
        let mut lines = Vec::new();
        for board in boards {
            lines.push(Line::Strong(self.title(t!(self.language, "leaderboard"), board.ladder)));
            lines.extend(board.rows.iter().map(|row| self.row(row, everyone())));
        }
        lines.push(Line::Aside(t!(self.language, "ranked-by-rating")));
        lines
    }

    fn season_rule(self) -> [Line; 2] {
        let bot = |level| win_points(Against::Bot(level));
        let points = t!(
            self.language,
            "season-points-rule",
            easy = bot(Level::Easy),
            medium = bot(Level::Medium),
            hard = bot(Level::Hard),
            top = bot(Level::Unbeatable),
            person = win_points(Against::People),
            puzzle = PUZZLE_POINTS,
        );
        [t!(self.language, "season-rule"), points].map(Line::Aside)
    }

    pub(super) fn title(self, subject: String, ladder: Ladder) -> String {
        let mut parts = vec![subject];
        parts.extend(ladder.variant().map(|variant| self.variant(variant)));
        parts.extend(ladder.against().map(|against| self.opponent(against, ladder.variant())));
        parts.join(" · ")
    }

    // Not "1.", which Discord would renumber as a list, hiding ties.
    fn row<'a>(self, row: &Ranked, others: impl Iterator<Item = &'a Player>) -> Line {
        let mut parts = vec![row.rank.to_string(), self.name_among(&row.player, others)];
        parts.extend(row.standing.rating.map(|rating| rating.points().to_string()));
        parts.push(match row.standing.season_points {
            Some(points) => points.to_string(),
            None => self.tally(row.standing.tally),
        });
        Line::Plain(parts.join(" · "))
    }
}
