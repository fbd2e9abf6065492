//! `tictactoe demo` as a server. `tests/browser` has its page.

use std::net::TcpListener;

use serde_json::{Value, json};

use crate::harness::{Answer, Database, Process, World, assert_has, complaint, http, wait_until};

struct Demo {
    process: Process,
    address: String,
}

impl Demo {
    fn start(world: &World, settings: &[(&str, &str)]) -> Self {
        let mut command = world.command(settings);
        command.arg("demo");
        let process = Process::spawn(command);
        process.wait_for("Ctrl-C");
        let address = process.output().split('/').nth(2).expect("an address").to_owned();
        Self { process, address }
    }

    fn request(&self, request: &str, headers: &str, body: &Value) -> (u16, String) {
        let headers = format!("{headers}Content-Type: application/json\r\n");
        http(&self.address, request, &headers, body.to_string().as_bytes())
    }

    fn json(&self, request: &str, body: &Value) -> Value {
        let (_, text) = self.request(request, &format!("Host: {}\r\n", self.address), body);
        serde_json::from_str(&text).unwrap_or(text.into())
    }

    fn posts(&self, member: u8) -> Vec<Value> {
        let channel = self.json(&format!("GET /api/channel?member={member}"), &json!(0));
        channel["posts"].as_array().expect("posts").clone()
    }

    /// Returns the post that it has made.
    fn run(&self, member: u8, name: &str, options: &Value) -> Value {
        let data = json!({"name": name, "options": options});
        let command = json!({"type": 2, "locale": "en-US", "data": data});
        self.json(&format!("POST /api/interactions?member={member}"), &command);
        self.posts(member).pop().expect("a post")
    }

    fn click(&self, member: u8, post: &Value, label: &str) -> Value {
        // Or it would be taken for the second half of a double tap.
        self.json("POST /api/skip", &json!(1));
        let message = Answer::of_message(post["message"].clone());
        let data = json!({"custom_id": message.button(label)["custom_id"]});
        let click = json!({"type": 3, "locale": "en-US", "data": data, "post": post["id"]});
        self.json(&format!("POST /api/interactions?member={member}"), &click)
    }
}

fn offline() -> World {
    World::new(Database::sqlite())
}

#[test]
fn it_opens_with_a_game_and_leaves_nothing_behind() {
    let world = offline();
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(world.folder().join(".env"), "broken").unwrap();
    let mut demo = Demo::start(&world, &[("TMPDIR", scratch.path().to_str().unwrap())]);
    assert!(demo.address.starts_with("127.0.0.1:"));
    let posts = &demo.json("GET /api/channel?member=11", &json!(0))["posts"];
    assert_has(posts[0]["message"]["content"].as_str().unwrap(), "Your turn, Ada");
    assert_eq!(scratch.path().read_dir().unwrap().count(), 1);
    demo.process.signal("HUP");
    assert!(demo.process.wait().success());
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    assert!(!world.database.file().unwrap().exists());
}

#[test]
fn it_offers_the_commands_that_are_registered() {
    let mut world = offline();
    world.start(&[("DISCORD_GUILD_ID", "42")]);
    let demo = Demo::start(&world, &[]);
    assert_eq!(demo.json("GET /api/server", &json!(0))["commands"], world.discord.commands());
}

#[test]
fn a_private_reply_is_its_readers_alone() {
    let demo = Demo::start(&offline(), &[]);
    let command = json!({"type": 2, "locale": "en-US", "data": {"name": "forget-me"}});
    demo.json("POST /api/interactions?member=12", &command);
    let posts =
        |member| demo.json(&format!("GET /api/channel?member={member}"), &json!(0))["posts"].take();
    assert_eq!((posts(11)[1].is_null(), &posts(12)[1]["private"]), (true, &json!(true)));
    let data = json!({"custom_id": "1:cancel"});
    let click = json!({"type": 3, "locale": "en-US", "data": data, "post": posts(12)[1]["id"]});
    assert_eq!(demo.json("POST /api/interactions?member=11", &click), "that message has gone");
    assert_has(demo.json("GET /api/channel?member=99", &json!(0)).as_str().unwrap(), "`member`");
}

fn text(post: &Value) -> &str {
    post["message"]["content"].as_str().expect("a text")
}

#[test]
fn a_click_redraws_its_own_post_or_opens_a_form() {
    let demo = Demo::start(&offline(), &[]);
    let board = demo.posts(11).remove(0);
    assert!(demo.click(11, &board, "1")["form"].is_null());
    let posts = demo.posts(11);
    assert_eq!((posts.len(), &posts[0]["id"]), (1, &board["id"]));
    assert_has(text(&posts[0]), "AiBot played");
    assert!(demo.click(11, &posts[0], "Change name")["form"]["title"].is_string());
}

