//! The guards that settle races. Whole flows are tested end to end.

#[path = "../../tests/harness/database.rs"]
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
pub mod database;

use std::time::Duration;

use super::*;
use crate::ai::Level;
use crate::game::*;
use crate::i18n::Language;
use crate::rules::{Mark, Move, Outcome, Record, Variant};

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        on_both_databases!(@ sqlite, $(#[tokio::test] $test),*);
        on_both_databases!(@ postgres, $(#[tokio::test] #[ignore = "needs TEST_POSTGRES_URL"] $test),*);
    };
    (@ $kind:ident, $($(#[$attribute:meta])* $test:ident),*) => {
        mod $kind {
            $($(#[$attribute])*
            async fn $test() -> anyhow::Result<()> {
                let database = super::database::Database::$kind();
                let store = super::Store::open(&database.url().parse()?, super::DEFAULT_CONNECTIONS).await?;
                super::$test(&store).await
            })*
        }
    };
}

on_both_databases!(
    a_game_comes_back_as_it_was_stored,
    a_conflict_undoes_the_whole_commit,
    a_rating_change_needs_the_rating_it_was_worked_out_from,
    a_quota_is_taken_only_as_it_was_read,
    a_gate_lets_one_through_in_each_gap,
    what_was_read_before_forgetting_cannot_be_stored,
    waiting_does_not_bring_a_forgotten_opponent_back,
    a_lock_wins_over_a_name_that_was_checked_before_it,
    pruning_goes_on_until_nothing_expired_is_left,
);

type Tested = anyhow::Result<()>;

const SCOPE: Scope = Scope(i64::MAX);
const ADA: UserId = UserId(1 << 62);
const BOB: UserId = UserId(ADA.0 + 1);
const NOW: Timestamp = Timestamp(1_800_000_000);

fn game(channel: i64, kind: Kind) -> Game {
    let place = Place { scope: SCOPE, channel: ChannelId(channel) };
    Game::new(place, Language::closest_to("pt-BR"), ADA, kind, NOW, &mut rand::rng())
}

fn solo(channel: i64) -> Game {
    game(channel, Kind::Solo(Solo::new(Mode::TwoPlayers)))
}

fn credit(user: UserId, result: GameResult) -> Credit {
    Credit { user, variant: Variant::Classic, against: Against::People, result }
}

/// Says if it landed.
async fn commit(store: &Store, write: impl FnOnce(&mut Changes)) -> Result<bool, Fault> {
    let mut changes = Changes::default();
    write(&mut changes);
    store.try_commit(changes).await
}

async fn a_game_comes_back_as_it_was_stored(store: &Store) -> Tested {
    let series = Tally { wins: 1, draws: 2, losses: 3 };
    let duel = Duel {
        guest: Some(BOB),
        series,
        rating_change: Some(-9),
        rematch_by: Some(BOB),
        pace: Pace::Relaxed,
        uncounted: Some(Uncounted::DailyCap),
        warning: Some(Warning::Shown(NOW)),
        guest_channel: Some(ChannelId(9)),
        is_turn_hidden: true,
        arena: Some(ArenaGame {
            is_late: true,
            walkover: Some(Mark::O),
            ..ArenaGame::new(ArenaId(8))
        }),
        host_seen: Timestamp(4),
        guest_seen: Timestamp(5),
        quick_moves: 2,
        host_language: Some(Language::closest_to("ja")),
    };
    let hinted = Solo {
        mode: Mode::Bot(Level::Hard),
        next_mode: Mode::TwoPlayers,
        hinted: true,
        chosen_variant: Some(Variant::Vanishing),
        next_mark: Some(Mark::O),
    };
    let over = Phase::Over(Ending::TimedOut, Some(Outcome::Win(Mark::O)));
    let record = Record::of(Variant::Ultimate, &[80, 72]);
    let games = [
        game(1, Kind::Duel(Duel::default())),
        Game {
            phase: over,
            record,
            host_mark: Mark::O,
            step: Step(3),
            ..game(2, Kind::Duel(duel))
        },
        game(3, Kind::Solo(hinted)),
    ];
    for game in games {
        commit(store, |changes| changes.add_games([&game])).await?;
        let live = store.live_game(game.slot()).await?.map(|stored| stored.game);
        assert_eq!(live.as_ref(), (!game.is_over()).then_some(&game));
        assert_eq!(store.game(game.id).await?.map(|stored| stored.game), Some(game));
    }
    Ok(())
}

async fn a_conflict_undoes_the_whole_commit(store: &Store) -> Tested {
    let mut first = solo(1);
    let bystander = solo(2);
    assert!(commit(store, |changes| changes.add_games([&first])).await?);
    assert!(!commit(store, |changes| changes.add_games([&solo(1)])).await?, "the slot is taken");
    let stored = store.game(first.id).await?.expect("the game");
    first.play(Move::numbered(4), NOW).expect("a legal move");
    assert!(commit(store, |changes| changes.update_game(&stored, &first)).await?);
    let outdated = |changes: &mut Changes| {
        changes.add_games([&bystander]);
        changes.update_game(&stored, &first);
    };
    // Sent together, these share one commit on SQLite.
    let others = [solo(3), solo(4)];
    let landed = tokio::try_join!(
        commit(store, |changes| changes.add_games([&others[0]])),
        commit(store, outdated),
        commit(store, |changes| changes.add_games([&others[1]])),
    )?;
    assert_eq!(landed, (true, false, true));
    assert!(store.game(bystander.id).await?.is_none());
    assert_eq!(store.unsettled_games(SCOPE, ADA, NOW).await?.len(), 3);
    Ok(())
}

async fn a_rating_change_needs_the_rating_it_was_worked_out_from(store: &Store) -> Tested {
    for (gained, lands) in [(0, true), (0, false), (16, true)] {
        let rated = [RatingChange { user: ADA, before: Rating { gained }, change: 16 }];
        assert_eq!(
            commit(store, |changes| changes.credit(SCOPE, &[credit(ADA, GameResult::Win)], &rated))
                .await?,
            lands
        );
    }
    let standing = store.standings(SCOPE, ADA).await?.on(Ladder::ratings(Variant::Classic));
    let tally = Tally { wins: 2, ..Tally::default() };
    assert_eq!(
        standing,
        Some(Standing {
            tally,
            rating: Some(Rating { gained: 32 }),
            season_points: None,
            streak: 2,
            best_streak: 2
        })
    );
    Ok(())
}

async fn a_quota_is_taken_only_as_it_was_read(store: &Store) -> Tested {
    let later = NOW + Duration::from_hours(1);
    for (used, now, lands) in [(0, NOW, true), (0, NOW, false), (1, NOW, true), (0, later, true)] {
        let quota = QuotaUse { digest: Digest(-5), used, expires: later };
        assert_eq!(commit(store, |changes| changes.use_quota(quota, now)).await?, lands);
    }
    Ok(())
}

async fn a_gate_lets_one_through_in_each_gap(store: &Store) -> Tested {
    let hour = Duration::from_hours(1);
    for (gate, gap, passes) in
        [("a", hour, true), ("a", hour, false), ("b", hour, true), ("a", Duration::ZERO, true)]
    {
        assert_eq!(store.pass_gate(gate, gap).await?, passes);
    }
    Ok(())
}

async fn pruning_goes_on_until_nothing_expired_is_left(store: &Store) -> Tested {
    let games: Vec<_> = (0..450).map(solo).collect();
    commit(store, |changes| games.iter().for_each(|game| changes.add_games([game]))).await?;
    for (hours, is_kept) in [(30 * 24 - 1, true), (30 * 24 + 1, false)] {
        store.prune(NOW + Duration::from_hours(hours)).await?;
        for game in &games {
            assert_eq!(store.game(game.id).await?.is_some(), is_kept);
        }
    }
    Ok(())
}

fn profile() -> Profile {
    Profile { display_name: Name::cleaned("Ada"), username: Name::cleaned("ada"), language: None }
}

async fn stored_player(store: &Store) -> Result<Player, Fault> {
    let newcomer = store.player(SCOPE, ADA).await?;
    commit(store, |changes| changes.save_player(SCOPE, &newcomer, &profile(), None)).await?;
    store.player(SCOPE, ADA).await
}

fn arena() -> Arena {
    let length = std::time::Duration::ZERO;
    let plan = ArenaPlan { variant: Variant::Classic, length, starts: None, is_weekly: false };
    plan.arena(Place { scope: SCOPE, channel: ChannelId(1) }, BOB, NOW, &mut rand::rng())
}

async fn what_was_read_before_forgetting_cannot_be_stored(store: &Store) -> Tested {
    let player = stored_player(store).await?;
    let first = store.daily(ADA, NOW.day()).await?;
    let arena = arena();
    commit(store, |changes| {
        changes.save_daily(ADA, &first);
        changes.add_arena(&arena, None);
        changes.save_entrants(&arena, &[Entrant { waits_until: Some(NOW), ..Entrant::new(ADA) }]);
    })
    .await?;
    let attempt = store.daily(ADA, NOW.day()).await?;
    let arena = store.arena(arena.id).await?.expect("the arena");

    store.forget(ADA).await?;
    let saved = commit(store, |changes| changes.save_player(SCOPE, &player, &profile(), None));
    assert!(matches!(saved.await, Err(Fault::Forgotten)));
    let saved = commit(store, |changes| changes.save_daily(ADA, &attempt));
    assert!(matches!(saved.await, Err(Fault::Forgotten)));
    assert!(
        !commit(store, |changes| changes.update_arena(&arena)).await?,
        "nobody pairs with them"
    );
    Ok(())
}

async fn waiting_does_not_bring_a_forgotten_opponent_back(store: &Store) -> Tested {
    let arena = arena();
    let waiting = Entrant { last_opponent: Some(ADA), ..Entrant::new(UserId(77)) };
    commit(store, |changes| {
        changes.add_arena(&arena, None);
        changes.save_entrants(&arena, &[Entrant::new(ADA), waiting]);
    })
    .await?;

    store.forget(ADA).await?;
    let waiting = Entrant { waits_until: Some(NOW), ..waiting };
    commit(store, |changes| changes.save_entrants(&arena, &[waiting])).await?;
    assert_ne!(store.entrants(arena.id, &[waiting.user]).await?[0].last_opponent, Some(ADA));
    Ok(())
}

async fn a_lock_wins_over_a_name_that_was_checked_before_it(store: &Store) -> Tested {
    stored_player(store).await?;
    let name = Name::cleaned("Rude");
    for (is_locked, lands) in [(true, false), (false, true)] {
        commit(store, |changes| changes.restrict(SCOPE, ADA, Restriction::Locked, is_locked))
            .await?;
        let chosen = commit(store, |changes| changes.choose_name(SCOPE, ADA, name.as_ref()));
        assert_eq!(chosen.await?, lands);
        assert_eq!(store.player(SCOPE, ADA).await?.chosen_name.is_some(), lands);
    }
    Ok(())
}
