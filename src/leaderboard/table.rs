//! Reading a page of a table.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::db::{Db, Fault};
use crate::discord::{Caller, Context, Page};
use crate::game::{players, restrictions};
use crate::ids::UserId;
use crate::rules::Variant;
use crate::scores::{Ladder, Ranked, Standing, season, standings};
use crate::time::{Month, Timestamp};

const ROWS_PER_PAGE: u8 = 10;

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub reader: UserId,
    pub ladder: Ladder,
    pub page: Page,
    pub rows: Vec<Ranked>,
    pub has_more: bool,
    /// The caller's row, if it is further down.
    pub own_row: Option<Ranked>,
    pub this_month: Month,
    pub month_ends: Timestamp,
    /// Last month's winners, who are shown on this month's table. A tie shares the title.
    pub champions: Option<season::Champions>,
}

/// A page that no longer exists gives the first.
pub async fn read(
    Context { db, caller, .. }: &Context,
    ladder: Ladder,
    mut page: Page,
) -> Result<Leaderboard, Fault> {
    let scope = caller.place.scope;
    let size = i64::from(ROWS_PER_PAGE);
    let read_page = |page: Page| {
        let first = i64::from(page.0) * size;
        standings::ranking(db, scope, ladder, first..first + size + 1)
    };
    let mut rows = read_page(page).await?;
    if rows.is_empty() && page != Page::default() {
        page = Page::default();
        rows = read_page(page).await?;
    }
    let next = rows.drain(rows.len().min(ROWS_PER_PAGE.into())..).next();
    let own_row = match &next {
        Some(next) => row_from(db, next, caller, ladder).await?,
        None => None,
    };
    let this_month = caller.clock.now.day().month();
    let champions = match ladder == Ladder::Season(this_month) {
        true => season::champions(db, scope, this_month.previous()).await?,
        false => None,
    };
    Ok(Leaderboard {
        reader: caller.user,
        ladder,
        page,
        rows,
        has_more: next.is_some(),
        own_row,
        this_month,
        month_ends: caller.clock.now.day().last_of_month().end(),
        champions,
    })
}

/// The first page of each variant in which anyone is rated, or else of the default one.
pub async fn ratings(context: &Context) -> Result<Vec<Leaderboard>, Fault> {
    let mut tables = Vec::new();
    for &variant in Variant::VARIANTS {
        tables.push(read(context, Ladder::ratings(variant), Page::default()).await?);
    }
    tables.sort_by_key(|table| table.rows.is_empty());
    tables.truncate(tables.iter().filter(|table| !table.rows.is_empty()).count().max(1));
    // Together they get the rows of one page.
    while tables.iter().map(|table| table.rows.len()).sum::<usize>() > ROWS_PER_PAGE.into() {
        tables.iter_mut().max_by_key(|table| table.rows.len()).map(|longest| longest.rows.pop());
    }
    Ok(tables)
}

/// The caller's row, if it is `start` or further down.
async fn row_from(
    db: &Db,
    start: &Ranked,
    caller: &Caller,
    ladder: Ladder,
) -> Result<Option<Ranked>, Fault> {
    let scope = caller.place.scope;
    let user = caller.user;
    let standing = standings::of(db, scope, user).await?.on(ladder);
    let from = (Reverse(start.standing.sort_key()), start.player.id);
    let follows = |own: &Standing| (Reverse(own.sort_key()), user) >= from;
    let Some(standing) = standing.filter(follows) else { return Ok(None) };
    if restrictions::is_hidden(db, scope, user).await? {
        return Ok(None);
    }
    let rank = standings::rank(db, scope, ladder, standing.sort_key()).await?;
    Ok(Some(Ranked { rank, player: players::find(db, scope, user).await?, standing }))
}
