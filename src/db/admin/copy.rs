//! Moves everything from SQLite to PostgreSQL, in one transaction.

use anyhow::{bail, ensure};
use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column, Connection, PgConnection, QueryBuilder, Row, TypeInfo};

use super::config::DatabaseConfig;
use crate::db::Location;
use crate::db::postgres::setup as postgres;
use crate::db::sqlite::setup as sqlite;

const ROWS_PER_INSERT: usize = 500;

/// Reports the rows done and their total as it goes, and returns each table's checked count.
pub async fn copy(
    from: &DatabaseConfig,
    to: &Location,
    progress: impl Fn(u64, u64),
) -> anyhow::Result<Vec<(String, u64)>> {
    let (Location::Sqlite(path), Location::Postgres(options)) = (&from.location, to) else {
        bail!("DATABASE_URL must name the SQLite file to copy, and --to a postgres:// database.");
    };
    from.check_exists().await?;
    sqlite::check_quickly(path).await?;
    sqlite::open_alone(path).await?.close().await?;
    // Both sides need the same tables, and the file may be from an older version.
    from.open().await?.close().await;
    // A game that was played after its table had been copied would be lost in the move.
    let mut reader = sqlite::open_alone(path).await?;
    let mut writer = postgres::connect(options).await?;
    postgres::migrate(&mut writer).await?.check_encoding()?;
    let mut target = writer.begin().await?;
    let mut source = reader.begin().await?;

    let mut counts = Vec::new();
    // `gates` only paces running processes.
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'
        AND name NOT IN ('gates', '_sqlx_migrations') AND name NOT LIKE 'sqlite%'";
    for table in &sqlx::query_scalar::<_, String>(tables).fetch_all(&mut *source).await? {
        let lock = AssertSqlSafe(format!("LOCK TABLE {table} IN EXCLUSIVE MODE"));
        sqlx::query(lock).execute(&mut *target).await?;
        let found: i64 = count(table).fetch_one(&mut *target).await?;
        ensure!(found == 0, "the target already has data in `{table}`. Give an empty database.");
        counts.push((table.clone(), count(table).fetch_one(&mut *source).await?.cast_unsigned()));
    }

    let mut done = 0;
    let total = counts.iter().map(|(_, rows)| rows).sum();
    for &(ref table, expected) in &counts {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *source);
        let mut chunks = rows.try_chunks(ROWS_PER_INSERT);
        while let Some(chunk) = chunks.try_next().await.map_err(|error| error.1)? {
            done += insert(&mut target, table, &chunk).await?;
            progress(done, total);
        }
        let copied = count(table).fetch_one(&mut *target).await?.cast_unsigned();
        ensure!(copied == expected, "`{table}` got {copied} of {expected} rows. Nothing was kept.");
        // Until it has statistics, PostgreSQL plans as if the table were small.
        sqlx::query(AssertSqlSafe(format!("ANALYZE {table}"))).execute(&mut *target).await?;
    }

    target.commit().await?;
    Ok(counts)
}

fn count<D: sqlx::Database>(table: &str) -> sqlx::query::QueryScalar<'_, D, i64, D::Arguments>
where
    (i64,): for<'row> sqlx::FromRow<'row, D::Row>,
{
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")))
}

async fn insert(target: &mut PgConnection, table: &str, rows: &[SqliteRow]) -> sqlx::Result<u64> {
    let columns = rows.first().map(Row::columns).unwrap_or_default();
    let names: Vec<_> = columns.iter().map(Column::name).collect();
    let mut insert =
        QueryBuilder::new(format!("INSERT INTO {table} ({}) VALUES", names.join(", ")));
    for (index, row) in rows.iter().enumerate() {
        let mut values = insert.push(if index == 0 { " (" } else { ", (" }).separated(", ");
        for column in columns {
            if column.type_info().name() == "TEXT" {
                values.push_bind(row.try_get::<Option<&str>, _>(column.ordinal())?);
            } else {
                values.push_bind(row.try_get::<Option<i64>, _>(column.ordinal())?);
            }
        }
        insert.push(")");
    }
    Ok(insert.build().execute(target).await?.rows_affected())
}
