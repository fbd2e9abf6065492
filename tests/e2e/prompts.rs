//! What only happens on a real terminal.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;

use rexpect::session::{PtySession, spawn_command};

use crate::harness::stand_in::TOKEN;
use crate::harness::{Database, TIMEOUT, World, assert_has};

/// The prompt is printed a moment before echo goes off.
const ECHO_DELAY: Duration = Duration::from_millis(300);

fn on_a_terminal(command: Command) -> PtySession {
    spawn_command(command, Some(TIMEOUT.as_millis() as u64)).expect("a terminal")
}

#[test]
fn a_missing_token_is_asked_for_unechoed_checked_and_saved()
-> Result<(), Box<dyn std::error::Error>> {
    for (before, after) in [
        ("A=1\r\nDISCORD_TOKEN=\r\n# mine", "A=1\nDISCORD_TOKEN=@\n# mine\n"),
        ("A=1", "A=1\nDISCORD_TOKEN=@\n"),
    ] {
        let world = World::new(Database::sqlite());
        let file = world.folder().join(".env");
        fs::write(&file, before)?;
        // The test library turns echo off, which would hide a prompt that does not.
        let mut shell = Command::new("sh");
        shell.args(["-c", "stty echo; exec \"$0\"", env!("CARGO_BIN_EXE_tictactoe")]);
        let mut terminal = on_a_terminal(world.prepare(shell, &[("DISCORD_TOKEN", "")]));
        let mut screen = terminal.exp_string("Reset Token")?;
        for (typed, response) in
            [("two words", "not a token"), ("wrong", "rejected"), (TOKEN, "connected to Discord")]
        {
            screen += &terminal.exp_string("stays hidden): ")?;
            std::thread::sleep(ECHO_DELAY);
            terminal.send_line(typed)?;
            screen += &terminal.exp_string(response)?;
        }
        assert!(!screen.contains(TOKEN), "{screen}");
        assert_eq!(fs::read_to_string(&file)?, after.replace('@', TOKEN));
        assert_eq!(fs::metadata(&file)?.permissions().mode() & 0o777, 0o600);
        terminal.send_control('c')?;
        terminal.exp_string("stopped")?;
        terminal.exp_eof()?;
    }
    Ok(())
}

#[test]
fn the_game_has_colour_unless_no_color_is_set() -> Result<(), Box<dyn std::error::Error>> {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let world = World::new(Database::sqlite());
        let mut command = world.command(&[("TERM", "xterm"), ("NO_COLOR", no_color)]);
        command.arg("play");
        let mut terminal = on_a_terminal(command);
        terminal.send_line("Ada\n5\nq")?;
        assert_eq!(terminal.exp_eof()?.contains('\u{1b}'), coloured);
    }
    Ok(())
}

#[test]
fn a_token_in_a_misnamed_file_is_pointed_out_before_asking()
-> Result<(), Box<dyn std::error::Error>> {
    let world = World::new(Database::sqlite());
    fs::write(world.folder().join(".env.txt"), format!("DISCORD_TOKEN={TOKEN}"))?;
    let mut terminal = on_a_terminal(world.command(&[("DISCORD_TOKEN", "")]));
    let screen = terminal.exp_string("stays hidden): ")?;
    assert_has(&screen, ".env.txt has one");
    assert!(!screen.contains(TOKEN), "{screen}");
    std::thread::sleep(ECHO_DELAY);
    terminal.send_line(TOKEN)?;
    terminal.exp_string("connected to Discord")?;
    terminal.send_control('c')?;
    terminal.exp_eof()?;
    Ok(())
}

#[test]
fn enter_alone_opens_the_preview() -> Result<(), Box<dyn std::error::Error>> {
    let world = World::new(Database::sqlite());
    let mut terminal = on_a_terminal(world.command(&[("DISCORD_TOKEN", "")]));
    terminal.exp_string("stays hidden): ")?;
    std::thread::sleep(ECHO_DELAY);
    terminal.send_line("")?;
    terminal.exp_string("The preview is at http://")?;
    let address = terminal.exp_char('/')?;
    let host = format!("Host: {address}\r\n");
    assert_has(
        &crate::harness::http(&address, "GET /api/channel?member=11", &host, b"").1,
        "Your turn",
    );
    terminal.send_control('c')?;
    terminal.exp_eof()?;
    assert!(!world.folder().join(".env").exists());
    Ok(())
}
