//! Puts the release binary under load from the tests' stand-in. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench` runs every scenario, and `cargo bench -- NAME...` only those.

mod arena;
mod bulk;
mod crowd;
#[path = "../../tests/harness/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the end-to-end tests use the rest")]
mod harness;
mod postgres;
mod posts;
mod review;
mod usage;

use std::thread::scope;
use std::time::{Duration, Instant};

use crowd::{CROWDED, Crowd, FLAT_OUT, Habit, STEADY};
use harness::{Database, World};

const SCENARIOS: [(&str, fn()); 16] = [
    ("steady", steady),
    ("crowded", crowded),
    ("large", large),
    ("soak", soak),
    ("ultimate", ultimate),
    ("review", review::run),
    ("flood", review::flood),
    ("postgres", postgres::near),
    ("far", postgres::far),
    ("trips", postgres::trips),
    ("server", postgres::server_cpu),
    ("endpoint", endpoint),
    ("arena", arena::run),
    ("bulk", bulk::run),
    ("export", bulk::export),
    ("posts", posts::run),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    // `cargo test --all-targets` runs this too, without the flag.
    if flags.iter().any(|flag| flag == "--bench") {
        SCENARIOS.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
    }
}

fn has_postgres(scenario: &str) -> bool {
    let has_postgres = std::env::var_os("TEST_POSTGRES_URL").is_some();
    if !has_postgres {
        println!("{scenario}: PostgreSQL is skipped without TEST_POSTGRES_URL");
    }
    has_postgres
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
    let habit = Habit::Play("/tictactoe variant:ultimate difficulty:unbeatable");
    let searchers = Crowd { players: 50, turns: 12, pause: Duration::from_secs(1), habit };
    scope(|scope| {
        scope.spawn(|| {
            println!("classic beside ultimate: {}", STEADY.measure(&world, &bot).waits())
        });
        println!("ultimate: {}", searchers.measure(&world, &bot));
    });
}

fn endpoint() {
    let mut world = World::new(Database::sqlite()).with_endpoint();
    world.start(&[]);
    let bot = [world.bot().id()];
    println!("endpoint: {}", STEADY.measure(&world, &bot));
}
