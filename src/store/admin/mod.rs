//! What a host does to a database as a whole.

mod backup;
mod copied_log;
pub(super) mod copy;
mod daily_backups;
mod inspect;
mod restore;
mod workspace;

pub use backup::{backup, backup_to_stream};
pub use copy::copy;
pub use daily_backups::DailyBackups;
pub use inspect::{check_distance, inspect};
pub use restore::{Doubt, Restored, restore};
