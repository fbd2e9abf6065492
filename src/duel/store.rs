//! The rows of challenges and duels.

use crate::db::{Columns, Db, Fault, Flag, Query, sql};
use crate::game::{self, Duel, Game, GameView, Pace, Slot, Warning};
use crate::ids::{ChannelId, GameId, Step, UserId};
use crate::time::{Clock, Timestamp};

pub async fn live_game(db: &Db, slot: Slot) -> Result<Option<GameView<Duel>>, Fault> {
    Ok(game::store::live_game(db, slot).await?.and_then(GameView::into_duel))
}

/// Oldest first. The time of some may be up.
pub async fn open_challenges(
    db: &Db,
    channel: ChannelId,
    now: Timestamp,
) -> Result<Vec<GameView<Duel>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games WHERE channel = CAST($1 AS BIGINT)
        AND phase = 'invited' AND guest IS NULL AND since > CAST($2 AS BIGINT))";
    let mut challenges =
        duels(db, sql!(select, channel, now - Pace::Relaxed.challenge_time())).await?;
    challenges.sort_by_key(|view| view.game.since);
    Ok(challenges)
}

/// The last duel that this one's players have finished in its channel, outside arenas.
pub async fn latest_round(db: &Db, game: &Game<Duel>) -> Result<Option<GameView<Duel>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games WHERE guest IN ($1, $2) AND guest IS NOT NULL
            AND host + 0 IN ($1, $2) AND channel = $3 AND arena IS NULL
            AND phase IN ('played-out', 'resigned', 'timed-out')
        ORDER BY ended_ms DESC, series_wins + series_draws + series_losses DESC LIMIT 1)";
    Ok(duels(db, sql!(select, game.owner, game.guest, game.place.channel)).await?.pop())
}

/// In every scope.
pub async fn under_way(db: &Db, user: UserId) -> Result<Vec<GameView<Duel>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games WHERE (host = $1 OR guest = $1)
        AND mode IS NULL AND phase = 'playing')";
    duels(db, sql!(select, user).heavy(user.0)).await
}

async fn duels(db: &Db, with_game: Query) -> Result<Vec<GameView<Duel>>, Fault> {
    Ok(game::store::games(db, with_game)
        .await?
        .into_iter()
        .filter_map(GameView::into_duel)
        .collect())
}

/// `None` for no games. A conflict if another live game has the slot of one.
pub fn insert<'a>(games: impl IntoIterator<Item = &'a Game<Duel>>) -> Option<Query> {
    // The table demands `hinted` of every row.
    let add_row = |rows, game| columns(rows, None, game).set("hinted", Flag(false));
    let rows = games.into_iter().fold(Columns::default(), add_row);
    (!rows.is_empty()).then(|| rows.insert_into("games"))
}

pub fn update(before: &Game<Duel>, game: &Game<Duel>) -> Option<Query> {
    game::store::update(before, columns(Columns::default(), Some(before), game))
}

/// Adds those that differ from `before`, or else all.
fn columns(others: Columns, before: Option<&Game<Duel>>, game: &Game<Duel>) -> Columns {
    let warning = |game: &Game<Duel>| match game.kind.warning? {
        Warning::Sending(time) => Some(("sending", time)),
        Warning::Shown(time) => Some(("shown", time)),
    };
    game::store::shared_columns(others.changed(before, game), Game::slot, Game::expiry)
        .column("pace", |game| game.kind.pace)
        .column("series_wins", |game| game.kind.series.wins)
        .column("series_draws", |game| game.kind.series.draws)
        .column("series_losses", |game| game.kind.series.losses)
        .column("rating_change", |game| game.kind.rating_change)
        .column("uncounted", |game| game.kind.uncounted)
        .column("rematch_by", |game| game.kind.rematch_by)
        .column("warning", |game| warning(game).map(|(stage, _)| stage))
        .column("warned", |game| warning(game).map(|(_, time)| time))
        .column("guest_channel", |game| game.kind.guest_channel)
        .column("turn_hidden", |game| Flag(game.kind.is_turn_hidden))
        .column("host_seen", |game| game.kind.owner_seen)
        .column("guest_seen", |game| game.kind.guest_seen)
        .column("quick_moves", |game| game.kind.quick_moves)
        .column("by_lot", |game| Flag(game.kind.is_by_lot))
        .column("host_language", |game| game.kind.owner_language)
        .column("arena", |game| game.kind.arena.map(|part| part.arena))
        .column("arena_counts", |game| Flag(game.kind.arena.is_some_and(|part| part.counts)))
        .column("arena_late", |game| Flag(game.kind.arena.is_some_and(|part| part.is_late)))
        .column("walkover", |game| game.kind.arena.and_then(|part| part.walkover))
        .columns
}

/// For people who have just begun a live duel, so that no second clock starts behind their backs.
pub fn end_live_offers(players: &[UserId], clock: Clock) -> [Query; 2] {
    let rematches = "UPDATE games SET rematch_by = NULL, revision = revision + 1
        WHERE pace = 'live' AND rematch_by IS NOT NULL AND ((rematch_by = host AND host IN (";
    let rematches = sql!(rematches).push_values(players, Query::bind);
    let rematches = rematches
        .push(")) OR (rematch_by = guest AND guest IN (")
        .push_values(players, Query::bind);
    let update = "UPDATE games
        SET phase = 'withdrawn', slot = NULL, ended_ms = $1, revision = revision + 1
        WHERE phase = 'invited' AND pace = 'live' AND since + 0 > $2 AND host IN (";
    let unexpired = clock.now - Pace::Live.challenge_time();
    let challenges = sql!(update, clock.moment, unexpired).push_values(players, Query::bind);
    [challenges.push(")"), rematches.push(")))")]
}

/// Starts the last chance, unless the late player has moved meanwhile.
pub fn note_warning_shown(game: GameId, step: Step, now: Timestamp) -> Query {
    let update = "UPDATE games SET warning = 'shown', warned = $3, revision = revision + 1
        WHERE id = $1 AND step = $2 AND warning = 'sending' AND phase = 'playing'";
    sql!(update, game, step, now)
}

/// Leaves only their duels under way. Finished ones stay too, without their id, for the opponent.
pub async fn forget(db: &Db, user: UserId) -> Result<(), Fault> {
    let slice = "WITH slice AS (SELECT id FROM games WHERE (host = $1 OR guest = $1)
        AND mode IS NULL AND phase <> 'playing' LIMIT 50)";
    let delete = "DELETE FROM games WHERE id IN (SELECT id FROM slice)
        AND ($2 IN (host, guest) OR phase IN ('invited', 'declined', 'withdrawn', 'expired'))";
    let anonymise = "UPDATE games SET host = CASE host WHEN $1 THEN $2 ELSE host END,
            guest = CASE guest WHEN $1 THEN $2 ELSE guest END,
            rematch_by = NULL, revision = revision + 1
        WHERE id IN (SELECT id FROM slice) AND $2 NOT IN (host, guest)
            AND phase IN ('played-out', 'resigned', 'timed-out')";
    let changes = [delete, anonymise].map(|it| sql!(slice, user, UserId::FORGOTTEN).push(it));
    db.in_slices(&changes).await
}
