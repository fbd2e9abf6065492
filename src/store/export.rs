//! All that a reset would delete of one server, read a slice at a time so that clicks get their turn.

use std::collections::{BTreeMap, HashSet};

use sqlx::FromRow;

use super::db::Row;
use super::players::PlayerRow;
use super::standings::{StandingRow, TallyRow};
use super::{Query, Result, Store, renew_deadline, sql};
use crate::game::{
    ArenaId, Day, Player, Scope, ServerSettings, Standings, Tally, Timestamp, UserId,
};
use crate::rules::Variant;

const SLICE: i64 = 1000;

pub struct Records {
    pub scope: Scope,
    pub settings: ServerSettings,
    /// With their chosen names, even where those are off.
    pub players: BTreeMap<UserId, Player>,
    pub hidden: HashSet<UserId>,
    pub standings: BTreeMap<UserId, Standings>,
    pub rivalries: Vec<RivalryRecord>,
    /// By arena, and best first in each.
    pub arenas: Vec<ArenaRecord>,
    pub day_bests: Vec<DayBestRecord>,
}

#[derive(FromRow)]
pub struct RivalryRecord {
    pub low: UserId,
    pub high: UserId,
    /// Its name, or `all`.
    pub variant: String,
    /// From the side of `low`.
    #[sqlx(flatten, try_from = "TallyRow")]
    pub tally: Tally,
}

#[derive(FromRow)]
pub struct ArenaRecord {
    pub arena: ArenaId,
    pub variant: Variant,
    pub ends: Timestamp,
    pub player: UserId,
    pub points: i64,
    pub wins: i64,
    reached: Timestamp,
}

#[derive(FromRow)]
pub struct DayBestRecord {
    pub player: UserId,
    pub day: Day,
    /// A variant against AiBot, or else the digest of a person.
    pub opponent: String,
    pub points: i64,
}

#[derive(FromRow)]
struct OwnedStandingRow {
    player: UserId,
    #[sqlx(flatten)]
    standing: StandingRow,
}

impl Store {
    /// Those that have any scores.
    pub async fn scopes(&self) -> Result<Vec<Scope>> {
        // One look into the index for each, where `DISTINCT` would read the whole table.
        let next = "SELECT scope FROM standings WHERE scope > $1 ORDER BY scope LIMIT 1";
        let after = |last: Option<&Scope>| sql!(next, last.map_or(i64::MIN, |scope| scope.0));
        let mut scopes = Vec::new();
        while let Some((scope,)) = self.fetch_optional(after(scopes.last())).await? {
            scopes.push(scope);
        }
        Ok(scopes)
    }

    pub async fn records(&self, scope: Scope, today: Day) -> Result<Records> {
        let hidden =
            sql!("SELECT player FROM restrictions WHERE scope = $1 AND kind = 'hidden'", scope);
        let day_bests = sql!("SELECT * FROM day_bests WHERE day = $1 AND scope = $2", today, scope);
        Ok(Records {
            scope,
            settings: self.settings(scope).await?,
            hidden: self.fetch_column(hidden).await?.into_iter().collect(),
            day_bests: self.fetch_all(day_bests.heavy(scope.0)).await?,
            players: self.all_players(scope).await?,
            standings: self.all_standings(scope).await?,
            rivalries: self.all_rivalries(scope).await?,
            arenas: self.all_arenas(scope).await?,
        })
    }

    async fn all_players(&self, scope: Scope) -> Result<BTreeMap<UserId, Player>> {
        let select = "SELECT *, CAST(0 AS BIGINT) AS names_off FROM players
            WHERE scope = $1 AND player > $2 ORDER BY player LIMIT $3";
        let after = |last: Option<&PlayerRow>| {
            sql!(select, scope, last.map_or(i64::MIN, |row| row.player.0), SLICE)
        };
        let rows = self.read_in_slices(scope, after).await?;
        Ok(rows.into_iter().map(|row| (row.player, row.into())).collect())
    }

    async fn all_standings(&self, scope: Scope) -> Result<BTreeMap<UserId, Standings>> {
        let select = "SELECT * FROM standings WHERE scope = $1 AND (player, ladder) > ($2, $3)
            ORDER BY player, ladder LIMIT $4";
        let after = |last: Option<&OwnedStandingRow>| match last {
            Some(row) => sql!(select, scope, row.player, row.standing.ladder, SLICE),
            None => sql!(select, scope, i64::MIN, "", SLICE),
        };
        let mut standings: BTreeMap<_, Standings> = BTreeMap::new();
        for OwnedStandingRow { player, standing } in self.read_in_slices(scope, after).await? {
            standings.entry(player).or_default().0.push((standing.ladder, standing.into()));
        }
        Ok(standings)
    }

    async fn all_rivalries(&self, scope: Scope) -> Result<Vec<RivalryRecord>> {
        let select =
            "SELECT * FROM rivalries WHERE scope = $1 AND (low, high, variant) > ($2, $3, $4)
            ORDER BY low, high, variant LIMIT $5";
        let after = |last: Option<&RivalryRecord>| match last {
            Some(row) => sql!(select, scope, row.low, row.high, &row.variant, SLICE),
            None => sql!(select, scope, i64::MIN, i64::MIN, "", SLICE),
        };
        self.read_in_slices(scope, after).await
    }

    async fn all_arenas(&self, scope: Scope) -> Result<Vec<ArenaRecord>> {
        let select = "SELECT arena, variant, ends, player, points, wins, reached
            FROM arenas JOIN entrants ON arena = id
            WHERE arenas.scope = $1 AND id >= $2 AND (id > $2 OR player > $3) AND reached > 0
            ORDER BY id, player LIMIT $4";
        let after = |last: Option<&ArenaRecord>| match last {
            Some(row) => sql!(select, scope, row.arena, row.player, SLICE),
            None => sql!(select, scope, i64::MIN, i64::MIN, SLICE),
        };
        let mut rows = self.read_in_slices(scope, after).await?;
        rows.sort_by_key(|it| (it.ends, it.arena.0, -it.points, -it.wins, it.reached, it.player));
        Ok(rows)
    }

    /// `after` selects the slice that follows a row, or else the first.
    async fn read_in_slices<T: Row>(
        &self,
        scope: Scope,
        after: impl Fn(Option<&T>) -> Query,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        loop {
            let slice = self.fetch_all(after(rows.last()).heavy(scope.0)).await?;
            renew_deadline();
            let is_last = (slice.len() as i64) < SLICE;
            rows.extend(slice);
            if is_last {
                return Ok(rows);
            }
        }
    }
}
