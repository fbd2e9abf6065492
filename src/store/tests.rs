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
        on_both_databases!(@ sqlite, any(), $($test),*);
        on_both_databases!(@ postgres, not(test_postgres), $($test),*);
    };
    (@ $kind:ident, $skipped:meta, $($test:ident),*) => {
        mod $kind {
            $(#[tokio::test]
            #[cfg_attr($skipped, ignore = "needs TEST_POSTGRES_URL")]
            async fn $test() -> anyhow::Result<()> {
                let database = super::database::Database::$kind();
                let store = super::Store::open(&database.url().parse()?).await?;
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
    match store.commit(changes).await {
        Err(Fault::Conflict) => Ok(false),
        other => other.map(|()| true),
    }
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
        arena: Some(ArenaGame { arena: ArenaId(8), counts: true }),
        host_seen: Timestamp(4),
        guest_seen: Timestamp(5),
        host_language: Some(Language::closest_to("ja")),
    };
    let hinted = Solo { mode: Mode::Bot(Level::Hard), next_mode: Mode::TwoPlayers, hinted: true };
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
        commit(store, |changes| changes.add_game(&game)).await?;
        let live = store.live_game(game.slot()).await?.map(|stored| stored.game);
        assert_eq!(live.as_ref(), (!game.is_over()).then_some(&game));
        assert_eq!(store.game(game.id).await?.map(|stored| stored.game), Some(game));
    }
    Ok(())
}

async fn a_conflict_undoes_the_whole_commit(store: &Store) -> Tested {
    let (mut first, bystander) = (solo(1), solo(2));
    assert!(commit(store, |changes| changes.add_game(&first)).await?);
    assert!(!commit(store, |changes| changes.add_game(&solo(1))).await?, "the slot is taken");
    let stored = store.game(first.id).await?.expect("the game");
    first.play(Move::numbered(4), NOW).expect("a legal move");
    assert!(commit(store, |changes| changes.update_game(&stored, &first)).await?);
    let outdated = |changes: &mut Changes| {
        changes.add_game(&bystander);
        changes.update_game(&stored, &first);
    };
    assert!(!commit(store, outdated).await?);
    assert!(store.game(bystander.id).await?.is_none());
    Ok(())
}

async fn a_rating_change_needs_the_rating_it_was_worked_out_from(store: &Store) -> Tested {
    for (gained, lands) in [(0, true), (0, false), (16, true)] {
        let rated = Some((Rating { gained }, 16));
        assert_eq!(
            commit(store, |changes| changes.credit(SCOPE, credit(ADA, GameResult::Win), rated))
                .await?,
            lands
        );
    }
    let standing = store.standing(SCOPE, ADA, Ladder::ratings(Variant::Classic)).await?;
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
    commit(store, |changes| games.iter().for_each(|game| changes.add_game(game))).await?;
    for (hours, is_kept) in [(30 * 24 - 1, true), (30 * 24 + 1, false)] {
        store.prune(NOW + Duration::from_hours(hours)).await?;
        for game in &games {
            assert_eq!(store.game(game.id).await?.is_some(), is_kept);
        }
    }
    Ok(())
}
