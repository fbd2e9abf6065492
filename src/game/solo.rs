//! One person at the board: against AiBot, or clicking for both sides.

use std::str::FromStr;

use rand::Rng;
use strum::ParseError;

use super::{
    Action, Click, Effect, Ending, Event, Game, GameOptions, Kind, Refusal, ServerSettings,
    Timestamp,
};
use crate::ai::Level;
use crate::rules::{Mark, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Mode {
    #[strum(transparent)]
    Bot(Level),
    #[strum(serialize = "two-players")]
    TwoPlayers,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = <Level as strum::VariantArray>::VARIANTS;
        levels.iter().copied().map(Self::Bot).chain([Self::TwoPlayers])
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(level),
            Self::TwoPlayers => None,
        }
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        if name == "two-players" { Ok(Self::TwoPlayers) } else { name.parse().map(Self::Bot) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub mode: Mode,
    pub hinted: bool,
    pub next_mode: Mode,
    /// For this game or the next. Until the player chooses one, new games are of the server's.
    pub chosen_variant: Option<Variant>,
    /// The player's mark in the next game, if they have asked for another.
    pub next_mark: Option<Mark>,
}

impl Solo {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, hinted: false, next_mode: mode, chosen_variant: None, next_mark: None }
    }
}

impl Game {
    pub const fn solo(&self) -> Option<Solo> {
        match self.kind {
            Kind::Solo(solo) => Some(solo),
            Kind::Duel(_) => None,
        }
    }

    pub fn bot_level(&self) -> Option<Level> {
        self.solo()?.mode.level()
    }

    /// AiBot's level, if it is AiBot's turn.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.bot_level().filter(|_| !self.is_over() && self.turn() != self.host_mark)
    }

    /// Whether restarting would cost a loss, or wipe a game that two people are playing.
    pub fn restart_asks_first(&self) -> bool {
        let has_something_to_lose = match self.bot_level() {
            Some(_) => self.record.moves_by(self.host_mark) >= 2,
            None => !self.record.moves().is_empty(),
        };
        has_something_to_lose && !self.is_over()
    }

    fn is_untouched(&self) -> bool {
        let has_moved = self.record.moves_by(self.host_mark) > 0;
        !has_moved && !self.is_over() && !self.restart_asks_first()
    }

    /// Gives a board that nobody has played on the server's defaults, for whatever its player has
    /// not chosen. `own_level` is the level that they have chosen, if any.
    pub fn follow_defaults(
        &mut self,
        server: ServerSettings,
        own_level: Option<Level>,
        now: Timestamp,
    ) {
        let Some(solo) = self.solo().filter(|_| self.is_untouched()) else { return };
        let variant = solo.chosen_variant.unwrap_or(server.variant);
        let mode = match solo.mode {
            Mode::Bot(_) if own_level.is_none() => Mode::Bot(server.level_in(variant)),
            chosen => chosen,
        };
        if variant != self.variant() || mode != solo.mode {
            self.kind = Kind::Solo(Solo { mode, next_mode: mode, ..solo });
            self.clear_board(variant, now);
        }
    }

    /// Options that cannot apply at once are kept for the next game, and then this is `None`.
    pub(super) fn apply_alone(
        &mut self,
        solo: Solo,
        options: GameOptions,
        now: Timestamp,
    ) -> Option<Event> {
        let wanted = Solo {
            next_mode: options.mode.unwrap_or(solo.next_mode),
            chosen_variant: options.variant.or(solo.chosen_variant),
            next_mark: options.host_mark.or(solo.next_mark).filter(|&mark| mark != self.host_mark),
            ..solo
        };
        let noted = self.set_kind(Kind::Solo(wanted));
        let is_this_game = options.mode.is_none_or(|mode| mode == solo.mode)
            && options.variant.is_none_or(|variant| variant == self.variant())
            && options.host_mark.is_none_or(|mark| mark == self.host_mark);
        if is_this_game {
            return Some(noted);
        }
        (!self.restart_asks_first()).then(|| self.restart(wanted, now))
    }

    pub fn offers_hint(&self) -> bool {
        self.bot_level().is_some() && !self.is_over()
    }

    pub(super) fn act_alone(
        &mut self,
        solo: Solo,
        click: Click,
        rng: &mut impl Rng,
    ) -> Result<Effect, Refusal> {
        if click.actor != self.host {
            return Err(Refusal::NotYourGame);
        }
        let now = click.clock.now;
        let event = match click.action {
            Action::SetMode(mode) => self.set_mode(solo, mode, now),
            Action::TakeHint if !self.offers_hint() => return Err(Refusal::NoHint),
            Action::TakeHint => self.set_kind(Kind::Solo(Solo { hinted: true, ..solo })),
            _ if click.step != self.step => Event::Unchanged,
            Action::Restart if self.is_over() => {
                return Ok(Event::Unchanged.followed_by(self.next_game(solo, now, rng)));
            }
            Action::TryLevel(level) if self.is_over() => {
                let wanted = Solo { next_mode: Mode::Bot(level), ..solo };
                return Ok(Event::Unchanged.followed_by(self.next_game(wanted, now, rng)));
            }
            _ if self.is_over() => Event::Unchanged,
            Action::Restart if !self.restart_asks_first() => self.restart(solo, now),
            Action::Resign if solo.mode == Mode::TwoPlayers => self.restart(solo, now),
            Action::Resign if self.restart_asks_first() => {
                let ended = self.forfeit(self.host_mark, Ending::Resigned);
                return Ok(ended.followed_by(self.next_game(solo, now, rng)));
            }
            Action::Play(played) => self.play(played, now)?,
            _ => Event::Unchanged,
        };
        Ok(event.into())
    }

    /// Clears the board, and takes up whatever was chosen for the next game.
    fn restart(&mut self, solo: Solo, now: Timestamp) -> Event {
        self.kind =
            Kind::Solo(Solo { chosen_variant: solo.chosen_variant, ..Solo::new(solo.next_mode) });
        self.host_mark = solo.next_mark.unwrap_or(self.host_mark);
        self.clear_board(solo.chosen_variant.unwrap_or(self.variant()), now);
        Event::Updated
    }

    fn next_game(&self, solo: Solo, now: Timestamp, rng: &mut impl Rng) -> Self {
        let mut next = self.successor(self.kind, now, rng);
        next.restart(solo, now);
        next
    }

    /// At once while a restart is free, and otherwise from the next game.
    fn set_mode(&mut self, solo: Solo, mode: Mode, now: Timestamp) -> Event {
        if self.is_over() || self.restart_asks_first() || mode == solo.mode {
            return self.set_kind(Kind::Solo(Solo { next_mode: mode, ..solo }));
        }
        // A lower level can play on. A higher one starts afresh, or it would inherit a weak move.
        let plays_on = mode.level().zip(solo.mode.level()).is_some_and(|(new, old)| new < old);
        if !plays_on {
            self.clear_board(self.variant(), now);
        }
        let hinted = solo.hinted && plays_on;
        self.set_kind(Kind::Solo(Solo { mode, next_mode: mode, hinted, ..solo }))
    }
}
