//! Duels cannot be farmed, and always tell people what has happened.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::harness::{Shown, World};
use crate::moves::{beat, duel, resign, skip_and_settle, skip_to_morning, take_turns, world};

in_every_set_up!(only_the_best_three_against_people_score);

fn only_the_best_three_against_people_score(world: &mut World) {
    skip_to_morning(world);
    let [ada, bob, cyd, dee, eve] = ["Ada", "Bob", "Cyd", "Dee", "Eve"].map(|it| world.user(it));
    take_turns([&ada, &bob], duel(&ada, &bob), "152374698").says("draw").says("Ada +3");
    for rival in [&cyd, &dee] {
        beat(&ada, rival).says("Season points: Ada +6");
    }
    beat(&ada, &eve).says("Season points: Ada +3");
    beat(&ada, &bob).says("No new season points");
    ada.run("/score period:month").says("Ada · 18");
}

#[test]
fn a_duel_that_is_given_up_before_its_fifth_move_is_rated_but_gives_no_points() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let after = |moves| resign(&bob, &take_turns([&ada, &bob], duel(&ada, &bob), moves));
    after("1425").says("Ada +16").says("before move 5");
    after("14259").says("Season points: Ada +6");
}

#[test]
fn lots_decide_who_begins_at_vanishing() {
    let world = world();
    let mut ada_begins = BTreeSet::new();
    for _ in 0..24 {
        let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
        let challenge = ada.run(&format!("/tictactoe opponent:{bob} variant:vanishing"));
        let board = bob.click(challenge.says("Lots decide"), "Accept");
        ada_begins.insert(board.text().contains("Your turn, Ada"));
    }
    assert_eq!(ada_begins.len(), 2);
    let ada = world.user("Ada");
    ada.run("/tictactoe anyone:True variant:vanishing").says("Lots decide");
    ada.run("/tictactoe anyone:True first:me").says("Ada moves first");
}

#[test]
fn a_guest_who_moved_on_accepting_is_pinged_for_the_reply() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let challenge = ada.run(&format!("/tictactoe opponent:{bob} pace:relaxed first:opponent"));
    let board = bob.click(&bob.click(&challenge, "Accept"), "5");
    assert_eq!(ada.click(&board, "1").follow_up().pings(), [bob.id]);
}

#[test]
fn opponents_hear_of_a_forget_me_and_its_boards_lose_their_name() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let [ada_there, cyd] = [&ada, &cyd].map(|user| user.but(|it| it.channel += 1));
    take_turns([&ada, &bob], duel(&ada, &bob), "14");
    duel(&ada_there, &cyd);
    let solo = ada.run("/tictactoe");
    let news = ada.click(&ada.run("/forget-me"), "Delete").follow_up();
    assert_eq!(news.pings(), [bob.id]);
    bob.click(&news, "Show board").says("Former player resigned");
    skip_and_settle(&world, Duration::from_mins(1));
    assert_eq!(world.discord.post(1).says("has left").pings(), [cyd.id]);
    bob.run("/games").says("Former player · Classic · They left: you won");
    cyd.run("/games").says("They left: no result");
    bob.click(&solo, "1").is(Shown::InPlace).omits("Ada");
}

#[test]
fn naming_someone_takes_their_open_challenge_and_ends_their_others() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    ada.run("/tictactoe anyone:True");
    let live = ada.run(&format!("/tictactoe opponent:{cyd}"));
    let relaxed = bob.run(&format!("/tictactoe opponent:{cyd} pace:relaxed"));
    assert_eq!(bob.run(&format!("/tictactoe opponent:{ada}")).says("Your turn").pings(), [ada.id]);
    cyd.click(&live, "Accept").says("withdrew");
    cyd.click(&relaxed, "Accept").says("Your turn");
}

#[test]
fn a_rematch_lapses_and_so_does_its_entry() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let offer = ada.click(&beat(&ada, &bob), "Rematch");
    let list = bob.run("/games");
    world.discord.skip(Duration::from_mins(10));
    bob.click(list.says("Wants a rematch"), "1").is(Shown::InPlace).says("is over").omits("Ada");
    ada.send(ada.press_id(&format!("1:show:{}", offer.game()))).answer().omits("wants a rematch");
    bob.click(&offer, "Rematch").says("Bob wants a rematch");
    duel(&bob, &world.user("Cyd"));
    ada.click(&offer, "Rematch").says("Ada wants a rematch");
}

#[test]
fn an_old_entry_brings_a_duel_back_in_public() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    ada.run("/tictactoe anyone:True");
    let list = bob.run("/games");
    bob.click(&list, "1").is(Shown::Publicly);
    world.discord.skip(Duration::from_secs(5));
    bob.click(&list, "1").is(Shown::Publicly).says("Your turn");
}

#[test]
fn an_option_that_does_not_apply_is_named() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    ada.run("/tictactoe pace:live").says("AiBot").says("-# `pace` was left out");
    let challenge = ada.run(&format!("/tictactoe opponent:{bob} difficulty:easy"));
    assert!(challenge.says("-# `difficulty` was left out").offers("Accept"));
}

#[test]
fn an_alert_lapses_after_thirty_days_away() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    for user in [&bob, &cyd] {
        user.click(&user.run("/games"), "Turn alerts on");
    }
    world.discord.skip(Duration::from_hours(20 * 24));
    bob.run("/help");
    world.discord.skip(Duration::from_hours(11 * 24));
    assert_eq!(ada.run("/tictactoe anyone:True").pings(), [bob.id]);
    assert!(cyd.run("/games").says("have lapsed").offers("Turn alerts on"));
}
