//! One player summed up.

use strum::VariantArray;

use super::{App, Caller};
use crate::game::{Against, Ladder, Player, Rating, Standing, Tally, UserId};
use crate::rules::Variant;
use crate::store::Fault;

#[derive(Clone, Debug)]
pub struct Card {
    pub player: Player,
    pub ladder: Ladder,
    /// The rank and results on that ladder, if they are on it.
    pub place: Option<(i64, Standing)>,
    pub ratings: Vec<(Variant, Rating)>,
    pub by_opponent: Vec<(Against, Tally)>,
    /// The caller, and the player's results against them.
    pub head_to_head: Option<(Player, Tally)>,
    /// This month's.
    pub season_points: i64,
    pub season_titles: i64,
    pub arena_titles: i64,
    /// Then the card shows nothing else.
    pub is_hidden: bool,
    pub puzzle_streak: i64,
}

impl App {
    pub async fn card(&self, caller: &Caller, user: UserId, ladder: Ladder) -> Result<Card, Fault> {
        self.refresh_profile(caller).await?;
        let (scope, day, variant) = (caller.place.scope, caller.clock.now.day(), ladder.variant());
        let standings = self.store.standings(scope, user).await?;
        let on = |wanted| {
            standings.iter().find_map(|&(on, standing)| (on == wanted).then_some(standing))
        };
        let place = match on(ladder) {
            Some(standing) => {
                Some((self.store.rank(scope, ladder, standing.sort_key()).await?, standing))
            }
            None => None,
        };
        let tally = |against| {
            Some((against, on(Ladder::AllTime { variant, against: Some(against) })?.tally))
        };
        let rating = |&rated: &Variant| Some((rated, on(Ladder::ratings(rated))?.rating?));
        let variants =
            Variant::VARIANTS.iter().filter(|&&rated| variant.is_none_or(|only| only == rated));
        let against_caller = self.store.rivalry(scope, [user, caller.user], variant).await?;
        let head_to_head = match against_caller.games() {
            0 => None,
            _ => Some((self.store.player(scope, caller.user).await?, against_caller)),
        };
        let this_month =
            on(Ladder::Season(day.month())).and_then(|standing| standing.season_points);
        Ok(Card {
            ratings: variants.filter_map(rating).collect(),
            player: self.store.player(scope, user).await?,
            ladder,
            place,
            by_opponent: Against::all().filter_map(tally).collect(),
            head_to_head,
            season_points: this_month.unwrap_or_default(),
            season_titles: self.store.titles(scope, user, day.month()).await?,
            arena_titles: self.store.arena_titles(scope, user, caller.clock.now).await?,
            is_hidden: self.is_hidden(scope, user).await?,
            puzzle_streak: self.store.attempt(user, day).await?.attempt.current_streak(),
        })
    }
}
