//! Who is locked or hidden. These rows outlast `/forget-me`, or it would be a way round them.

use sqlx::FromRow;

use super::players::{Player, PlayerRow, WITH_NAMES};
use crate::db::{Db, Fault, Flag, Query, sql, stored_by_name};
use crate::discord::arguments;
use crate::ids::{Scope, UserId};

/// What a manager can impose on a player. Its name is stored and travels in buttons.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Restriction {
    /// They cannot choose a name.
    Locked,
    /// They are on no table, and their games move nobody's rating or points.
    Hidden,
}

stored_by_name!(Restriction);
arguments!(Restriction => Some, |restriction| restriction);

/// A player as a manager sees them: with their chosen name even where those are off.
#[derive(Clone, Debug)]
pub struct Member {
    pub player: Player,
    pub restrictions: Vec<Restriction>,
}

/// Follows a `WITH ids` that has a `player`. The scope is `$1`.
const WITH_RESTRICTIONS: &str = ", listed AS (SELECT player, $1 AS scope,
    EXISTS (SELECT 1 FROM restrictions
        WHERE scope = $1 AND kind = 'locked' AND player = ids.player) AS is_locked,
    EXISTS (SELECT 1 FROM restrictions
        WHERE scope = $1 AND kind = 'hidden' AND player = ids.player) AS is_hidden FROM ids)";

#[derive(FromRow)]
struct MemberRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    is_locked: bool,
    is_hidden: bool,
}

impl From<MemberRow> for Member {
    fn from(row: MemberRow) -> Self {
        let mut restrictions = Vec::new();
        restrictions.extend(row.is_locked.then_some(Restriction::Locked));
        restrictions.extend(row.is_hidden.then_some(Restriction::Hidden));
        Self { player: PlayerRow { names_off: Flag(false), ..row.player }.into(), restrictions }
    }
}

pub async fn member(db: &Db, scope: Scope, user: UserId) -> Result<Member, Fault> {
    let select = sql!("WITH ids AS (SELECT $2 AS player)", scope, user).push(WITH_RESTRICTIONS);
    db.fetch_one::<MemberRow>(select.push(WITH_NAMES)).await.map(Member::from)
}

/// These people as a board shows them, leaving out any who are hidden from the rankings.
pub async fn ranked_players(db: &Db, scope: Scope, users: &[UserId]) -> Result<Vec<Player>, Fault> {
    let ids = sql!("WITH ids (player) AS (", scope).push_values(users, Query::bind).push(")");
    let select = ids.push(WITH_RESTRICTIONS).push(WITH_NAMES).push("WHERE NOT is_hidden");
    Ok(db.fetch_all::<PlayerRow>(select).await?.into_iter().map(Player::from).collect())
}

/// Those with a chosen name or a restriction: up to `count`, after the first `skip`.
pub async fn members(db: &Db, scope: Scope, skip: i64, count: i64) -> Result<Vec<Member>, Fault> {
    let ids = "WITH ids AS (SELECT player FROM players WHERE scope = $1 AND chosen_name IS NOT NULL
        UNION SELECT player FROM restrictions WHERE scope = $1 ORDER BY 1 LIMIT $2 OFFSET $3)";
    let select = sql!(ids, scope, count, skip).push(WITH_RESTRICTIONS).push(WITH_NAMES);
    let rows: Vec<MemberRow> = db.fetch_all(select.push("ORDER BY 1").heavy(scope.0)).await?;
    Ok(rows.into_iter().map(Member::from).collect())
}

pub async fn is_restricted_anywhere(db: &Db, user: UserId) -> Result<bool, Fault> {
    Ok(db.count(sql!("SELECT COUNT(*) FROM restrictions WHERE player = $1", user)).await? > 0)
}

pub async fn is_hidden(db: &Db, scope: Scope, user: UserId) -> Result<bool, Fault> {
    Ok(member(db, scope, user).await?.restrictions.contains(&Restriction::Hidden))
}
