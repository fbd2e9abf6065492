//! Discord's HTTP API misbehaves, or sends what the bot does not expect.

use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::stand_in::Trouble;
use crate::harness::{Database, Pending, Shown, User, World, WriteLock, wait_until};
use crate::moves::{two_players, world};
use crate::names::rename;

fn cause(world: &World, troubles: &[Trouble]) {
    world.discord.set_up().troubles.extend(troubles);
}

#[test]
fn an_error_a_rate_limit_or_silence_is_retried() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    cause(&world, &[Trouble::Error(500, 0), Trouble::Error(502, 0)]);
    let board = ada.click(&board, "1");
    assert_eq!((board.cells().as_str(), board.requests.len()), ("X234O6789", 3));

    cause(&world, &[Trouble::RateLimit(0.7)]);
    let board = ada.click(&board, "2");
    assert!(board.requests[1] - board.requests[0] >= Duration::from_millis(700));

    cause(&world, &[Trouble::Silence]);
    assert_eq!(ada.click(&board, "4").says("AiBot 1 ·").requests.len(), 2);
}

#[test]
fn retries_are_bounded_and_never_made_for_what_has_expired() {
    let mut world = world();
    let ada = world.user("Ada");
    let cases: [&[Trouble]; 4] = [
        &[Trouble::Error(404, 10062)],
        &[Trouble::Error(401, 50027)],
        &[Trouble::RateLimit(30.0)],
        &[Trouble::Error(500, 0); 4],
    ];
    let board = ada.run("/tictactoe");
    for (failures, troubles) in (1..).zip(cases) {
        let before = world.discord.seen().interaction_requests;
        cause(&world, troubles);
        ada.send(ada.press(&board, "1"));
        wait_until("it gives up", || {
            world.bot().output().matches("cannot deliver").count() == failures
        });
        assert_eq!(world.discord.seen().interaction_requests - before, troubles.len());
    }
    assert_eq!(ada.click(&board, "9").cells(), "X234O6789", "the next click shows the move");
}

#[test]
fn a_retry_that_finds_its_answer_delivered_is_no_failure() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("RUST_LOG", "debug")]);
    world.discord.set_up().allows_second_answers = true;
    cause(&world, &[Trouble::LostResponse]);
    world.user("Ada").run("/tictactoe");
    world.bot().wait_for("outcome=\"ok\"");
    assert_eq!(world.discord.seen().interaction_requests, 2);
}

#[test]
fn an_interaction_that_another_process_has_answered_is_left_alone() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("RUST_LOG", "debug")]);
    let ada = world.user("Ada");
    let lock = WriteLock::take(&world.database);
    cause(&world, &[Trouble::Error(400, 40060)]);
    ada.send(ada.command("/tictactoe"));
    wait_until("it tries to defer", || world.discord.seen().interaction_requests == 1);
    drop(lock);
    world.bot().wait_for("outcome=\"duplicate\"");
    assert_eq!(world.discord.seen().interaction_requests, 1);
}

#[test]
fn a_message_that_automod_rejects_goes_again_without_names() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    world.discord.set_up().blocked_words.push("Rude");
    rename(&ada, &board, "Rude").says("Ada 🇽");
    world.discord.set_up().blocked_words.push("Ada");
    assert!(ada.run("/tictactoe").says(&format!("<@{}> 🇽", ada.id)).pings().is_empty());
}

#[test]
fn an_event_delivered_twice_acts_once() {
    let world = world();
    let ada = world.user("Ada");
    let click = ada.press(&two_players(&ada, "classic"), "5");
    let first = ada.send(click.clone());
    let _ = ada.send(click.clone());
    assert_eq!(first.answer().cells(), "1234X6789");
    ada.send(click);
    assert_eq!(ada.run("/tictactoe").cells(), "1234X6789");
    assert_eq!(world.discord.seen().interaction_requests, 4);
}

#[test]
fn a_field_that_we_do_not_use_cannot_fail_an_interaction() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let decoration = json!({"asset": "a_0123", "sku_id": null});
    world.discord.set_up().users.get_mut(&bob.id).unwrap().0["avatar_decoration_data"] =
        decoration.clone();
    let oddly = |mut interaction: Value| {
        interaction["member"]["user"]["avatar_decoration_data"] = decoration.clone();
        interaction["entitlements"] = "none".into();
        ada.send(interaction).answer()
    };
    let board = oddly(ada.command("/tictactoe difficulty:hard"));
    oddly(ada.press(&board, "5")).is(Shown::InPlace).says("Hard").says("AiBot played");
    assert_eq!(ada.run(&format!("/tictactoe opponent:{bob}")).pings(), [bob.id]);
    oddly(ada.press(&oddly(ada.command("/forget-me")), "Delete")).says("deleted");
}

