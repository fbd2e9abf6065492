//! Leaderboards and player cards.

use std::cmp::Reverse;

use super::{App, Caller};
use crate::game::{Against, Ladder, Player, Ranked, Rating, Standing, Tally, UserId};
use crate::store::Fault;

const ROWS_PER_PAGE: u8 = 10;

/// Counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Page(pub u32);

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub ladder: Ladder,
    pub page: Page,
    pub rows: Vec<Ranked>,
    pub has_more: bool,
    /// The caller's row, if it is further down.
    pub own_row: Option<Ranked>,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub player: Player,
    pub ladder: Ladder,
    /// The rank and results on that ladder, if they are on it.
    pub place: Option<(i64, Standing)>,
    pub rating: Option<Rating>,
    pub by_opponent: Vec<(Against, Tally)>,
    /// The caller, and the player's results against them.
    pub head_to_head: Option<(Player, Tally)>,
}

impl App {
    /// A page that no longer exists gives the first.
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        ladder: Ladder,
        mut page: Page,
    ) -> Result<Leaderboard, Fault> {
        self.refresh_profile(caller).await?;
        let (scope, ladder, size) = (caller.place.scope, ladder.shown(), i64::from(ROWS_PER_PAGE));
        let read =
            |page: Page| self.store.ranking(scope, ladder, i64::from(page.0) * size, size + 1);
        let mut rows = read(page).await?;
        if rows.is_empty() && page != Page::default() {
            page = Page::default();
            rows = read(page).await?;
        }
        let next = rows.drain(rows.len().min(ROWS_PER_PAGE.into())..).next();
        let own_row = match &next {
            Some(next) => self.row_from(next, caller, ladder).await?,
            None => None,
        };
        Ok(Leaderboard { ladder, page, rows, has_more: next.is_some(), own_row })
    }

    /// The caller's row, unless it comes before `start`.
    async fn row_from(
        &self,
        start: &Ranked,
        caller: &Caller,
        ladder: Ladder,
    ) -> Result<Option<Ranked>, Fault> {
        let (scope, user) = (caller.place.scope, caller.user);
        let standing = self.store.standing(scope, user, ladder).await?;
        let from = (Reverse(start.standing.sort_key()), start.player.id);
        let follows = |own: &Standing| (Reverse(own.sort_key()), user) >= from;
        let Some(standing) = standing.filter(follows) else { return Ok(None) };
        let rank = self.store.rank(scope, ladder, standing.sort_key()).await?;
        Ok(Some(Ranked { rank, player: self.store.player(scope, user).await?, standing }))
    }

    pub async fn card(&self, caller: &Caller, user: UserId, ladder: Ladder) -> Result<Card, Fault> {
        self.refresh_profile(caller).await?;
        let (scope, ladder) = (caller.place.scope, ladder.shown());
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
        let tally =
            |against| Some((against, on(Ladder { against: Some(against), ..ladder })?.tally));
        let against_caller = self.store.rivalry(scope, [user, caller.user], ladder.variant).await?;
        let head_to_head = match against_caller.games() {
            0 => None,
            _ => Some((self.store.player(scope, caller.user).await?, against_caller)),
        };
        Ok(Card {
            player: self.store.player(scope, user).await?,
            ladder,
            place,
            rating: on(Ladder::ratings(ladder.variant.unwrap_or_default()))
                .and_then(|standing| standing.rating),
            by_opponent: Against::all().filter_map(tally).collect(),
            head_to_head,
        })
    }
}
