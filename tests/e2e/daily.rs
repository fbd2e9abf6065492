//! The daily puzzle.

use std::time::Duration;

use insta::assert_snapshot;
use serde_json::Value;

use crate::harness::{Answer, Database, Shown, User, World, assert_has, complaint, printed};
use crate::moves::{steady, world};
use crate::plain_solver::Game;
use crate::races::at_once;
use crate::variants::without_files;

in_every_set_up!(
    solving_keeps_a_streak_scores_and_can_be_shared,
    three_misses_end_it_wherever_it_is_opened,
);

const DAY: Duration = Duration::from_hours(24);

struct Puzzle {
    game: Game,
    win_in: usize,
    json: Value,
}

/// The 4th is a Monday.
fn puzzle(world: &World, january: u64) -> Puzzle {
    let output = printed(world.cli(&format!("puzzle --json --date 2027-01-{january:02}"), ""));
    let json: Value = serde_json::from_str(&output).expect("JSON");
    let moves: Vec<usize> = serde_json::from_value(json["moves"].clone()).expect("moves");
    let game = Game::after(json["variant"].as_str().expect("a variant"), &moves);
    assert!(moves.len().is_multiple_of(2), "X is to play");
    Puzzle { game, win_in: json["win_in"].as_u64().expect("a number") as usize, json }
}

fn go_to(world: &World, january: u64) -> Puzzle {
    const NEW_YEAR: u64 = 1_798_761_600;
    world.discord.set_time(NEW_YEAR + (january - 1) * DAY.as_secs() + 3600);
    puzzle(world, january)
}

fn tap(user: &User, board: &Answer, next: usize) -> Answer {
    let picked = board
        .text()
        .contains("Free choice")
        .then(|| user.click(board, &(next / 9 + 1).to_string()));
    user.click(picked.as_ref().unwrap_or(board), &(next % 9 + 1).to_string())
}

/// From its start, by the plain solver. It also checks that AiBot defends as long as it can.
fn solve(world: &World, user: &User, puzzle: &Puzzle) -> Answer {
    let (mut board, mut game) = (user.run("/daily"), puzzle.game.clone());
    for left in (1..=puzzle.win_in).rev() {
        board.says(&format!("X to play and win in {left}"));
        assert!(left == 1 || game.wins(left - 1).next().is_none(), "the defence was too short");
        let next = game.wins(left).last().expect("a win");
        board = tap(user, &board, next);
        let stored =
            world.database.run(&format!("SELECT moves FROM attempts WHERE player = {}", user.id));
        let defence = stored[0][0].rsplit(' ').next().and_then(|it| it.parse().ok());
        game = game.play(next).play(defence.expect("a move"));
    }
    board.is(Shown::InPlace).says("Solved!").clone()
}

#[test]
fn each_puzzle_has_one_quickest_win_and_the_week_gets_harder() {
    let world = World::new(Database::sqlite());
    let mut pinned = String::new();
    for january in 4..18 {
        let Puzzle { game, win_in, json } = puzzle(&world, january);
        assert_eq!(win_in, [2, 2, 3, 3, 3, 4, 4][(january as usize - 4) % 7]);
        assert_eq!(
            Value::from_iter(game.wins(win_in)),
            Value::from_iter([json["solution"].clone()])
        );
        assert!(game.wins(win_in - 1).next().is_none() && game.legal().len() >= 3, "{json}");
        pinned += &format!("{json}\n");
    }
    assert!(!world.database.file().unwrap().exists());
    // Every version must give these, so this snapshot must not change.
    assert_snapshot!(pinned);
}

