//! The machine misbehaves. No acknowledged move may be lost, and no result counted twice.

use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{scope, sleep};
use std::time::Duration;

use rand::prelude::*;

use crate::harness::stand_in::{Conduct, Trouble};
use crate::harness::{
    Answer, Database, Pending, Shown, User, World, WriteLock, assert_has, printed, wait_until,
};
use crate::ledger::assert_scores_add_up;
use crate::moves::{clicks, duel, lose_to_the_bot, take_turns, warn, world};

in_every_set_up!(
    moves_that_were_apologised_for_never_land,
    forget_me_wins_over_clicks_that_have_read_but_not_written,
);

#[test]
fn a_held_write_lock_delays_the_answers_but_loses_none() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let board = clicks(&ada, ada.run("/tictactoe"), "12");
    let lock = WriteLock::take(&world.database);
    let pending = [
        ada.press(&board, "4"),
        ada.press(&board, "4"),
        bob.command("/tictactoe"),
        bob.command(&format!("/tictactoe opponent:{cyd}")),
    ];
    let pending = pending.map(|interaction| ada.send(interaction));
    assert!(!cyd.run("/score").was_deferred, "reading goes on");
    sleep(Duration::from_secs(6));
    drop(lock);
    // The stand-in refuses a first response that is later than three seconds.
    let [click, double, command, challenge] = pending.map(Pending::answer);
    assert!(click.is(Shown::InPlace).says("AiBot 1 ·").was_deferred);
    assert_eq!(double.text(), click.text());
    command.is(Shown::Publicly).says("Bob 🇽");
    assert_eq!(challenge.is(Shown::Publicly).pings(), [cyd.id]);
    assert_eq!(assert_scores_add_up(&world.database), 1);
}

#[test]
fn a_lock_that_stays_gets_private_apologies_and_costs_nobody_their_time() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "14");
    world.discord.skip(Duration::from_mins(2));
    warn(&world, &bob, &board);
    let lock = WriteLock::take(&world.database);
    for pending in
        [ada.press(&board, "2"), bob.command("/tictactoe")].map(|interaction| ada.send(interaction))
    {
        pending.answer().whispers("try again");
    }
    drop(lock);
    // Ada's last minute would be over if it had run from the start, at least seven seconds ago.
    world.discord.skip(Duration::from_secs(54));
    bob.click(&board, "Claim win").whispers("Not yet");
    assert_eq!(ada.click(&board, "2").cells(), "XX3O56789");
}

/// More than the writer takes at once, and more than there are connections.
fn moves_that_were_apologised_for_never_land(world: &mut World) {
    let users: Vec<_> = (0..70).map(|number| world.user(&format!("P{number}"))).collect();
    let boards: Vec<_> = users.iter().map(|user| user.run("/tictactoe")).collect();
    let lock = WriteLock::take(&world.database);
    let click = |(user, board): (&User, _)| user.send(user.press(board, "1"));
    let pending: Vec<_> = users.iter().zip(&boards).map(click).collect();
    pending.into_iter().for_each(|pending| _ = pending.answer().whispers("try again"));
    drop(lock);
    wait_until("it takes moves again", || users[0].click(&boards[0], "1").shown == Shown::InPlace);
    assert_eq!(world.database.run("SELECT COUNT(*) FROM games WHERE moves <> ''"), [["1"]]);
}

fn forget_me_wins_over_clicks_that_have_read_but_not_written(world: &mut World) {
    let ada = world.user("Ada");
    let lost = lose_to_the_bot(&ada);
    let question = ada.run("/forget-me");
    let elsewhere = ada.but(|ada| ada.channel += 1);
    let requests = world.discord.seen().interaction_requests;
    let lock = WriteLock::take(&world.database);
    let clicks = [ada.press(&lost, "New game"), elsewhere.command("/tictactoe anyone:True")];
    let clicks = clicks.map(|click| ada.send(click));
    wait_until("both wait", || world.discord.seen().interaction_requests == requests + 2);
    let forgetting = ada.send(ada.press(&question, "Delete"));
    wait_until("all wait", || world.discord.seen().interaction_requests >= requests + 3);
    drop(lock);
    forgetting.answer().says("deleted");
    clicks.map(Pending::answer).iter().for_each(|answer| _ = answer.omits("went wrong"));
    assert!(
        world.database.run("SELECT player FROM players UNION SELECT host FROM games").is_empty()
    );
}

#[test]
fn a_full_disk_gets_an_apology_and_a_log_line() {
    let mut world = World::new(Database::sqlite());
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1000; exec \"$0\"",
        env!("CARGO_BIN_EXE_tictactoe"),
    ]);
    world.start_with(world.prepare(limited, &[]));
    let ada = world.user("Ada");
    let mut board = ada.run("/tictactoe");
    let refused = (0..150).find_map(|_| {
        let next = ada.click(&board, board.free_cells().first().map_or("New game", String::as_str));
        if next.shown == Shown::Privately {
            return Some(next);
        }
        board = next;
        None
    });
    refused.expect("the disk fills up").says("went wrong");
    world.bot().wait_for("the database failed");
    world.crash_and_restart();
    let stale = ada.send(ada.press_id(&format!("1:back:{}:0", board.game()))).answer();
    assert_eq!(stale.to_string(), board.to_string());
    assert_scores_add_up(&world.database);
}

