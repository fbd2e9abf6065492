//! Duels between people who are not there together: pings, `/games` and challenging back.

use std::time::Duration;

use crate::harness::{Answer, Shown, User, World};
use crate::moves::{beat, duel, resign, skip_to_morning, steady, take_turns, warn, world};

in_every_set_up!(
    a_relaxed_duel_gives_a_day_a_move_and_an_hour_after_a_warning,
    a_relaxed_turn_pings_unless_that_is_turned_off,
    games_lists_my_turn_first_and_brings_a_game_here,
);

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

fn relaxed(host: &User, guest: &User) -> Answer {
    host.run(&format!("/tictactoe opponent:{guest} pace:relaxed"))
}

/// A ping follows its answer at once, so it would have come by the time of another.
#[track_caller]
fn assert_no_ping(answers: &[&Answer], user: &User) {
    user.run("/games");
    assert!(answers.iter().all(|answer| answer.follow_ups().is_empty()));
}

fn a_relaxed_duel_gives_a_day_a_move_and_an_hour_after_a_warning(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let challenge = relaxed(&ada, &bob);
    world.discord.skip(23 * HOUR);
    let board = bob.click(challenge.says("Relaxed: 24 hours a move"), "Accept");
    let board = take_turns([&ada, &bob], board.says("Classic · Relaxed").clone(), "14");
    world.discord.skip(20 * HOUR - MINUTE);
    bob.click(&board, "Claim win").whispers("4 more hours");
    world.discord.skip(5 * HOUR);
    let warning = warn(world, &bob, &board);
    world.discord.skip(55 * MINUTE - MINUTE / 2);
    bob.click(&warning, "Claim win").whispers("5 more minutes");
    world.discord.skip(6 * MINUTE);
    let end = bob.click(&warning, "Claim win");
    ada.click(&bob.click(end.says("Bob wins!"), "Rematch"), "Rematch").says("Relaxed");
}

fn a_relaxed_turn_pings_unless_that_is_turned_off(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let accepted = bob.click(&relaxed(&ada, &bob), "Accept");
    let first = ada.click(&accepted, "1");
    assert_eq!([accepted.follow_up().pings(), first.follow_up().pings()], [[ada.id], [bob.id]]);

    world.discord.skip(HOUR);
    world.crash_and_restart();
    let ping = bob.click(&first, "4").follow_up();
    assert_eq!(ping.is(Shown::Publicly).says("your turn against Bob").pings(), [ada.id]);
    let board = ada.click(&ping, "Show board");
    let second = ada.click(board.is(Shown::InPlace), "2");
    ada.click(&ping, "Turn pings off").whispers("No more turn pings");
    world.discord.skip(HOUR);
    let third = bob.click(&second, "5");
    assert_no_ping(&[&third], &ada);

    world.discord.skip(24 * HOUR);
    assert_eq!(warn(world, &bob, &third).pings(), [ada.id], "the last warning always pings");
    assert!(ada.click(&ada.run("/games"), "Turn pings on").offers("Turn pings off"));
    let fourth = ada.click(&third, "9");
    world.discord.skip(HOUR);
    assert_eq!(bob.click(&fourth, "3").follow_up().pings(), [ada.id]);
}

#[test]
fn only_two_quick_moves_in_a_row_spare_a_ping_and_the_end_pings_whoever_is_away() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = bob.click(&relaxed(&ada, &bob), "Accept");
    world.discord.skip(HOUR);
    let slow = ada.click(&board, "1");
    let quick = bob.click(&slow, "4");
    assert_eq!([slow.follow_up().pings(), quick.follow_up().pings()], [[bob.id], [ada.id]]);
    let brisk = ada.click(&quick, "2");
    let still = bob.click(&brisk, "5");
    world.discord.skip(HOUR);
    let ping = ada.click(&still, "3").follow_up();
    assert_eq!(ping.says("against Ada is over").says("Ada wins!").pings(), [bob.id]);

    let together = take_turns([&ada, &bob], bob.click(&relaxed(&ada, &bob), "Accept"), "14253");
    assert_no_ping(&[&brisk, &still, &together], &ada);
    let left = take_turns([&ada, &bob], bob.click(&relaxed(&ada, &bob), "Accept"), "14");
    world.discord.skip(HOUR);
    assert_eq!(resign(&ada, &left).follow_up().pings(), [bob.id]);
}

