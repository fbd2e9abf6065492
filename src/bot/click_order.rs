//! Has the clicks on one game take turns, in the order in which Discord made them.

use std::collections::BTreeSet;

use tokio::sync::watch;

use crate::ids::GameId;

/// A game, and the id of an interaction, which rises with time.
type Click = (GameId, i64);

#[derive(Default)]
pub struct ClickOrder(watch::Sender<BTreeSet<Click>>);

/// Later clicks on the game wait until this is dropped.
pub struct Turn<'a>(&'a ClickOrder, Click);

impl ClickOrder {
    pub async fn turn(&self, game: GameId, interaction: i64) -> Turn<'_> {
        let click = (game, interaction);
        self.0.send_modify(|clicks| _ = clicks.insert(click));
        let turn = Turn(self, click);
        let is_first =
            |clicks: &BTreeSet<Click>| clicks.range((game, i64::MIN)..click).next().is_none();
        self.0.subscribe().wait_for(is_first).await.ok();
        turn
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let Self(order, click) = self;
        order.0.send_modify(|clicks| _ = clicks.remove(click));
    }
}
