//! What each button does to a duel. Time and randomness are arguments.

use rand::Rng;

use super::deadline::AWAY;
use crate::discord::{Caller, Refusal, refusal};
use crate::game::{Duel, Ending, Game, Phase, Slot, Tally, Uncounted};
use crate::ids::{Place, Step, UserId};
use crate::rules::{IllegalMove, Move};
use crate::scores::{self, Against, Credit, DUELS_PER_DAY, season};
use crate::solo;
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes nothing, but only a player may do it.
    Look,
    /// Changes nothing, but only the player to move may do it.
    Browse,
    Play(Move),
    Resign,
    Claim,
    Rematch,
    Accept,
    Decline,
    Withdraw,
}

impl Game<Duel> {
    /// Returns the rematch, if this has started one. A click on an outdated board changes nothing
    /// and is no error: the board is just drawn again.
    pub fn act(
        &mut self,
        caller: &Caller,
        step: Step,
        action: Action,
        rng: &mut impl Rng,
    ) -> Result<Option<Self>, Refusal> {
        if self.is_challenge() {
            return self.answer_challenge(caller, step, action, rng).map(|()| None);
        }
        // Whoever taps it, the board is drawn again without that player's name.
        if self.has_forgotten_player() {
            return Ok(None);
        }
        let Some(mark) = self.mark_of(caller.user) else {
            return Err(match action {
                Action::Accept => refusal!("refusal-challenge-closed"),
                _ => solo::offer_new_game(refusal!("refusal-not-your-duel"), self.variant()),
            });
        };
        match action {
            Action::Rematch if self.is_over() && self.kind.arena.is_none() => {
                return Ok(self.rematch(caller, rng));
            }
            _ if self.is_over() => {}
            // It has been asked about, and holds whatever the opponent has played since.
            Action::Resign => self.forfeit(mark, Ending::Resigned, caller.clock.moment),
            _ if step != self.step => {}
            Action::Play(_) | Action::Browse if mark != self.turn() => {
                return Err(refusal!("refusal-not-your-turn"));
            }
            Action::Play(played) => self.take_turn(played, caller)?,
            Action::Claim => self.claim(mark, caller)?,
            _ => {}
        }
        Ok(None)
    }

    pub fn has_forgotten_player(&self) -> bool {
        self.mark_of(UserId::FORGOTTEN).is_some()
    }

    /// The person whom the game is waiting for, if it is anyone in particular.
    pub fn mover(&self) -> Option<UserId> {
        match self.phase {
            Phase::Playing if self.turn() == self.owner_mark => Some(self.owner),
            Phase::Playing | Phase::Invited => self.guest,
            Phase::Over(..) => None,
        }
    }

    /// Who has offered a rematch, and when that lapses, unless it has.
    pub fn rematch_offer(&self, now: Timestamp) -> Option<(UserId, Timestamp)> {
        let asker = self.kind.rematch_by?;
        let asked = if asker == self.owner { self.kind.owner_seen } else { self.kind.guest_seen };
        let lapses = asked + self.kind.pace.challenge_time();
        (now < lapses).then_some((asker, lapses))
    }

    /// Whether it was given up or lost on time too early to give season points.
    pub fn is_cut_short(&self) -> bool {
        self.record.moves().len() < season::LEAST_MOVES
    }

    /// The series with this game counted, from the owner's side.
    pub fn series(&self) -> Tally {
        self.kind.series + self.result().map(Tally::from).unwrap_or_default()
    }

    /// No other live game may have the same slot.
    pub fn slot(&self) -> Slot {
        let Self { owner, place: Place { channel, .. }, .. } = *self;
        match (self.guest, self.kind.arena) {
            (Some(guest), Some(part)) => {
                Slot::Arena(part.arena, owner.min(guest), owner.max(guest))
            }
            (Some(guest), None) if !self.is_challenge() => Slot::duel(channel, owner, guest),
            (guest, _) => Slot::Challenge(channel, owner, guest),
        }
    }

    /// Notes if it will not count, or has not.
    pub fn check_counted(&mut self, history: &scores::rivalries::PairHistory) {
        let is_hidden = history.is_either_hidden || self.kind.uncounted == Some(Uncounted::Hidden);
        // The cap that decides is that of the day on which it ends.
        let capped = (history.duels_today >= DUELS_PER_DAY).then_some(Uncounted::DailyCap);
        self.kind.uncounted = is_hidden.then_some(Uncounted::Hidden).or(capped);
    }

    /// What its outcome adds to the tallies, the owner's first.
    pub fn credits(&self) -> Option<[Credit; 2]> {
        let result = self.result().filter(|_| self.kind.uncounted.is_none())?;
        let credit = |user, result| Credit {
            user,
            variant: self.variant(),
            against: Against::People,
            result,
        };
        Some([credit(self.owner, result), credit(self.guest?, result.opposite())])
    }

    fn take_turn(&mut self, played: Move, caller: &Caller) -> Result<(), IllegalMove> {
        let here = caller.place.channel;
        // A first move may have been made on accepting, by someone who then left.
        let is_quick = caller.clock.now < self.since + AWAY && !self.record.moves().is_empty();
        self.play(played, caller.clock.moment)?;
        self.kind.warning = None;
        self.kind.is_turn_hidden = here != self.movers_channel();
        self.kind.quick_moves = if is_quick { self.kind.quick_moves + 1 } else { 0 };
        if caller.user != self.owner && here == self.place.channel {
            self.kind.guest_channel = None;
        }
        Ok(())
    }

    /// Offers one, or takes the other player's offer.
    fn rematch(&mut self, caller: &Caller, rng: &mut impl Rng) -> Option<Self> {
        let is_agreed =
            self.rematch_offer(caller.clock.now).is_some_and(|(asker, _)| asker != caller.user);
        self.kind.rematch_by = (!is_agreed).then_some(caller.user);
        self.touch(caller.user, true, caller.clock.now);
        let Duel { pace, guest_channel, owner_seen, guest_seen, .. } = self.kind;
        let series = self.series();
        let next = Duel { pace, guest_channel, owner_seen, guest_seen, series, ..Duel::default() };
        is_agreed.then(|| Self {
            owner_mark: self.owner_mark.other(),
            ..self.successor(next, caller.clock.moment, rng)
        })
    }
}
