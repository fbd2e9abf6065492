//! Finding an opponent.

use std::collections::HashSet;
use std::time::Duration;

use crate::harness::{Answer, Pending, Shown, User, World, assert_has};
use crate::moves::{beat, steady, world};
use crate::races::at_once;

in_every_set_up!(
    anyone_takes_an_open_challenge_of_the_same_kind,
    those_who_ask_at_once_are_paired_over_two_processes,
    games_lists_what_can_be_joined,
    alerts_reach_five_people_and_each_once_a_day,
);

const MINUTE: Duration = Duration::from_mins(1);
const ANYONE: &str = "/tictactoe anyone:True";

fn anyone_takes_an_open_challenge_of_the_same_kind(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let open = ada.run(ANYONE);
    world.discord.skip(MINUTE);
    for other in ["variant:vanishing", "pace:relaxed"] {
        world.user("Dee").run(&format!("{ANYONE} {other}")).says("Who's in?");
    }
    cyd.but(|cyd| cyd.channel += 1).run(ANYONE).says("Who's in?");
    let board = bob.run(ANYONE);
    assert_eq!(board.is(Shown::Publicly).says("Ada 🇽 vs Bob 🅾️").pings(), [ada.id]);
    assert_eq!(board.game(), open.game());

    // Ada and Bob have their duel, so Cyd's turn comes.
    ada.run(ANYONE);
    bob.run(ANYONE).says("Who's in?");
    cyd.run(ANYONE).says("vs Cyd");
    world.discord.skip(11 * MINUTE);
    world.user("Eve").run(ANYONE).says("Who's in?");
}

fn those_who_ask_at_once_are_paired_over_two_processes(world: &mut World) {
    world.discord.set_up().takes_turns = true;
    world.skip_identify_gap();
    let _second = world.connect(world.command(&[]));
    let users: Vec<_> = (0..12).map(|number| world.user(&format!("P{number}"))).collect();
    let games = |answers: &[Answer]| answers.iter().map(Answer::game).collect::<HashSet<_>>().len();
    let commands: Vec<_> = users.iter().map(|user| user.command(ANYONE)).collect();
    let pending: Vec<_> = commands.into_iter().map(|command| users[0].send(command)).collect();
    assert_eq!(games(&pending.into_iter().map(Pending::answer).collect::<Vec<_>>()), 6);

    for _ in 0..6 {
        let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
        let challenge =
            |host: &User, guest: &User| host.command(&format!("/tictactoe opponent:{guest}"));
        assert_eq!(games(&at_once(&ada, [challenge(&ada, &bob), challenge(&bob, &ada)])), 1);
    }
    assert_eq!(world.database.run("SELECT phase FROM games"), [["playing"]; 12]);
}

#[test]
fn a_counter_challenge_on_other_terms_is_shown_the_first() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    ada.run(&format!("/tictactoe opponent:{bob} pace:relaxed"));
    let shown = bob.run(&format!("/tictactoe opponent:{ada} pace:live"));
    bob.click(shown.says("Ada challenges you"), "Accept").says("Relaxed");
}

fn games_lists_what_can_be_joined(world: &mut World) {
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    dee.run(&format!("/tictactoe opponent:{ada} variant:ultimate"));
    world.discord.skip(60 * MINUTE);
    bob.click(&beat(&ada, &bob), "Rematch");
    cyd.run(ANYONE);
    dee.but(|dee| dee.channel += 1).run(ANYONE);
    dee.as_manager().run("/arena");
    let list = ada.run("/games");
    assert_has(
        &steady(&list),
        "1 · Bob · Classic · Wants a rematch
2 · Cyd · Classic · Wants to play: tap to accept · due <t:…:R>
3 · Arena · Vanishing · Ends <t:…:R> · Tap to play
4 · Dee · Ultimate · Challenge expired: tap to challenge back
-# Tap",
    );
    ada.click(&ada.click(&list, "1"), "Rematch").says("Series");
    assert_eq!(ada.click(&list, "2").is(Shown::Publicly).pings(), [cyd.id]);
    ada.click(&list, "3").whispers("your wait");
    ada.click(&list, "4").says("Ada challenges you").says("Ultimate");
    ada.run("/games").omits("expired").omits("rematch").omits("tap to accept");
}

fn alerts_reach_five_people_and_each_once_a_day(world: &mut World) {
    let keen: Vec<_> = (0..8).map(|number| world.user(&format!("P{number}"))).collect();
    let [host, quiet] = ["Host", "Quiet"].map(|name| world.user(name));
    quiet.run("/tictactoe");
    for user in keen.iter().chain([&host]) {
        assert!(user.click(&user.run("/games"), "Turn alerts on").offers("Turn alerts off"));
    }
    keen[7].click(&keen[7].run("/games"), "Turn alerts off");
    let post = |channel| host.but(|host| host.channel += channel).run(ANYONE).pings();
    let ids: Vec<_> = keen.iter().map(|user| user.id).collect();
    assert_eq!(post(0), ids[..5]);
    assert!(post(0).is_empty(), "the same challenge again");
    assert_eq!(post(1), ids[5..7]);
    world.discord.skip(Duration::from_hours(23));
    assert!(post(2).is_empty());
    world.discord.skip(Duration::from_hours(2));
    assert_eq!(post(3).len(), 5);
}

#[test]
fn a_challenge_is_renewed_by_repeating_it_and_once_expired_leads_to_its_host() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let first = ada.run(&format!("{ANYONE} variant:vanishing"));
    world.discord.skip(9 * MINUTE);
    ada.run(ANYONE);
    world.discord.skip(9 * MINUTE);
    bob.run("/games").says("Ada · Vanishing · Wants to play");
    world.discord.skip(2 * MINUTE);
    let expired = bob.click(&first, "Accept");
    let back = bob.click(expired.says("has expired"), "Challenge to a relaxed duel");
    assert_eq!(back.says("Vanishing").says("Relaxed").pings(), [ada.id]);
}

#[test]
fn games_lists_an_offer_only_while_it_means_something() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let old = beat(&ada, &bob);
    world.discord.skip(Duration::from_hours(8 * 24));
    ada.click(&old, "Rematch");
    bob.run("/games").says("Wants a rematch");
    ada.run(&format!("/tictactoe opponent:{bob}"));
    world.discord.skip(Duration::from_hours(1));
    beat(&bob, &ada);
    bob.run("/games").says("Nothing is under way");

    ada.run("/tictactoe anyone:True");
    let list = bob.run("/games");
    let second_tap = bob.press(&list, "1");
    assert_eq!(bob.click(&list, "1").pings(), [ada.id]);
    bob.is_ignored(second_tap);
}
