use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::ai::Level;

const HOST: UserId = UserId(1);
const GUEST: UserId = UserId(2);
const OUTSIDER: UserId = UserId(3);

fn new_game(kind: Kind) -> Game {
    let place = Place { scope: Scope(5), channel: ChannelId(6) };
    Game::new(place, Language::english(), HOST, kind, Timestamp(0), &mut StdRng::seed_from_u64(1))
}

fn act(game: &mut Game, actor: UserId, action: Action, clock: Clock) -> Result<Effect, Refusal> {
    game.act(
        Click { actor, step: game.step, action, channel: game.place.channel, clock },
        &mut StdRng::seed_from_u64(2),
    )
}

fn at(now: i64, up_since: i64) -> Clock {
    Clock { now: Timestamp(now), up_since: Timestamp(up_since) }
}

fn duel_after(moves: &[u8]) -> Game {
    let mut game = new_game(Kind::Duel(Duel::default()));
    act(&mut game, GUEST, Action::Accept, at(0, 0)).unwrap();
    moves.iter().for_each(|&cell| _ = game.play(Move::numbered(cell), Timestamp(0)).unwrap());
    game
}

#[test]
fn a_claim_warns_and_then_wins_from_the_second_that_each_time_is_up() {
    let mut game = duel_after(&[0, 1]);
    let mut click = |action, clock| act(&mut game, GUEST, action, clock).map(|effect| effect.event);
    let one_second = Err(Refusal::TooEarly(Duration::from_secs(1)));
    assert_eq!(click(Action::WarningShown, at(0, 0)), Ok(Event::Unchanged));
    assert_eq!(click(Action::Claim, at(119, 0)), one_second);
    assert_eq!(click(Action::Claim, at(120, 120)), Ok(Event::Warned));
    assert!(click(Action::Claim, at(123, 0)).is_err());
    assert_eq!(click(Action::Claim, at(500, 0)), Ok(Event::Warned), "it was never shown");
    assert_eq!(click(Action::WarningShown, at(501, 0)), Ok(Event::Updated));
    assert_eq!(click(Action::Claim, at(560, 0)), one_second);
    assert_eq!(click(Action::Claim, at(1059, 1000)), one_second);
    assert_eq!(click(Action::Claim, at(1060, 1000)), Ok(Event::Ended));
}

#[test]
fn a_challenge_lasts_ten_minutes_to_the_second() {
    for (now, phase) in [(599, Phase::Playing), (600, Phase::Over(Ending::Expired, None))] {
        let mut game = new_game(Kind::Duel(Duel::default()));
        act(&mut game, GUEST, Action::Accept, at(now, 0)).unwrap();
        assert_eq!(game.phase, phase);
    }
}

#[test]
fn a_challenge_cannot_be_played_on() {
    let mut game = new_game(Kind::Duel(Duel::default()));
    let before = game.clone();
    assert_eq!(
        act(&mut game, HOST, Action::Play(Move::numbered(4)), at(0, 0)),
        Ok(Event::Unchanged.into())
    );
    assert_eq!(game, before);
}

#[test]
fn two_players_keep_their_board_when_a_level_is_chosen_after_a_move() {
    let mut game = new_game(Kind::Solo(Solo::new(Mode::TwoPlayers)));
    let easy = Mode::Bot(Level::Easy);
    act(&mut game, HOST, Action::Play(Move::numbered(4)), at(0, 0)).unwrap();
    act(&mut game, HOST, Action::SetMode(easy), at(0, 0)).unwrap();
    assert_eq!(game.solo(), Some(Solo { next_mode: easy, ..Solo::new(Mode::TwoPlayers) }));
    assert_eq!(game.record.moves().len(), 1);
}

#[test]
fn slots_and_ladders_keep_their_stored_names() {
    let channel = ChannelId(6);
    let slots = [
        Slot::Solo(channel, HOST),
        Slot::Challenge(channel, HOST, None),
        Slot::Challenge(channel, GUEST, Some(HOST)),
        Slot::duel(channel, GUEST, HOST),
    ];
    assert_eq!(slots.map(|slot| slot.to_string()), ["6:1", "6:1>", "6:2>1", "6:1:2"]);
    let credit = Credit {
        user: HOST,
        variant: Variant::Ultimate,
        against: Against::People,
        result: GameResult::Win,
    };
    let names = ["all/all", "all/people", "ultimate/all", "ultimate/people"];
    assert_eq!(names.map(|name| name.parse::<Ladder>().ok()), credit.ladders().map(Some));
    assert_eq!(
        ["", "all", "chess/all", "all/cats"].map(|name| name.parse::<Ladder>().ok()),
        [None; 4]
    );
}

#[test]
fn an_upset_moves_ratings_further() {
    let low = Rating { gained: 0 };
    let high = Rating { gained: 400 };
    assert_eq!(
        [GameResult::Win, GameResult::Draw, GameResult::Loss]
            .map(|result| low.change(high, result)),
        [29, 13, -3]
    );
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let modes = [SetMode(Mode::TwoPlayers), SetMode(Mode::Bot(Level::Easy))];
    let others = [
        Look,
        Browse,
        Restart,
        TakeHint,
        Accept,
        Decline,
        Withdraw,
        Resign,
        Claim,
        WarningShown,
        Rematch,
        Leave,
    ];
    prop_oneof![
        3 => (0..10_u8).prop_map(|cell| Play(Move::numbered(cell))),
        1 => prop::sample::select([&modes[..], &others].concat()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn refusals_and_outsiders_change_nothing_and_a_result_is_final(
        is_duel: bool,
        clicks in prop::collection::vec((prop::sample::select(&[HOST, GUEST, OUTSIDER]), any_action(), 0..200_i64), 0..80),
    ) {
        let mut game = if is_duel { duel_after(&[]) } else { new_game(Kind::Solo(Solo::new(Mode::TwoPlayers))) };
        for (actor, action, pause) in clicks {
            let before = game.clone();
            let result = act(&mut game, actor, action, at(before.since.0 + pause, 0));
            prop_assert!(actor != OUTSIDER || result.is_err());
            prop_assert!(result.is_ok() || game == before);
            prop_assert!(!before.is_over() || (game.phase, &game.record, game.credits()) == (before.phase, &before.record, before.credits()));
            let Ok(Effect { event, successor }) = result else { continue };
            prop_assert_eq!(event == Event::Unchanged, game == before);
            prop_assert_eq!(event == Event::Ended, game.is_over() && !before.is_over());
            let has_grown = game.record.moves().len() > before.record.moves().len();
            prop_assert_eq!(event == Event::Moved, has_grown && !game.is_over());
            if let Some(successor) = successor {
                prop_assert!(game.is_over() && successor.slot() == game.slot());
                game = successor;
            }
        }
    }

    #[test]
    fn any_text_cleans_to_a_name_that_could_have_been_chosen(text in any::<Vec<char>>()) {
        if let Some(name) = Name::cleaned(&String::from_iter(text)) {
            prop_assert!(!name.as_str().chars().any(char::is_control));
            prop_assert_eq!(Name::chosen(name.as_str()), Ok(Some(name)));
        }
    }
}
