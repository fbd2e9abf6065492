//! What the features' tests of their SQL share. Whole flows are tested end to end.

#[path = "../../tests/harness/database.rs"]
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
pub mod database;

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

use super::quotas::{self, Digest, QuotaUse};
use super::{DEFAULT_CONNECTIONS, Db, gates};
use crate::discord::{Caller, Name, Profile};
use crate::i18n::Language;
use crate::ids::{ChannelId, Place, Scope, UserId};
use crate::time::{Clock, Timestamp};

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        $crate::db::tests::on_both_databases!(@ sqlite, $(#[tokio::test] $test),*);
        $crate::db::tests::on_both_databases!(@ postgres, $(#[tokio::test] #[ignore = "needs TEST_POSTGRES_URL"] $test),*);
    };
    (@ $kind:ident, $($(#[$attribute:meta])* $test:ident),*) => {
        mod $kind {
            $($(#[$attribute])*
            async fn $test() -> anyhow::Result<()> {
                let database = $crate::db::tests::database::Database::$kind();
                super::$test(&$crate::db::tests::open(&database).await?).await
            })*
        }
    };
}
pub(crate) use on_both_databases;

pub type Tested = anyhow::Result<()>;

pub const SCOPE: Scope = Scope(i64::MAX);
pub const ADA: UserId = UserId(1 << 62);
pub const BOB: UserId = UserId(ADA.0 + 1);
pub const NOW: Timestamp = Timestamp(1_800_000_000);

pub async fn open(database: &database::Database) -> anyhow::Result<Db> {
    Ok(Db::open(&database.url().parse()?, DEFAULT_CONNECTIONS).await?)
}

pub fn caller(user: UserId, channel: i64) -> Caller {
    let place = Place { scope: SCOPE, channel: ChannelId(channel) };
    let profile = Profile { display_name: Name::cleaned("Ada"), ..Profile::default() };
    Caller { profile, ..Caller::plain(user, place, Language::english(), Clock::at(NOW.into())) }
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), ..Config::default() }
}

on_both_databases!(a_quota_is_taken_only_as_it_was_read, a_gate_lets_one_through_in_each_gap);

async fn a_quota_is_taken_only_as_it_was_read(db: &Db) -> Tested {
    let later = NOW + Duration::from_hours(1);
    for (used, now, lands) in [(0, NOW, true), (0, NOW, false), (1, NOW, true), (0, later, true)] {
        let quota = QuotaUse { digest: Digest(-5), used, expires: later };
        assert_eq!(db.try_commit([quotas::take(quota, now)]).await?, lands);
    }
    Ok(())
}

async fn a_gate_lets_one_through_in_each_gap(db: &Db) -> Tested {
    let hour = Duration::from_hours(1);
    for (gate, gap, passes) in
        [("a", hour, true), ("a", hour, false), ("b", hour, true), ("a", Duration::ZERO, true)]
    {
        assert_eq!(gates::pass(db, gate, gap).await?, passes);
    }
    Ok(())
}
