//! Sends a reply: in one request if it is ready in time, or else after a deferral.

use std::time::Duration;

use serde::Serialize;
use serenity::all::{
    CreateAttachment, CreateInteractionResponse, CreateInteractionResponseMessage,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::Service;
use super::api::{ApiError, Retries};
use crate::discord::interaction::names::NAMINGS;
use crate::discord::interaction::{Address, Draw, Message, Placement, Response, Screen, Style};
use crate::i18n::{MessageId, msg};

/// Discord's deadline for the first response.
const RESPONSE_TIME: Duration = Duration::from_secs(3);
/// In bytes. A larger file might not be up by then.
const QUICK_UPLOAD: usize = 200_000;

// From Discord's "JSON Error Codes".
const BLOCKED_BY_AUTOMOD: [u32; 2] = [200_000, 240_000];
const FILE_REFUSED: [u32; 4] = [40005, 50013, 50045, 400_001];
const THREAD_CLOSED: [u32; 2] = [50083, 160_005];

// From Discord's "Interaction Callback Type".
const NEW_MESSAGE: u8 = 4;
const UPDATE_MESSAGE: u8 = 7;

enum Stage {
    Unanswered,
    /// A click is acknowledged, or a reply is under way: what comes next is an edit or a follow-up.
    Deferred,
    ThinkingPrivately,
    /// A command shows a public "thinking", which the first follow-up would take the place of.
    Thinking,
    /// "Thinking" has become a note that the answer follows.
    Announced,
}

pub struct Delivery<'a> {
    service: &'a Service,
    address: &'a Address,
    received: Instant,
    stage: Stage,
}

impl<'a> Delivery<'a> {
    pub const fn new(service: &'a Service, address: &'a Address, received: Instant) -> Self {
        Self { service, address, received, stage: Stage::Unanswered }
    }

    pub async fn defer(&mut self, is_private: bool) -> Result<(), ApiError> {
        use CreateInteractionResponse::{Acknowledge, Defer};
        let thinking = CreateInteractionResponseMessage::new();
        let (promise, stage) = match (self.address.has_message, is_private) {
            (true, _) => (Acknowledge, Stage::Deferred),
            (false, true) => (Defer(thinking.ephemeral(true)), Stage::ThinkingPrivately),
            (false, false) => (Defer(thinking), Stage::Thinking),
        };
        match self.respond(&promise, &[]).await {
            Err(error) if !error.is_uncertain() => return Err(self.explain(error).await),
            // If in doubt, go on: to stop would leave "thinking" there for ever.
            _ => self.stage = stage,
        }
        Ok(())
    }

    /// `first` is the response's message, already drawn in `style`.
    pub async fn deliver(
        &mut self,
        response: Response,
        style: Style,
        first: Option<Message>,
    ) -> Result<(), ApiError> {
        let sent = match response {
            Response::Message(placement, draw) => {
                self.send_in_any_style(placement, &draw, style, first).await
            }
            Response::Form(form) if matches!(self.stage, Stage::Unanswered) => {
                self.respond(&CreateInteractionResponse::Modal(*form), &[]).await
            }
            // A form can only be a first response.
            Response::Form(_) => self.send(Placement::Private, self.note(msg!("busy"))).await,
        };
        match sent {
            Ok(()) => Ok(()),
            Err(error) => Err(self.explain(error).await),
        }
    }

    pub async fn follow_up(&mut self, draw: &Draw, style: Style) -> Result<(), ApiError> {
        self.stage = Stage::Deferred;
        self.send_in_any_style(Placement::Public, draw, style, None).await
    }

    /// Tells the player of a failure that a private note may get past.
    async fn explain(&mut self, error: ApiError) -> ApiError {
        if error.has_code(&THREAD_CLOSED) {
            let note = self.note(msg!("thread-closed"));
            let _ = match self.stage {
                Stage::Unanswered => self.send(Placement::Private, note).await,
                // Straight to a follow-up, since edits are what such a thread refuses.
                _ => self.post(&note.private(true)).await,
            };
        }
        error
    }

    async fn send_in_any_style(
        &mut self,
        placement: Placement,
        draw: &Draw,
        mut style: Style,
        mut drawn: Option<Message>,
    ) -> Result<(), ApiError> {
        let mut plainer_namings = NAMINGS.into_iter().skip(1);
        loop {
            let message = match drawn.take() {
                Some(message) => message,
                None => self.service.bot.render(draw(style)).await,
            };
            let Err(error) = self.send(placement, message).await else { return Ok(()) };
            if error.has_code(&BLOCKED_BY_AUTOMOD)
                && let Some(naming) = plainer_namings.next()
            {
                style.naming = naming;
            } else if error.has_code(&FILE_REFUSED) && style.files {
                (style.files, style.pictures) = (false, false);
            } else {
                return Err(error);
            }
            warn!("sending the answer again in a plainer form: {error}");
        }
    }

