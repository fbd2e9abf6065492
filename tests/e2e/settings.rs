//! Settings and `.env`, as people really write them.

use std::fs;

use crate::harness::stand_in::TOKEN;
use crate::harness::{Database, World, assert_has, complaint, printed};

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
    let cases: [(&[(&str, &str)], &str); 30] = [
        (&[("DISCORD_TOKEN", "two words")], "one word"),
        (&[("DATABASE_URL", TOKEN)], "must start with sqlite: or postgres://"),
        (&[("DATABASE_URL", "sqlite::memory:")], "games would be lost"),
        (&[("DATABASE_URL", "sqlite:")], "must name a file"),
        (&[("DATABASE_URL", "sqlite:a-file/games.db")], "cannot write the database"),
        (&[("DATABASE_URL", &format!("postgres://me:{TOKEN}/x@127.0.0.1/db"))], "percent-encode"),
        (&[("DATABASE_URL", "sqlite:a.db?mode=rwc&pool=5")], "parameter `pool`"),
        (&[("DATABASE_URL", "sqlite:$HOME/a.db")], "begins with a variable"),
        (&[("DATABASE_URL", "sqlite:///${DATA}/a.db")], "begins with a variable"),
        (&[("DATABASE_URL", r"sqlite:%APPDATA%\a.db")], "begins with a variable"),
        (&[("DATABASE_URL", "sqlite:%APPDATA%a.db")], "begins with a variable"),
        (&[("DATABASE_URL", "sqlite:%_X%/a.db")], "begins with a variable"),
        (&[("DATABASE_URL", r#"sqlite:"$HOME/a.db""#)], "begins with a quote"),
        (&[("DATABASE_URL", "sqlite: $HOME/a.db")], "or a space"),
        (&[("BACKUP_DAYS", "-1")], "or 0 for no backups"),
        (&[("DISCORD_GUILD_ID", "0")], "Copy Server ID"),
        (
            &[("DISCORD_API_URL", &format!("{}/api/v10", world.discord.url()))],
            "only a scheme, host and port",
        ),
        (&[("MONITOR_ADDR", "http://here")], "a host and a port"),
        (&[("DATABASE_URL", "sqlite:~ada/games.db")], "Write the whole path"),
        (&[("DATABASE_URL", "postgres://me@127.0.0.1/db?sslmode=sure")], "its sslmode must be"),
        (&[("DISCORD_TOKEN_FILE", "missing")], "DISCORD_TOKEN_FILE is wrong"),
        (&[("PRIVACY_POLICY_URL", "ask me")], "https:// address"),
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

#[test]
fn the_environment_may_keep_quotes_and_comments() {
    let world = World::new(Database::sqlite());
    let home = world.folder().join("home");
    for (url, file) in [
        ("sqlite:a.db # my scores", "a.db"),
        ("\"sqlite:b.db\"", "b.db"),
        ("'sqlite:c #1.db' # mine", "c #1.db"),
        ("sqlite:~/bot/d.db", "home/bot/d.db"),
    ] {
        let quoted = format!("\"{TOKEN}\" # mine");
        let settings =
            [("DATABASE_URL", url), ("DISCORD_TOKEN", &quoted), ("HOME", home.to_str().unwrap())];
        world.connect(world.command(&settings)).kill();
        assert!(world.folder().join(file).exists(), "{url}");
    }
}

#[test]
fn a_path_with_a_drive_is_taken_only_on_windows() {
    let world = World::new(Database::sqlite());
    let file = world.folder().join("a.db");
    let path = if cfg!(windows) { file.to_str().unwrap() } else { "C:/bot/a.db" };
    let run = world.run(&["score"], &[("DATABASE_URL", &format!("sqlite:///{path}"))]);
    if cfg!(windows) {
        assert!(printed(run).contains("No finished games") && file.exists());
    } else {
        assert_has(&complaint(run), "one for Windows");
    }
}

#[test]
fn secrets_may_come_from_files() {
    let world = World::new(Database::sqlite());
    fs::write(world.folder().join("token"), format!("{TOKEN}\n")).unwrap();
    fs::write(world.folder().join("url"), "sqlite:secret.db\n").unwrap();
    let files =
        [("DISCORD_TOKEN", ""), ("DISCORD_TOKEN_FILE", "token"), ("DATABASE_URL_FILE", "url")];
    let _bot = world.connect(world.command(&files));
    assert!(world.folder().join("secret.db").exists());
}

#[test]
fn a_token_in_a_file_of_the_wrong_name_is_pointed_out() {
    let world = World::new(Database::sqlite());
    for name in [".env.txt", "my bot.ENV"] {
        let file = world.folder().join(name);
        fs::write(&file, format!("DISCORD_TOKEN={TOKEN}")).unwrap();
        assert_has(&world.spawn(&[("DISCORD_TOKEN", "")]).failure(), &format!("{name} has one"));
        fs::remove_file(file).unwrap();
    }
}

#[test]
fn warnings_show_unless_plainly_turned_off() {
    let world = World::new(Database::sqlite());
    // Requests to the stand-in are plain HTTP, so they never use this proxy.
    let proxy = world.discord.url();
    for (filter, shows) in
        [("warning", true), ("WARN,", true), ("sqlx=debug", true), ("error", false)]
    {
        let mut bot =
            world.connect(world.command(&[("RUST_LOG", filter), ("HTTPS_PROXY", &proxy)]));
        assert_eq!(bot.output().contains("the gateway does not"), shows, "{filter}");
        bot.kill();
        world.skip_identify_gap();
    }
}

#[test]
fn a_parameter_that_has_no_effect_is_named() {
    let world = World::new(Database::sqlite());
    let url = format!(
        "postgres://me@localhost/db?host={}&schema=games&sslmode=no-verify",
        world.folder().display()
    );
    let output = world.spawn(&[("DATABASE_URL", &url)]).failure();
    assert_has(&output, "`schema` is ignored");
    assert_has(&output, "cannot connect to PostgreSQL");
}

#[test]
fn help_links_the_hosts_policy_and_contact() {
    let mut world = World::new(Database::sqlite());
    world
        .start(&[("PRIVACY_POLICY_URL", "https://a.example/p"), ("CONTACT", "@everyone in #help")]);
    let help = world.user("Ada").run("/help");
    help.says("[Privacy policy](<https://a.example/p>)").says("Contact: `@everyone in #help`");
}

#[test]
fn a_line_that_never_ends_is_refused() {
    let world = World::new(Database::sqlite());
    assert_has(&complaint(world.cli("play", &"\0".repeat(10_000))), "a line of input is over");
}

#[test]
fn a_token_may_begin_with_bot_and_a_contact_may_be_a_link() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("DISCORD_TOKEN", &format!("Bot {TOKEN}")), ("CONTACT", "https://a.example/c")]);
    world.user("Ada").run("/help").says("Contact: <https://a.example/c>");
}

#[test]
#[cfg(unix)]
fn a_tilde_is_the_home_folder() {
    let world = World::new(Database::sqlite());
    let home = world.folder().join("home");
    let settings = [("HOME", home.to_str().unwrap()), ("DATABASE_URL", "sqlite:~/games.db")];
    world.run(&["play"], &settings).success();
    assert!(home.join("games.db").exists());
}
