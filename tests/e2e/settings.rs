//! Settings and `.env`, as people really write them.

use std::fs;

use crate::harness::stand_in::TOKEN;
use crate::harness::{Database, World, assert_has, printed};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn the_token_is_found_however_the_file_was_saved() {
    let plain = format!("DISCORD_TOKEN={TOKEN}");
    let texts = [
        format!("\u{feff}{plain}\r\nDISCORD_GUILD_ID=\r\n"),
        format!("# a comment\r{plain} "),
        format!("  export DISCORD_TOKEN = \"{TOKEN}\"  # mine\n"),
        format!("DISCORD_TOKEN='Bot {TOKEN}'"),
        format!("DISCORD_TOKEN=Bot {TOKEN} # mine"),
        format!("DISCORD_TOKEN=“{TOKEN}”"),
        format!("DISCORD_TOKEN=\u{a0}{TOKEN}\t"),
        format!(
            "DISCORD_TOKEN=old\nDISCORD_TOKEN=\n{plain}\nDISCORD_TOKEN=\"\"\nOTHER=it's \"fine\""
        ),
        format!("{}\n{plain}", include_str!("../../.env.example")),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{plain}\r\n"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{plain}\r\n"), u16::to_be_bytes),
        utf16(&plain, u16::to_le_bytes),
        [b"# caf\xe9\n", plain.as_bytes()].concat(),
    ];
    let world = World::new(Database::sqlite());
    for file in texts.map(String::into_bytes).into_iter().chain(encoded) {
        fs::write(world.folder().join(".env"), file).unwrap();
        world.connect(world.command(&[("DISCORD_TOKEN", "")])).kill();
        world.skip_identify_gap();
    }
}

#[test]
fn values_are_literal_and_the_environment_wins() {
    let world = World::new(Database::sqlite());
    fs::write(
        world.folder().join(".env"),
        "DATABASE_URL=sqlite:my $games#1/a\\n.db\nDISCORD_TOKEN=old",
    )
    .unwrap();
    let _bot = world.connect(world.command(&[("DATABASE_URL", " ")]));
    assert!(world.folder().join("my $games#1/a\\n.db").exists());
}

#[test]
fn only_the_working_folders_file_is_read() {
    let world = World::new(Database::sqlite());
    fs::write(world.folder().join(".env"), "broken").unwrap();
    fs::create_dir_all(world.folder().join("inner/.env")).unwrap();
    let mut command = assert_cmd::Command::from_std(world.command(&[]));
    assert_has(
        &printed(command.current_dir(world.folder().join("inner")).arg("score").assert()),
        "No finished games",
    );
}

#[test]
fn a_broken_file_names_the_line_and_never_quotes_it() {
    let world = World::new(Database::sqlite());
    for line in [
        format!("DISCORD_TOKEN=\"{TOKEN}"),
        TOKEN.to_owned(),
        format!("DISCORD TOKEN={TOKEN}"),
        format!("A=\0{TOKEN}"),
    ] {
        fs::write(world.folder().join(".env"), format!("# fine\r\n\r\n{line}\r\n")).unwrap();
        let output = world.spawn(&[]).failure();
        assert_has(&output, "line 3 of .env");
        assert_eq!(output.lines().count(), 1);
    }
}

#[test]
fn a_bad_setting_is_refused_with_the_reason() {
    let world = World::new(Database::sqlite());
    fs::write(world.folder().join("a-file"), "").unwrap();
    let taken = world.discord.url().replace("http://", "");
    let cases: [(&[(&str, &str)], &str); 17] = [
        (&[("DISCORD_TOKEN", "two words")], "one word"),
        (&[("DATABASE_URL", TOKEN)], "must start with sqlite: or postgres://"),
        (&[("DATABASE_URL", "sqlite::memory:")], "games would be lost"),
        (&[("DATABASE_URL", "sqlite:")], "must name a file"),
        (&[("DATABASE_URL", "sqlite:a-file/games.db")], "cannot write the database"),
        (&[("DATABASE_URL", &format!("postgres://me:{TOKEN}/x@127.0.0.1/db"))], "percent-encode"),
        (&[("DISCORD_GUILD_ID", "0")], "Copy Server ID"),
        (
            &[("DISCORD_API_URL", &format!("{}/api/v10", world.discord.url()))],
            "only a scheme, host and port",
        ),
        (&[("MONITOR_ADDR", "9100")], "an IP address and a port"),
        (&[("MONITOR_ADDR", &taken)], "a free port"),
        (&[("RUST_LOG", "a=b")], "RUST_LOG is wrong"),
        (&[("SHARD_COUNT", "0")], "from 1 to"),
        (&[("SHARD_IDS", "0")], "needs SHARD_COUNT"),
        (&[("SHARD_COUNT", "4"), ("SHARD_IDS", "0-4")], "the last is 3"),
        (&[("SHARD_COUNT", "4"), ("SHARD_IDS", "3-1")], "runs backwards"),
        (&[("SHARD_COUNT", "4"), ("SHARD_IDS", "0-2,1")], "listed twice"),
        (&[("SHARD_COUNT", "4"), ("SHARD_IDS", "0,,1")], "numbers or ranges"),
    ];
    for (settings, reason) in cases {
        assert_has(&world.spawn(settings).failure(), reason);
    }
}
