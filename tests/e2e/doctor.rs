//! `tictactoe doctor`, and the same findings as warnings.

use std::fs;
use std::time::Duration;

use crate::harness::stand_in::{TOKEN, Trouble};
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
        ada.click(&board, cell).says("no longer here");
    }
    world.bot().wait_for("second copy");
}

#[test]
fn nearing_100_servers_is_a_note() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().application["approximate_guild_count"] = 80.into();
    world.start(&[]);
    world.discord.commands();
    world.bot().wait_for("verification");
    assert_has(&printed(world.run(&["doctor"], &[])), "note  Servers: the bot is in about 80.");
    world.discord.set_up().application["approximate_guild_count"] = 3.into();
    assert_has(&printed(world.run(&["doctor"], &[])), "ok    Servers: the bot is in about 3");
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL and TEST_POSTGRES_CA"]
fn a_certificate_is_checked_whenever_the_address_asks_for_that() {
    let world = World::started(Database::postgres());
    world.discord.commands();
    fs::write(world.folder().join("other.crt"), "").unwrap();
    let authority = std::env::var("TEST_POSTGRES_CA").unwrap();
    let base = world.database.url().split('?').next().unwrap().to_owned();
    for parameters in [
        "sslmode=verify-full",
        "sslmode=require&sslrootcert=other.crt",
        "sslrootcert=other.crt&sslmode=require",
        "sslrootcert=other.crt",
        "sslrootcert=system&sslmode=require",
        "sslmode=require&sslrootcert=system",
        "channel_binding=require&sslmode=require",
        // The certificate is for `localhost`, and the address has a number.
        &format!("sslmode=require&channel_binding=require&sslrootcert={authority}"),
    ] {
        let failed = failures(&world, &[("DATABASE_URL", &format!("{base}?{parameters}"))]);
        assert_has(&failed, "TLS certificate is refused");
    }
    let by_name = base.replace("127.0.0.1", "localhost");
    for url in [
        format!("{base}?sslmode=require&sslrootcert={authority}"),
        format!("{by_name}?channel_binding=require&sslrootcert={authority}"),
        format!("{base}?sslmode=no-verify&sslrootcert=other.crt"),
    ] {
        printed(world.run(&["doctor"], &[("DATABASE_URL", &url)]));
    }
    let url = format!("{base}?connect_timeout=5");
    let noted = printed(world.run(&["doctor"], &[("DATABASE_URL", &url)]));
    assert_has(&noted, "note  DATABASE_URL: its parameter `connect_timeout`");
}

#[test]
fn settings_that_do_not_do_what_was_meant_are_failures() {
    let world = World::new(Database::sqlite());
    let cases: [(&[(&str, &str)], &str); 5] = [
        (&[("DISCORD_TOKEN", "")], "FAIL  DISCORD_TOKEN: not set"),
        (&[("DISCORD_TOKEN_FILE", "missing")], "DISCORD_TOKEN_FILE is wrong"),
        (
            &[("PORT", "8123"), ("MONITOR_ADDR", "8123")],
            "FAIL  PORT: another setting has this port",
        ),
        (&[("HTTPS_PROXY", &world.discord.url())], "but the gateway does not"),
        (&[("INTERACTIONS_ADDR", "8123")], "FAIL  Interactions Endpoint URL: it is empty"),
    ];
    for (settings, cause) in cases {
        assert_has(&failures(&world, settings), cause);
    }
    for (text, cause) in [("no setting".into(), "line 1"), ("#".repeat(1 << 20), "too large")] {
        fs::write(world.folder().join(".env"), text).unwrap();
        assert_has(&failures(&world, &[]), cause);
    }
}

#[test]
fn what_discord_will_not_tell_is_a_failure() {
    let world = World::new(Database::sqlite());
    let refusal = || Trouble::Error(403, 50001);
    world.discord.set_up().troubles.push_back(refusal());
    assert_has(&failures(&world, &[]), "FAIL  Token: cannot reach Discord");

    world.discord.set_up().troubles.extend([Trouble::None, Trouble::None, refusal()]);
    assert_has(&failures(&world, &[]), "FAIL  Gateway: cannot ask");
}

#[test]
fn commands_that_cannot_be_listed_point_to_the_server_or_the_network() {
    let world = World::new(Database::sqlite());
    for (guild, fix) in [("7", "correct DISCORD_GUILD_ID"), ("", "network")] {
        world.discord.set_up().registration_troubles.push_back(Trouble::Error(403, 50001));
        let output = failures(&world, &[("DISCORD_GUILD_ID", guild)]);
        let (_, finding) = output.split_once("FAIL  Commands: cannot list them").expect(&output);
        assert_has(finding.lines().nth(1).unwrap(), fix);
    }
}
