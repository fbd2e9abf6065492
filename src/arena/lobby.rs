//! Who plays whom in an arena.

use std::time::Duration;

use rand::Rng;

use super::rules::Arena;
use crate::discord::Caller;
use crate::game::{ArenaGame, Duel, Game};
use crate::ids::{GameId, UserId};
use crate::rules::Mark;
use crate::time::Timestamp;

const WAIT: Duration = Duration::from_mins(3);
/// A game with no move for longer than this will not end soon, so nobody should wait for it.
const ACTIVE: Duration = Duration::from_mins(2);

/// What pairing knows of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub user: UserId,
    /// How often they have moved first, less how often they have moved second.
    pub starts: i64,
    pub last_opponent: Option<UserId>,
    pub waits_until: Option<Timestamp>,
    /// How often a manager has reset their points.
    pub resets: i64,
}

/// An arena game that has not ended.
#[derive(Clone, Copy, Debug)]
pub struct LiveGame {
    pub id: GameId,
    pub players: [UserId; 2],
    pub since: Timestamp,
}

/// A running arena, with those who are waiting or asking for a game.
pub struct Lobby {
    pub arena: Arena,
    pub entrants: Vec<Entrant>,
    pub games: Vec<LiveGame>,
}

/// What someone who asks for a game gets.
pub enum Pairing {
    /// They are its owner, and someone who was waiting is its guest.
    Playing(Box<Game<Duel>>),
    Waiting {
        until: Timestamp,
        passed_over_last: bool,
    },
}

impl Entrant {
    pub const fn new(user: UserId) -> Self {
        Self { user, starts: 0, last_opponent: None, waits_until: None, resets: 0 }
    }

    /// A newcomer, if they are not one of those.
    pub fn among(entrants: &[Self], user: UserId) -> Self {
        entrants.iter().copied().find(|it| it.user == user).unwrap_or(Self::new(user))
    }

    pub fn is_waiting(&self, now: Timestamp) -> bool {
        self.waits_until.is_some_and(|until| now < until)
    }

    /// This entrant after being paired into that game.
    fn paired(self, game: &Game<Duel>, opponent: UserId) -> Self {
        let starts = self.starts + if game.mark_of(self.user) == Some(Mark::X) { 1 } else { -1 };
        Self { starts, last_opponent: Some(opponent), waits_until: None, ..self }
    }
}

impl Lobby {
    pub fn entrant(&self, user: UserId) -> Entrant {
        Entrant::among(&self.entrants, user)
    }

    pub fn game_of(&self, user: UserId) -> Option<GameId> {
        self.games.iter().find(|game| game.players.contains(&user)).map(|game| game.id)
    }

    /// Pairs someone who has no game with someone who is waiting, or else has them wait.
    pub fn pair(&mut self, caller: &Caller, now: Timestamp, rng: &mut impl Rng) -> Pairing {
        let user = caller.user;
        let asker = self.entrant(user);
        let Some(opponent) = self.opponent_for(asker, now) else {
            let until = (now + WAIT).min(self.arena.ends);
            let passed_over_last = self.waiting_beside(user, now).next().is_some();
            self.put(Entrant { waits_until: Some(until), ..asker });
            return Pairing::Waiting { until, passed_over_last };
        };
        let game = self.new_game(caller, opponent, now, rng);
        self.put(asker.paired(&game, opponent.user));
        self.put(opponent.paired(&game, user));
        self.games.push(LiveGame { id: game.id, players: [user, opponent.user], since: now });
        Pairing::Playing(Box::new(game))
    }

    /// The longest waiter, but not the last opponent while others are playing and will soon be
    /// free. Someone who asks again takes anyone.
    fn opponent_for(&self, asker: Entrant, now: Timestamp) -> Option<Entrant> {
        let is_repeat = |other: &Entrant| {
            asker.last_opponent == Some(other.user) || other.last_opponent == Some(asker.user)
        };
        let waiting = self.waiting_beside(asker.user, now);
        let best = waiting.min_by_key(|other| (is_repeat(other), other.waits_until))?;
        let others_are_playing = self.games.iter().any(|game| now < game.since + ACTIVE);
        let holds_out = is_repeat(&best) && others_are_playing && !asker.is_waiting(now);
        (!holds_out).then_some(best)
    }

    fn waiting_beside(&self, user: UserId, now: Timestamp) -> impl Iterator<Item = Entrant> {
        self.entrants.iter().copied().filter(move |it| it.user != user && it.is_waiting(now))
    }

    /// Whoever has moved first less often moves first.
    fn new_game(
        &self,
        caller: &Caller,
        guest: Entrant,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Game<Duel> {
        let Arena { id, place, variant, .. } = self.arena;
        let arena = Some(ArenaGame { arena: id, counts: true, is_late: false, walkover: None });
        let duel = Duel { arena, owner_seen: now, guest_seen: now, ..Duel::default() };
        let moves_first = self.entrant(caller.user).starts <= guest.starts;
        Game {
            place,
            owner_mark: if moves_first { Mark::X } else { Mark::O },
            guest: Some(guest.user),
            since: now,
            ..Game::new(caller, duel, variant, rng)
        }
    }

    fn put(&mut self, entrant: Entrant) {
        self.entrants.retain(|known| known.user != entrant.user);
        self.entrants.push(entrant);
    }
}
