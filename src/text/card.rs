//! A player's card in words.

use super::{Line, Writer};
use crate::app::Card;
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
        let (points, titles, days) = (card.season_points, card.season_titles, card.puzzle_streak);
        facts.extend((points > 0).then(|| t!(language, "card-season", points = points)));
        facts.extend((titles > 0).then(|| t!(language, "card-titles", titles = titles)));
        let arenas = card.arena_titles;
        facts.extend((arenas > 0).then(|| t!(language, "card-arena-titles", titles = arenas)));
        facts.extend((days > 0).then(|| t!(language, "puzzle-streak", days = days)));
        [title].into_iter().chain(facts.into_iter().map(Line::Plain)).collect()
    }

    fn results(self, card: &Card) -> Vec<String> {
        let (language, variant) = (self.language, card.ladder.variant());
        let Some((rank, standing)) = card.place else { return vec![t!(language, "card-empty")] };
        let mut facts =
            vec![t!(language, "card-rank", rank = rank, tally = self.tally(standing.tally))];
        facts.extend(card.ratings.iter().map(|&(variant, rating)| {
            t!(language, "card-rating", variant = self.variant(variant), rating = rating.points())
        }));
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
        facts.extend(card.head_to_head.iter().map(|(caller, tally)| {
            let name = self.name_among(caller, [&card.player]);
            t!(language, "card-head-to-head", name = name, tally = self.tally(*tally))
        }));
        facts
    }
}
