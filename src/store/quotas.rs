//! Short-lived counts that must outlast `/forget-me`, or it would be a way round them.

use std::collections::HashMap;

use super::types::Digest;
use super::{Changes, Query, Result, Store, sql};
use crate::game::Timestamp;

/// One more use of a quota.
#[derive(Clone, Copy, Debug)]
pub struct QuotaUse {
    pub digest: Digest,
    /// How much of it was used when it was read.
    pub used: i64,
    pub expires: Timestamp,
}

impl Store {
    /// How much of each is used, for those of which any is. One that has expired counts as unused.
    pub async fn quotas_in_use(
        &self,
        digests: &[Digest],
        now: Timestamp,
    ) -> Result<HashMap<Digest, i64>> {
        if digests.is_empty() {
            return Ok(HashMap::new());
        }
        let select =
            sql!("SELECT digest, used FROM quotas WHERE expires > $1 AND digest IN (", now);
        let select = select.push_values(digests, Query::bind).push(")");
        Ok(self.fetch_all(select).await?.into_iter().collect())
    }
}

impl Changes {
    /// For a quota that nothing else can be using at the same time.
    pub fn add_to_quota(&mut self, digest: Digest, expires: Timestamp) {
        let upsert = "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, 1, $2)
            ON CONFLICT (digest) DO UPDATE SET used = old.used + 1";
        self.push(sql!(upsert, digest, expires));
    }

    pub fn extend_quota(&mut self, digest: Digest, expires: Timestamp) {
        self.push(sql!("UPDATE quotas SET expires = $2 WHERE digest = $1", digest, expires));
    }

    /// A conflict if it has been used since it was read.
    pub fn use_quota(&mut self, quota: QuotaUse, now: Timestamp) {
        let upsert = "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, $2 + 1, $3)
            ON CONFLICT (digest) DO UPDATE SET used = $2 + 1, expires = $3
            WHERE old.used = $2 OR old.expires <= $4";
        self.push(sql!(upsert, quota.digest, quota.used, quota.expires, now).guard(1));
    }
}
