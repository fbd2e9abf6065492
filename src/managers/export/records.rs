//! All that a reset would delete of one server.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use sqlx::FromRow;

use crate::arena;
use crate::db::{Db, Fault, SLICE, sql};
use crate::discord::Name;
use crate::game::{self, Player, PlayerRow, ServerSettings, Tally};
use crate::ids::{Scope, UserId};
use crate::rules::Variant;
use crate::scores::{Ladder, Rating, Standings, standings};
use crate::time::Day;

pub struct Records {
    pub scope: Scope,
    pub settings: ServerSettings,
    /// With their chosen names, even where those are off.
    pub players: BTreeMap<UserId, Player>,
    pub hidden: HashSet<UserId>,
    pub standings: BTreeMap<UserId, Standings>,
    pub rivalries: Vec<RivalryRecord>,
    /// By arena, and best first in each.
    pub arenas: Vec<arena::ArenaRecord>,
    pub day_bests: Vec<DayBestRecord>,
}

#[derive(FromRow)]
pub struct RivalryRecord {
    pub low: UserId,
    pub high: UserId,
    /// Its name, or `all`.
    pub variant: String,
    /// From the side of `low`.
    #[sqlx(flatten)]
    pub tally: Tally,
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
    standing: standings::StandingRow,
}

impl Records {
    pub async fn read(db: &Db, scope: Scope, today: Day) -> Result<Self, Fault> {
        let hidden =
            sql!("SELECT player FROM restrictions WHERE scope = $1 AND kind = 'hidden'", scope);
        let day_bests = sql!("SELECT * FROM day_bests WHERE day = $1 AND scope = $2", today, scope);
        Ok(Self {
            scope,
            settings: game::settings::of(db, scope).await?,
            hidden: db.fetch_column(hidden).await?.into_iter().collect(),
            day_bests: db.fetch_all(day_bests.heavy(scope.0)).await?,
            players: all_players(db, scope).await?,
            standings: all_standings(db, scope).await?,
            rivalries: all_rivalries(db, scope).await?,
            arenas: arena::export(db, scope).await?,
        })
    }
}

async fn all_players(db: &Db, scope: Scope) -> Result<BTreeMap<UserId, Player>, Fault> {
    let select = "SELECT *, CAST(0 AS BIGINT) AS names_off FROM players
        WHERE scope = $1 AND player > $2 ORDER BY player LIMIT $3";
    let after = |last: Option<&PlayerRow>| {
        sql!(select, scope, last.map_or(i64::MIN, |row| row.player.0), SLICE)
    };
    let rows = db.fetch_in_slices(|last| after(last).heavy(scope.0)).await?;
    Ok(rows.into_iter().map(|row| (row.player, row.into())).collect())
}

async fn all_standings(db: &Db, scope: Scope) -> Result<BTreeMap<UserId, Standings>, Fault> {
    let select = "SELECT * FROM standings WHERE scope = $1 AND (player, ladder) > ($2, $3)
        ORDER BY player, ladder LIMIT $4";
    let after = |last: Option<&OwnedStandingRow>| match last {
        Some(row) => sql!(select, scope, row.player, row.standing.ladder, SLICE),
        None => sql!(select, scope, i64::MIN, "", SLICE),
    };
    let mut standings: BTreeMap<_, Standings> = BTreeMap::new();
    for OwnedStandingRow { player, standing } in
        db.fetch_in_slices(|last| after(last).heavy(scope.0)).await?
    {
        standings.entry(player).or_default().0.push((standing.ladder, standing.into()));
    }
    Ok(standings)
}

async fn all_rivalries(db: &Db, scope: Scope) -> Result<Vec<RivalryRecord>, Fault> {
    let select = "SELECT * FROM rivalries WHERE scope = $1 AND (low, high, variant) > ($2, $3, $4)
        ORDER BY low, high, variant LIMIT $5";
    let after = |last: Option<&RivalryRecord>| match last {
        Some(row) => sql!(select, scope, row.low, row.high, &row.variant, SLICE),
        None => sql!(select, scope, i64::MIN, i64::MIN, "", SLICE),
    };
    db.fetch_in_slices(|last| after(last).heavy(scope.0)).await
}

/// Everyone on that ladder, best first, with their rank. A hidden player has none.
pub fn ranking(records: &Records, ladder: Ladder) -> Vec<(UserId, Option<i64>)> {
    let key_of = |(&user, standings): (&UserId, &Standings)| {
        Some((Reverse(standings.on(ladder)?.sort_key()), user))
    };
    let mut keys: Vec<_> = records.standings.iter().filter_map(key_of).collect();
    keys.sort_unstable();
    let mut ranking = Vec::new();
    let mut ahead = 0;
    for tied in keys.chunk_by(|one, other| one.0 == other.0) {
        let rank = ahead + 1;
        for &(_, user) in tied {
            let is_ranked = !records.hidden.contains(&user);
            ahead += i64::from(is_ranked);
            ranking.push((user, is_ranked.then_some(rank)));
        }
    }
    ranking
}

/// As a leaderboard shows it.
pub fn name(records: &Records, user: UserId) -> &str {
    let name = records.players.get(&user).and_then(|player| match records.settings.names_off {
        true => player.profile.display_name.as_ref(),
        false => player.name(),
    });
    name.map_or("", Name::as_str)
}

pub fn username(records: &Records, user: UserId) -> &str {
    let player = records.players.get(&user);
    player.and_then(|player| player.profile.username.as_ref()).map_or("", Name::as_str)
}

pub fn rating(standings: &Standings, variant: Variant) -> Option<i64> {
    standings.on(Ladder::ratings(variant))?.rating.map(Rating::points)
}
