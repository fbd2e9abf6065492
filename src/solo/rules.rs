//! What each button does to a game of one person. Time and randomness are arguments.

use rand::{Rng, RngExt};
use strum::VariantArray;

use crate::ai::Level;
use crate::discord::{Choice, Refusal, refusal};
use crate::game::{Ending, Game, GameResult, Mode, ServerSettings, Solo};
use crate::i18n::{MessageId, msg};
use crate::ids::{Step, UserId};
use crate::rules::{IllegalMove, Mark, Move, Variant};
use crate::scores::{Against, Credit};
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes nothing, and has the board drawn again.
    Look,
    Play(Move),
    /// Does nothing where it has to ask first. That takes `GiveUp`.
    Restart,
    GiveUp,
    SetMode(Mode),
    /// After a game against AiBot, starts the next at that level.
    TryLevel(Level),
    TakeHint,
}

impl Action {
    /// What it means once another game has followed the one on which it was asked.
    pub const fn for_a_later_game(self) -> Self {
        match self {
            Self::SetMode(_) => self,
            Self::TryLevel(level) => Self::SetMode(Mode::Bot(level)),
            _ => Self::Look,
        }
    }

    /// A level that is to be remembered for the player's next games.
    pub const fn chosen_level(self) -> Option<Level> {
        match self {
            Self::SetMode(mode) => mode.level(),
            Self::TryLevel(level) => Some(level),
            _ => None,
        }
    }
}

/// What a player has asked of a new game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub variant: Option<Variant>,
    pub mark: Option<Mark>,
    pub mode: Option<Mode>,
}

/// For someone who has tapped the board of others.
pub fn offer_new_game(refusal: Refusal, variant: Variant) -> Refusal {
    refusal.offering(super::Button::New { variant }, msg!("new-game"))
}

/// Who is to move first.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum First {
    Me,
    Bot,
    Opponent,
    Random,
}

impl First {
    pub fn own_mark(self, rng: &mut impl Rng) -> Mark {
        match self {
            Self::Me => Mark::X,
            Self::Random if rng.random() => Mark::X,
            Self::Bot | Self::Opponent | Self::Random => Mark::O,
        }
    }
}

impl Choice for First {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> MessageId {
        match self {
            Self::Me => msg!("first-me"),
            Self::Bot => msg!("first-bot"),
            Self::Opponent => msg!("first-opponent"),
            Self::Random => msg!("first-random"),
        }
    }
}

impl Solo {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, hinted: false, next_mode: mode, chosen_variant: None, next_mark: None }
    }
}

impl Game<Solo> {
    /// Returns the next game, if this has started one. A click on an outdated board changes nothing
    /// and is no error: the board is just drawn again.
    pub fn act(
        &mut self,
        step: Step,
        action: Action,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Option<Self>, IllegalMove> {
        match action {
            Action::SetMode(mode) => self.set_mode(mode, now),
            Action::TakeHint => self.kind.hinted |= self.offers_hint(),
            _ if step != self.step => {}
            Action::Restart if self.is_over() => {
                return Ok(Some(self.next_game(self.kind, now, rng)));
            }
            Action::TryLevel(level) if self.is_over() => {
                let wanted = Solo { next_mode: Mode::Bot(level), ..self.kind };
                return Ok(Some(self.next_game(wanted, now, rng)));
            }
            _ if self.is_over() => {}
            Action::Play(played) => self.play(played, now)?,
            Action::Restart if !self.restart_asks_first() => self.restart(now),
            Action::GiveUp if self.kind.mode == Mode::TwoPlayers => self.restart(now),
            Action::GiveUp if self.restart_asks_first() => {
                self.forfeit(self.owner_mark, Ending::Resigned, now);
                return Ok(Some(self.next_game(self.kind, now, rng)));
            }
            Action::Look | Action::Restart | Action::GiveUp | Action::TryLevel(_) => {}
        }
        Ok(None)
    }

    pub fn check_player(&self, user: UserId) -> Result<(), Refusal> {
        if user == self.owner {
            Ok(())
        } else {
            Err(offer_new_game(refusal!("refusal-not-your-game"), self.variant()))
        }
    }

    pub const fn bot_level(&self) -> Option<Level> {
        self.kind.mode.level()
    }

    /// AiBot's level, if it is AiBot's turn.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.bot_level().filter(|_| !self.is_over() && self.turn() != self.owner_mark)
    }

