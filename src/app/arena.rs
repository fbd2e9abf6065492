//! Arenas: setting one up, ending it and scoring its games.

use std::time::Duration;

use super::{App, Caller, Failure, Fault, until_settled};
use crate::game::{
    Arena, ArenaGame, ArenaId, ArenaPlan, ArenaStage, Entrant, Game, Post, PostTopic, Refusal,
    Timestamp, UserId,
};
use crate::store::{ArenaScore, Changes, StoredArena};

/// How long a pair's count of games is kept. It only has to outlast the longest arena.
const PAIR_COUNT_KEPT: Duration = Duration::from_hours(3);

#[derive(Clone, Debug)]
pub struct ArenaView {
    pub arena: Arena,
    pub now: Timestamp,
    /// Best first.
    pub rows: Vec<ArenaScore>,
    /// Whether games that are still on can change the table.
    pub may_change: bool,
    /// The next in its weekly series, once it is over.
    pub next: Option<Arena>,
}

/// Where the players of a finished arena game stand.
#[derive(Clone, Copy, Debug)]
pub struct Placings {
    /// The host's and the guest's, from 1.
    pub places: [Option<usize>; 2],
    pub players: usize,
    /// `None` once the arena is over.
    pub time_left: Option<Duration>,
}

impl App {
    /// A new arena, or else the one that is in its way. Says if it is new.
    pub async fn set_up_arena(
        &self,
        caller: &Caller,
        plan: ArenaPlan,
    ) -> Result<(ArenaView, bool), Failure> {
        let now = caller.clock.now;
        until_settled(|| async {
            let arena = plan.arena(caller.place, caller.user, now, &mut rand::rng());
            let newest = self.store.newest_arena(caller.place.channel).await?;
            let others = self.store.open_arenas(caller.place.channel, now).await?;
            if let Some(&other) = others.iter().find(|other| other.clashes_with(&arena)) {
                return Ok((self.view_arena(other, now).await?, false));
            }
            if plan.is_scheduled() && others.len() >= ArenaPlan::MOST_ARENAS {
                return Err(Refusal::TooManyArenas.into());
            }
            let mut changes = Changes::default();
            changes.add_arena(&arena, newest);
            if arena.starts > now {
                changes.add_post(&post(&arena, ArenaStage::Start, caller));
            }
            changes.add_post(&post(&arena, ArenaStage::End, caller));
            if arena.is_scheduled {
                changes.clear_obstacle(arena.place);
            }
            self.store.commit(changes).await?;
            Ok((ArenaView { arena, now, rows: Vec::new(), may_change: false, next: None }, true))
        })
        .await
    }

    pub async fn arena(&self, caller: &Caller, id: ArenaId) -> Result<ArenaView, Failure> {
        let arena = self.stored_arena(caller, id).await?.arena;
        Ok(self.view_arena(arena, caller.clock.now).await?)
    }

    /// One that has not begun is called off, and the rest of its series with it. Also says if this
    /// call changed anything.
    pub async fn end_arena(
        &self,
        caller: &Caller,
        id: ArenaId,
    ) -> Result<(ArenaView, bool), Failure> {
        let now = caller.clock.now;
        until_settled(|| async {
            let mut stored = self.stored_arena(caller, id).await?;
            let was_open = !stored.arena.is_over(now);
            if was_open {
                stored.arena.ends = now;
                let mut changes = Changes::default();
                changes.update_arena(&stored);
                changes.drop_arena_posts(id);
                match stored.arena.is_called_off() {
                    true => changes.drop_entrants(id),
                    false => changes.add_post(&post(&stored.arena, ArenaStage::End, caller)),
                }
                self.store.commit(changes).await?;
            }
            Ok((self.view_arena(stored.arena, now).await?, was_open))
        })
        .await
    }

