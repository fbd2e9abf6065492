//! Short-lived counts that must outlast `/forget-me`, or it would be a way round them.

use std::collections::HashMap;

use ring::hmac;

use super::fault::{Fault, Result};
use super::query::Query;
use super::{Db, sql};
use crate::time::Timestamp;

/// Stands for whom a count is about, without saying who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct Digest(pub i64);

/// One more use of a quota.
#[derive(Clone, Copy, Debug)]
pub struct QuotaUse {
    pub digest: Digest,
    /// How much of it was used when it was read.
    pub used: i64,
    pub expires: Timestamp,
}

pub(super) fn key(secret: &str) -> hmac::Key {
    hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes())
}

/// Its key is not in the database, so a digest there cannot be traced to anyone.
pub fn digest(db: &Db, purpose: &str, numbers: &[i64]) -> Digest {
    let mut digest = hmac::Context::with_key(&db.key);
    digest.update(purpose.as_bytes());
    numbers.iter().for_each(|number| digest.update(&number.to_be_bytes()));
    Digest(i64::from_be_bytes(digest.sign().as_ref().first_chunk().copied().unwrap_or_default()))
}

/// How much of each is used, for those of which any is. One that has expired counts as unused.
pub async fn in_use(
    db: &Db,
    digests: &[Digest],
    now: Timestamp,
) -> Result<HashMap<Digest, i64>, Fault> {
    if digests.is_empty() {
        return Ok(HashMap::new());
    }
    let select = sql!("SELECT digest, used FROM quotas WHERE expires > $1 AND digest IN (", now);
    let select = select.push_values(digests, Query::bind).push(")");
    Ok(db.fetch_all(select).await?.into_iter().collect())
}

/// For a quota that nothing else can be using at the same time.
pub fn add(digest: Digest, expires: Timestamp) -> Query {
    let upsert = "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, 1, $2)
        ON CONFLICT (digest) DO UPDATE SET used = old.used + 1";
    sql!(upsert, digest, expires)
}

pub fn extend(digest: Digest, expires: Timestamp) -> Query {
    sql!("UPDATE quotas SET expires = $2 WHERE digest = $1", digest, expires)
}

/// A conflict if it has been used since it was read.
pub fn take(quota: QuotaUse, now: Timestamp) -> Query {
    let upsert = "INSERT INTO quotas AS old (digest, used, expires) VALUES ($1, $2 + 1, $3)
        ON CONFLICT (digest) DO UPDATE SET used = $2 + 1, expires = $3
        WHERE old.used = $2 OR old.expires <= $4";
    sql!(upsert, quota.digest, quota.used, quota.expires, now).guard(1)
}

pub async fn prune(db: &Db, now: Timestamp) -> Result<(), Fault> {
    let slice = "DELETE FROM quotas WHERE expires <= $1
        AND digest IN (SELECT digest FROM quotas WHERE expires <= $1 LIMIT 1000)";
    db.in_slices(&[sql!(slice, now)]).await
}
