//! Each person's names and preferences, in each scope where they have played.

use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, FromRow, Type};

use crate::ai::Level;
use crate::db::{Db, Fault, Flag, Query, sql};
use crate::discord::{Caller, Context, Name, Profile};
use crate::i18n::Language;
use crate::ids::{Scope, UserId};

/// Someone in one scope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    pub profile: Profile,
    pub chosen_name: Option<Name>,
    pub last_level: Option<Level>,
    /// Whether they have turned off the pings for their turn.
    pub is_muted: bool,
}

impl Player {
    pub const fn new(id: UserId, profile: Profile) -> Self {
        Self { id, profile, chosen_name: None, last_level: None, is_muted: false }
    }

    /// Nothing is stored about someone who has not.
    pub fn has_played(&self) -> bool {
        self.profile != Profile::default()
    }

    pub fn name(&self) -> Option<&Name> {
        self.chosen_name.as_ref().or(self.profile.display_name.as_ref())
    }

    /// Takes over the caller's names and that level. Returns what stores them, if either is new.
    pub fn refresh(&mut self, caller: &Caller, level: Option<Level>) -> Option<Query> {
        let has_new_level = level.is_some() && level != self.last_level;
        (has_new_level || !self.has_played() || self.profile != caller.profile)
            .then(|| self.save(caller, level))
    }

    /// The same, even if nothing is new. If they have been forgotten since they were read, it calls
    /// its whole transaction off.
    pub fn save(&mut self, caller: &Caller, level: Option<Level>) -> Query {
        let update = "UPDATE players
            SET display_name = $3, username = $4, last_level = COALESCE($5, last_level), locale = $6
            WHERE player = $1 AND scope = $2";
        let upsert =
            "INSERT INTO players (player, scope, display_name, username, last_level, locale)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, scope) DO UPDATE
            SET display_name = $3, username = $4, last_level = COALESCE($5, players.last_level),
                locale = $6";
        let text = if self.has_played() { update } else { upsert };
        let save = |profile: &Profile| {
            let display_name = profile.display_name.as_ref().map(Name::as_str);
            let username = profile.username.as_ref().map(Name::as_str);
            let language = caller.profile.language;
            sql!(text, caller.user, caller.place.scope, display_name, username, level, language)
                .guard_against_forgetting()
        };
        self.profile = caller.profile.clone();
        self.last_level = level.or(self.last_level);
        save(&caller.profile).or_without_names(save(&Profile::default()))
    }
}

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

/// Someone who has never played has no names.
pub async fn find(db: &Db, scope: Scope, user: UserId) -> Result<Player, Fault> {
    let select = sql!("WITH listed AS (SELECT $1 AS player, $2 AS scope)", user, scope);
    db.fetch_one::<PlayerRow>(select.push(WITH_NAMES)).await.map(Player::from)
}

/// The caller's row, and then a change to it. So the row is there, unless they were just forgotten.
pub async fn change_own_row(context: &Context, change: Query) -> Result<(), Fault> {
    let Context { db, caller, .. } = context;
    let mut player = find(db, caller.place.scope, caller.user).await?;
    db.commit([player.save(caller, None), change]).await
}

pub fn clear_name(scope: Scope, user: UserId) -> Query {
    sql!("UPDATE players SET chosen_name = NULL WHERE player = $1 AND scope = $2", user, scope)
}

/// Stores the names of several people in one query. Unlike `Player::save` it has no guard, so for
/// each of them it counts as coming after any `/forget-me`.
pub fn save_all(scope: Scope, players: &[&Player]) -> Option<Query> {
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
    (!players.is_empty()).then(|| save(true).or_without_names(save(false)))
}

/// A name column, which can always be read: no name may keep its player from playing.
pub struct StoredName(pub Option<Name>);

impl<DB: Database> Type<DB> for StoredName
where
    str: Type<DB>,
{
    fn type_info() -> DB::TypeInfo {
        str::type_info()
    }
}

impl<'r, DB: Database> Decode<'r, DB> for StoredName
where
    Option<&'r [u8]>: Decode<'r, DB>,
{
    fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
        let bytes = <Option<&[u8]>>::decode(value)?.unwrap_or_default();
        // Format 1 left names in the encoding of a database that is not UTF-8, usually a Western one.
        let text = str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned);
        Ok(Self(Name::cleaned(&text)))
    }
}
