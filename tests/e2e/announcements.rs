//! The daily post.

use std::time::Duration;

use crate::daily::{go_to, solve, solve_after_misses};
use crate::harness::stand_in::Trouble;
use crate::harness::{Answer, Shown, User, World, in_parallel, wait_until};
use crate::moves::{beat, lose_to_the_bot, settle, skip_and_settle, skip_to_morning, world};

in_every_set_up!(
    it_posts_at_once_and_then_daily_until_it_is_stopped,
    a_post_goes_out_once_across_a_crash_and_two_processes,
    settings_counts_two_weeks_of_use,
);

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

pub fn announce(world: &World) -> Answer {
    let manager = world.user("Manager").as_manager();
    let panel = manager.click(&manager.run("/settings"), "Announce here");
    world.discord.post(1);
    settle(world);
    panel
}

fn posts(world: &World) -> usize {
    world.discord.seen().posts.len()
}

fn it_posts_at_once_and_then_daily_until_it_is_stopped(world: &mut World) {
    let puzzle = go_to(world, 25);
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let manager = cyd.as_manager();
    let off = manager.run("/settings");
    let on = announce(world);
    on.is(Shown::InPlace).says(&format!("Daily post: in <#{}> at <t:", ada.channel));
    manager.click(off.says("Daily post: off"), "Announce here");
    let first = world.discord.post(1);
    ada.click(first.says("2027-01-25").says("No points yet"), "Daily puzzle").whispers("New to");
    solve(world, &ada, &puzzle);
    solve_after_misses(world, &cyd, &puzzle, 1);
    beat(&bob, &cyd);
    beat(&bob, &ada);

    skip_and_settle(world, DAY - HOUR / 2);
    assert_eq!(posts(world), 1);
    skip_and_settle(world, HOUR / 2);
    let second = world.discord.post(2);
    second.says("Yesterday's solvers\nTry 1: Ada\nTry 2: Cyd").says("Ends <t:");
    assert!(second.file().is_some());
    second.says("🥇 · Bob · 12\n🥈 · Ada · 6\n🥉 · Cyd · 4").omits("champion");
    assert!(second.pings().is_empty());
    world.discord.skip(6 * DAY - HOUR / 2);
    lose_to_the_bot(&ada);
    skip_and_settle(world, HOUR / 2);
    world.discord.post(3).says("2027-02-01").says("champion: Bob").omits("solvers");

    manager.click(&on, "Stop announcing").says("Daily post: off");
    skip_and_settle(world, DAY);
    assert_eq!(posts(world), 3);
}

#[test]
fn it_rests_while_nobody_plays_and_skips_what_is_no_longer_news() {
    let mut world = world();
    skip_to_morning(&world);
    world.discord.skip(12 * HOUR);
    announce(&world);
    (0..4).for_each(|_| skip_and_settle(&world, DAY));
    assert_eq!(posts(&world), 3);
    lose_to_the_bot(&world.user("Ada"));
    skip_and_settle(&world, DAY);
    assert_eq!(posts(&world), 4);

    // No interaction tells these two starts the time.
    for (downtime, expected) in [(DAY + 18 * HOUR, 4), (8 * HOUR, 5)] {
        world.crash();
        world.discord.skip(downtime);
        world.skip_identify_gap();
        world.start(&[]);
        settle(&world);
        assert_eq!(posts(&world), expected);
    }
}

fn a_post_goes_out_once_across_a_crash_and_two_processes(world: &mut World) {
    skip_to_morning(world);
    announce(world);
    // The next process is soon enough for the nonce to hold, and then too late for that.
    for (downtime, number) in [(Duration::from_secs(15), 2), (HOUR, 3)] {
        world.discord.set_up().post_troubles.push_back(Trouble::LostResponse);
        world.discord.skip(DAY);
        lose_to_the_bot(&world.user("Ada"));
        world.discord.post(number);
        world.crash();
        world.discord.skip(downtime);
        world.skip_identify_gap();
        world.start(&[]);
        settle(world);
        assert_eq!(posts(world), number);
    }
    world.discord.set_up().allows_second_answers = true;
    world.skip_identify_gap();
    let _second = world.connect(world.command(&[]));
    skip_and_settle(world, DAY);
    assert_eq!(posts(world), 4);
}

