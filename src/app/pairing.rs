//! Pairing in an arena. Those who tap Play together are paired together, in one transaction, so a
//! crowd takes no more round trips to the database than one person does.

use std::collections::BTreeMap;

use super::{App, ArenaView, Caller, Failure, Fault, GameView, Notice, until_settled};
use crate::game::{
    Action, Arena, ArenaId, Game, GameId, Lobby, Player, Refusal, Seat, Seating, ServerSettings,
    Tally, Timestamp, UserId,
};
use crate::store::{Changes, StoredArena};

/// The result of asking for a game.
pub enum Pairing {
    Game(Box<GameView>),
    Waiting {
        until: Timestamp,
        passed_over_last: bool,
    },
    /// The arena has not begun, or is over.
    Closed(ArenaView),
}

/// What one request of a batch gets.
pub enum Seated {
    Settled(Pairing),
    InGame(GameId),
}

type Players = BTreeMap<UserId, Player>;

impl App {
    /// The caller's game under way, or a new one with someone who is waiting, or else a wait. If
    /// their opponent has never moved, that game ends first, and is returned too.
    pub async fn play_in_arena(
        &self,
        caller: &Caller,
        id: ArenaId,
    ) -> Result<(Pairing, Option<GameView>), Failure> {
        let mut walkover = None;
        loop {
            let serve = |callers| self.serve_lobby(id, callers);
            let seated = self.pairing.ask(id.0, caller.clone(), serve).await;
            let own = match seated.ok_or(Fault::TimedOut)?? {
                Seated::Settled(pairing) => return Ok((pairing, walkover)),
                Seated::InGame(own) => self.load(own).await?.game,
            };
            let view = self.click(caller, own.id, own.step, Action::Leave).await?;
            if !view.game.is_over() {
                return Ok((Pairing::Game(Box::new(view)), walkover));
            }
            walkover = view.game.arena().and_then(|part| part.walkover).map(|_| view);
        }
    }

    /// Says if the caller was still waiting.
    pub async fn stop_waiting(&self, caller: &Caller, id: ArenaId) -> Result<bool, Failure> {
        until_settled(|| async {
            let stored = self.stored_arena(caller, id).await?;
            let entrants = self.store.entrants(id, &[caller.user]).await?;
            if !entrants.iter().any(|it| it.user == caller.user && it.is_waiting(caller.clock.now))
            {
                return Ok(false);
            }
            let mut changes = Changes::default();
            changes.update_arena(&stored);
            changes.stop_waiting(id, caller.user);
            self.store.commit(changes).await?;
            Ok(true)
        })
        .await
    }

    async fn serve_lobby(&self, id: ArenaId, callers: Vec<Caller>) -> Vec<Result<Seated, Failure>> {
        match until_settled(|| self.seat_all(id, &callers)).await {
            Ok(seats) => seats.into_iter().map(|seated| Ok(seated?)).collect(),
            Err(failure) => callers.iter().map(|_| Err(failure.clone())).collect(),
        }
    }

    async fn seat_all(
        &self,
        id: ArenaId,
        callers: &[Caller],
    ) -> Result<Vec<Result<Seated, Refusal>>, Failure> {
        let now = callers.iter().map(|caller| caller.clock.now).max().unwrap_or_default();
        // It is read first, since its revision guards all that is read after it.
        let stored = self.store.arena(id).await?.ok_or(Refusal::ArenaGone)?;
        let arena = stored.arena;
        let (mut lobby, mut players, settings) = self.read_lobby(arena, callers).await?;
        let before = lobby.entrants.clone();
        let closed = match arena.is_running(now) {
            true => None,
            false => Some(self.view_arena(arena, now).await?),
        };

        let mut renamed = Vec::new();
        let mut answers = Vec::new();
        for caller in callers {
            let own = lobby.game_of(caller.user);
            answers.push(match (players.get_mut(&caller.user), own, &closed) {
                _ if caller.place.scope != arena.place.scope => Err(Refusal::ArenaGone),
                (_, Some(own), _) => Ok(Seated::InGame(own)),
                (_, None, Some(view)) => Ok(Seated::Settled(Pairing::Closed(view.clone()))),
                (None, None, None) => Err(Refusal::HiddenFromArena),
                (Some(player), None, None) => {
                    if player.profile != caller.profile {
                        player.profile = caller.profile.clone();
                        renamed.push(caller.user);
                    }
                    let seat = lobby.seat(caller.user, now, &mut rand::rng());
                    Ok(Seated::Settled(self.view_seat(seat, caller, &players, settings).await?))
                }
            });
        }

        let mut games: Vec<_> = answers.iter_mut().flatten().filter_map(new_game).collect();
        self.apply_pair_limit(&lobby, &mut games, now).await?;
        lobby.entrants.retain(|entrant| !before.contains(entrant));
        let renamed: Vec<_> = players.values().filter(|it| renamed.contains(&it.id)).collect();
        self.store.commit(changes(&stored, &lobby, &games, &renamed)).await?;
        Ok(answers)
    }

