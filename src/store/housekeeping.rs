//! Deleting what should not be kept, and the turns that processes take.

use std::time::{Duration, SystemTime};

use super::{Fault, Statement, Store};
use crate::game::{Timestamp, UserId};

impl Store {
    /// Removes a person from everything but live duels. Finished duels stay, for the opponent.
    pub async fn erase(&self, user: UserId) -> Result<(), Fault> {
        let for_user = |sql| Statement::new(sql).integer(user.0);
        let unseat = |sql| for_user(sql).integer(UserId::FORGOTTEN.0);
        let statements = [
            unseat(
                "DELETE FROM games WHERE (host = $1 OR guest = $1) AND (mode IS NOT NULL
                    OR host = $2 OR guest = $2
                    OR phase IN ('invited', 'declined', 'withdrawn', 'expired'))",
            ),
            unseat(
                "UPDATE games SET host = $2, rematch_by = NULL, revision = revision + 1
                WHERE host = $1 AND slot IS NULL",
            ),
            unseat(
                "UPDATE games SET guest = $2, rematch_by = NULL, revision = revision + 1
                WHERE guest = $1 AND slot IS NULL",
            ),
            for_user("DELETE FROM players WHERE player = $1"),
            for_user("DELETE FROM standings WHERE player = $1"),
            for_user("DELETE FROM day_bests WHERE player = $1"),
            for_user(
                "UPDATE entrants SET last_opponent = NULL
                WHERE last_opponent = $1 AND player <> $1
                    AND arena IN (SELECT arena FROM entrants WHERE player = $1)",
            ),
            for_user("DELETE FROM entrants WHERE player = $1"),
            for_user("DELETE FROM attempts WHERE player = $1"),
            for_user("DELETE FROM rivalries WHERE low = $1 OR high = $1"),
        ];
        self.0.commit(statements.into()).await?;
        self.0.scrub().await
    }

    /// Deletes what has expired.
    pub async fn prune(&self, now: Timestamp) -> Result<(), Fault> {
        let day = now.day().0;
        for (slice, until) in [
            ("DELETE FROM quotas
                WHERE digest IN (SELECT digest FROM quotas WHERE expires <= $1 LIMIT 1000) AND expires <= $1", now.0),
            ("DELETE FROM day_bests
                WHERE player IN (SELECT player FROM day_bests WHERE day < $1 LIMIT 200) AND day < $1", day),
            ("DELETE FROM puzzles WHERE day < $1", day - 1),
            ("DELETE FROM games
                WHERE id IN (SELECT id FROM games WHERE expires <= $1 LIMIT 200) AND expires <= $1", now.0),
        ] {
            self.in_slices(Statement::new(slice).integer(until)).await?;
        }
        self.0.scrub().await
    }

    /// Lets one caller through in each `gap`, over all processes. Says if this one may pass.
    pub async fn pass_gate(&self, name: &str, gap: Duration) -> Result<bool, Fault> {
        let millis = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        // ABS, so that a clock that is set back does not shut the gate for long.
        let upsert = Statement::new(
            "INSERT INTO gates (name, passed_ms) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET passed_ms = $2 WHERE ABS($2 - gates.passed_ms) >= $3",
        );
        let upsert = upsert.text(name).integer(millis(now)).integer(millis(gap));
        self.changes_a_row(upsert).await
    }

    /// Really writes, because a full disk or a held lock still allows reads.
    pub async fn check_health(&self) -> Result<(), Fault> {
        self.pass_gate("health", Duration::ZERO).await.map(drop)
    }
}
