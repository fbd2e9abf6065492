//! Connects to PostgreSQL.

use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection};
use tokio::time::timeout;

use super::database::TIMEOUT;
use super::{Database, OpenError};

static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

const CONNECTIONS: u32 = 10;
/// Short, so that players hear of an outage promptly.
const CONNECTION_WAIT: Duration = Duration::from_secs(2);

pub async fn open(options: &PgConnectOptions) -> Result<Database, OpenError> {
    // A pool would report every failure to connect as a timeout.
    connect(options).await?.close().await.ok();
    let pool = PgPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(CONNECTION_WAIT);
    Ok(Database::Postgres(pool.connect_lazy_with(options.clone().disable_statement_logging())))
}

/// Migrates under an advisory lock, so processes may start together.
pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let mut connection = match timeout(TIMEOUT, options.connect()).await {
        Ok(connected) => connected.map_err(|error| OpenError::Unreachable(error.to_string()))?,
        Err(_) => return Err(OpenError::Unreachable("it did not answer".into())),
    };
    MIGRATOR.run(&mut connection).await?;
    Ok(connection)
}
