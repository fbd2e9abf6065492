//! One run of the binary.

use std::fs;
use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

use super::stand_in::{INTERACTION_TOKEN, TOKEN};
use super::wait_until;

pub struct Process {
    child: Child,
    output: NamedTempFile,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let output = NamedTempFile::new().expect("a file");
        let sink = || output.as_file().try_clone().expect("a handle");
        let child = command.stdin(Stdio::null()).stdout(sink()).stderr(sink()).spawn();
        Self { child: child.expect("the binary starts"), output }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.output.path()).expect("the output")).into_owned()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        wait_until(&format!("it prints {text:?}"), || self.output().contains(text));
    }

    /// The address in the line of the log that has this before it.
    pub fn address(&self, serving: &str) -> String {
        let start = format!("{serving} on http://");
        self.wait_for(&start);
        let output = self.output();
        let rest = output.split_once(&start).expect("the line").1;
        rest.split_whitespace().next().expect("an address").trim_end_matches('.').to_owned()
    }

    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.id())).status();
        assert!(sent.expect("a shell").success());
    }

    pub fn kill(&mut self) {
        self.child.kill().expect("it can be killed");
        self.wait();
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().expect("its status").is_some()
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_until("it exits", || self.has_exited());
        self.child.wait().expect("its status")
    }

    /// What it printed before it failed.
    #[track_caller]
    pub fn failure(mut self) -> String {
        assert_eq!(self.wait().code(), Some(1));
        self.output()
    }
}

/// So every test also checks that the bot stops cleanly and has printed no token.
impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() || cfg!(not(unix)) {
            eprintln!("--- the bot printed ---\n{}", self.output());
            let _ = self.child.kill();
            return;
        }
        if !self.has_exited() {
            self.signal("TERM");
            assert!(self.wait().success(), "{}", self.output());
        }
        let output = self.output();
        assert!(!output.contains(TOKEN) && !output.contains(INTERACTION_TOKEN), "{output}");
    }
}
