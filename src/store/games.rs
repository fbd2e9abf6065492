//! Games, each read together with all else that its board shows.

use sqlx::FromRow;

use super::db::Columns;
use super::game_row::{GameRow, key_columns, keys, state_columns};
use super::players::PlayerRow;
use super::settings::SettingsRow;
use super::standings::TallyRow;
use super::types::{Flag, StoredName};
use super::{Changes, Query, Result, Store, sql};
use crate::game::{Game, GameId, Player, Scope, Seating, Slot, Timestamp, UserId};
use crate::i18n::Language;
use crate::rules::Variant;

/// Follows a `WITH game` that has a `scope`, a `host`, a `guest` and a `variant`.
const WITH_SEATING: &str = "
    SELECT game.*, host AS player, hosts.display_name, hosts.username, hosts.chosen_name,
        hosts.locale, hosts.last_level, hosts.muted,
        guests.display_name AS guest_display_name, guests.username AS guest_username,
        guests.chosen_name AS guest_chosen_name, guests.locale AS guest_locale,
        guests.muted AS guest_muted,
        settings.level AS default_level, settings.variant AS default_variant,
        settings.language AS fixed_language, names_off, private_games,
        COALESCE(total.wins, 0) - COALESCE(duels.wins, 0) AS wins,
        COALESCE(total.draws, 0) - COALESCE(duels.draws, 0) AS draws,
        COALESCE(total.losses, 0) - COALESCE(duels.losses, 0) AS losses
    FROM game
    LEFT JOIN settings ON settings.scope = game.scope
    LEFT JOIN players hosts ON hosts.player = host AND hosts.scope = game.scope
    LEFT JOIN players guests ON guests.player = guest AND guests.scope = game.scope
    LEFT JOIN standings total ON total.player = host AND total.scope = game.scope
        AND total.ladder = game.variant || '/all'
    LEFT JOIN standings duels ON duels.player = host AND duels.scope = game.scope
        AND duels.ladder = game.variant || '/people'";

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub game: Game,
    pub seating: Seating,
    revision: i64,
}

#[derive(FromRow)]
struct SeatedGameRow {
    #[sqlx(flatten)]
    game: GameRow,
    #[sqlx(flatten, try_from = "SeatingRow")]
    seating: Seating,
}

#[derive(FromRow)]
struct SeatingRow {
    #[sqlx(flatten)]
    host: PlayerRow,
    guest: Option<UserId>,
    guest_display_name: StoredName,
    guest_username: StoredName,
    guest_chosen_name: StoredName,
    guest_locale: Option<Language>,
    guest_muted: Flag,
    #[sqlx(flatten)]
    tally: TallyRow,
    #[sqlx(flatten)]
    settings: SettingsRow,
}

impl From<SeatingRow> for Seating {
    fn from(row: SeatingRow) -> Self {
        let guest = row.guest.map(|player| PlayerRow {
            player,
            display_name: row.guest_display_name,
            username: row.guest_username,
            chosen_name: row.guest_chosen_name,
            locale: row.guest_locale,
            muted: row.guest_muted,
            last_level: None,
            names_off: row.host.names_off,
        });
        let guest = guest.map(Player::from);
        Self {
            host: row.host.into(),
            guest,
            tally: row.tally.into(),
            settings: row.settings.into(),
        }
    }
}

// The casts are for speed. On a table with partial indexes, SQLite compiles a statement afresh for
// each value of a bare parameter in its `WHERE`.
impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let select = "WITH game AS (SELECT * FROM games WHERE id = CAST($1 AS BIGINT))";
        Ok(self.games(sql!(select, id)).await?.pop())
    }

    pub async fn live_game(&self, slot: Slot) -> Result<Option<StoredGame>> {
        let select = "WITH game AS (SELECT * FROM games WHERE slot = CAST($1 AS TEXT))";
        Ok(self.games(sql!(select, slot.to_string())).await?.pop())
    }

    /// In every scope.
    pub async fn live_duels(&self, user: UserId) -> Result<Vec<StoredGame>> {
        let select = "WITH game AS (SELECT * FROM games WHERE (host = $1 OR guest = $1)
            AND mode IS NULL AND phase = 'playing')";
        self.games(sql!(select, user).heavy(user.0)).await
    }

    /// Their live games and challenges, the challenges that they let expire, and the rematches that
    /// they have been offered since `recently`. An offer is left out once the two have played again.
    pub async fn unsettled_games(
        &self,
        scope: Scope,
        user: UserId,
        recently: Timestamp,
    ) -> Result<Vec<StoredGame>> {
        let select = "WITH game AS (SELECT * FROM games own
            WHERE (host = $1 OR guest = $1) AND scope + 0 = $2
            AND (phase IN ('invited', 'playing') OR (phase = 'expired' AND guest = $1)
                OR (rematch_by <> $1 AND CASE rematch_by WHEN host THEN host_seen ELSE guest_seen END > $3))
            AND (phase = 'playing' OR NOT EXISTS (SELECT 1 FROM games
                WHERE guest IN (own.host, own.guest) AND guest IS NOT NULL
                    AND host + 0 IN (own.host, own.guest) AND channel = own.channel
                    AND outcome IS NOT NULL AND arena IS NULL AND ended_ms >
                        CASE WHEN own.rematch_by IS NULL THEN 1000 * own.since + 999 ELSE own.ended_ms END)))";
        self.games(sql!(select, user, scope, recently).heavy(user.0)).await
    }

    /// For a game that is yet to be made, of that variant or else the server's default.
    pub async fn seating(
        &self,
        scope: Scope,
        host: UserId,
        guest: Option<UserId>,
        variant: Option<Variant>,
    ) -> Result<Seating> {
        let select = "WITH game AS (SELECT $1 AS scope, $2 AS host, $3 AS guest,
            COALESCE($4, (SELECT variant FROM settings WHERE scope = $1), $5) AS variant)";
        let select = sql!(select, scope, host, guest, variant, Variant::default());
        self.fetch_one::<SeatingRow>(select.push(WITH_SEATING)).await.map(Seating::from)
    }

    /// `with_game` is a `WITH game` that picks rows of `games`.
    pub(super) async fn games(&self, with_game: Query) -> Result<Vec<StoredGame>> {
        let read = |SeatedGameRow { game, seating }| {
            Ok(StoredGame { revision: game.revision, game: game.into_game()?, seating })
        };
        self.fetch_all(with_game.push(WITH_SEATING)).await?.into_iter().map(read).collect()
    }
}

impl Changes {
    /// A conflict if another live game has the slot of one.
    pub fn add_games<'a>(&mut self, games: impl IntoIterator<Item = &'a Game>) {
        let add_row = |rows, game: &Game| {
            key_columns(game, state_columns(game, rows))
                .set("id", game.id)
                .set("revision", 0_i64)
                .set("scope", game.place.scope)
                .set("host", game.host)
                .set("arena", game.arena().map(|part| part.arena))
        };
        let rows = games.into_iter().fold(Columns::default(), add_row);
        if !rows.is_empty() {
            self.push(rows.insert_into("games"));
        }
    }

    /// A conflict if the game has changed since `stored` was read.
    pub fn update_game(&mut self, stored: &StoredGame, game: &Game) {
        let mut columns = state_columns(game, Columns::default());
        if keys(game) != keys(&stored.game) {
            columns = key_columns(game, columns);
        }
        self.push(columns.update("games", "id", game.id.0, stored.revision));
    }
}
