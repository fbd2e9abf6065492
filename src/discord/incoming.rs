//! Turns serenity's interactions into the project's own types.

use std::time::SystemTime;

use serde::Deserialize;
use serenity::all::{
    self as model, ActionRowComponent, ApplicationId, AuthorizingIntegrationOwner,
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, Event, GuildId,
    Interaction, InteractionContext, InteractionId, InteractionType, Member, ModalInteraction,
    Permissions, ResolvedValue, User,
};

use super::commands::First;
use super::control::Control;
use crate::ai::Level;
use crate::app::Visit;
use crate::game::{
    Against, ChannelId, Clock, GameId, Ladder, Name, Place, Scope, Timestamp, UserId,
};
use crate::i18n::Language;
use crate::rules::Variant;

/// More than any picture of a board needs.
const PICTURE_BYTES: u32 = 200_000;

/// What it takes to answer. It has no `Debug`, so that its token cannot be logged by accident.
pub struct Envelope {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    /// Whether it came from a message, which the answer can then update.
    pub has_message: bool,
    pub language: Language,
    pub can_attach: bool,
}

pub struct Incoming {
    pub visit: Visit,
    pub manages_server: bool,
    pub request: Request,
}

pub enum Request {
    Play(PlayOptions),
    Score(Ladder, Option<Person>),
    Help,
    ForgetMe,
    ScoreReset(Option<Person>),
    /// With what was picked, if it is a menu.
    Press(Control, Option<String>),
    Submit(Control, String),
    Unknown,
}

impl Request {
    pub const fn game(&self) -> Option<GameId> {
        match self {
            Self::Press(control, _) | Self::Submit(control, _) => control.game(),
            _ => None,
        }
    }
}

pub struct PlayOptions {
    pub level: Option<Level>,
    pub first: Option<First>,
    pub variant: Option<Variant>,
    pub opponent: Option<Person>,
    pub anyone: bool,
    pub audience: Audience,
}

/// Who else would see a board that was posted here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    OnlyTheBot,
    /// Discord makes an app's answers private where only the user, not the server, has added it.
    Hidden,
}

/// Someone named in an option.
#[derive(Clone)]
pub struct Person {
    pub id: UserId,
    pub display_name: Option<Name>,
    pub is_bot: bool,
    pub sees_channel: bool,
}

/// The request is `None` if serenity could not parse the interaction.
pub fn read(
    event: Event,
    up_since: impl Fn(Option<GameId>) -> Timestamp,
) -> Option<(Envelope, Option<Incoming>)> {
    // The three kinds of interaction have these fields in common, but no common type.
    macro_rules! open {
        ($it:ident, $has_message:expr, $request:expr) => {{
            let envelope = Envelope {
                id: $it.id,
                application: $it.application_id,
                token: $it.token.clone(),
                has_message: $has_message,
                language: Language::closest_to(&$it.locale),
                can_attach: $it.app_permissions.is_none_or(Permissions::attach_files)
                    && $it.attachment_size_limit >= PICTURE_BYTES,
            };
            let member: Option<&Member> = $it.member.as_ref().map(std::borrow::Borrow::borrow);
            let request = $request.unwrap_or(Request::Unknown);
            let visit = Visit {
                user: user_id($it.user.id),
                display_name: display_name(
                    &$it.user,
                    member.and_then(|member| member.nick.as_deref()),
                ),
                place: place($it.guild_id, $it.channel_id),
                language: envelope.language,
                clock: Clock { now: time_of($it.id), up_since: up_since(request.game()) },
            };
            let manages_server = member
                .and_then(|member| member.permissions)
                .is_some_and(|may| may.manage_guild() || may.administrator());
            (envelope, Some(Incoming { visit, manages_server, request }))
        }};
    }
    match event {
        Event::InteractionCreate(event) => match event.interaction {
            Interaction::Command(it) => Some(open!(it, false, read_command(&it))),
            Interaction::Component(it) => Some(open!(it, true, read_press(&it))),
            Interaction::Modal(it) => Some(open!(it, it.message.is_some(), read_form(&it))),
            _ => None,
        },
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            Some((salvage(event.value)?, None))
        }
        _ => None,
    }
}

