//! Deleting what has expired, and the turns that processes take.

use std::time::{Duration, SystemTime};

use super::{Result, Store, Usage, sql};
use crate::game::{GRACE, Timestamp};

impl Store {
    /// Deletes what has expired.
    pub async fn prune(&self, now: Timestamp) -> Result<()> {
        let quotas = "DELETE FROM quotas WHERE expires <= $1
            AND digest IN (SELECT digest FROM quotas WHERE expires <= $1 LIMIT 1000)";
        let day_bests = "DELETE FROM day_bests WHERE (player, scope, day, opponent) IN
            (SELECT player, scope, day, opponent FROM day_bests WHERE day < $1 LIMIT 200)";
        let solvers = "DELETE FROM solvers WHERE (day, scope, player) IN
            (SELECT day, scope, player FROM solvers WHERE day < $1 LIMIT 1000)";
        let puzzlers = "DELETE FROM puzzlers WHERE (scope, day, player) IN
            (SELECT scope, day, player FROM puzzlers WHERE day <= $1 - $2 LIMIT 1000)";
        let games = "DELETE FROM games WHERE expires <= $1
            AND id IN (SELECT id FROM games WHERE expires <= $1 LIMIT 200)";
        self.in_slices(&[sql!(quotas, now)]).await?;
        self.in_slices(&[sql!(day_bests, now.day())]).await?;
        // The daily post names yesterday's solvers.
        self.in_slices(&[sql!(solvers, (now - GRACE).day().previous())]).await?;
        self.in_slices(&[sql!(puzzlers, now.day(), 2 * Usage::DAYS)]).await?;
        self.in_slices(&[sql!("DELETE FROM puzzles WHERE day < $1 - 1", now.day())]).await?;
        self.in_slices(&[sql!(games, now)]).await?;
        self.scrub().await
    }

    /// Lets one caller through in each `gap`, over all processes. Says if this one may pass.
    pub async fn pass_gate(&self, name: &str, gap: Duration) -> Result<bool> {
        let millis = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        // ABS, so that a clock that is set back does not shut the gate for long.
        let upsert = "INSERT INTO gates (name, passed_ms) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET passed_ms = $2 WHERE ABS($2 - gates.passed_ms) >= $3";
        Ok(self.execute(&[sql!(upsert, name, millis(now), millis(gap))]).await? > 0)
    }
}
