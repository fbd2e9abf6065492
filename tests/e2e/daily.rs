//! The daily puzzle.

use std::time::Duration;

use insta::assert_snapshot;
use serde_json::Value;

use crate::harness::{
    Answer, Database, Shown, User, World, assert_has, complaint, printed, wait_until,
};
use crate::moves::{steady, world};
use crate::plain_solver::Game;
use crate::races::at_once;
use crate::variants::without_files;

in_every_set_up!(
    solving_keeps_a_streak_scores_and_can_be_shared,
    three_misses_end_it_wherever_it_is_opened,
    a_puzzle_under_way_can_be_finished_for_an_hour,
);

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

pub struct Puzzle {
    game: Game,
    win_in: usize,
    json: Value,
}

impl Puzzle {
    pub fn wrong_moves(&self) -> Vec<usize> {
        self.game.legal().into_iter().filter(|&next| self.json["solution"] != next).collect()
    }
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

pub fn go_to(world: &World, january: u64) -> Puzzle {
    const NEW_YEAR: u64 = 1_798_761_600;
    world.discord.set_time(NEW_YEAR + (january - 1) * DAY.as_secs() + 3600);
    puzzle(world, january)
}

/// Today's puzzle, past any offer of a lesson.
pub fn open(user: &User) -> Answer {
    let first = user.run("/daily");
    if first.offers("Skip") { user.click(&first, "Skip") } else { first }
}

#[track_caller]
pub fn tap(user: &User, board: &Answer, next: usize) -> Answer {
    let mut board = board.clone();
    for back in ["Try again", "Back to boards"] {
        if board.offers(back) {
            board = user.click(&board, back);
        }
    }
    if board.text().contains("Free choice") {
        board = user.click(&board, &(next / 9 + 1).to_string());
    }
    user.click(&board, &(next % 9 + 1).to_string())
}

pub fn solve(world: &World, user: &User, puzzle: &Puzzle) -> Answer {
    solve_on(world, user, puzzle, open(user), "moves")
}

pub fn solve_after_misses(world: &World, user: &User, puzzle: &Puzzle, misses: usize) -> Answer {
    let wrong = puzzle.wrong_moves().into_iter().take(misses);
    let board = wrong.fold(open(user), |board, next| tap(user, &board, next));
    solve_on(world, user, puzzle, board, "moves")
}

/// From its start, by the plain solver. It also checks that AiBot defends as long as it can, by
/// reading the defence from that column.
fn solve_on(
    world: &World,
    user: &User,
    puzzle: &Puzzle,
    mut board: Answer,
    column: &str,
) -> Answer {
    if board.offers("Try again") {
        board = user.click(&board, "Try again");
    }
    let mut game = puzzle.game.clone();
    for left in (1..=puzzle.win_in).rev() {
        board.says(&format!("X to play and win in {left}"));
        assert!(left == 1 || game.wins(left - 1).next().is_none(), "the defence was too short");
        let next = game.wins(left).last().expect("a win");
        board = tap(user, &board, next);
        let stored = world
            .database
            .run(&format!("SELECT {column} FROM attempts WHERE player = {}", user.id));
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
        let weekday = (january as usize - 4) % 7;
        assert!([2..=2, 2..=2, 3..=4, 3..=3, 3..=3, 3..=3, 4..=4][weekday].contains(&win_in));
        let is_obvious = json["solution"] == game.obvious_moves()[0];
        assert!(weekday == 0 || weekday == 2 || !is_obvious, "{json}");
        assert_eq!(
            Value::from_iter(game.wins(win_in)),
            Value::from_iter([json["solution"].clone()])
        );
        assert!(game.wins(win_in - 1).next().is_none() && game.legal().len() >= 5, "{json}");
        pinned += &format!("{json}\n");
    }
    assert!(!world.database.file().unwrap().exists());
    // Every machine must give these.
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
        "### Daily puzzle · 2027-01-06 · Vanishing\n✅ Ada solved it on try 1 of 3!\n\
         Daily puzzle streak: 2\n-# Solved here so far: 2 · Ada, Bob\n[Daily puzzle]\n"
    );
    let cyd = world.user("Cyd");
    cyd.click(cyd.click(&shared, "Daily puzzle").whispers("New to"), "Skip").says("Ends <t:");
    let kept = format!("SELECT digest FROM quotas WHERE expires > {} + 600", world.discord.time());
    wait_until("the share is noted", || !world.database.run(&kept).is_empty());
    world.discord.skip(HOUR);
    let solved = open(&ada);
    ada.click(solved.says("Solved!"), "Share").whispers("shared already");
    ada.but(|ada| ada.channel += 1).click(&solved, "Share").is(Shown::Publicly);
    bob.run("/score period:month")
        .says("🥇 · Ada · 12\n**🥈 · Bob · 6**")
        .says("ends <t:1801440000:R>");
    let elsewhere = ada.but(|ada| ada.guild = Some(7));
    elsewhere.run("/daily").says("Solved!");
    elsewhere.run("/score period:month").says("🥇 · Ada · 6");

    let card = || bob.run(&format!("/score player:{ada}"));
    card().says("puzzles solved: 2").omits("No finished games");
    solve(world, &ada, &go_to(world, 8)).says("streak: 3").says("can skip one day");
    go_to(world, 10);
    card().says("puzzles solved: 3").says("streak: 0 · Best: 3");
    solve(world, &ada, &go_to(world, 11)).says("streak: 1").omits("can skip");
}

