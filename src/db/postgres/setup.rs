//! Connects to PostgreSQL, checks the database and brings it up to date.
//!
//! Nothing here outlasts a transaction, neither a prepared statement nor a lock. So it also works
//! through a pooler.

use sqlx::migrate::Migrator;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, FromRow, PgConnection};
use tokio::time::timeout;
use tracing::info;

use crate::db::PATIENCE;
use crate::db::migrations::{check_history, failed, foreign};
use crate::finding::Problem;

/// What the server says of itself and of our database.
#[derive(FromRow)]
pub struct Server {
    has_migrations: bool,
    pub has_tables: bool,
    #[sqlx(skip)]
    is_outdated: bool,
    is_writable: bool,
    encoding: String,
    /// SQL_ASCII keeps any bytes as they are, so it counts too.
    pub is_unicode: bool,
    /// The lowest of the role's, the database's and the server's limits.
    pub most_connections: i32,
}

impl Server {
    pub fn check_encoding(&self) -> Result<(), Problem> {
        let cause = format!("it is in {}, which cannot hold every player's name", self.encoding);
        let fix = "Use a database made with ENCODING 'UTF8' TEMPLATE template0 LOCALE 'C', and \
            move any data there with pg_dump.";
        if self.is_unicode { Ok(()) } else { Err(Problem::new(cause, fix)) }
    }
}

/// PgBouncer refuses `extra_float_digits`, and we store no floats.
pub fn plain(options: &PgConnectOptions) -> PgConnectOptions {
    options.clone().extra_float_digits(None).disable_statement_logging()
}

pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection, Problem> {
    match timeout(PATIENCE, plain(options).statement_cache_capacity(0).connect()).await {
        Ok(connected) => connected.map_err(explain),
        Err(_) => Err(unreachable("it did not answer")),
    }
}

/// Under a lock, so processes may start together.
pub async fn migrate(connection: &mut PgConnection) -> Result<Server, Problem> {
    let mut transaction = connection.begin().await.map_err(explain)?;
    let lock = sqlx::raw_sql("SELECT pg_advisory_xact_lock(hashtext('tictactoe'))");
    lock.execute(&mut *transaction).await.map_err(explain)?;
    let server = inspect(&mut transaction).await?;
    if server.is_outdated {
        info!("upgrading the database. To go back, you will need your own backup from pg_dump");
    }
    migrator()
        .set_locking(false)
        .run_direct(None, &mut *transaction, false)
        .await
        .map_err(failed)?;
    transaction.commit().await.map_err(explain)?;
    Ok(server)
}

/// Checks, without changing it, that the database is ours and may be written.
pub async fn inspect(connection: &mut PgConnection) -> Result<Server, Problem> {
    let facts = sqlx::raw_sql(
        "SELECT to_regclass('_sqlx_migrations') IS NOT NULL AS has_migrations,
            COALESCE(to_regclass('games'), to_regclass('players')) IS NOT NULL AS has_tables,
            current_setting('transaction_read_only') = 'off' AND COALESCE(
                has_table_privilege(to_regclass('games'), 'UPDATE'),
                has_schema_privilege(current_schema(), 'CREATE'), false) AS is_writable,
            current_setting('server_encoding') AS encoding,
            current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII') AS is_unicode,
            LEAST(NULLIF(rolconnlimit, -1), NULLIF(datconnlimit, -1),
                current_setting('max_connections')::int) AS most_connections
        FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()",
    );
    let facts = facts.fetch_one(&mut *connection).await;
    let mut server = facts.and_then(|row| Server::from_row(&row)).map_err(explain)?;
    if server.has_migrations {
        let history = sqlx::raw_sql("SELECT version, checksum FROM _sqlx_migrations");
        let rows = history.fetch_all(connection).await.map_err(explain)?;
        let applied: sqlx::Result<Vec<_>> = rows.iter().map(FromRow::from_row).collect();
        let applied = applied.map_err(explain)?;
        check_history(&migrator(), &applied, "PostgreSQL")?;
        server.is_outdated = applied.len() < migrator().iter().count();
    } else if server.has_tables {
        return Err(foreign("PostgreSQL"));
    }
    // One that already has our data has to open, whatever its encoding.
    if !server.has_tables {
        server.check_encoding()?;
    }
    let cause = "this PostgreSQL user may not write to the database";
    let fix = "Use the primary's address, a user that owns the database, and a schema that exists.";
    if server.is_writable { Ok(server) } else { Err(Problem::new(cause, fix)) }
}

/// Whether the server or its pooler allows no more connections.
pub fn is_full(error: &sqlx::Error) -> bool {
    const TOO_MANY_CONNECTIONS: &str = "53300";
    error.as_database_error().is_some_and(|error| {
        // PgBouncer and Supavisor have no code for it.
        let message = error.message().to_lowercase();
        error.code().as_deref() == Some(TOO_MANY_CONNECTIONS)
            || message.contains("no more connections")
            || message.contains("max client")
    })
}

fn migrator() -> Migrator {
    sqlx::migrate!("migrations/postgres")
}

fn explain(error: sqlx::Error) -> Problem {
    match error.to_string() {
        _ if is_full(&error) => Problem::new(
            "PostgreSQL allows this user no more connections",
            "If a busy bot has them all, try again when it is quiet, or raise the limit.",
        ),
        why if why.contains("unsupported startup parameter") => Problem::new(
            "the pooler refuses a parameter in DATABASE_URL",
            "Use the database's direct address, or take `options` out.",
        ),
        why if why.contains("does not support TLS") => Problem::new(
            "PostgreSQL offers no TLS at that address",
            "Turn it on there, or take sslmode out of DATABASE_URL.",
        ),
        why if why.contains("UnsupportedCertVersion") => Problem::new(
            "PostgreSQL's TLS certificate is of X.509 version 1, which is refused in any sslmode",
            "Give the server a version 3 certificate, as `openssl req -x509` makes.",
        ),
        why if why.contains("certificate") => Problem::new(
            format!("PostgreSQL's TLS certificate is refused: {why}"),
            "Name its authority with sslrootcert=FILE, and use the host name that it was made for.",
        ),
        why => unreachable(&why),
    }
}

fn unreachable(why: &str) -> Problem {
    let fix = "Check that it is running, and the address, user, password and database in the URL.";
    Problem::new(format!("cannot connect to PostgreSQL: {why}"), fix)
}
