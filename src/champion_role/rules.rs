//! Which roles may be handed out, and by whom.

use std::cmp::Reverse;

use serenity::all::Permissions;

use crate::db::stored_by_name;
use crate::discord::{Role, ServerError, Servers};
use crate::i18n::{Language, msg};
use crate::ids::{RoleId, Scope, UserId};

/// Why a role cannot be picked or handed over. Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    ManagerLacksPermission,
    AboveManager,
    HasPermissions,
    NotGivable,
    RoleGone,
    NotAMember,
    BotLacksPermission,
    AboveBot,
    /// For one of the two reasons above.
    Refused,
    NoAnswer,
}

stored_by_name!(Trouble);

impl Trouble {
    pub fn reason(self, language: Language) -> String {
        language.text(match self {
            Self::ManagerLacksPermission => msg!("role-you-lack-permission"),
            Self::AboveManager => msg!("role-above-you"),
            Self::HasPermissions => msg!("role-has-permissions"),
            Self::NotGivable => msg!("role-not-givable"),
            Self::RoleGone => msg!("role-gone"),
            Self::NotAMember => msg!("obstacle-not-a-member"),
            Self::BotLacksPermission => msg!("role-i-lack-permission"),
            Self::AboveBot => msg!("role-above-me"),
            Self::Refused => msg!("role-refused"),
            Self::NoAnswer => msg!("role-unreachable"),
        })
    }
}

impl From<ServerError> for Trouble {
    fn from(error: ServerError) -> Self {
        match error {
            ServerError::RoleGone => Self::RoleGone,
            ServerError::MemberGone | ServerError::ServerGone => Self::NotAMember,
            ServerError::Forbidden => Self::Refused,
            ServerError::NoAnswer => Self::NoAnswer,
        }
    }
}

/// A server's roles as they are now.
pub struct Server {
    everyone: RoleId,
    roles: Vec<Role>,
    bots_roles: Vec<RoleId>,
}

impl Server {
    pub async fn read(discord: &dyn Servers, scope: Scope, bot: UserId) -> Result<Self, Trouble> {
        let read = tokio::try_join!(discord.of_server(scope), discord.of_member(scope, bot));
        let (roles, bots_roles) = read.map_err(|error| match error {
            // Any member may read these.
            ServerError::Forbidden => Trouble::NotAMember,
            other => other.into(),
        })?;
        Ok(Self { everyone: RoleId(scope.0), roles, bots_roles })
    }

    /// That role, if having it gives no power.
    pub fn harmless(&self, id: RoleId) -> Result<Role, Trouble> {
        let role = *self.roles.iter().find(|role| role.id == id).ok_or(Trouble::RoleGone)?;
        if role.is_managed || id == self.everyone {
            Err(Trouble::NotGivable)
        } else if !self.permissions(&[]).contains(role.permissions) {
            Err(Trouble::HasPermissions)
        } else {
            Ok(role)
        }
    }

    pub fn check_bot_may_give(&self, role: Role) -> Result<(), Trouble> {
        let may = self.permissions(&self.bots_roles);
        if !may.manage_roles() && !may.administrator() {
            Err(Trouble::BotLacksPermission)
        } else if !self.outranks(&self.bots_roles, role) {
            Err(Trouble::AboveBot)
        } else {
            Ok(())
        }
    }

    /// Of two roles in one position, Discord ranks the older one higher.
    pub fn outranks(&self, held: &[RoleId], role: Role) -> bool {
        let rank = |role: &Role| (role.position, Reverse(role.id.0));
        self.roles.iter().any(|own| held.contains(&own.id) && rank(own) > rank(&role))
    }

    fn permissions(&self, held: &[RoleId]) -> Permissions {
        let roles = self.roles.iter().filter(|it| it.id == self.everyone || held.contains(&it.id));
        roles.fold(Permissions::empty(), |all, role| all | role.permissions)
    }
}
