//! Tells a direct connection from one through a pooler in transaction mode, such as PgBouncer.
//!
//! Such a pooler gives each transaction whichever server session is free. sqlx numbers its prepared
//! statements alike on every connection, so one client could run another's without any error.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};
use tokio::time::timeout;

/// Enough that a busy pooler is most unlikely to pass by chance.
const ROUNDS: usize = 4;
const PROBE_TIME: Duration = Duration::from_secs(5);

/// Whether two connections each keep a server process to themselves. If in doubt, they do not.
pub async fn has_own_session(mut first: PgConnection, options: &PgConnectOptions) -> bool {
    let probe = async {
        let mut second = options.connect().await?;
        let mut of_first = HashSet::new();
        let mut of_second = HashSet::new();
        for _ in 0..ROUNDS {
            // Twice each, or a pooler that rotates two sessions would seem to keep them apart.
            of_first.extend([process(&mut first).await?, process(&mut first).await?]);
            of_second.extend([process(&mut second).await?, process(&mut second).await?]);
        }
        second.close().await?;
        Ok::<_, sqlx::Error>(of_first.len() == 1 && of_second.len() == 1 && of_first != of_second)
    };
    let has_own_session = matches!(timeout(PROBE_TIME, probe).await, Ok(Ok(true)));
    first.close().await.ok();
    has_own_session
}

async fn process(connection: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(connection).await?.try_get(0)
}
