//! Lessons, and practice without end.

use crate::daily::{go_to, open, solve, tap};
use crate::harness::{Answer, Shown, User, World};
use crate::moves::{lose_to_the_bot, play_out, world};
use crate::plain_solver::Game;
use crate::variants::without_files;

in_every_set_up!(practice_starts_with_lessons_and_follows_the_player);

/// The position that is stored, and how many moves X has left.
fn position(world: &World) -> (Game, usize) {
    let row = world.database.run("SELECT variant, start, moves, win_in FROM practice").remove(0);
    let moves = format!("{} {}", row[1], row[2]);
    let moves: Vec<_> = moves.split_whitespace().map(|it| it.parse().expect("a move")).collect();
    let made = row[2].split_whitespace().count() / 2;
    (Game::after(&row[0], &moves), row[3].parse::<usize>().expect("a number") - made)
}

/// After that many misses.
fn finish(world: &World, user: &User, mut board: Answer, misses: usize) -> Answer {
    let (game, left) = position(world);
    let right: Vec<_> = game.wins(left).collect();
    for wrong in game.legal().into_iter().filter(|next| !right.contains(next)).take(misses) {
        board = tap(user, &board, wrong);
    }
    while !board.offers("Another puzzle") {
        let (game, left) = position(world);
        board = tap(user, &board, game.wins(left).next().expect("a win"));
    }
    board
}

/// Takes each step of a lesson by those moves.
fn learn(user: &User, first: &Answer, moves: &[usize]) -> Answer {
    moves.iter().fold(first.clone(), |step, &next| {
        let solved = tap(user, &step, next);
        if solved.offers("Next") { user.click(solved.says("Right!"), "Next") } else { solved }
    })
}

fn practice_starts_with_lessons_and_follows_the_player(world: &mut World) {
    let ada = without_files(&world.user("Ada"));
    let more = ada.click(&lose_to_the_bot(&ada), "More");
    let first = ada.click(&more, "Another puzzle");
    let wrong = ada.click(first.is(Shown::Privately).says("Classic · 1 of 4"), "5");
    assert_eq!(wrong.says("Not centre (5). Look for").cells(), first.cells());
    ada.click(&more, "Another puzzle").says("Classic · 1 of 4");
    let learned = learn(&ada, &wrong, &[2, 7, 3, 6]);
    let vanishing = ada.click(learned.says("Well done"), "Another puzzle");
    let ultimate =
        ada.click(&learn(&ada, vanishing.says("Vanishing"), &[3, 7, 7]), "Another puzzle");
    let mut board = ada.click(&ada.click(ultimate.says("Ultimate"), "Skip"), "Another puzzle");
    let oldest = board.clone();
    let stages = [
        ("Grade 1 of", 0, "Up to grade 2"),
        ("Grade 2 of", 1, "row: 0 (best: 1)"),
        ("Grade 2 of", 0, "Up to grade 3"),
        ("Grade 3 of", 3, "Down to grade 2"),
    ];
    for (title, misses, news) in stages {
        let end = finish(world, &ada, board.says(title).clone(), misses);
        end.says(if misses < 3 { "Solved!" } else { "No tries left" }).says(news).omits("points");
        if misses == 3 {
            ada.click(ada.click(&end, "Solution").says("step 1 of 3"), "Back").says("No tries");
        }
        board = ada.click(&end, "Another puzzle");
        assert_eq!(ada.click(&end, "Another puzzle").text(), board.text(), "a second tap");
    }
    assert_eq!(
        ada.click(&oldest, &oldest.free_cells()[0]).cells(),
        board.cells(),
        "an old cell plays nothing"
    );
    ada.run("/score period:month").says("Nobody is here yet");
    ada.run(&format!("/score player:{ada}")).says("Best run in practice: 1");
}

#[test]
fn the_daily_puzzle_offers_a_lesson_to_those_new_to_its_variant() {
    let world = world();
    let today = go_to(&world, 4);
    let [ada, bob] = ["Ada", "Bob"].map(|name| without_files(&world.user(name)));
    play_out(&bob, bob.run("/tictactoe variant:ultimate difficulty:easy"));
    bob.run("/daily").says("X to play");

    let lesson = ada.click(ada.run("/daily").says("New to Ultimate?"), "Lesson");
    learn(&ada, &lesson, &[2, 38, 80, 19]).says("5 of 5");
    ada.run("/daily").says("New to Ultimate?");
    let end = learn(&ada, &lesson, &[2, 38, 80, 19, 58]);
    ada.click(&end, "Daily puzzle").says("X to play");
    let again = ada.click(&ada.click(&solve(&world, &ada, &today), "Lesson"), "Ultimate");
    assert_eq!(again.text(), lesson.text());
}

#[test]
fn a_miss_shows_its_answer_and_no_tap_on_it_costs_a_try() {
    let world = world();
    let puzzle = go_to(&world, 13);
    let ada = world.user("Ada");
    let start = open(&ada);
    let misses = puzzle.wrong_moves().into_iter().map(|wrong| {
        let user = world.user("Bob");
        let miss = tap(&user, &open(&user), wrong);
        assert!(miss.free_cells().is_empty() && miss.cells() != start.cells());
        for label in ["Try again", "X", "O"].into_iter().filter(|it| miss.offers(it)) {
            assert_eq!(user.click(&miss, label).says("Tries left: 2").cells(), start.cells());
        }
        miss
    });
    assert!(misses.filter(|miss| miss.text().contains("AiBot would answer")).count() > 0);
}

#[test]
fn a_past_puzzle_is_practice() {
    let world = world();
    let today = go_to(&world, 12);
    let ada = without_files(&world.user("Ada"));
    let list = ada.click(&solve(&world, &ada, &today), "Past puzzles");
    assert!(
        list.components().count() == 7 && list.offers("2027-01-11") && !list.offers("2027-01-12")
    );
    let end = finish(&world, &ada, ada.click(&list, "2027-01-06").says("Vanishing").clone(), 0);
    end.says("Solved!").omits("rade").omits("points");
    ada.run(&format!("/score player:{ada}")).says("solved: 1").says("this month: 6");
}