#[test]
fn a_field_that_we_use_and_cannot_read_gets_an_apology_and_is_named_in_the_log() {
    let mut world = world();
    let ada = world.user("Ada");
    let cases = [
        ("/member/user/id", json!("secret"), "`member.user.id`"),
        ("/member/user", json!({"id": "5"}), "`member.user.username`"),
        ("/member/permissions", json!([]), "`member.permissions`"),
        ("/data/name", json!(null), "`data.name`"),
    ];
    for (field, value, name) in cases {
        let mut interaction = ada.command("/tictactoe");
        *interaction.pointer_mut(field).unwrap() = value;
        ada.send(interaction).answer().whispers("went wrong");
        world.bot().wait_for(name);
    }
    assert!(!world.bot().output().contains("secret"));
    ada.run("/tictactoe").is(Shown::Publicly);
}

/// Sends it while the database is locked, until Discord has had the deferral.
fn deferred(world: &World, user: &User, interaction: Value, troubles: &[Trouble]) -> Pending {
    let before = world.discord.seen().interaction_requests;
    let _lock = WriteLock::take(&world.database);
    cause(world, troubles);
    let pending = user.send(interaction);
    wait_until("it defers", || world.discord.seen().interaction_requests > before);
    pending
}

#[test]
fn a_deferral_whose_response_is_late_or_lost_is_still_filled_in() {
    let world = world();
    for trouble in [Trouble::LateResponse(1.6), Trouble::LostResponse] {
        let ada = world.user("Ada");
        let board = deferred(&world, &ada, ada.command("/tictactoe"), &[trouble]).answer();
        assert!(board.is(Shown::Publicly).says("Your turn").was_deferred);
        let click = deferred(&world, &ada, ada.press(&board, "1"), &[trouble]).answer();
        click.is(Shown::InPlace).says("AiBot played");
    }
}

#[test]
fn an_edit_after_a_deferral_outlasts_a_spell_of_errors() {
    let world = world();
    let ada = world.user("Ada");
    let troubles = [&[Trouble::None][..], &[Trouble::Error(503, 0); 5]].concat();
    deferred(&world, &ada, ada.command("/tictactoe"), &troubles).answer().says("Your turn");
}

#[test]
fn a_follow_up_is_repeated_only_if_it_surely_was_not_posted() {
    let mut world = world();
    let ada = world.user("Ada");
    // The deferral and the edit of "thinking" come first.
    let challenge = |world: &World, trouble| {
        let command = ada.command(&format!("/tictactoe opponent:{}", world.user("Bob")));
        deferred(world, &ada, command, &[Trouble::None, Trouble::None, trouble])
    };
    let lost = challenge(&world, Trouble::LostResponse).answer();
    world.bot().wait_for("cannot deliver");
    assert_eq!((lost.pings().len(), lost.follow_ups().len()), (1, 0));

    let edited_in = challenge(&world, Trouble::Error(502, 0)).answer();
    assert!(edited_in.says("challenges you").pings().is_empty());

    assert_eq!(challenge(&world, Trouble::RateLimit(0.1)).answer().pings().len(), 1);
}

#[test]
fn a_click_in_a_closed_thread_is_explained_and_not_retried() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    for code in [50083, 160_005] {
        let closed = Trouble::Error(400, code);
        cause(&world, &[closed]);
        assert_eq!(ada.click(&board, "1").whispers("locked or archived").requests.len(), 2);
        for troubles in [&[closed][..], &[Trouble::None, closed]] {
            let bob = world.user("Bob");
            let click = bob.press(&bob.run("/tictactoe"), "1");
            deferred(&world, &bob, click, troubles).answer().whispers("locked or archived");
        }
    }
    assert_eq!(ada.click(&board, "9").cells(), "X234O6789", "the move was kept");
    let bob = world.user("Bob");
    let troubles = [Trouble::None, Trouble::Error(400, 50083)];
    deferred(&world, &bob, bob.command("/tictactoe"), &troubles).answer().says("locked or");
}

#[test]
fn one_users_flood_gets_busy_notes_and_spares_the_others() {
    let world = world();
    let ada = world.user("Ada");
    let mut bursts = (0..100).flat_map(|_| {
        let burst: Vec<_> = (0..50).map(|_| ada.send(ada.press_id("1:cancel"))).collect();
        burst.into_iter().map(Pending::answer).collect::<Vec<_>>()
    });
    let served = bursts
        .position(|answer| answer.shown == Shown::Privately && answer.text().contains("busy"));
    assert!(served.unwrap() >= 200);
    world.user("Bob").run("/tictactoe").is(Shown::Publicly);
}
