//! Boards stay short, and no tap does what was not meant.

use crate::harness::{Answer, Database, Shown, World, wait_until};
use crate::moves::{clicks, duel, lose_to_the_bot, two_players, world};
use crate::variants::without_files;

#[track_caller]
fn assert_calm(board: &Answer) {
    let lines: Vec<_> = board.text().lines().collect();
    let [versus, now, rest] = lines[..] else { panic!("not three lines in\n{board}") };
    assert!(versus.contains(" vs ") && now.starts_with("**") && rest.starts_with("-# "), "{board}");
    let rows = board.data["components"].as_array().expect("rows");
    let under_the_cells = rows[3..].iter().filter(|row| row["components"][0]["type"] == 2);
    assert_eq!(under_the_cells.count(), 1, "rows of buttons in\n{board}");
    for (place, button) in board.components().filter(|it| it["type"] == 2).enumerate() {
        let label = button["label"].as_str().expect("a label");
        let styles: &[u64] = match label {
            "X" => &[1, 3],
            "O" => &[4, 3],
            _ => &[2],
        };
        assert!(
            styles.contains(&button["style"].as_u64().expect("a style")),
            "{label} in\n{board}"
        );
        assert!(place >= 9 || label.chars().count() == 1, "a wide cell in\n{board}");
    }
}

#[test]
fn every_board_of_every_variant_is_short() {
    let world = world();
    for variant in ["classic", "vanishing", "ultimate"] {
        let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
        let challenge = ada.run(&format!("/tictactoe opponent:{bob} variant:{variant}"));
        let against_the_bot = ada.run(&format!("/tictactoe difficulty:easy variant:{variant}"));
        for mut board in [against_the_bot, bob.click(&challenge, "Accept")] {
            while let Some(cell) = board.free_cells().first() {
                assert_calm(&board);
                let mover = if board.text().contains("Your turn, Bob") { &bob } else { &ada };
                board = mover.click(&board, cell);
            }
            assert_calm(&board);
        }
    }
}

#[test]
fn a_variant_shows_its_rule_until_the_first_move() {
    let world = world();
    let ada = world.user("Ada");
    ada.run("/tictactoe").omits("in a row");
    let board = ada.run("/tictactoe variant:ultimate");
    ada.click(board.says("three boards in a row"), "Rules").whispers("yellow board");
    clicks(&ada, board, "55").omits("three boards in a row");
}

#[test]
fn a_game_of_two_players_is_wiped_only_after_a_question() {
    let world = world();
    let ada = world.user("Ada");
    let board = clicks(&ada, two_players(&ada, "classic"), "15");
    let by_variant = ada.click(&ada.click(&board, "More"), "Vanishing");
    let by_command = ada.run("/tictactoe variant:vanishing");
    let by_restart = ada.click(&ada.run("/tictactoe"), "Restart");
    for question in [&by_variant, &by_command, &by_restart] {
        assert_eq!(question.says("will be wiped").cells(), board.cells());
    }
    let next = ada.click(&by_restart, "Yes, restart");
    assert_eq!(next.says("Vanishing · Two players").cells(), "123456789");
}

#[test]
fn a_hint_shows_the_position_that_it_is_about() {
    let world = world();
    let ada = without_files(&world.user("Ada"));
    let ended = lose_to_the_bot(&ada);
    ada.click(&ended, "Review");
    let board = ada.click(&ada.click(&ended, "New game"), "1");
    ada.click(&ada.click(&board, "Hint"), "Show hint").says(" X | 2 | 3").says(" 4 | O | 6");
}

#[test]
fn a_name_that_is_too_long_comes_back_in_the_form() {
    let world = world();
    let ada = world.user("Ada");
    let typed = "Augusta Ada King, Countess of Lovelace";
    let refusal = ada.submit(&ada.click(&ada.run("/tictactoe"), "Change name"), typed);
    let form = ada.click(&refusal, "Change name");
    assert_eq!(form.is(Shown::AsForm).components().next().unwrap()["value"], typed);
}

#[test]
fn only_look_alikes_get_a_username() {
    let world = world();
    world.user("Talbot").run("/tictactoe").says("Talbot 🇽 vs AiBot");
    two_players(&world.user("Player 2"), "classic").says("Player 2 (@someone) 🇽");
    duel(&world.user("Former player"), &world.user("Bob")).says("Former player (@someone) 🇽");
}

#[test]
fn the_apps_menu_challenges_a_member() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let challenge = ada.run_on(&bob, "Challenge");
    assert_eq!(challenge.is(Shown::Publicly).pings(), [bob.id]);
    bob.click(&challenge, "Accept").says("Ada 🇽 vs Bob 🅾️");
    ada.run_on(&ada, "Challenge").is(Shown::Privately);
}

#[test]
fn commands_are_tappable_once_their_ids_are_known() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().tells_command_ids = true;
    world.start(&[]);
    let ada = world.user("Ada");
    wait_until("help has mentions", || ada.run("/help").text().contains("</daily:"));
    ada.run("/help").omits("`/daily`").says("Hint").says("Review");
    ada.run("/score against:people").says("</tictactoe:1> `opponent`");
}