#[test]
fn later_tries_score_less_and_a_hidden_player_nothing() {
    let world = world();
    let today = go_to(&world, 4);
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| without_files(&world.user(name)));
    solve_after_misses(&world, &ada, &today, 1).says("Season points: +4");
    solve_after_misses(&world, &bob, &today, 2).says("Season points: +2");
    let manager = ada.as_manager();
    manager.click(&manager.run(&format!("/moderate player:{cyd}")), "Hide from rankings");
    solve(&world, &cyd, &today).omits("Season points");
    ada.run("/score period:month").says("Ada · 4").says("Bob · 2").omits("Cyd");
}

fn three_misses_end_it_wherever_it_is_opened(world: &mut World) {
    let ada = world.user("Ada");
    let today = go_to(world, 6);
    let wrong: Vec<_> = today.wrong_moves().iter().map(|next| (next + 1).to_string()).collect();
    let start = open(&ada);
    let answers = at_once(&ada, [(); 2].map(|()| ada.press(&start, &wrong[0])));
    let miss = answers.iter().find(|answer| answer.text().contains("could then")).expect("a miss");
    let answer = format!("({})", today.json["solution"].as_u64().expect("a move") + 1);
    let put_back = ada.click(miss.says("Tries left: 2").omits(&answer), "Try again");
    assert_eq!(put_back.free_cells(), start.free_cells());
    ada.click(&put_back, &wrong[0]).says("tried that").says("Tries left: 2");
    ada.send(ada.press_id("1:daily-solution:20824:1:1")).answer().omits("Solution: step");

    world.crash_and_restart();
    let again = ada.but(|ada| ada.guild = Some(7)).run("/daily");
    assert_eq!(again.says("Tries left: 2").cells(), start.cells());
    let last = ada.click(&ada.click(&ada.click(&again, &wrong[1]), "Try again"), &wrong[2]);
    let mut step = ada.click(last.says("No tries left"), "Solution");
    let mut screens = vec![steady(&start), steady(miss), steady(&last), steady(&step)];
    while step.offers("Next") {
        step = ada.click(&step, "Next");
    }
    screens.extend([steady(&step), steady(&ada.click(&ada.click(&step, "Back"), "Share"))]);
    assert_snapshot!("misses", screens.join("\n"));
    assert!(open(&ada).says("No tries left").free_cells().is_empty());

    world.discord.skip(DAY + HOUR);
    ada.click(&start, &wrong[0]).says("has ended").says("2027-01-07").says("Tries left: 3");
}

fn a_puzzle_under_way_can_be_finished_for_an_hour(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| without_files(&world.user(name)));
    let monday = go_to(world, 4);
    world.discord.skip(23 * HOUR - HOUR / 60);
    let adas = open(&ada);
    tap(&bob, &open(&bob), monday.wrong_moves()[0]);
    world.discord.skip(HOUR / 30);

    let late = solve_on(world, &ada, &monday, adas, "yesterday_moves");
    late.says("2027-01-04").says("streak: 1").says("+6");
    ada.click(&late, "Daily puzzle").says("2027-01-05").says("Tries left: 3");
    solve(world, &ada, &puzzle(world, 5)).says("streak: 2");

    let bobs = bob.click(&open(&bob), "Yesterday's");
    bobs.says("2027-01-04").says("Tries left: 2");
    world.discord.skip(HOUR);
    bob.click(&bobs, &bobs.free_cells()[0]).says("has ended");
}

#[test]
fn the_days_puzzle_is_the_one_that_was_first_stored() {
    let world = world();
    go_to(&world, 6);
    open(&world.user("Ada"));
    world.database.run("UPDATE puzzles SET moves = '0 1 4 8', win_in = 2");
    assert_eq!(open(&world.user("Bob")).says("win in 2").cells(), "XO34X678O");
}

#[test]
fn the_terminal_plays_it_too() {
    let world = World::new(Database::sqlite());
    let today = puzzle(&world, 6);
    let right = today.json["solution"].as_u64().unwrap() as usize;
    let wrong: Vec<_> = today.wrong_moves().iter().map(|next| format!("{}\n", next + 1)).collect();
    let play = |input: String| printed(world.cli("puzzle --date 2027-01-06", &input));
    let output = play(format!("x\n{}{}\nq\n", wrong[0], right + 1));
    for part in ["X to play", "Type the number", "Tries left: 2", "Right!"] {
        assert_has(&output, part);
    }
    assert_has(&play(wrong[..3].concat() + &"\n".repeat(7)), "That wins the game");
    let taken = today.json["moves"].as_array().unwrap().last().unwrap().as_u64().unwrap();
    let output = play(format!("{}\n{}{}", taken + 1, wrong[0], wrong[0]));
    assert_has(&output, "That cell is taken");
    assert!(output.contains("it costs nothing") && !output.contains("Tries left: 1"), "{output}");
    assert!(!play(wrong[..3].concat() + "q\n\n\n\n\n\n\n").contains("That wins the game"));
    assert_has(&complaint(world.cli("puzzle --date 2027-02-30", "")), "YYYY-MM-DD");
}
