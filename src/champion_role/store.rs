//! Each server's role with when it is next looked at, and those to whom the bot has given one.

use std::time::Duration;

use sqlx::FromRow;

use super::rules::Trouble;
use crate::db::{Db, Fault, Query, sql};
use crate::ids::{RoleId, Scope, UserId};
use crate::time::Timestamp;

/// If its process says nothing for this long, another may do a handover again.
const CLAIM_TIME: Duration = Duration::from_mins(2);

#[derive(Clone, Copy, Default, FromRow)]
pub struct Setting {
    pub role: Option<RoleId>,
    /// Why the last handover failed.
    pub trouble: Option<Trouble>,
}

#[derive(FromRow)]
pub struct Due {
    pub scope: Scope,
    pub role: Option<RoleId>,
    pub trouble: Option<Trouble>,
    revision: i64,
}

pub async fn setting(db: &Db, scope: Scope) -> Result<Setting, Fault> {
    let select = sql!("SELECT role, trouble FROM champion_roles WHERE scope = $1", scope);
    Ok(db.fetch_optional(select).await?.unwrap_or_default())
}

pub fn choose(scope: Scope, role: Option<RoleId>) -> Query {
    let upsert = "INSERT INTO champion_roles AS old VALUES ($1, 0, $2, 0, 0, NULL)
        ON CONFLICT (scope) DO UPDATE
        SET role = $2, next_try = 0, trouble = NULL, revision = old.revision + 1";
    sql!(upsert, scope, role)
}

/// Has the role looked at again now, since the champions may have changed.
pub fn review(scope: Scope) -> Query {
    sql!("UPDATE champion_roles SET next_try = 0, revision = revision + 1 WHERE scope = $1", scope)
}

/// The servers with a role in which that person may be a champion.
pub async fn servers_of(db: &Db, user: UserId) -> Result<Vec<Scope>, Fault> {
    let select = "SELECT scope FROM champion_roles WHERE scope IN
        (SELECT scope FROM standings WHERE player = $1
            UNION SELECT scope FROM role_holders WHERE player = $1)";
    db.fetch_column(sql!(select, user)).await
}

/// Few enough to be done before their claims could run out.
pub async fn due(db: &Db, now: Timestamp) -> Result<Vec<Due>, Fault> {
    let select = "SELECT scope, role, trouble, revision FROM champion_roles
        WHERE next_try <= $1 AND claimed_until <= $1 ORDER BY next_try LIMIT 10";
    db.fetch_all(sql!(select, now)).await
}

/// A conflict if another process has it, or it has changed since it was read.
pub fn claim(due: &Due, now: Timestamp) -> Query {
    let update = "UPDATE champion_roles SET claimed_until = $3, revision = revision + 1
        WHERE scope = $1 AND revision = $2";
    sql!(update, due.scope, due.revision, now + CLAIM_TIME).guard(1)
}

/// It stays due if anything has changed since the claim.
pub fn finish(due: &Due, next_try: Timestamp, trouble: Option<Trouble>) -> Query {
    let update = "UPDATE champion_roles SET claimed_until = 0, trouble = $4,
        next_try = CASE revision WHEN $2 + 1 THEN $3 ELSE next_try END WHERE scope = $1";
    sql!(update, due.scope, due.revision, next_try, trouble)
}

pub async fn holders(db: &Db, scope: Scope) -> Result<Vec<(UserId, RoleId)>, Fault> {
    db.fetch_all(sql!("SELECT player, role FROM role_holders WHERE scope = $1", scope)).await
}

pub fn add_holder(scope: Scope, user: UserId, role: RoleId) -> Query {
    sql!("INSERT INTO role_holders VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", scope, user, role)
}

pub fn remove_holder(scope: Scope, user: UserId, role: RoleId) -> Query {
    let delete = "DELETE FROM role_holders WHERE scope = $1 AND player = $2 AND role = $3";
    sql!(delete, scope, user, role)
}
