//! Arenas: starting one, pairing its players and scoring their games.

use std::time::Duration;

use rand::RngExt;

use super::draft::Draft;
use super::{App, Caller, Failure, GameView, Notice, until_settled};
use crate::game::{Action, Arena, ArenaId, Entrant, Game, Refusal, Timestamp, UserId};
use crate::rules::Variant;
use crate::store::{ArenaRow, Changes, Digest, StoredArena};

/// A game that has stood still for longer is not about to free its players.
const ACTIVE: Duration = Duration::from_mins(2);
/// Longer than any arena, which is all the time in which a pair can be paired again.
const PAIR_COUNT_KEPT: Duration = Duration::from_hours(3);

#[derive(Clone, Debug)]
pub struct ArenaView {
    pub arena: Arena,
    pub is_over: bool,
    /// Best first.
    pub rows: Vec<ArenaRow>,
    pub games_under_way: usize,
}

/// What asking for a game comes to.
pub enum Pairing {
    Game(Box<GameView>),
    Waiting { until: Timestamp, passed_over_last: bool },
    Over(ArenaView),
}

impl App {
    /// The channel's running arena, or else a new one. Says if it is new.
    pub async fn start_arena(
        &self,
        caller: &Caller,
        time: Duration,
        variant: Variant,
    ) -> Result<(ArenaView, bool), Failure> {
        let now = caller.clock.now;
        until_settled(|| async {
            let latest = self.store.latest_arena(caller.place.channel).await?;
            if let Some(running) = latest.filter(|latest| !latest.arena.is_over(now)) {
                return Ok((self.view_arena(running.arena, now).await?, false));
            }
            let id = ArenaId(rand::rng().random_range(1..i64::MAX));
            let (arena, mut changes) =
                (Arena { id, place: caller.place, variant, ends: now + time }, Changes::default());
            changes.add_arena(&arena, latest.as_ref());
            self.store.commit(changes).await?;
            Ok((ArenaView { arena, is_over: false, rows: Vec::new(), games_under_way: 0 }, true))
        })
        .await
    }

    pub async fn arena(&self, caller: &Caller, id: ArenaId) -> Result<ArenaView, Failure> {
        self.view_arena(self.stored_arena(caller, id).await?.arena, caller.clock.now).await
    }

    pub async fn end_arena(&self, caller: &Caller, id: ArenaId) -> Result<ArenaView, Failure> {
        until_settled(|| async {
            let (mut stored, mut changes) =
                (self.stored_arena(caller, id).await?, Changes::default());
            stored.arena.ends = stored.arena.ends.min(caller.clock.now);
            changes.update_arena(&stored);
            self.store.commit(changes).await?;
            self.view_arena(stored.arena, caller.clock.now).await
        })
        .await
    }

    /// The caller's game under way, or a new one with someone who is waiting, or else a wait.
    pub async fn play_in_arena(&self, caller: &Caller, id: ArenaId) -> Result<Pairing, Failure> {
        // The arena's revision keeps pairing right. This spares a crowd the retries.
        let _turn = self.pairing[id.0.unsigned_abs() as usize % self.pairing.len()].lock().await;
        let now = caller.clock.now;
        until_settled(|| async {
            let stored = self.stored_arena(caller, id).await?;
            let (own, others): (Vec<_>, Vec<_>) = self
                .store
                .arena_games(id)
                .await?
                .into_iter()
                .partition(|game| game.players.contains(&caller.user));
            if let Some(own) = own.first() {
                let step = self.game(own.id).await?.game.step;
                let view = self.click(caller, own.id, step, Action::Leave).await?;
                if !view.game.is_over() && !stored.arena.is_over(now) {
                    return Ok(Pairing::Game(Box::new(view)));
                }
            }
            if stored.arena.is_over(now) {
                return Ok(Pairing::Over(self.view_arena(stored.arena, now).await?));
            }
            let entrants = self.store.entrants(id, caller.user).await?;
            let me = entrants
                .iter()
                .find(|it| it.user == caller.user)
                .copied()
                .unwrap_or(Entrant::new(caller.user));
            let others_are_playing = others.iter().any(|game| now < game.since + ACTIVE);
            match me.pick(&entrants, others_are_playing, now) {
                Some(opponent) => self.pair(caller, &stored, [me, opponent]).await,
                None => {
                    let until = (now + Arena::WAIT).min(stored.arena.ends);
                    self.set_wait(caller, &stored, Entrant { waits_until: Some(until), ..me })
                        .await?;
                    let passed_over_last =
                        entrants.iter().any(|it| it.user != me.user && it.is_waiting(now));
                    Ok(Pairing::Waiting { until, passed_over_last })
                }
            }
        })
        .await
    }

