//! Taps that were not meant, and taps by onlookers.

use crate::harness::Shown;
use crate::moves::{clicks, duel, lose_to_the_bot, take_turns, world};

#[test]
fn a_tap_within_400_ms_of_a_change_does_nothing() {
    let world = world();
    let ada = world.user("Ada");
    let picked = ada.click(&ada.run("/tictactoe variant:ultimate"), "5");
    ada.is_ignored(ada.press_after(399, &picked, "1"));
    assert_eq!(world.database.run("SELECT moves FROM games"), [[""]]);
    ada.send(ada.press_after(400, &picked, "2")).answer().says("AiBot played board 2");
}

#[test]
fn a_new_message_counts_as_a_change_and_one_without_times_does_not() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    let mut tap = ada.press_after(100, &board, "1");
    tap["message"]["timestamp"] = tap["message"]["edited_timestamp"].take();
    ada.is_ignored(tap);
    let mut tap = ada.press(&board, "2");
    tap["message"].as_object_mut().unwrap().remove("timestamp");
    assert!(ada.send(tap).answer().cells().find('X') == Some(1));
}

#[test]
fn a_review_can_be_stepped_through_at_any_speed() {
    let world = world();
    let ada = world.user("Ada");
    let review = ada.click(&lose_to_the_bot(&ada), "Review");
    ada.send(ada.press_after(10, &review, "Next")).answer().says("Move 2 of");
    ada.is_ignored(ada.press_after(10, &review, "Share"));
}

#[test]
fn a_tap_on_a_mark_repaints_the_board_and_writes_nothing() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let solo = clicks(&ada, ada.run("/tictactoe"), "1");
    let shared = take_turns([&ada, &bob], duel(&ada, &bob), "15");
    let lost = lose_to_the_bot(&cyd);
    let retry = cyd.click(&cyd.click(&lost, "Review"), "Play from here");
    let revisions = || world.database.run("SELECT revision FROM games ORDER BY id");
    let before = revisions();
    for (user, board) in [(&ada, &solo), (&ada, &shared), (&cyd, &lost), (&cyd, &retry)] {
        for mark in ["X", "O"] {
            let again = user.click(board, mark);
            assert_eq!(again.is(Shown::InPlace).to_string(), board.to_string());
        }
    }
    bob.is_ignored(bob.press(&shared, "X"));
    cyd.is_ignored(cyd.press(&shared, "X"));
    assert_eq!(revisions(), before);
}

#[test]
fn an_onlooker_gets_a_game_of_their_own() {
    let world = world();
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    let lost = lose_to_the_bot(&ada);
    let [first, second] = [(); 2].map(|()| bob.press(&lost, "New game"));
    bob.send(first).answer().is(Shown::Publicly).says("Your turn, Bob");
    bob.is_ignored(second);
    for (user, board) in [(&cyd, ada.run("/tictactoe")), (&dee, duel(&ada, &bob))] {
        let own = user.click(user.click(&board, "1").is(Shown::Privately), "New game");
        own.is(Shown::Publicly).says(&format!("Your turn, {}", user.name));
    }
}

#[test]
fn a_table_lines_its_figures_up_and_gives_no_medal_for_losing() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    (0..10).for_each(|_| _ = lose_to_the_bot(&ada));
    lose_to_the_bot(&bob);
    let table = ada.run("/score").text().replace('\u{a0}', "_");
    assert!(
        table.starts_with("### Leaderboard\n`_1` `0W 0D _1L` Bob\n**`_2` `0W 0D 10L` Ada**"),
        "{table}"
    );
}
