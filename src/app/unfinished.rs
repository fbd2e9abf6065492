//! What one person has under way, and what they could join.

use std::cmp::Reverse;
use std::time::Duration;

use super::{App, Caller, GameView, Page};
use crate::game::{Arena, GameOptions, Pace, UserId};
use crate::store::{Fault, StoredGame};

/// With the longest names, more would not fit in a message.
const ENTRIES_PER_PAGE: usize = 8;
/// For how long an offer of a rematch, or a challenge that was missed, is listed.
const OFFER_TIME: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub caller: Caller,
    pub entries: Vec<Entry>,
    pub page: Page,
    pub has_more: bool,
    pub is_muted: bool,
    pub has_alerts: bool,
}

#[derive(Clone, Debug)]
pub enum Entry {
    /// A game or a challenge of the caller's.
    Own(GameView),
    RematchOffer(GameView),
    /// Someone else's, in this channel.
    OpenChallenge(GameView),
    /// A challenge to the caller that has expired.
    Missed(GameView),
    Arena(Arena),
}

impl Entry {
    pub const fn game(&self) -> Option<&GameView> {
        match self {
            Self::Own(view) | Self::RematchOffer(view) => Some(view),
            Self::OpenChallenge(view) | Self::Missed(view) => Some(view),
            Self::Arena(_) => None,
        }
    }
}

impl App {
    /// The caller's games in this server, and then what they could join.
    pub async fn unfinished(&self, caller: &Caller, page: Page) -> Result<Unfinished, Fault> {
        let scope = caller.place.scope;
        let now = caller.clock.now;
        let (games, open, arenas, player, has_alerts) = tokio::try_join!(
            self.store.unsettled_games(scope, caller.user, now - OFFER_TIME),
            self.store.open_challenges(caller.place.channel, now - Pace::Relaxed.challenge_time()),
            self.store.open_arenas(caller.place.channel, now),
            self.player(caller),
            self.store.has_alerts(scope, caller.user),
        )?;
        let (mut entries, missed) = own_entries(games, caller);
        let is_open = |it: &StoredGame| {
            it.game.host != caller.user && it.game.is_on_offer(GameOptions::default(), now)
        };
        let open = open.into_iter().filter(is_open);
        entries.extend(open.map(|it| Entry::OpenChallenge(GameView::new(it.game, it.seating))));
        entries.extend(arenas.into_iter().map(Entry::Arena));
        entries.extend(missed);

        let pages = entries.len().div_ceil(ENTRIES_PER_PAGE).max(1);
        let number = (page.0 as usize).min(pages - 1);
        let shown = entries.into_iter().skip(number * ENTRIES_PER_PAGE).take(ENTRIES_PER_PAGE);
        Ok(Unfinished {
            caller: caller.clone(),
            entries: shown.collect(),
            page: Page(number as u32),
            has_more: number + 1 < pages,
            is_muted: player.is_muted,
            has_alerts,
        })
    }
}

/// Live games and offers of a rematch, and apart from those the challenges that were missed. The
/// caller's turn comes first, and duels before games against AiBot.
fn own_entries(games: Vec<StoredGame>, caller: &Caller) -> (Vec<Entry>, Vec<Entry>) {
    let now = caller.clock.now;
    let mut views: Vec<_> =
        games.into_iter().map(|it| GameView::new(it.game, it.seating)).collect();
    views.iter_mut().for_each(|view| _ = view.game.expire_challenge(now));
    views.sort_by_key(|GameView { game, .. }| {
        let is_waiting = game.mover() == Some(caller.user);
        (game.is_over(), !is_waiting, game.solo().is_some(), Reverse(game.since), game.id.0)
    });
    let mut entries = Vec::new();
    let mut missed = Vec::new();
    // Someone who is listed already needs no older offer beside that.
    let mut listed: Vec<UserId> = Vec::new();
    for view in views {
        let game = &view.game;
        let opponent = view.opponent_of(caller.user).map(|opponent| opponent.id);
        let is_news = opponent.is_some_and(|opponent| !listed.contains(&opponent));
        if !game.is_over() {
            entries.push(Entry::Own(view));
        } else if is_news && !game.is_challenge() {
            entries.push(Entry::RematchOffer(view));
        } else if is_news && game.host != caller.user && now < game.deadline() + OFFER_TIME {
            missed.push(Entry::Missed(view));
        } else {
            continue;
        }
        listed.extend(opponent);
    }
    (entries, missed)
}
