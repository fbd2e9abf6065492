//! A throwaway database of either kind, and a way to look inside it.

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use url::Url;

pub enum Database {
    Sqlite(TempDir),
    Postgres(String),
}

impl Database {
    pub fn sqlite() -> Self {
        // Not the system's temporary folder, which may be in memory and so never really sync.
        let beside_the_build = option_env!("CARGO_TARGET_TMPDIR").map(TempDir::new_in);
        Self::Sqlite(beside_the_build.unwrap_or_else(TempDir::new).expect("a folder"))
    }

    pub fn postgres() -> Self {
        Self::postgres_with("")
    }

    /// With these options of `CREATE DATABASE`.
    pub fn postgres_with(options: &str) -> Self {
        let name = format!("tictactoe_test_{}", rand::random::<u64>());
        run(server().as_str(), &format!("CREATE DATABASE {name} {options}"));
        Self::Postgres(name)
    }

    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Sqlite(folder) => Some(folder.path().join("games.db")),
            Self::Postgres(_) => None,
        }
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(_) => format!("sqlite:{}", self.file().expect("a file").display()),
            Self::Postgres(name) => server()
                .join(&format!("/{name}?{}", server().query().unwrap_or("")))
                .expect("a URL")
                .into(),
        }
    }

    /// The bot's own tables, by name.
    pub fn tables(&self) -> Vec<String> {
        let mut tables = self
            .run(match self {
                Self::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
                Self::Postgres(_) => "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
            })
            .concat();
        tables.retain(|table| table != "_sqlx_migrations");
        tables.sort();
        tables
    }

    /// Every value comes back as text, and NULL as an empty text.
    pub fn run(&self, sql: &str) -> Vec<Vec<String>> {
        run(&self.url(), sql)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Self::Postgres(name) = self {
            run(server().as_str(), &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn server() -> Url {
    std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL").parse().expect("a URL")
}

fn run(url: &str, sql: &str) -> Vec<Vec<String>> {
    macro_rules! on {
        ($connection:ty) => {{
            let mut connection = <$connection>::connect(url).await?;
            let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
            connection.close().await?;
            rows.iter()
                .map(|row| {
                    let text = |column| row.try_get_unchecked::<Option<String>, _>(column);
                    (0..row.len()).map(|column| Ok(text(column)?.unwrap_or_default())).collect()
                })
                .collect()
        }};
    }
    let query = || async {
        let rows: sqlx::Result<_> =
            if url.starts_with("sqlite:") { on!(SqliteConnection) } else { on!(PgConnection) };
        rows
    };
    // On a thread of its own, so that async tests can call this too.
    let block = || Builder::new_current_thread().enable_all().build()?.block_on(query());
    let result = std::thread::scope(|scope| scope.spawn(block).join().expect("no panic"));
    result.unwrap_or_else(|error| panic!("{error} in {sql}"))
}

/// Keeps games from being written, as another program might, until it is dropped.
pub struct WriteLock {
    runtime: Runtime,
    sqlite: Option<SqliteConnection>,
    postgres: Option<PgConnection>,
}

impl WriteLock {
    pub fn take(database: &Database) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().expect("a runtime");
        let mut sqlite = None;
        let mut postgres = None;
        let lock = async {
            if database.file().is_some() {
                let connection = sqlite.insert(SqliteConnection::connect(&database.url()).await?);
                sqlx::raw_sql("BEGIN IMMEDIATE").execute(connection).await.map(drop)
            } else {
                let connection = postgres.insert(PgConnection::connect(&database.url()).await?);
                let lock = sqlx::raw_sql("BEGIN; LOCK TABLE games IN EXCLUSIVE MODE");
                lock.execute(connection).await.map(drop)
            }
        };
        runtime.block_on(lock).expect("the lock");
        Self { runtime, sqlite, postgres }
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        self.sqlite.take().map(|connection| self.runtime.block_on(connection.close()));
        self.postgres.take().map(|connection| self.runtime.block_on(connection.close()));
    }
}
