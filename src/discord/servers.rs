//! What a feature can ask of a server, beyond its interaction. Discord answers, or the preview.

use futures_util::future::BoxFuture;
use serenity::all::Permissions;

use crate::ids::{ChannelId, RoleId, Scope, UserId};

/// The one with the server's own id is @everyone.
#[derive(Clone, Copy)]
pub struct Role {
    pub id: RoleId,
    pub position: i64,
    pub permissions: Permissions,
    /// Whether it belongs to a bot or a subscription.
    pub is_managed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerError {
    MemberGone,
    RoleGone,
    /// The bot is not in that server.
    ServerGone,
    Forbidden,
    /// It may have been carried out, and may work in a moment.
    NoAnswer,
}

pub type ServerAnswer<'a, T> = BoxFuture<'a, Result<T, ServerError>>;

pub trait Servers: Send + Sync {
    fn of_server(&self, scope: Scope) -> ServerAnswer<'_, Vec<Role>>;
    fn of_member(&self, scope: Scope, user: UserId) -> ServerAnswer<'_, Vec<RoleId>>;
    fn server_owner(&self, scope: Scope) -> ServerAnswer<'_, UserId>;
    /// Fails for a private thread that the bot is kept out of.
    fn reaches(&self, channel: ChannelId) -> ServerAnswer<'_, ()>;
    /// Gives the role, or takes it.
    fn set(&self, scope: Scope, user: UserId, role: RoleId, has_it: bool) -> ServerAnswer<'_, ()>;
}

impl From<serenity::all::RoleId> for RoleId {
    fn from(id: serenity::all::RoleId) -> Self {
        Self(id.get().cast_signed())
    }
}
