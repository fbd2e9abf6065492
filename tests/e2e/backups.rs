//! The backups that the bot makes by itself, and `backup` and `restore`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::harness::{Database, World, assert_has, complaint, printed, wait_until};
use crate::moves::{clicks, lose_to_the_bot, world};

/// 2027-01-01, at noon.
const NEW_YEAR: u64 = 1_798_804_800;
const DAY: Duration = Duration::from_hours(24);

fn beside_the_database(world: &World, name: &str) -> PathBuf {
    world.database.file().expect("a file").with_file_name(name)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

fn restore_from_input(world: &World, input: Vec<u8>) -> assert_cmd::assert::Assert {
    let mut command = assert_cmd::Command::from_std(world.command(&[]));
    command.args(["restore", "-"]).write_stdin(input).assert()
}

fn restart(world: &mut World, settings: &[(&str, &str)]) {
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
    wait_until("none are kept", || names_in(&folder) == ["games-mine.db"]);
}

#[test]
fn any_command_that_migrates_makes_a_backup_first() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/format-2/sqlite.db");
    for runs_the_bot in [true, false] {
        let mut world = World::new(Database::sqlite());
        fs::copy(&released, world.database.file().unwrap()).unwrap();
        if runs_the_bot {
            world.start(&[]);
        } else {
            printed(world.cli("score", ""));
        }
        let folder = beside_the_database(&world, "backups");
        let name = names_in(&folder).into_iter().find(|it| it.ends_with("-before-upgrade-4.db"));
        let backup = Database::sqlite();
        fs::copy(folder.join(name.expect("a backup")), backup.file().unwrap()).unwrap();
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
}

#[test]
fn a_backup_of_a_running_bot_can_be_restored_and_played_on() {
    let mut world = world();
    let ada = world.user("Ada");
    assert_has(&printed(world.cli("backup copy.db", "")), "copy.db");
    let board = clicks(&ada, ada.click(&lose_to_the_bot(&ada), "New game"), "12");
    assert_has(&complaint(world.cli("backup copy.db", "")), "--force");
    printed(world.cli("backup --force copy.db", ""));
    assert_has(&complaint(world.cli("backup nowhere/copy.db", "")), "folder exists");
    let own = world.database.file().unwrap();
    assert_has(&complaint(world.run(&["backup", "--force", own.to_str().unwrap()], &[])), "itself");
    let streamed = world.cli("backup -", "").success().get_output().stdout.clone();
    ada.click(&board, "7");

    assert_has(&complaint(world.cli("restore copy.db", "")), "in use");
    world.crash();
    assert_has(&printed(world.cli("restore copy.db", "")), "games.db.old1");
    restart(&mut world, &[]);
    ada.click(&board, "4").says("AiBot wins!").says("AiBot 2 ·");
    world.crash();
    assert_has(&printed(restore_from_input(&world, streamed)), "games.db.old2");
    restart(&mut world, &[]);
    ada.click(&board, "4").says("AiBot wins!").says("AiBot 2 ·");
}

#[test]
fn a_folder_that_was_copied_after_a_crash_comes_back_whole() {
    let mut world = world();
    let ada = world.user("Ada");
    ada.run("/help");
    // So that the log is not emptied under the game.
    world.wait_until_pruned();
    lose_to_the_bot(&ada);
    world.crash();
    for name in ["games.db", "games.db-shm", "games.db-wal"] {
        fs::copy(beside_the_database(&world, name), world.folder().join(name)).unwrap();
    }
    let copied =
        || ["games.db", "games.db-wal"].map(|it| fs::read(world.folder().join(it)).unwrap());
    let before = copied();
    let piped = restore_from_input(&world, before[0].clone());
    let said = [&piped.get_output().stdout[..], &piped.get_output().stderr].concat();
    let said = String::from_utf8_lossy(&said);
    assert!(said.contains("-wal") || said.contains("nothing was changed"), "{said}");

    assert!(!printed(world.cli("restore games.db", "")).contains("missing"));
    assert!(copied() == before, "the copy is left as it was");

    let (log, whole) = (world.folder().join("games.db-wal"), &before[1]);
    let mut damaged = whole.clone();
    damaged[100] ^= 1;
    for not_whole in [&[], &whole[..5000], &damaged] {
        fs::write(&log, not_whole).unwrap();
        assert_has(&complaint(world.cli("restore games.db", "")), "cut short or damaged");
    }
    fs::write(&log, whole).unwrap();
    let file = fs::File::options().write(true).open(&log).unwrap();
    file.set_modified(SystemTime::now() - DAY).unwrap();
    assert_has(&printed(world.cli("restore games.db", "")), "older than the copy");
    restart(&mut world, &[]);
    ada.run("/score").says("Ada · 0W 0D 1L");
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
fn whatever_is_not_whole_is_refused_and_leaves_nothing() {
    let world = World::new(Database::sqlite());
    printed(world.cli("play", "Ada\n1\n2\n4\n"));
    let sound = world.cli("backup -", "").success().get_output().stdout.clone();
    // In the last index that names this ladder, the entry no longer matches its row.
    let mut bad_index = sound.clone();
    let at = sound.windows(11).rposition(|bytes| bytes == b"classic/all").unwrap();
    bad_index[at + 10] = b'm';
    let cases = [
        Vec::new(),
        b"nonsense".repeat(100),
        sound[..sound.len() - 5].to_vec(),
        sound[..sound.len() - 4096].to_vec(),
        [&sound[..], b"more"].concat(),
        bad_index,
    ];
    let folder = beside_the_database(&world, "");
    let before = names_in(&folder);
    for input in cases {
        assert_has(&complaint(restore_from_input(&world, input)), "nothing was changed");
        assert_eq!(names_in(&folder), before);
    }
}

#[test]
#[cfg(unix)]
fn an_endless_input_or_ctrl_c_leaves_nothing() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    let sound = world.cli("backup -", "").success().get_output().stdout.clone();
    let folder = beside_the_database(&world, "");
    let before = names_in(&folder);
    assert_has(&complaint(world.cli("restore /dev/zero", "")), "nothing was changed");

    let mut command = world.command(&[]);
    command.args(["restore", "-"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut restoring = command.spawn().unwrap();
    let mut input = restoring.stdin.take().unwrap();
    input.write_all(&sound[..5000]).unwrap();
    wait_until("it is copying", || names_in(&folder) != before);
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", restoring.id())).status().unwrap();
    assert_eq!(restoring.wait().unwrap().code(), Some(1));
    assert_eq!(names_in(&folder), before);
}

#[test]
fn a_plain_copy_takes_the_place_of_a_damaged_or_missing_database() {
    let world = World::new(Database::sqlite());
    printed(world.cli("play", "Ada\n1\n2\n4\n"));
    let database = world.database.file().unwrap();
    fs::copy(&database, world.folder().join("copy.db")).unwrap();
    fs::write(&database, "damaged".repeat(1000)).unwrap();
    let restored = printed(world.cli("restore copy.db", ""));
    assert_has(&restored, "games.db.old1");
    assert_has(&restored, "If a -wal file lay beside the original");

    fs::remove_file(&database).unwrap();
    assert!(!printed(world.cli("restore copy.db", "")).contains("What was there"));
    assert_has(&printed(world.cli("score", "")), "Ada");
    assert_has(&complaint(world.cli("restore .", "")), "cannot read");
    let postgres = [("DATABASE_URL", "postgres://127.0.0.1:1/games")];
    assert_has(&complaint(world.run(&["restore", "copy.db"], &postgres)), "pg_restore");
}

#[test]
#[cfg(unix)]
fn old_leftovers_are_cleared_and_an_old_backup_is_noted() {
    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    let doctor = |settings| {
        String::from_utf8_lossy(&world.run(&["doctor"], settings).get_output().stdout).into_owned()
    };
    assert_has(&doctor(&[("BACKUP_DAYS", "0")]), "because BACKUP_DAYS is 0");

    let folder = beside_the_database(&world, "backups");
    let make_old = |path: &Path| {
        fs::File::open(path).unwrap().set_modified(SystemTime::now() - 3 * DAY).unwrap();
    };
    for draft in [".tictactoe-draft-killed", ".tictactoe-draft-running"] {
        fs::create_dir_all(folder.join(draft)).unwrap();
    }
    make_old(&folder.join(".tictactoe-draft-killed"));
    let backup = folder.join("games-2027-01-01.db");
    printed(world.run(&["backup", backup.to_str().unwrap()], &[]));
    assert_eq!(names_in(&folder), [".tictactoe-draft-running", "games-2027-01-01.db"]);
    make_old(&backup);
    assert_has(&doctor(&[]), "note  Backups: the newest is 72 h");
}

#[test]
fn an_upgrade_that_fails_changes_nothing_and_one_without_a_backup_warns() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/format-2/sqlite.db");
    let mut world = World::new(Database::sqlite());
    fs::copy(released, world.database.file().unwrap()).unwrap();
    fs::write(beside_the_database(&world, "backups"), "").unwrap();
    world.database.run("CREATE TABLE solvers (in_the_way TEXT)");
    assert_has(&world.spawn(&[]).failure(), "cannot bring the database up to date");
    assert_eq!(world.database.run("SELECT MAX(version) FROM _sqlx_migrations"), [["4"]]);

    world.database.run("DROP TABLE solvers");
    world.start(&[]);
    world.bot().wait_for("skipped the backup before this upgrade");
    lose_to_the_bot(&world.user("Ada")).says("AiBot wins!");
}

#[test]
#[cfg(unix)]
fn a_restored_database_belongs_to_the_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let world = World::new(Database::sqlite());
    printed(world.cli("score", ""));
    printed(world.cli("backup copy.db", ""));
    let file = world.database.file().unwrap();
    let folder = file.parent().unwrap();
    let owner = |path: &Path| fs::metadata(path).unwrap().uid();
    // As under sudo. Only root can give a folder away.
    if owner(folder) == 0 {
        chown(folder, Some(65534), None).unwrap();
    }
    printed(world.cli("restore copy.db", ""));
    assert_eq!(owner(&file), owner(folder));
}

#[test]
fn a_copy_with_the_largest_page_size_is_restored() {
    let world = World::new(Database::sqlite());
    printed(world.cli("play", "Ada\n1\n2\n4\nq\n"));
    let copy = world.folder().join("copy.db");
    world.database.run(&format!("PRAGMA page_size = 65536; VACUUM INTO '{}'", copy.display()));
    let bytes = fs::read(copy).unwrap();
    assert_eq!(bytes[16..18], [0, 1], "the header has a code of its own for that size");
    complaint(restore_from_input(&world, bytes[..bytes.len() - 5].to_vec()));
    printed(restore_from_input(&world, bytes));
    assert_has(&printed(world.cli("score", "")), "1 · Ada");
}
