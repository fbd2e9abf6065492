use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::db::Db;
use crate::db::tests::{ADA, BOB, NOW, SCOPE, Tested, caller, on_both_databases, seeded};
use crate::game::players;
use crate::rules::{Mark, Move};

on_both_databases!(
    a_game_comes_back_as_it_was_stored,
    a_conflict_undoes_the_whole_commit,
    pruning_goes_on_until_nothing_expired_is_left,
);

fn two_players(channel: i64) -> Game<Solo> {
    Game::new(
        &caller(ADA, channel),
        Solo::new(Mode::TwoPlayers),
        Variant::Classic,
        &mut rand::rng(),
    )
}

fn act(game: &mut Game<Solo>, action: Action) -> Result<Option<Game<Solo>>, IllegalMove> {
    game.act(game.step, action, NOW.into(), &mut StdRng::seed_from_u64(2))
}

async fn add_player(db: &Db) -> Tested {
    Ok(db.commit([players::find(db, SCOPE, ADA).await?.save(&caller(ADA, 1), None)]).await?)
}

async fn stored(db: &Db, id: GameId) -> Option<Game<Solo>> {
    Some(game::store::find(db, id).await.ok()??.into_solo()?.game)
}

async fn a_game_comes_back_as_it_was_stored(db: &Db) -> Tested {
    let kind = Solo {
        mode: Mode::Bot(Level::Hard),
        next_mode: Mode::TwoPlayers,
        hinted: true,
        chosen_variant: Some(Variant::Vanishing),
        next_mark: Some(Mark::O),
    };
    let game = Game { kind, owner_mark: Mark::O, ..two_players(1) };
    assert!(matches!(db.commit([store::insert(&game)]).await, Err(crate::db::Fault::Forgotten)));
    add_player(db).await?;
    db.commit([store::insert(&game)]).await?;
    assert_eq!(stored(db, game.id).await, Some(game));
    Ok(())
}

async fn a_conflict_undoes_the_whole_commit(db: &Db) -> Tested {
    add_player(db).await?;
    let [first, bystander, one, other] = [1, 2, 3, 4].map(two_players);
    assert!(db.try_commit([store::insert(&first)]).await?);
    assert!(!db.try_commit([store::insert(&two_players(1))]).await?, "the slot is taken");
    let mut played = first.clone();
    act(&mut played, Action::Play(Move::numbered(4))).expect("a legal move");
    assert!(db.try_commit(store::update(&first, &played)).await?);
    // Sent together, these share one commit on SQLite.
    let landed = tokio::try_join!(
        db.try_commit([store::insert(&one)]),
        db.try_commit(
            [store::insert(&bystander)].into_iter().chain(store::update(&first, &played))
        ),
        db.try_commit([store::insert(&two_players(1))]),
        db.try_commit([store::insert(&other)]),
    )?;
    assert_eq!(landed, (true, false, false, true));
    assert!(stored(db, bystander.id).await.is_none() && stored(db, other.id).await.is_some());
    Ok(())
}

async fn pruning_goes_on_until_nothing_expired_is_left(db: &Db) -> Tested {
    add_player(db).await?;
    let games: Vec<_> = (0..450).map(two_players).collect();
    db.commit(games.iter().map(store::insert)).await?;
    for (hours, is_kept) in [(30 * 24 - 1, true), (30 * 24 + 1, false)] {
        game::store::prune(db, NOW + Duration::from_hours(hours)).await?;
        for game in &games {
            assert_eq!(stored(db, game.id).await.is_some(), is_kept);
        }
    }
    Ok(())
}

#[test]
fn a_move_writes_only_the_columns_that_it_changes() {
    let before = two_players(1);
    let mut game = before.clone();
    act(&mut game, Action::Play(Move::numbered(4))).unwrap();
    let update = store::update(&before, &game).unwrap();
    assert!(
        update
            .sql()
            .starts_with("UPDATE games SET revision = revision + 1, moves = $1, step = $2\n")
    );
    assert!(store::update(&game, &game).is_none());
}

#[test]
fn two_players_keep_their_board_when_a_level_is_chosen_after_a_move() {
    let mut game = two_players(1);
    let easy = Mode::Bot(Level::Easy);
    act(&mut game, Action::Play(Move::numbered(4))).unwrap();
    act(&mut game, Action::SetMode(easy)).unwrap();
    assert_eq!(game.kind, Solo { next_mode: easy, ..Solo::new(Mode::TwoPlayers) });
    assert_eq!(game.record.moves().len(), 1);
    assert!(game.check_player(BOB).is_err());
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let others = vec![
        Look,
        Restart,
        GiveUp,
        TakeHint,
        TryLevel(Level::Hard),
        SetMode(Mode::TwoPlayers),
        SetMode(Mode::Bot(Level::Easy)),
    ];
    prop_oneof![3 => (0..10_u8).prop_map(|cell| Play(Move::numbered(cell))), 1 => prop::sample::select(others)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refusal_changes_nothing_and_a_result_is_final(actions in prop::collection::vec(any_action(), 0..80)) {
        let mut game = two_players(1);
        let result = |game: &Game<Solo>| (game.phase, game.record.clone(), game.credit());
        for action in actions {
            let before = game.clone();
            let acted = act(&mut game, action);
            prop_assert!(acted.is_ok() || game == before);
            prop_assert!(!before.is_over() || result(&game) == result(&before));
            if let Ok(Some(next)) = acted {
                prop_assert!(game.is_over() && next.record.moves().is_empty());
                game = next;
            }
        }
    }
}
