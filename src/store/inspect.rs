//! A look at the database that changes nothing, so it is safe beside a running bot.

use std::time::{Duration, Instant};

use sqlx::Connection;

use super::files::{check_one_owner, check_writable};
use super::{Location, OpenError, postgres, sqlite};
use crate::finding::Finding;

const SUBJECT: &str = "Database";
/// A move takes two round trips, and the pool has only so many connections to spend on them.
const FAR: Duration = Duration::from_millis(100);

pub async fn inspect(location: &Location) -> Finding {
    match round_trip(location).await {
        Ok(Some(time)) => distance(location, time),
        Ok(None) => {
            Finding::fine(SUBJECT, format!("{location} will be created at the first start"))
        }
        Err(error) => Finding::of_error(SUBJECT, error),
    }
}

pub fn distance(location: &Location, round_trip: Duration) -> Finding {
    let text = format!("{location} is ours and writable, and answers in {round_trip:.1?}");
    match round_trip < FAR {
        true => Finding::fine(SUBJECT, text),
        false => Finding::bad(
            SUBJECT,
            text,
            "That is slow. Run the bot in the same region as its database.",
        ),
    }
}

/// `None` if there is no file yet.
async fn round_trip(location: &Location) -> Result<Option<Duration>, OpenError> {
    match location {
        Location::Sqlite(path) => {
            check_writable(path)?;
            if !path.exists() {
                return Ok(None);
            }
            check_one_owner(path)?;
            Ok(Some(time_ping(sqlite::open_untouched(path).await?).await))
        }
        Location::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            postgres::inspect(&mut connection).await?;
            Ok(Some(time_ping(connection).await))
        }
    }
}

async fn time_ping(mut connection: impl Connection) -> Duration {
    let started = Instant::now();
    connection.ping().await.ok();
    let time = started.elapsed();
    connection.close().await.ok();
    time
}
