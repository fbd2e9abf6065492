//! What a release stored and showed must go on working. `tests/releases` has what each one left.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use crate::harness::{Answer, Database, Shown, User, World, assert_has};
use crate::ledger::assert_scores_add_up;
use crate::moves::{clicks, play_out, resign, skip_and_settle, win_on_time};
use crate::plain_solver::Game;

struct Release {
    world: World,
    record: Value,
}

impl Release {
    /// Starts the bot on the release's data, at the moment when that was recorded.
    fn open(name: &str, database: Database) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(name);
        let read = |file| fs::read_to_string(folder.join(file)).expect(file);
        match database.file() {
            Some(file) => _ = fs::copy(folder.join("sqlite.db"), file).expect("a copy"),
            None => _ = database.run(&read("postgres.sql")),
        }
        let record: Value = serde_json::from_str(&read("messages.json")).expect("JSON");
        let mut world = World::new(database);
        world.discord.set_time(record["time"].as_u64().expect("a time") + 10);
        world.start(&[]);
        Self { world, record }
    }

    fn user(&self, name: &str) -> User {
        User::with_id(&self.world.discord, name, self.record["users"][name].as_u64().expect(name))
    }

    fn message(&self, name: &str) -> Answer {
        assert!(self.record["messages"][name].is_object(), "no message {name:?}");
        Answer::of_message(self.record["messages"][name].clone())
    }
}

#[test]
fn format_1_goes_on_in_sqlite() {
    format_1_goes_on(&Release::open("format-1", Database::sqlite()));
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn format_1_goes_on_in_postgres() {
    format_1_goes_on(&Release::open("format-1", Database::postgres()));
}

fn format_1_goes_on(release: &Release) {
    assert_eq!(assert_scores_add_up(&release.world.database), 13);
    the_scores_are_whole(release);
    finished_games_lead_on(release);
    games_of_one_player_go_on(release);
    challenges_and_duels_go_on(release);
    assert_eq!(assert_scores_add_up(&release.world.database), 19);
    old_questions_can_be_answered(release);
}

#[test]
fn games_from_before_paces_and_end_times_get_both() {
    let release = Release::open("format-1", Database::sqlite());
    let count = |condition| {
        let rows = release.world.database.run(&format!("SELECT id FROM games WHERE {condition}"));
        rows.len()
    };
    assert!(count("pace = 'live'") > 0 && count("ended_ms = 1000 * since") > 0);
    assert_eq!(count("mode IS NULL AND pace IS NULL"), 0);
    assert_eq!(count("phase = 'played-out' AND ended_ms IS NULL"), 0);
}

fn the_scores_are_whole(release: &Release) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| release.user(name));
    let screens = [
        ("leaderboard", ada.run("/score")),
        ("ratings", ada.run("/score against:people")),
        ("card", bob.run(&format!("/score player:{ada}"))),
    ];
    for (name, now) in screens {
        assert_same_figures(&release.message(name), &now);
    }
    ada.click(&release.message("leaderboard"), "Next").is(Shown::InPlace).says("4 · P7 · 0W 0D 1L");
}

fn finished_games_lead_on(release: &Release) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| release.user(name));
    let lost = release.message("lost game");
    ada.click(ada.click(&lost, "Review").says("Move 1 of 6"), "Next mistake").says("Move 5 of");
    ada.click(&release.message("review"), "Next").says("Move 2 of 6");
    for message in [&lost, &release.message("bad name")] {
        let form = ada.click(message, "Change name");
        assert_eq!(form.components().next().expect("an input")["value"], "Zoë 🦀");
    }
    ada.submit(&release.message("name form"), "Ada L").says("Ada L 🇽").says("AiBot wins!");
    ada.choose(&lost, "Easy").says("Next game: Easy");
    ada.click(&lost, "New game").says("Classic · Easy").says("Round 2").says("AiBot 1 ·");
    bob.click(&release.message("finished duel"), "Rematch").says("Series: Ada L 1 · Bob 0");
}

