//! Hints, the line after a loss, and reviews.

use insta::assert_snapshot;

use crate::harness::{Shown, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{
    clicks, draw_with_the_bot, duel, lose_to_the_bot, play_out, two_players, world,
};
use crate::variants::{ULTIMATE_X_WINS, without_files};

in_every_set_up!(a_hint_is_agreed_to_first_and_costs_the_draw_but_not_the_loss);

fn a_hint_is_agreed_to_first_and_costs_the_draw_but_not_the_loss(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    ada.click(ada.click(&board, "Hint").whispers("will not count"), "Cancel");
    let board = ada.click(draw_with_the_bot(&ada, board).says("Draws 1"), "New game");

    ada.click(&ada.click(&board, "Hint"), "Show hint").is(Shown::InPlace).says("Best move");
    let end = draw_with_the_bot(&ada, board);
    end.says("It's a draw.").says("Hint used").says("Draws 1").says("Round 2");

    let board = clicks(&ada, ada.click(&end, "New game"), "12");
    let question = ada.click(&board, "Hint");
    ada.click(&question, "Show hint").says("bottom left (7)").says("It blocks");
    ada.click(&board, "Hint").whispers("bottom left (7)");
    ada.click(&board, "4").says("AiBot 1 ·");
    ada.click(&question, "Show hint").whispers("still on");
    assert_eq!(assert_scores_add_up(&world.database), 3);
}

#[test]
fn the_variants_have_hints_too() {
    let world = world();
    let ada = without_files(&world.user("Ada"));
    for (variant, words) in [("vanishing", "cannot be stopped"), ("ultimate", "board")] {
        let board = ada.run(&format!("/tictactoe variant:{variant}"));
        ada.click(&ada.click(&board, "Hint"), "Show hint").says(words);
    }
}

#[test]
fn a_review_names_the_move_that_lost_and_one_that_held() {
    let world = world();
    let ada = world.user("Ada");
    let onlooker = world.user("Bob");
    onlooker
        .click(lose_to_the_bot(&ada).omits("lost it"), "Review")
        .says("X lost it on move 5: middle left (4). Playing bottom left (7) would have held.");
    let doomed = ada.run("/tictactoe variant:vanishing first:bot");
    onlooker
        .click(play_out(&ada, doomed).says("AiBot wins!"), "Review")
        .says("No move could have saved O");
}

#[test]
fn anyone_can_step_through_a_finished_game_in_private() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let mut step = bob.click(&lose_to_the_bot(&ada), "Review");
    let mut steps = vec![step.is(Shown::Privately).to_string()];
    while step.offers("Next") {
        step = bob.click(&step, "Next");
        steps.push(step.is(Shown::InPlace).to_string());
    }
    assert_eq!(bob.click(&step, "Previous").to_string(), steps[4]);
    assert_snapshot!(steps.join("\n"));

    let running = ada.click(&duel(&ada, &bob), "5").game();
    ada.send(ada.press_id(&format!("1:review:{running}"))).answer().whispers("once it's over");
}

#[test]
fn ultimate_verdicts_are_marked_as_estimates() {
    let world = world();
    let ada = world.user("Ada");
    let plain = without_files(&ada);
    let end = clicks(&plain, two_players(&plain, "ultimate"), ULTIMATE_X_WINS);
    assert!(ada.click(&end, "Review").says("verdicts are estimates").file().is_some());
}

#[test]
fn a_review_jumps_to_its_ends_and_to_the_mistake_that_it_names() {
    let world = world();
    let ada = without_files(&world.user("Ada"));
    let end = clicks(&ada, two_players(&ada, "ultimate"), ULTIMATE_X_WINS);
    let first = ada.click(&end, "Review");
    let blamed = first
        .text()
        .split(|c: char| !c.is_alphanumeric())
        .skip_while(|it| !it.eq_ignore_ascii_case("move"))
        .nth(1);
    let mistake = ada.click(&first, "Next mistake");
    mistake.says(&format!("Move {} of", blamed.unwrap())).says("Better:").omits("looks good");
    let last = ada.click(&mistake, "Last");
    assert!(!last.says("That wins the game").offers("Next"));
    ada.click(&last, "First").says("Move 1 of").says("looks good");
}

#[test]
fn a_hint_says_why_its_move_is_best() {
    let world = world();
    let cases = [
        ("variant:classic", "0 3 1 4", "It wins the game"),
        ("variant:classic", "0 1 4 8", "It makes a fork"),
        ("variant:classic first:bot", "0 4 8", "It stops a fork"),
        ("variant:vanishing first:bot", "1", "holds out longest"),
        // Each of these leaves one legal move.
        ("variant:ultimate", "42 58 40 38 22 44 76 43 70 67 41 49 37 13 36 4", "wins that board"),
        ("variant:ultimate", "40 36 4 38 22 43 67 44 76 39 32 49 37 13 42 58", "It blocks three"),
    ];
    for (number, (options, moves, reason)) in cases.into_iter().enumerate() {
        let user = world.user(&format!("P{number}"));
        let board = user.run(&format!("/tictactoe {options}"));
        let game = board.game();
        world.database.run(&format!("UPDATE games SET moves = '{moves}' WHERE id = {game}"));
        user.click(&user.click(&board, "Hint"), "Show hint").says(reason);
    }
}
