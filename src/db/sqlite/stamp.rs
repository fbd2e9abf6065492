//! A number in the database's header, which lets `restore` tell whether a plain copy is whole.
//!
//! While the bot runs, its latest changes are only in the `-wal` file, SQLite's log. The stamp is
//! odd for that time, so a copy that has lost its log says so. It also rises whenever a new log
//! begins, so a log from an earlier copy has a lower stamp than the file beside it.

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

/// SQLite's `user_version`. It is 0 in the files of formats 1 to 3, which say nothing of their log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(pub i32);

impl Stamp {
    /// Where it is in the file.
    pub const OFFSET: usize = 60;

    pub async fn of(connection: &mut SqliteConnection) -> sqlx::Result<Self> {
        sqlx::query_scalar("PRAGMA user_version").fetch_one(connection).await.map(Self)
    }

    pub const fn is_open(self) -> bool {
        self.0 % 2 != 0
    }

    pub const fn next(self) -> Self {
        Self(self.0.wrapping_add(1) | 1)
    }

    async fn write(self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let pragma = AssertSqlSafe(format!("PRAGMA user_version = {}", self.0));
        sqlx::raw_sql(pragma).execute(connection).await.map(drop)
    }
}

/// Moves the log into the file and empties it, unless a backup is reading it just then.
pub async fn begin_new_log(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    // The first stamp ends up in the file, and the second is the new log's first change.
    raise(connection).await?;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *connection).await?;
    raise(connection).await
}

/// For a connection that is about to close, which moves the log into the file. It fails while any
/// other connection is open, since the log then lives on.
pub async fn mark_closed(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let stamp = Stamp::of(connection).await?;
    if stamp.is_open() {
        sqlx::raw_sql("PRAGMA locking_mode = EXCLUSIVE").execute(&mut *connection).await?;
        Stamp(stamp.0.wrapping_add(1)).write(connection).await?;
    }
    Ok(())
}

async fn raise(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    Stamp::of(&mut transaction).await?.next().write(&mut transaction).await?;
    transaction.commit().await
}
