//! A player's card in words.

use super::{Line, Writer};
use crate::app::{Card, CardRating, RatingHistory};
use crate::game::Mode;
use crate::i18n::t;

impl Writer {
    pub fn card(self, card: &Card) -> Vec<Line> {
        let language = self.language;
        let name = self.name_among(&card.player, card.head_to_head.iter().map(|(rival, _)| rival));
        let title = Line::Strong(self.title(name, card.ladder));
        if card.is_hidden {
            return vec![title, Line::Plain(t!(language, "card-hidden"))];
        }
        let mut facts = self.results(card);
        let points = card.season_points;
        let titles = card.season_titles;
        facts.extend((points > 0).then(|| t!(language, "card-season", points = points)));
        facts.extend((titles > 0).then(|| t!(language, "card-titles", titles = titles)));
        let arenas = card.arena_titles;
        facts.extend((arenas > 0).then(|| t!(language, "card-arena-titles", titles = arenas)));
        if card.puzzles_solved > 0 {
            let streak = t!(language, "puzzle-streak", days = card.puzzle_streak);
            let best = t!(language, "card-best-streak", days = card.best_puzzle_streak);
            facts.push(t!(language, "card-puzzles", count = card.puzzles_solved));
            facts.push(format!("{streak} · {best}"));
        }
        facts.extend(facts.is_empty().then(|| t!(language, "card-empty")));
        [title].into_iter().chain(facts.into_iter().map(Line::Plain)).collect()
    }

    /// What the graph on a card is of.
    pub fn rating_history(self, history: &RatingHistory) -> String {
        let duels = history.ratings.len() - 1;
        let variant = self.variant(history.variant);
        t!(self.language, "card-rating-history", variant = variant, duels = duels)
    }

    fn results(self, card: &Card) -> Vec<String> {
        let language = self.language;
        let variant = card.ladder.variant();
        let Some(standing) = card.standing else { return Vec::new() };
        let ranked =
            |rank, tally| t!(language, "card-rank", rank = rank, tally = self.tally(tally));
        let mut facts = Vec::from_iter(card.rank.map(|rank| ranked(rank, standing.tally)));
        for &CardRating { variant, standing, rank } in &card.ratings {
            let rating = self.rating(standing).unwrap_or_default();
            let variant = self.variant(variant);
            let mut parts = vec![t!(language, "card-rating", variant = variant, rating = rating)];
            parts.extend(rank.map(|rank| ranked(rank, standing.tally)));
            facts.push(parts.join(" · "));
        }
        facts.extend(card.ratings.is_empty().then(|| t!(language, "card-no-rating")));
        facts.push(t!(
            language,
            "card-streak",
            streak = standing.streak,
            best = standing.best_streak
        ));
        facts.extend(card.by_opponent.iter().map(|&(against, tally)| {
            t!(
                language,
                "card-against",
                opponent = self.opponent(against, variant),
                tally = self.tally(tally)
            )
        }));
        facts.extend(card.levels_beaten.iter().map(|&(variant, ref levels)| {
            let names: Vec<_> =
                levels.iter().map(|&it| self.mode(Mode::Bot(it), variant)).collect();
            t!(language, "card-beaten", variant = self.variant(variant), levels = names.join(", "))
        }));
        facts.extend(card.head_to_head.iter().map(|(caller, tally)| {
            let name = self.name_among(caller, [&card.player]);
            t!(language, "card-head-to-head", name = name, tally = self.tally(*tally))
        }));
        facts
    }
}
