//! Reads an interaction's JSON. Only the fields that we use are named, so no other can fail it.

use std::collections::HashMap;
use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::all::{
    self as model, ApplicationId, GuildId, InteractionContext, InteractionId, InteractionType,
    MessageFlags, Permissions,
};

use super::caller::{Audience, Caller, Obstacle, Person, Profile};
use super::name::Name;
use super::options::Given;
use super::refusal::Refusal;
use crate::i18n::Language;
use crate::ids::{ChannelId, Place, Scope, UserId};
use crate::time::{Clock, Moment};

/// From "Uploading Files" in Discord's API reference.
const DEFAULT_FILE_LIMIT: usize = 10 << 20;

/// Names the field but never its value, which may be a token or a player's text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the field `{0}` is missing or not as Discord documents it")]
pub struct Unreadable(String);

pub struct Interaction {
    pub id: i64,
    /// Whether the same one could reach us again, from someone other than Discord.
    pub may_be_replayed: bool,
    pub caller: Caller,
    pub request: Request,
    /// For a tap: how long its message had been as it was, if Discord says.
    pub message_age: Option<Duration>,
}

pub enum Request {
    Command(String, Given),
    /// From the Apps menu on a member.
    UserCommand(String, Input),
    /// A button, a menu or a form, by its custom id.
    Press(String, Input),
}

/// What came with a custom id.
pub enum Input {
    None,
    /// From a menu, with the person that it names if it is a menu of people.
    Choice(String, Option<Person>),
    /// `None` if it has come back in a shape that we cannot read.
    Form(Option<String>),
}

impl Input {
    pub fn choice<T: FromStr>(&self) -> Result<T, Refusal> {
        match self {
            Self::Choice(value, _) => value.parse().map_err(|_| Refusal::unknown()),
            Self::None | Self::Form(_) => Err(Refusal::unknown()),
        }
    }

    pub fn person(&self) -> Result<&Person, Refusal> {
        match self {
            Self::Choice(_, Some(person)) => Ok(person),
            _ => Err(Refusal::unknown()),
        }
    }
}

/// What it takes to answer, even if the rest is unreadable. It has no `Debug`, so that its token
/// cannot be logged by accident.
pub struct ReplyTo {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    /// Whether it came from a message, which the answer can then update.
    pub has_message: bool,
    pub language: Language,
    /// Whose queues it waits in.
    pub scope: Scope,
}

impl ReplyTo {
    /// `None` for a kind of interaction that we never ask for.
    pub fn parse(json: &Value) -> Result<Option<Self>, Unreadable> {
        use InteractionType::{Command, Component, Modal};
        #[derive(Deserialize)]
        struct Fields {
            id: InteractionId,
            application_id: ApplicationId,
            token: String,
            #[serde(rename = "type")]
            kind: InteractionType,
        }
        let Fields { id, application_id, token, kind } = read(json, "")?;
        let place = json["guild_id"].as_str().or(json["channel_id"].as_str());
        Ok(matches!(kind, Command | Component | Modal).then(|| Self {
            id,
            application: application_id,
            token,
            scope: Scope(place.and_then(|id| id.parse().ok()).unwrap_or_default()),
            has_message: kind == Component || json["message"].is_object(),
            language: language(&json["locale"])
                .or(language(&json["guild_locale"]))
                .unwrap_or_else(Language::english),
        }))
    }

    /// By Discord's clock, which is the one that players see. The host's may be wrong.
    pub fn moment(&self) -> Moment {
        Moment(self.id.created_at().unix_timestamp_nanos().div_euclid(1_000_000) as i64)
    }
}

fn language(locale: &Value) -> Option<Language> {
    Language::matching(locale.as_str()?)
}

#[derive(Deserialize)]
struct Payload {
    #[serde(rename = "type")]
    kind: InteractionType,
    guild_id: Option<GuildId>,
    channel_id: Option<model::ChannelId>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    app_permissions: Option<Permissions>,
    attachment_size_limit: Option<usize>,
    context: Option<InteractionContext>,
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: Option<model::ChannelType>,
    thread_metadata: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    roles: Option<Vec<model::RoleId>>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: model::UserId,
    username: String,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Member>>,
}

