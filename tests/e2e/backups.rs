//! The backups that the bot makes by itself, those before an upgrade, and `backup`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::harness::{Database, World, assert_has, complaint, printed, wait_until};
use crate::moves::lose_to_the_bot;

/// 2027-01-01, at noon.
const NEW_YEAR: u64 = 1_798_804_800;
const DAY: Duration = Duration::from_hours(24);

pub fn beside_the_database(world: &World, name: &str) -> PathBuf {
    world.database.file().expect("a file").with_file_name(name)
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

pub fn restart(world: &mut World, settings: &[(&str, &str)]) {
    world.skip_identify_gap();
    world.start(settings);
}

#[test]
fn the_bot_keeps_a_backup_of_each_of_the_last_days() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_time(NEW_YEAR);
    assert_has(&printed(world.cli("score", "")), "No finished games");
    world.start(&[("BACKUP_DAYS", "2")]);
    let folder = beside_the_database(&world, "backups");
    wait_until("there is one", || names_in(&folder) == ["games-2027-01-01.db"]);
    fs::write(folder.join("games-mine.db"), "").unwrap();
    let ada = world.user("Ada");
    for kept in [["01", "02"], ["02", "03"]] {
        lose_to_the_bot(&ada);
        world.discord.skip(DAY);
        ada.run("/help");
        let [one, other] = kept.map(|day| format!("games-2027-01-{day}.db"));
        wait_until("the days move on", || names_in(&folder) == [&one, &other, "games-mine.db"]);
    }
    let doctor = world.run(&["doctor"], &[]);
    assert_has(&String::from_utf8_lossy(&doctor.get_output().stdout), "newest is 0 h 0 min old");

    world.crash();
    printed(world.run(&["restore", folder.join("games-2027-01-02.db").to_str().unwrap()], &[]));
    restart(&mut world, &[("BACKUP_DAYS", "0")]);
    ada.run("/score").says("Ada · 0W 0D 1L");
}

pub fn released(format: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/releases/format-{format}/sqlite.db"))
}

pub fn doctor(world: &World, settings: &[(&str, &str)]) -> String {
    String::from_utf8_lossy(&world.run(&["doctor"], settings).get_output().stdout).into_owned()
}

#[test]
fn with_backups_off_none_are_made_or_deleted_but_drafts_are() {
    let mut world = World::new(Database::sqlite());
    fs::copy(released(2), world.database.file().unwrap()).unwrap();
    let folder = beside_the_database(&world, "backups");
    fs::create_dir_all(folder.join(".tictactoe-draft-killed")).unwrap();
    fs::copy(released(2), folder.join("games-2020-01-01.db")).unwrap();
    let off = [("BACKUP_DAYS", "0")];
    world.start(&off);
    world.bot().wait_for("upgrading the database with no backup");
    lose_to_the_bot(&world.user("Ada"));
    world.wait_until_pruned();
    assert_has(&doctor(&world, &off), "games-2020-01-01.db");
    world.stop();
    assert_eq!(names_in(&folder), ["games-2020-01-01.db"]);
}

#[test]
fn other_backups_last_their_days_by_discords_clock() {
    let mut world = World::new(Database::sqlite());
    // To the bot, its own clock is now 40 days slow.
    world.discord.skip(40 * DAY);
    crate::moves::skip_to_morning(&world);
    fs::copy(released(1), world.database.file().unwrap()).unwrap();
    printed(world.run(&["restore", released(2).to_str().unwrap()], &[]));
    world.start(&[("BACKUP_DAYS", "2")]);
    let folder = beside_the_database(&world, "backups");
    let others = || {
        let names = names_in(&folder).into_iter();
        names.filter(|it| it.contains("replaced") || it.contains("upgrade")).count()
    };
    for left in [2, 2, 0] {
        world.user("Ada").run("/help");
        let today = jiff::Timestamp::from_second(world.discord.time() as i64).unwrap();
        let backup = folder.join(format!("games-{}.db", today.strftime("%F")));
        wait_until("the day's backup is made", || backup.exists());
        assert_eq!(others(), left);
        world.discord.skip(DAY);
    }
}

