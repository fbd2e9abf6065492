//! No command starts with an empty database beside stored scores.

use std::fs;
use std::path::Path;

use crate::backups::{beside_the_database, doctor, names_in, released, restart};
use crate::harness::{Database, Process, World, assert_has, complaint, printed, wait_until};
use crate::moves::{lose_to_the_bot, world};

/// Runs the `restore` that a refusal gives, through a shell as a host would.
#[cfg(unix)]
fn follow_advice(world: &World, refusal: &str, folder: &Path, settings: &[(&str, &str)]) {
    let (_, rest) = refusal.split_once("tictactoe restore ").expect(refusal);
    let arguments = rest.lines().next().expect("a line");
    let mut shell = world.prepare(std::process::Command::new("/bin/sh"), settings);
    shell.current_dir(folder).arg("-c").arg(format!("\"$0\" restore {arguments}"));
    printed(assert_cmd::Command::from_std(shell).arg(env!("CARGO_BIN_EXE_tictactoe")).assert());
}

#[test]
#[cfg(unix)]
fn a_database_that_is_deleted_or_emptied_comes_back_from_its_backup() {
    let mut world = world();
    let ada = world.user("Ada");
    let file = world.database.file().unwrap();
    lose_to_the_bot(&ada);
    world.discord.skip(std::time::Duration::from_hours(24));
    ada.run("/help");
    let today = jiff::Timestamp::from_second(world.discord.time() as i64).unwrap().strftime("%F");
    let backup = beside_the_database(&world, &format!("backups/games-{today}.db"));
    wait_until("the game is backed up", || backup.exists());
    for is_deleted in [true, false] {
        world.crash();
        if is_deleted { fs::remove_file(&file) } else { fs::write(&file, "") }.unwrap();
        let log = fs::read(beside_the_database(&world, "games.db-wal")).unwrap();
        let refusal = world.spawn(&[]).failure();
        let cause = format!("{} has 1 player and 1 game", backup.display());
        assert_has(&refusal, &cause);
        assert_has(&doctor(&world, &[]), &cause);
        for command in ["play", "score", "export", "backup copy.db", "forget --user 5"] {
            assert_has(&complaint(world.cli(command, "")), "tictactoe new-db");
        }
        assert!(fs::read(beside_the_database(&world, "games.db-wal")).unwrap() == log);
        follow_advice(&world, &refusal, world.folder(), &[]);
        restart(&mut world, &[]);
        ada.run("/score").says("Ada · 0W 0D 1L");
    }
}

#[test]
fn each_sign_of_an_earlier_database_is_named_until_the_host_starts_afresh() {
    let signs = ["games.db", "games.db-wal", "games.db.old1", "backups/games-2027-01-01.db"];
    for sign in signs {
        let world = World::new(Database::sqlite());
        let file = beside_the_database(&world, sign);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, if sign == "games.db" { "" } else { "left over" }).unwrap();
        assert_has(&complaint(world.cli("score", "")), file.to_str().unwrap());
        printed(world.cli("new-db", ""));
        assert_has(&printed(world.cli("score", "")), "No finished games");
        assert_has(&complaint(world.cli("new-db", "")), "already is a database");
    }
}

#[test]
fn a_first_start_that_is_killed_is_no_loss() {
    for millis in (0..100).step_by(5) {
        let world = World::new(Database::sqlite());
        let mut first = world.command(&[]);
        first.arg("score");
        let mut first = Process::spawn(first);
        std::thread::sleep(std::time::Duration::from_millis(millis));
        first.kill();
        assert_has(&printed(world.cli("score", "")), "No finished games");
        assert_eq!(names_in(&beside_the_database(&world, "")), ["games.db"]);
    }
}

