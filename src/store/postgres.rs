//! Connects to PostgreSQL.
//!
//! Nothing here outlasts a transaction, neither a prepared statement nor a lock. So it also works
//! through a pooler such as PgBouncer, which gives each transaction whichever connection is free.

use std::sync::Arc;

use sqlx::migrate::Migrator;
use sqlx::postgres::{PgColumn, PgConnectOptions, PgRow};
use sqlx::{Column, ConnectOptions, Connection, PgConnection, Row, TypeInfo};
use tokio::time::timeout;

use super::database::TIMEOUT;
use super::migrations::check_history;
use super::pool::{Pool, is_refusal};
use super::statement::Value;
use super::{Database, Fault, OpenError};

pub async fn open(options: &PgConnectOptions) -> Result<Database, OpenError> {
    let mut connection = connect(options).await?;
    migrate(&mut connection).await?;
    Ok(Database::Postgres(Box::new(Pool::new(plain(options), connection))))
}

pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    match timeout(TIMEOUT, plain(options).connect()).await {
        Ok(connected) => connected.map_err(unreachable),
        Err(_) => Err(OpenError::Unreachable("it did not answer".into())),
    }
}

/// Under a lock, so processes may start together.
pub async fn migrate(connection: &mut PgConnection) -> Result<(), OpenError> {
    let mut transaction = connection.begin().await.map_err(unreachable)?;
    let lock = sqlx::raw_sql("SELECT pg_advisory_xact_lock(hashtext('tictactoe'))");
    lock.execute(&mut *transaction).await.map_err(unreachable)?;
    inspect(&mut transaction).await?;
    migrator().set_locking(false).run_direct(None, &mut *transaction, false).await?;
    transaction.commit().await.map_err(unreachable)
}

/// Checks, without changing it, that the database is ours and may be written.
pub async fn inspect(connection: &mut PgConnection) -> Result<(), OpenError> {
    let facts = sqlx::raw_sql(
        "SELECT to_regclass('_sqlx_migrations') IS NOT NULL,
            current_setting('transaction_read_only') = 'off' AND COALESCE(
                has_table_privilege(to_regclass('games'), 'UPDATE'),
                has_schema_privilege(current_schema(), 'CREATE'), false),
            COALESCE(to_regclass('games'), to_regclass('players')) IS NOT NULL",
    );
    let facts = facts.fetch_one(&mut *connection).await.map_err(unreachable)?;
    if facts.try_get(0).map_err(unreachable)? {
        let history = sqlx::raw_sql("SELECT version, checksum FROM _sqlx_migrations");
        let rows = history.fetch_all(connection).await.map_err(unreachable)?;
        let applied = rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?)));
        let applied: sqlx::Result<Vec<_>> = applied.collect();
        check_history(&migrator(), &applied.map_err(unreachable)?, "PostgreSQL")?;
    } else if facts.try_get(2).map_err(unreachable)? {
        return Err(OpenError::Foreign("PostgreSQL".into()));
    }
    if facts.try_get(1).map_err(unreachable)? { Ok(()) } else { Err(OpenError::ReadOnly) }
}

fn migrator() -> Migrator {
    sqlx::migrate!("migrations/postgres")
}

/// PgBouncer refuses `extra_float_digits`, and we store no floats.
fn plain(options: &PgConnectOptions) -> PgConnectOptions {
    options.clone().extra_float_digits(None).statement_cache_capacity(0).disable_statement_logging()
}

fn unreachable(error: sqlx::Error) -> OpenError {
    match error.to_string() {
        _ if is_refusal(&error) => OpenError::Full,
        why if why.contains("unsupported startup parameter") => OpenError::Pooler,
        why if why.contains("does not support TLS") => OpenError::NoTls,
        why => OpenError::Unreachable(why),
    }
}

pub fn read(rows: &[PgRow]) -> Result<Vec<super::Row>, Fault> {
    let described = rows.first().map(PgRow::columns).unwrap_or_default();
    let columns: Arc<[_]> = described.iter().map(|column| column.name().to_owned()).collect();
    let read_row = |row: &PgRow| {
        let value = |column: &PgColumn| match column.type_info().name() {
            "INT4" | "INT8" => row.try_get_unchecked(column.ordinal()).map(Value::Integer),
            _ => row.try_get_unchecked(column.ordinal()).map(Value::Text),
        };
        let values = described.iter().map(value).collect::<sqlx::Result<_>>()?;
        Ok(super::Row { columns: Arc::clone(&columns), values })
    };
    rows.iter().map(read_row).collect()
}
