//! `play`, `score` and `analyze`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::{Database, World, assert_has, complaint, printed};

fn offline() -> World {
    World::new(Database::sqlite())
}

fn lines(keys: &str) -> String {
    keys.replace(' ', "\n") + "\n"
}

#[test]
fn a_game_reads_well_and_is_scored() {
    let world = offline();
    assert_has(&printed(world.cli("score", "")), "No finished games yet");
    assert_snapshot!(printed(world.cli("play", &lines("Ada 1 2 4 q"))));
    assert_has(&printed(world.cli("score", "")), "1 · Ada · 0W 0D 1L");
    assert_has(
        &printed(world.cli("score --variant classic --against easy", "")),
        "No finished games yet",
    );
}

#[test]
fn the_name_is_asked_for_once_and_the_game_goes_on_next_time() {
    let world = offline();
    assert_has(&printed(world.cli("play", "")), "What's your name?");
    assert_has(&printed(world.cli("play", "\u{1b}[31m\n\n1\n")), "control character");
    let second = printed(world.cli("play", &lines("c Bob")));
    assert!(second.starts_with("\nPlayer 1 (X)"), "{second}");
    assert_has(&second, "Bob (X)");
    assert_has(&second, " X | 2 | 3");
}

#[test]
fn bad_input_is_asked_for_again() {
    let output = printed(offline().cli("play", &lines("Ada 0 10 what \u{fffd} n 1 1 v 2 4 9 h N")));
    assert_eq!(output.matches("Type the number of a free cell").count(), 5);
    for part in
        ["That cell is taken.", "once it's over", "The game is over.", "still on", "Round 2"]
    {
        assert_has(&output, part);
    }
}

#[test]
fn options_pick_the_level_and_the_side_and_a_late_restart_is_a_loss() {
    let world = offline();
    assert_has(
        &printed(world.cli("play --difficulty hard --first bot", "Ada")),
        "Ada (O) vs AiBot (X)",
    );
    assert_has(&printed(world.cli("play --first me", "")), "Classic · Hard");
    assert_has(
        &printed(world.cli("play --difficulty unbeatable", &lines("1 r 1 2 r"))),
        "AiBot 1 ·",
    );
    assert_has(
        &complaint(world.cli("play --difficulty silly", "")),
        "easy, medium, hard, unbeatable",
    );
    assert_has(&complaint(world.cli("play --two-players --first bot", "")), "cannot be used with");
}

#[test]
fn two_players_give_their_names_and_are_not_scored() {
    let world = offline();
    let output =
        printed(world.cli(
            "play --two-players --variant vanishing",
            "Ada\n\n1\n4\nc\nAda\nBob\n2\n5\n9\n6\n",
        ));
    for part in ["Ada (X) vs Player 2 (O)", "(X)| X | 3", "Bob wins!"] {
        assert_has(&output, part);
    }
    assert_has(&printed(world.cli("score", "")), "No finished games yet");
}

#[test]
fn ultimate_takes_a_board_and_a_cell_or_just_the_cell() {
    let output = printed(
        offline().cli("play --two-players --variant ultimate", "Ada\nBob\n5\n5 3\n55\nx\n7\n"),
    );
    for part in [
        "Type a board and a cell",
        "another board: top right",
        "free cell",
        "Bob played board 3, cell 7",
    ] {
        assert_has(&output, part);
    }
}

#[test]
fn the_coach_gives_hints_and_reviews() {
    let output = printed(offline().cli("play", &lines("Ada 1 2 h  h h 4 v  b       v q q")));
    for part in ["No hint taken", "Best move: bottom left (7)", "A mistake", "Move 6 of 6"] {
        assert_has(&output, part);
    }
    assert_eq!(output.matches("Move 1 of 6").count(), 3);
}

#[test]
fn analyze_needs_no_database_and_gives_json() {
    let world = offline();
    let analyze = |moves: &str| -> Value {
        serde_json::from_str(&printed(world.cli(&format!("analyze --json {moves}"), ""))).unwrap()
    };
    let expected = json!({
        "variant": "classic", "moves": [0, 3, 1, 4], "to_move": "X", "result": null,
        "legal": [2, 5, 6, 7, 8], "best": 2,
    });
    assert_eq!(analyze("0 3 1 4"), expected);
    for (moves, result) in [("0 3 1 4 2", "X"), ("0 3 1 4 8 5", "O"), ("0 4 1 2 6 3 5 8 7", "draw")]
    {
        let over = analyze(moves);
        assert_eq!(
            [&over["result"], &over["legal"], &over["best"]],
            [&json!(result), &json!([]), &Value::Null]
        );
    }
    assert_eq!(analyze("--variant vanishing")["best"].as_u64().unwrap() % 2, 1, "an edge");
    let nearly_won = "3 27 4 36 5 46 12 28 13 37 14 47 21 29 22 38";
    assert_eq!(analyze(&format!("--variant ultimate {nearly_won}"))["best"], 23);
    assert!(!world.database.file().unwrap().exists());
}

#[test]
fn analyze_shows_the_position_or_names_the_illegal_move() {
    let world = offline();
    assert_snapshot!(
        ["0 3 1 4", "0 3 1 4 2", "0 4 1 2 6 3 5 8 7"]
            .map(|moves| printed(world.cli(&format!("analyze {moves}"), "")))
            .concat()
    );
    let cases = [
        ("4 4", "Move 2 (4) is illegal. That cell is taken."),
        ("9", "Move 1 (9) is illegal. Moves are numbered 0 to 8."),
        ("-1", "Move 1 (-1) is illegal. Moves are numbered 0 to 8."),
        ("0 3 1 4 2 5", "Move 6 (5) is illegal. The game is over."),
        (
            "--variant ultimate 40 0",
            "Move 2 (0) is illegal. This move must be on another board: centre.",
        ),
        (
            "--variant ultimate 3 27 4 36 5 45 0",
            "Move 7 (0) is illegal. That board is already won or full.",
        ),
    ];
    for (moves, why) in cases {
        assert_has(&complaint(world.cli(&format!("analyze {moves}"), "")), why);
    }
}

#[test]
fn options_for_a_new_game_wait_until_this_one_is_over() {
    let world = offline();
    printed(world.cli("play --difficulty unbeatable", &lines("Ada 1 2 q")));
    let output = printed(world.cli("play --variant ultimate", "q\n"));
    assert_has(&output, "This game is still on");
    assert_has(&output, " X | X | O");
}
