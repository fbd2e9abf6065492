//! What a host does to a database as a whole.

mod backup;
mod backups;
mod config;
mod contents;
mod copied_log;
mod copy;
mod earlier;
mod inspect;
mod restore;

pub use backup::{backup, backup_to_stream};
pub use backups::Backups;
pub use config::DatabaseConfig;
pub use contents::Contents;
pub use copy::copy;
pub use earlier::{DEFAULT_PATH, quoted};
pub use inspect::{check_distance, inspect};
pub use restore::{Restored, Source, restore, start_afresh};
