//! What every game has, whoever plays it: its row, its players and its board.

mod board;
mod cells;
mod kinds;
pub mod language;
mod names;
pub mod players;
pub mod restrictions;
mod result;
mod row;
pub mod settings;
pub mod store;

use std::time::Duration;

pub use board::{BoardButton, BoardText, Focus, guidance, order_of_marks, status, walkover};
pub use cells::{Tap, with_cells};
pub use kinds::{ArenaGame, Duel, Kind, Mode, Pace, Slot, Solo, Uncounted, Warning};
pub use names::{Names, some_of};
pub use players::{Player, PlayerRow, WITH_NAMES};
use rand::Rng;
pub use restrictions::{Member, Restriction};
pub use result::{GameResult, SeasonPoints, Tally};
pub use settings::ServerSettings;

use crate::discord::Caller;
use crate::i18n::Language;
use crate::ids::{GameId, Place, Step, UserId};
use crate::rules::{IllegalMove, Mark, Move, Outcome, Record, Variant};
use crate::time::{DAY, Moment, Timestamp};

/// How long after its last move a game with no result is kept.
const IDLE_LIFE: Duration = DAY.saturating_mul(30);

/// `Game<Solo>` has its rules in `solo`, and `Game<Duel>` in `duel`. `Game<Kind>` is either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<K> {
    pub id: GameId,
    /// Of its row when that was read. A write is a conflict unless the row still has it.
    pub revision: i64,
    pub place: Place,
    pub language: Language,
    /// Who started it.
    pub owner: UserId,
    pub owner_mark: Mark,
    /// `None` in a game of one person, and while anyone may accept.
    pub guest: Option<UserId>,
    pub phase: Phase,
    pub record: Record,
    pub step: Step,
    /// When the present turn, or the challenge, began.
    pub since: Timestamp,
    pub ended: Option<Moment>,
    pub season_points: Option<SeasonPoints>,
    /// Whether only its owner may see it.
    pub is_private: bool,
    pub kind: K,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Invited,
    Playing,
    /// With no outcome if it ended before both had moved.
    Over(Ending, Option<Outcome>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    PlayedOut,
    Resigned,
    TimedOut,
    Declined,
    Withdrawn,
    Expired,
}

impl<K> Game<K> {
    /// An empty board, on which its owner moves first.
    pub fn new(caller: &Caller, kind: K, variant: Variant, rng: &mut impl Rng) -> Self {
        Self {
            id: GameId::random(rng),
            revision: 0,
            place: caller.place,
            language: caller.language,
            owner: caller.user,
            owner_mark: Mark::X,
            guest: None,
            phase: Phase::Playing,
            record: Record::new(variant),
            step: Step::default(),
            since: caller.clock.now,
            ended: None,
            season_points: None,
            is_private: false,
            kind,
        }
    }

    /// An empty board for the same people in the same place.
    pub fn successor(&self, kind: K, now: Moment, rng: &mut impl Rng) -> Self {
        Self {
            id: GameId::random(rng),
            revision: 0,
            phase: Phase::Playing,
            record: Record::new(self.variant()),
            step: Step::default(),
            since: now.into(),
            ended: None,
            season_points: None,
            kind,
            ..*self
        }
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, next: Move, now: Moment) -> Result<(), IllegalMove> {
        self.record.play(next)?;
        self.advance(now);
        if let Some(outcome) = self.record.position().outcome() {
            self.end(Ending::PlayedOut, Some(outcome), now);
        }
        Ok(())
    }

    /// Ends the game early, as a loss for that side if both have moved.
    pub fn forfeit(&mut self, loser: Mark, ending: Ending, now: Moment) {
        self.end(ending, self.have_both_moved().then_some(Outcome::Win(loser.other())), now);
    }

    pub const fn end(&mut self, ending: Ending, outcome: Option<Outcome>, now: Moment) {
        self.phase = Phase::Over(ending, outcome);
        self.ended = Some(now);
    }

    pub fn clear_board(&mut self, variant: Variant, now: Moment) {
        self.record = Record::new(variant);
        self.advance(now);
    }

