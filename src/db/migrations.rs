use sqlx::migrate::{MigrateError, Migrator};

use crate::finding::Problem;

/// `applied` are the versions and checksums in `_sqlx_migrations`, which any sqlx program has.
pub fn check_history(
    ours: &Migrator,
    applied: &[(i64, Vec<u8>)],
    name: &str,
) -> Result<(), Problem> {
    let is_ours = |(_, checksum): &(_, Vec<u8>)| ours.iter().any(|it| it.checksum == *checksum);
    if !applied.is_empty() && !applied.iter().any(is_ours) {
        return Err(foreign(name));
    }
    if !applied.iter().all(|&(version, _)| ours.version_exists(version)) {
        return Err(newer());
    }
    match applied.iter().find(|migration| !is_ours(migration)) {
        Some(&(version, _)) => Err(failed(MigrateError::VersionMismatch(version))),
        None => Ok(()),
    }
}

pub fn newer() -> Problem {
    let cause = "the database was written by a newer version of tictactoe and was left untouched";
    Problem::new(cause, "Install that version, or restore a backup from before the upgrade.")
}

pub fn foreign(name: &str) -> Problem {
    let cause = format!("the database ({name}) belongs to another program and was left untouched");
    Problem::new(cause, "Set DATABASE_URL to an empty one.")
}

pub fn failed(error: MigrateError) -> Problem {
    let cause = format!("cannot bring the database up to date: {error}");
    Problem::new(
        cause,
        "It is as it was. Check that it has room and may be written, and start again.",
    )
}