#[test]
fn a_private_file_is_its_readers_alone() {
    let demo = Demo::start(&offline(), &[]);
    for cell in ["1", "2", "4"] {
        demo.click(11, &demo.posts(11)[0], cell);
    }
    let revision = demo.run(11, "score-export", &json!([]))["revision"].take();
    let host = format!("Host: {}\r\n", demo.address);
    let file = |member: u8| {
        demo.request(&format!("GET /api/files/{revision}?member={member}"), &host, &json!(0))
    };
    assert_has(&file(11).1, "Ada");
    assert_eq!(file(12).0, 404);
}

#[test]
fn skipping_ahead_brings_the_bots_own_posts_and_a_late_players_warning() {
    let demo = Demo::start(&offline(), &[]);
    let challenge = demo.run(
        11,
        "tictactoe",
        &json!([
            {"name": "opponent", "value": "12"}, {"name": "first", "value": "me"}
        ]),
    );
    demo.click(12, &challenge, "Accept");
    let board = demo.posts(12).remove(1);
    demo.click(11, &board, "5");
    let planned = demo.run(11, "arena", &json!([{"name": "starts", "value": "9m"}]));
    demo.click(13, &planned, "Remind me");

    demo.json("POST /api/skip", &json!(600));
    assert_has(text(demo.posts(13).last().unwrap()), "The arena has begun! <@13>");
    demo.click(11, &demo.posts(11)[1], "Claim win");
    assert_has(text(demo.posts(12).last().unwrap()), "<@12>");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let demo = Demo::start(&offline(), &[]);
    let own = &demo.address;
    let local = demo.address.replace("127.0.0.1", "localhost");
    let cases = [
        (format!("Host: {own}\r\n"), 200),
        (format!("Host: {local}\r\nOrigin: http://{local}\r\n"), 200),
        (String::new(), 403),
        (format!("Host: {}\r\n", own.replace("127.0.0.1", "example.com")), 403),
        (format!("Host: {own}\r\nOrigin: http://example.com\r\n"), 403),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1\r\n"), 403),
        (format!("Host: {own}\r\nOrigin: null\r\n"), 403),
    ];
    for (headers, status) in cases {
        for request in ["GET /", "POST /api/skip"] {
            assert_eq!(demo.request(request, &headers, &json!(u64::MAX)).0, status, "{headers}");
        }
    }
}

#[test]
fn a_taken_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = complaint(offline().cli(&format!("demo --port {port}"), ""));
    assert_has(&output, &format!("cannot listen on port {port}: Address already in use"));
    assert_has(&output, "Give another with --port");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "BROWSER is not read")]
fn it_opens_the_browser_where_there_is_one() {
    let world = offline();
    std::fs::write(world.folder().join("browser"), "echo \"$1\" > opened").unwrap();
    let demo = Demo::start(&world, &[("BROWSER", "/bin/sh browser")]);
    let opened = || std::fs::read_to_string(world.folder().join("opened")).unwrap_or_default();
    wait_until("it is opened", || opened().trim() == format!("http://{}/", demo.address));
}

#[test]
fn calling_an_arena_off_is_told_to_the_whole_channel() {
    let demo = Demo::start(&offline(), &[]);
    let planned = demo.run(11, "arena", &json!([{"name": "starts", "value": "9m"}]));
    demo.click(11, &planned, "Call off");
    demo.click(11, demo.posts(11).last().unwrap(), "Yes, call it off");
    assert_has(text(demo.posts(12).last().unwrap()), "Called off");
}

#[test]
fn the_channel_keeps_only_its_last_hundred_messages() {
    let demo = Demo::start(&offline(), &[]);
    let first = demo.run(11, "help", &json!([]));
    (1..100).for_each(|_| _ = demo.run(11, "help", &json!([])));
    let posts = demo.posts(11);
    assert_eq!((posts.len(), &posts[0]["id"]), (100, &first["id"]));
}

#[test]
fn the_champion_gets_the_role_there() {
    let world = offline();
    let demo = Demo::start(&world, &[]);
    let newest = |member| demo.posts(member).pop().expect("a post");
    demo.run(12, "tictactoe", &json!([{"name": "opponent", "value": "13"}]));
    for (label, member) in ["Accept", "1", "4", "2", "5", "3"].into_iter().zip([13, 12].repeat(3)) {
        demo.click(member, &newest(member), label);
    }
    demo.click(11, &demo.run(11, "settings", &json!([])), "Champion role");
    demo.json("POST /api/skip", &json!(1));
    let data = json!({"custom_id": "1:role-pick", "values": ["21"]});
    let pick = json!({"type": 3, "locale": "en-US", "data": data, "post": newest(11)["id"]});
    demo.json("POST /api/interactions?member=11", &pick);
    // In steps that cannot pass over a month.
    let holders = [(); 6].map(|()| {
        demo.json("POST /api/skip", &json!(15 * 86_400));
        demo.json("GET /api/channel?member=11", &json!(0))["roles"][0]["members"].clone()
    });
    assert!(holders.contains(&json!([12])) && holders[5] == json!([]), "{holders:?}");
}
