//! `restore`.

use std::fs;
use std::path::Path;

use crate::backups::{beside_the_database, names_in, released, restart};
use crate::harness::{Database, World, assert_has, complaint, printed, wait_until};
use crate::moves::{clicks, lose_to_the_bot, world};

fn restore_from_input(world: &World, input: Vec<u8>) -> assert_cmd::assert::Assert {
    let mut command = assert_cmd::Command::from_std(world.command(&[]));
    command.args(["restore", "-"]).write_stdin(input).assert()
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
    assert_has(&printed(world.cli("restore copy.db", "")), "-replaced-1.db");
    restart(&mut world, &[]);
    ada.click(&board, "4").says("AiBot wins!").says("AiBot 2 ·");
    world.crash();
    assert_has(&printed(restore_from_input(&world, streamed)), "-replaced-2.db");
    restart(&mut world, &[]);
    ada.click(&board, "4").says("AiBot wins!").says("AiBot 2 ·");
}

/// The database, its log and that log's index, as they are just now.
fn plain_copy(world: &World) -> [Vec<u8>; 3] {
    let names = ["games.db", "games.db-wal", "games.db-shm"];
    names.map(|name| fs::read(beside_the_database(world, name)).expect(name))
}

/// Restores the first of these files, with the others beside it as its log and its index.
fn restore_copy(world: &World, files: &[&[u8]], flags: &str) -> assert_cmd::assert::Assert {
    let folder = tempfile::TempDir::new().expect("a folder");
    let paths = ["copy.db", "copy.db-wal", "copy.db-shm"].map(|name| folder.path().join(name));
    paths.iter().zip(files).for_each(|(path, bytes)| fs::write(path, bytes).expect("a file"));
    let run = world.cli(&format!("restore {flags} {}", paths[0].display()), "");
    let is_as_it_was = |(path, bytes): (_, &&[u8])| fs::read(path).expect("a file") == *bytes;
    assert!(paths.iter().zip(files).all(is_as_it_was));
    run
}

#[test]
fn a_plain_copy_is_taken_only_with_all_of_its_own_log() {
    let mut world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    // `/forget-me` empties the log. The first one also comes after the pruning at a start.
    let empty_the_log = || _ = bob.click(&bob.run("/forget-me"), "Delete").says("deleted");
    empty_the_log();
    lose_to_the_bot(&ada);
    let [earlier_file, earlier_log, _] = plain_copy(&world);
    lose_to_the_bot(&ada);
    empty_the_log();
    lose_to_the_bot(&ada);
    world.crash();
    let [file, log, index] = plain_copy(&world);

    let frame = 24 + 4096;
    let mut damaged = log.clone();
    damaged[32 + 2 * frame + 100] ^= 1;
    let cases: [(&[&[u8]], &str); 10] = [
        (&[&earlier_file, &log], "earlier or a later"),
        (&[&file], "running or crashed bot's file"),
        (&[&file, &[]], "empty, cut short"),
        (&[&file, &log[..32]], "empty, cut short"),
        (&[&file, &log[..log.len() / 2]], "cut short"),
        (&[&file, &log[..log.len() - frame]], "cut short"),
        (&[&file, &log[..32 + frame], &index], "cut short"),
        (&[&file, &damaged], "or damaged"),
        (&[&file, &earlier_log], "earlier or a later"),
        (&[&file, &earlier_log, &index], "earlier or a later"),
    ];
    for (files, cause) in cases {
        assert_has(&complaint(restore_copy(&world, files, "")), cause);
    }
    assert_has(&complaint(restore_from_input(&world, file.clone())), "by its name");
    assert!(plain_copy(&world)[..2] == [file.clone(), log.clone()], "nothing was changed");

    for files in [&[&file[..]][..], &[&file, &earlier_log]] {
        let forced = printed(restore_copy(&world, files, "--force"));
        assert_has(&forced, "Now:    1 player and 2 games");
        assert_has(&forced, "Games may be missing");
    }
    let whole = printed(restore_copy(&world, &[&file, &log], ""));
    assert_has(&whole, "Now:    1 player and 3 games, last played");
    assert_has(&whole, "Before: 1 player and 2 games, last played");
    printed(restore_copy(&world, &[&file, &log, &index], ""));
    restart(&mut world, &[]);
    ada.run("/score").says("Ada · 0W 0D 3L");
}

#[test]
fn a_copy_is_told_from_a_stopped_bots_even_after_another_command_has_run() {
    let mut world = world();
    lose_to_the_bot(&world.user("Ada"));
    printed(world.cli("play", "Bob\n1\n"));
    let [running, log, _] = plain_copy(&world);
    world.stop();
    let stopped = fs::read(world.database.file().unwrap()).unwrap();
    assert_has(&complaint(restore_copy(&world, &[&running], "")), "running or crashed");
    assert_has(&complaint(restore_copy(&world, &[&stopped, &log], "")), "earlier or a later");
    assert_has(&printed(restore_from_input(&world, stopped)), "Now:    2 players and 2 games");
}

#[test]
fn each_releases_file_is_restored() {
    let world = World::new(Database::sqlite());
    for format in 1..=3 {
        let restored = printed(restore_from_input(&world, fs::read(released(format)).unwrap()));
        assert!(!restored.contains("missing"), "{restored}");
    }
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_database_or_the_new() {
    let world = World::new(Database::sqlite());
    let file = world.database.file().unwrap();
    let games = |format| {
        fs::copy(released(format), &file).unwrap();
        world.database.run("SELECT COUNT(*) FROM games")
    };
    let either = [games(1), games(2)];
    for millis in (0..150).step_by(5) {
        let mut command = world.command(&[]);
        command.arg("restore").arg(released(1 + millis % 2));
        let mut restoring = crate::harness::Process::spawn(command);
        std::thread::sleep(std::time::Duration::from_millis(millis.into()));
        restoring.kill();
        assert!(either.contains(&world.database.run("SELECT COUNT(*) FROM games")));
    }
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
    assert_has(&restored, "Before: unreadable");
    assert_has(&restored, "Now:    1 player and 1 game, last played 20");

    fs::remove_file(&database).unwrap();
    assert!(!printed(world.cli("restore copy.db", "")).contains("What was there"));
    assert_has(&printed(world.cli("score", "")), "Ada");
    assert_has(&complaint(world.cli("restore .", "")), "cannot read");
    let postgres = [("DATABASE_URL", "postgres://127.0.0.1:1/games")];
    assert_has(&complaint(world.run(&["restore", "copy.db"], &postgres)), "pg_restore");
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
