//! The turns that processes take.

use std::time::{Duration, SystemTime};

use super::{Db, Result, sql};

/// Lets one caller through in each `gap`, over all processes. Says if this one may pass.
pub async fn pass(db: &Db, name: &str, gap: Duration) -> Result<bool> {
    let millis = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    // ABS, so that a clock that is set back does not shut the gate for long.
    let upsert = "INSERT INTO gates (name, passed_ms) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET passed_ms = $2 WHERE ABS($2 - gates.passed_ms) >= $3";
    Ok(db.execute(&[sql!(upsert, name, millis(now), millis(gap))]).await? > 0)
}

/// `restore` leaves this one with a time of 0, and the bot gives it Discord's time when it starts.
pub const RESTORED: &str = "restored";
