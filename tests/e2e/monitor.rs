//! `/healthz` and `/metrics`.

use crate::harness::stand_in::{Conduct, Order};
use crate::harness::{
    Database, World, WriteLock, assert_has, complaint, http, printed, wait_until,
};
use crate::moves::lose_to_the_bot;

/// The world, and a way to get a page from its monitor.
fn monitored() -> (World, impl Fn(&str) -> (u16, String)) {
    let mut world = World::new(Database::sqlite());
    world.start(&[("MONITOR_ADDR", "127.0.0.1:0")]);
    let address = world.bot().address("/metrics");
    let get = move |path: &str| http(&address, &format!("GET {path}"), "", b"");
    (world, get)
}

#[test]
fn health_follows_the_database_and_the_gateway() {
    let (world, get) = monitored();
    let is = |status, body: &str| get("/healthz") == (status, body.to_owned());
    wait_until("it is healthy", || is(200, "gateway: ok\ndatabase: ok\n"));
    let lock = WriteLock::take(&world.database);
    assert!(is(503, "gateway: ok\ndatabase: down\n"));
    drop(lock);
    world.discord.set_up().conduct.push_back(Conduct::NeverSpeaks);
    world.discord.order(&Order::Send(serde_json::json!({"op": 9, "d": false})));
    wait_until("it notices", || is(503, "gateway: down\ndatabase: ok\n"));
}

#[test]
fn metrics_count_interactions_answer_times_and_games() {
    let (world, get) = monitored();
    world.user("Bob").choose(&lose_to_the_bot(&world.user("Ada")), "Easy");
    wait_until("all are counted", || {
        get("/metrics").1.contains("tictactoe_answer_seconds_count 5")
    });
    let page = get("/metrics").1;
    assert_has(&page, r#"tictactoe_interactions_total{outcome="ok"} 4"#);
    assert_has(&page, r#"tictactoe_interactions_total{outcome="refused"} 1"#);
    assert_has(&page, r#"tictactoe_games_total{variant="classic",result="O"} 1"#);
}

#[test]
fn a_platforms_port_has_health_but_no_metrics() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("PORT", "localhost:0")]);
    let address = world.bot().address("serving /healthz");
    wait_until("it is healthy", || http(&address, "GET /healthz", "", b"").0 == 200);
    assert_eq!(http(&address, "GET /metrics", "", b"").0, 404);
    let health = |world: &World| world.run(&["health"], &[("PORT", &address)]);
    assert_has(&printed(health(&world)), "database: ok");
    let lock = WriteLock::take(&world.database);
    assert_has(&complaint(health(&world)), "database: down");
    drop(lock);
}

#[test]
fn a_taken_platform_port_does_not_stop_the_bot() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let mut world = World::new(Database::sqlite());
    world.start(&[("PORT", &address)]);
    world.bot().wait_for("WARN cannot listen on port");
    world.bot().wait_for("Set PORT to a free port");
    world.user("Ada").run("/tictactoe").says("Your turn");
    let silent = world.run(&["health"], &[("PORT", &address)]);
    assert_has(&crate::harness::complaint(silent), "Is it running?");
}
