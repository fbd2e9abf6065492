//! Several shards, and several processes.

use std::time::Duration;

use crate::harness::{Database, User, World, wait_until};
use crate::ledger::assert_scores_add_up;
use crate::moves::{clicks, duel, lose_to_the_bot, take_turns, warn};
use crate::races::at_once;

in_every_set_up!(two_processes_that_get_the_same_clicks_make_one_move,);

fn on_shard(user: &User, shard: u64) -> User {
    user.but(|user| (user.guild, user.channel) = (Some(User::GUILD + (shard << 22)), 100 + shard))
}

fn shards(world: &World) -> Vec<String> {
    let mut shards: Vec<_> =
        world.discord.seen().identifies.iter().map(|(_, it)| it["shard"].to_string()).collect();
    shards.sort();
    shards
}

#[test]
fn one_process_takes_the_recommended_number_of_shards() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().recommended_shards = 3;
    world.start(&[]);
    wait_until("all are connected", || world.discord.connections() == 3);
    assert_eq!(shards(&world), ["[0,3]", "[1,3]", "[2,3]"]);
    for shard in 0..3 {
        lose_to_the_bot(&on_shard(&world.user("Ada"), shard)).says("AiBot 1 ·");
    }
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn processes_that_start_together_migrate_register_once_and_keep_the_identify_rate() {
    let world = World::new(Database::postgres());
    let _bots =
        ["0,2", "1", "3"].map(|ids| world.spawn(&[("SHARD_COUNT", "4"), ("SHARD_IDS", ids)]));
    wait_until("all are connected", || world.discord.connections() == 4);
    assert_eq!(shards(&world), ["[0,4]", "[1,4]", "[2,4]", "[3,4]"]);
    world.discord.commands();
    let seen = world.discord.seen();
    assert_eq!(seen.registrations.len(), 1);
    for pair in seen.identifies.windows(2) {
        assert!(pair[1].0 - pair[0].0 >= Duration::from_millis(4900));
    }
}

fn two_processes_that_get_the_same_clicks_make_one_move(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let board = ada.run("/tictactoe");
    world.discord.set_up().allows_second_answers = true;
    world.skip_identify_gap();
    let _newer = world.connect(world.command(&[]));
    clicks(&ada, board, "124").says("AiBot 1 ·");

    let boards = [&bob, &cyd].map(|rival| take_turns([&ada, rival], duel(&ada, rival), "1425"));
    at_once(&ada, boards.each_ref().map(|board| ada.press(board, "3")));
    ada.run("/score against:people").says("🥇 · Ada · 1031? 2W");
    assert_eq!(assert_scores_add_up(&world.database), 3);

    let board = clicks(&bob, bob.run("/tictactoe"), "12");
    world.bot().kill();
    bob.click(&board, "4").says("AiBot wins!");
}

#[test]
fn downtime_stops_the_clocks_of_that_process_alone() {
    let world = &mut World::started(Database::sqlite());
    world.crash();
    let start = |ids| {
        world.skip_identify_gap();
        world.connect(world.command(&[("SHARD_COUNT", "2"), ("SHARD_IDS", ids)]))
    };
    let _steady = start("0");
    let mut shaky = start("1");
    let pairs = [0, 1].map(|shard| ["Ada", "Bob"].map(|name| on_shard(&world.user(name), shard)));
    let boards = pairs.each_ref().map(|[ada, bob]| take_turns([ada, bob], duel(ada, bob), "14"));
    world.discord.skip(Duration::from_mins(2));
    let boards = [0, 1].map(|shard| warn(world, &pairs[shard][1], &boards[shard]));
    shaky.kill();
    world.discord.skip(Duration::from_mins(2));
    let _restarted = start("1");
    pairs[1][1].click(&boards[1], "Claim win").whispers("Not yet");
    pairs[0][1].click(&boards[0], "Claim win").says("Bob wins!");
}
