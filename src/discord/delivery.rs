//! Sends a reply: in one request if it is ready in time, or else after a deferral.

use std::time::Duration;

use serde::Serialize;
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, MessageFlags,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::Bot;
use super::api::ApiError;
use super::incoming::Envelope;
use super::names::NAMINGS;
use super::picture::Painter;
use super::reply::{Placement, Reply, Screen, Style};
use crate::i18n::t;

/// Discord's deadline for the first response.
const RESPONSE_TIME: Duration = Duration::from_secs(3);
const RESPONSE_PATIENCE: Duration = Duration::from_millis(1500);
/// After a deferral Discord allows 15 minutes, but no player waits that long.
const LATE_TIME: Duration = Duration::from_secs(20);
const LATE_PATIENCE: Duration = Duration::from_secs(5);

// From Discord's "JSON Error Codes".
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 240_000];
const FILE_REFUSED: [u32; 4] = [40005, 50013, 50045, 400_001];

/// A reply, drawn in its best style.
pub enum Parcel {
    Message {
        placement: Placement,
        draw: Box<dyn Fn(Style) -> Screen + Send + Sync>,
        style: Style,
        first: Message,
    },
    Form(Box<CreateModal>),
}

impl Parcel {
    pub async fn new(reply: Reply, envelope: &Envelope, painter: &Painter) -> Self {
        match reply {
            Reply::Message(placement, draw) => {
                let style = Style { naming: NAMINGS[0], pictures: envelope.can_attach };
                let first = Message::new(draw(style), painter).await;
                Self::Message { placement, draw, style, first }
            }
            Reply::Form(form) => Self::Form(form),
        }
    }
}

/// Every field is always sent, because an update keeps whatever it leaves out.
#[derive(Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    attachments: Vec<CreateAttachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip)]
    pings: bool,
}

impl Message {
    async fn new(screen: Screen, painter: &Painter) -> Self {
        let mut attachments = Vec::new();
        if let Some((drawing, alt_text)) = screen.picture {
            let png = painter.paint(drawing).await;
            attachments.extend(
                png.map(|png| CreateAttachment::bytes(png, "board.png").description(alt_text)),
            );
        }
        Self {
            content: screen.content,
            components: screen.rows,
            attachments,
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.ping.map(|user| user.0.cast_unsigned())),
            flags: None,
            pings: screen.ping.is_some(),
        }
    }
}

#[derive(Serialize)]
struct Response<'a> {
    #[serde(rename = "type")]
    kind: u8,
    data: &'a Message,
}

impl Response<'_> {
    const NEW_MESSAGE: u8 = 4;
    const UPDATE_MESSAGE: u8 = 7;
}

enum Stage {
    Unanswered,
    Deferred,
    /// The public "thinking" message of a deferred command has been deleted.
    Cleared,
    Lost(ApiError),
}

pub struct Delivery<'a> {
    bot: &'a Bot,
    envelope: &'a Envelope,
    received: Instant,
    stage: Stage,
}

impl<'a> Delivery<'a> {
    pub const fn new(bot: &'a Bot, envelope: &'a Envelope, received: Instant) -> Self {
        Self { bot, envelope, received, stage: Stage::Unanswered }
    }

    pub async fn defer(&mut self) {
        let promise = match self.envelope.has_message {
            true => CreateInteractionResponse::Acknowledge,
            false => CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new()),
        };
        self.stage = match self.respond(&promise, &[]).await {
            Ok(()) => Stage::Deferred,
            Err(error) => Stage::Lost(error),
        };
    }

    pub async fn deliver(mut self, parcel: Parcel) -> Result<(), ApiError> {
        if let Stage::Lost(error) = self.stage {
            return Err(error);
        }
        let painter = &self.bot.painter;
        let (placement, draw, mut style, mut message) = match parcel {
            Parcel::Message { placement, draw, style, first } => (placement, draw, style, first),
            Parcel::Form(form) if matches!(self.stage, Stage::Unanswered) => {
                return self.respond(&CreateInteractionResponse::Modal(*form), &[]).await;
            }
            // A form can only be a first response.
            Parcel::Form(_) => {
                let busy =
                    Screen { content: t!(self.envelope.language, "busy"), ..Screen::default() };
                return self.send(Placement::Private, Message::new(busy, painter).await).await;
            }
        };
        let mut plainer_namings = NAMINGS.into_iter().skip(1);
        loop {
            let Err(error) = self.send(placement, message).await else { return Ok(()) };
            if error.has_code(&BLOCKED_BY_AUTOMOD)
                && let Some(naming) = plainer_namings.next()
            {
                style.naming = naming;
            } else if error.has_code(&FILE_REFUSED) && style.pictures {
                style.pictures = false;
            } else {
                return Err(error);
            }
            warn!("sending the answer again in a plainer form: {error}");
            message = Message::new(draw(style), painter).await;
        }
    }

    async fn send(&mut self, placement: Placement, mut message: Message) -> Result<(), ApiError> {
        let Envelope { application: application_id, has_message, ref token, .. } = *self.envelope;
        let in_place = placement == Placement::InPlace && has_message;
        let is_private = !in_place && placement != Placement::Public;
        message.flags = is_private.then_some(MessageFlags::EPHEMERAL);
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let (route, method) = match self.stage {
            Stage::Unanswered => {
                let kind = if in_place { Response::UPDATE_MESSAGE } else { Response::NEW_MESSAGE };
                return self
                    .respond(&Response { kind, data: &message }, &message.attachments)
                    .await;
            }
            Stage::Deferred if in_place || !(has_message || is_private || message.pings) => {
                (original, LightMethod::Patch)
            }
            _ => {
                // An edit of "thinking" could neither be private nor ping.
                if !has_message && matches!(self.stage, Stage::Deferred) {
                    self.send_late(Request::new(original, LightMethod::Delete)).await?;
                    self.stage = Stage::Cleared;
                }
                (Route::WebhookFollowupMessages { application_id, token }, LightMethod::Post)
            }
        };
        self.send_late(with_body(Request::new(route, method), &message, &message.attachments)?)
            .await
    }

    async fn respond(
        &self,
        body: &impl Serialize,
        files: &[CreateAttachment],
    ) -> Result<(), ApiError> {
        let Envelope { id: interaction_id, ref token, .. } = *self.envelope;
        let request =
            Request::new(Route::InteractionResponse { interaction_id, token }, LightMethod::Post);
        let deadline = self.received + RESPONSE_TIME;
        self.bot.api.send_by(with_body(request, body, files)?, RESPONSE_PATIENCE, deadline).await
    }

    async fn send_late(&self, request: Request<'_>) -> Result<(), ApiError> {
        self.bot.api.send_by(request, LATE_PATIENCE, Instant::now() + LATE_TIME).await
    }
}

fn with_body<'a>(
    request: Request<'a>,
    body: &impl Serialize,
    files: &[CreateAttachment],
) -> Result<Request<'a>, ApiError> {
    let json =
        serde_json::to_string(body).map_err(|error| ApiError::Unreachable(error.to_string()))?;
    if files.is_empty() {
        return Ok(request.body(Some(json.into_bytes())));
    }
    let upload = MultipartUpload::Attachments(files.to_vec());
    Ok(request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) })))
}