fn games_of_one_player_go_on(release: &Release) {
    let [bob, cyd, dee] = ["Bob", "Cyd", "Dee"].map(|name| release.user(name));
    let classic = release.message("classic");
    bob.click(&classic, "Hint").whispers("will not count");
    bob.click(&release.message("hint question"), "Show hint").says("bottom left (7)");
    bob.click(&classic, "4").says("AiBot wins!").says("AiBot 1 · Draws 1");

    assert_eq!(cyd.click(&release.message("vanishing"), "8").cells(), "1O(X)(O)5XOX9");
    let free = release.message("ultimate");
    let picked = release.message("ultimate, picked");
    assert_eq!(dee.click(&free, "5").free_cells(), picked.free_cells());
    assert_eq!(dee.click(&picked, "Back to boards").free_cells(), free.free_cells());
    clicks(&dee, picked, "3").says("played board 5, cell 3");

    for (user, name) in [(cyd, "vanishing against AiBot"), (dee, "ultimate against AiBot")] {
        let user = crate::variants::without_files(&user.but(|user| user.channel += 1));
        assert!(play_out(&user, release.message(name)).says("Round 1").offers("New game"));
    }
}

fn challenges_and_duels_go_on(release: &Release) {
    let [ada, cyd, dee] = ["Ada", "Cyd", "Dee"].map(|name| release.user(name));
    cyd.click(&release.message("challenge to decline"), "Decline").says("was declined");
    dee.click(&release.message("challenge"), "Accept").says("Bob 🇽 vs Dee 🅾️");
    cyd.click(&release.message("open challenge"), "Withdraw").says("Cyd withdrew");
    ada.click(&release.message("duel"), "3").says("Ada L wins!").says("Ada L +15");
    resign(&dee, &release.message("duel to resign")).says("Dee resigned");
    win_on_time(&release.world, &cyd, &release.message("stalled duel")).says("Bob ran out of time");
}

fn old_questions_can_be_answered(release: &Release) {
    let manager = release.user("Ada").as_manager();
    let dee = release.user("Dee");
    dee.click(&release.message("forget question"), "Cancel").says("Nothing has changed");
    dee.click(&release.message("forget question"), "Delete").says("deleted");
    manager.click(&release.message("reset player question"), "Reset").says("cleared");
    manager.run("/score").says("Cyd").omits("Bob").omits("Dee");
    manager.click(&release.message("reset question"), "Reset").says("cleared");
    manager.run("/score").says("Nobody is here yet");
}

#[test]
fn format_2_goes_on_in_sqlite() {
    format_2_goes_on(&Release::open("format-2", Database::sqlite()));
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn format_2_goes_on_in_postgres() {
    format_2_goes_on(&Release::open("format-2", Database::postgres()));
}

fn format_2_goes_on(release: &Release) {
    assert_eq!(assert_scores_add_up(&release.world.database), 8);
    seasons_and_titles_are_whole(release);
    puzzles_go_on(release);
    settings_and_restrictions_hold(release);
    the_arena_and_the_warned_duel_go_on(release);
    assert_eq!(assert_scores_add_up(&release.world.database), 10);
}

fn seasons_and_titles_are_whole(release: &Release) {
    let ada = release.user("Ada");
    let screens = [
        ("leaderboard", ada.run("/score")),
        ("season", ada.run("/score period:month")),
        ("card", release.user("Bob").run(&format!("/score player:{ada}"))),
    ];
    for (name, now) in screens {
        assert_same_figures(&release.message(name), &now);
    }
    release.message("card").says("Season titles: 1").says("puzzle streak: 2");
    ada.click(&release.message("season"), "Last month").says("Zoë 🦀 · 11");
}

fn puzzles_go_on(release: &Release) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| release.user(name));
    let mut board = release.message("puzzle");
    let stored = "SELECT p.moves || ' ' || a.moves FROM puzzles p JOIN attempts a USING (day)";
    for left in [2, 1] {
        let moves = release.world.database.run(&format!("{stored} WHERE player = {}", ada.id));
        let moves: Vec<_> = moves[0][0].split(' ').map(|it| it.parse().expect("a move")).collect();
        let winning = Game::after("vanishing", &moves).wins(left).next().expect("a win");
        board = ada.click(&board, &(winning + 1).to_string());
    }
    board.says("Solved!").says("streak: 3");
    bob.run(&format!("/score player:{ada}")).says("streak: 3 · Best: 3");
    bob.click(&release.message("solution"), "Next").says("step 2 of 5");
    bob.click(&release.message("solved puzzle"), "Share").says("so far: 2 · Zoë 🦀, Bob");
    bob.click(&release.message("shared puzzle"), "Daily puzzle").whispers("Solved!");
    bob.run("/score period:month").says("Zoë 🦀 · 18").says("Bob · 12");
}