    /// Asks for a ping at the start, or takes that back. Once it has begun, this changes nothing.
    pub async fn set_reminder(
        &self,
        caller: &Caller,
        id: ArenaId,
        is_on: bool,
    ) -> Result<ArenaView, Failure> {
        let view = self.arena(caller, id).await?;
        let mut changes = Changes::default();
        match is_on {
            _ if !view.is_upcoming() => {}
            true if self.is_hidden(caller.place.scope, caller.user).await? => {
                return Err(Refusal::HiddenFromArena.into());
            }
            true => changes.add_reminder(&view.arena, caller.user),
            false => changes.drop_reminders(id, &[caller.user]),
        }
        self.store.commit(changes).await?;
        Ok(view)
    }

    /// For a game that has just ended. It counts even after its arena has, until the podium is final.
    pub(super) async fn score_arena(
        &self,
        game: &mut Game,
        now: Timestamp,
    ) -> Result<Changes, Fault> {
        let mut changes = Changes::default();
        let (Some(ArenaGame { arena: id, .. }), Some(guest)) = (game.arena(), game.guest()) else {
            return Ok(changes);
        };
        let pair = [game.host, guest];
        let (stored, entrants) =
            tokio::try_join!(self.store.arena(id), self.store.entrants(id, &pair))?;
        if let Some(part) = game.arena_mut() {
            part.is_late = stored.is_none_or(|stored| now >= stored.arena.final_time());
        }
        let Some(hosts) = game.arena_result() else { return Ok(changes) };
        let mut results = [(game.host, hosts), (guest, hosts.opposite())];
        results.sort_by_key(|&(user, _)| user);
        for (user, result) in results {
            changes.score_in_arena(id, user, result, now);
        }
        let pair = pair.map(|user| Entrant::among(&entrants, user));
        changes.add_to_quota(self.key.arena_pair(id, pair), now + PAIR_COUNT_KEPT);
        Ok(changes)
    }

    /// `None` unless it is a finished arena game. The game is stored by now, so if this read fails
    /// its board is shown without them.
    pub(super) async fn placings(&self, game: &Game, now: Timestamp) -> Option<Placings> {
        let id = game.arena().filter(|_| game.is_over())?.arena;
        let arena = self.store.arena(id).await.ok()??.arena;
        let rows = self.store.arena_table(&arena).await.ok()?;
        let place = |user: UserId| Some(rows.iter().position(|row| row.player.id == user)? + 1);
        Some(Placings {
            places: [place(game.host), game.guest().and_then(place)],
            players: rows.len(),
            time_left: (!arena.is_over(now)).then(|| now.until(arena.ends)),
        })
    }

    pub(super) async fn stored_arena(
        &self,
        caller: &Caller,
        id: ArenaId,
    ) -> Result<StoredArena, Failure> {
        let stored = self.store.arena(id).await?;
        let is_here = |stored: &StoredArena| stored.arena.place.scope == caller.place.scope;
        Ok(stored.filter(is_here).ok_or(Refusal::ArenaGone)?)
    }

    pub(super) async fn view_arena(
        &self,
        arena: Arena,
        now: Timestamp,
    ) -> Result<ArenaView, Fault> {
        // The games are read first, so that one which ends in between is in the table.
        let games = self.store.arena_games(arena.id).await?;
        let may_change = !games.is_empty() && now < arena.final_time();
        let mut next = None;
        if arena.weekly_end.is_some() && arena.is_over(now) {
            let open = self.store.open_arenas(arena.place.channel, now).await?;
            next = open.into_iter().find(|other| other.is_in_the_series_of(&arena));
        }
        Ok(ArenaView { arena, now, rows: self.store.arena_table(&arena).await?, may_change, next })
    }
}

impl ArenaView {
    pub fn is_over(&self) -> bool {
        self.arena.is_over(self.now)
    }

    pub fn is_upcoming(&self) -> bool {
        self.now < self.arena.starts && !self.arena.is_called_off()
    }
}

fn post(arena: &Arena, stage: ArenaStage, caller: &Caller) -> Post {
    let due = if stage == ArenaStage::Start { arena.starts } else { arena.ends };
    let topic = PostTopic::Arena(arena.id, stage);
    Post::new(topic, arena.place, caller.server_language, due, &mut rand::rng())
}
