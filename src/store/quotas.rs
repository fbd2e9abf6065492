//! Short-lived counts that must outlast `/forget-me`, or it would be a way round them.

use super::{Changes, Fault, Statement, Store};
use crate::game::Timestamp;

/// Stands for whom a count is about, without saying who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(pub i64);

/// One more use of a quota.
#[derive(Clone, Copy, Debug)]
pub struct QuotaUse {
    pub digest: Digest,
    /// How much of it was used when it was read.
    pub used: i64,
    pub expires: Timestamp,
}

impl Store {
    pub async fn quota_used(&self, digest: Digest) -> Result<i64, Fault> {
        let query = Statement::new("SELECT used FROM quotas WHERE digest = $1").integer(digest.0);
        Ok(self.one(query, |row| row.get("used")).await?.unwrap_or_default())
    }
}

impl Changes {
    /// For a quota that nothing else can be using at the same time.
    pub fn add_to_quota(&mut self, digest: Digest, expires: Timestamp) {
        let upsert = "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, 1, $2)
            ON CONFLICT (digest) DO UPDATE SET used = old.used + 1";
        self.0.push(Statement::new(upsert).integer(digest.0).integer(expires.0));
    }

    /// A conflict if it has been used since it was read.
    pub fn use_quota(&mut self, quota: QuotaUse, now: Timestamp) {
        let upsert = Statement::new(
            "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, $2 + 1, $3)
            ON CONFLICT (digest) DO UPDATE SET used = $2 + 1, expires = $3
            WHERE old.used = $2 OR old.expires <= $4",
        );
        let upsert = upsert.integer(quota.digest.0).integer(quota.used).integer(quota.expires.0);
        self.0.push(upsert.integer(now.0).guard());
    }
}
