//! Keyed digests, and the limit on pings that is kept under them.

use std::time::Duration;

use ring::hmac;

use super::{App, Caller};
use crate::game::UserId;
use crate::store::{Digest, Fault, QuotaUse};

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

impl App {
    /// What pinging that person would use up. `None` if the challenge has to be quiet.
    pub(super) async fn ping_quotas(
        &self,
        caller: &Caller,
        guest: UserId,
    ) -> Result<Option<[QuotaUse; 2]>, Fault> {
        let (user, now) = (caller.user.0, caller.clock.now);
        let pair = self.key.digest("ping", &[user, guest.0]);
        let pings @ [first, second, third] =
            [1, 2, 3].map(|n| self.key.digest("pings", &[user, n]));
        let in_use = self.store.quotas_in_use([pair, first, second, third], now).await?;
        let free = pings.into_iter().find(|ping| !in_use.contains(ping));
        let take = |digest| QuotaUse { digest, used: 0, expires: now + PING_WINDOW };
        Ok(free.filter(|_| !in_use.contains(&pair)).map(|free| [pair, free].map(take)))
    }
}
