//! People against people.

use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::stand_in::APPLICATION;
use crate::harness::{Shown, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{
    DRAWN, beat, clicks, duel, resign, steady, take_turns, warn, win_on_time, world,
};

in_every_set_up!(a_duel_is_rated_and_a_rematch_swaps_sides, a_challenge_pings_once_and_expires,);

const MINUTE: Duration = Duration::from_mins(1);

fn a_duel_is_rated_and_a_rematch_swaps_sides(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let end = beat(&ada, &bob);
    end.says("Ada wins!").says("Rating: Ada +16 · Bob -16");
    let asked = ada.click(&ada.click(&end, "Rematch"), "Rematch");
    asked.says("Ada wants a rematch");
    let second = bob.click(&asked, "Rematch");
    second.says("Ada 🅾️ vs Bob 🇽").says("Series: Ada 1 · Bob 0 · Draws 0");
    take_turns([&bob, &ada], second, DRAWN).says("Bob 0 · Draws 1").says("Ada -1 · Bob +1");
    ada.run("/score against:people").says("🥇 · Ada · 1015? 1W 1D 0L").says("2 · Bob · 985");
    ada.run("/tictactoe").says("Round 1").says("Ada 0 · AiBot 0 · Draws 0");
    assert_eq!(assert_scores_add_up(&world.database), 2);
}

#[test]
fn the_screens_read_well() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let open = ada.run("/tictactoe anyone:True variant:vanishing first:opponent");
    let challenge = ada.run(&format!("/tictactoe opponent:{bob}"));
    let middle = take_turns([&ada, &bob], bob.click(&challenge, "Accept"), "142");
    let end = bob.click(&take_turns([&bob, &ada], middle.clone(), "53"), "Rematch");
    assert_snapshot!([open, challenge, middle, end].each_ref().map(steady).join("\n"));
}

fn a_challenge_pings_once_and_expires(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let command = format!("/tictactoe opponent:{bob}");
    let first = ada.run(&command);
    assert_eq!(first.is(Shown::Publicly).pings(), [bob.id]);
    assert!(ada.run(&command).pings().is_empty());
    assert!(ada.but(|ada| ada.channel += 1).run(&command).pings().is_empty());
    bob.click(&first, "Decline").says("was declined");
    let second = ada.run(&command);
    assert!(second.pings().is_empty());
    assert_eq!(world.database.run("SELECT player FROM players"), [[ada.id.to_string()]]);

    world.discord.skip(10 * MINUTE);
    let third = ada.run(&command);
    assert_eq!(third.pings(), [bob.id]);
    world.discord.skip(10 * MINUTE);
    assert!(!bob.click(&third, "Accept").says("has expired").offers("Accept"));
    bob.click(&second, "Accept").says("has expired");
    assert_eq!(assert_scores_add_up(&world.database), 0);
}

#[test]
fn only_those_it_concerns_can_answer_a_challenge() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let challenge = ada.run(&format!("/tictactoe opponent:{bob}"));
    for label in ["Accept", "Decline", "Withdraw"] {
        cyd.click(&challenge, label).whispers("for the people in this challenge");
    }
    ada.click(&challenge, "Accept").whispers("your own challenge");
    ada.click(&challenge, "Withdraw").says("Ada withdrew");
    bob.click(&challenge, "Accept").says("Ada withdrew");

    let open = ada.run("/tictactoe anyone:True");
    assert!(open.pings().is_empty() && !open.offers("Decline"));
    cyd.click(&open, "Withdraw").whispers("for the people in this challenge");
    cyd.click(&open, "Accept").says("Ada 🇽 vs Cyd 🅾️");
    bob.click(&open, "Accept").whispers("Someone else got there first");
}

#[test]
fn a_changed_challenge_is_shown_again_before_it_can_be_accepted() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let classic = ada.run("/tictactoe anyone:True");
    ada.run("/tictactoe anyone:True variant:vanishing first:me");
    let changed = bob.click(&classic, "Accept");
    bob.click(changed.says("Vanishing").says("Who's in?"), "Accept").says("Your turn, Ada");
}

