//! PostgreSQL: near and far, and what a move costs its server.

use std::time::{Duration, Instant};

use crate::crowd::{CROWDED, Crowd, FLAT_OUT, Habit, STEADY};
use crate::harness::relay::Relay;
use crate::harness::{Answer, Database, Process, User, World, wait_until};
use crate::{has_postgres, usage};

pub fn near() {
    if !has_postgres("postgres") {
        return;
    }
    for shards in [&["0-1"][..], &["0", "1"]] {
        let world = World::new(Database::postgres());
        let spawn = |ids: &&str| world.spawn(&[("SHARD_COUNT", "2"), ("SHARD_IDS", ids)]);
        let bots: Vec<_> = shards.iter().map(spawn).collect();
        wait_until("both shards connect", || world.discord.connections() == 2);
        let bots: Vec<_> = bots.iter().map(Process::id).collect();
        for (name, crowd) in [("steady", STEADY), ("crowded", CROWDED), ("flat out", FLAT_OUT)] {
            let measured = Crowd { habit: Habit::PlayInTwoServers, ..crowd }.measure(&world, &bots);
            println!("postgres, {} process(es), {name}: {measured}", bots.len());
        }
    }
}

pub fn far() {
    if !has_postgres("far") {
        return;
    }
    for (millis, connections) in [(1, "10"), (20, "64"), (20, "10")] {
        let (mut world, _relay) = at_distance(Duration::from_millis(millis), connections);
        let bot = [world.bot().id()];
        let crowd = Crowd { players: 1000, turns: 8, pause: Duration::from_secs(3), ..STEADY };
        println!("far, {millis} ms, {connections} connections: {}", crowd.measure(&world, &bot));
    }
}

/// So far away that a click's wait, in round trips, can be read off the clock.
pub fn trips() {
    const ROUND_TRIP: Duration = Duration::from_millis(50);
    if !has_postgres("trips") {
        return;
    }
    let (world, _relay) = at_distance(ROUND_TRIP, "2");
    let timed = |action: &dyn Fn() -> Answer| {
        // Until the pool has pinged the connections that the last click used.
        std::thread::sleep(2 * ROUND_TRIP);
        let start = Instant::now();
        action();
        start.elapsed().div_duration_f64(ROUND_TRIP)
    };
    let mut least = [f64::MAX; 5];
    // The least of several, since each connection has to prepare each statement once.
    for _ in 0..6 {
        let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
        let duel = bob.click(&ada.run(&format!("/tictactoe opponent:{bob}")), "Accept");
        let duel = play(duel, [&ada, &bob], "1425");
        let solo = bob.run("/tictactoe");
        let lost = play(cyd.run("/tictactoe"), [&cyd, &cyd], "124");
        let trips = [
            timed(&|| bob.click(&solo, "1")),
            timed(&|| ada.run("/tictactoe")),
            timed(&|| cyd.click(&lost, "New game")),
            timed(&|| cyd.run("/tictactoe anyone:True")),
            timed(&|| ada.click(&duel, "3")),
        ];
        least = std::array::from_fn(|index| least[index].min(trips[index]));
    }
    let names = ["a move", "/tictactoe", "New game", "an open challenge", "the end of a duel"];
    names.iter().zip(least).for_each(|(name, trips)| println!("trips, {name}: {trips:.1}"));
}

/// The server has to run on this machine.
pub fn server_cpu() {
    if !has_postgres("server") {
        return;
    }
    let world = World::started(Database::postgres());
    let users: Vec<_> = (0..2000).map(|number| world.user(&format!("P{number}"))).collect();
    let start = |user: &User| play(user.run("/tictactoe"), [user, user], "1");
    let boards: Vec<_> = users.iter().map(start).collect();
    let sessions = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()
        AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
    let sessions = world.database.run(sessions).concat();
    let cpu =
        || sessions.iter().map(|pid| usage::cpu(pid.parse().expect("a pid"))).sum::<Duration>();
    let before = cpu();
    users.iter().zip(&boards).for_each(|(user, board)| _ = user.click(board, "2"));
    println!(
        "server: {:.2?} of PostgreSQL's CPU for a move",
        (cpu() - before) / users.len() as u32
    );
}

pub fn at_distance(round_trip: Duration, connections: &str) -> (World, Relay) {
    let mut world = World::new(Database::postgres());
    let relay = Relay::start(&world.database, world.folder(), round_trip).expect("a relay");
    world.start(&[("DATABASE_URL", &relay.urls[0]), ("DATABASE_CONNECTIONS", connections)]);
    (world, relay)
}

fn play(board: Answer, players: [&User; 2], cells: &str) -> Answer {
    let turns = cells.chars().zip(players.into_iter().cycle());
    turns.fold(board, |board, (cell, player)| player.click(&board, &cell.to_string()))
}