    async fn send(&mut self, placement: Placement, message: Message) -> Result<(), ApiError> {
        #[derive(Serialize)]
        struct Callback<'a> {
            #[serde(rename = "type")]
            kind: u8,
            data: &'a Message,
        }
        let in_place = placement == Placement::InPlace && self.address.has_message;
        let is_private = !in_place && placement != Placement::Public;
        let message = message.private(is_private);
        if matches!(self.stage, Stage::Unanswered) && message.file_size() > QUICK_UPLOAD {
            Box::pin(self.defer(is_private)).await?;
        }
        match self.stage {
            Stage::Unanswered => {
                let kind = if in_place { UPDATE_MESSAGE } else { NEW_MESSAGE };
                self.respond(&Callback { kind, data: &message }, &message.attachments).await
            }
            Stage::Deferred if in_place => self.edit(&message).await,
            Stage::ThinkingPrivately => self.edit(&message.private(false)).await,
            Stage::Thinking if !is_private && message.ping.is_none() => self.edit(&message).await,
            Stage::Thinking | Stage::Announced => self.post_beside_placeholder(&message).await,
            Stage::Deferred => self.post(&message).await,
        }
    }

    /// An edit of "thinking" could neither be private nor ping, and to delete it first can take
    /// the follow-up with it. If the follow-up fails, the note stays and says what to do.
    async fn post_beside_placeholder(&mut self, message: &Message) -> Result<(), ApiError> {
        if matches!(self.stage, Stage::Thinking) {
            self.edit(&self.note(msg!("answer-follows"))).await?;
            self.stage = Stage::Announced;
        }
        match self.post(message).await {
            // Most likely not posted. Unlike a second follow-up, an edit cannot ping twice.
            Err(error) if error.is_server_error() && message.ping.is_some() => {
                return self.edit(message).await;
            }
            posted => posted?,
        }
        let delete = Request::new(self.original(), LightMethod::Delete);
        // The player has their answer, so a note that stays does no harm.
        let _ = self.service.api.send(delete, Retries::Edit { file_size: 0 }).await;
        Ok(())
    }

    async fn respond(
        &self,
        body: &(impl Serialize + Sync),
        files: &[CreateAttachment],
    ) -> Result<(), ApiError> {
        let Address { id: interaction_id, ref token, .. } = *self.address;
        let request =
            Request::new(Route::InteractionResponse { interaction_id, token }, LightMethod::Post);
        let retries = Retries::FirstResponse(self.received + RESPONSE_TIME);
        self.service.api.send(with_body(request, body, files)?, retries).await.map(drop)
    }

    async fn edit(&self, message: &Message) -> Result<(), ApiError> {
        let request = Request::new(self.original(), LightMethod::Patch);
        let request = with_body(request, message, &message.attachments)?;
        self.service
            .api
            .send(request, Retries::Edit { file_size: message.file_size() })
            .await
            .map(drop)
    }

    async fn post(&self, message: &Message) -> Result<(), ApiError> {
        let Address { application: application_id, ref token, .. } = *self.address;
        let route = Route::WebhookFollowupMessages { application_id, token };
        let request =
            with_body(Request::new(route, LightMethod::Post), message, &message.attachments)?;
        self.service
            .api
            .send(request, Retries::FollowUp { file_size: message.file_size() })
            .await
            .map(drop)
    }

    fn original(&self) -> Route<'_> {
        let Address { application: application_id, ref token, .. } = *self.address;
        Route::WebhookOriginalInteractionResponse { application_id, token }
    }

    fn note(&self, id: MessageId) -> Message {
        Message::new(Screen::text(self.address.language.text(id)), None)
    }
}

fn with_body<'a>(
    request: Request<'a>,
    body: &impl Serialize,
    files: &[CreateAttachment],
) -> Result<Request<'a>, ApiError> {
    let json = serde_json::to_string(body).map_err(|error| ApiError::NotSent(error.to_string()))?;
    if files.is_empty() {
        return Ok(request.body(Some(json.into_bytes())));
    }
    let upload = MultipartUpload::Attachments(files.to_vec());
    Ok(request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) })))
}
