//! The games that one person has under way.

use std::cmp::Reverse;

use super::{App, Caller, GameView, Page};
use crate::store::Fault;

/// With the longest names, more would not fit in a message.
const GAMES_PER_PAGE: usize = 8;

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub caller: Caller,
    pub games: Vec<GameView>,
    pub page: Page,
    pub has_more: bool,
    pub is_muted: bool,
}

impl App {
    /// In the caller's server: those that wait for them first, with people before AiBot.
    pub async fn unfinished(&self, caller: &Caller, page: Page) -> Result<Unfinished, Fault> {
        let mut games = self.store.live_games(caller.place.scope, caller.user).await?;
        games.retain_mut(|stored| {
            stored.game.expire_challenge(caller.clock.now);
            !stored.game.is_over()
        });
        games.sort_by_key(|stored| {
            let game = &stored.game;
            (
                game.mover() != Some(caller.user),
                game.solo().is_some(),
                Reverse(game.since),
                game.id.0,
            )
        });
        let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
        let number = (page.0 as usize).min(pages - 1);
        let shown = games.into_iter().skip(number * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        Ok(Unfinished {
            caller: caller.clone(),
            games: shown.map(|stored| GameView::new(stored.game, stored.seating)).collect(),
            page: Page(number as u32),
            has_more: number + 1 < pages,
            is_muted: self.player(caller).await?.is_muted,
        })
    }
}
