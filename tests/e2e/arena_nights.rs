//! Scheduled arenas, and what the bot posts about arenas.

use std::time::Duration;

use insta::assert_snapshot;

use crate::arenas::{pair, play};
use crate::harness::stand_in::Trouble;
use crate::harness::{Shown, World, wait_until};
use crate::moves::{X_WINS, skip_and_settle, steady, world};

in_every_set_up!(a_weekly_arena_runs_itself_until_it_is_called_off);

const MINUTE: Duration = Duration::from_mins(1);
const WEEK: Duration = Duration::from_hours(7 * 24);

fn a_weekly_arena_runs_itself_until_it_is_called_off(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let manager = cyd.as_manager();
    let planned = manager.run("/arena starts:90m weekly:True variant:classic");
    let reminder = ada.click(&planned, "Remind me");
    bob.click(&bob.click(&planned, "Remind me"), "Don't remind me").says("won't ping");
    ada.click(&ada.run("/games").says("Arena · Classic · Starts").clone(), "1").says("Starts");
    world.crash_and_restart();

    skip_and_settle(world, 90 * MINUTE);
    let start = world.discord.post(1);
    assert_eq!(start.pings(), [ada.id]);
    assert!(bob.click(&planned, "Remind me").is(Shown::InPlace).offers("Play"));
    play(pair(&start, &ada, &bob), [&ada, &bob], X_WINS);
    skip_and_settle(world, 20 * MINUTE);
    let podium = world.discord.post(2);
    assert_eq!(podium.pings(), [bob.id]);
    assert_snapshot!("week", [&planned, &reminder, &start, &podium].map(steady).join("\n"));

    // A whole week's arena passes while the bot is down.
    skip_and_settle(world, 2 * WEEK - 10 * MINUTE);
    assert!(world.discord.post(3).offers("Play"));
    manager.click(&manager.click(&world.discord.post(3), "End arena"), "Yes, end it");
    let ended = world.discord.post(4);
    crate::moves::settle(world);
    ada.click(&ended, "Call off").whispers("Manage Server");
    let question = manager.click(&ended, "Call off");
    let called_off = manager.click(question.whispers("weekly series"), "End the series");
    called_off.follow_up().is(Shown::Publicly).says("Called off");
    ada.click(&ended, "Remind me").says("Called off");
    skip_and_settle(world, WEEK);
    assert_eq!(world.discord.seen().posts.len(), 4);
}

#[test]
fn a_podium_is_posted_wherever_the_bot_may_post() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = ada.as_manager();
    let muted = manager.but(|it| it.extras["app_permissions"] = "1024".into());
    muted.run("/arena").says("tap Standings");
    skip_and_settle(&world, 20 * MINUTE);
    assert!(world.discord.seen().posts.is_empty());
    manager.run("/arena").omits("tap Standings");
    skip_and_settle(&world, 20 * MINUTE);
    world.discord.post(1).says("is over");

    let board = pair(&manager.run("/arena variant:classic"), &ada, &bob);
    skip_and_settle(&world, 20 * MINUTE);
    assert!(world.discord.post(2).says("may change").pings().is_empty());
    let put_off = "SELECT id FROM posts WHERE kind = 'podium' AND next_try > due";
    wait_until("the bot has looked at the podium", || !world.database.run(put_off).is_empty());
    assert_eq!(world.discord.seen().posts.len(), 2, "the podium waits for that game");
    play(board, [&ada, &bob], X_WINS);
    world.discord.skip(MINUTE);
    assert_eq!(world.discord.post(3).omits("may change").pings(), [bob.id]);
    assert!(world.discord.seen().posts.iter().all(|post| post.channel == ada.channel));
}

