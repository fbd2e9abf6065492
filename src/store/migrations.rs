use sqlx::migrate::Migrator;

use super::OpenError;

/// `applied` are the versions and checksums in `_sqlx_migrations`, which any sqlx program has.
pub fn check_history(
    ours: &Migrator,
    applied: &[(i64, Vec<u8>)],
    database: &str,
) -> Result<(), OpenError> {
    let is_ours = |(_, checksum): &(_, Vec<u8>)| {
        ours.iter().any(|known| known.checksum == checksum.as_slice())
    };
    if !applied.is_empty() && !applied.iter().any(is_ours) {
        Err(OpenError::Foreign(database.to_owned()))
    } else if applied.iter().all(|&(version, _)| ours.version_exists(version)) {
        Ok(())
    } else {
        Err(OpenError::Newer)
    }
}
