//! A crowd that presses Play at one moment, and plays the games out.

use std::thread::scope;
use std::time::Instant;

use crate::harness::{Database, Pending, Shown, World};

const PLAYERS: usize = 200;

pub fn run() {
    let world = World::started(Database::sqlite());
    let arena = world.user("Manager").as_manager().run("/arena variant:classic");
    let users: Vec<_> = (0..PLAYERS).map(|number| world.user(&format!("P{number}x"))).collect();
    let start = Instant::now();
    let pending: Vec<_> = users.iter().map(|user| user.send(user.press(&arena, "Play"))).collect();
    let answers = users.iter().zip(pending.into_iter().map(Pending::answer));
    let boards: Vec<_> = answers.filter(|(_, answer)| answer.shown == Shown::Publicly).collect();
    let (games, paired) = (boards.len(), start.elapsed());
    scope(|scope| {
        for (user, board) in boards {
            let opponent = users.iter().find(|other| board.pings() == [other.id]).expect("a ping");
            let mut players = [user, opponent];
            players.sort_by_key(|user| !board.text().contains(&format!("{} (X)", user.name)));
            let turns = ["1", "4", "2", "5", "3"].into_iter().zip(players.into_iter().cycle());
            scope.spawn(move || {
                turns
                    .fold(board, |board, (cell, player)| player.click(&board, cell))
                    .says("Arena points");
            });
        }
    });
    println!(
        "arena: {games} games paired in {paired:.1?}, and all played in {:.1?}",
        start.elapsed() - paired
    );
}
