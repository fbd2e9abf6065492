//! `/score`.

use insta::assert_snapshot;

use crate::harness::{Shown, World};
use crate::moves::{
    DRAWN, X_WINS, beat, draw_with_the_bot, duel, lose_to_the_bot, take_turns, world,
};

in_every_set_up!(
    players_rank_by_wins_then_draws_then_fewest_losses,
    long_tables_page_and_show_the_callers_row,
    each_level_and_variant_has_a_table_of_its_own,
    a_card_sums_one_player_up,
    a_rating_from_few_duels_ranks_last_and_the_card_agrees_with_the_table,
);

fn players_rank_by_wins_then_draws_then_fewest_losses(world: &mut World) {
    let [ada, bob, cyd, dee, eve] =
        ["Ada", "Bob", "Cyd", "Dee", "Eve"].map(|name| world.user(name));
    ada.run("/score").is(Shown::Publicly).says("Nobody is here yet");
    ada.run("/score against:people").says("No duels yet");
    beat(&eve, &ada);
    lose_to_the_bot(&ada);
    lose_to_the_bot(&bob);
    take_turns([&cyd, &dee], duel(&cyd, &dee), DRAWN);
    let table = ada.run("/score");
    table.says(
        "🥇 · Eve · 1W 0D 0L\n2 · Cyd · 0W 1D 0L\n2 · Dee · 0W 1D 0L\n\
         4 · Bob · 0W 0D 1L\n**5 · Ada · 0W 0D 2L**\n-# Ranked by wins",
    );
    assert!(!table.to_string().contains("Next"));
    ada.but(|ada| ada.guild = Some(7)).run("/score").says("Nobody is here yet");
}

fn long_tables_page_and_show_the_callers_row(world: &mut World) {
    let users: Vec<_> = (1..=23).map(|number| world.user(&format!("P{number}"))).collect();
    users[1..].iter().for_each(|user| _ = lose_to_the_bot(user));
    let last = &users[0];
    let other = &users[1];
    lose_to_the_bot(last);
    lose_to_the_bot(last);

    let first = last.run("/score");
    first.says("1 · P11 ·").omits("P12").says("…\n**23 · P1 · 0W 0D 2L**");
    assert!(!first.offers("Previous"));
    other.run("/score").omits("…");
    world.crash_and_restart();
    let second = last.click(&first, "Next");
    second.is(Shown::InPlace).says("1 · P12 ·").omits("P11").says("23 · P1 ·");
    let third = last.click(&second, "Next");
    assert!(!third.says("1 · P23 · 0W 0D 1L\n**23 · P1 ·").offers("Next"));
    assert_eq!(last.click(&third, "Previous").text(), second.text());
    other.click(&first, "Next").whispers("P12").omits("…");

    world.database.run(&format!("DELETE FROM standings WHERE player <> {}", last.id));
    last.click(&second, "Next").says("1 · P1 ·");
}

fn each_level_and_variant_has_a_table_of_its_own(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    draw_with_the_bot(&ada, ada.run("/tictactoe"));
    let vanishing =
        ada.click(&bob.run("/tictactoe anyone:True variant:vanishing first:me"), "Accept");
    take_turns([&bob, &ada], vanishing, X_WINS);
    ada.run("/score").says("🥇 · Bob · 1W 0D 0L\n**2 · Ada · 0W 1D 1L");
    ada.run("/score against:unbeatable").says("1 · Ada · 0W 1D 0L").omits("Bob");
    ada.run("/score against:easy").says("Nobody");
    ada.run("/score variant:classic").omits("Bob");
    ada.run("/score against:people").says("Vanishing").says("🥇 · Bob · 1016");
    ada.run("/score against:people variant:classic").says("No duels yet");
    ada.run("/score against:people variant:vanishing").says("🥇 · Bob · 1016").says("Elo");
    ada.run("/score against:unbeatable variant:ultimate").says("Master");

    beat(&ada, &bob);
    let both = ada.run("/score against:people");
    both.says("Classic · People\n**🥇 · Ada · 1016").says("Vanishing · People\n🥇 · Bob · 1016");
    ada.click(&both, "Vanishing").is(Shown::InPlace).omits("Classic");
    ada.run(&format!("/score player:{bob}")).says("(Classic): 984?").says("(Vanishing): 1016?");
}

fn a_card_sums_one_player_up(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    bob.run(&format!("/score player:{ada}")).says("### Ada\nNo finished games yet");
    lose_to_the_bot(&ada);
    ada.run(&format!("/score player:{ada}")).says("no duels yet").omits("Head to head");
    for (winner, loser) in [(&ada, &bob), (&ada, &bob), (&bob, &ada), (&ada, &cyd)] {
        beat(winner, loser);
    }
    bob.run(&format!("/score player:{ada}"))
        .says("**Rank 1 · 3W 0D 2L**\n**Rating (Classic): 1027?**")
        .says("Win streak: 1 · Best: 2")
        .says("vs People: 3W 0D 1L\nvs Top level: 0W 0D 1L\nHead to head with Bob: 2W 0D 1L");
    ada.run(&format!("/score player:{bob} against:people")).says("Head to head with Ada: 1W 0D 2L");
}

fn a_rating_from_few_duels_ranks_last_and_the_card_agrees_with_the_table(world: &mut World) {
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    beat(&cyd, &dee);
    (0..6).for_each(|_| _ = beat(&ada, &bob));
    (0..4).for_each(|_| _ = beat(&bob, &ada));
    cyd.run("/score against:people")
        .says("🥇 · Bob · 100")
        .says("🥈 · Ada · 99")
        .says("🥉 · Cyd · 1016? ")
        .says("fewer than 5 duels");
    for (player, rank) in [(&bob, "Rank 1 ·"), (&ada, "Rank 2 ·"), (&cyd, "Rank 3 ·")] {
        for variant in ["", "variant:classic"] {
            let card = dee.run(&format!("/score player:{player} against:people {variant}"));
            assert_eq!(card.says(rank).text().matches("Rank").count(), 1);
        }
    }
}

#[test]
fn the_screens_read_well() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    beat(&ada, &bob);
    lose_to_the_bot(&ada);
    let commands = ["/score", "/score against:people", &format!("/score player:{ada}"), "/help"];
    assert_snapshot!(commands.map(|command| bob.run(command).to_string()).join("\n"));
}

#[test]
fn a_hidden_player_is_not_shown_their_own_row() {
    let world = world();
    let users: Vec<_> = (1..=12).map(|number| world.user(&format!("P{number}"))).collect();
    users.iter().for_each(|user| _ = lose_to_the_bot(user));
    let last = &users[11];
    last.run("/score").says("P12");
    let manager = users[0].as_manager();
    manager.click(&manager.run(&format!("/moderate player:{last}")), "Hide from rankings");
    last.run("/score").omits("P12");
}
