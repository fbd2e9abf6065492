use std::collections::HashSet;

use super::*;
use crate::rules::{Mark, Move, Outcome, Position, Variant};

/// 2027-01-04, a Monday.
const MONDAY: i64 = 20_822;

#[test]
fn the_solution_wins_on_time_and_every_other_first_move_is_refuted() {
    for puzzle in (MONDAY..MONDAY + 7).map(generate) {
        let position = *puzzle.start.position();
        let solution = puzzle.solution();
        let solution: Vec<_> = solution.iter().map(|turn| turn.played).collect();
        assert_eq!(solution.len(), usize::from(2 * puzzle.win_in - 1));
        let end = solution.iter().fold(position, |position, &next| position.play(next).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
        for (first, after) in position.successors() {
            match judge(after, puzzle.win_in - 1) {
                Ruling::Wins => assert_eq!([first], solution[..]),
                Ruling::Right(defence) => assert_eq!([first, defence], solution[..2]),
                Ruling::Wrong(Some(answer)) => {
                    let shown = discreet_answer(position, first, puzzle.win_in);
                    assert_ne!(shown, Some(solution[0]));
                    for answer in shown.into_iter().chain([answer]) {
                        let next = after.play(answer).unwrap();
                        assert_eq!(solver::quickest_win(next, puzzle.win_in - 1), None);
                    }
                }
                other => {
                    assert_eq!((other, after.outcome()), (Ruling::Wrong(None), Some(Outcome::Draw)))
                }
            }
        }
    }
}

#[test]
fn any_move_that_wins_in_time_is_right_and_a_defence_that_wins_is_preferred() {
    let after = |moves: &[u8]| -> Position { *Record::of(Variant::Classic, moves).position() };
    for fork in [3, 6] {
        assert!(matches!(judge(after(&[0, 1, 4, 8, fork]), 1), Ruling::Right(_)));
        assert!(matches!(judge(after(&[0, 1, 4, 8, fork]), 0), Ruling::Wrong(Some(_))));
    }
    assert_eq!(judge(after(&[0, 3, 1, 4, 2]), 0), Ruling::Wins);
    assert_eq!(judge(after(&[0, 3, 1, 4, 8]), 1), Ruling::Wrong(Some(Move::numbered(5))));
}

#[test]
fn no_position_comes_twice_in_a_year_even_mirrored() {
    let mut seen = HashSet::new();
    // Wednesdays have the fewest positions to draw on.
    for day in (MONDAY + 2..).step_by(7).take(53).chain(MONDAY - 14..MONDAY - 12) {
        let puzzle = generate(day);
        let variant = puzzle.start.variant();
        assert!(puzzle.start.position().legal_moves().len() >= 5);
        let mut moves = puzzle.start.moves().to_vec();
        let mut images = HashSet::new();
        for way in 0..8 {
            const TURNED: [u8; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
            const MIRRORED: [u8; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
            let to = if way == 4 { MIRRORED } else { TURNED };
            let board = |it: &Move| if variant.is_solved() { 0 } else { to[it.board().index()] };
            moves = moves
                .iter()
                .map(|it| Move::numbered(9 * board(it) + to[it.cell().index()]))
                .collect();
            images.insert(*Record::replay(variant, moves.clone()).unwrap().position());
        }
        assert!(images.into_iter().all(|image| seen.insert(image)), "day {day}");
    }
}

#[test]
fn a_shape_ignores_turning_and_nothing_else() {
    let classic = |moves| shape(&Record::of(Variant::Classic, moves));
    assert_eq!(classic(&[0, 1, 4, 8]), classic(&[4, 6, 2, 5]));
    assert_ne!(classic(&[0, 1, 4, 8]), classic(&[1, 0, 8, 4]));
    let ultimate = |moves| shape(&Record::of(Variant::Ultimate, moves));
    assert_eq!(ultimate(&[1, 13]), ultimate(&[79, 67]));
    assert_ne!(ultimate(&[1, 13]), ultimate(&[1, 12]));
}
