//! A consistent copy of the SQLite database, which can be made while the bot runs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;
use tokio::task::spawn_blocking;

use crate::db::Location;
use crate::db::sqlite::draft::Draft;
use crate::db::sqlite::files::{files_of, folder_of, log_of, size_of};
use crate::db::sqlite::setup as sqlite;

pub async fn backup(location: &Location, file: &Path, may_replace: bool) -> Result<()> {
    let database = sqlite_file(location)?;
    let name = file.display();
    let file = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
    if file.exists() {
        ensure!(may_replace, "{name} already exists. Choose another name, or add --force.");
        ensure!(file.is_file(), "{name} is no ordinary file. For standard output, give -");
        let is_the_database =
            fs::canonicalize(database).is_ok_and(|database| files_of(&database).contains(&file));
        ensure!(!is_the_database, "{name} is the database itself. Choose another name.");
    }
    // SQLite would take that log for the backup's own.
    let has_log = size_of(&log_of(&file)) > 0;
    ensure!(!has_log, "{name}-wal is there, and belongs to another database. Choose another name.");
    write_copy(database, &file).await
}

pub async fn backup_to_stream(
    location: &Location,
    mut output: impl Write + Send + 'static,
) -> Result<()> {
    let database = sqlite_file(location)?;
    // Beside the database, because the system's temporary folder may be small or in memory.
    let copy = checked_copy(database, folder_of(database)).await?;
    let mut file = File::open(&copy.file)?;
    let send = move || io::copy(&mut file, &mut output).and_then(|_| output.flush());
    spawn_blocking(send).await?.context("the backup was not written in full")
}

pub(super) async fn write_copy(database: &Path, file: &Path) -> Result<()> {
    let copy = checked_copy(database, folder_of(file)).await?;
    let failed = || format!("cannot write {}", file.display());
    copy.sync().await.with_context(failed)?;
    copy.move_over(file).with_context(failed)
}

async fn checked_copy(database: &Path, folder: &Path) -> Result<Draft> {
    let mut reader = sqlite::open_reader(database).await?;
    let write = async {
        let copy = Draft::new_in(folder)?;
        let path = copy.file.to_str().context("its path is not Unicode")?;
        sqlx::query("VACUUM INTO $1").bind(path).execute(&mut reader).await?;
        anyhow::Ok(copy)
    };
    let written = write.await;
    reader.close().await?;
    let copy = written.with_context(|| {
        format!("cannot write in {}. Check that this folder exists and has room", folder.display())
    })?;
    sqlite::check_thoroughly(&copy.file).await.context("the copy failed its check")?;
    let is_set_up = sqlite::version(&copy.file).await.is_some();
    ensure!(is_set_up, "{} is empty, so no backup was made.", database.display());
    Ok(copy)
}

fn sqlite_file(location: &Location) -> Result<&Path> {
    match location {
        Location::Sqlite(path) => Ok(path),
        Location::Postgres(_) => {
            bail!(
                "PostgreSQL has its own backup tool. Run: pg_dump --format=custom --file=FILE URL"
            )
        }
    }
}
