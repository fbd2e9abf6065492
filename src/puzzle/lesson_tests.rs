//! Works each step's answers out from its idea, by plain search.

use strum::VariantArray;

use super::course::exercises;
use crate::rules::{Mark, Move, Outcome, Position, Variant};

/// Whether that move wins by force, with at most `more` further moves by its player.
fn wins(before: Position, played: Move, more: u8) -> bool {
    let after = before.play(played).expect("a legal move");
    match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(before.turn()),
        None => more > 0 && after.successors().all(|(_, next)| can_win(next, more - 1)),
    }
}

fn can_win(position: Position, more: u8) -> bool {
    position.legal_moves().any(|played| wins(position, played, more))
}

fn boards_of(mark: Mark, position: Position) -> u32 {
    position.grid().cells_of(mark).bits().count_ones()
}

#[test]
fn each_step_takes_just_the_moves_that_show_its_idea() {
    for &variant in Variant::VARIANTS {
        for exercise in exercises(variant) {
            let record = exercise.start(variant).expect("legal play");
            let before = *record.position();
            assert_eq!((before.turn(), before.outcome()), (Mark::X, None));
            let shows_the_idea = |played: Move, after: Position| match exercise.task.0 {
                "teach-win" | "teach-own-mark" => wins(before, played, 0),
                "teach-block" => !can_win(after, 0),
                "teach-fork" | "teach-trap" => wins(before, played, 1),
                "teach-stop-fork" => !can_win(after, 1),
                "teach-fade" => after.grid().mark_at(record.moves()[0].cell()).is_none(),
                "teach-old-block" => after.successors().all(|(_, next)| {
                    next.play(record.moves()[1])
                        .is_ok_and(|it| it.outcome() == Some(Outcome::Win(Mark::X)))
                }),
                "teach-send" => after.legal_moves().all(|it| it.board().label() == 3),
                "teach-board" => boards_of(Mark::X, after) == 1,
                "teach-free" => before.boards().is_some_and(|it| it.focus(None).is_none()),
                "teach-safe" => after
                    .successors()
                    .all(|(_, next)| boards_of(Mark::O, next) == boards_of(Mark::O, before)),
                other => panic!("no proof for {other}"),
            };
            assert!(before.legal_moves().any(|played| exercise.is_solved_by(played)));
            for (played, after) in before.successors() {
                assert_eq!(
                    exercise.is_solved_by(played),
                    shows_the_idea(played, after),
                    "{} {played:?}",
                    exercise.task.0
                );
            }
        }
    }
}
