//! Leaderboards and player cards in words.

use super::{Line, Writer};
use crate::app::{Card, Leaderboard};
use crate::game::{Ladder, Ranked};
use crate::i18n::{msg, t};

impl Writer {
    pub fn leaderboard(self, board: &Leaderboard) -> Vec<Line> {
        let mut lines =
            vec![Line::Strong(self.title(t!(self.language, "leaderboard"), board.ladder))];
        let rated = board.ladder.is_rated();
        if board.rows.is_empty() {
            let id = if rated { msg!("no-duels-yet") } else { msg!("no-games-yet") };
            lines.push(Line::Plain(t!(self.language, id)));
            return lines;
        }
        lines.extend(board.rows.iter().map(|row| self.row(row, board)));
        if let Some(own) = &board.own_row {
            lines.extend([Line::Plain("…".to_owned()), self.row(own, board)]);
        }
        let rule = if rated { msg!("ranked-by-rating") } else { msg!("ranked-by-wins") };
        lines.push(Line::Aside(t!(self.language, rule)));
        lines
    }

    fn title(self, subject: String, Ladder { variant, against }: Ladder) -> String {
        let mut parts = vec![subject];
        parts.extend(variant.map(|variant| self.variant(variant)));
        parts.extend(against.map(|against| self.opponent(against, variant)));
        parts.join(" · ")
    }

    // Not "1.", which Discord would renumber as a list, hiding ties.
    fn row(self, row: &Ranked, board: &Leaderboard) -> Line {
        let others = board.rows.iter().chain(&board.own_row).map(|other| &other.player);
        let mut parts = vec![row.rank.to_string(), self.name_among(&row.player, others)];
        parts.extend(row.standing.rating.map(|rating| rating.points().to_string()));
        parts.push(self.tally(row.standing.tally));
        Line::Plain(parts.join(" · "))
    }

    pub fn card(self, card: &Card) -> Vec<Line> {
        let (language, variant) = (self.language, card.ladder.variant);
        let name = self.name_among(&card.player, card.head_to_head.iter().map(|(rival, _)| rival));
        let title = Line::Strong(self.title(name, card.ladder));
        let Some((rank, standing)) = card.place else {
            return vec![title, Line::Plain(t!(language, "card-empty"))];
        };
        let rated_in = self.variant(variant.unwrap_or_default());
        let mut facts =
            vec![t!(language, "card-rank", rank = rank, tally = self.tally(standing.tally))];
        facts.push(match card.rating {
            Some(rating) => {
                t!(language, "card-rating", variant = rated_in, rating = rating.points())
            }
            None => t!(language, "card-unrated", variant = rated_in),
        });
        facts.push(t!(
            language,
            "card-streak",
            streak = standing.streak,
            best = standing.best_streak
        ));
        let against = |opponent: String, tally| {
            t!(language, "card-against", opponent = opponent, tally = self.tally(tally))
        };
        for &(opponent, tally) in &card.by_opponent {
            facts.push(against(self.opponent(opponent, variant), tally));
        }
        if let Some((caller, tally)) = &card.head_to_head {
            let (name, tally) = (self.name_among(caller, [&card.player]), self.tally(*tally));
            facts.push(t!(language, "card-head-to-head", name = name, tally = tally));
        }
        [title].into_iter().chain(facts.into_iter().map(Line::Plain)).collect()
    }
}
