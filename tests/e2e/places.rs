//! Threads, direct messages and servers that have not added the bot.

use serde_json::json;

use crate::harness::{Shown, User};
use crate::moves::{beat, lose_to_the_bot, world};

const USE_EXTERNAL_APPS: u64 = 1 << 50;
const SEND_IN_THREADS: u64 = 1 << 38;

fn in_thread(user: &mut User) {
    user.channel += 5;
    let metadata = json!({"archived": false, "auto_archive_duration": 60, "locked": false});
    user.extras["channel"] =
        json!({"id": user.channel.to_string(), "type": 11, "thread_metadata": metadata});
}

#[test]
fn a_thread_has_its_own_games_and_the_servers_scores() {
    let world = world();
    let ada = world.user("Ada");
    let outside = ada.run("/tictactoe");
    assert_ne!(lose_to_the_bot(&ada.but(in_thread)).game(), outside.game());
    ada.run("/score").says("1 · Ada");
}

#[test]
fn a_conversation_outside_any_server_keeps_its_own_scores() {
    let world = world();
    let in_group = |name| world.user(name).but(|user| (user.guild, user.channel) = (None, 55));
    let ada = in_group("Ada");
    let bob = in_group("Bob");
    beat(&ada, &bob).says("Ada wins!");
    bob.run("/score").says("🥇 · Ada");
    bob.but(|bob| bob.channel = 56).run("/score").says("Nobody is here yet");
    ada.run("/score-reset").whispers("Manage Server");
}

#[test]
fn a_direct_message_with_the_bot_has_games_but_no_duels() {
    let world = world();
    let ada = world.user("Ada").but(|ada| {
        ada.guild = None;
        ada.extras = json!({"context": 1, "authorizing_integration_owners": {"0": "0"}});
    });
    lose_to_the_bot(&ada).says("AiBot wins!");
    ada.run("/tictactoe anyone:True").whispers("Only you and I");
}

#[test]
fn no_duel_starts_where_discord_would_hide_the_board() {
    let world = world();
    let ada = world.user("Ada").but(|ada| {
        ada.extras["authorizing_integration_owners"] = json!({"1": ada.id.to_string()});
    });
    ada.run("/tictactoe anyone:True").whispers("only to you");
    ada.click(&world.user("Bob").as_manager().run("/arena"), "Play").whispers("only to you");
    ada.run("/tictactoe").says("AiBot");
    let allowed = ada.but(|ada| ada.permissions |= USE_EXTERNAL_APPS);
    allowed.run("/tictactoe anyone:True").is(Shown::Publicly);
    let threaded = allowed.but(in_thread);
    threaded.run("/tictactoe anyone:True").whispers("only to you");
    threaded
        .but(|ada| ada.permissions |= SEND_IN_THREADS)
        .run("/tictactoe anyone:True")
        .is(Shown::Publicly);
}

#[test]
fn posting_in_a_thread_needs_the_permission_for_threads() {
    let world = world();
    let manager = world.user("Ada").as_manager().but(in_thread);
    manager.run("/arena starts:1h").whispers("Send Messages in Threads");
    let permissions = (User::USUAL | SEND_IN_THREADS).to_string();
    let allowed = manager.but(|it| it.extras["app_permissions"] = permissions.into());
    allowed.run("/arena starts:1h").is(Shown::Publicly).says("Starts");
}