    /// Says if the caller was still waiting.
    pub async fn stop_waiting(&self, caller: &Caller, id: ArenaId) -> Result<bool, Failure> {
        until_settled(|| async {
            let stored = self.stored_arena(caller, id).await?;
            let entrants = self.store.entrants(id, caller.user).await?;
            let me =
                entrants.into_iter().find(|it| it.user == caller.user && it.waits_until.is_some());
            let Some(me) = me else { return Ok(false) };
            self.set_wait(caller, &stored, Entrant { waits_until: None, ..me }).await?;
            Ok(true)
        })
        .await
    }

    /// In the transaction that ends the game, however late that is.
    pub(super) fn score_arena_game(&self, game: &Game, now: Timestamp, changes: &mut Changes) {
        let guest = game.duel().and_then(|duel| duel.guest);
        let Some(((part, guest), [hosts, guests])) =
            game.arena().zip(guest).zip(game.arena_points())
        else {
            return;
        };
        let mut scores = [(game.host, hosts, hosts > guests), (guest, guests, guests > hosts)];
        scores.sort();
        for (user, points, is_win) in scores {
            changes.add_arena_points(part.arena, user, points, is_win, now);
        }
        changes.add_to_quota(self.pair_digest(part.arena, game.host, guest), now + PAIR_COUNT_KEPT);
    }

    async fn pair(
        &self,
        caller: &Caller,
        stored: &StoredArena,
        [me, opponent]: [Entrant; 2],
    ) -> Result<Pairing, Failure> {
        let (arena, now) = (stored.arena, caller.clock.now);
        let played =
            self.store.quota_used(self.pair_digest(arena.id, me.user, opponent.user)).await?;
        let counts = played < Arena::GAMES_PER_PAIR;
        let mut game =
            arena.game([me, opponent], counts, caller.server_language, now, &mut rand::rng());
        self.check_counted(&mut game, now).await?;
        let seating =
            self.store.seating(arena.place.scope, me.user, Some(opponent.user), None).await?;
        let entrants = [me.paired(&game, opponent.user), opponent.paired(&game, me.user)];
        let mut draft = Draft::new(game, seating);
        draft.changes.update_arena(stored);
        entrants.into_iter().for_each(|entrant| draft.changes.save_entrant(&arena, entrant));
        let view = self.save(caller, draft).await?;
        Ok(Pairing::Game(Box::new(GameView {
            notice: Some(Notice::Paired(opponent.user)),
            ..view
        })))
    }

    async fn set_wait(
        &self,
        caller: &Caller,
        stored: &StoredArena,
        me: Entrant,
    ) -> Result<(), Failure> {
        let mut changes = Changes::default();
        changes.update_arena(stored);
        changes.save_entrant(&stored.arena, me);
        changes.note_player(caller.place.scope, caller.user, &caller.profile, None);
        Ok(self.store.commit(changes).await?)
    }

    async fn stored_arena(&self, caller: &Caller, id: ArenaId) -> Result<StoredArena, Failure> {
        let stored = self.store.arena(id).await?;
        Ok(stored
            .filter(|it| it.arena.place.scope == caller.place.scope)
            .ok_or(Refusal::ArenaGone)?)
    }

    async fn view_arena(&self, arena: Arena, now: Timestamp) -> Result<ArenaView, Failure> {
        let games = self.store.arena_games(arena.id).await?;
        Ok(ArenaView {
            arena,
            is_over: arena.is_over(now),
            rows: self.store.arena_table(&arena).await?,
            games_under_way: games.len(),
        })
    }

    fn pair_digest(&self, id: ArenaId, one: UserId, other: UserId) -> Digest {
        self.key.digest("arena", &[id.0, one.min(other).0, one.max(other).0])
    }
}
