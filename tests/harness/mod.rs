//! Runs the real binary against a stand-in for Discord on loopback. The benchmark shares it.

mod answer;
mod database;
mod process;
#[cfg(unix)]
pub mod relay;
pub mod stand_in;
mod user;
mod world;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::{Duration, Instant};

pub use answer::{Answer, Pending, Shown};
pub use database::{Database, WriteLock};
pub use process::Process;
pub use user::User;
pub use world::World;

/// Only there to end a test that would hang.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// Standard output, of a run that succeeded.
#[track_caller]
pub fn printed(run: assert_cmd::assert::Assert) -> String {
    String::from_utf8_lossy(&run.success().get_output().stdout).into_owned()
}

/// Standard error, of a run that failed.
#[track_caller]
pub fn complaint(run: assert_cmd::assert::Assert) -> String {
    String::from_utf8_lossy(&run.failure().get_output().stderr).into_owned()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in\n{text}");
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// For cases that mostly wait.
pub fn in_parallel<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| cases.into_iter().for_each(|case| _ = scope.spawn(|| check(case))));
}

/// Makes a request such as `GET /` to one of the bot's servers. Returns the status and the body.
pub fn http(address: &str, request: &str, headers: &str, body: &[u8]) -> (u16, String) {
    try_http(address, request, headers, body).expect("a response")
}

pub fn try_http(address: &str, request: &str, headers: &str, body: &[u8]) -> Option<(u16, String)> {
    let mut socket = TcpStream::connect(address).ok()?;
    let head = format!("{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
    socket.write_all(&[head.as_bytes(), body].concat()).ok()?;
    let mut response = String::new();
    socket.read_to_string(&mut response).ok()?;
    let (head, body) = response.split_once("\r\n\r\n")?;
    Some((head.split(' ').nth(1)?.parse().ok()?, body.to_owned()))
}