fn salvage(interaction: serde_json::Value) -> Option<Envelope> {
    #[derive(Deserialize)]
    struct Essentials {
        id: InteractionId,
        application_id: ApplicationId,
        token: String,
        #[serde(rename = "type")]
        kind: InteractionType,
        locale: Option<String>,
    }
    let found: Essentials = serde_json::from_value(interaction).ok()?;
    Some(Envelope {
        id: found.id,
        application: found.application_id,
        token: found.token,
        has_message: found.kind == InteractionType::Component,
        language: Language::closest_to(&found.locale.unwrap_or_default()),
        can_attach: false,
    })
}

fn read_command(command: &CommandInteraction) -> Option<Request> {
    let options = command.data.options();
    let value =
        |name| options.iter().find(|option| option.name == name).map(|option| &option.value);
    let text = |name| match value(name) {
        Some(ResolvedValue::String(text)) => Some(*text),
        _ => None,
    };
    let person = |name| match value(name)? {
        ResolvedValue::User(user, member) => Some(Person {
            id: user_id(user.id),
            display_name: display_name(user, member.and_then(|member| member.nick.as_deref())),
            is_bot: user.bot,
            sees_channel: member
                .and_then(|member| member.permissions)
                .is_none_or(Permissions::view_channel),
        }),
        _ => None,
    };
    let variant = text("variant").map(str::parse).transpose().ok()?;
    Some(match command.data.name.as_str() {
        _ if options.iter().any(|option| matches!(option.value, ResolvedValue::Unresolved(_))) => {
            return None;
        }
        "tictactoe" => Request::Play(PlayOptions {
            level: text("difficulty").map(str::parse).transpose().ok()?,
            first: text("first").map(str::parse).transpose().ok()?,
            variant,
            opponent: person("opponent"),
            anyone: matches!(value("anyone"), Some(ResolvedValue::Boolean(true))),
            audience: audience(command),
        }),
        "score" => {
            let against =
                text("against").map_or(Some(None), |name| Against::named(name).map(Some))?;
            Request::Score(Ladder { variant, against }, person("player"))
        }
        "help" => Request::Help,
        "forget-me" => Request::ForgetMe,
        "score-reset" => Request::ScoreReset(person("player")),
        _ => return None,
    })
}

fn audience(command: &CommandInteraction) -> Audience {
    let owners = &command.authorizing_integration_owners.0;
    let by_user = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
    let user_install_only = !owners.is_empty() && owners.iter().all(by_user);
    let in_thread =
        command.channel.as_ref().is_some_and(|channel| channel.thread_metadata.is_some());
    let send =
        if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let may_post = |may: Permissions| may.contains(send | Permissions::USE_EXTERNAL_APPS);
    let permissions = command.member.as_ref().and_then(|member| member.permissions);
    if command.context == Some(InteractionContext::BotDm) {
        Audience::OnlyTheBot
    } else if user_install_only && !permissions.is_none_or(may_post) {
        Audience::Hidden
    } else {
        Audience::Everyone
    }
}

fn read_press(press: &ComponentInteraction) -> Option<Request> {
    let choice = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    Some(Request::Press(Control::parse(&press.data.custom_id)?, choice))
}

fn read_form(form: &ModalInteraction) -> Option<Request> {
    let ActionRowComponent::InputText(input) = form.data.components.first()?.components.first()?
    else {
        return None;
    };
    Some(Request::Submit(
        Control::parse(&form.data.custom_id)?,
        input.value.clone().unwrap_or_default(),
    ))
}

const fn user_id(id: model::UserId) -> UserId {
    UserId(id.get().cast_signed())
}

fn display_name(user: &User, nickname: Option<&str>) -> Option<Name> {
    [nickname, user.global_name.as_deref(), Some(&user.name)]
        .into_iter()
        .flatten()
        .find_map(Name::cleaned)
}

fn place(guild: Option<GuildId>, channel: model::ChannelId) -> Place {
    let scope = guild.map_or(channel.get(), GuildId::get);
    Place { scope: Scope(scope.cast_signed()), channel: ChannelId(channel.get().cast_signed()) }
}

/// Discord's clock where ours is behind it, since players see deadlines by Discord's.
fn time_of(id: InteractionId) -> Timestamp {
    Timestamp(id.created_at().unix_timestamp()).max(SystemTime::now().into())
}
