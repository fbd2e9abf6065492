//! Who wants a ping when someone posts an open challenge. It is two columns of `players`.

use super::types::Flag;
use super::{Changes, Result, Store, sql};
use crate::game::{Scope, Timestamp, UserId};

impl Store {
    pub async fn has_alerts(&self, scope: Scope, user: UserId) -> Result<bool> {
        let select = "SELECT COUNT(*) FROM players WHERE player = $1 AND scope = $2 AND alerts = 1";
        Ok(self.count(sql!(select, user, scope)).await? > 0)
    }

    /// Up to `most` who have had no alert after `since`, those who have waited longest first.
    pub async fn due_for_alert(
        &self,
        scope: Scope,
        host: UserId,
        since: Timestamp,
        most: i64,
    ) -> Result<Vec<UserId>> {
        let select = "SELECT player FROM players
            WHERE scope = $1 AND alerts = 1 AND alerted <= $3 AND player <> $2
            ORDER BY alerted, player LIMIT $4";
        self.fetch_column(sql!(select, scope, host, since, most)).await
    }
}

impl Changes {
    pub fn set_alerts(&mut self, scope: Scope, user: UserId, are_on: bool) {
        let update = "UPDATE players SET alerts = $3 WHERE player = $1 AND scope = $2";
        self.push(sql!(update, user, scope, Flag(are_on)));
    }

    /// A conflict if one of them has had an alert after `since`, or has turned alerts off.
    pub fn alert(&mut self, scope: Scope, users: &[UserId], since: Timestamp, now: Timestamp) {
        if users.is_empty() {
            return;
        }
        let update = "UPDATE players SET alerted = $3
            WHERE scope = $1 AND alerts = 1 AND alerted <= $2 AND player IN (";
        let update = sql!(update, scope, since, now).push_values(users, |row, user| row.bind(user));
        self.push(update.push(")").guard(users.len()));
    }
}
