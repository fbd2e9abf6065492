//! Leaderboards.

use std::cmp::Reverse;

use strum::VariantArray;

use super::{App, Caller};
use crate::game::{Ladder, Month, Player, Ranked, Standing};
use crate::rules::Variant;
use crate::store::Fault;

const ROWS_PER_PAGE: u8 = 10;
const CHAMPIONS_NAMED: i64 = 3;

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
    pub this_month: Month,
    /// Last month's, on this month's table. A tie shares the title.
    pub champions: Vec<Player>,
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
        let (scope, size) = (caller.place.scope, i64::from(ROWS_PER_PAGE));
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
        let (this_month, mut champions) = (caller.clock.now.day().month(), Vec::new());
        if ladder == Ladder::Season(this_month) {
            let last = Ladder::Season(this_month.previous());
            let top = self.store.ranking(scope, last, 0, CHAMPIONS_NAMED).await?.into_iter();
            champions.extend(top.filter(|row| row.rank == 1).map(|row| row.player));
        }
        Ok(Leaderboard {
            ladder,
            page,
            rows,
            has_more: next.is_some(),
            own_row,
            this_month,
            champions,
        })
    }

    /// The first page of each variant in which anyone is rated, or else of the default one.
    pub async fn ratings(&self, caller: &Caller) -> Result<Vec<Leaderboard>, Fault> {
        let mut tables = Vec::new();
        for &variant in Variant::VARIANTS {
            tables.push(self.leaderboard(caller, Ladder::ratings(variant), Page::default()).await?);
        }
        tables.sort_by_key(|table| table.rows.is_empty());
        tables.truncate(tables.iter().filter(|table| !table.rows.is_empty()).count().max(1));
        // Together they get the rows of one page.
        while tables.iter().map(|table| table.rows.len()).sum::<usize>() > ROWS_PER_PAGE.into() {
            tables
                .iter_mut()
                .max_by_key(|table| table.rows.len())
                .map(|longest| longest.rows.pop());
        }
        Ok(tables)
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
        if self.is_hidden(scope, user).await? {
            return Ok(None);
        }
        let rank = self.store.rank(scope, ladder, standing.sort_key()).await?;
        Ok(Some(Ranked { rank, player: self.store.player(scope, user).await?, standing }))
    }
}
