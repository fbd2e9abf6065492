//! The preview's one channel: its messages, and who has a ping waiting.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;
use serde_json::{Value, json};

use super::members::{MEMBERS, Member};
use crate::discord::Message;

const MESSAGES_KEPT: usize = 100;
const EPHEMERAL: u64 = 1 << 6;

#[derive(Default)]
pub struct Channel {
    posts: VecDeque<Post>,
    /// Counts every post and edit.
    revision: u64,
    pinged: BTreeSet<u8>,
}

#[derive(Serialize)]
struct Post {
    id: u64,
    revision: u64,
    /// Whose action it answers, or else the bot, and with which command, if any.
    member: u8,
    command: Option<String>,
    private: bool,
    pings: Vec<u8>,
    message: Message,
    timestamp: jiff::Timestamp,
    edited_timestamp: Option<jiff::Timestamp>,
}

impl Channel {
    pub fn post(
        &mut self,
        member: Member,
        command: Option<String>,
        private: bool,
        message: Message,
        now: jiff::Timestamp,
    ) {
        self.revision += 1;
        let is_pinged = |other: &Member| !private && message.pings.contains(&other.user_id());
        let pings: Vec<_> = MEMBERS.into_iter().filter(is_pinged).map(|other| other.id).collect();
        self.pinged.extend(&pings);
        let id = self.revision;
        let revision = self.revision;
        self.posts.push_back(Post {
            id,
            revision,
            member: member.id,
            command,
            private,
            pings,
            message,
            timestamp: now,
            edited_timestamp: None,
        });
        if self.posts.len() > MESSAGES_KEPT {
            self.posts.pop_front();
        }
    }

    /// As on Discord, an edit pings nobody.
    pub fn edit(&mut self, id: u64, message: Message, now: jiff::Timestamp) {
        self.revision += 1;
        if let Some(post) = self.posts.iter_mut().find(|post| post.id == id) {
            post.revision = self.revision;
            post.message = message;
            post.edited_timestamp = Some(now);
        }
    }

    /// What an interaction says of it. `None` if that member cannot see it.
    pub fn as_tapped(&self, id: u64, reader: Member) -> Option<Value> {
        let post = self.seen_by(reader).find(|post| post.id == id)?;
        Some(json!({
            "flags": if post.private { EPHEMERAL } else { 0 },
            "timestamp": post.timestamp, "edited_timestamp": post.edited_timestamp,
        }))
    }

    pub fn file(&self, revision: u64, number: usize, reader: Member) -> Option<Vec<u8>> {
        let post = self.seen_by(reader).find(|post| post.revision == revision)?;
        post.message.attachments.get(number).map(|file| file.data.to_vec())
    }

    /// What that member sees. Looking clears their ping.
    pub fn read(&mut self, reader: Member) -> Value {
        self.pinged.remove(&reader.id);
        json!({"posts": self.seen_by(reader).collect::<Vec<_>>(), "pinged": self.pinged})
    }

    fn seen_by(&self, reader: Member) -> impl Iterator<Item = &Post> {
        self.posts.iter().filter(move |post| !post.private || post.member == reader.id)
    }
}
