//! One person at the board: against AiBot, or clicking for both sides.

use rand::Rng;

use super::{Action, Click, Effect, Ending, Event, Game, Kind, Refusal, Timestamp};
use crate::ai::Level;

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

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mode| mode.to_string() == name)
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(level),
            Self::TwoPlayers => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub mode: Mode,
    pub next_mode: Mode,
    pub hinted: bool,
}

impl Solo {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, next_mode: mode, hinted: false }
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

    pub fn restart_is_free(&self) -> bool {
        self.bot_level().is_none() || self.record.moves_by(self.host_mark) < 2
    }

    pub fn restart_is_a_loss(&self) -> bool {
        !self.is_over() && !self.restart_is_free()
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
        let next = Kind::Solo(Solo::new(solo.next_mode));
        let event = match click.action {
            Action::SetMode(mode) => self.set_mode(solo, mode, now),
            Action::TakeHint if !self.offers_hint() => return Err(Refusal::NoHint),
            Action::TakeHint => self.set_kind(Kind::Solo(Solo { hinted: true, ..solo })),
            _ if click.step != self.step => Event::Unchanged,
            Action::Restart if self.is_over() => {
                return Ok(Event::Unchanged.followed_by(self.successor(next, now, rng)));
            }
            Action::Restart if self.restart_is_free() => {
                self.kind = next;
                self.clear_board(self.variant(), now);
                Event::Updated
            }
            Action::Resign if self.restart_is_a_loss() => {
                let ended = self.forfeit(self.host_mark, Ending::Resigned);
                return Ok(ended.followed_by(self.successor(next, now, rng)));
            }
            Action::Play(played) if !self.is_over() => self.play(played, now)?,
            _ => Event::Unchanged,
        };
        Ok(event.into())
    }

    fn set_mode(&mut self, solo: Solo, mode: Mode, now: Timestamp) -> Event {
        let begun = match solo.mode {
            Mode::Bot(_) => self.record.moves_by(self.host_mark) > 0,
            Mode::TwoPlayers => !self.record.moves().is_empty(),
        };
        if begun || mode == solo.mode {
            return self.set_kind(Kind::Solo(Solo { next_mode: mode, ..solo }));
        }
        self.clear_board(self.variant(), now);
        self.set_kind(Kind::Solo(Solo { hinted: solo.hinted, ..Solo::new(mode) }))
    }
}
