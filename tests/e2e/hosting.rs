//! Starting up.

use serde_json::{Value, json};

use crate::harness::stand_in::{APPLICATION, Trouble};
use crate::harness::{Database, World, assert_has, wait_until};
use crate::moves::{lose_to_the_bot, world};

fn registered(world: &World) -> (String, Vec<Value>) {
    world.discord.commands();
    let [(scope, commands)] = &world.discord.seen().registrations[..] else {
        panic!("not registered once")
    };
    (scope.clone(), commands.as_array().expect("a list").clone())
}

#[test]
fn start_up_registers_once_prints_the_invite_and_asks_for_no_intents() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("DATABASE_URL", "")]);
    let file = world.folder().canonicalize().unwrap().join("data").join("tictactoe.db");
    let output = world.bot().output();
    assert_has(&output, &format!("https://discord.com/oauth2/authorize?client_id={APPLICATION}&"));
    assert_has(&output, file.to_str().unwrap());
    assert!(file.exists() && !output.contains("WARN"));
    assert_eq!(registered(&world).0, "");
    assert_eq!(world.discord.seen().identifies[0].1["intents"], 0);
}

/// What players type must keep working, so this snapshot may only grow.
#[test]
fn the_commands_keep_their_names_and_values() {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let option = |option: &Value| {
        let values: Vec<_> =
            list(&option["choices"]).iter().map(|choice| choice["value"].clone()).collect();
        format!("\n  {} type {} {}", option["name"], option["type"], Value::from(values))
    };
    let command = |command: &Value| {
        let options: String = list(&command["options"]).iter().map(option).collect();
        let name = &command["name"];
        let contexts = &command["contexts"];
        format!("{name} in {contexts} for {}{options}\n", command["default_member_permissions"])
    };
    insta::assert_snapshot!(registered(&world()).1.iter().map(command).collect::<String>());
}

#[test]
fn user_install_is_registered_only_where_the_portal_has_it_on() {
    for (config, installs) in
        [(json!({"0": {}, "1": {}}), json!([0, 1])), (json!({"1": {}}), json!([1]))]
    {
        let mut world = World::new(Database::sqlite());
        world.discord.set_up().application["integration_types_config"] = config;
        world.start(&[]);
        let command = &registered(&world).1[0];
        assert_eq!(
            (&command["integration_types"], &command["contexts"]),
            (&installs, &json!([0, 1, 2]))
        );
    }
}

#[test]
fn a_guild_id_registers_the_commands_in_that_server() {
    let mut world = World::new(Database::sqlite());
    world.start(&[("DISCORD_GUILD_ID", "42")]);
    assert_eq!(registered(&world).0, "guilds/42");

    world.discord.set_up().registration_troubles.push_back(Trouble::Error(403, 50001));
    let output = world.spawn(&[("DISCORD_GUILD_ID", "43")]).failure();
    assert_has(&output, "oauth2/authorize");
    assert_has(&output, "Add the bot to it with the link above");
}

#[test]
fn commands_that_discord_refuses_for_good_stop_the_bot() {
    let world = World::new(Database::sqlite());
    world.discord.set_up().registration_troubles.push_back(Trouble::Error(403, 50001));
    let output = world.spawn(&[]).failure();
    assert_has(&output, "cannot register the commands");
    assert!(!output.contains("DISCORD_GUILD_ID"), "{output}");
}

#[test]
fn it_serves_while_registering_fails_and_keeps_trying() {
    let mut world = World::new(Database::sqlite());
    let troubles = [Trouble::Error(500, 0), Trouble::RateLimit(0.1)];
    world.discord.set_up().registration_troubles.extend(troubles.repeat(100));
    world.start(&[]);
    world.user("Ada").run("/tictactoe").says("AiBot");
    wait_until("it has warned twice", || {
        world.bot().output().matches("cannot register the commands").count() >= 2
    });
    assert!(world.discord.seen().registrations.is_empty());
    world.discord.set_up().registration_troubles.clear();
    assert_eq!(registered(&world).1[0]["name"], "tictactoe");
}

#[test]
fn an_activitys_entry_point_is_kept() {
    let mut world = World::new(Database::sqlite());
    let mut launch = json!({
        "id": "77", "type": 4, "name": "launch", "description": "Start it", "handler": 2,
        "name_localizations": {"de": "starten"}, "integration_types": [0], "contexts": [0],
    });
    let kept = launch.clone();
    launch["version"] = "5".into();
    launch["application_id"] = APPLICATION.to_string().into();
    world.discord.set_up().entry_point = Some(launch);
    world.start(&[]);
    let commands = registered(&world).1;
    assert_eq!((&commands[0]["name"], commands.last()), (&"tictactoe".into(), Some(&kept)));
}

#[test]
fn an_interactions_endpoint_gets_a_warning() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().application["interactions_endpoint_url"] = "https://example.com".into();
    world.start(&[]);
    assert_has(&world.bot().output(), "Interactions Endpoint URL");
}

#[test]
fn a_missing_or_rejected_token_is_explained() {
    let world = World::new(Database::sqlite());
    let missing = world.spawn(&[("DISCORD_TOKEN", "")]).failure();
    assert_has(&missing, "https://discord.com/developers/applications");
    assert_has(&missing, "tictactoe play");
    let rejected = world.spawn(&[("DISCORD_TOKEN", "wrong.secret")]).failure();
    assert_has(&rejected, "Discord rejected the token");
    assert!(!rejected.contains("wrong.secret"));
}

#[test]
fn with_discord_out_of_reach_it_keeps_trying_and_says_so() {
    let mut world = World::new(Database::sqlite());
    world.discord.set_up().troubles.extend([Trouble::Error(502, 0), Trouble::RateLimit(0.1)]);
    world.start(&[]);
    assert_eq!(world.bot().output().matches("trying again").count(), 2);

    let hanging_up = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let cut_off = world
        .spawn(&[("DISCORD_API_URL", &format!("http://{}", hanging_up.local_addr().unwrap()))]);
    hanging_up.incoming().take(2).for_each(drop);
    wait_until("it has tried twice", || cut_off.output().matches("trying again").count() == 2);
}

#[test]
fn logs_are_quiet_by_default_and_carry_ids_but_never_tokens() {
    let mut quiet = world();
    quiet.bot().wait_for("connected to Discord");
    let before = quiet.bot().output();
    lose_to_the_bot(&quiet.user("Ada"));
    assert_eq!(quiet.bot().output(), before);

    // Every process checks its output for tokens when it is dropped.
    let mut loud = World::new(Database::sqlite());
    loud.start(&[("RUST_LOG", "trace,serenity=trace,tungstenite=trace,reqwest=trace")]);
    let ada = loud.user("Ada");
    loud.discord.set_up().troubles.push_back(Trouble::Error(500, 0));
    let board = ada.run("/tictactoe");
    let click = ada.press(&board, "5");
    ada.send(click.clone()).answer();
    loud.bot().wait_for(&format!("id={} game={}", click["id"].as_str().unwrap(), board.game()));
}
