use super::{Changes, Fault, Row, Statement, Store};
use crate::ai::Level;
use crate::game::{Name, Player, Profile, Scope, UserId};

/// The columns that `Row::player` reads, from that table or alias and under that prefix.
macro_rules! player_columns {
    ($table:literal, $prefix:literal) => {
        concat!(
            $table,
            ".display_name AS ",
            $prefix,
            "display_name, ",
            $table,
            ".username AS ",
            $prefix,
            "username, ",
            "CASE WHEN EXISTS (SELECT 1 FROM settings WHERE scope = ",
            $table,
            ".scope AND names_off = 1)
            THEN NULL ELSE ",
            $table,
            ".chosen_name END AS ",
            $prefix,
            "chosen_name, ",
            $table,
            ".last_level AS ",
            $prefix,
            "last_level, ",
            $table,
            ".muted AS ",
            $prefix,
            "muted",
        )
    };
}
pub(super) use player_columns;

impl Store {
    /// Someone who has never played has no names.
    pub async fn player(&self, scope: Scope, id: UserId) -> Result<Player, Fault> {
        let query = Statement::new(concat!(
            "SELECT ",
            player_columns!("players", ""),
            " FROM players WHERE player = $1 AND scope = $2"
        ));
        let found = self.one(query.integer(id.0).integer(scope.0), |row| row.player(id)).await?;
        Ok(found.unwrap_or(Player::new(id, Profile::default())))
    }
}

impl Changes {
    /// Keeps the stored level unless one is given.
    pub fn note_player(
        &mut self,
        scope: Scope,
        id: UserId,
        profile: &Profile,
        level: Option<Level>,
    ) {
        let upsert = Statement::new(
            "INSERT INTO players (player, scope, display_name, username, last_level)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (player, scope) DO UPDATE
            SET display_name = $3, username = $4, last_level = COALESCE($5, players.last_level)",
        );
        let [display_name, username] =
            [&profile.display_name, &profile.username].map(|name| name.as_ref().map(Name::as_str));
        let upsert = upsert.integer(id.0).integer(scope.0).optional_text(display_name);
        self.0.push(upsert.optional_text(username).optional_text(level));
    }

    pub fn choose_name(&mut self, scope: Scope, id: UserId, name: Option<&Name>) {
        let update = "UPDATE players SET chosen_name = $3 WHERE player = $1 AND scope = $2";
        let update = Statement::new(update).integer(id.0).integer(scope.0);
        self.0.push(update.optional_text(name.map(Name::as_str)));
    }

    pub fn mute(&mut self, scope: Scope, id: UserId, is_muted: bool) {
        let update = "UPDATE players SET muted = $3 WHERE player = $1 AND scope = $2";
        self.0.push(Statement::new(update).integer(id.0).integer(scope.0).flag(is_muted));
    }
}

impl Row {
    pub fn player(&self, id: UserId) -> Result<Player, Fault> {
        self.player_in(["display_name", "username", "chosen_name", "last_level", "muted"], id)
    }

    /// From the columns under the prefix `guest_`.
    pub fn guest(&self, id: UserId) -> Result<Player, Fault> {
        let columns = [
            "guest_display_name",
            "guest_username",
            "guest_chosen_name",
            "guest_last_level",
            "guest_muted",
        ];
        self.player_in(columns, id)
    }

    fn player_in(&self, columns: [&'static str; 5], id: UserId) -> Result<Player, Fault> {
        let [display_name, username, chosen_name, last_level, muted] = columns;
        let name =
            |column| Ok::<_, Fault>(self.get::<Option<&str>>(column)?.and_then(Name::cleaned));
        Ok(Player {
            id,
            profile: Profile { display_name: name(display_name)?, username: name(username)? },
            chosen_name: name(chosen_name)?,
            last_level: self.optional(last_level)?,
            is_muted: self.flag(muted)?,
        })
    }
}
