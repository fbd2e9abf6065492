use super::*;
use crate::db::Db;
use crate::db::tests::{ADA, BOB, NOW, Tested, caller, on_both_databases};
use crate::ids::UserId;

on_both_databases!(
    nobody_is_paired_with_a_forgotten_player,
    waiting_does_not_bring_a_forgotten_opponent_back
);

async fn arena_with(db: &Db, entrants: &[Entrant]) -> anyhow::Result<Arena> {
    let plan = ArenaPlan {
        variant: Variant::Classic,
        length: Duration::ZERO,
        starts: None,
        is_weekly: false,
    };
    let arena = plan.arena(caller(BOB, 1).place, BOB, NOW, &mut rand::rng());
    db.commit(store::add(&arena, None).into_iter().chain([entrants::save(&arena, entrants)]))
        .await?;
    Ok(arena)
}

async fn nobody_is_paired_with_a_forgotten_player(db: &Db) -> Tested {
    let arena = arena_with(db, &[Entrant { waits_until: Some(NOW), ..Entrant::new(ADA) }]).await?;
    let stored = store::find(db, arena.id).await?.expect("the arena");
    forget(db, ADA).await?;
    assert!(!db.try_commit([store::update(&stored)]).await?);
    Ok(())
}

async fn waiting_does_not_bring_a_forgotten_opponent_back(db: &Db) -> Tested {
    let waiting = Entrant { last_opponent: Some(ADA), ..Entrant::new(UserId(77)) };
    let arena = arena_with(db, &[Entrant::new(ADA), waiting]).await?;
    forget(db, ADA).await?;
    db.commit([entrants::save(&arena, &[Entrant { waits_until: Some(NOW), ..waiting }])]).await?;
    assert_ne!(entrants::read(db, arena.id, &[waiting.user]).await?[0].last_opponent, Some(ADA));
    Ok(())
}