    /// Begins a turn, which outdates the buttons that were drawn before it.
    pub fn advance(&mut self, now: Moment) {
        self.step = self.step.next();
        self.since = now.into();
    }

    /// Whether its turn began so lately that a tap now may be the second of a double tap.
    pub const fn has_just_begun(&self, now: Timestamp) -> bool {
        self.since.0.abs_diff(now.0) <= 1
    }

    /// Its owner and guest, or its owner twice while it has no guest.
    pub fn pair(&self) -> [UserId; 2] {
        [self.owner, self.guest.unwrap_or(self.owner)]
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        let as_guest = (self.guest == Some(user)).then_some(self.owner_mark.other());
        (user == self.owner).then_some(self.owner_mark).or(as_guest)
    }

    /// The outcome from its owner's side.
    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult::of(self.owner_mark, self.outcome()?))
    }

    /// When it may be deleted. A game with an outcome is kept.
    pub fn idle_expiry(&self) -> Option<Timestamp> {
        self.outcome().is_none().then_some(self.since + IDLE_LIFE)
    }

    /// For the metrics, once its end has been stored.
    pub fn count_as_finished(&self) {
        if let Some(outcome) = self.outcome() {
            let labels = [("variant", self.variant().to_string()), ("result", outcome.to_string())];
            metrics::counter!("tictactoe_games_total", &labels).increment(1);
        }
    }

    pub fn have_both_moved(&self) -> bool {
        self.record.moves().len() >= 2
    }

    pub const fn variant(&self) -> Variant {
        self.record.variant()
    }

    pub fn turn(&self) -> Mark {
        self.record.position().turn()
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(..))
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(_, outcome) => outcome,
            Phase::Invited | Phase::Playing => None,
        }
    }

    /// A variant is explained until the player to move has made a move. Classic needs no rule.
    pub fn needs_its_rule(&self) -> bool {
        self.variant() != Variant::Classic
            && !self.is_over()
            && self.record.moves_by(self.turn()) == 0
    }

    fn with_kind<Other>(self, kind: Other) -> Game<Other> {
        Game {
            id: self.id,
            revision: self.revision,
            place: self.place,
            language: self.language,
            owner: self.owner,
            owner_mark: self.owner_mark,
            guest: self.guest,
            phase: self.phase,
            record: self.record,
            step: self.step,
            since: self.since,
            ended: self.ended,
            season_points: self.season_points,
            is_private: self.is_private,
            kind,
        }
    }
}

/// A game with everything that its board shows.
#[derive(Clone, Debug)]
pub struct GameView<K> {
    pub game: Game<K>,
    pub lineup: Lineup,
}

/// Who plays a game, and under which settings.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub owner: Player,
    pub guest: Option<Player>,
    /// The owner's results against AiBot in the game's variant.
    pub tally: Tally,
    pub settings: ServerSettings,
}

impl Lineup {
    pub fn player(&mut self, user: UserId) -> Option<&mut Player> {
        [&mut self.owner].into_iter().chain(&mut self.guest).find(|player| player.id == user)
    }

    /// The person who plays against that one, if anyone does.
    pub fn opponent_of(&self, user: UserId) -> Option<&Player> {
        [&self.owner].into_iter().chain(&self.guest).find(|player| player.id != user)
    }
}

pub enum Sorted {
    Solo(GameView<Solo>),
    Duel(GameView<Duel>),
}

impl GameView<Kind> {
    /// As the kind of game that it is.
    pub fn sorted(self) -> Sorted {
        let Self { game, lineup } = self;
        match game.kind {
            Kind::Solo(solo) => Sorted::Solo(GameView { game: game.with_kind(solo), lineup }),
            Kind::Duel(duel) => Sorted::Duel(GameView { game: game.with_kind(duel), lineup }),
        }
    }

    pub fn into_solo(self) -> Option<GameView<Solo>> {
        if let Sorted::Solo(view) = self.sorted() { Some(view) } else { None }
    }

    pub fn into_duel(self) -> Option<GameView<Duel>> {
        if let Sorted::Duel(view) = self.sorted() { Some(view) } else { None }
    }
}
