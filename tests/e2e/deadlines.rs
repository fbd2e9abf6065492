//! Nobody loses on time without a warning that they could see.

use std::time::Duration;

use crate::harness::stand_in::{Order, Trouble};
use crate::harness::{Answer, Shown, User, World, wait_until};
use crate::moves::{duel, take_turns, warn, world};
use crate::races::at_once;

in_every_set_up!(
    a_claim_warns_first_and_wins_a_minute_later,
    a_warning_that_discord_did_not_take_starts_no_clock,
    the_last_minute_passes_only_while_the_bot_is_up,
);

const MINUTE: Duration = Duration::from_mins(1);

/// Ada is to move.
fn under_way(world: &World) -> (User, User, Answer) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "14");
    (ada, bob, board)
}

fn a_claim_warns_first_and_wins_a_minute_later(world: &mut World) {
    let (ada, bob, board) = under_way(world);
    world.discord.skip(MINUTE);
    bob.click(&board, "Claim win").whispers("Not yet");
    world.discord.skip(2 * MINUTE);
    ada.click(&board, "Claim win").whispers("It's your turn");
    let warning = warn(world, &bob, &board);
    assert_eq!((warning.pings(), warning.cells()), (vec![ada.id], board.cells()));
    bob.click(&warning, "Claim win").whispers("Not yet");

    world.discord.skip(2 * MINUTE);
    let late = ada.click(&warning, "2");
    late.omits("last chance");
    bob.click(&warning, "Claim win").says("Your turn, Bob");
    ada.click(&late, "Claim win").whispers("Not yet");
    world.discord.skip(2 * MINUTE);
    let warning = warn(world, &ada, &late);
    world.discord.skip(Duration::from_secs(65));
    ada.click(&warning, "Claim win").says("Bob ran out of time. Ada wins!").says("Ada +16");
}

#[test]
fn a_move_on_another_copy_of_the_board_is_shown_before_it_can_cost_anything() {
    let world = world();
    let (ada, bob, _watched) = under_way(&world);
    let copy = ada.click(&ada.run(&format!("/tictactoe opponent:{bob}")), "2");
    world.discord.skip(2 * MINUTE);
    let answers = at_once(&ada, [(); 2].map(|()| ada.press(&copy, "Claim win")));
    let warnings: Vec<_> = answers.iter().filter(|it| it.pings() == [bob.id]).collect();
    assert_eq!(warnings.len(), 1, "a double click pings once");
    assert_eq!(bob.click(warnings[0], "3").cells(), "XXOO56789");
}

fn a_warning_that_discord_did_not_take_starts_no_clock(world: &mut World) {
    let (ada, bob, board) = under_way(world);
    world.discord.skip(2 * MINUTE);
    world.discord.set_up().troubles.push_back(Trouble::Error(404, 10062));
    bob.send(bob.press(&board, "Claim win"));
    world.bot().wait_for("cannot deliver");
    world.crash_and_restart();
    ada.run("/help");
    world.discord.skip(10 * MINUTE);
    assert_eq!(warn(world, &bob, &board).pings(), [ada.id]);
}

fn the_last_minute_passes_only_while_the_bot_is_up(world: &mut World) {
    let (_, bob, board) = under_way(world);
    world.discord.skip(2 * MINUTE);
    let warning = warn(world, &bob, &board);
    world.discord.skip(10 * MINUTE);
    world.crash_and_restart();
    bob.click(&warning, "Claim win").whispers("Not yet");
    world.discord.skip(MINUTE);
    bob.click(&warning, "Claim win").says("Bob wins!");
}

#[test]
fn a_warning_goes_only_where_the_late_player_can_see_it() {
    let world = world();
    let (ada, bob, board) = under_way(&world);
    world.discord.skip(2 * MINUTE);
    let hiding = bob.but(|bob| bob.channel += 1);
    let brought = hiding.click(&hiding.run("/games"), "1");
    hiding.click(brought.is(Shown::Publicly), "Claim win").whispers(&format!("<#{}>", bob.channel));
    let unseen = bob.but(|bob| {
        bob.extras["authorizing_integration_owners"] = serde_json::json!({"1": "1"});
    });
    unseen.click(&board, "Claim win").whispers("only to you");

    // An open challenge moves to where it was accepted.
    let cyd = world.user("Cyd");
    ada.but(|ada| ada.channel += 1).run("/tictactoe anyone:True first:opponent");
    let board = cyd.click(&ada.click(&ada.run("/games"), "2"), "Accept");
    world.discord.skip(2 * MINUTE);
    ada.but(|ada| ada.channel += 1).click(&board, "Claim win").whispers("Claim it in");
    assert_eq!(warn(&world, &ada, &board).pings(), [cyd.id]);
}

#[test]
fn a_guest_is_warned_where_they_accepted_until_they_play_in_the_duels_own_channel() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let in_secret = ada.but(|ada| ada.channel += 1);
    in_secret.run(&format!("/tictactoe opponent:{bob}"));
    let board = bob.click(&bob.click(&bob.run("/games"), "1"), "Accept");
    let board = in_secret.click(&board, "1");
    world.discord.skip(2 * MINUTE);
    in_secret.click(&board, "Claim win").whispers(&format!("<#{}>", bob.channel));

    // Bob never saw that move, so the warning gives him the whole of a move's time.
    let warning = warn(&world, &ada, &board);
    world.discord.skip(MINUTE * 3 / 2);
    ada.click(&warning, "Claim win").whispers("Not yet");
    let board = in_secret.click(&bob.but(|bob| bob.channel += 1).click(&warning, "4"), "2");
    world.discord.skip(2 * MINUTE);
    warn(&world, &in_secret, &board);
}

#[test]
fn a_resume_does_not_start_the_last_chance_again() {
    let world = world();
    let (_, bob, board) = under_way(&world);
    world.discord.skip(2 * MINUTE);
    let warning = warn(&world, &bob, &board);
    world.discord.skip(2 * MINUTE);
    world.discord.order(&Order::Drop);
    wait_until("it resumes", || world.discord.seen().resumes == 1);
    wait_until("the claim wins", || bob.click(&warning, "Claim win").text().contains("Bob wins!"));
}

#[test]
fn a_warning_that_only_the_claimer_saw_starts_no_clock() {
    let world = world();
    let (ada, bob, board) = under_way(&world);
    world.discord.skip(2 * MINUTE);
    world.discord.set_up().hides_replies = true;
    for _ in 0..2 {
        bob.click(&board, "Claim win")
            .whispers("last chance")
            .follow_up()
            .whispers("doesn't count");
        world.discord.skip(2 * MINUTE);
    }
    ada.run("/tictactoe anyone:True").follow_up().whispers("only to you");
    world.discord.set_up().hides_replies = false;
    assert_eq!(warn(&world, &bob, &board).pings(), [ada.id]);
}
