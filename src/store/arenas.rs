//! Arenas and their entrants.

use super::players::player_columns;
use super::restrictions::hidden_in;
use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{
    Arena, ArenaId, ChannelId, Entrant, GameId, Place, Player, Scope, Timestamp, UserId,
};

#[derive(Clone, Copy, Debug)]
pub struct StoredArena {
    pub arena: Arena,
    revision: i64,
}

/// An arena game that has not ended.
#[derive(Clone, Copy, Debug)]
pub struct LiveGame {
    pub id: GameId,
    pub players: [UserId; 2],
    pub since: Timestamp,
}

#[derive(Clone, Debug)]
pub struct ArenaRow {
    pub player: Player,
    pub points: i64,
    pub wins: i64,
}

macro_rules! arena_where {
    ($condition:literal) => {
        Statement::new(concat!(
            "SELECT id, revision, scope, channel, variant, ends FROM arenas WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn arena(&self, id: ArenaId) -> Result<Option<StoredArena>, Fault> {
        self.one(arena_where!("id = $1").integer(id.0), read_arena).await
    }

    /// Whether it is running or not.
    pub async fn latest_arena(&self, channel: ChannelId) -> Result<Option<StoredArena>, Fault> {
        self.one(arena_where!("slot = $1").integer(channel.0), read_arena).await
    }

    /// That person, and whoever has asked for a game.
    pub async fn entrants(&self, id: ArenaId, user: UserId) -> Result<Vec<Entrant>, Fault> {
        let query = Statement::new(
            "SELECT player, starts, last_opponent, waits_until FROM entrants
            WHERE arena = $1 AND (player = $2 OR waits_until IS NOT NULL)",
        );
        let read = |row: &Row| {
            Ok(Entrant {
                user: UserId(row.get("player")?),
                starts: row.get("starts")?,
                last_opponent: row.get::<Option<i64>>("last_opponent")?.map(UserId),
                waits_until: row.get::<Option<i64>>("waits_until")?.map(Timestamp),
            })
        };
        self.all(query.integer(id.0).integer(user.0), read).await
    }

    pub async fn arena_games(&self, id: ArenaId) -> Result<Vec<LiveGame>, Fault> {
        let query = Statement::new(
            "SELECT id, host, guest, since FROM games
            WHERE arena = CAST($1 AS BIGINT) AND arena IS NOT NULL AND slot IS NOT NULL",
        );
        let read = |row: &Row| {
            let players = [UserId(row.get("host")?), UserId(row.get("guest")?)];
            Ok(LiveGame {
                id: GameId(row.get("id")?),
                players,
                since: Timestamp(row.get("since")?),
            })
        };
        self.all(query.integer(id.0), read).await
    }

    /// Best first, of those who have had a game.
    pub async fn arena_table(&self, arena: &Arena) -> Result<Vec<ArenaRow>, Fault> {
        let query = Statement::new(concat!(
            "SELECT entrants.player, points, wins, ",
            player_columns!("players", ""),
            " FROM entrants
            LEFT JOIN players ON players.player = entrants.player AND players.scope = $2
            WHERE arena = $1 AND reached > 0 AND entrants.player NOT IN ",
            hidden_in!("$2"),
            " ORDER BY points DESC, wins DESC, reached, entrants.player",
        ));
        let read = |row: &Row| {
            let player = row.player(UserId(row.get("player")?))?;
            Ok(ArenaRow { player, points: row.get("points")?, wins: row.get("wins")? })
        };
        self.all(query.integer(arena.id.0).integer(arena.place.scope.0), read).await
    }

    /// The arenas that have ended with that player on top.
    pub async fn arena_titles(
        &self,
        scope: Scope,
        user: UserId,
        now: Timestamp,
    ) -> Result<i64, Fault> {
        let query = Statement::new(concat!(
            "SELECT COUNT(*) AS titles FROM entrants own JOIN arenas ON id = own.arena
            WHERE own.player = $1 AND own.scope = $2 AND own.points > 0 AND ends <= $3
                AND own.player = (SELECT player FROM entrants
                    WHERE arena = own.arena AND player NOT IN ",
            hidden_in!("$2"),
            " ORDER BY points DESC, wins DESC, reached, player LIMIT 1)",
        ));
        let query = query.integer(user.0).integer(scope.0).integer(now.0);
        Ok(self.one(query, |row| row.get("titles")).await?.unwrap_or_default())
    }
}

impl Changes {
    /// A conflict unless `latest` is still the channel's latest.
    pub fn add_arena(&mut self, arena: &Arena, latest: Option<&StoredArena>) {
        let retire = Statement::new("UPDATE arenas SET slot = NULL WHERE id = $1");
        self.0.extend(latest.map(|latest| retire.integer(latest.arena.id.0)));
        let insert = Statement::new(
            "INSERT INTO arenas (id, revision, scope, channel, slot, variant, ends)
            VALUES ($1, 0, $2, $3, $3, $4, $5)",
        );
        let insert = insert.integer(arena.id.0).integer(arena.place.scope.0);
        self.0
            .push(insert.integer(arena.place.channel.0).text(arena.variant).integer(arena.ends.0));
    }

    /// A conflict if anyone has been paired, or begun or ceased to wait, since it was read.
    pub fn update_arena(&mut self, stored: &StoredArena) {
        let update =
            "UPDATE arenas SET revision = $2 + 1, ends = $3 WHERE id = $1 AND revision = $2";
        let update = Statement::new(update).integer(stored.arena.id.0).integer(stored.revision);
        self.0.push(update.integer(stored.arena.ends.0).guard());
    }

    pub fn save_entrant(&mut self, arena: &Arena, entrant: Entrant) {
        let upsert = Statement::new(
            "INSERT INTO entrants
                (arena, player, scope, points, wins, reached, starts, last_opponent, waits_until)
            VALUES ($1, $2, $3, 0, 0, 0, $4, $5, $6)
            ON CONFLICT (arena, player) DO UPDATE
            SET starts = $4, last_opponent = $5, waits_until = $6",
        );
        let upsert =
            upsert.integer(arena.id.0).integer(entrant.user.0).integer(arena.place.scope.0);
        let upsert =
            upsert.integer(entrant.starts).integer(entrant.last_opponent.map(|user| user.0));
        self.0.push(upsert.integer(entrant.waits_until.map(|time| time.0)));
    }

    pub fn add_arena_points(
        &mut self,
        id: ArenaId,
        user: UserId,
        points: i64,
        is_win: bool,
        now: Timestamp,
    ) {
        let update = Statement::new(
            "UPDATE entrants SET points = points + $3, wins = wins + $4,
                reached = CASE WHEN $3 > 0 OR reached = 0 THEN $5 ELSE reached END
            WHERE arena = $1 AND player = $2",
        );
        self.0
            .push(update.integer(id.0).integer(user.0).integer(points).flag(is_win).integer(now.0));
    }
}

fn read_arena(row: &Row) -> Result<StoredArena, Fault> {
    let arena = Arena {
        id: ArenaId(row.get("id")?),
        place: Place { scope: Scope(row.get("scope")?), channel: ChannelId(row.get("channel")?) },
        variant: row.named("variant")?,
        ends: Timestamp(row.get("ends")?),
    };
    Ok(StoredArena { arena, revision: row.get("revision")? })
}
