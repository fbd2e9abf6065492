//! The catalogue, and who gets which language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;
use serde_json::json;

use crate::harness::{Answer, Database, User, World, assert_has, printed};
use crate::moves::{X_WINS, clicks, take_turns, world};
use crate::variants::{ULTIMATE_X_WINS, without_files};

/// Each language's messages, as Fluent source.
type Catalogue = BTreeMap<String, BTreeMap<String, String>>;

fn catalogue() -> &'static Catalogue {
    static READ: LazyLock<Catalogue> = LazyLock::new(read_catalogue);
    &READ
}

fn read_catalogue() -> Catalogue {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).expect("the folder");
    let read = |file: fs::DirEntry| {
        let language = file.file_name().to_string_lossy().replace(".ftl", "");
        let source = fs::read_to_string(file.path()).expect("text");
        let entries = fluent_syntax::parser::parse_runtime(source).expect(&language).body;
        let message = |entry: Entry<String>| match &entry {
            Entry::Message(message) => {
                (message.id.name.clone(), serialize(&Resource { body: vec![entry] }))
            }
            other => panic!("{other:?} is no message"),
        };
        (language, entries.into_iter().map(message).collect())
    };
    files.flatten().map(read).collect()
}

fn words(language: &str, id: &str) -> String {
    catalogue()[language][id].split_once(" = ").expect("one line").1.trim().to_owned()
}

fn variables(message: &str) -> BTreeSet<&str> {
    message
        .split('$')
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next())
        .collect()
}

fn as_code(message: &str) -> BTreeSet<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

#[test]
fn every_translation_has_the_same_variables_and_commands_as_its_english() {
    let catalogue = catalogue();
    for (language, messages) in catalogue {
        for (id, message) in messages {
            let english =
                catalogue["en"].get(id).unwrap_or_else(|| panic!("{language} has a stray {id}"));
            assert_eq!(
                (variables(message), as_code(message)),
                (variables(english), as_code(english)),
                "{language}: {message}"
            );
        }
    }
}

/// The comment that stands above a translation of that English message.
fn stamp(english: &str) -> String {
    let digest = ring::digest::digest(&ring::digest::SHA256, english.as_bytes());
    format!("# {}", hex::encode(&digest.as_ref()[..3]))
}