fn solving_keeps_a_streak_scores_and_can_be_shared(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| without_files(&world.user(name)));
    solve(world, &ada, &go_to(world, 5)).says("streak: 1").says("Season points: +6");
    let today = go_to(world, 6);
    solve(world, &bob, &today);
    let shared = ada.click(solve(world, &ada, &today).says("streak: 2"), "Share");
    assert_eq!(
        shared.is(Shown::Publicly).to_string(),
        "**Daily puzzle · 2027-01-06 · Vanishing**\n✅ Ada solved it on try 1 of 3!\n\
         Daily puzzle streak: 2\n-# Solved here so far: 2 · Ada, Bob\n[Daily puzzle]\n"
    );
    world.user("Cyd").click(&shared, "Daily puzzle").whispers("win in 3");
    ada.run("/daily").says("Solved!");
    bob.run("/score period:month").says("1 · Ada · 12\n2 · Bob · 6");
    let elsewhere = ada.but(|ada| ada.guild = Some(7));
    elsewhere.run("/daily").says("Solved!");
    elsewhere.run("/score period:month").says("1 · Ada · 6");

    world.discord.skip(DAY);
    bob.run(&format!("/score player:{ada}")).says("Daily puzzle streak: 2");
    world.discord.skip(DAY);
    bob.run(&format!("/score player:{ada}")).omits("puzzle streak");
    solve(world, &ada, &go_to(world, 10)).says("streak: 1");
}

fn three_misses_end_it_wherever_it_is_opened(world: &mut World) {
    let (ada, today) = (world.user("Ada"), go_to(world, 6));
    let wrong = today
        .game
        .legal()
        .into_iter()
        .find(|&next| today.json["solution"] != next)
        .expect("a move");
    let label = (wrong + 1).to_string();
    let start = ada.run("/daily");
    let answers = at_once(&ada, [(); 2].map(|()| ada.press(start.is(Shown::Privately), &label)));
    let miss = answers.iter().find(|answer| answer.offers("Try again")).expect("a miss");
    assert!(miss.says("AiBot answers").says("Tries left: 2").free_cells().is_empty());
    let early = ada.press_id(
        &miss.button("Try again")["custom_id"].as_str().expect("an id").replace("show", "solution"),
    );
    ada.send(early).answer().omits("Solution: step");

    world.crash_and_restart();
    let again = ada.but(|ada| ada.guild = Some(7)).run("/daily");
    assert_eq!(again.says("Tries left: 2").cells(), start.cells());
    let last = ada.click(&ada.click(&ada.click(&again, &label), "Try again"), &label);
    let mut step = ada.click(last.says("No tries left"), "Solution");
    let mut screens = vec![steady(&start), steady(miss), steady(&last), steady(&step)];
    while step.offers("Next") {
        step = ada.click(&step, "Next");
    }
    screens.extend([steady(step.says("step 5 of 5")), steady(&ada.click(&step, "Share"))]);
    assert_snapshot!("misses", screens.join("\n"));
    assert!(ada.run("/daily").says("No tries left").free_cells().is_empty());

    world.discord.skip(DAY);
    ada.click(&start, &label).says("has ended").says("2027-01-07").says("Tries left: 3");
}

#[test]
fn the_days_puzzle_is_the_one_that_was_first_stored() {
    let world = world();
    go_to(&world, 6);
    world.user("Ada").run("/daily");
    world.database.run("UPDATE puzzles SET moves = '0 1 4 8', win_in = 2");
    assert_eq!(world.user("Bob").run("/daily").says("win in 2").cells(), "XO34X678O");
}

#[test]
fn the_terminal_plays_it_too() {
    let world = World::new(Database::sqlite());
    let today = puzzle(&world, 6);
    let right = today.json["solution"].as_u64().unwrap() as usize;
    let wrong = today.game.legal().into_iter().find(|&next| next != right).unwrap() + 1;
    let play = |input: String| printed(world.cli("puzzle --date 2027-01-06", &input));
    let output = play(format!("x\n{wrong}\n{}\nq\n", right + 1));
    for part in ["win in 3", "Type the number", "Tries left: 2", "Right!", "win in 2"] {
        assert_has(&output, part);
    }
    assert_has(&play(format!("{wrong}\n").repeat(3) + &"\n".repeat(5)), "That wins the game");
    assert_has(&complaint(world.cli("puzzle --date 2027-02-30", "")), "YYYY-MM-DD");
}