    /// Whether restarting would cost a loss, or wipe a game that two people are playing.
    pub fn restart_asks_first(&self) -> bool {
        let has_something_to_lose = match self.bot_level() {
            Some(_) => self.record.moves_by(self.owner_mark) >= 2,
            None => !self.record.moves().is_empty(),
        };
        has_something_to_lose && !self.is_over()
    }

    pub fn offers_hint(&self) -> bool {
        self.bot_level().is_some() && !self.is_over()
    }

    /// What its outcome adds to the player's tallies. After a hint, only a loss counts.
    pub fn credit(&self) -> Option<Credit> {
        let result = self.result().filter(|&it| !self.kind.hinted || it == GameResult::Loss)?;
        let against = Against::Bot(self.bot_level()?);
        Some(Credit { user: self.owner, variant: self.variant(), against, result })
    }

    /// After a win, the next level up. After anything else at the top, one that can be beaten.
    pub fn level_to_try(&self) -> Option<Level> {
        let has_won = self.result()? == GameResult::Win;
        match self.bot_level()? {
            Level::Easy => has_won.then_some(Level::Medium),
            Level::Medium => has_won.then_some(Level::Hard),
            Level::Hard => has_won.then_some(Level::Unbeatable),
            Level::Unbeatable => (!has_won).then_some(Level::Medium),
        }
    }

    /// Starts afresh as wished, and says so. If that would cost a game under way, the wishes are
    /// kept for the next one instead.
    pub fn grant(&mut self, wishes: Wishes, now: Moment) -> bool {
        let solo = &mut self.kind;
        solo.next_mode = wishes.mode.unwrap_or(solo.next_mode);
        solo.chosen_variant = wishes.variant.or(solo.chosen_variant);
        solo.next_mark = wishes.mark.or(solo.next_mark).filter(|&mark| mark != self.owner_mark);
        let is_this_game = wishes.mode.is_none_or(|mode| mode == self.kind.mode)
            && wishes.variant.is_none_or(|variant| variant == self.variant())
            && wishes.mark.is_none_or(|mark| mark == self.owner_mark);
        let restarts = !is_this_game && !self.restart_asks_first();
        if restarts {
            self.restart(now);
        }
        is_this_game || restarts
    }

    /// Gives a board that nobody has played on the server's defaults, for whatever its player has
    /// not chosen. `own_level` is the level that they have chosen, if any.
    pub fn follow_defaults(
        &mut self,
        server: ServerSettings,
        own_level: Option<Level>,
        now: Moment,
    ) {
        if self.record.moves_by(self.owner_mark) > 0 || self.is_over() || self.restart_asks_first()
        {
            return;
        }
        let variant = self.kind.chosen_variant.unwrap_or(server.variant);
        let mode = match self.kind.mode {
            Mode::Bot(_) if own_level.is_none() => Mode::Bot(server.level_in(variant)),
            chosen => chosen,
        };
        if variant != self.variant() || mode != self.kind.mode {
            self.kind = Solo { mode, next_mode: mode, ..self.kind };
            self.clear_board(variant, now);
        }
    }

    /// Clears the board, and takes up whatever was chosen for the next game.
    fn restart(&mut self, now: Moment) {
        let Solo { next_mode, chosen_variant, next_mark, .. } = self.kind;
        self.kind = Solo { chosen_variant, ..Solo::new(next_mode) };
        self.owner_mark = next_mark.unwrap_or(self.owner_mark);
        self.clear_board(chosen_variant.unwrap_or(self.variant()), now);
    }

    fn next_game(&self, wanted: Solo, now: Moment, rng: &mut impl Rng) -> Self {
        let mut next = self.successor(wanted, now, rng);
        next.restart(now);
        next
    }

    /// At once while a restart is free, and otherwise from the next game.
    fn set_mode(&mut self, mode: Mode, now: Moment) {
        self.kind.next_mode = mode;
        if self.is_over() || self.restart_asks_first() || mode == self.kind.mode {
            return;
        }
        // A lower level can play on. A higher one starts afresh, or it would inherit a weak move.
        let plays_on = mode.level().zip(self.bot_level()).is_some_and(|(new, old)| new < old);
        if !plays_on {
            self.clear_board(self.variant(), now);
            self.kind.hinted = false;
        }
        self.kind.mode = mode;
    }
}
