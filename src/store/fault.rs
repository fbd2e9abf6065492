use std::path::PathBuf;

use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};
use sqlx::migrate::MigrateError;

/// Why a read or a write failed. It is never the player's doing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// Reading again and redoing the work settles it.
    #[error("another change got there first")]
    Conflict,
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the database holds an unreadable value in the column `{0}`")]
    Unreadable(&'static str),
    #[error("the database has been closed")]
    Closed,
    #[error("{0}")]
    Database(String),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|error| error.extended_code) {
            Some(SQLITE_CONSTRAINT_PRIMARYKEY | SQLITE_CONSTRAINT_UNIQUE) => Self::Conflict,
            _ => Self::Database(error.to_string()),
        }
    }
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        /// A guard divides by the number of rows that it changed.
        const GUARD_FAILED: &str = "22012";
        let lost_a_race = error.as_database_error().is_some_and(|error| {
            error.is_unique_violation() || error.code().as_deref() == Some(GUARD_FAILED)
        });
        if lost_a_race { Self::Conflict } else { Self::Database(error.to_string()) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot write the database {0}: {1}. Set DATABASE_URL to a place that you may write, \
         such as sqlite:data/tictactoe.db."
    )]
    Unwritable(PathBuf, String),
    #[error(
        "there is no database at {0}. Run this in the bot's folder, or set DATABASE_URL as the \
         bot has it."
    )]
    Missing(PathBuf),
    #[error(
        "the database {0} is damaged ({1}) and was left untouched. Restore a backup, or move the \
         file away to start afresh."
    )]
    Corrupt(PathBuf, String),
    #[error(
        "the database ({0}) belongs to another program and was left untouched. Set DATABASE_URL to \
         an empty one."
    )]
    Foreign(String),
    #[error(
        "cannot write {0}, which belongs to {1}. Give it to the user that runs the bot, with chown, \
         and let that user write it."
    )]
    NotOurs(PathBuf, String),
    #[error(
        "this PostgreSQL user may not write to the database. Use the primary's address, a user \
         that owns the database, and a schema that exists."
    )]
    ReadOnly,
    #[error(
        "PostgreSQL allows this user no more connections. If a busy bot has them all, try again when \
         it is quiet, or raise the limit."
    )]
    Full,
    #[error(
        "the pooler refuses a parameter in DATABASE_URL. Use the database's direct address, or take \
         `options` out."
    )]
    Pooler,
    #[error(
        "PostgreSQL offers no TLS at that address. Turn it on there, or take sslmode out of DATABASE_URL."
    )]
    NoTls,
    #[error("the database {0} is in use, most likely by the bot. Stop it and try again.")]
    InUse(PathBuf),
    #[error(
        "the database was written by a newer version of tictactoe and was left untouched. Install \
         that version, or restore a backup from before the upgrade."
    )]
    Newer,
    #[error(
        "cannot connect to PostgreSQL: {0}. Check that it is running, and the address, user, \
         password and database in the URL."
    )]
    Unreachable(String),
    #[error("cannot bring the database up to date: {0}")]
    Migration(String),
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            other => Self::Migration(other.to_string()),
        }
    }
}
