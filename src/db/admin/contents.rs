//! How much a SQLite file holds, so that a host can tell one copy from another.

use std::fmt;
use std::path::Path;

use sqlx::{Connection, FromRow};

use crate::db::sqlite::setup as sqlite;
use crate::time::Timestamp;

#[derive(Clone, Copy, FromRow)]
pub struct Contents {
    players: i64,
    games: i64,
    pub last_played: Option<Timestamp>,
}

impl Contents {
    /// `None` unless it is a readable database of this bot, of any version.
    pub async fn of(file: &Path) -> Option<Self> {
        let select = "SELECT (SELECT COUNT(DISTINCT player) FROM players) AS players,
            COUNT(*) AS games, MAX(since) AS last_played FROM games";
        let mut reader = sqlite::peek(file).await?;
        let contents = sqlx::query_as(select).fetch_one(&mut reader).await;
        reader.close().await.ok();
        contents.ok()
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = |count| if count == 1 { "" } else { "s" };
        let Self { players, games, .. } = *self;
        write!(f, "{players} player{} and {games} game{}", ending(players), ending(games))?;
        match self.last_played.and_then(|time| jiff::Timestamp::from_second(time.0).ok()) {
            Some(time) => write!(f, ", last played {} UTC", time.strftime("%F %R")),
            None => Ok(()),
        }
    }
}
