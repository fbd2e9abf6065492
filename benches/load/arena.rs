//! A crowd that presses Play at one moment, and plays the games out.

use std::thread::scope;
use std::time::{Duration, Instant};

use crate::harness::{Database, Pending, Shown, World};
use crate::postgres::at_distance;

pub fn run() {
    run_on("SQLite", &World::started(Database::sqlite()), 200);
    if crate::has_postgres("arena") {
        let (world, _relay) = at_distance(Duration::from_millis(20), "10");
        run_on("PostgreSQL 20 ms away", &world, 100);
    }
}

fn run_on(name: &str, world: &World, players: usize) {
    let arena = world.user("Manager").as_manager().run("/arena variant:classic");
    let users: Vec<_> = (0..players).map(|number| world.user(&format!("P{number}x"))).collect();
    let start = Instant::now();
    let pending: Vec<_> = users.iter().map(|user| user.send(user.press(&arena, "Play"))).collect();
    let answers = users.iter().zip(pending.into_iter().map(Pending::answer));
    let boards: Vec<_> = answers.filter(|(_, answer)| answer.shown == Shown::Publicly).collect();
    let games = boards.len();
    let paired = start.elapsed();
    scope(|scope| {
        for (user, board) in boards {
            let opponent = users.iter().find(|other| board.pings() == [other.id]).expect("a ping");
            let mut players = [user, opponent];
            players.sort_by_key(|user| !board.text().contains(&format!("{} 🇽", user.name)));
            let turns = ["1", "4", "2", "5", "3"].into_iter().zip(players.into_iter().cycle());
            scope.spawn(move || {
                turns
                    .fold(board, |board, (cell, player)| player.click(&board, cell))
                    .says("Arena points");
            });
        }
    });
    println!(
        "arena, {name}: {games} games paired in {paired:.1?}, and all played in {:.1?}",
        start.elapsed() - paired
    );
}