#[test]
#[ignore = "lists what each language lacks, or has from an older English"]
fn untranslated() {
    let catalogue = catalogue();
    let mut listed = String::new();
    for (language, messages) in catalogue.iter().filter(|(language, _)| *language != "en") {
        let file = format!("{}/locales/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let source = fs::read_to_string(file).unwrap();
        for (id, english) in &catalogue["en"] {
            let stamp = stamp(english);
            let fault = if messages.contains_key(id) { "has an outdated" } else { "lacks" };
            if !source.contains(&format!("{stamp}\n{id} =")) {
                listed += &format!("{language} {fault} {id}. Translate it under: {stamp}\n");
            }
        }
    }
    assert!(listed.is_empty(), "\n{listed}");
}

#[test]
fn the_language_menus_say_what_they_hold() {
    let world = world();
    let manager = world.user("Ada").as_manager();
    let menus = manager.click(&manager.run("/settings"), "Language");
    manager.choose(&menus, "Language: 日本語").says("Language: 日本語");
    let titles: Vec<_> = menus.components().map(|it| &it["placeholder"]).collect();
    assert_eq!(titles[0], "Language: A–Z");
    assert_has(titles[1].as_str().unwrap(), "Русский");
}

#[test]
fn a_shared_message_is_in_the_servers_language_unless_both_use_the_same() {
    let world = world();
    let member = |locale: &str| {
        world
            .user("Ada")
            .but(|user| (user.locale, user.extras) = (locale.into(), json!({"guild_locale": "de"})))
    };
    for (guests, shared) in [("en-US", "de"), ("ja", "ja")] {
        let host = member("ja");
        let guest = member(guests);
        let board = guest.click(&host.run("/tictactoe anyone:True"), &words("de", "accept"));
        host.click(&board, "1").button(&words(shared, "resign"));
        host.click(&host.click(&board, "1"), "2").whispers(&words("ja", "refusal-not-your-turn"));
    }
    member("tlh").run("/tictactoe").button(&words("de", "change-name"));
}

#[test]
fn a_server_that_has_chosen_no_language_gets_the_one_that_its_players_share() {
    let world = world();
    let member = |locale: &str| {
        let user = world.user("Ada");
        user.but(|user| {
            (user.locale, user.extras) = (locale.into(), json!({"guild_locale": "en-US"}))
        })
    };
    let [ada, bob, cyd] = ["de", "de", "fr"].map(member);
    let challenge = |guest: &User| ada.run(&format!("/tictactoe opponent:{guest}"));
    let arena = |channel| ada.as_manager().but(|ada| ada.channel += channel).run("/arena");
    arena(0).button("Play");
    bob.run("/tictactoe");
    arena(1).button(&words("de", "play"));
    ada.run("/tictactoe anyone:True").button(&words("de", "accept"));
    ada.as_manager().run("/settings").says("Deutsch");

    cyd.run("/tictactoe");
    arena(2).button("Play");
    challenge(&cyd).button("Accept");
    challenge(&bob).button(&words("de", "accept"));
    ada.as_manager().run("/settings").says("English");
}

#[test]
fn a_board_of_one_player_follows_their_language() {
    let world = world();
    let ada = world.user("Ada");
    let board = ada.run("/tictactoe");
    ada.but(|ada| ada.locale = "fr".into()).click(&board, "1").button(&words("fr", "change-name"));
}

#[test]
fn regions_fall_back_to_their_language_and_the_rest_to_english() {
    let world = world();
    for (locale, language) in [
        ("es-419", "es"),
        ("es-ES", "es"),
        ("pt-BR", "pt-BR"),
        ("en-GB", "en"),
        ("zh-CN", "zh-CN"),
        ("zh-TW", "zh-TW"),
        ("sv-SE", "sv"),
        ("tlh", "en"),
        ("?", "en"),
    ] {
        world
            .user("Ada")
            .but(|ada| ada.locale = locale.into())
            .run("/tictactoe")
            .button(&words(language, "change-name"));
    }
    let command = &world.discord.commands()[0];
    assert_eq!(command["description_localizations"]["es-419"], words("es", "command-tictactoe"));
    assert_eq!(
        command["options"][0]["description_localizations"]["tr"],
        words("tr", "option-difficulty")
    );
    assert_eq!(
        command["options"][0]["choices"][0]["name_localizations"]["ru"],
        words("ru", "level-easy")
    );
    // All of Discord's 32 but the two English ones.
    assert_eq!(command["description_localizations"].as_object().unwrap().len(), 30);
    assert!(command["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the locale is not in the environment")]
fn the_terminal_follows_the_system_locale() {
    let world = World::new(Database::sqlite());
    let play = |locale| {
        let mut command = assert_cmd::Command::from_std(world.command(&[("LANG", locale)]));
        printed(command.arg("play").write_stdin("Ada\n").assert())
    };
    for (locale, language) in [
        ("fr_CA.UTF-8", "fr"),
        ("pt_PT@euro", "pt-BR"),
        ("nb_NO", "no"),
        ("zh_HK", "zh-TW"),
        ("C.UTF-8", "en"),
    ] {
        assert_has(&play(locale), &words(language, "change-name"));
    }
}

#[test]
fn russian_has_its_three_plurals() {
    let world = world();
    let ada = world.user("Ada").but(|ada| ada.locale = "ru".into());
    let circling = "1432678".repeat(7);
    let start = ada.choose(&ada.run("/tictactoe variant:vanishing"), &words("ru", "two-players"));
    let five_left = clicks(&ada, start, &circling[..45]);
    let two_left = clicks(&ada, five_left.says("5 ходов").clone(), &circling[45..48]);
    clicks(&ada, two_left.says("2 хода").clone(), &circling[48..]).says("1 ход").omits("1 хода");
}

/// From 102 to 119, Fluent's plural rule would put a wrong "de" after the number.
#[test]
fn romanian_counts_times_over_a_hundred_without_a_plural() {
    let world = world();
    let [ada, bob] =
        ["Ada", "Bob"].map(|name| world.user(name).but(|user| user.locale = "ro".into()));
    let press = |user: &User, message: &Answer, id| user.click(message, &words("ro", id));

    let arena = ada.as_manager().run("/arena variant:classic minutes:110");
    press(&ada, &arena, "play");
    take_turns([&bob, &ada], press(&bob, &arena, "play"), X_WINS).says("Încă 110 min");

    let claim_after = |pace: &str, wait: Duration| {
        let guest = world.user("Cyd").but(|cyd| cyd.locale = "ro".into());
        let challenge = ada.run(&format!("/tictactoe opponent:{guest} pace:{pace}"));
        let board = take_turns([&ada, &guest], press(&guest, &challenge, "accept"), "14");
        world.discord.skip(wait);
        press(&guest, &board, "claim-win")
    };
    claim_after("live", Duration::from_secs(5)).whispers(" s.").omits(" de ");
    claim_after("relaxed", Duration::from_mins(24 * 60 - 110)).whispers(" min.").omits(" de ");
}

#[test]
fn each_language_has_its_own_weekdays() {
    let world = world();
    // Monday 2027-01-04, at midnight.
    world.discord.set_time(1_799_020_800);
    for (server, language) in (1..).zip(catalogue().keys()) {
        let manager = world
            .user("Mo")
            .as_manager()
            .but(|it| (it.guild, it.locale) = (Some(server), language.clone()));
        manager.run("/settings timezone:utc");
        for day in 0..7 {
            let starts = 1_799_020_800 + 86_400 * day + 20 * 3600;
            let here = manager.but(|it| it.channel = 100 * server + day);
            for name in words(language, &format!("weekday-{}", day + 1)).split(',') {
                let typed = format!("/arena starts:{}␣20:00", name.trim().replace(' ', "␣"));
                here.run(&typed).says(&format!("<t:{starts}:F>"));
            }
        }
    }
}

/// The stand-in refuses anything over one of Discord's limits, so each screen only has to appear.
#[test]
fn every_screen_fits_in_every_language_with_the_longest_names() {
    let world = world();
    let longest = format!("ש{}", "*".repeat(31));
    let crowd: Vec<_> =
        (0..12).map(|n| world.user(&longest).with_username(&format!("{n:_<32}"))).collect();
    crowd.chunks(2).for_each(|pair| _ = crate::moves::beat(&pair[0], &pair[1]));
    world
        .database
        .run("UPDATE standings SET wins = 999999, draws = 999999, losses = 999999, points = 9999");
    for language in catalogue().keys() {
        let [ada, bob] =
            [(); 2].map(|()| world.user(&longest).but(|user| user.locale.clone_from(language)));
        tour(&world, &without_files(&ada), &without_files(&bob), language);
    }
}

fn tour(world: &World, ada: &User, bob: &User, language: &str) {
    let mut messages = catalogue()["en"].clone();
    messages.extend(catalogue()[language].clone());
    let label = |id: &str| messages[id].split_once(" = ").expect("one line").1.trim();
    let press = |user: &User, message: &Answer, id| user.click(message, label(id));

    let solo = ada.choose(&clicks(ada, ada.run("/tictactoe"), "12"), label("level-easy"));
    press(ada, &press(ada, &solo, "hint-button"), "show-hint");
    ada.submit(&press(ada, &solo, "change-name"), "\u{200b}");
    ada.run("/tictactoe variant:ultimate").says(label("options-ignored"));
    press(ada, &ada.click(&solo, "4"), "review");

    for (variant, moves) in
        [("classic", X_WINS), ("vanishing", X_WINS), ("ultimate", &ULTIMATE_X_WINS[1..])]
    {
        let mut board = press(
            bob,
            &ada.run(&format!("/tictactoe opponent:{bob} variant:{variant} first:me")),
            "accept",
        );
        if variant == "ultimate" {
            board = ada.click(&board, &ULTIMATE_X_WINS[..1]);
        }
        let end = press(bob, &take_turns([ada, bob], board, moves), "rematch");
        press(&bob.but(|bob| bob.extras = json!({})), &end, "review");
    }
    press(ada, &ada.run("/tictactoe anyone:True"), "withdraw");
    for rival in 0..11 {
        let rival = world.user(&ada.name).with_username(&format!("{rival:_<32}"));
        let rival = rival.but(|rival| rival.locale = language.into());
        rival.run(&format!("/tictactoe opponent:{ada} pace:relaxed variant:vanishing"));
    }
    let board = press(ada, &ada.click(&ada.run("/games"), "1"), "accept");
    press(ada, &board, "resign");

    for options in ["", "against:people variant:classic"] {
        assert!(
            press(bob, bob.run(&format!("/score {options}")).says("…"), "next")
                .offers(label("previous"))
        );
    }
    bob.run(&format!("/score player:{ada}"));
    for topic in ["topic-rules", "topic-duels", "topic-managers", "topic-privacy"] {
        press(ada, &ada.run("/help"), topic);
    }
    press(ada, &ada.send(ada.press_id("1:practice")).answer(), "skip-lesson");
    ada.run("/daily");
    ada.run("/score period:month");
    ada.run("/score against:people");
    press(ada, &ada.click(&solo, "4"), "more");
    let manager = ada.as_manager();
    press(&manager, &manager.run("/score-reset"), "cancel");
    for command in ["/settings", "/moderate", &format!("/moderate player:{bob}"), "/score-export"] {
        manager.run(command);
    }
    for screen in ["settings-language", "champion-role"] {
        press(&manager, &manager.run("/settings timezone:utc"), screen);
    }
    let arena = manager.run("/arena variant:classic");
    press(ada, &arena, "play");
    take_turns([bob, ada], press(bob, &arena, "play"), X_WINS);
    press(&manager, &arena, "end-arena");
    let manager = manager.but(|manager| manager.extras = json!({}));
    press(&manager, &manager.run("/arena starts:60m weekly:True"), "call-off");
    press(&manager, &manager.run(&format!("/score-reset player:{bob}")), "reset");
    press(ada, &ada.run("/forget-me"), "delete").says(label("forget-done"));
    world.discord.assert_nothing_was_refused();
}

#[test]
fn every_message_is_used() {
    fn sources(folder: &std::path::Path) -> String {
        let read = |entry: fs::DirEntry| match entry.path() {
            path if path.is_dir() => sources(&path),
            path => fs::read_to_string(path).unwrap_or_default(),
        };
        fs::read_dir(folder).expect("a folder").flatten().map(read).collect()
    }
    let code = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
    let code: String = code.split_whitespace().collect();
    for id in catalogue()["en"].keys() {
        let is_used =
            ["msg!(", "refusal!(", "language,", "="].map(|start| format!("{start}{id:?}"));
        assert!(is_used.iter().any(|call| code.contains(call)), "nothing shows {id}");
    }
}
