//! Damaged files, bulk deletes and pruning.

use std::fs;

use crate::harness::{Database, User, World, assert_has, printed, wait_until};
use crate::moves::{beat, clicks, duel, lose_to_the_bot, take_turns, world};

in_every_set_up!(
    expired_challenges_and_idle_games_are_pruned,
    a_reset_that_a_crash_cuts_short_can_be_repeated,
    forget_me_goes_on_until_no_game_is_left,
    a_newer_database_is_refused,
    another_programs_migrations_are_named_as_such,
    a_wrong_clock_neither_ends_a_game_nor_deletes_one
);

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_untouched() {
    let world = World::new(Database::sqlite());
    let file = world.database.file().unwrap();
    printed(world.cli("play", "Ada\n1\n"));
    let sound = fs::read(&file).unwrap();
    let mut scribbled = sound.clone();
    scribbled[3 * 4096..6 * 4096].fill(0x55);
    world.database.run("DROP TABLE _sqlx_migrations");
    let foreign = fs::read(&file).unwrap();
    let cases = [
        (b"not a database, whatever its name says".to_vec(), "is damaged"),
        (scribbled, "is damaged"),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (sound[..sound.len() - 5].to_vec(), "is damaged"),
        (foreign, "belongs to another program"),
    ];
    for (bytes, why) in cases {
        fs::write(&file, &bytes).unwrap();
        assert_has(&world.spawn(&[]).failure(), why);
        assert!(fs::read(&file).unwrap() == bytes);
    }
}

fn a_reset_that_a_crash_cuts_short_can_be_repeated(world: &mut World) {
    const PLAYERS: usize = 10_000;
    let fill = format!(
        "WITH RECURSIVE players(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM players WHERE n < {PLAYERS})
        INSERT INTO standings SELECT n, {}, ladders.column1, 1, 0, 0, 1, 1, 1
        FROM players, (VALUES ('all/all'), ('classic/all')) ladders",
        User::GUILD
    );
    let players_and_rows = |world: &World| {
        let counts = world.database.run("SELECT COUNT(DISTINCT player), COUNT(*) FROM standings");
        [0, 1].map(|column| counts[0][column].parse::<usize>().expect("a number"))
    };
    let manager = world.user("Ada").as_manager();
    // On a quick disk, a reset might finish before the crash.
    let cut_short = (0..5).find_map(|_| {
        world.database.run(&fill);
        let _reset = manager.send(manager.press(&manager.run("/score-reset"), "Reset"));
        wait_until("the reset has begun", || players_and_rows(world)[0] < PLAYERS);
        world.crash_and_restart();
        Some(players_and_rows(world)).filter(|&[players, _]| players > 0)
    });
    let [players, rows] = cut_short.expect("a reset that goes in slices");
    assert_eq!(rows, 2 * players, "each player goes whole");

    manager.click(&manager.run("/score-reset"), "Reset").says("cleared");
    assert_eq!(players_and_rows(world), [0, 0]);
}

fn forget_me_goes_on_until_no_game_is_left(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    beat(&ada, &bob);
    for channel in 1..=60 {
        ada.but(|ada| ada.channel += channel).run("/tictactoe");
    }
    ada.click(&ada.run("/forget-me"), "Delete").says("deleted");
    assert_eq!(world.database.run("SELECT host, guest FROM games"), [["0", &bob.id.to_string()]]);
}

fn a_newer_database_is_refused(world: &mut World) {
    world.crash();
    world.database.run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    let bytes = || world.database.file().map(|file| fs::read(file).expect("the file"));
    let before = bytes();
    assert_has(&world.spawn(&[]).failure(), "newer version");
    assert!(bytes() == before);
}

#[test]
fn one_unreadable_game_does_not_stop_the_others() {
    let mut world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    world.database.run("UPDATE games SET moves = '4 4'");
    ada.click(&board, "1").whispers("went wrong");
    world.bot().wait_for("`moves`");
    lose_to_the_bot(&world.user("Bob")).says("AiBot wins!");
}

fn expired_challenges_and_idle_games_are_pruned(world: &mut World) {
    const DAY: u32 = 86_400;
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let finished = lose_to_the_bot(&ada);
    let idle = ada.run("/tictactoe");
    world.database.run(&format!("UPDATE games SET expires = expires - {}", 2 * DAY));
    let recent = bob.run("/tictactoe");
    ada.run(&format!("/tictactoe opponent:{bob}"));
    for table in ["games", "quotas"] {
        world.database.run(&format!("UPDATE {table} SET expires = expires - {}", 29 * DAY));
    }
    world.crash_and_restart();
    // The first interaction tells the time.
    ada.run("/help");
    wait_until("two games are left", || world.database.run("SELECT id FROM games").len() == 2);
    world.wait_until_pruned();
    ada.click(&idle, "1").says("no longer here");
    bob.click(&recent, "1").says("AiBot played");
    ada.click(&finished, "Review").says("Move 1 of 6");
}

fn a_wrong_clock_neither_ends_a_game_nor_deletes_one(world: &mut World) {
    const DAY: u64 = 86_400;
    world.crash();
    // To the bot, its own clock is now 40 days ahead.
    world.discord.set_time(world.discord.time() - 40 * DAY);
    world.skip_identify_gap();
    world.start(&[]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let solo = clicks(&ada, ada.run("/tictactoe"), "12");
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "14");
    let due = board.text().split("<t:").nth(1).and_then(|rest| rest.split(':').next());
    let due: u64 = due.expect("a deadline").parse().expect("a time");
    assert!(due <= world.discord.time() + 120);
    bob.click(&board, "Claim win").whispers("Not yet");

    world.database.run("UPDATE quotas SET expires = 0");
    world.crash_and_restart();
    ada.run("/help");
    world.wait_until_pruned();
    ada.click(&solo, "4").says("AiBot wins!");
    ada.click(&board, "2").says("Your turn, Bob");
}

fn another_programs_migrations_are_named_as_such(world: &mut World) {
    world.crash();
    world
        .database
        .run("UPDATE _sqlx_migrations SET checksum = 'theirs', version = version + 20240000");
    assert_has(&world.spawn(&[]).failure(), "belongs to another program");
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_written_stops_the_start_and_names_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let world = World::new(Database::sqlite());
    let in_folder = |name| world.folder().join(name);
    // Root can write anything, so then a copy runs as nobody.
    fs::hard_link(env!("CARGO_BIN_EXE_tictactoe"), in_folder("bot"))
        .or_else(|_| fs::copy(env!("CARGO_BIN_EXE_tictactoe"), in_folder("bot")).map(drop))
        .unwrap();
    fs::write(in_folder("games.db-wal"), "").unwrap();
    for (name, mode) in [(".", 0o777), ("games.db-wal", 0o444)] {
        fs::set_permissions(in_folder(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let command = std::process::Command::new(in_folder("bot"));
    let mut command = world.prepare(command, &[("DATABASE_URL", "sqlite:games.db")]);
    if fs::metadata(world.folder()).unwrap().uid() == 0 {
        command.uid(65534);
    }
    assert_has(
        &crate::harness::Process::spawn(command).failure(),
        "games.db-wal, which belongs to",
    );
}
