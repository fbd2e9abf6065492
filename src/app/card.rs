//! One player summed up.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{App, Caller};
use crate::ai::Level;
use crate::game::{Against, Ladder, Player, Scope, Standing, Tally, UserId};
use crate::rules::Variant;
use crate::store::Fault;

/// How many of a player's last rated duels their card draws.
const DUELS_DRAWN: RangeInclusive<i64> = 5..=30;

#[derive(Clone, Debug)]
pub struct RatingHistory {
    pub variant: Variant,
    /// The rating before the first of those duels, and then after each.
    pub ratings: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct CardRating {
    pub variant: Variant,
    pub standing: Standing,
    /// Only on a card that has no rank of its own.
    pub rank: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub player: Player,
    pub ladder: Ladder,
    /// Their results on that ladder, if they are on it.
    pub standing: Option<Standing>,
    pub rank: Option<i64>,
    pub ratings: Vec<CardRating>,
    /// In the variant that they have duelled in most.
    pub rating_history: Option<RatingHistory>,
    /// Only the variants in which any level is beaten.
    pub levels_beaten: Vec<(Variant, Vec<Level>)>,
    pub by_opponent: Vec<(Against, Tally)>,
    /// The caller, and the player's results against them.
    pub head_to_head: Option<(Player, Tally)>,
    /// For this month.
    pub season_points: i64,
    pub season_titles: i64,
    pub arena_titles: i64,
    /// A hidden player's card shows nothing else.
    pub is_hidden: bool,
    pub puzzle_streak: i64,
    pub best_puzzle_streak: i64,
    pub puzzles_solved: i64,
}

impl App {
    pub async fn card(&self, caller: &Caller, user: UserId, ladder: Ladder) -> Result<Card, Fault> {
        self.refresh_profile(caller).await?;
        let scope = caller.place.scope;
        let day = caller.clock.now.day();
        let variant = ladder.variant();
        let standings = self.store.standings(scope, user).await?;
        let on = |ladder| standings.on(ladder);
        // Against people, the tables rank by each variant's rating. So the card does too.
        let is_ranked_by_variant = variant.is_none() && ladder.against() == Some(Against::People);
        let rank_on = async |ladder, is_shown: bool| match on(ladder).filter(|_| is_shown) {
            Some(standing) => self.store.rank(scope, ladder, standing.sort_key()).await.map(Some),
            None => Ok(None),
        };
        let tally = |against| {
            Some((against, on(Ladder::AllTime { variant, against: Some(against) })?.tally))
        };
        let variants =
            Variant::VARIANTS.iter().filter(|&&rated| variant.is_none_or(|only| only == rated));
        let beaten = |&variant: &Variant| {
            let levels =
                Level::VARIANTS.iter().filter(|&&level| standings.has_beaten(level, variant));
            Some((variant, Vec::from_iter(levels.copied())))
                .filter(|(_, levels)| !levels.is_empty())
        };
        let against_caller = self.store.rivalry(scope, [user, caller.user], variant).await?;
        let head_to_head = match against_caller.games() {
            0 => None,
            _ => Some((self.store.player(scope, caller.user).await?, against_caller)),
        };
        let this_month =
            on(Ladder::Season(day.month())).and_then(|standing| standing.season_points);
        let mut ratings = Vec::new();
        for &variant in variants.clone() {
            let Some(standing) = on(Ladder::ratings(variant)) else { continue };
            let rank = rank_on(Ladder::ratings(variant), is_ranked_by_variant).await?;
            ratings.push(CardRating { variant, standing, rank });
        }
        let rating_history = match ratings.iter().max_by_key(|it| it.standing.tally.games()) {
            Some(most) => self.rating_history(scope, user, most.variant, most.standing).await?,
            None => None,
        };
        let daily = self.store.daily(user, day).await?.daily;
        Ok(Card {
            rating_history,
            levels_beaten: variants.clone().filter_map(beaten).collect(),
            ratings,
            player: self.store.player(scope, user).await?,
            ladder,
            standing: on(ladder),
            rank: rank_on(ladder, !is_ranked_by_variant).await?,
            by_opponent: Against::all().filter_map(tally).collect(),
            head_to_head,
            season_points: this_month.unwrap_or_default(),
            season_titles: self.store.titles(scope, user, day.month()).await?,
            arena_titles: self.store.arena_titles(scope, user, caller.clock.now).await?,
            is_hidden: self.is_hidden(scope, user).await?,
            puzzle_streak: daily.current_streak(caller.clock.now),
            best_puzzle_streak: daily.streak().best,
            puzzles_solved: daily.streak().solved,
        })
    }

    /// Worked out backwards from today's rating. The tally says how far, since games outlast a reset.
    async fn rating_history(
        &self,
        scope: Scope,
        user: UserId,
        variant: Variant,
        standing: Standing,
    ) -> Result<Option<RatingHistory>, Fault> {
        let duels = standing.tally.games().min(*DUELS_DRAWN.end());
        let Some(rating) = standing.rating.filter(|_| DUELS_DRAWN.contains(&duels)) else {
            return Ok(None);
        };
        let mut ratings = vec![rating.points()];
        for change in self.store.rating_changes(scope, user, variant, duels).await? {
            ratings.insert(0, ratings[0] - change);
        }
        Ok(Some(RatingHistory { variant, ratings }))
    }
}
