//! The rows of games of one person.

use crate::db::{Columns, Db, Fault, Flag, Query, sql};
use crate::game::{self, Game, GameView, Slot, Solo, Tally};
use crate::ids::{ChannelId, UserId};

pub async fn live_game(
    db: &Db,
    channel: ChannelId,
    user: UserId,
) -> Result<Option<GameView<Solo>>, Fault> {
    Ok(game::store::live_game(db, Slot::Solo(channel, user)).await?.and_then(GameView::into_solo))
}

/// Its player's results against AiBot in its variant.
pub async fn tally(db: &Db, game: &Game<Solo>) -> Result<Tally, Fault> {
    let lineup = game::store::lineup(db, game.place.scope, game.owner, None, Some(game.variant()));
    Ok(lineup.await?.tally)
}

/// A conflict if its player has another live game in that channel.
pub fn insert(game: &Game<Solo>) -> Query {
    // The table demands these of every row.
    let unused = ["series_wins", "series_draws", "series_losses"];
    let row = unused.into_iter().fold(columns(None, game), |row, name| row.set(name, 0_i64));
    row.insert_for_player("games", game.owner, game.place.scope)
}

pub fn update(before: &Game<Solo>, game: &Game<Solo>) -> Option<Query> {
    game::store::update(before, columns(Some(before), game))
}

/// Those that differ from `before`, or else all.
fn columns(before: Option<&Game<Solo>>, game: &Game<Solo>) -> Columns {
    let slot = |game: &Game<Solo>| Slot::Solo(game.place.channel, game.owner);
    game::store::shared_columns(Columns::default().changed(before, game), slot, Game::idle_expiry)
        .column("mode", |game| game.kind.mode)
        .column("next_mode", |game| game.kind.next_mode)
        .column("chosen_variant", |game| game.kind.chosen_variant)
        .column("next_mark", |game| game.kind.next_mark)
        .column("hinted", |game| Flag(game.kind.hinted))
        .columns
}

pub async fn forget(db: &Db, user: UserId) -> Result<(), Fault> {
    let slice = "DELETE FROM games
        WHERE id IN (SELECT id FROM games WHERE host = $1 AND mode IS NOT NULL LIMIT 50)";
    db.in_slices(&[sql!(slice, user)]).await
}
