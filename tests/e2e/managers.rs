//! `/settings` and `/moderate`.

use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::{Shown, World};
use crate::moves::{beat, draw_with_the_bot, duel, lose_to_the_bot, play_out, steady, world};
use crate::names::rename;

in_every_set_up!(
    defaults_come_after_options_and_a_players_own_choice,
    a_fixed_language_names_off_and_private_games,
    a_locked_name_stays_locked_and_keeps_its_scores,
    a_hidden_player_is_on_no_table_and_moves_nobodys_score,
);

#[test]
fn every_command_and_button_needs_manage_server() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    for command in ["/settings", "/moderate", &format!("/moderate player:{bob}"), "/score-reset"] {
        ada.run(command).whispers("Manage Server");
        for control in ada.as_manager().run(command).is(Shown::Privately).components() {
            let id = control["custom_id"].as_str().unwrap();
            if id != "1:cancel" {
                ada.send(ada.press_id(id)).answer().whispers("Manage Server");
            }
        }
    }
    ada.run("/score-export").whispers("Manage Server");
    ada.click(&bob.as_manager().run("/arena"), "End arena").whispers("Manage Server");
}

fn defaults_come_after_options_and_a_players_own_choice(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    play_out(&ada, ada.run("/tictactoe"));
    play_out(&bob, bob.run("/tictactoe difficulty:unbeatable"));
    let manager = cyd.as_manager();
    let panel = manager.choose(&manager.run("/settings"), "Default level: Easy");
    let panel = manager.choose(panel.is(Shown::InPlace), "Default variant: Vanishing");
    assert!(panel.to_string().contains("Default level: Easy ✓"));
    world.crash_and_restart();
    ada.run("/tictactoe").says("Vanishing · Easy").says("Round 1");
    bob.run("/tictactoe").says("Vanishing · Master");
    cyd.run("/tictactoe variant:classic difficulty:hard").says("Classic · Hard");
    ada.run("/tictactoe anyone:True").says("Vanishing");
    ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8))
        .run("/tictactoe")
        .says("Classic · Unbeatable");
}

fn a_fixed_language_names_off_and_private_games(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = rename(&ada, &ada.click(&lose_to_the_bot(&ada), "New game"), "Countess");
    let form = ada.click(&board, "Change name");
    let manager = bob.as_manager();
    let panel = manager.click(&manager.run("/settings"), "Turn names off");
    let panel = manager.click(&panel, "Make games private");
    let quiet = ada.run("/tictactoe");
    assert!(!quiet.whispers("Ada 🇽").offers("Change name"));
    ada.run("/score").says("1 · Ada");
    ada.submit(&form, "Lady").whispers("turned off");
    let shared = duel(&ada, &bob);
    manager.click(&panel, "Turn names on");
    ada.click(&quiet, "5").is(Shown::InPlace).says("Countess 🇽");

    manager
        .choose(&manager.click(&panel, "Language"), "Language: Deutsch")
        .says("Settings for this server");
    ada.click(&shared, "5").says("gegen");
    ada.click(&ada.click(&shared, "5"), "1").whispers("dran");
    ada.run("/score").says("Rangliste");
    manager.choose(&manager.click(&panel, "Language"), "Language: each player's own");
    ada.run("/score").says("Leaderboard");
}

fn a_locked_name_stays_locked_and_keeps_its_scores(world: &mut World) {
    let ada = world.user("Ada").with_username("ada_l");
    let manager = world.user("Bob").as_manager();
    let board = rename(&ada, &ada.click(&lose_to_the_bot(&ada), "New game"), "Rude");
    let form = ada.click(&board, "Change name");
    let list = manager.run("/moderate");
    let panel = manager.pick(&list, &ada);
    let locked = manager.click(&panel, "Lock name");
    assert_snapshot!(
        "moderate",
        [&list, &panel, &locked, &manager.run("/moderate")].map(steady).join("\n")
    );
    ada.run("/score").says("1 · Ada · 0W 0D 1L");
    ada.submit(&form, "Rude").whispers("locked your name");

    ada.click(&ada.run("/forget-me"), "Delete").says("Only your id is kept");
    assert!(world.database.run("SELECT * FROM players").is_empty());
    ada.click(&ada.run("/tictactoe"), "Change name").whispers("locked your name");
    let elsewhere = ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8));
    rename(&elsewhere, &elsewhere.run("/tictactoe"), "Free").says("Free 🇽");
    manager.click(&locked, "Unlock name");
    rename(&ada, &ada.click(&lose_to_the_bot(&ada), "New game"), "Kind").says("Kind 🇽");
    manager.click(&manager.click(&locked, "Reset scores"), "Reset");
    ada.run("/score").says("Nobody is here yet");
}

fn a_hidden_player_is_on_no_table_and_moves_nobodys_score(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    beat(&ada, &bob);
    beat(&ada, &cyd);
    beat(&bob, &cyd);
    let manager = cyd.as_manager();
    let hidden =
        manager.click(&manager.run(&format!("/moderate player:{ada}")), "Hide from rankings");
    let tables = || {
        ["", "against:people", "period:month"].map(|it| ada.run(&format!("/score {it}")).reading())
    };
    let before = tables();
    assert!(before.iter().all(|table| table.contains("🥇 · Bob") && !table.contains("Ada")));
    cyd.run(&format!("/score player:{bob}")).says("Rank 1 ");
    cyd.run(&format!("/score player:{ada}")).says("Not in this server's rankings").omits("Rank ");
    beat(&cyd, &ada).says("does not count").omits("Rating");
    draw_with_the_bot(&ada, ada.run("/tictactoe")).omits("Season points");
    assert_eq!(tables(), before);

    world.discord.skip(Duration::from_hours(31 * 24));
    cyd.run(&format!("/score player:{bob}")).says("Season titles: 1");
    manager.click(&hidden, "Show in rankings");
    ada.run("/score").says("🥇 · Ada · 2W 1D 0L");

    manager.click(&manager.run(&format!("/moderate player:{ada}")), "Hide from rankings");
    ada.click(&ada.run("/forget-me"), "Delete");
    lose_to_the_bot(&ada);
    ada.run("/score").omits("Ada");
}

#[test]
fn the_list_of_names_is_paged() {
    let world = world();
    for number in 0..9 {
        let user = world.user("Ada");
        rename(&user, &user.run("/tictactoe"), &format!("Name {number}"));
    }
    let manager = world.user("Bob").as_manager();
    let first = manager.run("/moderate");
    assert!(
        !manager.click(first.says("Name 7").omits("Name 8"), "Next").says("Name 8").offers("Next")
    );
}
