//! The classic game against AiBot.

use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::{Shown, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{
    X_WINS, clicks, draw_with_the_bot, lose_to_the_bot, play_out, two_players, world,
};

in_every_set_up!(
    a_game_is_played_scored_and_followed_by_another,
    restart_is_free_until_the_second_move,
    a_level_applies_at_once_or_from_the_next_game_and_is_remembered,
    the_command_brings_the_board_back_or_replaces_it,
    the_same_buttons_go_on_after_a_crash_and_days,
);

fn a_game_is_played_scored_and_followed_by_another(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    board.is(Shown::Publicly).says("Ada 🇽 vs AiBot 🅾️").says("Unbeatable").says("Round 1");
    let answered = ada.click(&board, "1");
    answered.is(Shown::InPlace).says("AiBot played centre (5)");
    assert_eq!((answered.cells().as_str(), answered.requests.len()), ("X234O6789", 1));

    let lost = clicks(&ada, answered, "24");
    lost.says("AiBot wins!").says("Round 1").says("Ada 0 · AiBot 1 · Draws 0");
    let next = ada.click(&lost, "New game");
    next.says("Round 2").says("Your turn, Ada 🇽");
    draw_with_the_bot(&ada, next).says("It's a draw").says("Round 2").says("AiBot 1 · Draws 1");
    ada.run("/score").says("1 · Ada · 0W 1D 1L");
    assert_eq!(assert_scores_add_up(&world.database), 2);
}

#[test]
fn the_screens_read_well() {
    let world = world();
    let ada = world.user("Ada");
    let start = ada.run("/tictactoe");
    let middle = clicks(&ada, start.clone(), "12");
    let end = ada.click(&middle, "4");
    assert_snapshot!(format!("{start}\n{middle}\n{end}"));
}

#[test]
fn the_easy_level_can_be_beaten() {
    let world = world();
    let ada = world.user("Ada");
    let mut games = (0..60).map(|_| play_out(&ada, ada.run("/tictactoe difficulty:easy")));
    games.find(|end| end.text().contains("Ada wins!")).expect("a win").says("Score: Ada 1 ·");
    ada.run("/score against:easy").says("Ada · 1W");
}

#[test]
fn the_bot_can_move_first_and_does_so_again_in_the_next_game() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe first:bot");
    board.says("Ada 🅾️ vs AiBot 🇽").says("AiBot played");
    assert_eq!(board.free_cells().len(), 8);
    assert_eq!(ada.click(&play_out(&ada, board), "New game").free_cells().len(), 8);
}

fn restart_is_free_until_the_second_move(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.click(&clicks(&ada, ada.run("/tictactoe"), "1"), "Restart");
    board.says("Round 1").says("AiBot 0");
    let question = ada.click(&clicks(&ada, board, "12"), "Restart");
    question.says("will count as a loss").says("AiBot 0");
    assert_eq!(ada.click(&question, "Cancel").omits("will count").cells(), question.cells());
    let board = ada.click(&question, "Yes, restart");
    board.says("Round 2").says("AiBot 1");
    assert_eq!(board.cells(), "123456789");
    assert_eq!(assert_scores_add_up(&world.database), 1);
}

fn a_level_applies_at_once_or_from_the_next_game_and_is_remembered(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.choose(&ada.run("/tictactoe"), "Hard");
    board.says("Classic · Hard").omits("Next game");
    let board = ada.click(&board, "5");
    let board = ada.choose(&ada.click(&board, &board.free_cells()[0]), "Easy");
    board.says("Classic · Hard").says("Next game: Easy");
    ada.click(&ada.click(&board, "Restart"), "Yes, restart").says("Classic · Easy");
    ada.but(|ada| ada.channel += 1).run("/tictactoe").says("Classic · Easy");
    world.user("Bob").run("/tictactoe").says("Classic · Unbeatable");
}