#[test]
fn a_series_stays_in_reach_through_overtime_and_an_outage() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = ada.as_manager();
    let first = manager.run("/arena starts:1h weekly:True");
    world.discord.set_up().post_troubles.push_back(Trouble::Error(503, 0));
    world.discord.skip(60 * MINUTE);
    pair(&bob.click(&first, "Remind me"), &ada, &bob);
    let was_refused = "SELECT id FROM posts WHERE revision = 1 AND first_tried IS NULL";
    wait_until("it has been tried", || !world.database.run(was_refused).is_empty());
    skip_and_settle(&world, 5 * MINUTE);
    assert!(world.discord.post(1).offers("Play"));

    skip_and_settle(&world, 15 * MINUTE);
    world.discord.post(2).says("may change").says("Next arena");
    manager.run("/arena starts:167h minutes:120").says("already planned");
    let old = manager.click(&first, "Call off");
    manager.click(old.says("Next arena"), "Call off").whispers("weekly series");
}

#[test]
fn everyone_who_asked_is_reminded_once() {
    let world = world();
    let planned = world.user("Manager").as_manager().run("/arena starts:1h");
    let users: Vec<_> = (0..60).map(|_| world.user("Ada")).collect();
    users.iter().for_each(|user| _ = user.click(&planned, "Remind me"));
    skip_and_settle(&world, 60 * MINUTE);
    let pinged = [1, 2].map(|number| world.discord.post(number).pings()).concat();
    assert_eq!(pinged, users.iter().map(|user| user.id).collect::<Vec<_>>());
}

#[test]
fn arenas_in_one_channel_never_overlap() {
    let world = world();
    let manager = world.user("Ada").as_manager();
    let weekly = manager.run("/arena starts:10m weekly:True");
    for clash in ["", "starts:25m", "starts:2w weekly:True"] {
        let shown = manager.run(&format!("/arena {clash}"));
        assert_eq!(shown.says("already planned").game(), weekly.game());
    }
    manager.run("/arena minutes:5").omits("already").says("Ends");
    let stamp = format!("<t:{}:F>", world.discord.time() + 86_400);
    manager.run(&format!("/arena starts:{stamp}")).says(&stamp);
    (2..=5).for_each(|days| _ = manager.run(&format!("/arena starts:{days}d")).says("Starts"));
    manager.run("/arena starts:6d").whispers("7 arenas");
    manager.run("/arena starts:soon").whispers("`90m`");
    manager.run("/arena starts:100d").whispers("90 days");
}

#[test]
fn a_moderator_who_is_given_the_command_can_end_their_own_arena() {
    let world = world();
    let [moderator, bob] = ["Mod", "Bob"].map(|name| world.user(name));
    let arena = moderator.run("/arena");
    bob.click(&arena, "End arena").whispers("Manage Server");
    let question = moderator.click(&arena, "End arena");
    bob.click(&question, "Yes, end it").whispers("Manage Server");
    moderator.click(&question, "Yes, end it").says("is over");
    // Where the server has not added the bot, it cannot have given anyone the command.
    let owners = serde_json::json!({"1": bob.id.to_string()});
    bob.but(|it| it.extras["authorizing_integration_owners"] = owners)
        .run("/arena")
        .whispers("Manage Server");
}

#[test]
fn a_single_arena_reminds_only_those_who_may_play_and_still_want_to() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let manager = ada.as_manager();
    manager.click(&manager.run(&format!("/moderate player:{cyd}")), "Hide from rankings");
    let planned = manager.run("/arena starts:1h");
    let later = manager.run("/arena starts:3h");
    ada.click(&planned, "Remind me");
    bob.click(&bob.click(&planned, "Remind me"), "Don't remind me").says("won't ping");
    cyd.click(&planned, "Remind me").whispers("hidden you");
    bob.click(bob.run("/games").says("Starts"), "1").says("Starts");
    let question = manager.click(&later, "Call off");
    manager.click(question.whispers("for everyone").omits("every week"), "Yes, call it off");

    skip_and_settle(&world, 60 * MINUTE);
    assert_eq!(world.discord.post(1).pings(), [ada.id]);
}

#[test]
fn leaving_an_arena_that_has_ended_says_so() {
    let world = world();
    let ada = world.user("Ada");
    let waiting = ada.click(&ada.as_manager().run("/arena"), "Play");
    skip_and_settle(&world, 20 * MINUTE);
    ada.click(&waiting, "Leave").says("is over");
}
