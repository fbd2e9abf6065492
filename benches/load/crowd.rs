//! Many players at once, and what they measured.

use std::fmt;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rand::prelude::*;
use serde_json::Value;

use crate::harness::{Answer, Shown, User, World};
use crate::usage;

const CLASSIC: Habit = Habit::Play("/tictactoe");
pub const STEADY: Crowd =
    Crowd { players: 100, turns: 40, pause: Duration::from_millis(500), habit: CLASSIC };
pub const CROWDED: Crowd =
    Crowd { players: 2000, turns: 8, pause: Duration::from_secs(2), habit: CLASSIC };
/// Too few turns each to reach the limit on one user's rate.
pub const FLAT_OUT: Crowd =
    Crowd { players: 100, turns: 200, pause: Duration::ZERO, habit: CLASSIC };

#[derive(Clone, Copy)]
pub struct Crowd {
    pub players: u64,
    pub turns: usize,
    /// On average, between an answer and the next click.
    pub pause: Duration,
    pub habit: Habit,
}

#[derive(Clone, Copy)]
pub enum Habit {
    /// Starts games with this command and clicks free cells at random.
    Play(&'static str),
    /// Half of the players are on each of two shards.
    PlayInTwoServers,
    ReadScores,
}

pub struct Measured {
    /// Sorted.
    waits: Vec<Duration>,
    /// With "busy" and apologies.
    pub unanswered: usize,
    requests: usize,
    cpu: Duration,
    elapsed: Duration,
    peak_mib: f64,
}

impl Crowd {
    pub fn measure(self, world: &World, bots: &[u32]) -> Measured {
        let users: Vec<_> = (0..self.players).map(|number| self.user(world, number)).collect();
        let cpu = || bots.iter().map(|&bot| usage::cpu(bot)).sum::<Duration>();
        let cpu_before = cpu();
        let start = Instant::now();
        let turns: Vec<_> = scope(|scope| {
            let players: Vec<_> =
                users.iter().map(|user| scope.spawn(move || self.play(user))).collect();
            players.into_iter().flat_map(|player| player.join().expect("no panic")).collect()
        });
        let mut waits: Vec<_> = turns.iter().flatten().map(|(wait, _)| *wait).collect();
        waits.sort();
        Measured {
            unanswered: turns.len() - waits.len(),
            waits,
            requests: turns.iter().flatten().map(|(_, requests)| requests).sum(),
            cpu: cpu() - cpu_before,
            elapsed: start.elapsed(),
            peak_mib: bots.iter().map(|&bot| usage::memory_mib(bot, "VmHWM")).sum(),
        }
    }

    fn user(self, world: &World, number: u64) -> User {
        let mut user = world.user(&format!("Player {number}"));
        match self.habit {
            Habit::Play(_) => {}
            Habit::PlayInTwoServers => user.guild = Some(User::GUILD + ((number % 2) << 22)),
            Habit::ReadScores => {
                let lose = |board, cell| user.click(&board, cell);
                ["1", "2", "4"].into_iter().fold(user.run("/tictactoe"), lose);
            }
        }
        user
    }

    /// For each turn that was served, the wait and the number of requests.
    fn play(self, user: &User) -> Vec<Option<(Duration, usize)>> {
        let mut rng = StdRng::seed_from_u64(user.id);
        let mut last = None;
        let turn = |_| {
            sleep(self.pause.mul_f64(rng.random_range(0.0..2.0)));
            let pending = user.send(self.next_interaction(user, last.as_ref(), &mut rng));
            last = pending.outcome().filter(|answer| answer.shown != Shown::Privately);
            last.as_ref().and_then(|answer| Some((*answer.requests.last()?, answer.requests.len())))
        };
        (0..self.turns).map(turn).collect()
    }

    fn next_interaction(self, user: &User, last: Option<&Answer>, rng: &mut StdRng) -> Value {
        let click = last.and_then(|board| Some(user.press(board, board.free_cells().choose(rng)?)));
        click.unwrap_or_else(|| match self.habit {
            Habit::Play(command) => user.command(command),
            Habit::PlayInTwoServers => user.command("/tictactoe"),
            Habit::ReadScores => user.command("/score"),
        })
    }
}

impl Measured {
    pub fn cpu_each(&self) -> Duration {
        self.cpu / self.waits.len() as u32
    }

    pub fn wait(&self, percentile: usize) -> Duration {
        self.waits[(self.waits.len() - 1) * percentile / 100]
    }

    pub fn waits(&self) -> String {
        format!(
            "{} busy or unanswered, wait p50 {:.1?} p99 {:.1?}",
            self.unanswered,
            self.wait(50),
            self.wait(99)
        )
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answered = self.waits.len() as f64;
        write!(
            f,
            "{:.0} a second, {}, {:.2?} CPU and {:.2} requests each, peak {:.0} MiB",
            answered / self.elapsed.as_secs_f64(),
            self.waits(),
            self.cpu_each(),
            self.requests as f64 / answered,
            self.peak_mib,
        )
    }
}
