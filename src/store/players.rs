//! Each person's names and preferences, in each scope where they have played.

use sqlx::FromRow;

use super::types::{Flag, StoredName};
use super::{Changes, Query, Result, Store, sql};
use crate::ai::Level;
use crate::game::{Name, Player, Profile, Scope, UserId};
use crate::i18n::Language;

/// Follows a `WITH listed` that has a `player` and a `scope`, and adds the rest of a `PlayerRow`.
pub const WITH_NAMES: &str = "
    SELECT listed.*, display_name, username, chosen_name, locale, last_level, muted, names_off
    FROM listed
    LEFT JOIN players ON players.player = listed.player AND players.scope = listed.scope
    LEFT JOIN settings ON settings.scope = listed.scope ";

#[derive(FromRow)]
pub struct PlayerRow {
    pub player: UserId,
    pub display_name: StoredName,
    pub username: StoredName,
    pub chosen_name: StoredName,
    pub locale: Option<Language>,
    pub last_level: Option<Level>,
    pub muted: Flag,
    /// The server's setting.
    pub names_off: Flag,
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        Self {
            id: row.player,
            profile: Profile {
                display_name: row.display_name.0,
                username: row.username.0,
                language: row.locale,
            },
            chosen_name: row.chosen_name.0.filter(|_| !row.names_off.0),
            last_level: row.last_level,
            is_muted: row.muted.0,
        }
    }
}

impl Store {
    /// Someone who has never played has no names.
    pub async fn player(&self, scope: Scope, user: UserId) -> Result<Player> {
        let select = sql!("WITH listed AS (SELECT $1 AS player, $2 AS scope)", user, scope);
        self.fetch_one::<PlayerRow>(select.push(WITH_NAMES)).await.map(Player::from)
    }

    /// The one language that everyone in that scope is known to use, leaving `except` out.
    pub async fn common_language(
        &self,
        scope: Scope,
        except: Option<UserId>,
    ) -> Result<Option<Language>> {
        // Two looks into the index, where `DISTINCT` would read all of it.
        let select = "WITH known AS NOT MATERIALIZED (SELECT locale FROM players
                WHERE scope = $1 AND locale IS NOT NULL AND player <> $2)
            SELECT (SELECT locale FROM known ORDER BY locale LIMIT 1),
                (SELECT locale FROM known ORDER BY locale DESC LIMIT 1)";
        let select = sql!(select, scope, except.unwrap_or(UserId::FORGOTTEN));
        let (first, last): (Option<Language>, Option<Language>) = self.fetch_one(select).await?;
        Ok(first.filter(|_| first == last))
    }
}

impl Changes {
    /// Stores the names, and the level if one is given. `known` is the player as they were read.
    /// If they have been forgotten since, all the changes are called off.
    pub fn save_player(
        &mut self,
        scope: Scope,
        known: &Player,
        new: &Profile,
        level: Option<Level>,
    ) {
        let update = "UPDATE players
            SET display_name = $3, username = $4, last_level = COALESCE($5, last_level), locale = $6
            WHERE player = $1 AND scope = $2";
        let upsert =
            "INSERT INTO players (player, scope, display_name, username, last_level, locale)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, scope) DO UPDATE
            SET display_name = $3, username = $4, last_level = COALESCE($5, players.last_level),
                locale = $6";
        let text = if known.has_played() { update } else { upsert };
        let save = |profile: &Profile| {
            let display_name = profile.display_name.as_ref().map(Name::as_str);
            let username = profile.username.as_ref().map(Name::as_str);
            sql!(text, known.id, scope, display_name, username, level, new.language)
                .guard_against_forgetting()
        };
        // First, so that no other guard fails before it and has the click tried again.
        self.queries.insert(0, save(new));
        self.without_names = Some(save(&Profile::default()));
    }

    /// Stores the names of several people in one query. Unlike `save_player` it has no guard, so
    /// for each of them it counts as coming after any `/forget-me`.
    pub fn save_players(&mut self, scope: Scope, players: &[&Player]) {
        let insert = "INSERT INTO players (player, scope, display_name, username, locale)";
        let or_update = "ON CONFLICT (player, scope) DO UPDATE SET locale = excluded.locale,
            display_name = excluded.display_name, username = excluded.username";
        let save = |with_names: bool| {
            let bind_row = |row: Query, Player { id, profile, .. }: &Player| {
                let [display_name, username] = [&profile.display_name, &profile.username]
                    .map(|name| name.as_ref().filter(|_| with_names).map(Name::as_str));
                row.bind(id).bind(scope).bind(display_name).bind(username).bind(profile.language)
            };
            sql!(insert).push_values(players.iter().copied(), bind_row).push(or_update)
        };
        if !players.is_empty() {
            self.queries.insert(0, save(true));
            self.without_names = Some(save(false));
        }
    }

    /// A conflict if a manager has locked their name.
    pub fn choose_name(&mut self, scope: Scope, user: UserId, name: Option<&Name>) {
        let update = "UPDATE players SET chosen_name = $3 WHERE player = $1 AND scope = $2
            AND NOT EXISTS
                (SELECT 1 FROM restrictions WHERE player = $1 AND scope = $2 AND kind = 'locked')";
        self.push(sql!(update, user, scope, name.map(Name::as_str)).guard(1));
    }

    pub fn mute(&mut self, scope: Scope, user: UserId, is_muted: bool) {
        let update = "UPDATE players SET muted = $3 WHERE player = $1 AND scope = $2";
        self.push(sql!(update, user, scope, Flag(is_muted)));
    }
}
