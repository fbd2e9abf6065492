use super::store;
use crate::db::tests::{ADA, NOW, Tested, on_both_databases};
use crate::db::{Db, Fault};

on_both_databases!(an_attempt_that_was_read_before_forgetting_cannot_be_stored);

async fn an_attempt_that_was_read_before_forgetting_cannot_be_stored(db: &Db) -> Tested {
    db.commit(store::save_daily(ADA, &store::daily(db, ADA, NOW.day()).await?)).await?;
    let attempt = store::daily(db, ADA, NOW.day()).await?;
    store::forget(db, ADA).await?;
    assert!(matches!(db.commit(store::save_daily(ADA, &attempt)).await, Err(Fault::Forgotten)));
    Ok(())
}
