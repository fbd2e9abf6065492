//! A server's roles and threads, by Discord's HTTP API.

use serde::Deserialize;
use serenity::all::{self as model, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::api::{Api, Retries};
use super::error::ApiError;
use crate::discord::{Role, ServerAnswer, ServerError, Servers};
use crate::ids::{ChannelId, RoleId, Scope, UserId};

#[derive(Deserialize)]
struct RoleFields {
    id: model::RoleId,
    position: i64,
    permissions: Permissions,
    #[serde(default)]
    managed: bool,
}

#[derive(Deserialize)]
struct MemberFields {
    roles: Vec<model::RoleId>,
}

#[derive(Deserialize)]
struct ServerFields {
    owner_id: model::UserId,
}

impl Servers for Api {
    fn of_server(&self, scope: Scope) -> ServerAnswer<'_, Vec<Role>> {
        let read = |RoleFields { id, position, permissions, managed }| Role {
            id: id.into(),
            position,
            permissions,
            is_managed: managed,
        };
        Box::pin(async move {
            let roles: Vec<_> =
                self.get(Route::GuildRoles { guild_id: snowflake(scope.0) }).await?;
            Ok(roles.into_iter().map(read).collect())
        })
    }

    fn of_member(&self, scope: Scope, user: UserId) -> ServerAnswer<'_, Vec<RoleId>> {
        let route = Route::GuildMember { guild_id: snowflake(scope.0), user_id: snowflake(user.0) };
        Box::pin(async move {
            let member: MemberFields = self.get(route).await?;
            Ok(member.roles.into_iter().map(RoleId::from).collect())
        })
    }

    fn server_owner(&self, scope: Scope) -> ServerAnswer<'_, UserId> {
        Box::pin(async move {
            let server: ServerFields =
                self.get(Route::Guild { guild_id: snowflake(scope.0) }).await?;
            Ok(UserId(server.owner_id.get().cast_signed()))
        })
    }

    fn reaches(&self, channel: ChannelId) -> ServerAnswer<'_, ()> {
        let request =
            Request::new(Route::Channel { channel_id: snowflake(channel.0) }, LightMethod::Get);
        Box::pin(async move { Ok(self.send(request, Retries::Never).await.map(drop)?) })
    }

    fn set(&self, scope: Scope, user: UserId, role: RoleId, has_it: bool) -> ServerAnswer<'_, ()> {
        let route = Route::GuildMemberRole {
            guild_id: snowflake(scope.0),
            user_id: snowflake(user.0),
            role_id: snowflake(role.0),
        };
        let request =
            Request::new(route, if has_it { LightMethod::Put } else { LightMethod::Delete });
        Box::pin(async move { Ok(self.send(request, Retries::Never).await.map(drop)?) })
    }
}

/// Serenity panics at an id of 0.
fn snowflake<Id: From<u64>>(id: i64) -> Id {
    id.cast_unsigned().max(1).into()
}

/// The numbers are Discord's "JSON Error Codes".
impl From<ApiError> for ServerError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused { code: 10007 | 10013, .. } => Self::MemberGone,
            ApiError::Refused { code: 10011, .. } => Self::RoleGone,
            ApiError::Refused { code: 10004, .. } => Self::ServerGone,
            _ if error.is_transient() => Self::NoAnswer,
            _ => Self::Forbidden,
        }
    }
}
