//! `/score-export` and `tictactoe export`.

use std::io::Cursor;
use std::time::Duration;

use calamine::{Data, Reader, Xlsx};

use crate::arenas::{pair, play};
use crate::harness::{Answer, Database, Shown, User, World, assert_has, complaint, printed};
use crate::moves::{X_WINS, beat, lose_to_the_bot, world};
use crate::names::rename;

in_every_set_up!(
    the_workbook_has_all_that_a_reset_deletes,
    the_file_keeps_ids_and_names_as_text,
    long_sheets_are_whole,
    a_large_table_is_whole_or_cut_to_its_top
);

fn rows(csv: &[u8]) -> Vec<Vec<String>> {
    let csv = csv.strip_prefix("\u{feff}".as_bytes()).expect("a byte order mark");
    csv::Reader::from_reader(csv).deserialize().map(|row| row.expect("a row")).collect()
}

fn rows_of(answer: &Answer) -> Vec<Vec<String>> {
    rows(&answer.is(Shown::Privately).file().expect("a file"))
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
            line(&ada, 1, "'=1'+1|someone|1|0|0|1016|||6|"),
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
    let plain = printed(world.cli(&format!("export --plain --server {}", User::GUILD), ""));
    assert!(plain.starts_with("server,rank,"));
    assert_has(&plain, &format!("\r\n{},1,{},=1+1,someone,1,", User::GUILD, ada.id));
    assert_has(&complaint(world.cli("export --server 99", "")), "has no scores");
}

/// Each row as its filled cells, with their columns' titles. Texts are in quotes.
fn sheet(workbook: &[u8], name: &str) -> Vec<String> {
    let mut workbook = Xlsx::new(Cursor::new(workbook)).expect("a workbook");
    let sheet = workbook.worksheet_range(name).expect(name);
    let titles = sheet.headers().expect("a header");
    let cell = |(title, value): (&String, &Data)| match value {
        Data::Empty => None,
        Data::String(text) => Some(format!("{title}:{text:?}")),
        other => Some(format!("{title}:{other}")),
    };
    let row = |row: &[Data]| titles.iter().zip(row).filter_map(cell).collect::<Vec<_>>().join(" ");
    sheet.rows().skip(1).map(row).collect()
}

fn the_workbook_has_all_that_a_reset_deletes(world: &mut World) {
    world.discord.set_time(1_896_004_800);
    let [ada, bob, cyd] = ["x;=1+1;", "007", "Cyd"].map(|name| world.user(name));
    let manager = bob.as_manager();
    play(pair(&manager.run("/arena variant:classic"), &cyd, &bob), [&cyd, &bob], X_WINS);
    world.discord.skip(Duration::from_hours(72));
    beat(&ada, &bob);
    lose_to_the_bot(&cyd);
    manager.click(&manager.run(&format!("/moderate player:{cyd}")), "Hide from rankings");

    let answer = manager.run("/score-export");
    assert_eq!(rows_of(&answer)[0][3], "x;'=1'+1;");
    let sheets = ["Players", "Seasons", "Arenas", "Head to head", "Today"];
    let arena = world.database.run("SELECT id FROM arenas").concat().concat();
    let all = |workbook: &[u8]| {
        let text = sheets.map(|name| format!("{name}\n{}", sheet(workbook, name).join("\n")));
        let hide =
            |text: String, (user, name): (&User, _)| text.replace(&user.id.to_string(), name);
        let text = text.join("\n\n").replace(&arena, "ARENA");
        [(&ada, "ADA"), (&bob, "BOB"), (&cyd, "CYD")].into_iter().fold(text, hide)
    };
    insta::assert_snapshot!("workbook", all(&answer.files[1]));
    printed(world.cli(&format!("export --server {} --workbook all.xlsx", User::GUILD), ""));
    let written = std::fs::read(world.folder().join("all.xlsx")).expect("the file");
    assert_eq!(sheet(&written, "Head to head"), sheet(&answer.files[1], "Head to head"));
}

fn long_sheets_are_whole(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let manager = ada.as_manager();
    play(pair(&manager.run("/arena variant:classic"), &ada, &bob), [&ada, &bob], X_WINS);
    let numbers = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers \
        WHERE n < 1200)";
    world.database.run(&format!(
        "{numbers} INSERT INTO rivalries (scope, low, high, variant, wins, draws, losses)
        SELECT scope, n, high, variant, wins, draws, losses FROM numbers, rivalries"
    ));
    world.database.run(&format!(
        "{numbers} INSERT INTO entrants (arena, player, scope, points, wins, reached, starts)
        SELECT arena, n, scope, points, wins, reached, starts FROM numbers, entrants WHERE wins = 1"
    ));
    let answer = manager.run("/score-export");
    assert_eq!(
        sheet(&answer.files[1], "Head to head").len(),
        2 * 1201,
        "Classic, and all variants"
    );
    assert_eq!(sheet(&answer.files[1], "Arenas").len(), 1202);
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
    let top = rows_of(limited.says("file limit").says("--workbook"));
    assert!(limited.file().expect("a file").len() <= 3000 && top.len() > 40);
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

#[test]
fn a_chosen_name_stays_out_of_the_table_while_names_are_off() {
    let world = world();
    let ada = world.user("Ada");
    rename(&ada, &lose_to_the_bot(&ada), "Rude");
    let manager = ada.as_manager();
    manager.click(&manager.run("/settings"), "Turn names off");
    assert_eq!(rows_of(&manager.run("/score-export"))[0][3], "Ada");
}