/// In a working folder named `data`, as the image's is.
#[test]
#[cfg(unix)]
fn every_layout_of_a_release_opens_or_is_refused_with_the_command_that_moves_it() {
    const IMAGES: &str = "the image's own";
    let layouts = [
        ("data/tictactoe.db", "", true),
        ("tictactoe.db", IMAGES, true),
        ("tictactoe.db", "", false),
        ("tictactoe.db", "sqlite:data/tictactoe.db", false),
        ("data/tictactoe.db", IMAGES, false),
        ("a.db # it's mine", "sqlite:a.db # it's mine", false),
        ("~/a.db", "sqlite:~/a.db", false),
        ("$HOME/a.db", "sqlite:$HOME/a.db", false),
    ];
    for (stored, url, opens) in layouts {
        let world = World::new(Database::sqlite());
        let data = world.folder().join("data");
        let stored = data.join(stored);
        fs::create_dir_all(stored.parent().unwrap()).unwrap();
        fs::copy(released(2), &stored).unwrap();
        let images = format!("sqlite:{}", data.join("tictactoe.db").display());
        let url = if url == IMAGES { &images } else { url };
        let settings = |url| [("DATABASE_URL", url), ("HOME", world.folder().to_str().unwrap())];
        let run = |url, command| {
            let mut run = assert_cmd::Command::from_std(world.command(&settings(url)));
            run.current_dir(&data).arg(command).assert()
        };
        // A variable has to be written out first.
        let mended = if url.contains('$') { "sqlite:mended.db" } else { url };
        if !opens {
            follow_advice(&world, &complaint(run(url, "score")), &data, &settings(mended));
            assert!(!stored.exists(), "{url}");
        }
        assert_has(&printed(run(mended, "export")), "Zoë");
    }
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn an_empty_postgres_is_not_taken_in_place_of_the_default_file() {
    let world = World::new(Database::postgres());
    fs::create_dir(world.folder().join("data")).unwrap();
    fs::copy(released(3), world.folder().join("data/tictactoe.db")).unwrap();
    assert_has(&world.spawn(&[]).failure(), "tictactoe copy-db");
    printed(world.cli("new-db", ""));
    printed(world.cli("score", ""));
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_a_new_or_an_existing_database() {
    use std::os::unix::fs::PermissionsExt;
    let mut world = world();
    let files =
        ["games.db", "games.db-wal", "games.db-shm"].map(|it| beside_the_database(&world, it));
    let modes =
        || files.clone().map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600; 3]);
    world.crash();
    files
        .iter()
        .for_each(|file| fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap());
    world.start(&[]);
    assert_eq!(modes(), [0o600; 3]);
}

#[test]
#[cfg(unix)]
fn no_move_is_shown_that_went_into_a_deleted_file() {
    let mut world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    fs::remove_file(world.database.file().unwrap()).unwrap();
    ada.click(&board, "1").whispers("went wrong");
    world.crash();
}

#[test]
#[cfg(unix)]
fn a_database_behind_a_link_stays_there() {
    let world = World::new(Database::sqlite());
    let [link, file] = [world.database.file().unwrap(), world.folder().join("elsewhere.db")];
    fs::copy(released(3), &file).unwrap();
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    printed(world.cli(&format!("restore {}", released(1).display()), ""));
    assert!(link.is_symlink());
    assert_has(&printed(world.cli("export", "")), "P7");
}

#[test]
#[cfg(unix)]
fn a_lost_setting_does_not_hide_a_database_of_another_name() {
    let world = World::new(Database::sqlite());
    let unset = [("DATABASE_URL", "")];
    fs::copy(released(1), world.folder().join("scores.db")).unwrap();
    follow_advice(&world, &world.spawn(&unset).failure(), world.folder(), &unset);
    assert_has(&doctor(&world, &unset), "scores.db has");
}

#[test]
fn a_database_that_is_moved_takes_all_of_its_backups_along() {
    let world = World::new(Database::sqlite());
    for (format, file) in
        [(1, "old/a.db"), (2, "old/backups/a-2027-01-01.db"), (3, "backups/games-2027-01-01.db")]
    {
        let file = beside_the_database(&world, file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::copy(released(format), file).unwrap();
    }
    printed(
        world.cli(
            &format!("restore --move {}", beside_the_database(&world, "old/a.db").display()),
            "",
        ),
    );
    let kept = names_in(&beside_the_database(&world, "backups"));
    assert_eq!(kept, ["games-2027-01-01-replaced-1.db", "games-2027-01-01.db"]);
    assert!(names_in(&beside_the_database(&world, "old/backups")).is_empty());
}
