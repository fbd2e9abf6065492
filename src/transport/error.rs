//! How a request to Discord can fail.

use std::error::Error;
use std::time::Duration;

use reqwest::StatusCode;

use crate::discord::Style;

/// From Discord's "JSON Error Codes".
const ALREADY_ANSWERED: u32 = 40060;
const UNKNOWN_INTERACTION: u32 = 10062;
const FILE_REFUSED: [u32; 4] = [40005, 50013, 50045, 400_001];
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 240_000];
pub const THREAD_CLOSED: [u32; 2] = [50083, 160_005];

/// None of these holds a URL or Discord's free text, either of which may have a token in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    NotSent(String),
    #[error("{0}")]
    NoResponse(String),
    #[error("Discord asked for a pause of {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    #[error("Discord answered {status} with error code {code}{fields}")]
    Refused { status: StatusCode, code: u32, fields: String },
    /// A retry was refused as a second answer. Most likely the first got through, unknown to us.
    #[error("Discord already had an answer")]
    AnsweredMeanwhile,
}

impl ApiError {
    pub fn has_code(&self, wanted: &[u32]) -> bool {
        matches!(self, Self::Refused { code, .. } if wanted.contains(code))
    }

    /// The style to try next, if it was a name or a file that Discord refused.
    pub fn plainer_than(&self, style: Style) -> Option<Style> {
        if self.has_code(&BLOCKED_BY_AUTOMOD) {
            style.with_plainer_names()
        } else {
            style.without_files().filter(|_| self.has_code(&FILE_REFUSED))
        }
    }

    pub fn was_answered_before(&self) -> bool {
        self.has_code(&[ALREADY_ANSWERED])
    }

    /// If an earlier attempt may have landed, Discord refuses the next in one of two ways.
    pub fn of_a_retry(self, may_have_landed: bool) -> Self {
        let is_too_late = self.has_code(&[ALREADY_ANSWERED, UNKNOWN_INTERACTION]);
        if is_too_late && may_have_landed { Self::AnsweredMeanwhile } else { self }
    }

    pub const fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    pub fn is_server_error(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if status.is_server_error())
    }

    /// Whether Discord may have carried the request out all the same.
    pub fn is_uncertain(&self) -> bool {
        match self {
            Self::NoResponse(_) | Self::AnsweredMeanwhile => true,
            Self::Refused { .. } => self.is_server_error(),
            Self::NotSent(_) | Self::RateLimited { .. } => false,
        }
    }

    /// Whether the same request could succeed later.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::NotSent(_) | Self::NoResponse(_) | Self::RateLimited { .. } => true,
            Self::Refused { .. } => self.is_server_error(),
            Self::AnsweredMeanwhile => false,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::NotSent(cause) } else { Self::NoResponse(cause) }
    }
}
