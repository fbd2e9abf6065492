//! A server's own clock, and its week through a bad evening.

use std::time::Duration;

use serde_json::json;

use crate::announcements::announce;
use crate::arenas::{pair, play};
use crate::harness::stand_in::Trouble;
use crate::harness::{User, World};
use crate::moves::{X_WINS, lose_to_the_bot, settle, skip_and_settle, world};

in_every_set_up!(a_weekly_arena_keeps_its_local_hour_and_its_reminders);

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
/// Friday 2027-03-26, at noon in Berlin, where the clocks go forward that Sunday.
const FRIDAY_NOON: u64 = 1_806_058_800;

fn manager_in(world: &World, zone: &str) -> User {
    world.discord.set_time(FRIDAY_NOON);
    let manager = world.user("Mo").as_manager();
    manager.run(&format!("/settings timezone:{zone}")).says("Time zone: `");
    manager
}

fn stamp(hours_from_friday_noon: u64) -> String {
    format!("<t:{}:F>", FRIDAY_NOON + 3600 * hours_from_friday_noon)
}

fn posts(world: &World) -> usize {
    world.discord.seen().posts.len()
}

/// Has the next weekly arena begin and end, and returns whom its start has pinged.
fn next_week(world: &World) -> Vec<u64> {
    let starts: u64 =
        world.database.run("SELECT MAX(starts) FROM arenas")[0][0].parse().expect("a time");
    skip_and_settle(world, Duration::from_secs(starts + 1 - world.discord.time()));
    let pinged = world.discord.post(posts(world)).pings();
    skip_and_settle(world, HOUR);
    pinged
}

#[test]
fn a_clock_time_needs_a_zone_and_a_clear_meaning() {
    let world = world();
    let manager = world.user("Mo").as_manager();
    for line in ["/arena starts:20:00", "/settings post-at:18:00"] {
        manager.run(line).whispers("/settings timezone");
    }
    manager.run("/settings timezone:CST").whispers("`America/Chicago`");
    let manager = manager_in(&world, "berlin");
    manager.run("/settings").says("`Europe/Berlin`, where it is 12:00");
    manager.run("/settings post-at:soon").whispers("18:00");
    let french = manager.but(|it| it.locale = "fr".into());
    french.run("/arena starts:20h").whispers("`20:00`").says("`in 20h`");
    french.run("/arena starts:in␣20h").says("<t:");
    french.run("/arena starts:fri␣20h").says(&stamp(8));
    manager.run("/arena starts:2027-03-29␣8pm").says(&stamp(3 * 24 + 7));
}

fn a_weekly_arena_keeps_its_local_hour_and_its_reminders(world: &mut World) {
    let manager = manager_in(world, "Europe/Berlin");
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let planned = manager.run("/arena starts:fri␣20:00 weekly:True");
    ada.click(planned.says(&stamp(8)), "Remind me").says("every week");
    let bobs = bob.click(&planned, "Remind me");
    assert_eq!(next_week(world), [ada.id, bob.id]);
    let podium = world.discord.post(2);
    podium.says(&stamp(7 * 24 + 7));

    bob.click(&bobs, "Don't remind me");
    let skipped = manager.click(&manager.click(&podium, "Call off"), "Skip this one").follow_up();
    assert_eq!(skipped.says("Called off").says(&stamp(14 * 24 + 7)).pings(), [ada.id]);
    let weeks = [(); 3].map(|()| next_week(world));
    assert_eq!(weeks, [vec![ada.id], vec![ada.id], vec![]]);
}

#[test]
fn calling_off_a_series_as_it_starts_ends_it() {
    let world = world();
    let manager = manager_in(&world, "berlin");
    let planned = manager.run("/arena starts:1h weekly:True");
    manager.click(&planned, "Remind me");
    let question = manager.click(&planned, "Call off");
    skip_and_settle(&world, HOUR);
    let news = manager.click(&question, "End the series").follow_up();
    assert_eq!(news.says("series has ended").pings(), [manager.id]);
    settle(&world);
    assert!(world.database.run("SELECT id FROM posts").is_empty());
    assert_eq!(world.database.run("SELECT id FROM arenas").len(), 1);
}

#[test]
fn each_puzzle_gets_one_post_even_where_its_hour_crosses_midnight_in_utc() {
    let world = world();
    let manager = manager_in(&world, "berlin");
    let on = announce(&world);
    manager.click(&manager.click(&on, "Stop announcing"), "Announce here");
    manager.run("/settings post-at:01:30").says("at 01:30");
    for _ in 0..4 {
        lose_to_the_bot(&world.user("Ada"));
        let due: u64 = world.database.run("SELECT due FROM posts")[0][0].parse().unwrap();
        skip_and_settle(&world, Duration::from_secs(due + 1 - world.discord.time()));
    }
    for (number, day) in (1..).zip(26..=30) {
        world.discord.post(number).says(&format!("2027-03-{day}"));
    }
    assert_eq!(world.discord.time() % 86_400 / 60, 23 * 60 + 30);
}

#[test]
fn only_seven_refusals_running_stop_the_daily_post() {
    let world = world();
    let manager = manager_in(&world, "berlin");
    announce(&world);
    let a_day = |code: Option<u32>| {
        world.discord.set_up().post_troubles.extend(code.map(|code| Trouble::Error(400, code)));
        lose_to_the_bot(&manager);
        skip_and_settle(&world, DAY);
        manager.run("/settings")
    };
    a_day(Some(40004)).says("skip a post").says("Daily post: in");
    a_day(None).omits("⚠️");
    (0..6).for_each(|_| _ = a_day(Some(40006)).says("Daily post: in"));
    a_day(Some(50001)).says("have stopped").says("Daily post: off");
    assert_eq!(posts(&world), 2);
}

#[test]
fn a_series_outlasts_an_evening_on_which_its_channel_is_locked() {
    let world = world();
    let manager = manager_in(&world, "berlin");
    manager.run("/arena starts:1h weekly:True");
    world.discord.set_up().post_troubles.extend([Trouble::Error(403, 50013); 2]);
    (0..2).for_each(|_| skip_and_settle(&world, HOUR));
    manager.run("/settings").says("skip a post").says("Send Messages");
    next_week(&world);
    assert_eq!(posts(&world), 2);
}

#[test]
fn a_private_thread_that_keeps_the_bot_out_is_found_at_once() {
    let world = world();
    let thread = json!({"id": "9", "type": 12, "thread_metadata": {"archived": false, "auto_archive_duration": 60}});
    let manager = world.user("Mo").as_manager().but(|it| {
        it.extras =
            json!({"channel": thread, "app_permissions": (User::USUAL | 1 << 38).to_string()});
    });
    world.discord.set_up().post_troubles.push_back(Trouble::Error(403, 50001));
    manager.run("/arena starts:1h").whispers("private thread");
    manager.run("/arena starts:1h").says("Starts");
}

#[test]
fn a_title_waits_for_the_podium_and_a_hidden_opponent_gives_no_points() {
    let world = world();
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    let manager = ada.as_manager();
    let arena = manager.run("/arena variant:classic");
    play(pair(&arena, &ada, &bob), [&ada, &bob], X_WINS);
    let last = pair(&arena, &cyd, &dee);
    world.discord.skip(Duration::from_mins(21));
    ada.run(&format!("/score player:{bob}")).omits("Arena titles");
    manager.click(&manager.run(&format!("/moderate player:{cyd}")), "Hide from rankings");
    play(last, [&cyd, &dee], X_WINS).says("does not count").omits("Arena points");
    ada.run(&format!("/score player:{bob}")).says("Arena titles: 1");
}
