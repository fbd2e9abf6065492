//! `tictactoe forget`, and deletions that fail part-way.

use std::time::Duration;

use crate::harness::{User, World, assert_has, complaint, printed};
use crate::moves::{beat, duel, lose_to_the_bot, skip_and_settle, take_turns};

in_every_set_up!(
    a_host_forgets_a_person_as_forget_me_does,
    a_host_forgets_a_server_and_its_posts,
    a_deletion_that_fails_says_that_it_was_cut_short,
);

fn a_host_forgets_a_person_as_forget_me_does(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    lose_to_the_bot(&ada);
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "15");
    let forget = format!("forget --user {}", ada.id);
    for answer in ["", "\n", "no\n"] {
        assert_has(&complaint(world.cli(&forget, answer)), "nothing was deleted");
    }
    bob.run("/score").says("Ada");
    assert_has(&printed(world.cli(&forget, "y\n")), "games: 2");
    bob.run("/score").says("Bob · 1W 0D 0L").omits("Ada");
    bob.click(&board, "2").says("Former player resigned");
    assert_has(&complaint(world.cli(&format!("{forget} --yes"), "")), "that user is unknown");
}

fn a_host_forgets_a_server_and_its_posts(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let elsewhere = ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8));
    lose_to_the_bot(&elsewhere);
    beat(&ada, &bob);
    crate::announcements::announce(world);
    bob.click(&ada.as_manager().run("/arena starts:90m weekly:True"), "Remind me");
    let forget = format!("forget --yes --server {}", User::GUILD);
    assert_has(&printed(world.cli(&forget, "")), "posts: 3");
    for table in world.database.tables() {
        let left = world.database.run(&format!("SELECT * FROM {table}")).concat();
        assert!(!left.contains(&User::GUILD.to_string()), "`{table}` still names the server");
    }
    skip_and_settle(world, Duration::from_hours(25));
    assert_eq!(world.discord.seen().posts.len(), 1);
    elsewhere.run("/score").says("Ada · 0W 0D 1L");
    assert_has(&complaint(world.cli(&forget, "")), "that server is unknown");
}

fn a_deletion_that_fails_says_that_it_was_cut_short(world: &mut World) {
    let ada = world.user("Ada").as_manager();
    lose_to_the_bot(&ada);
    world.database.run("DROP TABLE rivalries");
    ada.click(&ada.run("/score-reset"), "Reset").whispers("cut short").says("run it again");
    ada.click(&ada.run("/forget-me"), "Delete").whispers("cut short").omits("safe");
}
