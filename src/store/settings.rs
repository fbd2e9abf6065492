//! What a server's managers have set.

use sqlx::FromRow;

use super::types::Flag;
use super::{Changes, Result, Store, sql};
use crate::ai::Level;
use crate::game::{Scope, ServerSettings, Setting};
use crate::i18n::Language;
use crate::rules::Variant;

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

impl Store {
    pub async fn settings(&self, scope: Scope) -> Result<ServerSettings> {
        let select = "SELECT level AS default_level, variant AS default_variant,
            language AS fixed_language, names_off, private_games FROM settings WHERE scope = $1";
        let row: Option<SettingsRow> = self.fetch_optional(sql!(select, scope)).await?;
        Ok(row.map(Into::into).unwrap_or_default())
    }
}

impl Changes {
    /// Leaves the other settings alone, so that two managers do not undo each other.
    pub fn set(&mut self, scope: Scope, setting: Setting) {
        self.push(sql!("INSERT INTO settings (scope) VALUES ($1) ON CONFLICT DO NOTHING", scope));
        let update = sql!("UPDATE settings SET ", scope);
        let update = match setting {
            Setting::Level(level) => update.push("level").bind(level),
            Setting::Variant(variant) => update.push("variant").bind(variant),
            Setting::Language(language) => update.push("language").bind(language),
            Setting::NamesOff(are_off) => update.push("names_off").bind(Flag(are_off)),
            Setting::PrivateGames(are_so) => update.push("private_games").bind(Flag(are_so)),
        };
        self.push(update.push(" = $2 WHERE scope = $1"));
    }
}
