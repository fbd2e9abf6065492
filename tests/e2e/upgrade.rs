//! What a release stored and showed must go on working. `tests/releases` has what each one left.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Answer, Database, Shown, User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{beat, clicks, play_out, resign, win_on_time};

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
#[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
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
fn the_rated_duels_of_the_day_of_an_upgrade_count_towards_its_cap() {
    let release = Release::open("format-1", Database::sqlite());
    let (ada, bob) = (release.user("Ada"), release.user("Bob"));
    (2..10).for_each(|_| _ = beat(&ada, &bob).says("Rating:"));
    beat(&ada, &bob).says("does not count");
}

fn the_scores_are_whole(release: &Release) {
    let (ada, bob) = (release.user("Ada"), release.user("Bob"));
    let screens = [
        ("leaderboard", ada.run("/score")),
        ("ratings", ada.run("/score against:people")),
        ("card", bob.run(&format!("/score player:{ada}"))),
    ];
    for (name, now) in screens {
        let then = release.message(name);
        let figures = then.text().lines().filter(|line| !line.starts_with(['*', '-']));
        figures.for_each(|line| _ = now.says(line));
    }
    ada.click(&release.message("leaderboard"), "Next").is(Shown::InPlace).says("4 · P7 · 0W 0D 1L");
}

fn finished_games_lead_on(release: &Release) {
    let (ada, bob) = (release.user("Ada"), release.user("Bob"));
    let lost = release.message("lost game");
    ada.click(ada.click(&lost, "Review").says("Move 1 of 6"), "To the mistake").says("Move 5 of");
    ada.click(&release.message("review"), "Next").says("Move 2 of 6");
    for message in [&lost, &release.message("bad name")] {
        let form = ada.click(message, "Change name");
        assert_eq!(form.components().next().expect("an input")["value"], "Zoë 🦀");
    }
    ada.submit(&release.message("name form"), "Ada L").says("Ada L (X)").says("AiBot wins!");
    ada.choose(&lost, "Easy").says("Next game: Easy");
    ada.click(&lost, "New game").says("Easy · Round 2").says("AiBot 1 ·");
    bob.click(&release.message("finished duel"), "Rematch").says("Series: Ada L 1 · Bob 0");
}

fn games_of_one_player_go_on(release: &Release) {
    let [bob, cyd, dee] = ["Bob", "Cyd", "Dee"].map(|name| release.user(name));
    let classic = release.message("classic");
    bob.click(&classic, "Hint").whispers("will not count");
    bob.click(&release.message("hint question"), "Show hint").says("bottom left (7)");
    bob.click(&classic, "4").says("AiBot wins!").says("AiBot 1 · Draws 1");

    assert_eq!(cyd.click(&release.message("vanishing"), "8").cells(), "1O(X)(O)5XOX9");
    let (free, picked) = (release.message("ultimate"), release.message("ultimate, picked"));
    assert_eq!(dee.click(&free, "5").cells(), picked.cells());
    assert_eq!(dee.click(&picked, "Back to boards").cells(), free.cells());
    clicks(&dee, picked, "3").says("played board 5, cell 3");

    for (user, name) in [(cyd, "vanishing against AiBot"), (dee, "ultimate against AiBot")] {
        let user = crate::variants::without_files(&user.but(|user| user.channel += 1));
        assert!(play_out(&user, release.message(name)).says("Round 1").offers("New game"));
    }
}

fn challenges_and_duels_go_on(release: &Release) {
    let [ada, cyd, dee] = ["Ada", "Cyd", "Dee"].map(|name| release.user(name));
    dee.click(&release.message("challenge"), "Accept").says("Bob (X) vs Dee (O)");
    cyd.click(&release.message("challenge to decline"), "Decline").says("was declined");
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
