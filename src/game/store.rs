//! Reading games, and writing the columns that all of them have.
//!
//! The casts are for speed. On a table with partial indexes, SQLite compiles a statement afresh for
//! each value of a bare parameter in its `WHERE`.

use super::kinds::{Kind, Slot};
use super::row::{GameRow, LineupRow, WITH_LINEUP};
use super::{Game, GameView, Lineup, Phase};
use crate::db::{Changed, Columns, Db, Fault, Flag, MoveList, Query, sql};
use crate::discord::{Context, Failure, refusal};
use crate::ids::{GameId, Scope, UserId};
use crate::rules::Variant;
use crate::time::Timestamp;

/// The game that a button names, if the caller may see it from where they are. It also puts the
/// game on the interaction's log lines.
pub async fn load(
    Context { db, caller, .. }: &Context,
    id: GameId,
) -> Result<GameView<Kind>, Failure> {
    tracing::Span::current().record("game", id.0);
    let view = find(db, id).await?.ok_or(Failure::GameGone)?;
    let Game { place, owner, is_private, .. } = view.game;
    if place.scope != caller.place.scope || (is_private && owner != caller.user) {
        return Err(refusal!("refusal-game-gone").into());
    }
    Ok(view)
}

pub async fn find(db: &Db, id: GameId) -> Result<Option<GameView<Kind>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games WHERE id = CAST($1 AS BIGINT))";
    Ok(games(db, sql!(select, id)).await?.pop())
}

pub async fn live_game(db: &Db, slot: Slot) -> Result<Option<GameView<Kind>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games WHERE slot = CAST($1 AS TEXT))";
    Ok(games(db, sql!(select, slot.to_string())).await?.pop())
}

/// `with_game` is a `WITH game` that picks rows of `games`.
pub async fn games(db: &Db, with_game: Query) -> Result<Vec<GameView<Kind>>, Fault> {
    db.fetch_all(with_game.push(WITH_LINEUP)).await?.into_iter().map(GameRow::into_view).collect()
}

/// For a game of that variant, or else of the server's default.
pub async fn lineup(
    db: &Db,
    scope: Scope,
    owner: UserId,
    guest: Option<UserId>,
    variant: Option<Variant>,
) -> Result<Lineup, Fault> {
    let select = "WITH game AS (SELECT $1 AS scope, $2 AS host, $3 AS guest,
        COALESCE($4, (SELECT variant FROM settings WHERE scope = $1), $5) AS variant)";
    let select = sql!(select, scope, owner, guest, variant, Variant::default());
    db.fetch_one::<LineupRow>(select.push(WITH_LINEUP)).await.map(Lineup::from)
}

/// Adds the columns that every game has. `slot` is the one that it takes up while it is live.
pub fn shared_columns<K>(
    row: Changed<'_, Game<K>>,
    slot: fn(&Game<K>) -> Slot,
    expiry: fn(&Game<K>) -> Option<Timestamp>,
) -> Changed<'_, Game<K>> {
    const HOUR: i64 = 3600;
    let phase = |game: &Game<K>| match game.phase {
        Phase::Invited => "invited".to_owned(),
        Phase::Playing => "playing".to_owned(),
        Phase::Over(ending, _) => ending.to_string(),
    };
    row.column("id", |game| game.id)
        .column("revision", |game| game.revision)
        .column("scope", |game| game.place.scope)
        .column("channel", |game| game.place.channel)
        .column("language", |game| game.language)
        .column("host", |game| game.owner)
        .column("host_mark", |game| game.owner_mark)
        .column("guest", |game| game.guest)
        .column("variant", Game::variant)
        .column("moves", |game| MoveList::of(&game.record))
        .column("step", |game| game.step)
        .column("since", |game| game.since)
        .column("phase", phase)
        .column("outcome", Game::outcome)
        .column("ended_ms", |game| game.ended)
        .column("host_points", |game| game.season_points.map(|points| points.owner))
        .column("guest_points", |game| game.season_points.map(|points| points.guest))
        .column("private", |game| Flag(game.is_private))
        .column("slot", |game| (!game.is_over()).then(|| slot(game).to_string()))
        // It is rounded up, so that its index seldom has to change.
        .column("expires", |game| expiry(game).map(|time| (time.0 / HOUR + 1) * HOUR))
}

/// `None` if no column has changed. A conflict if the row has, since `before` was read.
pub fn update<K>(before: &Game<K>, changed: Columns) -> Option<Query> {
    (!changed.is_empty()).then(|| changed.update("games", "id", before.id.0, before.revision))
}

pub async fn prune(db: &Db, now: Timestamp) -> Result<(), Fault> {
    let slice = "DELETE FROM games WHERE expires <= $1
        AND id IN (SELECT id FROM games WHERE expires <= $1 LIMIT 200)";
    db.in_slices(&[sql!(slice, now)]).await
}
