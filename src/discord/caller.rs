//! Who is asking, where and when.

use super::name::Name;
use super::refusal::{Refusal, refusal};
use crate::db::stored_by_name;
use crate::i18n::{Language, msg, t};
use crate::ids::{Place, RoleId, UserId};
use crate::time::Clock;

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub profile: Profile,
    pub place: Place,
    /// The one to answer them in.
    pub language: Language,
    /// The one for messages to everyone: fixed in `/settings`, or else `guild_language`.
    pub server_language: Option<Language>,
    /// The one that the server has chosen in Discord, if any. Outside a server, the caller's own.
    pub guild_language: Option<Language>,
    pub clock: Clock,
    /// Whether they pressed a button on a message that others can see too.
    pub is_on_public_message: bool,
    pub manages_server: bool,
    pub manages_roles: bool,
    pub roles: Vec<RoleId>,
    pub audience: Audience,
    /// What would keep the bot from posting here unasked, as far as the interaction shows.
    pub obstacle: Option<Obstacle>,
    /// The bot may be kept out of one, and no interaction shows that.
    pub is_in_private_thread: bool,
    /// The largest file that may be sent here, in bytes.
    pub file_limit: usize,
}

impl Caller {
    /// Someone of whom Discord has said nothing, as in the terminal.
    pub fn plain(user: UserId, place: Place, language: Language, clock: Clock) -> Self {
        Self {
            user,
            profile: Profile::default(),
            place,
            language,
            server_language: Some(language),
            guild_language: Some(language),
            clock,
            is_on_public_message: false,
            manages_server: false,
            manages_roles: false,
            roles: Vec::new(),
            audience: Audience::Everyone,
            obstacle: None,
            is_in_private_thread: false,
            file_limit: 0,
        }
    }

    /// Settings are shown in it, so that a wrong choice of language can always be undone.
    pub fn own_language(&self) -> Language {
        self.profile.language.unwrap_or(self.language)
    }

    pub fn check_manager(&self) -> Result<(), Refusal> {
        if self.manages_server { Ok(()) } else { Err(refusal!("refusal-not-a-manager")) }
    }

    /// For whatever others have to see.
    pub fn check_visible(&self) -> Result<(), Refusal> {
        if self.audience == Audience::Hidden {
            Err(refusal!("refusal-hidden-board"))
        } else {
            Ok(())
        }
    }
}

/// What Discord says of someone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub display_name: Option<Name>,
    /// Nobody else has it, so it tells two players of one name apart.
    pub username: Option<Name>,
    /// That of their Discord app. It is known only once they have used the bot.
    pub language: Option<Language>,
}

/// Who else would see a board that was posted here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    OnlyTheBot,
    /// Discord makes an app's answers private where only the user, not the server, has added it.
    Hidden,
}

/// Someone whom the caller has named.
#[derive(Clone)]
pub struct Person {
    pub id: UserId,
    pub profile: Profile,
    pub is_bot: bool,
    /// Whether they are known not to be in the server.
    pub is_outsider: bool,
    pub sees_channel: bool,
}

/// Why the bot cannot post in a channel. Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// Only a user has added the bot, and not the server.
    NotAMember,
    CannotView,
    CannotSend,
    CannotSendInThreads,
    ChannelGone,
    ThreadClosed,
    /// Discord gave some other reason.
    Refused,
}

stored_by_name!(Obstacle);

impl Obstacle {
    pub fn cannot_post(self, language: Language) -> String {
        format!("{} {}", t!(language, "refusal-cannot-post"), self.reason(language))
    }

    pub fn reason(self, language: Language) -> String {
        language.text(match self {
            Self::NotAMember => msg!("obstacle-not-a-member"),
            Self::CannotView => msg!("obstacle-cannot-view"),
            Self::CannotSend => msg!("obstacle-cannot-send"),
            Self::CannotSendInThreads => msg!("obstacle-cannot-send-in-threads"),
            Self::ChannelGone => msg!("obstacle-channel-gone"),
            Self::ThreadClosed => msg!("obstacle-thread-closed"),
            Self::Refused => msg!("obstacle-refused"),
        })
    }
}
