//! Before a new database is made, looks for signs of an earlier one. A bot that started empty
//! beside those would hide the loss, and in time delete the backups that could undo it.

use std::path::{self, Path, PathBuf};

use sqlx::Connection;
use sqlx::postgres::PgConnectOptions;

use super::backups::{Backups, files_in};
use super::contents::Contents;
use crate::db::postgres::setup as postgres;
use crate::db::sqlite::files::{behind_link, check_writable, log_of, size_of};
use crate::db::sqlite::setup as sqlite;
use crate::finding::{Finding, Problem};

pub const DEFAULT_PATH: &str = "data/tictactoe.db";
const AFRESH: &str = "To start with no scores instead, run: tictactoe new-db";

/// A file that has scores to bring back.
struct Found {
    file: PathBuf,
    contents: Contents,
    /// Whether a bot has used it as its database, so that it should be moved and not copied.
    is_misplaced: bool,
}

pub async fn check_sqlite(database: &Path, as_written: Option<&Path>) -> Result<(), Problem> {
    if let Some(file) = as_written {
        return Err(named_as_written(database, file));
    }
    let state = match size_of(database) {
        0 if database.exists() => "is empty",
        0 => "is missing",
        _ if has_no_tables(database).await => "has no tables",
        _ => return Ok(()),
    };
    check_writable(database)?;
    let lost = format!("the database {} {state}", database.display());
    let places = other_places(database);
    if let Some(Found { file, contents, is_misplaced }) = latest(Some(database), &places).await {
        // A file of any other name may be a host's own backup, or another bot's database.
        let is_named_as_ours =
            places_in_working_folder(database.file_name().map(Path::new)).contains(&file);
        let flag = if is_misplaced && is_named_as_ours { "--move " } else { "" };
        return Err(Problem::new(
            format!("{lost}, but {} has {contents}", file.display()),
            format!(
                "To bring those back, run: tictactoe restore {flag}{}\n{AFRESH}",
                quoted(&file)
            ),
        ));
    }
    let mut leftovers = Backups::of(database, 0).all_copies();
    leftovers.extend(Some(log_of(database)).filter(|log| size_of(database) == 0 && log.exists()));
    let cause = match leftovers.last() {
        Some(file) => format!("{lost}, but {} is left from an earlier one", file.display()),
        None if database.is_file() && size_of(database) == 0 => lost,
        None => return Ok(()),
    };
    let fix = "There is no usable backup beside it. If you have one, run: tictactoe restore FILE";
    Err(Problem::new(cause, format!("{fix}\n{AFRESH}")))
}

pub async fn check_postgres(options: &PgConnectOptions) -> Result<(), Problem> {
    let found = latest(None, &places_in_working_folder(None)).await;
    let Some(Found { file, contents, .. }) = found.filter(|it| it.is_misplaced) else {
        return Ok(());
    };
    let mut connection = postgres::connect(options).await?;
    let has_tables = postgres::inspect(&mut connection).await?.has_tables;
    connection.close().await.ok();
    if has_tables {
        return Ok(());
    }
    let url = quoted(Path::new(&format!("sqlite:{}", file.display())));
    Err(Problem::new(
        format!("the PostgreSQL database is empty, but {} has {contents}", file.display()),
        format!(
            "To bring those over, run: DATABASE_URL={url} tictactoe copy-db --to URL\n{AFRESH}"
        ),
    ))
}

/// Even if the database exists too, since only the host knows which of the two has the scores.
fn named_as_written(database: &Path, file: &Path) -> Problem {
    Problem::new(
        format!("DATABASE_URL means {}, but there is also {}", database.display(), file.display()),
        format!(
            "If your scores are in the second, run: tictactoe restore --move {}\n\
             To go on without it, move that file to another folder.",
            quoted(file)
        ),
    )
}

/// A file that is damaged or not ours is refused for that when it is opened.
async fn has_no_tables(database: &Path) -> bool {
    sqlite::version(database).await.is_none() && sqlite::check_quickly(database).await.is_ok()
}

/// For `doctor`, since a host may be looking at the wrong one of two.
pub async fn other_databases(database: &Path) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in other_places(database) {
        if let Some(contents) = Contents::of(&file).await {
            let text = format!("{} has {contents}, and is not in use", file.display());
            findings.push(Finding::note("Other database", text));
        }
    }
    findings
}

/// The default may be in use only because a setting was lost, so then any name is looked at.
fn other_places(database: &Path) -> Vec<PathBuf> {
    let mut places = places_in_working_folder(database.file_name().map(Path::new));
    if path::absolute(DEFAULT_PATH).is_ok_and(|default| default == database) {
        let is_database = |file: &PathBuf| {
            file.extension().is_some_and(|it| it == "db" || it == "sqlite" || it == "sqlite3")
        };
        places.extend(database.ancestors().skip(1).take(2).flat_map(files_in).filter(is_database));
    }
    places.retain(|place| behind_link(place) != behind_link(database));
    places.sort();
    places.dedup();
    places
}

/// Where a bot with other settings would have kept its database.
fn places_in_working_folder(name: Option<&Path>) -> Vec<PathBuf> {
    let default = Path::new(DEFAULT_PATH);
    let places = [Some(default), default.file_name().map(Path::new), name];
    places.into_iter().flatten().flat_map(path::absolute).collect()
}

/// Of the databases in those places, the one that was played in last. A backup stands in only for
/// one that cannot be read.
async fn latest(database: Option<&Path>, places: &[PathBuf]) -> Option<Found> {
    let mut found = Vec::new();
    for place in places.iter().map(PathBuf::as_path).chain(database) {
        if Some(place) != database
            && let Some(contents) = Contents::of(place).await
        {
            found.push(Found { file: place.to_owned(), contents, is_misplaced: true });
            continue;
        }
        for file in Backups::of(place, 0).all_copies() {
            let contents = Contents::of(&file).await;
            found.extend(contents.map(|contents| Found { file, contents, is_misplaced: false }));
        }
    }
    found.into_iter().max_by_key(|it| it.contents.last_played)
}

/// As one word of a command that can be pasted into this system's shell.
pub fn quoted(file: &Path) -> String {
    let text = file.display().to_string();
    if text.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c)) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
