use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::db::Db;
use crate::db::tests::{ADA, BOB, NOW, Tested, caller, on_both_databases, seeded};
use crate::game::{ArenaGame, Ending, Game, Phase, Tally, Uncounted, Warning};
use crate::i18n::Language;
use crate::ids::{ArenaId, ChannelId};
use crate::rules::{Move, Outcome, Record};
use crate::time::{Clock, Timestamp};

const OUTSIDER: UserId = UserId(3);

on_both_databases!(a_duel_comes_back_as_it_was_stored);

fn open_challenge(channel: i64) -> Game<Duel> {
    let game =
        Game::new(&caller(ADA, channel), Duel::default(), Variant::Classic, &mut rand::rng());
    Game { phase: Phase::Invited, since: Timestamp(0), ..game }
}

fn at(now: i64, up_since: i64) -> Clock {
    Clock { up_since: Timestamp(up_since), ..Clock::at(Timestamp(now).into()) }
}

fn act(
    game: &mut Game<Duel>,
    user: UserId,
    action: Action,
    clock: Clock,
) -> Result<Option<Game<Duel>>, Refusal> {
    game.act(&Caller { clock, ..caller(user, 1) }, game.step, action, &mut StdRng::seed_from_u64(2))
}

fn duel_after(moves: &[u8]) -> Game<Duel> {
    let mut game = open_challenge(1);
    act(&mut game, BOB, Action::Accept, at(0, 0)).expect("it is open");
    for &cell in moves {
        game.play(Move::numbered(cell), at(0, 0).moment).expect("a legal move");
    }
    game
}

async fn a_duel_comes_back_as_it_was_stored(db: &Db) -> Tested {
    let kind = Duel {
        series: Tally { wins: 1, draws: 2, losses: 3 },
        rating_change: Some(-9),
        rematch_by: Some(BOB),
        pace: Pace::Relaxed,
        uncounted: Some(Uncounted::DailyCap),
        warning: Some(Warning::Shown(NOW)),
        guest_channel: Some(ChannelId(9)),
        is_turn_hidden: true,
        arena: Some(ArenaGame {
            arena: ArenaId(8),
            counts: true,
            is_late: true,
            walkover: Some(Mark::O),
        }),
        owner_seen: Timestamp(4),
        guest_seen: Timestamp(5),
        is_by_lot: true,
        quick_moves: 2,
        owner_language: Some(Language::closest_to("ja")),
    };
    let over = Game {
        kind,
        guest: Some(BOB),
        language: Language::closest_to("pt-BR"),
        phase: Phase::Over(Ending::TimedOut, Some(Outcome::Win(Mark::O))),
        record: Record::of(Variant::Ultimate, &[80, 72]),
        owner_mark: Mark::O,
        step: Step(3),
        ..open_challenge(2)
    };
    let games = [open_challenge(1), over];
    db.commit(store::insert(&games)).await?;
    for game in games {
        let live = store::live_game(db, game.slot()).await?.map(|view| view.game);
        assert_eq!(live.as_ref(), (!game.is_over()).then_some(&game));
        let stored = game::store::find(db, game.id).await?.and_then(GameView::into_duel);
        assert_eq!(stored.map(|view| view.game), Some(game));
    }
    Ok(())
}

#[test]
fn a_claim_warns_and_then_wins_from_the_second_that_each_time_is_up() {
    let mut game = duel_after(&[0, 1]);
    let claim = |game: &mut Game<Duel>, clock| {
        act(game, BOB, Action::Claim, clock).map(drop).map_err(|why| format!("{why:?}"))
    };
    let is_one_second_early =
        |claimed: Result<(), String>| claimed.is_err_and(|why| why.contains(" 1 more second"));
    assert!(is_one_second_early(claim(&mut game, at(119, 0))));
    assert_eq!(claim(&mut game, at(120, 120)), Ok(()));
    assert!(claim(&mut game, at(123, 0)).is_err());
    assert_eq!(claim(&mut game, at(500, 0)), Ok(()));
    assert_eq!(game.kind.warning, Some(Warning::Sending(Timestamp(500))), "it was never shown");
    game.kind.warning = Some(Warning::Shown(Timestamp(501)));
    assert!(is_one_second_early(claim(&mut game, at(560, 0))));
    assert!(is_one_second_early(claim(&mut game, at(1059, 1000))));
    assert_eq!(claim(&mut game, at(1060, 1000)), Ok(()));
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn a_challenge_lasts_ten_minutes_to_the_second() {
    for (now, phase) in [(599, Phase::Playing), (600, Phase::Over(Ending::Expired, None))] {
        let mut game = open_challenge(1);
        act(&mut game, BOB, Action::Accept, at(now, 0)).unwrap();
        assert_eq!(game.phase, phase);
    }
}

#[test]
fn a_challenge_cannot_be_played_on() {
    let mut game = open_challenge(1);
    let before = game.clone();
    act(&mut game, ADA, Action::Play(Move::numbered(4)), at(0, 0)).unwrap();
    assert_eq!(game, before);
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let others = vec![Look, Browse, Accept, Decline, Withdraw, Resign, Claim, Rematch];
    prop_oneof![3 => (0..10_u8).prop_map(|cell| Play(Move::numbered(cell))), 1 => prop::sample::select(others)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn refusals_and_outsiders_change_nothing_and_a_result_is_final(
        clicks in prop::collection::vec((prop::sample::select(&[ADA, BOB, OUTSIDER]), any_action(), 0..200_i64), 0..80),
    ) {
        let mut game = duel_after(&[]);
        let result = |game: &Game<Duel>| (game.phase, game.record.clone(), game.credits());
        for (user, action, pause) in clicks {
            let before = game.clone();
            let acted = act(&mut game, user, action, at(before.since.0 + pause, 0));
            prop_assert!(user != OUTSIDER || acted.is_err());
            prop_assert!(acted.is_ok() || game == before);
            prop_assert!(!before.is_over() || result(&game) == result(&before));
            if let Ok(Some(rematch)) = acted {
                prop_assert!(game.is_over() && rematch.slot() == game.slot());
                game = rematch;
            }
        }
    }
}
