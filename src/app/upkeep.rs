//! What the process itself needs of the database.

use std::time::{Duration, Instant};

use super::App;
use crate::game::{Scope, Timestamp};
use crate::store::{Changes, Fault, QuotaUse, Store};

/// How long an interaction's id is remembered. By then its signature is too old to be accepted.
const CLAIM_KEPT: Duration = Duration::from_mins(15);

impl App {
    /// Deletes whatever has expired by then.
    pub async fn prune(&self, now: Timestamp) -> Result<(), Fault> {
        self.store.prune(now).await
    }

    /// Lets one caller through in each `gap`, over all processes. Says if this one may pass.
    pub async fn pass_gate(&self, name: &str, gap: Duration) -> Result<bool, Fault> {
        self.store.pass_gate(name, gap).await
    }

    /// Says if this is the first time that any process has been given that interaction.
    pub async fn claim(&self, interaction: i64, now: Timestamp) -> Result<bool, Fault> {
        let digest = self.key.digest("interaction", &[interaction]);
        let mut changes = Changes::default();
        changes.use_quota(QuotaUse { digest, used: 0, expires: now + CLAIM_KEPT }, now);
        self.store.try_commit(changes).await
    }

    /// Whether the database is so far behind that more work would only make everyone late.
    pub fn is_overloaded(&self) -> bool {
        self.store.is_overloaded()
    }

    /// How long the database takes to answer, as the quickest of a few reads.
    pub async fn round_trip(&self) -> Result<Duration, Fault> {
        let mut quickest = Duration::MAX;
        for _ in 0..3 {
            let started = Instant::now();
            self.store.settings(Scope(0)).await?;
            quickest = quickest.min(started.elapsed());
        }
        Ok(quickest)
    }

    /// Really writes, because a full disk or a held lock still allows reads.
    pub async fn check_health(&self) -> Result<(), Fault> {
        self.pass_gate("health", Duration::ZERO).await.map(drop)
    }

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
