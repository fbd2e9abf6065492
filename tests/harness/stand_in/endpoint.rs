//! Interactions that are signed and posted to the bot.

use std::net::TcpStream;
use std::sync::LazyLock;

use ed25519_dalek::{Signer, SigningKey};

use super::machine_millis;
use crate::harness::try_http;

static KEY: LazyLock<SigningKey> = LazyLock::new(|| SigningKey::from_bytes(&rand::random()));

pub fn verify_key() -> String {
    hex::encode(KEY.verifying_key().as_bytes())
}

/// The headers for that body, as signed that many seconds ago.
pub fn signed(body: &str, age: i64) -> String {
    let stamp = machine_millis() / 1000 - age;
    let signature = hex::encode(KEY.sign(format!("{stamp}{body}").as_bytes()).to_bytes());
    format!("X-Signature-Ed25519: {signature}\r\nX-Signature-Timestamp: {stamp}\r\n")
}

/// To the first replica that is up, as a load balancer does.
pub fn post(replicas: Vec<String>, body: String) {
    std::thread::spawn(move || {
        let headers = signed(&body, 0);
        let replica = replicas.iter().find(|replica| TcpStream::connect(replica).is_ok())?;
        try_http(replica, "POST /", &headers, body.as_bytes())
    });
}
