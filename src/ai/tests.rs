use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::minimax::Prospect;
use super::*;
use crate::rules::Variant::{Classic, Ultimate, Vanishing};
use crate::rules::{Mark, Outcome, Record, Variant};

fn after(variant: Variant, moves: &[u8]) -> Position {
    *Record::of(variant, moves).position()
}

fn choices(position: &Position, level: Level) -> Vec<u8> {
    best_of(&scores(position, level)).into_iter().map(Move::number).collect()
}

/// Every ending that the top level can reach from there, whatever its opponent plays.
fn endings(start: Position, bot: Mark) -> HashSet<Outcome> {
    let mut seen = HashSet::new();
    let mut pending = vec![start];
    while let Some(position) = pending.pop() {
        if seen.insert(position) {
            let moves = if position.turn() == bot {
                best_of(&scores(&position, Level::Unbeatable))
            } else {
                position.legal_moves().collect()
            };
            pending.extend(moves.into_iter().map(|next| position.play(next).unwrap()));
        }
    }
    seen.iter().filter_map(Position::outcome).collect()
}

#[test]
fn unbeatable_never_loses_from_either_seat() {
    for bot in Mark::BOTH {
        let expected = HashSet::from([Outcome::Win(bot), Outcome::Draw]);
        assert_eq!(endings(Position::start(Classic), bot), expected);
    }
}

#[test]
fn the_classic_solution_agrees_with_minimax_in_every_position() {
    let mut seen = HashSet::new();
    let mut pending = vec![Position::start(Classic)];
    while let Some(position) = pending.pop() {
        if seen.insert(position) {
            assert_eq!(scores(&position, Level::Unbeatable), minimax::scores(&position, 9));
            pending.extend(position.successors().map(|(_, after)| after));
        }
    }
    assert_eq!(seen.len(), 5478);
}

#[test]
fn it_takes_the_quickest_win_and_the_slowest_loss() {
    assert_eq!(choices(&after(Classic, &[0, 3, 4, 6]), Level::Unbeatable), [8]);
    assert_eq!(choices(&after(Classic, &[0, 1, 4]), Level::Unbeatable), [8]);
}

#[test]
fn the_lower_levels_take_a_win_in_the_small_games() {
    let mut rng = StdRng::seed_from_u64(1);
    let lower_levels = [Level::Easy, Level::Medium, Level::Hard];
    for variant in [Classic, Vanishing] {
        // X can win in the top row, and O threatens the middle one.
        let position = after(variant, &[0, 3, 1, 4]);
        // Often enough for each level to slip.
        for level in lower_levels.repeat(200) {
            let choice = choose(&position, level, Pressure::NONE, &mut rng).unwrap();
            assert_eq!(choice.number(), 2, "{level} in {variant}");
        }
    }
}

#[test]
fn it_picks_at_random_among_equal_moves() {
    let position = after(Classic, &[4]);
    let mut rng = StdRng::seed_from_u64(1);
    let pick = |_| choose(&position, Level::Unbeatable, Pressure::NONE, &mut rng).unwrap().number();
    assert_eq!((0..40).map(pick).collect::<HashSet<_>>(), HashSet::from([0, 2, 6, 8]));
}

/// The exact chance that X, who takes wins, blocks and otherwise plays at random, beats a level.
fn casual_win_chance(position: Position, level: Level) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Win(Mark::X));
    }
    let chance_after = |player| {
        let moves = best_of(&scores(&position, player));
        let chance = |&next: &Move| casual_win_chance(position.play(next).unwrap(), level);
        moves.iter().map(chance).sum::<f64>() / moves.len() as f64
    };
    match (position.turn(), slip_chance(level, Classic)) {
        (Mark::X, _) => chance_after(Level::Medium),
        (Mark::O, 0.0) => chance_after(level),
        (Mark::O, slip) => slip * chance_after(Level::Easy) + (1.0 - slip) * chance_after(level),
    }
}

#[test]
fn a_casual_player_beats_each_level_as_often_as_promised() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Unbeatable];
    for (level, percent) in levels.into_iter().zip([89.0, 58.0, 18.0, 0.0]) {
        let measured = 100.0 * casual_win_chance(Position::start(Classic), level);
        assert!((measured - percent).abs() < 1.5, "{level}: {measured}");
    }
}

#[test]
fn vanishing_is_won_on_move_13_from_an_edge_and_drawn_otherwise() {
    for (opening, score) in scores(&Position::start(Vanishing), Level::Unbeatable) {
        let edge = opening.number() % 2 == 1;
        assert_eq!(score, if edge { Value::win_in(13) } else { Value::DRAW });
    }
    assert_eq!(endings(Position::start(Vanishing), Mark::X), [Outcome::Win(Mark::X)].into());
    for opening in [0, 4] {
        assert!(!endings(after(Vanishing, &[opening]), Mark::O).contains(&Outcome::Win(Mark::X)));
    }
}

#[test]
fn the_vanishing_solution_agrees_with_minimax_up_to_the_move_limit() {
    let circling: Vec<u8> = [0, 3, 2, 1, 5, 6, 7].into_iter().cycle().take(50).collect();
    for played in 39..50 {
        let position = after(Vanishing, &circling[..played]);
        assert_eq!(scores(&position, Level::Unbeatable), minimax::scores(&position, 50));
    }
}

