//! Sends a reply: in one request if it is ready in time, or else after a deferral.

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use serenity::all::{CreateInteractionResponse, CreateInteractionResponseMessage, MessageFlags};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::Service;
use super::api::Retries;
use super::error::{ApiError, THREAD_CLOSED};
use super::outgoing::Outgoing;
use crate::discord::{Attachment, Draw, Message, Placement, ReplyTo, Response, Screen, Style};
use crate::i18n::{MessageId, msg};

/// Discord's deadline for the first response.
const RESPONSE_TIME: Duration = Duration::from_secs(3);
/// In bytes. A larger file might not be uploaded within that time, so its answer is deferred.
const QUICK_UPLOAD: usize = 200_000;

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
    reply_to: &'a ReplyTo,
    received: Instant,
    stage: Stage,
    /// Whether to ask Discord who can see the response.
    pub checks_visibility: bool,
    /// Whether Discord has said that the last message was shown to the caller alone.
    pub was_private: bool,
}

impl<'a> Delivery<'a> {
    pub const fn new(service: &'a Service, reply_to: &'a ReplyTo, received: Instant) -> Self {
        Self {
            service,
            reply_to,
            received,
            stage: Stage::Unanswered,
            checks_visibility: false,
            was_private: false,
        }
    }

    pub async fn defer(&mut self, is_private: bool) -> Result<(), ApiError> {
        use CreateInteractionResponse::{Acknowledge, Defer};
        let thinking = CreateInteractionResponseMessage::new();
        let (promise, stage) = match (self.reply_to.has_message, is_private) {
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
            Response::Nothing if matches!(self.stage, Stage::Unanswered) => {
                return self.defer(true).await;
            }
            Response::Nothing => Ok(()),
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

    pub async fn whisper(&mut self, text: String) -> Result<(), ApiError> {
        self.post(&Message::new(Screen::text(text), None).private(true)).await
    }

    /// A closed thread may still take a private note, so the player is told why nothing came.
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
        loop {
            let message = match drawn.take() {
                Some(message) => message,
                None => self.service.bot.renderer.render(draw(style), self.reply_to.scope).await,
            };
            let Err(error) = self.send(placement, message).await else { return Ok(()) };
            style = error.plainer_than(style).ok_or_else(|| error.clone())?;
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
        let in_place = placement == Placement::InPlace && self.reply_to.has_message;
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
            Stage::Thinking if !is_private && message.pings.is_empty() => self.edit(&message).await,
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
            Err(error) if error.is_server_error() && !message.pings.is_empty() => {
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
        &mut self,
        body: &(impl Serialize + Sync),
        files: &[Attachment],
    ) -> Result<(), ApiError> {
        let ReplyTo { id: interaction_id, ref token, .. } = *self.reply_to;
        let request =
            Request::new(Route::InteractionResponse { interaction_id, token }, LightMethod::Post)
                .params(self.checks_visibility.then(|| vec![("with_response", "true".to_owned())]));
        let request = Outgoing::new(request, body, files)?;
        let deadline = self.received + RESPONSE_TIME;
        if !self.checks_visibility {
            return self.request(request, Retries::FirstResponse(deadline)).await;
        }
        let response = self.service.api.respond_and_hear_back(request, deadline).await?;
        self.was_private = says_private(&response);
        Ok(())
    }

    async fn edit(&mut self, message: &Message) -> Result<(), ApiError> {
        let request = Request::new(self.original(), LightMethod::Patch);
        let request = Outgoing::new(request, message, &message.attachments)?;
        self.request(request, Retries::Edit { file_size: message.file_size() }).await
    }

    async fn post(&mut self, message: &Message) -> Result<(), ApiError> {
        let ReplyTo { application: application_id, ref token, .. } = *self.reply_to;
        let route = Route::WebhookFollowupMessages { application_id, token };
        let request =
            Outgoing::new(Request::new(route, LightMethod::Post), message, &message.attachments)?;
        self.request(request, Retries::FollowUp { file_size: message.file_size() }).await
    }

    async fn request(&mut self, request: Outgoing<'_>, retries: Retries) -> Result<(), ApiError> {
        let response = self.service.api.send(request, retries).await?;
        self.was_private = self.checks_visibility && says_private(&response);
        Ok(())
    }

    fn original(&self) -> Route<'a> {
        let ReplyTo { application: application_id, ref token, .. } = *self.reply_to;
        Route::WebhookOriginalInteractionResponse { application_id, token }
    }

    fn note(&self, id: MessageId) -> Message {
        Message::new(Screen::text(self.reply_to.language.text(id)), None)
    }
}

/// The response to a callback says so in one way, and that to an edit or a follow-up in another.
fn says_private(response: &[u8]) -> bool {
    let response: Value = serde_json::from_slice(response).unwrap_or_default();
    let flags = response["flags"].as_u64().map(MessageFlags::from_bits_truncate);
    response["interaction"]["response_message_ephemeral"] == true
        || flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}
