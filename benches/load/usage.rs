//! What a process has used, from `/proc`.

use std::fs::read_to_string;
use std::time::Duration;

/// User and system time, over all threads.
pub fn cpu(process: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = read_to_string(format!("/proc/{process}/stat")).expect("Linux");
    let ticks =
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u32>().expect("a number"));
    TICK * ticks.sum()
}

/// `VmRSS` is the resident memory now, and `VmHWM` its peak.
pub fn memory_mib(process: u32, field: &str) -> f64 {
    let status = read_to_string(format!("/proc/{process}/status")).expect("Linux");
    let kib = status
        .lines()
        .find(|line| line.starts_with(field))
        .and_then(|line| line.split_whitespace().nth(1));
    kib.expect("the field").parse::<f64>().expect("a number") / 1024.0
}

/// Until the process has used next to no CPU for a second.
pub fn wait_until_idle(process: u32) {
    loop {
        let before = cpu(process);
        std::thread::sleep(Duration::from_secs(1));
        if cpu(process) - before < Duration::from_millis(20) {
            return;
        }
    }
}