#[test]
fn hints_say_why() {
    let cases: [(Variant, &[u8], Reason); 9] = [
        (Classic, &[0, 3, 1, 4], Reason::Wins),
        (Classic, &[0, 4, 1], Reason::Blocks),
        (Classic, &[0, 1, 4, 8], Reason::Forks),
        (Classic, &[0, 1], Reason::ForcesWin),
        (Classic, &[0, 4, 8], Reason::StopsFork),
        (Classic, &[], Reason::HoldsDraw),
        (Vanishing, &[1], Reason::DelaysLoss),
        (Vanishing, &[], Reason::ForcesWin),
        (Ultimate, &[], Reason::LooksBest),
    ];
    for (variant, moves, reason) in cases {
        let hint = hint(&after(variant, moves), hurried(), &mut StdRng::seed_from_u64(1));
        assert_eq!(hint.unwrap().reason, reason, "{variant} {moves:?}");
    }
    let over = after(Classic, &[0, 3, 1, 4, 2]);
    assert_eq!(hint(&over, Pressure::NONE, &mut StdRng::seed_from_u64(1)), None);
}

fn hurried() -> Pressure<'static> {
    Pressure { searches: 1000, ..Pressure::NONE }
}

/// Medium, as X, against Easy.
fn ultimate_game(seed: u64) -> Record {
    let mut record = Record::new(Ultimate);
    let mut rng = StdRng::seed_from_u64(seed);
    let mut levels = [Level::Medium, Level::Easy].into_iter().cycle();
    while let Some(next) = choose(record.position(), levels.next().unwrap(), hurried(), &mut rng) {
        record.play(next).unwrap();
    }
    record
}

#[test]
fn ultimate_hints_name_the_board_at_stake() {
    let mut reasons = Vec::new();
    for turn in (0..2).flat_map(|seed| ultimate_game(seed).turns().collect::<Vec<_>>()) {
        let hint = hint(&turn.before, hurried(), &mut StdRng::seed_from_u64(1)).unwrap();
        let takes = turn.before.play(hint.best).unwrap().grid() != turn.before.grid();
        assert_eq!(takes, matches!(hint.reason, Reason::TakesBoard | Reason::Wins));
        reasons.push(hint.reason);
    }
    assert!(reasons.contains(&Reason::TakesBoard) && reasons.contains(&Reason::BlocksBoard));
}

#[test]
fn a_review_gives_exact_verdicts_and_better_moves() {
    use Verdict::*;
    let record = Record::of(Classic, &[0, 1, 2, 3, 4, 6, 8]);
    let analysis = Analysis::of(&record);
    assert_eq!(analysis.to_string(), "50:0 50:4 100:3 50:4 100:4 100:5 100:8 100");
    let judged: Vec<_> = record.turns().map(|turn| analysis.judge(&turn).unwrap()).collect();
    let verdicts: Vec<_> = judged.iter().map(|judgement| judgement.verdict).collect();
    assert_eq!(verdicts, [HoldsDraw, Loses, MissesWin, Loses, KeepsWin, AlreadyLost, Wins]);
    let better: Vec<_> = judged.iter().map(|judged| judged.better.map(Move::number)).collect();
    assert_eq!(better, [None, Some(4), Some(3), Some(4), None, None, None]);
}

#[test]
fn the_turning_point_is_the_last_move_that_lost() {
    let record = Record::of(Classic, &[0, 1, 2, 3, 4, 6, 8]);
    let point = Mistake::worst(&Analysis::of(&record).mistakes(&record), Mark::O).unwrap();
    assert_eq!((point.number, point.played.number()), (4, 3));
    let held = after(Classic, &[0, 1, 2]).play(point.better).unwrap();
    let replies = scores(&held, Level::Unbeatable);
    assert!(replies.iter().all(|(_, score)| score.prospect() < Prospect::Win));
}

#[test]
fn a_game_lost_from_the_opening_has_no_turning_point() {
    let mut record = Record::new(Vanishing);
    while let Some(&best) = best_of(&scores(record.position(), Level::Unbeatable)).first() {
        record.play(best).unwrap();
    }
    assert_eq!(record.moves().len(), 13);
    assert_eq!(Mistake::worst(&Analysis::of(&record).mistakes(&record), Mark::O), None);
}

#[test]
fn ultimate_verdicts_are_estimates_that_find_the_losers_mistakes() {
    use Verdict::*;
    let record = (0..).map(ultimate_game).find(|game| game.position().grid().winner().is_some());
    let record = record.unwrap();
    let analysis = Analysis::of(&record);
    assert_eq!(analysis.to_string().parse().as_ref(), Ok(&analysis));
    let verdicts: Vec<_> = record.turns().map(|t| analysis.judge(&t).unwrap().verdict).collect();
    let (last, earlier) = verdicts.split_last().unwrap();
    assert_eq!(*last, Wins);
    assert!(
        earlier
            .iter()
            .all(|verdict| [LooksGood, Verdict::LooksLost, LooksDoubtful, LooksBad]
                .contains(verdict))
    );

    for judged in record.turns().map(|turn| analysis.judge(&turn).unwrap()) {
        assert_eq!(judged.better.is_some(), [LooksDoubtful, LooksBad].contains(&judged.verdict));
    }

    let loser = record.position().turn();
    let point = Mistake::worst(&analysis.mistakes(&record), loser).unwrap();
    assert_eq!(Mark::after(point.number - 1), loser);
    assert_ne!(verdicts[point.number - 1], LooksGood);
    assert_ne!(point.better, point.played);
}
