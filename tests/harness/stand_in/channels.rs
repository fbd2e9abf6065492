//! Messages that the bot posts unasked.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::exchange::Body;
use super::{limits, spec};
use crate::harness::Answer;

/// Discord says "a few minutes".
const NONCE_MILLIS: i64 = 150_000;

pub struct Post {
    pub channel: u64,
    pub message: Answer,
    pub arrived: Instant,
    /// By Discord's clock.
    millis: i64,
}

/// Where Discord would answer 429, this counts as a violation.
pub fn post(
    posts: &mut Vec<Post>,
    channel: u64,
    Body(body, files): Body,
    millis: i64,
) -> Result<Value, String> {
    spec::check(spec::POST, &body)?;
    limits::post(&body, &files)?;
    let within = |seconds| {
        let time = Duration::from_secs(seconds);
        posts.iter().rev().take_while(move |post| post.arrived.elapsed() < time)
    };
    if within(1).count() >= 50 || within(5).filter(|post| post.channel == channel).count() >= 5 {
        return Err("posts come faster than Discord allows".to_owned());
    }
    let is_copy = |post: &Post| {
        post.channel == channel
            && post.message.data["nonce"] == body["nonce"]
            && millis - post.millis < NONCE_MILLIS
    };
    if body["enforce_nonce"] != true || !posts.iter().any(is_copy) {
        let message = Answer { is_new: true, files, ..Answer::of_message(body) };
        posts.push(Post { channel, message, arrived: Instant::now(), millis });
    }
    Ok(json!({"id": posts.len().to_string()}))
}
