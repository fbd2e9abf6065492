//! The role follows the champions, and is no way to gain power.

use std::time::Duration;

use crate::harness::stand_in::roles::{BOTS, CHAMPION, MANAGE_ROLES, STAFF};
use crate::harness::{Answer, User, World, wait_until};
use crate::moves::{beat, draw_with_the_bot, skip_and_settle, skip_to_morning, world};

in_every_set_up!(the_role_follows_the_title);

const MONTH: Duration = Duration::from_hours(31 * 24);

fn manager(world: &World) -> User {
    world.user("Mo").as_manager().but(|it| {
        it.permissions |= MANAGE_ROLES;
        it.roles = vec![STAFF];
    })
}

fn pick(manager: &User, role: u64) -> Answer {
    manager.pick_role(&manager.click(&manager.run("/settings"), "Champion role"), role)
}

/// Waits until the bot has nothing left to do about it.
#[track_caller]
fn assert_holders(world: &World, expected: &[&User]) {
    let due =
        format!("SELECT scope FROM champion_roles WHERE next_try <= {}", world.discord.time());
    wait_until("no handover is due", || world.database.run(&due).is_empty());
    let held = world.discord.set_up().roles.held.clone();
    let holders = Vec::from_iter(held.iter().filter(|it| it.1 == CHAMPION).map(|it| it.0));
    assert_eq!(holders, Vec::from_iter(expected.iter().map(|user| user.id)));
}

/// Ada has won last month, ahead of Bob.
fn after_a_season(world: &World) -> [User; 3] {
    world.discord.set_time(1_800_000_000);
    skip_to_morning(world);
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    beat(&ada, &cyd);
    draw_with_the_bot(&bob, bob.run("/tictactoe"));
    skip_and_settle(world, MONTH);
    [ada, bob, cyd]
}

fn the_role_follows_the_title(world: &mut World) {
    let [ada, bob, cyd] = after_a_season(world);
    let manager = manager(world);
    pick(&manager, CHAMPION).says("<@&21>");
    assert_holders(world, &[&ada]);
    let hidden =
        manager.click(&manager.run(&format!("/moderate player:{ada}")), "Hide from rankings");
    assert_holders(world, &[&bob]);
    manager.click(&hidden, "Show in rankings");
    assert_holders(world, &[&ada]);
    ada.click(&ada.run("/forget-me"), "Delete");
    assert_holders(world, &[&bob]);
    assert_eq!(world.database.run("SELECT player FROM role_holders"), [[bob.id.to_string()]]);
    beat(&cyd, &bob);
    skip_and_settle(world, MONTH);
    assert_holders(world, &[&cyd]);
    manager.click(&manager.run("/score-reset"), "Reset");
    assert_holders(world, &[]);
}

#[test]
fn only_a_role_that_the_bot_gave_is_taken() {
    let world = world();
    let [ada, bob, _] = after_a_season(&world);
    let manager = manager(&world);
    world.discord.set_up().roles.held.insert((ada.id, CHAMPION));
    let picker = pick(&manager, CHAMPION);
    assert_holders(&world, &[&ada]);
    manager.click(&manager.run(&format!("/score-reset player:{ada}")), "Reset");
    assert_holders(&world, &[&ada, &bob]);
    manager.click(&picker, "No role").says("Champion role: off");
    assert_holders(&world, &[&ada]);
}

#[test]
fn the_picker_says_what_stands_in_the_way() {
    let world = world();
    let manager = manager(&world);
    let refused = |manager: &User, role, why| _ = pick(manager, role).says(why).says("role: off");
    refused(&world.user("Ada").as_manager(), CHAMPION, "That needs the Manage Roles");
    let lowly = manager.but(|it| it.roles = vec![CHAMPION]);
    refused(&lowly, CHAMPION, "isn't below your own");
    refused(&manager, STAFF, "has permissions");
    refused(&manager, BOTS, "Nobody can give");
    refused(&manager, User::GUILD, "Nobody can give");
    world.discord.set_up().roles.list.swap(0, 1);
    refused(&manager, CHAMPION, "Drag my role above it");
    world.discord.set_up().roles.list = vec![(CHAMPION, 1 << 10), (BOTS, 0), (STAFF, 0)];
    refused(&manager, CHAMPION, "I need the Manage Roles");
    world.discord.set_up().roles.list[1].1 = MANAGE_ROLES;
    world.discord.set_up().roles.owner = lowly.id;
    pick(&lowly, CHAMPION).says("<@&21>");
}

#[test]
fn a_role_that_has_gained_power_is_not_given_until_it_has_lost_it() {
    let world = world();
    let [ada, bob, cyd] = after_a_season(&world);
    let manager = manager(&world);
    world.discord.set_up().roles.left.insert(ada.id);
    pick(&manager, CHAMPION);
    assert_holders(&world, &[]);
    manager.run("/settings").omits("⚠️");
    beat(&cyd, &bob);
    world.discord.set_up().roles.list[0].1 = MANAGE_ROLES;
    skip_and_settle(&world, MONTH);
    assert_holders(&world, &[]);
    manager.run("/settings").says("has permissions");
    world.discord.set_up().roles.list[0].1 = 0;
    skip_and_settle(&world, Duration::from_hours(25));
    assert_holders(&world, &[&cyd]);
    manager.run("/settings").omits("⚠️");
}
