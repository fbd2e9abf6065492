//! Puts the release binary under load from the tests' stand-in. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench` runs every scenario, and `cargo bench -- NAME...` only those.

mod arena;
mod crowd;
#[path = "../../tests/harness/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the end-to-end tests use the rest")]
mod harness;
mod usage;

use std::thread::scope;
use std::time::{Duration, Instant};

use crowd::{Crowd, Habit};
use harness::relay::Relay;
use harness::{Database, World};

const SCENARIOS: [(&str, fn()); 10] = [
    ("steady", steady),
    ("crowded", crowded),
    ("large", large),
    ("soak", soak),
    ("ultimate", ultimate),
    ("postgres", postgres),
    ("far", far),
    ("endpoint", endpoint),
    ("arena", arena::run),
    ("reset", reset),
];

const CLASSIC: Habit = Habit::Play("/tictactoe");
const STEADY: Crowd =
    Crowd { players: 100, turns: 40, pause: Duration::from_millis(500), habit: CLASSIC };
const CROWDED: Crowd =
    Crowd { players: 2000, turns: 8, pause: Duration::from_secs(2), habit: CLASSIC };
/// Too few turns each to reach the limit on one user's rate.
const FLAT_OUT: Crowd = Crowd { players: 100, turns: 200, pause: Duration::ZERO, habit: CLASSIC };

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    // `cargo test --all-targets` runs this too, without the flag.
    if flags.iter().any(|flag| flag == "--bench") {
        SCENARIOS.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
    }
}

fn started(database: Database) -> (World, [u32; 1]) {
    let mut world = World::started(database);
    let process = world.bot().id();
    (world, [process])
}

fn steady() {
    let (world, bot) = started(Database::sqlite());
    println!("steady: {}", STEADY.measure(&world, &bot));
    println!("flat out: {}", FLAT_OUT.measure(&world, &bot));
}

fn crowded() {
    let (world, bot) = started(Database::sqlite());
    println!("crowded: {}", CROWDED.measure(&world, &bot));
}

fn large() {
    let (mut world, bot) = started(Database::sqlite());
    let empty = STEADY.measure(&world, &bot);
    world.crash();
    world
        .database
        .run(&include_str!("large.sql").replace("$scope", &harness::User::GUILD.to_string()));
    let start = Instant::now();
    world.start(&[]);
    println!("large: started in {:.1?}", start.elapsed());
    let bot = [world.bot().id()];
    let full = STEADY.measure(&world, &bot);
    // These callers have one loss each, so nearly everyone ranks above them: the costliest case.
    let readers = Crowd { players: 20, habit: Habit::ReadScores, ..STEADY };
    let scores = readers.measure(&world, &bot);
    println!("empty, clicks: {empty}\nlarge, clicks: {full}\nlarge, /score: {scores}");
    let [click, page] =
        [&full, &scores].map(|run| run.cpu_each().div_duration_f64(empty.cpu_each()));
    println!("in clicks on the empty database: a click {click:.2}, /score {page:.1}");
}

fn soak() {
    let (world, bot) = started(Database::sqlite());
    for hundred_thousands in 1..=5 {
        let unanswered: usize = (0..5).map(|_| FLAT_OUT.measure(&world, &bot).unanswered).sum();
        let memory = usage::memory_mib(bot[0], "VmRSS");
        println!(
            "soak: {memory:.1} MiB after {hundred_thousands}00,000 clicks, {unanswered} busy or unanswered"
        );
    }
}

fn ultimate() {
    let (world, bot) = started(Database::sqlite());
    let easy = Crowd {
        habit: Habit::Play("/tictactoe variant:ultimate difficulty:easy"),
        turns: 15,
        ..STEADY
    };
    println!("easy ultimate: {}", easy.measure(&world, &bot));
    let habit = Habit::Play("/tictactoe variant:ultimate");
    let searchers = Crowd { players: 50, turns: 12, pause: Duration::from_secs(1), habit };
    scope(|scope| {
        scope.spawn(|| {
            println!("classic beside ultimate: {}", STEADY.measure(&world, &bot).waits())
        });
        println!("ultimate: {}", searchers.measure(&world, &bot));
    });
}

fn postgres() {
    if std::env::var_os("TEST_POSTGRES_URL").is_none() {
        return println!("postgres: skipped without TEST_POSTGRES_URL");
    }
    for shards in [&["0-1"][..], &["0", "1"]] {
        let world = World::new(Database::postgres());
        world.discord.set_up().max_concurrency = 2;
        let bots: Vec<_> = shards
            .iter()
            .map(|ids| world.spawn(&[("SHARD_COUNT", "2"), ("SHARD_IDS", ids)]))
            .collect();
        harness::wait_until("both shards connect", || world.discord.connections() == 2);
        let bots: Vec<_> = bots.iter().map(harness::Process::id).collect();
        for (name, crowd) in [("steady", STEADY), ("crowded", CROWDED), ("flat out", FLAT_OUT)] {
            let crowd = Crowd { habit: Habit::PlayInTwoServers, ..crowd };
            println!(
                "postgres, {} process(es), {name}: {}",
                bots.len(),
                crowd.measure(&world, &bots)
            );
        }
    }
}

fn far() {
    if std::env::var_os("TEST_POSTGRES_URL").is_none() {
        return println!("far: skipped without TEST_POSTGRES_URL");
    }
    for millis in [1, 20, 60] {
        let mut world = World::new(Database::postgres());
        let relay = Relay::start(&world.database, world.folder(), Duration::from_millis(millis));
        let relay = relay.expect("a relay");
        world.start(&[("DATABASE_URL", &relay.urls[0])]);
        let bot = [world.bot().id()];
        let crowd =
            Crowd { players: 1000, turns: 5, pause: Duration::from_secs(3), habit: CLASSIC };
        println!("far, {millis} ms, 1,000 players: {}", crowd.measure(&world, &bot));
    }
}

fn endpoint() {
    let mut world = World::new(Database::sqlite()).with_endpoint();
    world.start(&[]);
    let bot = [world.bot().id()];
    println!("endpoint: {}", STEADY.measure(&world, &bot));
}

/// The clicks are in other servers.
fn reset() {
    let (mut world, _) = started(Database::sqlite());
    world.crash();
    world.database.run(include_str!("reset.sql"));
    world.start(&[]);
    let (bot, manager) =
        ([world.bot().id()], world.user("Manager").as_manager().but(|it| it.guild = Some(7)));
    scope(|scope| {
        scope.spawn(|| {
            let start = Instant::now();
            manager.click(&manager.run("/score-reset"), "Reset").says("cleared");
            println!("reset: 200,000 players in {:.1?}", start.elapsed());
        });
        println!("clicks beside the reset: {}", STEADY.measure(&world, &bot).waits());
    });
}
