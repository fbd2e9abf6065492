//! Lessons, and practice without end.

use crate::daily::{go_to, solve, tap};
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

fn practice_starts_with_lessons_and_follows_the_player(world: &mut World) {
    let ada = without_files(&world.user("Ada"));
    let more = ada.click(&lose_to_the_bot(&ada), "More");
    let first = ada.click(&more, "Another puzzle");
    let mut board = first.is(Shown::Privately).clone();
    let stages = [
        ("A fork", 0),
        ("vanishes first", 1),
        ("sends AiBot", 3),
        ("Grade 1 of", 0),
        ("Grade 2 of", 1),
        ("Grade 2 of", 0),
        ("Grade 3 of", 3),
    ];
    for (words, misses) in stages {
        let end = finish(world, &ada, board.says(words).clone(), misses);
        end.says(if misses < 3 { "Solved!" } else { "No tries left" }).omits("points");
        if misses == 3 {
            ada.click(ada.click(&end, "Solution").says("step 1 of 3"), "Back").says("No tries");
        }
        board = ada.click(&end, "Another puzzle");
        assert_eq!(ada.click(&end, "Another puzzle").text(), board.text(), "a second tap");
    }
    board.says("Grade 2 of");
    assert_eq!(ada.click(&first, "4").cells(), board.cells(), "an old puzzle's cell plays nothing");
    ada.run("/score period:month").says("Nobody is here yet");
    assert_eq!(world.database.run("SELECT player FROM practice").len(), 1);
}

#[test]
fn the_daily_puzzle_offers_a_lesson_to_those_new_to_its_variant() {
    let world = world();
    let today = go_to(&world, 4);
    let [ada, bob] = ["Ada", "Bob"].map(|name| without_files(&world.user(name)));
    play_out(&bob, bob.run("/tictactoe variant:ultimate difficulty:easy"));
    assert!(!bob.run("/daily").offers("Lesson"));

    let lesson = ada.click(ada.run("/daily").says("New to Ultimate?"), "Lesson");
    let end = finish(&world, &ada, lesson.whispers("sends AiBot").clone(), 0);
    assert!(!ada.click(&end, "Daily puzzle").says("2027-01-04").offers("Lesson"));
    ada.click(&solve(&world, &ada, &today), "Another puzzle").whispers("A fork");
}