impl Interaction {
    /// The caller's clock says that the bot has only just come up. The transport corrects that.
    pub fn parse(json: &Value, reply_to: &ReplyTo) -> Result<Self, Unreadable> {
        let payload: Payload = read(json, "")?;
        let member = payload.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(payload.user.as_ref());
        let user = user.ok_or_else(|| Unreadable("user".to_owned()))?.person(member);
        let channel =
            payload.channel_id.map_or_else(|| read(&json["channel"]["id"], "channel.id"), Ok);
        let channel = channel?.get().cast_signed();
        let scope = payload.guild_id.map_or(channel, |guild| guild.get().cast_signed());
        let permissions = member.and_then(|member| member.permissions);
        let may_attach = payload.app_permissions.is_none_or(Permissions::attach_files);
        let file_limit = payload.attachment_size_limit.unwrap_or(DEFAULT_FILE_LIMIT);
        let resolved: Option<Resolved> = read(&json["data"]["resolved"], "data.resolved")?;
        let people = resolved.map(|it| it.people(payload.guild_id.is_some())).unwrap_or_default();
        let guild_language = match json["guild_locale"].as_str() {
            // Only Community servers can choose. All others report this one.
            Some("en-US") => None,
            Some(chosen) => Some(Language::closest_to(chosen)),
            None => Some(reply_to.language),
        };
        let flags = json["message"]["flags"].as_u64().unwrap_or(0);
        let caller = Caller {
            user: user.id,
            profile: Profile { language: Some(reply_to.language), ..user.profile },
            place: Place { scope: Scope(scope), channel: ChannelId(channel) },
            language: reply_to.language,
            server_language: guild_language,
            guild_language,
            clock: Clock::at(reply_to.moment()),
            is_on_public_message: flags & MessageFlags::EPHEMERAL.bits() == 0,
            manages_server: permissions
                .is_some_and(|may| may.manage_guild() || may.administrator()),
            manages_roles: permissions.is_some_and(|may| may.manage_roles() || may.administrator()),
            roles: member
                .iter()
                .flat_map(|it| it.roles.iter().flatten())
                .map(|&it| it.into())
                .collect(),
            audience: payload.audience(permissions),
            obstacle: payload.obstacle(),
            is_in_private_thread: payload
                .channel
                .as_ref()
                .is_some_and(|it| it.kind == Some(model::ChannelType::PrivateThread)),
            file_limit: if may_attach { file_limit } else { 0 },
        };
        let request = read_request(payload.kind, &json["data"], people)?;
        let is_tap = payload.kind == InteractionType::Component;
        Ok(Self {
            id: reply_to.id.get().cast_signed(),
            may_be_replayed: false,
            caller,
            request,
            message_age: age(&json["message"], reply_to.moment()).filter(|_| is_tap),
        })
    }
}

fn age(message: &Value, now: Moment) -> Option<Duration> {
    let changed = message["edited_timestamp"].as_str().or(message["timestamp"].as_str())?;
    let changed = changed.parse::<jiff::Timestamp>().ok()?.as_millisecond();
    Some(Duration::from_millis((now.0 - changed).max(0).unsigned_abs()))
}

