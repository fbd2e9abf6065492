//! The pretend server's roles.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::sync::Mutex;

use super::members::MEMBERS;
use crate::discord::{Role, ServerAnswer, Servers};
use crate::ids::{ChannelId, RoleId, Scope, UserId};

/// The bot has it. The manager owns the server, and needs none.
const STAFF: RoleId = RoleId(22);
/// Lowest first.
const ROLES: [(RoleId, &str, Permissions); 2] =
    [(RoleId(21), "Champion", Permissions::empty()), (STAFF, "Staff", Permissions::MANAGE_ROLES)];

/// The roles that the bot has given, and to whom.
#[derive(Default)]
pub struct GivenRoles(Mutex<BTreeSet<(UserId, i64)>>);

impl GivenRoles {
    /// Each role, with the members to whom the bot has given it.
    pub async fn to_json(&self) -> Value {
        let given = self.0.lock().await;
        let describe = |(RoleId(id), name, _)| {
            let members = given.iter().filter(|it| it.1 == id).map(|(user, _)| user.0);
            json!({"id": id, "name": name, "members": Vec::from_iter(members)})
        };
        ROLES.map(describe).into()
    }
}

impl Servers for GivenRoles {
    fn of_server(&self, _: Scope) -> ServerAnswer<'_, Vec<Role>> {
        let role = |((id, _, permissions), position)| Role {
            id,
            position,
            permissions,
            is_managed: false,
        };
        Box::pin(async move { Ok(ROLES.into_iter().zip(1..).map(role).collect()) })
    }

    fn of_member(&self, _: Scope, user: UserId) -> ServerAnswer<'_, Vec<RoleId>> {
        let is_bot = MEMBERS.iter().all(|member| member.user_id() != user);
        Box::pin(async move {
            let given = self.0.lock().await;
            let held = given.iter().filter(|it| it.0 == user).map(|it| RoleId(it.1));
            Ok(held.chain(is_bot.then_some(STAFF)).collect())
        })
    }

    fn server_owner(&self, _: Scope) -> ServerAnswer<'_, UserId> {
        Box::pin(async { Ok(MEMBERS[0].user_id()) })
    }

    fn reaches(&self, _: ChannelId) -> ServerAnswer<'_, ()> {
        Box::pin(async { Ok(()) })
    }

    fn set(&self, _: Scope, user: UserId, role: RoleId, has_it: bool) -> ServerAnswer<'_, ()> {
        Box::pin(async move {
            let mut given = self.0.lock().await;
            if has_it {
                given.insert((user, role.0))
            } else {
                given.remove(&(user, role.0))
            };
            Ok(())
        })
    }
}
