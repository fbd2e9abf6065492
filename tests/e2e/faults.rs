//! The machine misbehaves. No acknowledged move may be lost, and no result counted twice.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::Duration;

use rand::prelude::*;

use crate::harness::stand_in::{Conduct, Trouble};
use crate::harness::{
    Answer, Database, Pending, Shown, User, World, WriteLock, assert_has, wait_until,
};
use crate::ledger::assert_scores_add_up;
use crate::moves::{clicks, duel, take_turns, warn, world};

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
    command.is(Shown::Publicly).says("Bob (X)");
    assert_eq!(challenge.is(Shown::Publicly).pings(), [cyd.id]);
    assert_eq!(assert_scores_add_up(&world.database), 1);
}

#[test]
fn a_lock_that_stays_gets_private_apologies_and_costs_nobody_their_time() {
    let world = world();
    let (ada, bob) = (world.user("Ada"), world.user("Bob"));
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
    // Ada's last minute would be over if it had run from the start, at least eight seconds ago.
    world.discord.skip(Duration::from_secs(54));
    bob.click(&board, "Claim win").whispers("Not yet");
    assert_eq!(ada.click(&board, "2").cells(), "XX3O56789");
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
    crate::moves::lose_to_the_bot(&ada);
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
fn fifty_kills_under_load_lose_no_move_that_a_player_saw() {
    let mut world = world();
    let mut rng = StdRng::seed_from_u64(9);
    let users: Vec<_> = (0..6).map(|number| world.user(&format!("P{number}"))).collect();
    for _ in 0..50 {
        let crashed = AtomicBool::new(false);
        let seen: Vec<Vec<Answer>> = scope(|scope| {
            let players: Vec<_> =
                users.iter().map(|user| scope.spawn(|| play_until(user, &crashed))).collect();
            sleep(Duration::from_millis(rng.random_range(20..200)));
            crashed.store(true, Relaxed);
            world.crash();
            players.into_iter().map(|player| player.join().unwrap()).collect()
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
