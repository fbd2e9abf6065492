//! What a check of the set-up found. `doctor` prints them all, and the bot warns of the bad ones.

use tracing::warn;

/// It never holds a secret.
pub struct Finding {
    pub subject: &'static str,
    pub text: String,
    /// Only if something is wrong.
    pub fix: Option<String>,
}

impl Finding {
    pub fn fine(subject: &'static str, text: impl ToString) -> Self {
        Self { subject, text: text.to_string(), fix: None }
    }

    pub fn bad(subject: &'static str, text: impl ToString, fix: impl ToString) -> Self {
        Self { subject, text: text.to_string(), fix: Some(fix.to_string()) }
    }

    /// From an error that gives its cause in one sentence, and then the fix.
    pub fn of_error(subject: &'static str, error: impl ToString) -> Self {
        let message = error.to_string();
        let parts = message.rsplit_once(" is wrong: ").or_else(|| message.split_once(". "));
        match parts {
            Some((name, fix)) if name == subject => Self::bad(subject, "it is wrong", fix),
            Some((name, fix)) if name.starts_with(subject) => {
                Self::bad(subject, format!("{name} is wrong"), fix)
            }
            Some((cause, fix)) => Self::bad(subject, cause, fix),
            None => Self::bad(subject, &message, "See docs/hosting.md."),
        }
    }

    pub fn warn_if_bad(&self) {
        if let Some(fix) = &self.fix {
            warn!("{}: {}. {fix}", self.subject, self.text);
        }
    }
}