#[test]
fn it_names_the_permission_that_it_lacks() {
    let world = world();
    let manager = world.user("Ada").as_manager();
    let panel = manager.run("/settings");
    for (lacking, words) in [(1 << 10, "View Channel"), (1 << 11, "Send Messages")] {
        let permissions = (User::USUAL & !lacking).to_string();
        let here = manager.but(|it| it.extras["app_permissions"] = permissions.into());
        here.click(&panel, "Announce here").whispers(words);
        here.run("/arena starts:1h").whispers(words);
    }
    // The post is tried with its picture, and then without.
    world.discord.set_up().post_troubles.extend([Trouble::Error(403, 50013); 2]);
    manager.click(&panel, "Announce here").follow_up().whispers("Send Messages");
    assert!(manager.run("/settings").says("Daily post: off").offers("Announce here"));
    assert_eq!(posts(&world), 0);
}

#[test]
fn it_outlasts_trouble_but_stops_when_its_channel_is_gone() {
    let world = world();
    skip_to_morning(&world);
    beat(&world.user("Rude"), &world.user("Bob"));
    world.discord.set_up().blocked_words.push("Rude");
    announce(&world);
    world.discord.post(1).says("🥇 · <@");
    world.discord.set_up().post_troubles.push_back(Trouble::RateLimit(0.2));
    skip_and_settle(&world, DAY);
    assert_eq!(posts(&world), 2);

    world.discord.set_up().post_troubles.push_back(Trouble::Error(404, 10003));
    skip_and_settle(&world, DAY);
    let manager = world.user("Ada").as_manager();
    let panel = manager.run("/settings");
    panel.says("have stopped. The channel has been deleted.").says("Daily post: off");
    assert!(world.database.run("SELECT id FROM posts").is_empty());
    manager.but(|it| it.channel += 1).click(&panel, "Announce here").omits("have stopped");
    wait_until("it posts there", || posts(&world) == 3);
    assert_eq!(world.discord.seen().posts[2].channel, manager.channel + 1);
}

fn settings_counts_two_weeks_of_use(world: &mut World) {
    go_to(world, 4);
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    beat(&ada, &bob);
    lose_to_the_bot(&ada);
    let puzzle = go_to(world, 11);
    lose_to_the_bot(&ada);
    lose_to_the_bot(&ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8)));
    solve(world, &bob, &puzzle);
    solve(world, &cyd, &puzzle);
    let settings = || ada.as_manager().run("/settings");
    settings().says("players 3 (2) · games 1 (2) · puzzles 2 (0)");
    world.discord.skip(7 * DAY);
    settings().says("players 0 (3) · games 0 (1) · puzzles 0 (2)");
}

#[test]
fn each_refusal_of_a_channel_has_its_own_advice() {
    let cases = [
        (10004, "add me to the server"),
        (50001, "View Channel"),
        (50083, "locked or archived"),
        (50024, "Try another channel"),
    ];
    in_parallel(cases, |(code, advice)| {
        let world = world();
        let manager = world.user("Ada").as_manager();
        world.discord.set_up().post_troubles.push_back(Trouble::Error(403, code));
        manager.click(&manager.run("/settings"), "Announce here").follow_up().whispers(advice);
        manager.run("/settings").says("Daily post: off");
    });
}

#[test]
fn a_post_that_discord_never_answers_is_sent_again() {
    let mut world = world();
    skip_to_morning(&world);
    announce(&world);
    world.discord.set_up().post_troubles.push_back(Trouble::Silence);
    world.discord.skip(DAY);
    lose_to_the_bot(&world.user("Ada"));
    world.bot().wait_for("a post may not have arrived");
    settle(&world);
    assert_eq!(posts(&world), 2);
}

#[test]
fn without_attach_files_the_puzzle_is_text() {
    let world = world();
    world.discord.set_up().post_troubles.push_back(Trouble::Error(403, 50013));
    announce(&world);
    assert!(world.discord.post(1).says("```").file().is_none());
}