impl Payload {
    fn audience(&self, permissions: Option<Permissions>) -> Audience {
        let send = self.permission_to_send();
        let may_post = |may: Permissions| may.contains(send | Permissions::USE_EXTERNAL_APPS);
        if self.context == Some(InteractionContext::BotDm) {
            Audience::OnlyTheBot
        } else if self.is_user_install_only() && !permissions.is_none_or(may_post) {
            Audience::Hidden
        } else {
            Audience::Everyone
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let lacks = |wanted| self.app_permissions.is_some_and(|may| !may.contains(wanted));
        if self.guild_id.is_none() || self.is_user_install_only() {
            Some(Obstacle::NotAMember)
        } else if lacks(Permissions::VIEW_CHANNEL) {
            Some(Obstacle::CannotView)
        } else if !lacks(self.permission_to_send()) {
            None
        } else if self.permission_to_send() == Permissions::SEND_MESSAGES {
            Some(Obstacle::CannotSend)
        } else {
            Some(Obstacle::CannotSendInThreads)
        }
    }

    fn is_user_install_only(&self) -> bool {
        const USER_INSTALL: &str = "1";
        let owners = self.authorizing_integration_owners.as_ref();
        owners.is_some_and(|owners| owners.keys().eq([USER_INSTALL]))
    }

    fn permission_to_send(&self) -> Permissions {
        match self.channel.as_ref().and_then(|channel| channel.thread_metadata) {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        }
    }
}

impl User {
    fn person(&self, member: Option<&Member>) -> Person {
        let nickname = member.and_then(|member| member.nick.as_deref());
        let names = [nickname, self.global_name.as_deref(), Some(&self.username)];
        Person {
            id: UserId(self.id.get().cast_signed()),
            profile: Profile {
                display_name: names.into_iter().flatten().find_map(Name::cleaned),
                username: Name::cleaned(&self.username),
                language: None,
            },
            is_outsider: false,
            is_bot: self.bot.unwrap_or_default(),
            sees_channel: member
                .and_then(|member| member.permissions)
                .is_none_or(Permissions::view_channel),
        }
    }
}

impl Resolved {
    fn people(self, in_server: bool) -> Vec<Person> {
        let members = self.members.unwrap_or_default();
        let person = |(id, user): (&String, &User)| {
            let member = members.get(id);
            Person { is_outsider: in_server && member.is_none(), ..user.person(member) }
        };
        self.users.iter().flatten().map(person).collect()
    }
}

fn read_request(
    kind: InteractionType,
    data: &Value,
    people: Vec<Person>,
) -> Result<Request, Unreadable> {
    #[derive(Deserialize)]
    struct GivenOption {
        name: String,
        #[serde(default)]
        value: Value,
    }
    let choice = |value: String| {
        let person = people.iter().find(|it| it.id.0.cast_unsigned().to_string() == value);
        Input::Choice(value, person.cloned())
    };
    if kind == InteractionType::Command {
        let name = read(&data["name"], "data.name")?;
        if let Some(target) = read::<Option<model::UserId>>(&data["target_id"], "data.target_id")? {
            return Ok(Request::UserCommand(name, choice(target.to_string())));
        }
        let options: Option<Vec<GivenOption>> = read(&data["options"], "data.options")?;
        let values = options.into_iter().flatten().map(|it| (it.name, it.value)).collect();
        return Ok(Request::Command(name, Given { values, people }));
    }
    let input = if kind == InteractionType::Modal {
        let typed = data["components"][0]["components"][0]["value"].as_str();
        Input::Form(typed.map(str::to_owned))
    } else {
        read::<Option<_>>(&data["values"][0], "data.values")?.map_or(Input::None, choice)
    };
    Ok(Request::Press(read(&data["custom_id"], "data.custom_id")?, input))
}

/// `path` says where `json` is in the interaction.
fn read<T: DeserializeOwned>(json: &Value, path: &str) -> Result<T, Unreadable> {
    // Keeping track of the path is slow, so that is done only to explain a failure.
    T::deserialize(json).or_else(|_| serde_path_to_error::deserialize(json)).map_err(|error| {
        let why = error.inner().to_string();
        let missing = why.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
        // A key of a map may be someone's id, which logs must not hold.
        let inner = error.path().iter().map(ToString::to_string);
        let inner = inner.map(|part| if part.parse::<u64>().is_ok() { "*".into() } else { part });
        let parts = [path.to_owned()].into_iter().chain(inner).chain(missing.map(str::to_owned));
        Unreadable(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("."))
    })
}
