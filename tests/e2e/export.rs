//! `/score-export` and `tictactoe export`.

use crate::harness::{Answer, Database, Shown, User, World, assert_has, complaint, printed};
use crate::moves::{beat, lose_to_the_bot, world};
use crate::names::rename;

in_every_set_up!(the_file_keeps_ids_and_names_as_text, a_large_table_is_whole_or_cut_to_its_top);

fn rows(csv: &[u8]) -> Vec<Vec<String>> {
    let csv = csv.strip_prefix("\u{feff}".as_bytes()).expect("a byte order mark");
    csv::Reader::from_reader(csv).deserialize().map(|row| row.expect("a row")).collect()
}

fn rows_of(answer: &Answer) -> Vec<Vec<String>> {
    rows(answer.is(Shown::Privately).file.as_ref().expect("a file"))
}

fn the_file_keeps_ids_and_names_as_text(world: &mut World) {
    let [ada, bob, cyd, dee] = ["Ada", "Zoë, \"Z\" 🦀", "007", "Dee"].map(|name| world.user(name));
    rename(&ada, &beat(&ada, &bob), "=1+1");
    for player in [&cyd, &dee, &ada.but(|ada| (ada.guild, ada.channel) = (Some(7), 8))] {
        lose_to_the_bot(player);
    }
    let manager = bob.as_manager();
    manager.click(&manager.run(&format!("/moderate player:{dee}")), "Hide from rankings");
    let exported = rows_of(&manager.run("/score-export"));
    let line =
        |user: &User, rank, rest| format!("=\"{}\"|{rank}|=\"{}\"|{rest}", User::GUILD, user.id);
    assert_eq!(
        exported.iter().map(|row| row.join("|")).collect::<Vec<_>>(),
        [
            line(&ada, 1, "'=1+1|someone|1|0|0|1016|||6|"),
            line(&bob, 2, "Zoë, \"Z\" 🦀|someone|0|0|1|984||||"),
            line(&cyd, 2, "'007|someone|0|0|1|||||"),
        ]
    );
    assert_eq!(rows_of(&manager.click(&manager.run("/score-reset"), "Export first")), exported);
    assert_eq!(
        rows(printed(world.cli(&format!("export --server {}", User::GUILD), "")).as_bytes()),
        exported
    );
    assert_eq!(rows(printed(world.cli("export", "")).as_bytes()).len(), 4);
    assert_has(&complaint(world.cli("export --server 99", "")), "has no scores");
}

fn a_large_table_is_whole_or_cut_to_its_top(world: &mut World) {
    world.database.run(&format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000)
        INSERT INTO standings SELECT n, {}, 'all/all', 0, 0, n % 7, -(n % 7), 0, 0 FROM numbers",
        User::GUILD
    ));
    let manager = world.user("Ada").as_manager();
    let answer = manager.run("/score-export");
    let whole = rows_of(answer.says("Players: 5000"));
    assert!(answer.was_deferred, "a large file might not be up in three seconds");
    assert_eq!([&whole[713][1], &whole[714][1], &whole[4999][7]], ["1", "715", "6"]);
    let limited =
        manager.but(|it| it.extras["attachment_size_limit"] = 3000.into()).run("/score-export");
    let top = rows_of(limited.says("file limit"));
    assert!(limited.file.expect("a file").len() <= 3000 && top.len() > 40);
    assert_eq!(top, whole[..top.len()]);
}

#[test]
fn it_says_what_is_missing() {
    let manager = |world: &World| crate::variants::without_files(&world.user("Ada").as_manager());
    let world = world();
    manager(&world).run("/score-export").whispers("Attach Files");
    assert_has(
        &complaint(World::new(Database::sqlite()).cli("export", "")),
        "there is no database",
    );
}
