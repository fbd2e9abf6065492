use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;

fn after(variant: Variant, moves: &[u8]) -> Position {
    *Record::of(variant, moves).position()
}

fn picture(grid: Grid) -> String {
    Cell::all().map(|cell| grid.mark_at(cell).map_or(".".into(), |mark| mark.to_string())).collect()
}

fn move_counts(variant: Variant, depth: usize) -> Vec<usize> {
    fn count(position: Position, counts: &mut [usize]) {
        let Some((here, deeper)) = counts.split_first_mut() else { return };
        *here += position.legal_moves().len();
        if !deeper.is_empty() {
            position.successors().for_each(|(_, next)| count(next, deeper));
        }
    }
    let mut counts = vec![0; depth];
    count(Position::start(variant), &mut counts);
    counts
}

#[test]
fn classic_has_the_known_positions_and_games() {
    let mut positions = HashSet::new();
    let mut games = HashMap::new();
    let mut pending = vec![Position::start(Variant::Classic)];
    while let Some(position) = pending.pop() {
        positions.insert(position);
        if let Some(outcome) = position.outcome() {
            *games.entry(outcome).or_insert(0) += 1;
        }
        pending.extend(position.successors().map(|(_, next)| next));
    }
    assert_eq!(positions.len(), 5_478);
    assert_eq!(games[&Outcome::Win(Mark::X)], 131_184);
    assert_eq!(games[&Outcome::Win(Mark::O)], 77_904);
    assert_eq!(games[&Outcome::Draw], 46_080);
    assert_eq!(games.values().sum::<i32>(), 255_168);
}

#[test]
fn a_ninth_move_can_win_with_two_lines() {
    let position = after(Variant::Classic, &[0, 1, 2, 3, 6, 5, 8, 7, 4]);
    assert_eq!(picture(position.grid()), "XOXOXOXOX");
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(position.grid().winning_cells(), position.grid().cells_of(Mark::X));
}

#[test]
fn vanishing_has_the_known_move_counts() {
    let known = [9, 72, 504, 3024, 15120, 54720, 148_176, 396_576, 1_059_984];
    assert_eq!(move_counts(Variant::Vanishing, 9), known);
}

#[test]
fn the_oldest_mark_vanishes_before_lines_are_judged() {
    let before = after(Variant::Vanishing, &[0, 3, 1, 4, 8, 7]);
    assert_eq!(before.fading().iter().map(Cell::index).collect::<Vec<_>>(), [0, 3]);
    assert_eq!(before.play(Move::numbered(0)), Err(IllegalMove::Taken));
    let position = before.play(Move::numbered(2)).unwrap();
    assert_eq!(picture(position.grid()), ".XXOO..OX");
    assert_eq!(position.outcome(), None);
}

#[test]
fn vanishing_is_drawn_after_fifty_moves() {
    let circling: Vec<u8> = [0, 3, 2, 1, 5, 6, 7].into_iter().cycle().take(50).collect();
    assert_eq!(after(Variant::Vanishing, &circling[..49]).outcome(), None);
    let end = after(Variant::Vanishing, &circling);
    assert_eq!(end.outcome(), Some(Outcome::Draw));
    assert!(end.fading().is_empty());
}

#[test]
fn ultimate_has_the_known_move_counts() {
    assert_eq!(move_counts(Variant::Ultimate, 6), [81, 720, 6336, 55080, 473_256, 4_020_960]);
}

#[test]
fn ultimate_sends_players_to_a_board_or_frees_them_from_a_closed_one() {
    let sent = after(Variant::Ultimate, &[1]);
    let active = Cell::labelled(2).unwrap();
    assert_eq!(sent.play(Move::numbered(40)), Err(IllegalMove::WrongBoard { active }));

    let freed = after(Variant::Ultimate, &[1, 9, 2, 18, 0]);
    assert_eq!(picture(freed.grid()), "X........");
    assert_eq!(freed.legal_moves().len(), 81 - 9 - 2);
    assert_eq!(freed.play(Move::numbered(4)), Err(IllegalMove::ClosedBoard));
    assert_eq!(freed.play(Move::numbered(9)), Err(IllegalMove::Taken));
    assert_eq!(freed.play(Move::numbered(81)), Err(IllegalMove::OffBoard { last: 80 }));
}

/// Plays a game to its end: no game is longer than the choices given.
fn whole_game() -> impl Strategy<Value = Record> {
    (select(Variant::VARIANTS), prop::collection::vec(any::<Index>(), 81)).prop_map(
        |(variant, choices)| {
            let mut record = Record::new(variant);
            for choice in choices {
                let legal: Vec<_> = record.position().legal_moves().collect();
                if !legal.is_empty() {
                    record.play(*choice.get(&legal)).unwrap();
                }
            }
            record
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn checked_play_agrees_with_the_legal_moves(record in whole_game()) {
        for position in record.turns().flat_map(|turn| [turn.before, turn.after]) {
            let accepted = (0..=u8::MAX).map(Move::numbered).filter(|&m| position.play(m).is_ok());
            prop_assert!(accepted.eq(position.legal_moves()));
        }
    }

    #[test]
    fn replay_gives_the_same_position(record in whole_game()) {
        let replayed = Record::replay(record.variant(), record.moves().iter().copied());
        prop_assert_eq!(record.turns().last().map(|turn| turn.after), Some(*record.position()));
        prop_assert_eq!(replayed, Ok(record));
    }

    #[test]
    fn every_game_ends_and_only_the_last_mover_can_win(record in whole_game()) {
        let end = record.position();
        let won = end.grid().cells_of(end.turn().other()).has_line();
        let expected = if won { Outcome::Win(end.turn().other()) } else { Outcome::Draw };
        prop_assert_eq!(end.outcome(), Some(expected));
    }
}