fn the_command_brings_the_board_back_or_replaces_it(world: &mut World) {
    let ada = world.user("Ada");
    let old = clicks(&ada, ada.run("/tictactoe"), "1");
    assert_eq!(ada.run("/tictactoe").is(Shown::Publicly).cells(), old.cells());
    assert_eq!(ada.run("/tictactoe difficulty:hard").says("Hard").cells(), "123456789");
    assert_eq!(ada.click(&old, "2").cells(), "123456789", "the old board only repaints");

    let board = clicks(&ada, ada.run("/tictactoe difficulty:unbeatable"), "12");
    let again = ada.run("/tictactoe difficulty:easy");
    assert_eq!(again.says("Unbeatable").says("This game is still on").cells(), board.cells());
}

fn the_same_buttons_go_on_after_a_crash_and_days(world: &mut World) {
    let ada = world.user("Ada");
    let board = clicks(&ada, ada.run("/tictactoe"), "12");
    world.crash_and_restart();
    world.discord.skip(Duration::from_hours(5 * 24));
    ada.click(&board, "4").says("AiBot wins!");
    ada.click(&board, "6").says("AiBot wins!").says("AiBot 1 ·");
}

#[test]
fn many_play_in_one_channel_and_keep_to_their_own_boards() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let hers = ada.run("/tictactoe");
    let his = bob.run("/tictactoe");
    for label in ["5", "Restart", "Hint", "Change name"] {
        bob.click(&hers, label).whispers("Start your own!");
    }
    bob.choose(&hers, "Easy").whispers("someone else's game");
    assert_eq!(bob.click(&his, "9").cells(), "1234O678X");
    assert_eq!(ada.click(&hers, "1").cells(), "X234O6789");
}

#[test]
fn a_finished_board_leads_to_the_game_that_followed_it() {
    let world = world();
    let ada = world.user("Ada");
    let finished = lose_to_the_bot(&ada);
    let running = clicks(&ada, ada.run("/tictactoe"), "1");
    assert_eq!(ada.click(&finished, "New game").cells(), running.cells());
    assert_eq!(ada.choose(&finished, "Easy").says("Classic · Easy").game(), running.game());
}

#[test]
fn unknown_and_garbled_requests_get_a_polite_answer() {
    let world = world();
    let ada = world.user("Ada");
    let game = clicks(&ada, ada.run("/tictactoe"), "1").game();
    let answer = |id: &str| ada.send(ada.press_id(id)).answer();
    for id in
        ["nonsense", "1:play", "9:play:1:0:0", "1:play:x:y:z", "🦀:::", &format!("1:mode:{game}:2")]
    {
        answer(id).whispers("I don't know that one");
    }
    answer("1:play:12345:0:0").says("no longer here");
    answer(&format!("1:play:{game}:2:4")).is(Shown::InPlace);
    answer(&format!("1:play:{game}:2:200")).whispers("0 to 8");
    ada.run("/retired-command").whispers("I don't know that one");
}

#[test]
fn two_players_share_a_device_and_nothing_is_scored() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.click(&two_players(&ada, "classic"), "5");
    board.says("Your turn, Player 2 🅾️").says("not scored");
    assert!(!board.offers("Hint"));
    let question = ada.click(&clicks(&ada, board, "1234"), "Restart");
    let board = ada.click(&question, "Yes, restart");
    clicks(&ada, board, X_WINS).says("Ada wins!");
    ada.run("/score").says("Nobody is here yet");
    ada.run("/tictactoe").says("AiBot");
}

#[test]
fn a_finished_board_leads_to_everything_else_in_two_taps() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let end = draw_with_the_bot(&ada, ada.run("/tictactoe"));
    let more = ada.click(&end, "More");
    assert_snapshot!(more.is(Shown::Privately));
    for variant in ["Vanishing", "Ultimate", "Classic"] {
        ada.click(&more, variant).is(Shown::Publicly).says(variant).says("Your turn");
    }
    ada.click(&more, "Leaderboard").says("1 · Ada");
    ada.click(&more, "Daily puzzle").whispers("Daily puzzle");
    assert_eq!(ada.pick(&more, &bob).is(Shown::Publicly).pings(), [bob.id]);
    cyd.click(&ada.click(&more, "Challenge anyone"), "Accept").says("Ada 🇽 vs Cyd 🅾️");
}
