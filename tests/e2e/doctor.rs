//! `tictactoe doctor`, and the same findings as warnings.

use std::fs;
use std::time::Duration;

use crate::harness::stand_in::TOKEN;
use crate::harness::{Database, World, assert_has, printed};
use crate::moves::world;

in_every_set_up!(a_sound_set_up_passes_beside_the_running_bot);

fn failures(world: &World, settings: &[(&str, &str)]) -> String {
    let run = world.run(&["doctor"], settings).code(1);
    let output = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    assert_eq!(output.matches("FAIL ").count(), output.matches("Fix: ").count());
    assert!(!output.contains(TOKEN), "{output}");
    output
}

fn a_sound_set_up_passes_beside_the_running_bot(world: &mut World) {
    world.discord.commands();
    fs::write(world.folder().join(".env"), "CONTACT=me").expect("a file");
    let logins = world.discord.seen().identifies.len();
    let output = printed(world.run(&["doctor"], &[]));
    for line in [
        "DISCORD_TOKEN: from the environment",
        "CONTACT: from .env",
        "are registered",
        "s from Discord's",
        "is ours and writable, and answers in",
    ] {
        assert_has(&output, line);
    }
    let seen = world.discord.seen();
    assert_eq!((seen.identifies.len(), seen.registrations.len()), (logins, 1));
}

#[test]
fn each_fault_has_its_fix_and_is_a_warning_at_start() {
    let mut world = World::new(Database::sqlite());
    world.discord.skip(Duration::from_mins(10));
    world.discord.set_up().identifies_left = 3;
    world.discord.set_up().application["bot_require_code_grant"] = true.into();
    world.discord.set_up().application["interactions_endpoint_url"] = "https://a.example".into();
    let output = failures(&world, &[("MONITOR_ADDR", TOKEN)]);
    let warned = ["Code grant", "Interactions Endpoint URL", "Clock"];
    for subject in warned.iter().chain(&["MONITOR_ADDR", "Commands", "Gateway logins"]) {
        assert_has(&output, &format!("FAIL  {subject}:"));
    }
    assert!(!world.database.file().unwrap().exists());
    assert_has(&failures(&world, &[("DISCORD_TOKEN", "wrong")]), "FAIL  Token:");

    world.discord.set_up().identifies_left = 1000;
    world.start(&[]);
    warned.iter().for_each(|subject| world.bot().wait_for(&format!("{subject}: ")));
}

#[test]
fn commands_that_show_twice_can_be_dropped() {
    let mut world = world();
    world.discord.commands();
    world.crash();
    world.skip_identify_gap();
    let guild = [("DISCORD_GUILD_ID", "7")];
    world.start(&guild);
    world.bot().wait_for("tictactoe unregister --global");
    assert_has(&failures(&world, &guild), "shows twice");
    printed(world.run(&["unregister", "--global"], &guild));
    printed(world.run(&["doctor"], &guild));
    printed(world.run(&["unregister", "--server", "7"], &[]));
    assert_has(&failures(&world, &guild), "missing: tictactoe");
}

#[test]
fn a_second_copy_with_its_own_database_is_suspected() {
    let mut world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    world.database.run("DELETE FROM games");
    for cell in ["1", "2", "3"] {
        ada.click(&board, cell).whispers("no longer here");
    }
    world.bot().wait_for("second copy");
}
