//! A look at the database that changes nothing, so it is safe beside a running bot.

use std::time::{Duration, Instant};

use sqlx::Connection;

use super::config::DatabaseConfig;
use crate::db::Location;
use crate::db::postgres::setup as postgres;
use crate::db::sqlite::files::{check_one_owner, check_room, check_writable, folder_of};
use crate::db::sqlite::setup as sqlite;
use crate::finding::Problem;

/// A move takes two round trips, and the pool has only so many connections to spend on them.
const FAR: Duration = Duration::from_millis(100);

pub async fn inspect(config: &DatabaseConfig) -> Result<String, Problem> {
    config.check_nothing_is_lost().await?;
    let location = &config.location;
    let round_trip = match location {
        Location::Sqlite(path) => {
            check_writable(path)?;
            check_room(folder_of(path))?;
            if !path.exists() {
                return Ok(format!("{location} will be created at the first start"));
            }
            check_one_owner(path)?;
            time_ping(sqlite::open_untouched(path).await?).await
        }
        Location::Postgres(options) => {
            let mut connection = postgres::connect(options).await?;
            postgres::inspect(&mut connection).await?.check_encoding()?;
            time_ping(connection).await
        }
    };
    check_distance(location, round_trip)
}

pub fn check_distance(location: &Location, round_trip: Duration) -> Result<String, Problem> {
    let text = format!("{location} is ours and writable, and answers in {round_trip:.1?}");
    let fix = "That is slow. Run the bot in the same region as its database.";
    if round_trip < FAR { Ok(text) } else { Err(Problem::new(text, fix)) }
}

async fn time_ping(mut connection: impl Connection) -> Duration {
    let started = Instant::now();
    connection.ping().await.ok();
    let time = started.elapsed();
    connection.close().await.ok();
    time
}
