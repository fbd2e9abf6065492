//! What only PostgreSQL has: outages, sockets, passwords, and moving there from SQLite.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::scope;
use std::time::Duration;

use crate::bouncer::Bouncer;
use crate::faults::{assert_all_stored, play_until};
use crate::harness::relay::Relay;
use crate::harness::{Database, World, assert_has, complaint, in_parallel, printed, wait_until};
use crate::ledger::assert_scores_add_up;
use crate::moves::{beat, clicks, duel, lose_to_the_bot, play_out, take_turns, world};
use crate::names::rename;

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn an_outage_under_load_loses_nothing_and_heals_by_itself() {
    let mut world = World::new(Database::postgres());
    let relay = Relay::start(&world.database, world.folder(), Duration::ZERO).unwrap();
    world.start(&[("DATABASE_URL", &relay.urls[0])]);
    let ada = world.user("Ada");
    let board = clicks(&ada, ada.run("/tictactoe"), "12");
    let users: Vec<_> = (0..6).map(|number| world.user(&format!("P{number}"))).collect();
    let done = AtomicBool::new(false);
    let seen: Vec<_> = scope(|scope| {
        let players: Vec<_> =
            users.iter().map(|user| scope.spawn(|| play_until(user, &done))).collect();
        for outage in 1..=3 {
            let finished = || world.database.run("SELECT id FROM games WHERE slot IS NULL").len();
            wait_until("games are being played", || finished() >= 5 * outage);
            relay.set_up(false);
            ada.click(&board, "4").whispers("try again");
            relay.set_up(true);
        }
        done.store(true, Relaxed);
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    ada.click(&board, "4").says("AiBot 1 ·");
    assert_all_stored(&world.database, seen.iter());
    assert_scores_add_up(&world.database);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_unix_socket_works_too() {
    let mut world = World::new(Database::postgres());
    let relay = Relay::start(&world.database, world.folder(), Duration::ZERO).unwrap();
    world.start(&[("DATABASE_URL", &relay.urls[1])]);
    lose_to_the_bot(&world.user("Ada")).says("AiBot 1 ·");
}

#[test]
fn the_password_is_never_printed() {
    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    let url = format!(
        "postgres://me:hunter2@localhost/db?host={}&pasword=hunter2",
        world.folder().display()
    );
    let mut backup = assert_cmd::Command::from_std(world.command(&[("DATABASE_URL", &url)]));
    let outputs = [
        (
            world.spawn(&[("DATABASE_URL", &url), ("RUST_LOG", "trace")]).failure(),
            "cannot connect to PostgreSQL",
        ),
        (complaint(world.cli(&format!("copy-db --to {url}"), "")), "cannot connect to PostgreSQL"),
        (complaint(world.cli("copy-db --to mysql://me:hunter2@localhost", "")), "--to is wrong"),
        (complaint(world.cli("copy-db --to sqlite:hunter2", "")), "a postgres:// database"),
        (complaint(backup.args(["backup", "file"]).assert()), "pg_dump"),
    ];
    for (output, advice) in outputs {
        assert_has(&output, advice);
        assert!(!output.contains("hunter2"), "{output}");
    }
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn copy_db_moves_everything_and_old_buttons_go_on() {
    let mut world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let duel = beat(&ada, &bob);
    rename(&ada, &duel, "エイダ");
    let board = clicks(&ada, ada.run("/tictactoe"), "12");
    let scores = ada.run("/score against:people");
    world.database.run(
        "INSERT INTO attempts (player, revision, day, moves, misses, streak)
        VALUES (5, 1, 2, '4 0', 1, 0)",
    );
    world.database.run("INSERT INTO solvers VALUES (99999, 7, 5, 1)");
    world.database.run("INSERT INTO puzzlers VALUES (7, 99999, 5)");
    world.database.run("INSERT INTO announcements (scope) VALUES (7)");
    world.database.run("INSERT INTO champion_roles VALUES (7, 1, 21, 9999999999, 0, NULL)");
    world.database.run("INSERT INTO role_holders VALUES (7, 5, 21)");
    ada.run("/daily");
    for variant in ["classic", "vanishing", "ultimate"] {
        ada.send(ada.press_id(&format!("1:lesson-skip:{variant}"))).answer();
    }
    ada.send(ada.press_id("1:practice")).answer();
    let manager = bob.as_manager();
    manager.click(&manager.run("/settings"), "Make games private");
    manager.click(&manager.run(&format!("/moderate player:{bob}")), "Lock name");
    ada.click(&manager.run("/arena"), "Play");
    let target = Database::postgres();
    let copy = format!("copy-db --to {}", target.url());
    assert_has(&complaint(world.cli(&copy, "")), "in use");
    world.crash();

    // An attempt that breaks off after the games have been copied.
    let mut migrate =
        assert_cmd::Command::from_std(world.command(&[("DATABASE_URL", &target.url())]));
    printed(migrate.arg("score").assert());
    target.run("ALTER TABLE standings ADD CONSTRAINT broken CHECK (wins < 0)");
    assert_has(&complaint(world.cli(&copy, "")), "broken");
    target.run("ALTER TABLE standings DROP CONSTRAINT broken");

    assert_has(&printed(world.cli(&copy, "")), "games: 2 rows");
    assert_has(&complaint(world.cli(&copy, "")), "already has data");
    let analysed = "SELECT DISTINCT tablename FROM pg_stats WHERE tablename = 'standings'";
    assert_eq!(target.run(analysed), [["standings"]]);
    for table in world.database.tables().iter().filter(|table| *table != "gates") {
        let [mut from, mut to] =
            [&world.database, &target].map(|side| side.run(&format!("SELECT * FROM {table}")));
        from.sort();
        to.sort();
        assert!(!from.is_empty() && from == to, "{from:?} became {to:?}");
    }
    world.database = target;
    world.start(&[]);
    assert_eq!(ada.run("/score against:people").text(), scores.text());
    ada.click(&board, "4").says("AiBot wins!");
    bob.click(&ada.click(&duel, "Rematch"), "Rematch").says("Series: エイダ 1");
}

/// Many at once, with names that would break out of a careless literal.
fn play_in_a_crowd(world: &World) {
    in_parallel(["O'Brien", "back\\slash'--", "$1 $$", "エイダ"].repeat(8), |name| {
        lose_to_the_bot(&world.user(name)).says("AiBot wins!");
    });
    let mut names = world.database.run("SELECT DISTINCT display_name FROM players").concat();
    names.sort();
    assert_eq!(names, ["$1 $$", "O'Brien", "back\\slash'--", "エイダ"]);
    assert_scores_add_up(&world.database);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_role_with_few_connections_uses_what_it_can_get() {
    let mut world = World::new(Database::postgres());
    let role = format!("tictactoe_test_{}", rand::random::<u64>());
    world.database.run(&format!(
        "CREATE ROLE {role} LOGIN PASSWORD 'a$b' CONNECTION LIMIT 2; GRANT ALL ON SCHEMA public TO {role}"
    ));
    let mut url: url::Url = world.database.url().parse().unwrap();
    url.set_username(&role).and(url.set_password(Some("a$b"))).unwrap();
    world.start(&[("DATABASE_URL", url.as_str())]);
    play_in_a_crowd(&world);
    world.crash();
    world.database.run(&format!("ALTER ROLE {role} CONNECTION LIMIT 0"));
    let refused = world.spawn(&[("DATABASE_URL", url.as_str())]).failure();
    assert_has(&refused, "no more connections");
    world.database.run(&format!("DROP OWNED BY {role}; DROP ROLE {role}"));
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn the_setting_caps_the_connections() {
    let mut world = World::new(Database::postgres());
    let refusal = world.spawn(&[("DATABASE_CONNECTIONS", "0")]).failure();
    assert_has(&refusal, "DATABASE_CONNECTIONS is wrong");
    world.start(&[("DATABASE_CONNECTIONS", "1")]);
    play_in_a_crowd(&world);
    let others = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database()
        AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
    wait_until("only the bot's one is left", || world.database.run(others) == [["1"]]);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn pgbouncer_works_in_either_mode_and_with_any_pool() {
    for (mode, pool_size) in
        [("transaction", 1), ("transaction", 3), ("session", 20), ("session", 3)]
    {
        let mut world = World::new(Database::postgres());
        let bouncer = Bouncer::start(&world.database, mode, pool_size);
        world.start(&[("DATABASE_URL", &bouncer.url)]);
        play_in_a_crowd(&world);
        let is_cautious = world.bot().output().contains("no statement stays prepared");
        assert_eq!(is_cautious, mode == "transaction");
    }
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_failover_that_silences_every_connection_fails_no_later_click() {
    let mut world = World::new(Database::postgres());
    let relay = Relay::start(&world.database, world.folder(), Duration::ZERO).unwrap();
    world.start(&[("DATABASE_URL", &relay.urls[0])]);
    play_in_a_crowd(&world);
    relay.fail_over();
    world.user("O'Brien").run("/tictactoe").says("AiBot");
    play_in_a_crowd(&world);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_click_takes_few_statements() {
    let mut world = World::new(Database::postgres());
    let relay = Relay::start(&world.database, world.folder(), Duration::ZERO).unwrap();
    let url = format!("{}&sslmode=disable", relay.urls[1]);
    world.start(&[("DATABASE_URL", &url), ("DATABASE_CONNECTIONS", "1")]);
    let counted = |action: &dyn Fn()| {
        let before = relay.trips();
        action();
        relay.trips() - before
    };
    // The least of a few, since preparing a statement and the pruning after a start make trips too.
    let mut least = [usize::MAX; 4];
    for _ in 0..4 {
        let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
        let board = take_turns([&ada, &bob], duel(&ada, &bob), "1425");
        let solo = bob.run("/tictactoe");
        let lost = lose_to_the_bot(&cyd);
        let trips = [
            counted(&|| _ = bob.click(&solo, "1")),
            counted(&|| _ = cyd.click(&lost, "New game")),
            counted(&|| _ = ada.run("/tictactoe")),
            counted(&|| _ = ada.click(&board, "3").says("Season points")),
        ];
        least = std::array::from_fn(|index| least[index].min(trips[index]));
    }
    assert_eq!(least, [2, 3, 3, 9]);
}

fn in_encoding(encoding: &str) -> World {
    World::new(Database::postgres_with(&format!(
        "ENCODING '{encoding}' TEMPLATE template0 LC_COLLATE 'C' LC_CTYPE 'C'"
    )))
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_new_database_that_is_not_unicode_is_refused_with_the_fix() {
    let world = in_encoding("WIN1252");
    assert_has(&world.spawn(&[]).failure(), "ENCODING 'UTF8'");
    let doctor = world.run(&["doctor"], &[]).failure();
    assert_has(&String::from_utf8_lossy(&doctor.get_output().stdout), "is in WIN1252");
    assert!(world.database.tables().is_empty());
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_database_in_another_encoding_that_has_our_data_opens_and_no_name_blocks_play() {
    let release = include_str!("../releases/format-2/postgres.sql").replace("Zoë 🦀", "Zoë");
    for (encoding, holds_any_name) in [("WIN1252", true), ("EUC_JP", false)] {
        let mut world = in_encoding(encoding);
        world.database.run(&release);
        world.skip_identify_gap();
        world.start(&[]);
        assert_has(&world.bot().output(), &format!("it is in {encoding}"));
        let sergei = world.user("Сергей 🦀");
        play_out(&sergei, sergei.run("/tictactoe variant:classic"));
        let table = world.user("Bob").run("/score");
        if holds_any_name {
            table.says("Сергей 🦀").says("Zoë");
        }
    }
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn another_programs_tables_are_named_as_such() {
    let world = World::new(Database::postgres());
    world.database.run("CREATE TABLE games (title TEXT)");
    assert_has(&world.spawn(&[]).failure(), "belongs to another program");
}
