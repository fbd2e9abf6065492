//! One interaction's life, and which responses Discord allows at each point of it.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::limits;
use crate::harness::{Answer, Pending, Shown};

const RESPONSE_TIME: Duration = Duration::from_secs(3);
pub const EPHEMERAL: u64 = 64;

pub enum Rejection {
    Expired,
    SecondAnswer,
    UnknownWebhook,
    Invalid(String),
}

impl From<String> for Rejection {
    fn from(why: String) -> Self {
        Self::Invalid(why)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    Thinking {
        private: bool,
    },
    UpdateDeferred,
    /// "Thinking" has been edited into a note that the answer follows.
    Announced {
        has_followed: bool,
    },
    Answered,
}

pub struct Exchange {
    kind: u64,
    opened: Instant,
    stage: Stage,
    requests: Vec<Duration>,
    user: Option<Sender<Answer>>,
    follow_ups: Arc<Mutex<Vec<Answer>>>,
}

/// A request's JSON and its files.
pub struct Body(pub Value, pub Vec<Vec<u8>>);

impl Exchange {
    pub fn open(interaction: &Value) -> (Self, Pending) {
        let (user, answers) = channel();
        let kind = interaction["type"].as_u64().expect("a type");
        let exchange = Self {
            kind,
            opened: Instant::now(),
            stage: Stage::Unanswered,
            requests: Vec::new(),
            user: Some(user),
            follow_ups: Arc::default(),
        };
        (exchange, Pending(answers))
    }

    pub fn note_request(&mut self) {
        self.requests.push(self.opened.elapsed());
    }

    pub fn is_only_acknowledged(&self) -> bool {
        self.stage == Stage::UpdateDeferred
    }

    pub fn abandon(&mut self) {
        self.user = None;
    }

    pub fn callback(&mut self, Body(mut body, files): Body) -> Result<(), Rejection> {
        if self.stage != Stage::Unanswered {
            return Err(Rejection::SecondAnswer);
        }
        if self.opened.elapsed() > RESPONSE_TIME {
            self.abandon();
            return Err(Rejection::Expired);
        }
        let data = body["data"].take();
        match (body["type"].as_u64(), self.kind) {
            (Some(4), _) => return self.show(visibility(&data), true, Body(data, files)),
            (Some(5), _) => {
                self.stage = Stage::Thinking { private: visibility(&data) == Shown::Privately }
            }
            (Some(6), 3 | 5) => self.stage = Stage::UpdateDeferred,
            (Some(7), 3 | 5) => return self.show(Shown::InPlace, false, Body(data, files)),
            (Some(9), 2 | 3) => return self.show(Shown::AsForm, false, Body(data, files)),
            (response, kind) => {
                return Err(format!("response {response:?} to interaction type {kind}").into());
            }
        }
        Ok(())
    }

    pub fn edit(&mut self, body: Body) -> Result<(), Rejection> {
        match self.stage {
            Stage::Thinking { .. } if is_interim(&body.0) => {
                self.stage = Stage::Announced { has_followed: false };
                limits::message(&body.0, &[]).map_err(Rejection::from)
            }
            Stage::Thinking { private: true } => self.show(Shown::Privately, false, body),
            Stage::Thinking { private: false } => self.show(Shown::Publicly, false, body),
            Stage::UpdateDeferred => self.show(Shown::InPlace, false, body),
            Stage::Announced { .. } if !is_interim(&body.0) => {
                self.show(Shown::Publicly, false, body)
            }
            // An edit may be repeated.
            Stage::Announced { .. } | Stage::Answered => Ok(()),
            Stage::Unanswered => Err(Rejection::UnknownWebhook),
        }
    }

    pub fn delete(&mut self) -> Result<(), Rejection> {
        // Deleting the placeholder before the follow-up can take the follow-up with it.
        if self.stage != (Stage::Announced { has_followed: true }) {
            return Err("deleted a message that someone needs".to_owned().into());
        }
        Ok(())
    }

    pub fn follow_up(&mut self, body: Body) -> Result<(), Rejection> {
        match self.stage {
            // The first follow-up takes the place, and the visibility, of "thinking".
            Stage::Thinking { .. } => self.edit(body),
            Stage::Announced { .. } => {
                let shown = self.show(visibility(&body.0), true, body);
                self.stage = Stage::Announced { has_followed: true };
                shown
            }
            Stage::UpdateDeferred | Stage::Answered => self.show(visibility(&body.0), true, body),
            Stage::Unanswered => Err(Rejection::UnknownWebhook),
        }
    }

    fn show(
        &mut self,
        shown: Shown,
        is_new: bool,
        Body(data, files): Body,
    ) -> Result<(), Rejection> {
        match shown {
            Shown::AsForm => limits::form(&data)?,
            _ => limits::message(&data, &files)?,
        }
        let was_deferred = std::mem::replace(&mut self.stage, Stage::Answered) != Stage::Unanswered;
        let requests = std::mem::take(&mut self.requests);
        let mut answer =
            Answer { shown, files, is_new, was_deferred, requests, ..Answer::of_message(data) };
        match self.user.take() {
            Some(user) => {
                answer.follow_ups = self.follow_ups.clone();
                let _ = user.send(answer);
            }
            None => self.follow_ups.lock().expect("no panic").push(answer),
        }
        Ok(())
    }
}

fn is_interim(message: &Value) -> bool {
    message["content"].as_str().is_some_and(|text| text.starts_with('⏳'))
}

fn visibility(message: &Value) -> Shown {
    if message["flags"].as_u64().unwrap_or(0) & EPHEMERAL == 0 {
        Shown::Publicly
    } else {
        Shown::Privately
    }
}
