//! Climbing the levels, and which one a player meets.

use crate::harness::{Answer, Shown, User, World};
use crate::moves::{draw_with_the_bot, lose_to_the_bot, play_out, skip_to_morning, two_players};

in_every_set_up!(
    a_win_leads_one_level_up_and_the_first_is_announced,
    the_top_level_leads_back_to_one_that_can_be_beaten,
    a_newcomer_meets_the_top_level_only_in_classic,
    the_days_best_counts_once_for_each_variant,
    a_level_applies_at_once_while_a_restart_is_free,
    a_variant_chosen_during_a_game_is_the_next_one,
    new_defaults_reach_players_who_chose_nothing,
);

fn beat_easy(user: &User) -> Answer {
    let mut games = (0..200).map(|_| play_out(user, user.run("/tictactoe difficulty:easy")));
    games.find(|end| end.text().contains(&format!("{} wins!", user.name))).expect("a win")
}

fn a_win_leads_one_level_up_and_the_first_is_announced(world: &mut World) {
    let ada = world.user("Ada");
    beat_easy(&ada).says("First win against Easy!");
    let won = beat_easy(&ada);
    let next = ada.click(won.omits("First win"), "Try Medium");
    assert_eq!(next.says("Classic · Medium").cells(), "123456789");
    ada.run(&format!("/score player:{ada}")).says("Beaten in Classic: Easy").omits("Easy, Medium");
    play_out(&ada, next);
    ada.run("/tictactoe").says("Classic · Medium");
    ada.run("/tictactoe difficulty:easy");
    ada.click(&won, "Try Medium").says("Classic · Medium");
}

fn the_top_level_leads_back_to_one_that_can_be_beaten(world: &mut World) {
    let ada = world.user("Ada");
    assert!(lose_to_the_bot(&ada).offers("Try Medium"));
    ada.run(&format!("/score player:{ada}")).omits("Beaten");
    let drawn = draw_with_the_bot(&ada, ada.run("/tictactoe"));
    ada.click(drawn.says("🏅"), "Try Medium").says("Classic · Medium");
    ada.run(&format!("/score player:{ada}")).says("Beaten in Classic: Unbeatable");
}

fn a_newcomer_meets_the_top_level_only_in_classic(world: &mut World) {
    let ada = world.user("Ada");
    ada.run("/tictactoe").says("Classic · Unbeatable");
    ada.run("/tictactoe variant:vanishing").says("Vanishing · Medium");
    ada.run("/tictactoe variant:ultimate").says("Ultimate · Medium");
    ada.run("/tictactoe variant:classic").says("Classic · Unbeatable");
}

fn the_days_best_counts_once_for_each_variant(world: &mut World) {
    skip_to_morning(world);
    let ada = world.user("Ada");
    draw_with_the_bot(&ada, ada.run("/tictactoe")).says("Season points: Ada +2");
    beat_easy(&ada).omits("Ada +");
    ada.run(&format!("/score player:{ada}")).says("Season points this month: 2");
}

fn a_level_applies_at_once_while_a_restart_is_free(world: &mut World) {
    let ada = world.user("Ada");
    let board = ada.click(&ada.run("/tictactoe"), "1");
    let easy = ada.choose(&board, "Easy");
    assert_eq!(easy.says("Classic · Easy").omits("Next game").cells(), board.cells());
    // Or a mistake of Easy's would count against the higher level.
    assert_eq!(ada.choose(&easy, "Hard").says("Classic · Hard").cells(), "123456789");
}

fn a_variant_chosen_during_a_game_is_the_next_one(world: &mut World) {
    let ada = world.user("Ada");
    let more = ada.click(&lose_to_the_bot(&ada), "More");
    ada.click(&ada.click(&ada.run("/tictactoe"), "1"), "2");
    ada.click(&more, "Ultimate").says("Classic").says("Next game: Ultimate");
    let asked = ada.click(&ada.run("/tictactoe"), "Restart");
    ada.click(&asked, "Yes, restart").says("Ultimate · Master");

    let bob = world.user("Bob");
    let ended = play_out(&bob, two_players(&bob, "classic"));
    bob.click(&bob.click(&ended, "More"), "Vanishing").says("Vanishing · Two players");
}

fn new_defaults_reach_players_who_chose_nothing(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let ended = play_out(&ada, ada.run("/tictactoe"));
    bob.run("/tictactoe").says("Classic · Unbeatable");
    let chosen = play_out(&cyd, cyd.run("/tictactoe difficulty:hard variant:classic"));
    let manager = world.user("Meg").as_manager();
    let panel = manager.choose(&manager.run("/settings"), "Default level: Easy");
    manager.choose(&panel, "Default variant: Vanishing");

    ada.click(&ended, "New game").is(Shown::InPlace).says("Vanishing · Easy");
    bob.run("/tictactoe").says("Vanishing · Easy");
    cyd.click(&chosen, "New game").says("Classic · Hard");
}
