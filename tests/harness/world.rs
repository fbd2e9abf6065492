//! A stand-in, a database, a working folder and the bot that uses them.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::stand_in::{StandIn, TOKEN};
use super::{Database, Process, User, wait_until};

pub struct World {
    bot: Option<Process>,
    pub discord: StandIn,
    pub database: Database,
    folder: TempDir,
    has_endpoint: bool,
}

impl World {
    /// With no bot running yet.
    pub fn new(database: Database) -> Self {
        Self {
            bot: None,
            discord: StandIn::start(),
            database,
            folder: TempDir::new().expect("a folder"),
            has_endpoint: false,
        }
    }

    /// Its bots take interactions over HTTP.
    pub fn with_endpoint(mut self) -> Self {
        self.discord.set_up().application["interactions_endpoint_url"] =
            "https://bot.example".into();
        self.has_endpoint = true;
        self
    }

    pub fn started(database: Database) -> Self {
        let mut world = Self::new(database);
        world.start(&[]);
        world
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn user(&self, name: &str) -> User {
        User::new(&self.discord, name)
    }

    /// The binary with these settings over the usual ones. It can reach only the stand-in.
    pub fn command(&self, settings: &[(&str, &str)]) -> Command {
        self.prepare(Command::new(env!("CARGO_BIN_EXE_tictactoe")), settings)
    }

    pub fn prepare(&self, mut command: Command, settings: &[(&str, &str)]) -> Command {
        let inherited = ["LLVM_PROFILE_FILE", "SYSTEMROOT"];
        command
            .current_dir(self.folder())
            .env_clear()
            .envs(inherited.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))))
            .env("LANG", "C")
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_URL", self.discord.url())
            .env("DATABASE_URL", self.database.url())
            .envs(self.has_endpoint.then_some(("INTERACTIONS_ADDR", "127.0.0.1:0")))
            .envs(settings.iter().copied());
        command
    }

    /// Runs a subcommand to its end, with no token, on this input.
    pub fn cli(&self, arguments: &str, input: &str) -> assert_cmd::assert::Assert {
        let mut command = assert_cmd::Command::from_std(self.command(&[("DISCORD_TOKEN", "")]));
        command
            .args(arguments.split_whitespace())
            .write_stdin(input)
            .timeout(super::TIMEOUT)
            .assert()
    }

    /// Runs a subcommand to its end, with the bot's settings and these.
    pub fn run(&self, arguments: &[&str], settings: &[(&str, &str)]) -> assert_cmd::assert::Assert {
        let mut command = assert_cmd::Command::from_std(self.command(settings));
        command.args(arguments).timeout(super::TIMEOUT).assert()
    }

    pub fn spawn(&self, settings: &[(&str, &str)]) -> Process {
        Process::spawn(self.command(settings))
    }

    /// Starts a process and waits until it can be sent interactions.
    pub fn connect(&self, command: Command) -> Process {
        let sessions = self.discord.seen().identifies.len();
        let mut process = Process::spawn(command);
        if self.has_endpoint {
            let address = process.address("interactions and /healthz");
            self.discord.set_up().endpoints.push(address);
            return process;
        }
        wait_until("the bot connects", || {
            assert!(!process.has_exited(), "the bot exited");
            self.discord.seen().identifies.len() > sessions
        });
        process
    }

    pub fn start(&mut self, settings: &[(&str, &str)]) {
        self.start_with(self.command(settings));
    }

    pub fn start_with(&mut self, command: Command) {
        self.bot = Some(self.connect(command));
    }

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().expect("a running bot")
    }

    /// As SIGTERM does, on Unix.
    pub fn stop(&mut self) {
        self.bot = None;
    }

    /// As `kill -9` does.
    pub fn crash(&mut self) {
        self.bot().kill();
        self.bot = None;
        self.discord.set_up().endpoints.clear();
        wait_until("the gateway notices", || self.discord.connections() == 0);
        self.discord.abandon_exchanges();
    }

    pub fn crash_and_restart(&mut self) {
        self.crash();
        self.skip_identify_gap();
        self.start(&[]);
    }

    /// Waits until the bot has deleted the quotas that have run out.
    pub fn wait_until_pruned(&self) {
        let expired = format!("SELECT digest FROM quotas WHERE expires <= {}", self.discord.time());
        wait_until("it has pruned", || self.database.run(&expired).is_empty());
    }

    /// Spares a test the five seconds that the bot keeps between two identifies.
    pub fn skip_identify_gap(&self) {
        self.database.run("DELETE FROM gates WHERE name LIKE 'identify%'");
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.bot = None;
        if !std::thread::panicking() {
            self.discord.assert_nothing_was_refused();
        }
    }
}