#[test]
fn any_command_that_migrates_makes_a_backup_first() {
    for runs_the_bot in [true, false] {
        let mut world = World::new(Database::sqlite());
        fs::copy(released(2), world.database.file().unwrap()).unwrap();
        let log = if runs_the_bot {
            world.start(&[]);
            world.bot().output()
        } else {
            String::from_utf8_lossy(&world.cli("score", "").success().get_output().stderr).into()
        };
        let folder = beside_the_database(&world, "backups");
        let name = names_in(&folder).into_iter().find(|it| it.ends_with("-before-upgrade-4.db"));
        let backup = Database::sqlite();
        let file = folder.join(name.expect("a backup"));
        assert_has(&log, &format!("upgrading the database. Its backup is {}", file.display()));
        fs::copy(file, backup.file().unwrap()).unwrap();
        assert_eq!(backup.run("SELECT MAX(version) FROM _sqlx_migrations"), [["4"]]);
        let games = "SELECT COUNT(*) FROM games";
        assert_eq!(backup.run(games), world.database.run(games));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_backup_that_would_fill_the_disk_is_skipped() {
    let mut world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    // A sparse file, which takes no room itself.
    let file = fs::OpenOptions::new().write(true).open(world.database.file().unwrap()).unwrap();
    file.set_len(15 << 40).unwrap();
    world.start(&[]);
    world.bot().wait_for("the disk lacks room");
    assert!(names_in(&beside_the_database(&world, "backups")).is_empty());
    lose_to_the_bot(&world.user("Ada")).says("AiBot wins!");
    assert_has(&doctor(&world, &[]), "FAIL  Backups: the bot cannot make one: the disk lacks room");
}

#[test]
fn an_empty_database_does_not_replace_a_backup() {
    let world = World::new(Database::sqlite());
    let kept = world.folder().join("kept.db");
    fs::write(&kept, "the last good one").unwrap();
    fs::write(world.database.file().unwrap(), "").unwrap();
    assert_has(&complaint(world.cli("backup --force kept.db", "")), "is empty");
    assert_eq!(fs::read_to_string(kept).unwrap(), "the last good one");
}

#[test]
fn doctor_says_why_backups_fail() {
    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    fs::write(beside_the_database(&world, "backups"), "").unwrap();
    let doctor = world.run(&["doctor"], &[]);
    assert_has(&String::from_utf8_lossy(&doctor.get_output().stdout), "backups must be a folder");
}

#[test]
#[cfg(unix)]
fn a_killed_backups_draft_is_cleared_and_old_files_are_noted() {
    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    let folder = beside_the_database(&world, "backups");
    let [_, running] = ["tictactoe-draft-killed", "tictactoe-draft-running"].map(|draft| {
        fs::create_dir_all(folder.join(draft)).unwrap();
        fs::File::create(folder.join(draft).join("lock")).unwrap()
    });
    running.lock().unwrap();
    let backup = folder.join("games-2027-01-01.db");
    printed(world.run(&["backup", backup.to_str().unwrap()], &[]));
    assert_eq!(names_in(&folder), ["games-2027-01-01.db", "tictactoe-draft-running"]);

    fs::File::open(&backup).unwrap().set_modified(SystemTime::now() - 3 * DAY).unwrap();
    fs::copy(backup, beside_the_database(&world, "games.db.old2")).unwrap();
    assert_has(&doctor(&world, &[]), "note  Backups: the newest is 72 h");
    assert_has(&doctor(&world, &[]), "games.db.old2 was set aside");
}

#[test]
fn an_upgrade_needs_its_backup_and_one_that_fails_changes_nothing() {
    let mut world = World::new(Database::sqlite());
    fs::copy(released(2), world.database.file().unwrap()).unwrap();
    let version = |world: &World| world.database.run("SELECT MAX(version) FROM _sqlx_migrations");
    let folder = beside_the_database(&world, "backups");
    fs::write(&folder, "").unwrap();
    assert_has(&world.spawn(&[]).failure(), "not upgraded, because its backup failed");
    assert_eq!(version(&world), [["4"]]);

    fs::remove_file(folder).unwrap();
    // The sixth of the upgrade's steps makes this table.
    world.database.run("CREATE TABLE puzzlers (in_the_way TEXT)");
    assert_has(&world.spawn(&[]).failure(), "cannot bring the database up to date");
    assert_eq!(version(&world), [["4"]]);

    world.database.run("DROP TABLE puzzlers");
    world.start(&[]);
    lose_to_the_bot(&world.user("Ada")).says("AiBot wins!");
}
