//! The gateway misbehaves.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::stand_in::{Conduct, Order};
use crate::harness::{Database, World, assert_has, in_parallel, wait_until};
use crate::moves::{clicks, world};

fn sessions(world: &World) -> (usize, usize) {
    let seen = world.discord.seen();
    (seen.identifies.len(), seen.resumes)
}

#[track_caller]
fn await_sessions(world: &World, identifies_and_resumes: (usize, usize)) {
    wait_until("it is back", || {
        sessions(world) == identifies_and_resumes && world.discord.connections() == 1
    });
}

#[test]
fn a_dropped_connection_is_resumed() {
    let world = world();
    let ada = world.user("Ada");
    let mut board = ada.run("/tictactoe");
    let reconnect = Order::Send(json!({"op": 7, "d": null}));
    let drops = [Order::Drop, Order::Close(Some(4000)), Order::Close(Some(1001)), reconnect];
    for ((resumes, order), label) in (1..).zip(drops).zip(["1", "2", "4", "New game"]) {
        world.discord.order(&order);
        await_sessions(&world, (1, resumes));
        board = ada.click(&board, label);
    }
    board.says("AiBot 1 ·");
}

#[test]
fn a_session_that_cannot_be_resumed_is_replaced() {
    let ends = [
        (Order::Send(json!({"op": 9, "d": false})), Conduct::Usual),
        (Order::Drop, Conduct::RefusesResume),
        (Order::Close(Some(4003)), Conduct::Usual),
        (Order::Close(Some(4007)), Conduct::RefusesResume),
        (Order::Close(Some(4009)), Conduct::Usual),
        (Order::Close(None), Conduct::Usual),
    ];
    in_parallel(ends, |(order, conduct)| {
        let world = world();
        let ada = world.user("Ada");
        let board = ada.run("/tictactoe");
        world.skip_identify_gap();
        world.discord.set_up().conduct.push_back(conduct);
        world.discord.order(&order);
        await_sessions(&world, (2, 0));
        clicks(&ada, board, "124").says("AiBot wins!");
        assert_eq!(world.discord.seen().registrations.len(), 1);
    });
}

#[test]
fn serenity_may_not_go_on_logging_in_when_few_logins_are_left() {
    let mut world = world();
    world.discord.set_up().identifies_left = 10;
    world.discord.order(&Order::Send(json!({"op": 9, "d": false})));
    world.bot().wait_for("only 10 of today's");
    wait_until("its client has gone", || world.discord.connections() == 0);
    assert!(sessions(&world).0 <= 2);
}

#[test]
fn one_more_login_is_kept_when_few_are_left_but_not_a_run_of_them() {
    let mut world = world();
    world.discord.set_up().identifies_left = 50;
    for logins in [2, 3] {
        world.discord.order(&Order::Send(json!({"op": 9, "d": false})));
        wait_until("it logs in again", || sessions(&world).0 == logins);
        if logins == 2 {
            world.user("Ada").run("/tictactoe").says("Your turn");
        }
    }
    world.bot().wait_for("of today's");
}

/// Code 4003 makes serenity's runner loop without yielding.
#[test]
#[cfg(unix)]
fn a_runner_that_spins_holds_up_no_answer() {
    use crate::harness::WriteLock;

    let mut world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    let lock = WriteLock::take(&world.database);
    // Paused, it reads the click and the close in one go.
    world.bot().signal("STOP");
    let pending = ada.send(ada.press(&board, "1"));
    world.discord.order(&Order::Close(Some(4003)));
    wait_until("both are sent", || world.discord.connections() == 0);
    world.bot().signal("CONT");
    // The stand-in refuses a first response that is later than three seconds.
    wait_until("it defers", || world.discord.seen().interaction_requests == 2);
    drop(lock);
    assert!(pending.answer().says("AiBot played").was_deferred);
}

