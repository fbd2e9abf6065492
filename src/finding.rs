//! What a check of the set-up found. `doctor` prints them all, and the bot logs all but the fine ones.

use tracing::{info, warn};

/// Something that the host has to mend. It never holds a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}. {fix}")]
pub struct Problem {
    pub cause: String,
    pub fix: String,
}

impl Problem {
    pub fn new(cause: impl ToString, fix: impl ToString) -> Self {
        Self { cause: cause.to_string(), fix: fix.to_string() }
    }
}

pub struct Finding {
    pub subject: &'static str,
    pub health: Health,
}

pub enum Health {
    Fine(String),
    /// Nothing is wrong, but the host should know.
    Note(String),
    Bad(Problem),
}

impl Finding {
    pub fn of(subject: &'static str, checked: Result<String, Problem>) -> Self {
        Self { subject, health: checked.map_or_else(Health::Bad, Health::Fine) }
    }

    pub fn fine(subject: &'static str, text: impl ToString) -> Self {
        Self::of(subject, Ok(text.to_string()))
    }

    pub fn note(subject: &'static str, text: impl ToString) -> Self {
        Self { subject, health: Health::Note(text.to_string()) }
    }

    pub fn bad(subject: &'static str, cause: impl ToString, fix: impl ToString) -> Self {
        Self::of(subject, Err(Problem::new(cause, fix)))
    }

    /// Unless it is fine.
    pub fn log(&self) {
        match &self.health {
            Health::Fine(_) => {}
            Health::Note(text) => info!("{}: {text}", self.subject),
            Health::Bad(problem) => warn!("{}: {problem}", self.subject),
        }
    }
}
