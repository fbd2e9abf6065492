//! Interactions over HTTP. The games themselves are played over it by `in_every_set_up!`.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::harness::stand_in::signed;
use crate::harness::{Database, World, http, in_parallel, try_http};
use crate::ledger::assert_scores_add_up;
use crate::moves::{duel, take_turns};

fn serving(database: Database) -> (World, String) {
    let mut world = World::new(database).with_endpoint();
    world.start(&[]);
    let address = world.discord.set_up().endpoints[0].clone();
    (world, address)
}

#[test]
fn only_what_discord_has_just_signed_is_taken() {
    const PING: &str = r#"{"type":1}"#;
    let (mut world, address) = serving(Database::sqlite());
    let post = |headers: &str, body: &str| http(&address, "POST /", headers, body.as_bytes());
    assert_eq!(post(&signed(PING, 0), PING), (200, PING.to_owned()));
    for path in ["/interactions", "/api/discord/?bot=1", "/healthz"] {
        let request = format!("POST {path}");
        assert_eq!(http(&address, &request, &signed(PING, 0), PING.as_bytes()).0, 200, "{path}");
    }
    let garbled = "X-Signature-Ed25519: zz\r\nX-Signature-Timestamp: 1\r\n";
    for headers in ["", garbled, &signed("{}", 0), &signed(PING, 600), &signed(PING, -600)] {
        assert_eq!(post(headers, PING).0, 401, "{headers}");
    }
    assert_eq!(post(&signed("{", 0), "{").0, 400);
    assert_eq!(
        http(&address, "GET /healthz", "", b""),
        (200, "endpoint: ok\ndatabase: ok\n".into())
    );
    assert_eq!(world.discord.connections(), 0);
    world.bot().wait_for("clock right");
}

#[test]
fn oversized_and_slow_requests_are_cut_off() {
    let (world, address) = serving(Database::sqlite());
    let huge = " ".repeat(1 << 20);
    let response = try_http(&address, "POST /", &signed(&huge, 0), huge.as_bytes());
    assert!(response.is_none_or(|(status, _)| status == 413));
    let headers = signed("{}", 0);
    let stalled = format!("POST / HTTP/1.1\r\n{headers}Content-Length: 2\r\n\r\n{{");
    in_parallel(["", "POST / HT", &stalled], |start| {
        let mut socket = TcpStream::connect(&address).expect("a socket");
        socket.set_read_timeout(Some(crate::harness::TIMEOUT)).expect("a timeout");
        socket.write_all(start.as_bytes()).expect("it is sent");
        world.user("Ada").run("/help");
        socket.read_to_end(&mut Vec::new()).expect("the bot hangs up");
    });
}

#[test]
fn a_replay_acts_at_most_once() {
    let (mut world, address) = serving(Database::sqlite());
    let manager = world.user("Ada").as_manager();
    let mut toggle = manager.press(&manager.run("/settings"), "Turn names off");
    let id = toggle["id"].as_str().unwrap().to_owned();
    let panel = manager.send(toggle.clone()).answer();
    manager.click(&panel, "Turn names on");
    toggle["token"] = format!("{}{id}", crate::harness::stand_in::INTERACTION_TOKEN).into();
    let body = toggle.to_string();
    assert_eq!(http(&address, "POST /", &signed(&body, 0), body.as_bytes()).0, 202);
    assert!(manager.run("/settings").offers("Turn names off"));

    // A new process has only the database to remember it by.
    world.crash_and_restart();
    let address = world.discord.set_up().endpoints.last().unwrap().clone();
    assert_eq!(http(&address, "POST /", &signed(&body, 0), body.as_bytes()).0, 202);
    assert!(manager.run("/settings").offers("Turn names off"));
}

#[test]
#[cfg(unix)]
fn a_stop_finishes_the_answer_that_is_under_way() {
    use crate::harness::stand_in::Trouble;
    use crate::harness::wait_until;

    let (mut world, _) = serving(Database::sqlite());
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    let requests = world.discord.seen().interaction_requests;
    world.discord.set_up().troubles.push_back(Trouble::RateLimit(0.5));
    let pending = ada.send(ada.press(&board, "1"));
    wait_until("it is answering", || world.discord.seen().interaction_requests > requests);
    world.bot().signal("TERM");
    pending.answer().says("AiBot played");
    assert!(world.bot().wait().success());
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_duel_alternates_between_replicas_and_outlives_one() {
    let (world, _) = serving(Database::postgres());
    let mut second = world.connect(world.command(&[]));
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let board = take_turns([&ada, &bob], duel(&ada, &bob), "14");
    second.kill();
    take_turns([&ada, &bob], board, "253").says("Ada wins!");
    assert_scores_add_up(&world.database);
}
