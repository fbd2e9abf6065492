//! One large server does heavy work, while people in another server play.

use std::path::Path;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::crowd::{Crowd, STEADY};
use crate::harness::{Database, Pending, User, World};
use crate::usage;

pub fn run() {
    run_on("SQLite", Database::sqlite());
    if crate::has_postgres("bulk") {
        run_on("PostgreSQL", Database::postgres());
    }
}

/// The CPU that one export of 100,000 players takes.
pub fn export() {
    let mut world = World::started(Database::sqlite());
    world.crash();
    world.database.run(&include_str!("large.sql").replace("$scope", &User::GUILD.to_string()));
    world.start(&[]);
    let bot = world.bot().id();
    let manager = world.user("Manager").as_manager();
    // So that the CSV is whole.
    let manager = manager.but(|it| it.extras["attachment_size_limit"] = (20 << 20).into());
    // The first interaction sets off the day's backup, which is no part of an export.
    manager.run("/help");
    usage::wait_until_idle(bot);
    let before = usage::cpu(bot);
    let answer = manager.run("/score-export");
    let sizes: Vec<_> = answer.says("Players: 100000").files.iter().map(Vec::len).collect();
    let (cpu, peak) = (usage::cpu(bot) - before, usage::memory_mib(bot, "VmHWM"));
    println!("export: {cpu:.1?} of CPU, peak {peak:.0} MiB, files of {sizes:?} bytes");
}

fn run_on(name: &str, database: Database) {
    let mut world = World::started(database);
    world.crash();
    world.database.run(include_str!("bulk.sql"));
    world.start(&[]);
    let in_large_server = |user: User| user.but(|user| user.guild = Some(7));
    let manager = in_large_server(world.user("Manager").as_manager());
    let veteran = in_large_server(User::with_id(&world.discord, "Veteran", 5));
    let beside = |work: &str, action: &(dyn Fn() + Sync)| measure(&world, name, work, action);

    // The first interaction tells the bot that the season is old.
    beside("month end", &|| {
        let rest = "SELECT 1 FROM standings WHERE scope = 7 AND ladder = 'season/2020-01' LIMIT 2";
        while world.database.run(rest).len() > 1 {
            sleep(Duration::from_millis(500));
        }
    });
    let page = || manager.send(manager.press_id("1:page:all/all:19000:0"));
    beside("one deep page of /score", &|| _ = page().answer().says("Leaderboard"));
    beside("100 deep pages of /score at once", &|| {
        let pending: Vec<_> = (0..100).map(|_| page()).collect();
        let answers = pending.into_iter().map(Pending::answer);
        let shown = answers.filter(|answer| answer.text().contains("Leaderboard")).count();
        println!("{name}: {shown} of the pages came in time");
    });
    if let Some(file) = world.database.file() {
        beside("backup", &|| wait_for_next_backup(&world, &file.with_file_name("backups")));
    }
    beside("export", &|| _ = manager.run("/score-export").says("top rows"));
    beside("forget", &|| _ = veteran.click(&veteran.run("/forget-me"), "Delete").says("deleted"));
    beside("reset", &|| _ = manager.click(&manager.run("/score-reset"), "Reset").says("cleared"));
}

fn wait_for_next_backup(world: &World, folder: &Path) {
    let entries = || std::fs::read_dir(folder).expect("the first backup").flatten();
    let count = || entries().filter(|entry| entry.path().is_file()).count();
    let before = count();
    world.discord.skip(Duration::from_hours(24));
    while count() == before {
        sleep(Duration::from_millis(100));
    }
}

/// The others play in short rounds for as long as the work takes, and the worst round is reported.
fn measure(world: &World, database: &str, work: &str, action: &(dyn Fn() + Sync)) {
    let others = Crowd { turns: 4, ..STEADY };
    scope(|scope| {
        let working = scope.spawn(|| {
            let start = Instant::now();
            action();
            start.elapsed()
        });
        let mut rounds = vec![others.measure(world, &[])];
        while !working.is_finished() {
            rounds.push(others.measure(world, &[]));
        }
        let failed: usize = rounds.iter().map(|round| round.unanswered).sum();
        let worst = rounds.iter().map(|round| round.wait(99)).max().expect("a round");
        let time = working.join().expect("no panic");
        println!("{database}, {work} in {time:.1?}: {failed} other clicks failed, p99 {worst:.1?}");
    });
}