#[test]
fn a_login_that_is_never_answered_gets_a_new_client() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().conduct.push_back(Conduct::NeverReady);
    world.start(&[]);
    assert_has(&world.bot().output(), "does not connect");
    world.user("Ada").run("/tictactoe").says("AiBot");
}

#[test]
fn a_gateway_that_ignores_heartbeats_is_replaced() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().heartbeat_ms = 600;
    world.discord.set_up().conduct.push_back(Conduct::IgnoresHeartbeats);
    world.start(&[]);
    world.discord.set_up().heartbeat_ms = 41_250;
    await_sessions(&world, (2, 0));
    world.user("Ada").run("/tictactoe").says("AiBot");
}

#[test]
fn a_gateway_that_never_speaks_is_replaced() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().conduct.push_back(Conduct::NeverSpeaks);
    world.start(&[]);
    world.user("Ada").run("/tictactoe").says("AiBot");
}

#[test]
fn a_fatal_close_code_exits_with_the_cause() {
    for (code, cause) in [(4004, "rejected the token"), (4013, "intents"), (4014, "intents")] {
        let world = World::new(Database::sqlite());
        world.discord.set_up().conduct.push_back(Conduct::Closes(code));
        let at_once = world.spawn(&[]).failure();
        world.skip_identify_gap();
        let running = world.connect(world.command(&[]));
        world.discord.order(&Order::Close(Some(code)));
        for output in [at_once, running.failure()] {
            assert_has(&output, cause);
        }
    }
}

#[test]
fn a_bot_that_has_outgrown_its_shards_asks_how_many_it_needs() {
    let world = world();
    world.skip_identify_gap();
    world.discord.set_up().recommended_shards = 2;
    world.discord.order(&Order::Close(Some(4011)));
    wait_until("both are connected", || world.discord.connections() == 2);
    world.user("Ada").run("/tictactoe").says("AiBot");
}

#[test]
fn a_resume_goes_to_the_address_that_discord_gave_for_it() {
    let world = world();
    std::thread::sleep(Duration::from_secs(2));
    world.discord.order(&Order::Drop);
    await_sessions(&world, (1, 1));
    assert_eq!(world.discord.seen().sockets, ["/", "/resume"]);
}

#[test]
fn logins_that_run_ahead_of_the_day_are_spread_out() {
    let mut world = world();
    world.crash();
    world.skip_identify_gap();
    world.discord.set_up().identifies_left = 900;
    world.spawn(&[]).wait_for("only 900 of today's");
}

#[test]
fn doctor_waits_for_hello_and_does_not_log_in() {
    let world = World::new(Database::sqlite());
    assert_has(&crate::backups::doctor(&world, &[]), "it answers");
    world.discord.set_up().conduct.push_back(Conduct::NeverSpeaks);
    assert_has(&crate::backups::doctor(&world, &[]), "no Hello came");
    assert_eq!(sessions(&world), (0, 0));
}

#[test]
fn a_few_logins_that_fail_for_a_passing_reason_are_outlasted() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().conduct.extend([Conduct::Closes(4000); 3]);
    world.start(&[]);
    world.user("Ada").run("/tictactoe").says("AiBot");
}

#[test]
fn a_restart_loop_cannot_use_up_the_days_identifies() {
    let mut world = world();
    world.crash();
    world.start(&[]);
    let times: Vec<_> = world.discord.seen().identifies.iter().map(|(time, _)| *time).collect();
    assert!(times[1] - times[0] >= Duration::from_secs(5));

    world.crash();
    world.skip_identify_gap();
    world.discord.set_up().identifies_left = 10;
    world.discord.set_up().refill_ms = 1000;
    let start = Instant::now();
    let waiting = world.spawn(&[]);
    wait_until("it has looked twice", || {
        waiting.output().matches("only 10 of today's").count() == 2
    });
    assert_eq!(sessions(&world), (2, 0));
    assert!(start.elapsed() >= Duration::from_secs(1));
    world.discord.set_up().identifies_left = 50;
    await_sessions(&world, (3, 0));
}
