//! The language of a message that several people read.

use super::{App, Caller};
use crate::game::{Player, Scope};
use crate::i18n::Language;
use crate::store::Fault;

impl App {
    /// For the whole channel: the server's, or else the caller's if all others who have played here
    /// use it too, or else English.
    pub async fn shared_language(&self, caller: &Caller) -> Result<Language, Fault> {
        if let Some(servers) = caller.server_language {
            return Ok(servers);
        }
        let is_shared = caller.language != Language::english()
            && self.store.common_language(caller.place.scope, Some(caller.user)).await?
                == Some(caller.language);
        Ok(if is_shared { caller.language } else { Language::english() })
    }

    /// The same for what is the whole channel's, and must not change with whoever taps it.
    pub async fn channel_language(
        &self,
        scope: Scope,
        servers: Option<Language>,
    ) -> Result<Language, Fault> {
        let language = match servers {
            Some(servers) => Some(servers),
            None => self.store.common_language(scope, None).await?,
        };
        Ok(language.unwrap_or_else(Language::english))
    }

    /// For the caller and one other. The server's comes first here too.
    pub(super) async fn language_with(
        &self,
        caller: &Caller,
        other: Option<&Player>,
    ) -> Result<Language, Fault> {
        match (caller.server_language, other.and_then(|other| other.profile.language)) {
            (None, Some(theirs)) if theirs == caller.language => Ok(theirs),
            (None, Some(_)) => Ok(Language::english()),
            _ => self.shared_language(caller).await,
        }
    }
}
