//! Ten thousand servers' daily posts fall due in one minute, while people in another server play.

use std::time::{Duration, Instant};

use crate::crowd::{Crowd, STEADY};
use crate::harness::{Database, World};

const SERVERS: usize = 10_000;

pub fn run() {
    let mut world = World::started(Database::sqlite());
    world.crash();
    let now = world.discord.time();
    world.database.run(&format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {SERVERS})
        INSERT INTO announcements (scope, channel, since) SELECT n, n, {now} + n % 60 FROM numbers;
        INSERT INTO posts (id, revision, kind, subject, scope, channel, due, next_try)
        SELECT scope, 0, 'daily', scope, scope, channel, since, since FROM announcements;
        DELETE FROM gates"
    ));
    world.start(&[]);
    let start = Instant::now();
    let mut rounds = Vec::new();
    while world.discord.seen().posts.len() < SERVERS {
        rounds.push(Crowd { turns: 10, ..STEADY }.measure(&world, &[]));
    }
    let seen = world.discord.seen();
    let times: Vec<_> = seen.posts.iter().map(|post| post.arrived).collect();
    let in_a_second = |(first, &time): (usize, &Instant)| {
        times[first..].partition_point(|&later| later < time + Duration::from_secs(1))
    };
    let busiest = times.iter().enumerate().map(in_a_second).max().expect("a post");
    let failed: usize = rounds.iter().map(|round| round.unanswered).sum();
    let worst = rounds.iter().map(|round| round.wait(99)).max().expect("a round");
    println!(
        "posts: {} in {:.0?}, at most {busiest} in a second; {failed} clicks failed, p99 {worst:.1?}",
        times.len(),
        times[SERVERS - 1] - start,
    );
}
