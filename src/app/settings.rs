//! A server's settings.

use super::{App, Caller};
use crate::game::{ServerSettings, Setting};
use crate::store::{Changes, Fault};

impl App {
    pub async fn settings(&self, caller: &Caller) -> Result<ServerSettings, Fault> {
        self.store.settings(caller.place.scope).await
    }

    pub async fn set(&self, caller: &Caller, setting: Setting) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.set(caller.place.scope, setting);
        self.store.commit(changes).await
    }
}
