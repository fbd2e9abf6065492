//! Keyed digests, and the limit on pings that is kept under them.

use std::time::Duration;

use ring::hmac;

use crate::game::{Timestamp, UserId};
use crate::store::{Digest, QuotaUse};

/// In this time, one person's challenges ping three people at most, and each of them once.
const PING_WINDOW: Duration = Duration::from_mins(10);

/// Made from a secret that is not in the database, so a digest there cannot be traced to anyone.
pub struct DigestKey(hmac::Key);

impl DigestKey {
    pub fn new(secret: &str) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()))
    }

    pub fn digest(&self, purpose: &str, numbers: &[i64]) -> Digest {
        let mut digest = hmac::Context::with_key(&self.0);
        digest.update(purpose.as_bytes());
        numbers.iter().for_each(|number| digest.update(&number.to_be_bytes()));
        Digest(i64::from_be_bytes(
            digest.sign().as_ref().first_chunk().copied().unwrap_or_default(),
        ))
    }
}

/// The pair's, and then the host's three.
pub struct PingQuotas(pub [Digest; 4]);

impl PingQuotas {
    pub fn of(key: &DigestKey, host: UserId, guest: UserId) -> Self {
        let [first, second, third] = [1, 2, 3].map(|n| key.digest("pings", &[host.0, n]));
        Self([key.digest("ping", &[host.0, guest.0]), first, second, third])
    }

    /// What a ping would use up. `None` if the challenge has to be quiet.
    pub fn take(self, in_use: &[Digest], now: Timestamp) -> Option<[QuotaUse; 2]> {
        let [pair, pings @ ..] = self.0;
        let free = pings.into_iter().find(|ping| !in_use.contains(ping));
        let take = |digest| QuotaUse { digest, used: 0, expires: now + PING_WINDOW };
        free.filter(|_| !in_use.contains(&pair)).map(|free| [pair, free].map(take))
    }
}
