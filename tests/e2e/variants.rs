//! Vanishing and Ultimate on Discord.

use insta::{assert_binary_snapshot, assert_snapshot};

use crate::harness::stand_in::Trouble;
use crate::harness::{User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{clicks, lose_to_the_bot, play_out, resign, take_turns, two_players, world};

in_every_set_up!(every_variant_can_be_played_to_its_end_against_the_bot);

/// Board 1, then the cells. X wins board 1 and is later sent to it, so has a free choice.
const TO_A_FREE_CHOICE: &str = "141516371";
/// With the boards to pick at each free choice. X wins the top row of boards.
pub const ULTIMATE_X_WINS: &str = "141516242526343536";

pub fn without_files(user: &User) -> User {
    user.but(|user| user.extras["app_permissions"] = "0".into())
}

fn every_variant_can_be_played_to_its_end_against_the_bot(world: &mut World) {
    let ada = without_files(&world.user("Ada"));
    for variant in ["classic", "vanishing", "ultimate"] {
        let end =
            play_out(&ada, ada.run(&format!("/tictactoe variant:{variant} difficulty:medium")));
        assert!(end.says("Round 1").offers("New game"));
        ada.run(&format!("/score variant:{variant}")).says(" · Ada · ");
    }
    assert_eq!(assert_scores_add_up(&world.database), 3);
}

#[test]
fn a_board_that_changes_variant_shows_that_variants_score() {
    let world = world();
    let ada = world.user("Ada");
    ada.click(&lose_to_the_bot(&ada), "New game").says("AiBot 1 ·");
    ada.run("/tictactoe variant:vanishing").says("Round 1").says("AiBot 0 ·");
}

#[test]
fn the_top_level_is_called_unbeatable_only_where_it_is() {
    let world = world();
    let ada = world.user("Ada");
    for variant in ["vanishing", "ultimate"] {
        let board =
            ada.run(&format!("/tictactoe variant:{variant} first:bot difficulty:unbeatable"));
        assert!(!board.says("Master").to_string().contains("Unbeatable"));
    }
}

#[test]
fn the_mark_that_vanishes_next_is_small() {
    let world = world();
    let ada = world.user("Ada");
    let board = clicks(&ada, two_players(&ada, "vanishing"), "14326");
    assert_eq!(board.cells(), "(X)OXO5X789");
    let board = clicks(&ada, board, "78");
    assert_eq!(board.cells(), "1O(X)(O)5XOX9");
    assert_snapshot!(board);
}

#[test]
fn vanishing_is_a_draw_after_fifty_moves() {
    let world = world();
    let ada = world.user("Ada");
    let circling = "1432678".repeat(8);
    let board = clicks(&ada, two_players(&ada, "vanishing"), &circling[..49]);
    clicks(&ada, board.says("1 move left").clone(), &circling[49..50]).says("It's a draw.");
}

#[test]
fn a_free_choice_picks_a_board_first_with_a_way_back() {
    let world = world();
    let ada = world.user("Ada");
    let start = two_players(&ada, "ultimate");
    let picked = ada.click(&start, "5");
    assert_eq!(ada.click(&picked, "Back to boards").to_string(), start.to_string());
    let sent = ada.click(&picked, "3");
    assert!(!sent.offers("Back to boards"));
    assert_eq!(ada.click(&start, "9").to_string(), sent.to_string(), "an old pick only repaints");
    assert_snapshot!(format!("{start}\n{picked}\n{sent}"));
}

#[test]
fn the_picture_shows_the_position_and_text_stands_in_for_it() {
    let world = world();
    let ada = world.user("Ada");
    let plain = without_files(&ada);
    let free = clicks(&plain, two_players(&plain, "ultimate"), TO_A_FREE_CHOICE);
    let picked = plain.click(&free, "5");
    assert_eq!(free.file(), None);
    let pictured = ada.click(&picked, "Back to boards");
    assert_snapshot!(format!("{free}\n{picked}\n{pictured}"));
    assert_binary_snapshot!("free_choice.png", pictured.file().unwrap());
    assert_binary_snapshot!("active_board.png", ada.click(&pictured, "5").file().unwrap());

    world.discord.set_up().troubles.push_back(Trouble::Error(403, 50013));
    assert_eq!(ada.click(&pictured, "5").text(), picked.text());
}

#[test]
fn only_the_player_to_move_picks_the_board_in_a_duel() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = bob.click(&ada.run("/tictactoe anyone:True variant:ultimate"), "Accept");
    bob.click(&board, "5").whispers("not your turn");
    let board = take_turns([&ada, &bob], ada.click(&board, "5"), "12");
    resign(&bob, &board).says("Ada wins!");
    ada.run("/score against:people variant:ultimate").says("Ada · 1016");
}

#[test]
fn three_boards_in_a_line_win() {
    let world = world();
    let ada = world.user("Ada");
    let plain = without_files(&ada);
    let (opening, last) = ULTIMATE_X_WINS.split_at(ULTIMATE_X_WINS.len() - 1);
    let end = ada.click(&clicks(&plain, two_players(&plain, "ultimate"), opening), last);
    assert!(end.says("Ada wins!").free_cells().is_empty());
    assert_eq!(end.components().take(9).filter(|cell| cell["style"] == 3).count(), 3);
    assert!(end.file().unwrap().len() < 40_000);
    assert_binary_snapshot!("won.png", end.file().unwrap());
}

#[test]
fn a_drawn_board_cannot_be_picked() {
    let world = world();
    let ada = world.user("Ada");
    two_players(&ada, "ultimate");
    let fills_the_centre = "40 38 22 44 76 37 13 39 30 31 42 58 36 4 41 49 43 67";
    world.database.run(&format!("UPDATE games SET moves = '{fills_the_centre}'"));
    let choice = ada.run("/tictactoe");
    assert_eq!(choice.cells(), "1234–6789");
    assert_eq!(choice.button("–")["disabled"], true);
}
