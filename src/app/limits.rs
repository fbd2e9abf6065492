//! Limits on what one person, or one pair, may do in a while.

use std::time::Duration;

use ring::hmac;

use super::{App, Caller};
use crate::game::{DUELS_PER_DAY, Duel, Game, Kind, Timestamp, Uncounted, UserId};
use crate::store::{Digest, Fault, QuotaUse};

/// In this time, one person's challenges ping three people at most, and each of them once.
const PING_WINDOW: Duration = Duration::from_mins(10);

/// Made from a secret that is not in the database, so a digest there cannot be traced to anyone.
pub struct DigestKey(hmac::Key);

impl DigestKey {
    pub fn new(secret: &str) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()))
    }

    fn digest(&self, purpose: &str, numbers: &[i64]) -> Digest {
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

    /// What counting this duel would use up. If the pair has had its share, notes that on the game.
    pub(super) async fn duel_quota(
        &self,
        game: &mut Game,
        now: Timestamp,
    ) -> Result<Option<QuotaUse>, Fault> {
        let Kind::Duel(duel @ Duel { guest: Some(_), uncounted: None, .. }) = &mut game.kind else {
            return Ok(None);
        };
        let (scope, mut pair) = (game.place.scope, [game.host, duel.guest.unwrap_or(game.host)]);
        pair.sort();
        let digest = self.key.digest("duels", &[now.day(), scope.0, pair[0].0, pair[1].0]);
        let used = self.store.duels_today(digest, scope, pair, now).await?;
        duel.uncounted = (used >= DUELS_PER_DAY).then_some(Uncounted::DailyCap);
        Ok(duel.uncounted.is_none().then_some(QuotaUse { digest, used, expires: now.midnight() }))
    }
}
