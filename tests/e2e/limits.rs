//! Results cannot be farmed, and challenges cannot be used to pester.

use std::time::Duration;

use crate::harness::{User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{X_WINS, beat, duel, skip_to_morning, take_turns};
use crate::races::at_once;

in_every_set_up!(
    ten_duels_of_one_pair_count_in_a_day_on_every_table,
    the_cap_outlasts_forget_me_and_a_reset_but_not_the_day,
    duels_that_end_together_cannot_pass_the_cap,
    one_persons_challenges_ping_three_people_in_ten_minutes,
);

fn ten_duels_of_one_pair_count_in_a_day_on_every_table(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    skip_to_morning(world);
    (0..10).for_each(|_| _ = beat(&ada, &bob).says("Rating:"));
    let tables = || {
        ["", "against:people", &format!("player:{ada}")]
            .map(|it| bob.run(&format!("/score {it}")).to_string())
    };
    let before = tables();
    let eleventh = duel(&ada, &bob).says("does not count").clone();
    take_turns([&ada, &bob], eleventh, X_WINS).says("does not count").omits("Rating");
    assert_eq!(tables(), before);
    beat(&ada, &cyd).says("Rating:");
    world.discord.skip(Duration::from_hours(24));
    beat(&ada, &bob).says("Rating:");
    assert_eq!(assert_scores_add_up(&world.database), 13);
}

fn the_cap_outlasts_forget_me_and_a_reset_but_not_the_day(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = ada.as_manager();
    skip_to_morning(world);
    (0..10).for_each(|_| _ = beat(&ada, &bob));
    bob.click(&bob.run("/forget-me"), "Delete");
    manager.click(&manager.run("/score-reset"), "Reset");
    world.crash_and_restart();
    beat(&ada, &bob).says("does not count");

    world.discord.skip(Duration::from_hours(24));
    world.crash_and_restart();
    ada.run("/help");
    world.wait_until_pruned();
}

fn duels_that_end_together_cannot_pass_the_cap(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    skip_to_morning(world);
    (0..9).for_each(|_| _ = beat(&ada, &bob));
    let winning_moves = [1, 2, 3].map(|channel| {
        let [ada, bob] = [&ada, &bob].map(|user| user.but(|user| user.channel += channel));
        ada.press(&take_turns([&ada, &bob], duel(&ada, &bob), "1425"), "3")
    });
    at_once(&ada, winning_moves);
    ada.run("/score").says("Ada · 10W");
    assert_eq!(assert_scores_add_up(&world.database), 12);
}

fn one_persons_challenges_ping_three_people_in_ten_minutes(world: &mut World) {
    let ada = world.user("Ada");
    let challenge =
        |user: &User| user.command(&format!("/tictactoe opponent:{}", world.user("Bob")));
    let pings =
        |user: &User| user.send(challenge(user)).answer().says("challenges you").pings().len();
    assert_eq!(pings(&ada), 1);
    world.discord.skip(Duration::from_mins(6));
    let burst = at_once(&ada, [(); 4].map(|()| challenge(&ada)));
    assert_eq!(burst.iter().flat_map(|answer| answer.pings()).count(), 2);
    ada.click(&ada.run("/forget-me"), "Delete");
    assert_eq!([pings(&ada), pings(&world.user("Cyd"))], [0, 1]);
    world.discord.skip(Duration::from_mins(5));
    assert_eq!([pings(&ada), pings(&ada)], [1, 0]);
}