#[test]
fn a_relaxed_duel_counts_on_the_day_that_it_ends() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    skip_to_morning(&world);
    (0..10).for_each(|_| _ = beat(&ada, &bob));
    let board = bob.click(&relaxed(&ada, &bob), "Accept").omits("does not count").clone();
    world.discord.skip(72 * HOUR);
    take_turns([&ada, &bob], board, "14253").says("Rating:").omits("does not count");
}

#[test]
fn a_late_accept_or_rematch_pings_in_a_live_duel_and_a_slow_move_does_not() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let end = bob.click(&beat(&ada, &bob), "Rematch");
    let [host_first, guest_first] = ["me", "opponent"].map(|first| {
        let here = ada.but(|ada| ada.channel += first.len() as u64);
        let challenge = here.run(&format!("/tictactoe opponent:{cyd} first:{first}"));
        world.discord.skip(4 * MINUTE);
        cyd.click(&challenge, "Accept")
    });
    assert_eq!(host_first.follow_up().pings(), [ada.id]);
    assert_eq!(cyd.click(&guest_first, "5").follow_up().pings(), [ada.id]);
    assert_eq!(ada.click(&end, "Rematch").follow_up().pings(), [bob.id]);

    let board = take_turns([&ada, &cyd], host_first, "14");
    world.discord.skip(5 * MINUTE);
    assert_no_ping(&[&guest_first, &ada.click(&board, "2")], &ada);
}

fn games_lists_my_turn_first_and_brings_a_game_here(world: &mut World) {
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    ada.run("/games").whispers("Nothing is under way");
    beat(&ada, &bob);
    ada.run(&format!("/tictactoe opponent:{dee}"));
    ada.but(|ada| ada.guild = Some(7)).but(|ada| ada.channel = 8).run("/tictactoe");
    world.discord.skip(10 * MINUTE);
    ada.run("/tictactoe variant:vanishing");
    relaxed(&cyd, &ada);
    let waiting = ada.click(&duel(&ada, &bob), "5");
    world.discord.skip(MINUTE);
    ada.run("/tictactoe anyone:True");

    let elsewhere = ada.but(|ada| ada.channel += 1);
    let list = elsewhere.run("/games");
    assert_eq!(
        steady(list.is(Shown::Privately)),
        "### Your games
1 · Cyd · Classic · Relaxed · Challenges you · due <t:…:R> · <#…>
2 · AiBot · Vanishing · Your turn · <#…>
3 · Anyone · Classic · Not accepted yet · due <t:…:R> · <#…>
4 · Bob · Classic · Their turn · due <t:…:R> · <#…>
-# Tap a number to play here.
-# Alerts ping you when someone wants to play, once a day at most. They lapse if you stay away for 30 days.
[1] [2] [3] [4]
[Recent]
[Turn pings off] [Turn alerts on]
"
    );
    let brought = elsewhere.click(&list, "4");
    assert_eq!(brought.is(Shown::Publicly).to_string(), waiting.to_string());
    assert!(elsewhere.click(&list, "1").offers("Accept"));
}

#[test]
fn a_long_list_of_games_is_paged() {
    let world = world();
    let ada = world.user("Ada");
    (0..10).for_each(|channel| _ = ada.but(|ada| ada.channel += channel).run("/tictactoe"));
    let first = ada.run("/games");
    let second = ada.click(first.says("8 · AiBot"), "Next");
    assert!(second.offers("2") && !second.offers("3") && !second.offers("Next"));
}

#[test]
fn an_expired_challenge_can_be_returned_by_its_target() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let challenge =
        ada.run(&format!("/tictactoe opponent:{bob} pace:relaxed variant:vanishing first:me"));
    world.discord.skip(72 * HOUR);
    let expired = bob.click(&challenge, "Accept");
    cyd.click(expired.says("has expired"), "Challenge back").whispers("people in this challenge");
    let back = bob.click(&expired, "Challenge back");
    assert_eq!(back.says("Bob challenges you").says("Vanishing").says("Relaxed").pings(), [ada.id]);
}

#[test]
fn challenge_back_says_so_when_the_challenge_has_been_deleted() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let challenge = ada.run(&format!("/tictactoe opponent:{bob} pace:relaxed"));
    world.discord.skip(72 * HOUR);
    let expired = bob.click(&challenge, "Accept");
    world.database.run("DELETE FROM games");
    let note = bob.click(&expired, "Challenge back");
    assert!(!note.is(Shown::InPlace).says("no longer here").offers("Challenge back"));
}
