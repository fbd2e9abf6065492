//! Deleting people's data.

use crate::harness::{Shown, World, assert_has};
use crate::ledger::assert_scores_add_up;
use crate::moves::{beat, duel, lose_to_the_bot, take_turns, world};
use crate::names::rename;

in_every_set_up!(
    forget_me_leaves_no_trace_and_opponents_keep_their_results,
    score_reset_clears_one_server_or_one_player
);

fn everything(world: &World) -> String {
    let rows =
        |table: &String| format!("{:?}", world.database.run(&format!("SELECT * FROM {table}")));
    world.database.tables().iter().map(rows).collect()
}

fn forget_me_leaves_no_trace_and_opponents_keep_their_results(world: &mut World) {
    let [ada, bob, cyd] = ["Lovelace", "Bob", "Cyd"].map(|name| world.user(name));
    rename(&ada, &lose_to_the_bot(&ada), "Countess");
    let elsewhere = ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8));
    lose_to_the_bot(&elsewhere);
    let solo = ada.run("/tictactoe");
    let finished = ada.click(&beat(&bob, &ada), "Rematch");
    let live = take_turns([&ada, &cyd], duel(&ada, &cyd), "15");
    let invitation = ada.run(&format!("/tictactoe opponent:{bob}"));

    let question = ada.run("/forget-me");
    ada.click(question.whispers("cannot be undone"), "Cancel").says("Nothing has changed");
    assert!(everything(world).contains("Countess"));
    ada.click(&question, "Delete").is(Shown::InPlace).says("deleted");

    let mut stored = everything(world);
    for file in
        world.database.file().into_iter().flat_map(|file| [file.with_extension("db-wal"), file])
    {
        stored += &String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default());
    }
    for trace in [&ada.id.to_string(), "Lovelace", "Countess"] {
        assert!(!stored.contains(trace), "{trace} is still stored");
    }
    assert!(!cyd.click(&live, "2").says("Former player resigned. Cyd wins!").offers("Rematch"));
    for user in [&bob, &cyd] {
        user.click(&finished, "Rematch").is(Shown::InPlace).says("Former player").omits("Countess");
    }
    bob.click(&invitation, "Accept").is(Shown::InPlace).says("no longer here");
    ada.click(&solo, "1").says("no longer here");
    bob.run("/score").says("Bob · 1W").says("Cyd · 1W");
    assert!(ada.run(&format!("/tictactoe opponent:{bob}")).pings().is_empty());
    assert_scores_add_up(&world.database);
}

fn score_reset_clears_one_server_or_one_player(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = bob.as_manager();
    let elsewhere = ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8));
    rename(&ada, &beat(&ada, &bob), "Rude");
    rename(&elsewhere, &lose_to_the_bot(&elsewhere), "Kept");

    bob.run("/score-reset").whispers("Manage Server");
    let question = manager.run(&format!("/score-reset player:{ada}"));
    bob.click(question.whispers("of Ada"), "Reset").whispers("Manage Server");
    bob.run("/score").says("Rude");
    manager.click(&question, "Reset").says("cleared");
    bob.run("/score").says("1 · Bob").omits("Rude").omits("Ada");
    ada.run("/tictactoe").says("Ada 🇽");

    manager.click(manager.run("/score-reset").whispers("every score"), "Reset");
    bob.run("/score").says("Nobody is here yet");
    elsewhere.run("/score").says("1 · Kept");
}

#[test]
fn help_is_private_and_names_every_command() {
    let world = world();
    let ada = world.user("Ada");
    let first = ada.run("/help");
    let help = first.is(Shown::Privately).text().to_owned() + ada.click(&first, "Managers").text();
    for command in world.discord.commands().as_array().unwrap() {
        if command["name"] != "help" && command["type"] != 2 {
            assert_has(&help, &format!("`/{}`", command["name"].as_str().unwrap()));
        }
    }
}
