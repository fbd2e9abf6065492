//! Reviews and replays of long games of Ultimate, alone and thirty at once.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::crowd::STEADY;
use crate::harness::{Answer, Database, Pending, User, World};
use crate::{started, usage};

const AT_ONCE: usize = 30;
const FLOODED: u64 = 7;
/// A game of 60 moves.
const MOVES: &str = "17 73 13 37 12 34 70 69 57 28 14 45 6 61 67 36 8 77 49 42 54 2 18 0 1 66 32 \
    46 47 22 41 48 33 56 26 76 43 71 74 21 29 20 25 65 19 44 80 72 4 40 79 64 23 52 68 53 75 31 50 51";

pub fn run() {
    let (world, bot) = started(Database::sqlite());
    let players: Vec<_> = (0..=AT_ONCE).map(|_| with_long_game(&world)).collect();
    let ((user, list), crowd) = players.split_first().expect("players");
    let timed = |what: &str, message: &Answer, label: &str| {
        let start = Instant::now();
        let answer = user.click(message, label);
        let size = answer.file().map_or(0, |file| file.len()) / 1000;
        println!("review: {what} in {:.0?}, {size} KB", start.elapsed());
        answer
    };
    let review = timed("opened", list, "1");
    timed("a step", review.says("Move 1 of 60"), "Next");
    timed("shared", &review, "Share");

    let mut messages: Vec<_> = crowd.iter().map(|(_, list)| list.clone()).collect();
    for (what, label) in [("opened", "1"), ("shared", "Share")] {
        scope(|scope| {
            let classic = scope.spawn(|| STEADY.measure(&world, &bot).waits());
            sleep(Duration::from_secs(1));
            let start = Instant::now();
            let press =
                |((user, _), message): (&(User, _), _)| user.send(user.press(message, label));
            let pending: Vec<_> = crowd.iter().zip(&messages).map(press).collect();
            messages = pending.into_iter().map(Pending::answer).collect();
            let pictures = messages.iter().filter(|answer| answer.file().is_some()).count();
            println!("review: {pictures} of {AT_ONCE} {what} in {:.1?}", start.elapsed());
            println!("review: classic beside them: {}", classic.join().expect("no panic"));
        });
    }
    println!("review: peak {:.0} MiB", usage::memory_mib(bot[0], "VmHWM"));
}

/// One server asks for thousands of exports and first reviews, while another plays.
pub fn flood() {
    let (world, bot) = started(Database::sqlite());
    let players: Vec<_> = (0..100).map(|_| with_long_game(&world)).collect();
    world.database.run(&format!("UPDATE games SET scope = {FLOODED}"));
    scope(|scope| {
        let elsewhere = scope.spawn(|| STEADY.measure(&world, &bot).waits());
        let mut pending = Vec::new();
        for _ in 0..25 {
            sleep(Duration::from_millis(100));
            for (user, list) in &players {
                let user = user.as_manager().but(|it| it.guild = Some(FLOODED));
                pending.extend(
                    [user.press(list, "1"), user.command("/score-export")].map(|it| user.send(it)),
                );
            }
        }
        let sent = pending.len();
        let answers = pending.into_iter().filter_map(Pending::outcome);
        let refused = answers.filter(|it| it.text().starts_with("One moment")).count();
        println!("flood: {refused} of {sent} were told to wait");
        println!("flood: in another server: {}", elsewhere.join().expect("no panic"));
    });
}

/// Someone whose one finished game is the long one, and their Recent.
fn with_long_game(world: &World) -> (User, Answer) {
    let user = world.user("Reviewer");
    let lost =
        ["1", "2", "4"].into_iter().fold(user.run("/tictactoe"), |it, cell| user.click(&it, cell));
    world.database.run(&format!(
        "UPDATE games SET variant = 'ultimate', moves = '{MOVES}' WHERE id = {}",
        lost.game()
    ));
    let list = user.click(&user.run("/games"), "Recent");
    (user, list)
}
