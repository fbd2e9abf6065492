//! Who is locked or hidden. These rows outlast `/forget-me`, or it would be a way round them.

use sqlx::FromRow;

use super::players::{PlayerRow, WITH_NAMES};
use super::types::Flag;
use super::{Changes, Query, Result, Store, sql};
use crate::game::{Member, Player, Restriction, Scope, UserId};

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

impl Store {
    pub async fn member(&self, scope: Scope, user: UserId) -> Result<Member> {
        let select = sql!("WITH ids AS (SELECT $2 AS player)", scope, user).push(WITH_RESTRICTIONS);
        self.fetch_one::<MemberRow>(select.push(WITH_NAMES)).await.map(Member::from)
    }

    /// These people as a board shows them, leaving out any who are hidden from the rankings.
    pub async fn ranked_players(&self, scope: Scope, users: &[UserId]) -> Result<Vec<Player>> {
        let ids = sql!("WITH ids (player) AS (", scope).push_values(users, Query::bind).push(")");
        let select = ids.push(WITH_RESTRICTIONS).push(WITH_NAMES).push("WHERE NOT is_hidden");
        Ok(self.fetch_all::<PlayerRow>(select).await?.into_iter().map(Player::from).collect())
    }

    /// Those with a chosen name or a restriction: up to `count`, after the first `skip`.
    pub async fn members(&self, scope: Scope, skip: i64, count: i64) -> Result<Vec<Member>> {
        let ids =
            "WITH ids AS (SELECT player FROM players WHERE scope = $1 AND chosen_name IS NOT NULL
            UNION SELECT player FROM restrictions WHERE scope = $1 ORDER BY 1 LIMIT $2 OFFSET $3)";
        let select = sql!(ids, scope, count, skip).push(WITH_RESTRICTIONS).push(WITH_NAMES);
        let rows: Vec<MemberRow> = self.fetch_all(select.push("ORDER BY 1").heavy(scope.0)).await?;
        Ok(rows.into_iter().map(Member::from).collect())
    }

    pub async fn is_restricted_anywhere(&self, user: UserId) -> Result<bool> {
        Ok(self.count(sql!("SELECT COUNT(*) FROM restrictions WHERE player = $1", user)).await? > 0)
    }
}

impl Changes {
    /// A lock also removes the chosen name.
    pub fn restrict(&mut self, scope: Scope, user: UserId, kind: Restriction, is_on: bool) {
        let impose = "INSERT INTO restrictions VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        let lift = "DELETE FROM restrictions WHERE scope = $1 AND kind = $2 AND player = $3";
        self.push(sql!(if is_on { impose } else { lift }, scope, kind, user));
        if is_on && kind == Restriction::Locked {
            let clear = "UPDATE players SET chosen_name = NULL WHERE player = $1 AND scope = $2";
            self.push(sql!(clear, user, scope));
        }
    }
}
