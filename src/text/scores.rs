//! Leaderboards in words.

use super::{Line, Writer};
use crate::ai::Level;
use crate::app::{Champions, Leaderboard};
use crate::game::{Against, Ladder, Player, Ranked, Standing, UserId, puzzle_points, win_points};
use crate::i18n::{msg, t};

/// With a space after it, or nothing below third place.
pub const fn medal(rank: i64) -> &'static str {
    match rank {
        1 => "🥇 ",
        2 => "🥈 ",
        3 => "🥉 ",
        _ => "",
    }
}

impl Writer {
    pub fn leaderboard(self, board: &Leaderboard) -> Vec<Line> {
        let language = self.language;
        let subject = match board.ladder {
            Ladder::AllTime { .. } => t!(language, "leaderboard"),
            Ladder::Season(month) => t!(language, "season", month = month.to_string()),
        };
        let everyone = || {
            let champions = board.champions.iter().flat_map(|champions| &champions.named);
            board.rows.iter().chain(&board.own_row).map(|row| &row.player).chain(champions)
        };
        let mut lines = vec![Line::Strong(self.title(subject, board.ladder))];
        if let Some(champions) = &board.champions {
            let names = self.champions(champions, &Vec::from_iter(everyone()));
            lines.push(Line::Plain(t!(language, "champion", names = names)));
        }
        lines.extend(board.rows.iter().map(|row| self.row(row, board.reader, everyone())));
        if let Some(own) = &board.own_row {
            lines.extend([Line::Plain("…".to_owned()), self.row(own, board.reader, everyone())]);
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
        lines.extend(self.provisional_note(board.rows.iter().chain(&board.own_row)));
        lines
    }

    /// `everyone` is whoever else the screen names.
    pub fn champions(self, champions: &Champions, everyone: &[&Player]) -> String {
        self.some_of(&champions.named, champions.others, everyone)
    }

    /// As in "Ada, Bo and 2 more".
    pub(super) fn some_of(self, named: &[Player], others: i64, everyone: &[&Player]) -> String {
        let name = |player| self.name_among(player, everyone.iter().copied());
        let names = named.iter().map(name).collect::<Vec<_>>().join(", ");
        match others {
            0 => names,
            others => t!(self.language, "and-more", names = names, count = others),
        }
    }

    pub fn past_champions(self, seasons: &[Champions]) -> Vec<Line> {
        let everyone: Vec<_> = seasons.iter().flat_map(|season| &season.named).collect();
        let row = |season: &Champions| {
            let names = self.champions(season, &everyone);
            Line::Plain(format!("🏆 {} · {names} · {}", season.month, season.points))
        };
        let mut lines = vec![Line::Strong(t!(self.language, "past-champions"))];
        lines.extend(seasons.iter().map(row));
        lines.extend(seasons.is_empty().then(|| Line::Plain(t!(self.language, "no-champions"))));
        lines
    }

    /// With a question mark while it is provisional.
    pub(super) fn rating(self, standing: Standing) -> Option<String> {
        let mark = if standing.is_provisional() { "?" } else { "" };
        Some(format!("{}{mark}", standing.rating?.points()))
    }

    fn provisional_note<'a>(self, mut rows: impl Iterator<Item = &'a Ranked>) -> Option<Line> {
        let duels = Standing::DUELS_FOR_A_RATING;
        rows.any(|row| row.standing.is_provisional())
            .then(|| Line::Aside(t!(self.language, "provisional", duels = duels)))
    }

    /// The tops of several variants' tables.
    pub fn ratings(self, boards: &[Leaderboard]) -> Vec<Line> {
        let everyone = || boards.iter().flat_map(|board| &board.rows).map(|row| &row.player);
        let mut lines = Vec::new();
        for board in boards {
            lines.push(Line::Strong(self.title(t!(self.language, "leaderboard"), board.ladder)));
            lines.extend(board.rows.iter().map(|row| self.row(row, board.reader, everyone())));
        }
        lines.push(Line::Aside(t!(self.language, "ranked-by-rating")));
        lines.extend(self.provisional_note(boards.iter().flat_map(|board| &board.rows)));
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
            puzzle = [1, 2, 3].map(|it| puzzle_points(it).to_string()).join("/"),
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
    fn row<'a>(
        self,
        row: &Ranked,
        reader: UserId,
        others: impl Iterator<Item = &'a Player>,
    ) -> Line {
        let mut parts =
            vec![format!("{}{}", medal(row.rank), row.rank), self.name_among(&row.player, others)];
        parts.extend(self.rating(row.standing));
        parts.push(match row.standing.season_points {
            Some(points) => points.to_string(),
            None => self.tally(row.standing.tally),
        });
        let text = parts.join(" · ");
        if row.player.id == reader { Line::Strong(text) } else { Line::Plain(text) }
    }
}
