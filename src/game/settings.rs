//! What a server's managers decide.

use sqlx::FromRow;

use crate::ai::Level;
use crate::db::{Db, Fault, Flag, sql};
use crate::i18n::Language;
use crate::ids::Scope;
use crate::rules::Variant;
use crate::time::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub level: Option<Level>,
    pub variant: Variant,
    /// `None` leaves each player their own.
    pub language: Option<Language>,
    pub names_off: bool,
    /// Whether only its player sees a game against AiBot.
    pub private_games: bool,
}

impl ServerSettings {
    /// For a player who has chosen no level. The variants are new to most, so they start lower.
    pub fn level_in(self, variant: Variant) -> Level {
        let usual = if variant == Variant::Classic { Level::Unbeatable } else { Level::Medium };
        self.level.unwrap_or(usual)
    }
}

/// Three columns have other names here, so that they can be read beside a game's.
#[derive(FromRow)]
pub struct SettingsRow {
    default_level: Option<Level>,
    default_variant: Option<Variant>,
    fixed_language: Option<Language>,
    names_off: Flag,
    private_games: Flag,
}

impl From<SettingsRow> for ServerSettings {
    fn from(row: SettingsRow) -> Self {
        Self {
            level: row.default_level,
            variant: row.default_variant.unwrap_or_default(),
            language: row.fixed_language,
            names_off: row.names_off.0,
            private_games: row.private_games.0,
        }
    }
}

pub async fn of(db: &Db, scope: Scope) -> Result<ServerSettings, Fault> {
    let select = "SELECT level AS default_level, variant AS default_variant,
        language AS fixed_language, names_off, private_games FROM settings WHERE scope = $1";
    let row: Option<SettingsRow> = db.fetch_optional(sql!(select, scope)).await?;
    Ok(row.map(Into::into).unwrap_or_default())
}

/// `None` until a manager has set one.
pub async fn zone(db: &Db, scope: Scope) -> Result<Option<Zone>, Fault> {
    let select = "SELECT time_zone FROM settings WHERE scope = $1 AND time_zone IS NOT NULL";
    let name: Option<String> = db.fetch_column(sql!(select, scope)).await?.pop();
    name.map(|name| name.parse().or(Err(Fault::Unreadable("time_zone")))).transpose()
}
