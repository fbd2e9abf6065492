//! Who is locked or hidden. These rows outlast `/forget-me`, or it would be a way round them.

use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{Player, Restriction, Scope, UserId};

/// The players of that scope whom no table shows, as a list for `IN`.
macro_rules! hidden_in {
    ($scope:literal) => {
        concat!("(SELECT player FROM restrictions WHERE scope = ", $scope, " AND kind = 'hidden')")
    };
}
pub(super) use hidden_in;

/// A player as a manager sees them: with their chosen name even where those are off.
#[derive(Clone, Debug)]
pub struct Member {
    pub player: Player,
    pub restrictions: Vec<Restriction>,
}

macro_rules! members_of {
    ($ids:literal) => {
        Statement::new(concat!(
            "SELECT listed.player, display_name, username, chosen_name, last_level, muted,
                (SELECT COUNT(*) FROM restrictions
                    WHERE scope = $1 AND kind = 'locked' AND player = listed.player) AS locked,
                (SELECT COUNT(*) FROM restrictions
                    WHERE scope = $1 AND kind = 'hidden' AND player = listed.player) AS hidden
            FROM (",
            $ids,
            ") listed
            LEFT JOIN players ON players.player = listed.player AND players.scope = $1
            ORDER BY listed.player",
        ))
    };
}

impl Store {
    pub async fn member(&self, scope: Scope, user: UserId) -> Result<Member, Fault> {
        let query = members_of!("SELECT $2 AS player").integer(scope.0).integer(user.0);
        self.one(query, read_member).await?.ok_or(Fault::Unreadable("player"))
    }

    /// Those with a chosen name or a restriction: up to `count`, after the first `skip`.
    pub async fn members(&self, scope: Scope, skip: i64, count: i64) -> Result<Vec<Member>, Fault> {
        let query = members_of!(
            "SELECT player FROM players WHERE scope = $1 AND chosen_name IS NOT NULL
            UNION SELECT player FROM restrictions WHERE scope = $1 ORDER BY 1 LIMIT $2 OFFSET $3"
        );
        self.all(query.integer(scope.0).integer(count).integer(skip), read_member).await
    }

    pub async fn is_restricted_anywhere(&self, user: UserId) -> Result<bool, Fault> {
        let query = Statement::new("SELECT scope FROM restrictions WHERE player = $1 LIMIT 1");
        Ok(self.one(query.integer(user.0), |_| Ok(())).await?.is_some())
    }
}

impl Changes {
    pub fn restrict(&mut self, scope: Scope, user: UserId, kind: Restriction, is_on: bool) {
        let change = Statement::new(match is_on {
            true => {
                "INSERT INTO restrictions (scope, kind, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM restrictions WHERE scope = $1 AND kind = $2 AND player = $3",
        });
        self.0.push(change.integer(scope.0).text(kind).integer(user.0));
    }
}

fn read_member(row: &Row) -> Result<Member, Fault> {
    let mut restrictions = Vec::new();
    restrictions.extend(row.flag("locked")?.then_some(Restriction::Locked));
    restrictions.extend(row.flag("hidden")?.then_some(Restriction::Hidden));
    Ok(Member { player: row.player(UserId(row.get("player")?))?, restrictions })
}
