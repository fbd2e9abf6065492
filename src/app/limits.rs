//! Keyed digests, and the limit on pings that is kept under them.

use std::collections::HashMap;
use std::time::Duration;

use ring::hmac;

use crate::game::{ArenaId, Day, Entrant, Game, Timestamp, UserId};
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

    /// Stands for the two players of a duel, in its server and on that day.
    pub fn pair(&self, game: &Game, day: Day) -> Digest {
        let guest = game.guest().unwrap_or(game.host);
        let numbers = [day.0, game.place.scope.0, game.host.min(guest).0, game.host.max(guest).0];
        self.digest("duels", &numbers)
    }

    /// Stands for two players in an arena. A reset of either's points makes it another, so their
    /// count of games starts afresh too.
    pub fn arena_pair(&self, arena: ArenaId, [one, other]: [Entrant; 2]) -> Digest {
        let mut numbers = vec![arena.0, one.user.min(other.user).0, one.user.max(other.user).0];
        numbers.extend(Some(one.resets + other.resets).filter(|&resets| resets > 0));
        self.digest("arena", &numbers)
    }
}

/// Four quotas: one for this host pinging this guest, and one for each of the host's three pings.
pub struct PingQuotas(pub [Digest; 4]);

impl PingQuotas {
    pub fn of(key: &DigestKey, host: UserId, guest: UserId) -> Self {
        let [first, second, third] = [1, 2, 3].map(|n| key.digest("pings", &[host.0, n]));
        Self([key.digest("ping", &[host.0, guest.0]), first, second, third])
    }

    /// The two quotas that a ping would use up, or `None` if the challenge may not ping.
    pub fn take(self, in_use: &HashMap<Digest, i64>, now: Timestamp) -> Option<[QuotaUse; 2]> {
        let [pair, pings @ ..] = self.0;
        let free = pings.into_iter().find(|ping| !in_use.contains_key(ping));
        let take = |digest| QuotaUse { digest, used: 0, expires: now + PING_WINDOW };
        free.filter(|_| !in_use.contains_key(&pair)).map(|free| [pair, free].map(take))
    }
}
