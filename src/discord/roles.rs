//! A server's roles, which Discord keeps and the preview pretends to.

use futures_util::future::BoxFuture;
use serenity::all::Permissions;

use crate::ids::{RoleId, Scope, UserId};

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
pub enum RoleError {
    MemberGone,
    RoleGone,
    /// The bot is not in that server.
    ServerGone,
    Forbidden,
    /// It may have been carried out, and may work in a moment.
    NoAnswer,
}

pub type RoleAnswer<'a, T> = BoxFuture<'a, Result<T, RoleError>>;

pub trait Roles: Send + Sync {
    fn of_server(&self, scope: Scope) -> RoleAnswer<'_, Vec<Role>>;
    fn of_member(&self, scope: Scope, user: UserId) -> RoleAnswer<'_, Vec<RoleId>>;
    fn server_owner(&self, scope: Scope) -> RoleAnswer<'_, UserId>;
    /// Gives the role, or takes it.
    fn set(&self, scope: Scope, user: UserId, role: RoleId, has_it: bool) -> RoleAnswer<'_, ()>;
}

impl From<serenity::all::RoleId> for RoleId {
    fn from(id: serenity::all::RoleId) -> Self {
        Self(id.get().cast_signed())
    }
}