    /// Whoever is hidden from the rankings is left out.
    async fn read_lobby(
        &self,
        arena: Arena,
        callers: &[Caller],
    ) -> Result<(Lobby, Players, ServerSettings), Fault> {
        let mut users: Vec<_> = callers.iter().map(|caller| caller.user).collect();
        let (mut entrants, games, settings) = tokio::try_join!(
            self.store.entrants(arena.id, &users),
            self.store.arena_games(arena.id),
            self.store.settings(arena.place.scope),
        )?;
        users.extend(entrants.iter().map(|entrant| entrant.user));
        let players = self.store.ranked_players(arena.place.scope, &users).await?;
        let players: Players = players.into_iter().map(|player| (player.id, player)).collect();
        entrants.retain(|entrant| players.contains_key(&entrant.user));
        Ok((Lobby { arena, entrants, games }, players, settings))
    }

    async fn view_seat(
        &self,
        seat: Seat,
        caller: &Caller,
        players: &Players,
        settings: ServerSettings,
    ) -> Result<Pairing, Fault> {
        let game = match seat {
            Seat::Playing(game) => *game,
            Seat::Waiting { until, passed_over_last } => {
                return Ok(Pairing::Waiting { until, passed_over_last });
            }
        };
        let host = players[&caller.user].clone();
        let guest = game.guest().and_then(|guest| players.get(&guest)).cloned();
        let language = self.language_with(caller, guest.as_ref()).await?;
        let notice = game.guest().map(Notice::Paired);
        let seating = Seating { host, guest, tally: Tally::default(), settings };
        let view = GameView { notice, ..GameView::new(Game { language, ..game }, seating) };
        Ok(Pairing::Game(Box::new(view)))
    }

    async fn apply_pair_limit(
        &self,
        lobby: &Lobby,
        games: &mut [&mut Game],
        now: Timestamp,
    ) -> Result<(), Fault> {
        let digest = |game: &&mut Game| {
            let pair = [game.host, game.guest().unwrap_or(game.host)];
            self.key.arena_pair(lobby.arena.id, pair.map(|user| lobby.entrant(user)))
        };
        let digests: Vec<_> = games.iter().map(digest).collect();
        let played = self.store.quotas_in_use(&digests, now).await?;
        for (part, digest) in games.iter_mut().filter_map(|game| game.arena_mut()).zip(digests) {
            part.counts = played.get(&digest).is_none_or(|&games| games < Arena::GAMES_PER_PAIR);
        }
        Ok(())
    }
}

fn new_game(seated: &mut Seated) -> Option<&mut Game> {
    match seated {
        Seated::Settled(Pairing::Game(view)) => Some(&mut view.game),
        Seated::Settled(_) | Seated::InGame(_) => None,
    }
}

/// `lobby` has only the entrants that have changed.
fn changes(
    stored: &StoredArena,
    lobby: &Lobby,
    games: &[&mut Game],
    renamed: &[&Player],
) -> Changes {
    let mut changes = Changes::default();
    if !lobby.entrants.is_empty() {
        changes.update_arena(stored);
        changes.add_games(games.iter().map(|game| &**game));
        changes.save_entrants(&lobby.arena, &lobby.entrants);
    }
    changes.save_players(lobby.arena.place.scope, renamed);
    changes
}