fn settings_and_restrictions_hold(release: &Release) {
    let [ada, bob, dee, eve] = ["Ada", "Bob", "Dee", "Eve"].map(|name| release.user(name));
    let manager = release.user("Cyd").as_manager();
    eve.run("/tictactoe").whispers("Vanishing · Easy");
    manager.click(&release.message("settings"), "AiBot games: private");
    ada.click(&release.message("more"), "Ultimate").is(Shown::Publicly).says("Ultimate");
    bob.click(&release.message("restart question"), "Cancel");
    bob.click(&release.message("classic"), "4").says("AiBot wins!");

    dee.click(&dee.run("/tictactoe"), "Change name").whispers("locked your name");
    manager.click(&release.message("locked"), "Unlock name");
    dee.click(&dee.run("/tictactoe"), "Change name").is(Shown::AsForm);
    ada.run("/score").omits("Eve");
    manager.click(&release.message("hidden"), "Show in rankings");
    ada.run("/score").says("Eve");
}

fn the_arena_and_the_warned_duel_go_on(release: &Release) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| release.user(name));
    ada.click(&release.message("arena"), "Standings").says("1 · Dee · 2 pts");
    assert_eq!(bob.click(&release.message("arena game"), "Next opponent").pings(), [cyd.id]);
    cyd.click(&release.message("waiting"), "Leave").says("weren't waiting");

    let warned = release.message("warned duel");
    ada.click(&release.message("games"), "1").says("last chance");
    cyd.click(&release.message("turn ping"), "Show board").says("last chance");
    cyd.click(&warned, "Claim win").whispers("Not yet");
    release.world.discord.skip(Duration::from_mins(61));
    cyd.click(&warned, "Claim win").says("ran out of time");
}

#[test]
fn format_3_goes_on_in_sqlite() {
    format_3_goes_on(&Release::open("format-3", Database::sqlite()));
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn format_3_goes_on_in_postgres() {
    format_3_goes_on(&Release::open("format-3", Database::postgres()));
}

fn format_3_goes_on(release: &Release) {
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| release.user(name));
    assert_eq!(assert_scores_add_up(&release.world.database), 4);
    assert_same_figures(&release.message("leaderboard"), &ada.run("/score"));
    assert_same_figures(&release.message("season"), &ada.run("/score period:month"));
    assert_same_figures(&release.message("card"), &bob.run(&format!("/score player:{ada}")));

    ada.click(&release.message("review"), "To the mistake").says("Move 5 of 6");
    bob.click(&release.message("ultimate review"), "To the mistake").says("Move 25 of 30");
    ada.click(&release.message("practice"), "4").says("X to play and win in 1");
    ada.click(&release.message("daily post"), "Daily puzzle").whispers("Solved!");
    ada.click(&release.message("podium"), "Standings").says("Dee · 2 pts");

    dee.click(&release.message("classic"), "4").says("AiBot wins!");
    ada.click(&release.message("relaxed duel"), "3").says("Zoë 🦀 wins!");
    cyd.click(&release.message("open challenge"), "Accept").says("Your turn, Dee");
    assert_eq!(assert_scores_add_up(&release.world.database), 6);
    the_posts_go_on(release);
}

fn the_posts_go_on(release: &Release) {
    let world = &release.world;
    skip_and_settle(world, Duration::from_mins(90));
    assert_eq!(world.discord.post(1).says("Weekly").pings(), [release.user("Ada").id]);
    skip_and_settle(world, Duration::from_mins(20));
    assert!(world.discord.post(2).offers("Remind me"), "next week's arena is set up");
    skip_and_settle(world, Duration::from_hours(23));
    world.discord.post(3).says("2027-01-07").says("Zoë 🦀");
}

/// Every line of the old screen but its headings and asides.
#[track_caller]
fn assert_same_figures(then: &Answer, now: &Answer) {
    let without_provisional_marks = now.reading().replace('?', "");
    for line in then.text().lines().filter(|line| !line.starts_with(['*', '-'])) {
        // A row's place is now a medal or a number, and its figures are one column each.
        let (place, rest) = line.split_once(" · ").unwrap_or_default();
        let is_row = place.ends_with(char::is_numeric) && !place.contains(char::is_alphabetic);
        let figures = if is_row { rest } else { line }.replace('?', "").replace(" · ", " ");
        assert_has(&without_provisional_marks.replace(" · ", " "), &figures);
    }
}
