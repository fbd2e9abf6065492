use std::cell::Cell as Counter;
use std::iter;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::board::Spot;
use super::evaluation::evaluate;
use super::*;
use crate::ai::Pressure;
use crate::rules::{Mark, Outcome, Position};

const NEVER: &dyn Fn() -> bool = &|| false;

type Player<'a> = &'a dyn Fn(&Ultimate, &mut StdRng) -> Option<Move>;

/// Every position of a random game but the last, with the move played there.
fn random_game(seed: u64) -> Vec<(Ultimate, Move)> {
    let mut game = Ultimate::default();
    let mut rng = StdRng::seed_from_u64(seed);
    let turn = || {
        let before = game;
        let next = game.legal_moves().choose(&mut rng)?;
        game = game.play(next).unwrap();
        Some((before, next))
    };
    iter::from_fn(turn).collect()
}

fn search_all(game: &Ultimate, effort: Effort, out_of_time: &dyn Fn() -> bool) -> Option<Choice> {
    search(game, game.legal_moves().collect(), effort, out_of_time)
}

fn share(outcome: Outcome, mark: Mark) -> f32 {
    outcome.winner().map_or(0.5, |winner| f32::from(winner == mark))
}

/// The share of a win that a move earns with perfect play, by the rules alone.
fn exact_share(game: &Ultimate, next: Move) -> f32 {
    let after = game.play(next).unwrap();
    let best_reply = || after.legal_moves().map(|r| exact_share(&after, r)).fold(0.0, f32::max);
    after.outcome().map_or_else(|| 1.0 - best_reply(), |outcome| share(outcome, game.turn()))
}

fn bot(level: Level, searches: u32) -> impl Fn(&Ultimate, &mut StdRng) -> Option<Move> {
    move |game, rng| Some(choose(game, level, searches, NEVER, rng)?.best)
}

/// Takes the game or a board when it can, blocks half the time, and otherwise plays at random.
fn beginner(game: &Ultimate, rng: &mut StdRng) -> Option<Move> {
    let mover = game.turn();
    let alert = rng.random_bool(0.5);
    game.legal_moves().max_by_key(|&next| {
        let takes = |mark| game.board(next.board()).cells_of(mark).with(next.cell()).has_line();
        let wins = game.play(next).unwrap().won().winner().is_some();
        (wins, takes(mover), alert && takes(mover.other()), rng.random::<u32>())
    })
}

/// The first player's share of the points, with the seats alternating.
fn match_share(players: [Player; 2], games: usize) -> f32 {
    let mut rng = StdRng::seed_from_u64(1);
    let points = (0..games).map(|number| {
        let mut game = Ultimate::default();
        let seat = Mark::after(number);
        while let Some(next) = players[usize::from(game.turn() != seat)](&game, &mut rng) {
            game = game.play(next).unwrap();
        }
        share(game.outcome().unwrap(), seat)
    });
    points.sum::<f32>() / games as f32
}

#[test]
fn the_fast_board_agrees_with_the_rules() {
    for seed in 0..100 {
        let mut board = Bitboard::of(&Ultimate::default());
        for (game, next) in random_game(seed) {
            let wins = |next| game.play(next).unwrap().won().winner().is_some();
            assert!(board.spots().eq(game.legal_moves().map(Spot::from)), "{game:?}");
            assert_eq!(board.turn(), game.turn());
            assert_eq!(board.can_win(), game.legal_moves().any(wins));
            assert_eq!(board.wins(next.into()), wins(next));
            assert_eq!(evaluate(&board), evaluate(&Bitboard::of(&game)));

            let after = game.play(next).unwrap();
            assert_eq!(board.takes_board(next.into()), after.won() != game.won());
            board = board.after(next.into());
            assert_eq!(board.is_full() && !wins(next), after.outcome() == Some(Outcome::Draw));
        }
    }
}

#[test]
fn a_hash_depends_on_the_marks_and_the_next_board_but_not_their_order() {
    let hash = |moves: [u8; 4]| {
        let play = |board: Bitboard, number| board.after(Move::numbered(number).into());
        moves.into_iter().fold(Bitboard::of(&Ultimate::default()), play).hash()
    };
    assert_eq!(hash([1, 9, 2, 18]), hash([2, 18, 1, 9]));
    assert_ne!(hash([1, 9, 2, 18]), hash([1, 9, 3, 27]));
    assert_ne!(hash([1, 11, 21, 27]), hash([21, 27, 1, 11]));
}