/// Sums are only checked for overflow in a debug build, and no input can reach a panic.
#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs overflow checks")]
fn a_panic_in_a_handler_gets_an_apology_and_a_log_line() {
    let mut world = world();
    let ada = world.user("Ada");
    lose_to_the_bot(&ada);
    world.database.run(&format!("UPDATE standings SET wins = {}", i64::MAX));
    ada.run("/tictactoe").whispers("went wrong");
    world.bot().wait_for("the handler panicked");
    world.user("Bob").run("/tictactoe").is(Shown::Publicly);
}

#[test]
fn a_signal_lets_the_clicks_in_flight_finish() {
    for (signal, lock_stays) in [("TERM", false), ("INT", true)] {
        let mut world = world();
        let ada = world.user("Ada");
        let board = ada.run("/tictactoe");
        let lock = WriteLock::take(&world.database);
        let pending = ada.send(ada.press(&board, "1"));
        wait_until("it is deferred", || world.discord.seen().interaction_requests == 2);
        world.bot().signal(signal);
        wait_until("it leaves the gateway", || world.discord.connections() == 0);
        let _lock = lock_stays.then_some(lock);
        pending.answer().says(if lock_stays { "try again" } else { "AiBot played" });
        assert!(world.bot().wait().success());
    }
}

#[test]
fn a_signal_while_connecting_exits_cleanly() {
    let world = World::new(Database::sqlite());
    world.discord.set_up().troubles.push_back(Trouble::Silence);
    world.discord.set_up().conduct.push_back(Conduct::NeverSpeaks);
    let is_stuck: [fn(&World) -> bool; 2] = [
        |world| world.discord.set_up().troubles.is_empty(),
        |world| world.discord.set_up().conduct.is_empty(),
    ];
    for is_stuck in is_stuck {
        let mut bot = world.spawn(&[]);
        wait_until("it is stuck", || is_stuck(&world));
        bot.signal("TERM");
        assert!(bot.wait().success());
        assert_has(&bot.output(), "stopped");
        assert!(!bot.output().contains("WARN"), "it did not sit out its timeouts");
    }
}

#[test]
fn fifty_kills_under_load_lose_no_move_in_sqlite() {
    fifty_kills_lose_no_move_that_a_player_saw(world());
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn fifty_kills_under_load_lose_no_move_in_postgres() {
    fifty_kills_lose_no_move_that_a_player_saw(World::started(Database::postgres()));
}

fn fifty_kills_lose_no_move_that_a_player_saw(mut world: World) {
    let mut rng = StdRng::seed_from_u64(9);
    let users: Vec<_> = (0..6).map(|number| world.user(&format!("P{number}"))).collect();
    for _ in 0..50 {
        let crashed = AtomicBool::new(false);
        let seen: Vec<Vec<Answer>> = scope(|scope| {
            let players: Vec<_> =
                users.iter().map(|user| scope.spawn(|| play_until(user, &crashed))).collect();
            let enough = world.discord.seen().interaction_requests + rng.random_range(1..30);
            wait_until("some are answered", || world.discord.seen().interaction_requests >= enough);
            crashed.store(true, Relaxed);
            world.crash();
            players.into_iter().map(|player| player.join().expect("no panic")).collect()
        });
        world.skip_identify_gap();
        world.start(&[]);
        assert_all_stored(&world.database, seen.iter().flatten());
    }
    assert!(assert_scores_add_up(&world.database) >= 20);
}

/// Returns every board that the player saw.
pub fn play_until(user: &User, done: &AtomicBool) -> Vec<Answer> {
    let mut seen: Vec<Answer> = Vec::new();
    while !done.load(Relaxed) {
        let next = match seen.last().map(|board| (board, board.free_cells())) {
            Some((board, free)) if !free.is_empty() => {
                user.press(board, free.choose(&mut rand::rng()).expect("a cell"))
            }
            _ => user.command("/tictactoe difficulty:easy"),
        };
        let Some(answer) = user.send(next).outcome() else { break };
        seen.extend((answer.shown != Shown::Privately).then_some(answer));
    }
    seen
}

pub fn assert_all_stored<'a>(database: &Database, boards: impl Iterator<Item = &'a Answer>) {
    let stored = database.run("SELECT id, moves FROM games");
    for board in boards {
        let moves = &stored.iter().find(|game| game[0] == board.game()).expect("the game")[1];
        let mut cells = *b"123456789";
        let shown = board.cells().matches(['X', 'O']).count();
        for (cell, mark) in moves.split_whitespace().zip(b"XO".iter().cycle()).take(shown) {
            cells[cell.parse::<usize>().expect("a cell")] = *mark;
        }
        assert_eq!(board.cells().as_bytes(), cells);
    }
}

#[test]
fn upkeep_that_fails_is_logged_and_play_goes_on() {
    let mut world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    world.database.run(
        "INSERT INTO standings VALUES (1, 7, 'season/2020-01', 0, 0, 0, 1, 0, 0),
            (2, 7, 'season/2020-01', 0, 0, 0, 2, 0, 0);
        CREATE TRIGGER no_deleting BEFORE DELETE ON standings
            BEGIN SELECT RAISE(ABORT, 'refused'); END",
    );
    world.start(&[]);
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    world.bot().wait_for("cannot clear old seasons away");
    assert_eq!(ada.click(&board, "1").cells(), "X234O6789");
}
