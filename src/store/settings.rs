use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{Scope, ServerSettings, Setting};
use crate::i18n::Language;

/// The columns that `Row::settings` reads.
macro_rules! settings_columns {
    () => {
        "settings.level AS default_level, settings.variant AS default_variant,
        settings.language AS fixed_language, settings.names_off, settings.private_games"
    };
}
pub(super) use settings_columns;

impl Store {
    pub async fn settings(&self, scope: Scope) -> Result<ServerSettings, Fault> {
        let query = concat!("SELECT ", settings_columns!(), " FROM settings WHERE scope = $1");
        Ok(self
            .one(Statement::new(query).integer(scope.0), Row::settings)
            .await?
            .unwrap_or_default())
    }
}

impl Changes {
    /// Leaves the others alone, so that two managers do not undo each other.
    pub fn set(&mut self, scope: Scope, setting: Setting) {
        macro_rules! upsert {
            ($column:literal) => {
                Statement::new(concat!(
                    "INSERT INTO settings (scope, ",
                    $column,
                    ") VALUES ($1, $2)
                    ON CONFLICT (scope) DO UPDATE SET ",
                    $column,
                    " = $2",
                ))
                .integer(scope.0)
            };
        }
        self.0.push(match setting {
            Setting::Level(level) => upsert!("level").text(level),
            Setting::Variant(variant) => upsert!("variant").text(variant),
            Setting::Language(language) => upsert!("language").optional_text(language),
            Setting::NamesOff(are_off) => upsert!("names_off").flag(are_off),
            Setting::PrivateGames(are_private) => upsert!("private_games").flag(are_private),
        });
    }
}

impl Row {
    pub fn settings(&self) -> Result<ServerSettings, Fault> {
        Ok(ServerSettings {
            level: self.optional("default_level")?.unwrap_or_default(),
            variant: self.optional("default_variant")?.unwrap_or_default(),
            language: self.get::<Option<&str>>("fixed_language")?.map(Language::closest_to),
            names_off: self.flag("names_off")?,
            private_games: self.flag("private_games")?,
        })
    }
}
