//! Reading a server's scores in full.

use super::App;
use super::thinker::off_thread;
use crate::game::{Day, Scope};
use crate::store::{Fault, Records, renew_deadline};

impl App {
    /// Those that have any scores.
    pub async fn scopes(&self) -> Result<Vec<Scope>, Fault> {
        self.store.scopes().await
    }

    /// Has `write` make files of the records, on another thread. Exports run one at a time.
    pub async fn export<Files: Send + 'static>(
        &self,
        scope: Scope,
        today: Day,
        write: impl FnOnce(Records) -> Files + Send + 'static,
    ) -> Result<Files, Fault> {
        let _turn = self.exporting.lock().await;
        // The queue was no wait for the database.
        renew_deadline();
        let records = self.store.records(scope, today).await?;
        Ok(off_thread(move || write(records)).await)
    }
}
