use crate::locks::Crowded;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Why a read or a write failed. It is never the player's doing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// Reading again and redoing the work settles it.
    #[error("another change got there first")]
    Conflict,
    #[error("the player's data was deleted meanwhile")]
    Forgotten,
    /// Nothing was changed, so the same query can be sent again.
    #[error("the database called the query off")]
    Interrupted,
    #[error("that server has too much heavy work in flight")]
    Crowded,
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("lost the connection: {0}")]
    Disconnected(String),
    #[error("its file was deleted or replaced while in use. Start the bot again")]
    FileGone,
    #[error("the database's encoding cannot hold that name")]
    Unstorable,
    #[error("the database holds an unreadable value in the column `{0}`")]
    Unreadable(&'static str),
    #[error("{0}")]
    Database(String),
}

impl From<Crowded> for Fault {
    fn from(Crowded: Crowded) -> Self {
        Self::Crowded
    }
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls};
        let cause = error.as_database_error();
        match cause.and_then(|cause| cause.code()).as_deref().unwrap_or_default() {
            _ if cause.is_some_and(|cause| cause.is_unique_violation()) => Self::Conflict,
            // Another pool has taken its place.
            _ if matches!(error, PoolClosed) => Self::Interrupted,
            // SQLite is locked.
            "5" | "261" | "517" => Self::Interrupted,
            // PostgreSQL has timed out, or has settled a deadlock or a serialization failure.
            "57014" | "55P03" | "40P01" | "40001" => Self::Interrupted,
            "22021" | "22P05" => Self::Unstorable,
            // The server is stopping or no longer the primary, or the connection is broken.
            code if ["57P", "25006", "08"].iter().any(|class| code.starts_with(class))
                || matches!(error, Io(_) | Tls(_) | Protocol(_) | PoolTimedOut) =>
            {
                Self::Disconnected(error.to_string())
            }
            _ => Self::Database(error.to_string()),
        }
    }
}
