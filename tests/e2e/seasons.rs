//! Season points and titles.

use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::{Shown, World, wait_until};
use crate::moves::{
    DRAWN, beat, draw_with_the_bot, duel, lose_to_the_bot, play_out, take_turns, world,
};

in_every_set_up!(
    only_the_days_best_against_each_opponent_scores,
    months_turn_by_themselves_and_titles_last,
    an_old_title_never_falls_to_whoever_has_not_played_since,
    resets_and_forget_me_clear_the_season,
);

const DAY: Duration = Duration::from_hours(24);
/// 2027-01-31, at noon.
const END_OF_JANUARY: u64 = 1_801_396_800;

fn only_the_days_best_against_each_opponent_scores(world: &mut World) {
    world.discord.set_time(END_OF_JANUARY - 5 * DAY.as_secs());
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    take_turns([&ada, &bob], duel(&ada, &bob), DRAWN).says("Season points: Ada +3 · Bob +3");
    beat(&ada, &bob).says("Season points: Ada +3").omits("Bob +3");
    beat(&ada, &bob).says("No new season points");
    lose_to_the_bot(&cyd).omits("eason points");
    draw_with_the_bot(&cyd, cyd.run("/tictactoe")).says("Season points: Cyd +2");
    let games = (0..90).map(|_| play_out(&dee, dee.run("/tictactoe difficulty:easy")));
    assert_eq!(games.filter(|end| end.text().contains("Dee wins!")).take(4).count(), 4);
    ada.run("/score period:month").says("🥇 · Ada · 6**\n🥈 · Bob · 3\n🥉 · Cyd · 2\n4 · Dee · 1");

    bob.click(&bob.run("/forget-me"), "Delete");
    beat(&ada, &bob).says("No new season points");
    world.discord.skip(DAY);
    beat(&ada, &bob).says("Ada +6");
    bob.run(&format!("/score player:{ada}")).says("Season points this month: 12");
}

fn months_turn_by_themselves_and_titles_last(world: &mut World) {
    world.discord.set_time(END_OF_JANUARY);
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    beat(&ada, &bob);
    draw_with_the_bot(&bob, bob.run("/tictactoe"));
    bob.run(&format!("/score player:{ada}")).omits("titles");
    world.discord.skip(DAY);
    let table = bob.run("/score");
    let month = bob.click(&table, "This month");
    let last = bob.click(month.is(Shown::InPlace), "Last month");
    assert_eq!(last.text(), bob.run("/score period:last-month").text());
    assert_snapshot!("tables", format!("{table}\n{month}\n{last}"));
    ada.click(&last, "All time").whispers("Ranked by wins");

    for _ in 0..5 {
        beat(&bob, &ada);
        draw_with_the_bot(&ada, ada.run("/tictactoe"));
        world.discord.skip(31 * DAY);
    }
    bob.run(&format!("/score player:{ada}")).says("Season titles: 1");
    ada.run(&format!("/score player:{bob}")).says("Season titles: 5");
    let kept = format!(
        "SELECT ladder FROM standings WHERE player = {} AND ladder LIKE 'season/%' ORDER BY 1",
        ada.id
    );
    wait_until("old seasons are cleared away", || {
        world.database.run(&kept).concat() == ["season/2027-01", "season/2027-06"]
    });
}

fn an_old_title_never_falls_to_whoever_has_not_played_since(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    beat(&ada, &bob);
    draw_with_the_bot(&ada, ada.run("/tictactoe"));
    draw_with_the_bot(&cyd, cyd.run("/tictactoe"));
    world.discord.skip(62 * DAY);
    draw_with_the_bot(&bob, bob.run("/tictactoe"));
    let cyds = format!("SELECT 1 FROM standings WHERE player = {} AND ladder LIKE 's%'", cyd.id);
    wait_until("the old season is cleared away", || world.database.run(&cyds).is_empty());
    let manager = bob.as_manager();
    manager.click(&manager.run(&format!("/score-reset player:{ada}")), "Reset");
    bob.run(&format!("/score player:{cyd}")).omits("titles");
    bob.run(&format!("/score player:{cyd} period:month")).whispers("`period` on its own");
}

fn resets_and_forget_me_clear_the_season(world: &mut World) {
    world.discord.set_time(END_OF_JANUARY);
    let ada = world.user("Ada").as_manager();
    for (command, yes) in [
        ("/score-reset", "Reset"),
        (&format!("/score-reset player:{ada}"), "Reset"),
        ("/forget-me", "Delete"),
    ] {
        draw_with_the_bot(&ada, ada.run("/tictactoe")).says("Ada +2");
        ada.click(&ada.run(command), yes);
        ada.run("/score period:month").says("Nobody is here yet");
    }
}

#[test]
fn a_season_cannot_be_narrowed() {
    let world = world();
    world.user("Ada").run("/score period:month variant:classic").whispers("on its own");
}

#[test]
fn a_table_too_long_for_a_message_falls_back_to_mentions() {
    let world = world();
    world.discord.set_time(END_OF_JANUARY);
    let users: Vec<_> =
        (0..12).map(|n| world.user(&"*".repeat(32)).with_username(&format!("{n:_<32}"))).collect();
    for _ in 0..2 {
        users.iter().for_each(|user| _ = draw_with_the_bot(user, user.run("/tictactoe")));
        world.discord.skip(DAY);
    }
    assert!(
        users[11]
            .run("/score period:month")
            .says(&format!("🥇 · <@{}>", users[0].id))
            .pings()
            .is_empty()
    );
}

#[test]
fn everyone_who_shares_a_title_is_counted_and_past_champions_are_listed() {
    let world = world();
    world.discord.set_time(END_OF_JANUARY - 15 * DAY.as_secs());
    let users = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    let ada = &users[0];
    let champions = || ada.click(&ada.run("/score period:month"), "Past champions");
    users.iter().for_each(|user| _ = draw_with_the_bot(user, user.run("/tictactoe")));
    champions().says("No season");
    world.discord.skip(30 * DAY);
    ada.run("/score period:month").says("champion: Ada, Bob, Cyd and 1 more");
    for _ in 0..6 {
        beat(&users[1], ada);
        world.discord.skip(30 * DAY);
    }
    let earlier = ada.click(champions().says("2027-07 · Bob · 6\n🏆 2027-06"), "Earlier");
    assert!(!earlier.says("2027-01 · Ada, Bob, Cyd and 1 more · 2").offers("Earlier"));
    ada.click(&earlier, "Back").says("Season 2027-08");
}
