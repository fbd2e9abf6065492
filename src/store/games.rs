//! Games, as rows.
//!
//! The casts are for speed. On a table with partial indexes, SQLite compiles a statement afresh for
//! each value of a bare parameter in its `WHERE`.

use super::game_rows::{bind_state, read_game, state_columns, state_values};
use super::players::player_columns;
use super::settings::settings_columns;
use super::{Changes, Digest, Fault, Row, Statement, Store};
use crate::game::{Game, GameId, Player, Scope, ServerSettings, Slot, Tally, Timestamp, UserId};
use crate::rules::Variant;

/// What a board shows besides its game.
#[derive(Clone, Debug)]
pub struct Seating {
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    pub settings: ServerSettings,
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub game: Game,
    pub seating: Seating,
    revision: i64,
}

impl Seating {
    pub fn player(&mut self, user: UserId) -> Option<&mut Player> {
        [&mut self.host].into_iter().chain(&mut self.guest).find(|player| player.id == user)
    }
}

/// A selection that has a `scope`, a `host`, a `guest` and a `variant`, with its seating.
macro_rules! seated {
    ($selection:expr) => {
        Statement::new(concat!(
            "SELECT games.*, ",
            player_columns!("hosts", ""),
            ", ",
            player_columns!("guests", "guest_"),
            ", ",
            settings_columns!(),
            ", COALESCE(total.wins, 0) - COALESCE(duels.wins, 0) AS wins,
                COALESCE(total.draws, 0) - COALESCE(duels.draws, 0) AS draws,
                COALESCE(total.losses, 0) - COALESCE(duels.losses, 0) AS losses
            FROM (SELECT ",
            $selection,
            ") games
            LEFT JOIN settings ON settings.scope = games.scope
            LEFT JOIN players hosts ON hosts.player = host AND hosts.scope = games.scope
            LEFT JOIN players guests ON guests.player = guest AND guests.scope = games.scope
            LEFT JOIN standings total ON total.player = host AND total.scope = games.scope
                AND total.ladder = games.variant || '/all'
            LEFT JOIN standings duels ON duels.player = host AND duels.scope = games.scope
                AND duels.ladder = games.variant || '/people'",
        ))
    };
}

macro_rules! games_where {
    ($condition:literal) => {
        seated!(concat!(
            "id, revision, scope, host, guest, ",
            state_columns!(),
            " FROM games WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>, Fault> {
        self.one(games_where!("id = CAST($1 AS BIGINT)").integer(id.0).by_key(), read_stored).await
    }

    pub async fn live_game(&self, slot: Slot) -> Result<Option<StoredGame>, Fault> {
        self.one(games_where!("slot = CAST($1 AS TEXT)").text(slot).by_key(), read_stored).await
    }

    /// The one in the first slot, or else the one in the second.
    pub async fn first_live_game(&self, slots: [Slot; 2]) -> Result<Option<StoredGame>, Fault> {
        let query = games_where!("slot = CAST($1 AS TEXT) OR slot = CAST($2 AS TEXT)");
        let found = self.all(query.text(slots[0]).text(slots[1]).by_key(), read_stored).await?;
        Ok(found.into_iter().min_by_key(|stored| stored.game.slot() != slots[0]))
    }

    /// For a game that is yet to be made, of that variant or else the server's default.
    pub async fn seating(
        &self,
        scope: Scope,
        host: UserId,
        guest: Option<UserId>,
        variant: Option<Variant>,
    ) -> Result<Seating, Fault> {
        let query = seated!(
            "$1 AS scope, $2 AS host, $3 AS guest,
            COALESCE($4, (SELECT variant FROM settings WHERE scope = $1), $5) AS variant"
        );
        let query = query.integer(scope.0).integer(host.0).integer(guest.map(|guest| guest.0));
        let query = query.optional_text(variant).text(Variant::default());
        self.one(query.by_key(), read_seating).await?.ok_or(Fault::Unreadable("host"))
    }

    /// The same for a challenge, and in the same read, those of the four quotas that are in use.
    pub async fn seating_and_quotas(
        &self,
        scope: Scope,
        [host, guest]: [UserId; 2],
        quotas: [Digest; 4],
        now: Timestamp,
    ) -> Result<(Seating, Vec<Digest>), Fault> {
        let query = seated!(
            "$1 AS scope, $2 AS host, $3 AS guest,
            COALESCE((SELECT variant FROM settings WHERE scope = $1), $4) AS variant, digest
            FROM (SELECT 1) one LEFT JOIN quotas ON expires > $5 AND digest IN ($6, $7, $8, $9)"
        );
        let query = query.integer(scope.0).integer(host.0).integer(guest.0);
        let query = query.text(Variant::default()).integer(now.0);
        let query = quotas.into_iter().fold(query, |query, digest| query.integer(digest.0));
        let rows = self.0.fetch(query.by_key()).await?;
        let in_use = rows.iter().filter_map(|row| row.get::<Option<i64>>("digest").transpose());
        let in_use = in_use.map(|digest| digest.map(Digest)).collect::<Result<_, _>>()?;
        Ok((read_seating(rows.first().ok_or(Fault::Unreadable("host"))?)?, in_use))
    }

    /// Challenges too, even those whose time is up.
    pub async fn live_games(&self, scope: Scope, user: UserId) -> Result<Vec<StoredGame>, Fault> {
        let query = games_where!(
            "(host = $1 OR guest = $1) AND games.scope = $2 AND phase IN ('invited', 'playing')"
        );
        self.all(query.integer(user.0).integer(scope.0), read_stored).await
    }

    pub async fn live_duels(&self, user: UserId) -> Result<Vec<StoredGame>, Fault> {
        let query =
            games_where!("(host = $1 OR guest = $1) AND mode IS NULL AND phase = 'playing'");
        self.all(query.integer(user.0), read_stored).await
    }
}

impl Changes {
    /// A conflict if another live game has its slot.
    pub fn add_game(&mut self, game: &Game) {
        let insert = Statement::new(concat!(
            "INSERT INTO games (id, ",
            state_columns!(),
            ", guest, slot, expires, scope, host, revision) VALUES ($1, ",
            state_values!(),
            ", $33, $34, $35, $36, $37, 0)",
        ));
        let insert = Keys::of(game).bind(bind_state(insert, game));
        self.0.push(insert.integer(game.place.scope.0).integer(game.host.0));
    }

    /// A conflict if the game has changed since `stored` was read.
    pub fn update_game(&mut self, stored: &StoredGame, game: &Game) {
        let update = Statement::new(concat!(
            "UPDATE games SET revision = revision + 1, (",
            state_columns!(),
            ") = (",
            state_values!(),
            ") WHERE id = CAST($1 AS BIGINT) AND revision = CAST($33 AS BIGINT)",
        ));
        self.0.push(bind_state(update, game).integer(stored.revision).guard());
        let keys = Keys::of(game);
        if keys != Keys::of(&stored.game) {
            let update = "UPDATE games SET guest = $2, slot = $3, expires = $4
                WHERE id = CAST($1 AS BIGINT)";
            self.0.push(keys.bind(Statement::new(update).integer(game.id.0)));
        }
    }
}

/// The indexed columns that can change. Most moves leave them alone, and so write one page.
#[derive(PartialEq)]
struct Keys {
    guest: Option<i64>,
    slot: Option<Slot>,
    expires: Option<i64>,
}

impl Keys {
    fn of(game: &Game) -> Self {
        const HOUR: i64 = 3600;
        Self {
            guest: game.duel().and_then(|duel| duel.guest).map(|guest| guest.0),
            slot: (!game.is_over()).then(|| game.slot()),
            expires: game.expiry().map(|expiry| (expiry.0 / HOUR + 1) * HOUR),
        }
    }

    fn bind(self, statement: Statement) -> Statement {
        statement.integer(self.guest).optional_text(self.slot).integer(self.expires)
    }
}

fn read_stored(row: &Row) -> Result<StoredGame, Fault> {
    Ok(StoredGame {
        game: read_game(row)?,
        seating: read_seating(row)?,
        revision: row.get("revision")?,
    })
}

fn read_seating(row: &Row) -> Result<Seating, Fault> {
    let guest = row.get::<Option<i64>>("guest")?;
    Ok(Seating {
        host: row.player(UserId(row.get("host")?))?,
        guest: guest.map(|guest| row.guest(UserId(guest))).transpose()?,
        tally: row.tally()?,
        settings: row.settings()?,
    })
}
