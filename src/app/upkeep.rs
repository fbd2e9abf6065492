//! What the process itself needs of the database.

use std::time::Duration;

use super::App;
use crate::game::Timestamp;
use crate::store::Fault;

impl App {
    /// Deletes whatever has expired by then.
    pub async fn prune(&self, now: Timestamp) -> Result<(), Fault> {
        self.store.prune(now).await
    }

    /// Lets one caller through in each `gap`, over all processes. Says if this one may pass.
    pub async fn pass_gate(&self, name: &str, gap: Duration) -> Result<bool, Fault> {
        self.store.pass_gate(name, gap).await
    }

    pub async fn check_health(&self) -> Result<(), Fault> {
        self.store.check_health().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
