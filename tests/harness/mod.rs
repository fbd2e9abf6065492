//! Runs the real binary against a stand-in for Discord on loopback. The benchmark shares it.

mod answer;
mod database;
mod process;
pub mod stand_in;
mod user;
mod world;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use answer::{Answer, Pending, Shown};
pub use database::Database;
pub use process::Process;
pub use user::User;
pub use world::World;

/// Only there to end a test that would hang.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}
