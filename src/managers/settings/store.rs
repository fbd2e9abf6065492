//! Writing a server's settings, and counting how much it plays.

use std::ops::Range;

use sqlx::FromRow;

use crate::ai::Level;
use crate::db::{Db, Fault, Flag, Query, sql};
use crate::i18n::Language;
use crate::ids::{Scope, UserId};
use crate::rules::Variant;
use crate::time::{Day, Moment, Zone};

/// `/settings` compares two spans of this many days.
const DAYS: i64 = 7;

/// A change to one setting.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Level(Option<Level>),
    Variant(Variant),
    Language(Option<Language>),
    NamesOff(bool),
    PrivateGames(bool),
}

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Usage {
    pub players: i64,
    /// Those that had a result.
    pub games: i64,
    /// One for each person who tried a day's puzzle.
    pub puzzles: i64,
}

/// Leaves the other settings alone, so that two managers do not undo each other.
pub fn set(scope: Scope, setting: Setting) -> [Query; 2] {
    let update = sql!("UPDATE settings SET ", scope);
    let update = match setting {
        Setting::Level(level) => update.push("level").bind(level),
        Setting::Variant(variant) => update.push("variant").bind(variant),
        Setting::Language(language) => update.push("language").bind(language),
        Setting::NamesOff(are_off) => update.push("names_off").bind(Flag(are_off)),
        Setting::PrivateGames(are_so) => update.push("private_games").bind(Flag(are_so)),
    };
    [add_row(scope), update.push(" = $2 WHERE scope = $1")]
}

pub fn set_zone(scope: Scope, zone: &Zone) -> [Query; 2] {
    [
        add_row(scope),
        sql!("UPDATE settings SET time_zone = $2 WHERE scope = $1", scope, zone.to_string()),
    ]
}

fn add_row(scope: Scope) -> Query {
    sql!("INSERT INTO settings (scope) VALUES ($1) ON CONFLICT DO NOTHING", scope)
}

/// The last seven days, of which today is one, and then the seven before.
pub async fn usage(db: &Db, scope: Scope, today: Day) -> Result<[Usage; 2], Fault> {
    let [end, middle, start] = [0, 1, 2].map(|spans| Day(today.next().0 - spans * DAYS));
    Ok([usage_in(db, scope, middle..end).await?, usage_in(db, scope, start..middle).await?])
}

async fn usage_in(db: &Db, scope: Scope, days: Range<Day>) -> Result<Usage, Fault> {
    let select = "WITH played AS (SELECT host, guest FROM games
            WHERE scope = $1 AND ended_ms >= $2 AND ended_ms < $3 AND outcome IS NOT NULL),
        tried AS (SELECT player FROM puzzlers WHERE scope = $1 AND day >= $4 AND day < $5),
        everyone AS (SELECT player FROM tried
            UNION SELECT host FROM played UNION SELECT guest FROM played)
        SELECT (SELECT COUNT(*) FROM everyone WHERE player <> $6) AS players,
            (SELECT COUNT(*) FROM played) AS games, (SELECT COUNT(*) FROM tried) AS puzzles";
    let [from, until] = [days.start, days.end].map(|day| Moment::from(day.start()));
    let select = sql!(select, scope, from, until, days.start, days.end, UserId::FORGOTTEN);
    db.fetch_one(select.heavy(scope.0)).await
}
