//! No unearned result, no view of another's game, and no server at another's mercy.

use std::time::Duration;

use serde_json::json;

use crate::harness::stand_in::Trouble;
use crate::harness::{
    Answer, Database, Pending, Shown, User, World, WriteLock, assert_has, printed, wait_until,
};
use crate::moves::{
    duel, lose_to_the_bot, settle, skip_and_settle, skip_to_morning, take_turns, warn, world,
};

/// Ada has been warned, and can win with 3.
fn on_the_last_chance(world: &World) -> (User, User, Answer) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "1425");
    world.discord.skip(Duration::from_mins(2));
    let warning = warn(world, &bob, &board);
    (ada, bob, warning)
}

#[test]
fn a_move_that_was_in_time_counts_even_if_the_claim_arrives_first() {
    let world = world();
    let (ada, bob, warning) = on_the_last_chance(&world);
    world.discord.skip(Duration::from_secs(58));
    let in_time = ada.press(&warning, "3");
    world.discord.skip(Duration::from_secs(4));
    let claim = bob.send(bob.press(&warning, "Claim win"));
    std::thread::sleep(Duration::from_millis(100));
    ada.send(in_time).answer().says("Ada wins!");
    claim.answer().says("Ada wins!");
}

#[test]
fn a_move_that_was_made_after_the_claim_waits_for_it() {
    let world = world();
    let (ada, bob, warning) = on_the_last_chance(&world);
    world.discord.skip(Duration::from_secs(62));
    let claim = bob.send(bob.press(&warning, "Claim win"));
    ada.click(&warning, "3").says("Bob wins!");
    claim.answer().says("Ada ran out of time");
}

#[test]
fn a_last_chance_starts_again_only_for_a_player_who_was_turned_away() {
    let world = world();
    let (ada, bob, adas) = on_the_last_chance(&world);
    let (_, other, others) = on_the_last_chance(&world);
    world.discord.skip(Duration::from_secs(50));
    let lock = WriteLock::take(&world.database);
    ada.click(&adas, "3").says("went wrong");
    drop(lock);
    world.discord.skip(Duration::from_secs(15));
    bob.click(&adas, "Claim win").whispers("Not yet");
    other.click(&others, "Claim win").says("ran out of time");
}

#[test]
fn a_flood_of_exports_is_told_to_wait_in_its_own_server_alone() {
    let world = world();
    let managers = Vec::from_iter((0..3).map(|_| world.user("Ada").as_manager()));
    let elsewhere = managers[0].but(|it| it.guild = Some(61));
    let flood = managers.iter().cycle().take(300).map(|it| it.send(it.command("/score-export")));
    let flood = Vec::from_iter(flood);
    elsewhere.run("/score-export").says("Here are");
    let answers = Vec::from_iter(flood.into_iter().map(Pending::answer));
    let count = |words| answers.iter().filter(|it| it.text().starts_with(words)).count();
    assert!(count("One moment") > 0 && count("Here are") >= 32);
    assert_eq!(count("One moment") + count("Here are"), 300);
}

#[test]
fn a_button_reaches_nothing_in_another_server() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let screens = [
        (lose_to_the_bot(&ada), "Review"),
        (ada.run("/tictactoe anyone:True"), "Accept"),
        (bob.run("/tictactoe"), "1"),
        (ada.as_manager().run("/arena"), "Play"),
        (ada.as_manager().run("/arena"), "Standings"),
    ];
    for (screen, label) in screens {
        bob.but(|it| it.guild = Some(7)).click(&screen, label).whispers("no longer here");
    }
}

#[test]
fn a_button_does_only_what_is_offered() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let game = duel(&ada, &bob).game();
    ada.send(ada.press_id(&format!("1:take-hint:{game}"))).answer().whispers("Hints are for");
    bob.send(bob.press_id(&format!("1:challenge-back:{game}"))).answer().whispers("don't know");
}

#[test]
fn a_private_game_is_its_players_alone_until_they_share_it() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = bob.as_manager();
    let panel = manager.click(&manager.run("/settings"), "Make games private");
    let lost = lose_to_the_bot(&ada);
    manager.click(&panel, "Make games public");
    bob.click(&lost, "Review").whispers("no longer here");
    let shared = ada.click(&ada.click(&lost, "Review"), "Share");
    wait_until("it is public", || world.database.run("SELECT private FROM games") == [["0"]]);
    bob.click(&shared, "Review").says("Move 1 of");
}

#[test]
fn a_warning_counts_even_if_discord_is_slow_to_say_that_it_took_it() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "14");
    world.discord.skip(Duration::from_mins(2));
    world.discord.set_up().allows_second_answers = true;
    world.discord.set_up().troubles.push_back(Trouble::LateResponse(4.0));
    warn(&world, &bob, &board);
}

#[test]
fn a_form_that_cannot_be_read_leaves_the_name() {
    let world = world();
    let ada = world.user("Ada");
    let form = ada.click(&ada.run("/tictactoe"), "Change name");
    ada.submit(&form, "Countess");
    let mut garbled = ada.press_id("");
    garbled["type"] = 5.into();
    garbled["data"] = json!({"custom_id": form.data["custom_id"], "components": []});
    ada.send(garbled).answer().whispers("as it was");
    ada.run("/tictactoe").says("Countess");
}

fn announce(manager: &User) {
    manager.click(&manager.run("/settings"), "Announce here").is(Shown::InPlace);
}

#[test]
fn a_pause_for_one_channel_holds_up_no_other() {
    let world = world();
    world.discord.set_up().post_troubles.push_back(Trouble::RateLimit(600.0));
    let manager = world.user("Ada").as_manager();
    announce(&manager);
    wait_until("it is refused", || world.discord.set_up().post_troubles.is_empty());
    announce(&manager.but(|it| (it.guild, it.channel) = (Some(7), 8)));
    world.discord.post(1);
    assert_eq!(world.discord.seen().posts[0].channel, 8);
}

#[test]
fn a_revoked_token_stops_a_bot_that_serves_by_http() {
    let world = World::new(Database::sqlite()).with_endpoint();
    let bot = world.connect(world.command(&[]));
    world.discord.set_up().post_troubles.push_back(Trouble::Error(401, 0));
    announce(&world.user("Ada").as_manager());
    assert_has(&bot.failure(), "rejected the token");
}

#[test]
fn a_restored_backup_does_not_post_again() {
    let mut world = world();
    skip_to_morning(&world);
    announce(&world.user("Ada").as_manager());
    world.discord.post(1);
    settle(&world);
    printed(world.cli("backup copy.db", ""));
    skip_and_settle(&world, Duration::from_hours(25));
    world.discord.post(2);
    world.stop();
    printed(world.cli("restore copy.db", ""));
    crate::backups::restart(&mut world, &[]);
    skip_and_settle(&world, Duration::from_mins(5));
    assert_eq!(world.discord.seen().posts.len(), 2);
    skip_and_settle(&world, Duration::from_hours(23));
    world.discord.post(3);
}

#[test]
fn a_walkover_waits_for_a_first_move_that_was_in_time() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = crate::arenas::pair(&ada.as_manager().run("/arena"), &ada, &bob);
    let [mover, other] =
        if board.text().contains("Your turn, Ada") { [ada, bob] } else { [bob, ada] };
    let in_time = mover.press(&board, "5");
    world.discord.skip(Duration::from_secs(46));
    let leaving = other.send(other.press(&board, "Next opponent"));
    std::thread::sleep(Duration::from_millis(100));
    mover.send(in_time).answer().omits("walkover");
    assert!(leaving.answer().cells().contains('X'));
}