#[test]
fn impossible_and_contradicting_options_are_explained_privately() {
    let world = world();
    let [ada, bob, robot, outsider] = ["Ada", "Bob", "Robot", "Cyd"].map(|name| world.user(name));
    world.discord.set_up().users.get_mut(&robot.id).unwrap().0["bot"] = true.into();
    world.discord.set_up().users.get_mut(&outsider.id).unwrap().1 = 0;
    let mut stranger = ada.command(&format!("/tictactoe opponent:{bob}"));
    stranger["data"]["resolved"].as_object_mut().unwrap().remove("members");
    ada.send(stranger).answer().whispers("aren't in this server");
    let cases = [
        (format!("opponent:{ada}"), "can't challenge yourself"),
        (format!("opponent:{robot}"), "Other bots can't play"),
        (format!("opponent:{outsider}"), "can't see this channel"),
        (format!("opponent:{bob} anyone:True"), "not both"),
        ("anyone:True first:bot".to_owned(), "AiBot doesn't play in a duel"),
    ];
    for (options, reason) in cases {
        ada.run(&format!("/tictactoe {options}")).whispers(reason);
    }
    ada.run(&format!("/tictactoe opponent:@{APPLICATION} difficulty:easy anyone:False"))
        .says("AiBot 🅾️");
}

#[test]
fn first_picks_the_sides() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let challenge = ada.run(&format!("/tictactoe opponent:{bob} first:opponent"));
    bob.click(&challenge, "Accept").says("Your turn, Bob 🇽");
    let mut tosses = (0..80).map(|_| ada.run("/tictactoe anyone:True first:random"));
    assert!(tosses.all(|challenge| challenge.text().contains("Lots decide")));
}

#[test]
fn two_people_have_one_duel_in_a_channel_beside_their_other_games() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let solo = ada.run("/tictactoe");
    let board = ada.click(&duel(&ada, &bob), "5");
    let open = ada.run("/tictactoe anyone:True");
    let again = bob.run(&format!("/tictactoe opponent:{ada}"));
    assert_eq!((again.game(), again.cells(), again.pings()), (board.game(), board.cells(), vec![]));
    bob.run(&format!("/tictactoe opponent:{ada} variant:ultimate")).says("This game is still on");
    bob.click(&open, "Accept").whispers("already have a duel");
    cyd.click(&open, "Accept").says("Cyd 🅾️");
    ada.click(&solo, "1").says("AiBot played");
    ada.click(&board, "1").whispers("not your turn");
    cyd.click(&board, "1").whispers("between two others");
}

#[test]
fn resigning_is_a_loss_once_both_have_moved() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    resign(&bob, &ada.click(&duel(&ada, &bob), "5")).says("no result").omits("Rating");
    assert!(!win_on_time(&world, &bob, &duel(&ada, &bob)).says("no result").offers("Review"));
    assert_eq!(assert_scores_add_up(&world.database), 0);
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "51");
    resign(&bob, &board).says("Bob resigned. Ada wins!");
    assert_eq!(assert_scores_add_up(&world.database), 1);
}

#[test]
fn resigning_asks_first_and_only_the_one_who_was_asked_can_agree() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "51");
    let question = bob.click(&board, "Resign");
    question.is(Shown::InPlace).says("Bob, do you want to resign?");
    assert_eq!(question.components().nth(9).unwrap()["label"], "Cancel", "under a double tap");
    ada.click(&question, "Yes, resign").whispers("for someone else");
    assert_eq!(bob.click(&question, "Cancel").to_string(), board.to_string());
    ada.click(&question, "2");
    bob.click(&question, "Yes, resign").says("Bob resigned");

    let board = clicks(&ada, ada.run("/tictactoe"), "12");
    let question = ada.click(&board, "Restart");
    ada.click(&board, "7");
    ada.click(&question, "Yes, restart").says("has moved on");
}

#[test]
fn a_rematch_on_an_earlier_board_follows_the_latest_round() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let first = beat(&ada, &bob);
    let second = bob.click(&ada.click(&first, "Rematch"), "Rematch");
    assert_eq!(ada.click(&first, "Rematch").game(), second.game());
    take_turns([&bob, &ada], second.clone(), DRAWN);
    assert_eq!(ada.click(&first, "Rematch").says("Ada wants a rematch").game(), second.game());
    bob.click(&first, "Rematch").says("Ada 🇽 vs").says("Series: Ada 1 · Bob 0 · Draws 1");
}

#[test]
fn a_claim_against_someone_who_never_moved_says_first_that_it_wins_nothing() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = ada.click(&duel(&ada, &bob), "5");
    ada.click(&board, "Claim win").whispers("Until both have moved");
    world.discord.skip(2 * MINUTE);
    warn(&world, &ada, &board).says("Until both have moved");
}