#[test]
fn endgames_agree_with_exhaustive_search() {
    let cells_left = |game: &Ultimate| -> usize {
        game.closed().complement().iter().map(|board| game.board(board).free().iter().count()).sum()
    };
    let endgame = |seed| random_game(seed).into_iter().find(|(game, _)| cells_left(game) <= 7);
    let mut shares = Vec::new();
    for (game, _) in (0..100).filter_map(endgame) {
        let exact = game.legal_moves().map(|next| exact_share(&game, next)).fold(0.0, f32::max);
        let choice = search_all(&game, Effort::REVIEW, NEVER).unwrap();
        assert_eq!(exact_share(&game, choice.best), exact, "{game:?}");
        assert!((choice.chance - exact).abs() < 0.001, "{game:?}");
        shares.push(exact);
    }
    assert!([0.0, 0.5, 1.0].iter().all(|share| shares.contains(share)));
}

#[test]
fn every_level_takes_a_win_and_has_no_move_after_it() {
    let last_turns = (0..20).map(|seed| random_game(seed).pop().unwrap().0);
    let winnable: Vec<_> = last_turns.filter(|game| Bitboard::of(game).can_win()).collect();
    assert!(!winnable.is_empty());
    let mut rng = StdRng::seed_from_u64(1);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Unbeatable] {
        for game in &winnable {
            let over = game.play(bot(level, 1)(game, &mut rng).unwrap()).unwrap();
            assert_eq!(over.outcome(), Some(Outcome::Win(game.turn())));
            assert_eq!(bot(level, 1)(&over, &mut rng), None);
        }
    }
}

#[test]
fn a_search_keeps_to_its_legal_candidates() {
    let game = Ultimate::default().play(Move::numbered(40)).unwrap();
    let best = |numbers: &[u8]| {
        let candidates = numbers.iter().copied().map(Move::numbered).collect();
        search(&game, candidates, Effort::HURRIED, NEVER).map(|choice| choice.best.number())
    };
    assert_eq!(best(&[0, 37, 40, 200]), Some(37));
    assert_eq!(best(&[40]), None);
}

#[test]
fn a_deeper_search_beats_a_shallower_one() {
    // The top level has a small share of its effort, to keep the test quick.
    let (easy, hard) = (bot(Level::Easy, 1), bot(Level::Hard, 1));
    assert!(match_share([&hard, &easy], 20) >= 0.75);
    assert!(match_share([&bot(Level::Unbeatable, 150), &hard], 4) >= 0.75);
}

#[test]
fn a_beginner_beats_each_level_less_often_than_the_one_below() {
    let with_slips = |level| {
        move |game: &Ultimate, rng: &mut StdRng| {
            crate::ai::choose(&Position::Ultimate(*game), level, Pressure::NONE, rng)
        }
    };
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let [easy, medium, hard] =
        levels.map(|level| match_share([&beginner, &with_slips(level)], 100));
    assert!(easy > 0.55 && easy > medium && medium > hard, "{easy}, {medium}, {hard}");
}

#[test]
fn running_out_of_time_stops_the_search_with_a_move() {
    let game = Ultimate::default();
    let checks = Counter::new(0);
    let out_of_time = || checks.replace(checks.get() + 1) >= 2;
    let choice = search_all(&game, Effort(1_000_000), &out_of_time).unwrap();
    assert_eq!(checks.get(), 3);
    assert!(game.play(choice.best).is_ok());
}

#[test]
fn a_search_stops_when_its_effort_is_spent() {
    let checks = Counter::new(0);
    let count = || checks.replace(checks.get() + 1) > 100;
    search_all(&Ultimate::default(), Effort(5 * searcher::POSITIONS_PER_TIME_CHECK), &count);
    assert_eq!(checks.get(), 5);
}

#[test]
fn sharing_divides_an_effort_down_to_a_floor_and_never_raises_it() {
    assert_eq!(Effort(80_000).shared_by(0), Effort(80_000));
    assert_eq!(Effort(80_000).shared_by(4), Effort(20_000));
    assert_eq!(Effort(80_000).shared_by(u32::MAX), Effort::HURRIED);
    assert_eq!(Effort(10).shared_by(4), Effort(10));
}
