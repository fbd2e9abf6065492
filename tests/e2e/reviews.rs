//! Finished games: Recent, the pictures of a review, Play from here, Share and the rating graph.

use std::time::Duration;

use insta::assert_binary_snapshot;

use crate::harness::stand_in::Trouble;
use crate::harness::{Answer, Database, Shown, User, World, assert_has, complaint, printed};
use crate::ledger::assert_scores_add_up;
use crate::moves::{
    DRAWN, X_WINS, beat, clicks, duel, lose_to_the_bot, play_out, resign, steady, take_turns,
    two_players, world,
};
use crate::races::at_once;
use crate::variants::{ULTIMATE_X_WINS, without_files};

in_every_set_up!(
    recent_lists_my_last_ten_games_in_this_server,
    only_its_players_share_a_game_and_only_once,
    an_ultimate_game_is_searched_once,
    the_card_draws_a_rating_from_the_fifth_duel,
);

fn recent(user: &User) -> Answer {
    user.click(&user.run("/games"), "Recent")
}

fn alt_text(answer: &Answer) -> &str {
    answer.data["attachments"][0]["description"].as_str().expect("a picture")
}

/// What a viewer sees after each frame, as indexes into the palette.
fn frames(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = gif::Decoder::new(gif).expect("a GIF");
    let width = usize::from(decoder.width());
    let mut shown = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().expect("a frame") {
        let band = shown[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.iter());
        band.filter(|(_, new)| Some(**new) != frame.transparent).for_each(|(old, new)| *old = *new);
        frames.push(shown.clone());
    }
    frames
}

fn recent_lists_my_last_ten_games_in_this_server(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    recent(&ada).whispers("no finished games here");
    let left_for_later = take_turns([&ada, &bob], duel(&ada, &bob), "15");
    (0..8).for_each(|_| _ = lose_to_the_bot(&ada));
    clicks(&ada, two_players(&ada, "vanishing"), X_WINS);
    beat(&bob.but(|bob| bob.channel += 1), &ada.but(|ada| ada.channel += 1));
    resign(&bob, &left_for_later);
    lose_to_the_bot(&ada.but(|ada| ada.guild = Some(7)));
    ada.run("/tictactoe");

    let list = recent(&ada);
    assert_has(
        &steady(&list),
        "1 · Won against Bob · Classic · <t:…:R>
2 · Lost to Bob · Classic · <t:…:R>
3 · Vanishing · Two players · <t:…:R>
4 · Lost to AiBot · Classic · Unbeatable · <t:…:R>",
    );
    assert!(list.offers("10") && !list.offers("11"));
    ada.click(&list, "2").whispers("Move 1 of 5").says("Bob 🇽 played");

    bob.click(&bob.run("/forget-me"), "Delete");
    recent(&ada).says("Won against Former player").omits("Bob");
    let review = ada.click(&list, "2");
    ada.click(review.says("Former player 🇽 played"), "Share").says("Former player wins!");
    ada.click(&ada.run("/forget-me"), "Delete");
    for (message, label) in [(&list, "4"), (&review, "Next"), (&review, "Play from here")] {
        ada.click(message, label).says("no longer here");
    }
}

#[test]
fn a_review_is_a_picture_over_a_graph_and_text_stands_in_for_both() {
    let world = world();
    let ada = world.user("Ada");
    let first = ada.click(&lose_to_the_bot(&ada), "Review");
    let mistake = ada.click(&first, "Next mistake");
    assert!(mistake.text().starts_with("You made one mistake, on move 5"));
    assert_has(alt_text(&mistake), "best move: bottom left (7)");
    assert_binary_snapshot!("mistake.png", mistake.file().unwrap());
    assert_binary_snapshot!("winning_line.png", ada.click(&mistake, "Last").file().unwrap());
    let plain = without_files(&ada).click(&first, "Next mistake");
    assert_eq!(plain.says(" X | X | O").says("by move: 1-4 even, 5-6 O.").file(), None);

    let end = clicks(&ada, two_players(&ada, "vanishing"), "1425937");
    let end = play_out(&ada, end);
    let mut step = ada.click(&end, "Review");
    (1..6).for_each(|_| step = ada.click(&step, "Next"));
    assert_has(alt_text(&step), "Next to vanish: 1, 4.");
    assert_binary_snapshot!("vanishing.png", step.file().unwrap());
}

#[test]
fn a_resigned_game_has_a_lesson_only_if_it_was_lost_on_the_board_too() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    for (moves, heading) in [("14", "O lost it on move 2"), ("15", "Bob resigned. Ada wins!")] {
        let end = resign(&bob, &take_turns([&ada, &bob], duel(&ada, &bob), moves));
        assert!(world.user("Cyd").click(&end, "Review").text().starts_with(heading), "{moves}");
    }
}

fn an_ultimate_game_is_searched_once(world: &mut World) {
    let ada = without_files(&world.user("Ada"));
    let end = clicks(&ada, two_players(&ada, "ultimate"), ULTIMATE_X_WINS);
    let [first, again] = at_once(&ada, [(); 2].map(|()| ada.press(&end, "Review")));
    assert_eq!(first.text(), again.text());
    let stored = world.database.run("SELECT analysis FROM games WHERE analysis IS NOT NULL");
    let positions = stored[0][0].split(' ').count();
    first.says(&format!("Move 1 of {}", positions - 1)).omits(" O.");

    // No search would find this, so a step that shows it has read it.
    let planted = vec!["0:80"; positions].join(" ");
    world.database.run(&format!("UPDATE games SET analysis = '{planted}'"));
    world.crash_and_restart();
    ada.click(&first, "Next").says(&format!("by move: 1-{} O.", positions - 1));
}

#[test]
fn playing_on_is_private_unscored_and_leaves_the_live_game_alone() {
    let world = world();
    let ada = world.user("Ada");
    let end = lose_to_the_bot(&ada);
    let live = ada.click(&ada.click(&end, "New game"), "9");
    let first = ada.click(&end, "Review");
    let mistake = ada.click(&first, "Next mistake");
    assert!(!ada.click(&mistake, "Last").offers("Play from here"));

    let answered = ada.click(&first, "Play from here");
    assert_eq!(answered.whispers("Your turn 🇽").says("not scored").cells(), "X234O6789");
    let again = ada.click(&mistake, "Play from here");
    let lost = ada.click(&again, "9");
    assert!(lost.says("AiBot wins!").free_cells().is_empty());
    assert_eq!([again.cells(), ada.click(&lost, "Undo").cells()], ["XXO4O6789"; 2]);
    play_out(&ada, clicks(&ada, again, "76")).is(Shown::InPlace).says("It's a draw.");

    assert_eq!(ada.run("/tictactoe").cells(), live.cells());
    assert_eq!(assert_scores_add_up(&world.database), 1);
}

#[test]
fn a_player_plays_on_from_their_own_side_and_an_onlooker_from_the_side_to_move() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let end = beat(&ada, &bob);
    let play_on = |user: &User| user.click(&user.click(&end, "Review"), "Play from here");
    assert_eq!(play_on(&ada).says("Your turn 🇽").cells(), "X234O6789");
    for user in [&bob, &cyd] {
        assert_eq!(play_on(user).says("Your turn 🅾️").cells(), "X23456789");
    }
    let won = ada.click(&ada.click(&ada.click(&end, "Review"), "Last"), "Previous");
    ada.click(&ada.click(&won, "Play from here"), "3").says("You win!");
}

#[test]
fn ultimate_can_be_played_on_to_its_end() {
    let world = world();
    let ada = without_files(&world.user("Ada"));
    let end = play_out(&ada, ada.run("/tictactoe variant:ultimate difficulty:easy"));
    let board = ada.click(&ada.click(&end, "Review"), "Play from here");
    let start = ada.click(board.says("Ultimate · Easy"), "Undo");
    let picked = ada.click(start.says("Free choice"), "5");
    assert_eq!(ada.click(&picked, "Back to boards").text(), start.text());
    play_out(&ada, picked).omits("Your turn");
}

fn only_its_players_share_a_game_and_only_once(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let end = beat(&ada, &bob);
    let review = bob.click(&end, "Review");
    assert!(!cyd.click(&end, "Review").offers("Share"));
    cyd.click(&review, "Share").whispers("Only its players");

    let answers = at_once(&bob, [(); 2].map(|()| bob.press(&review, "Share")));
    let posts: Vec<_> = answers.iter().filter(|it| it.shown == Shown::Publicly).collect();
    assert_eq!(posts.len(), 1);
    assert_eq!(posts[0].text(), "Ada 🇽 vs Bob 🅾️\n**Ada wins!**\n-# Classic · 5 moves");
    let frames = frames(&posts[0].file().expect("a replay"));
    assert!(frames.len() == 6 && frames.windows(2).all(|pair| pair[0] != pair[1]));
    cyd.click(posts[0], "Review").whispers("Move 1 of 5");

    let stored = format!("SELECT id FROM games WHERE shared_until = {}", i64::MAX);
    crate::harness::wait_until("it is noted", || !world.database.run(&stored).is_empty());
    world.discord.skip(Duration::from_hours(1));
    ada.click(&review, "Share").whispers("shared already");
}

#[test]
fn a_share_that_discord_did_not_take_can_be_made_again() {
    let mut world = world();
    let ada = without_files(&world.user("Ada"));
    let review = ada.click(&lose_to_the_bot(&ada), "Review");
    world.discord.set_up().troubles.push_back(Trouble::Error(404, 10062));
    ada.send(ada.press(&review, "Share"));
    world.bot().wait_for("cannot deliver");
    world.discord.skip(Duration::from_mins(3));
    ada.click(&review, "Share").is(Shown::Publicly).says("AiBot wins!").says("[O]");
}

#[test]
fn analyze_writes_the_replay_that_share_posts() {
    let world = world();
    let ada = world.user("Ada");
    let shared = ada.click(&ada.click(&lose_to_the_bot(&ada), "Review"), "Share");
    assert_has(&printed(world.cli("analyze --gif game.gif 0 4 1 2 3 6", "")), "O wins");
    assert_eq!(std::fs::read(world.folder().join("game.gif")).ok(), shared.file());

    let world = World::new(Database::sqlite());
    assert_has(
        &complaint(world.cli("analyze --gif no/game.gif 0", "")),
        "cannot write no/game.gif",
    );
    complaint(world.cli("analyze --gif bad.gif 0 0", ""));
    assert!(!world.folder().join("bad.gif").exists());
}

fn the_card_draws_a_rating_from_the_fifth_duel(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let card = |reader: &User| reader.run(&format!("/score player:{ada}"));
    let play = |winners: &[bool]| {
        winners
            .iter()
            .for_each(|&is_ada| _ = if is_ada { beat(&ada, &bob) } else { beat(&bob, &ada) });
    };
    play(&[true, true, false, true]);
    assert_eq!(card(&bob).file(), None);
    play(&[false]);
    let drawn = card(&bob);
    assert_has(
        alt_text(drawn.says("last 5 duels: 1000 → 1009")),
        "1000, 1016, 1031, 1012, 1027, 1009",
    );
    assert_binary_snapshot!("rating.png", drawn.file().expect("a graph"));
    card(&without_files(&bob)).says("1000, 1016, 1031");

    let manager = bob.as_manager();
    manager.click(&manager.run("/score-reset"), "Reset");
    play(&[false; 4]);
    assert_eq!(card(&bob).file(), None, "duels from before a reset are not drawn");
    play(&[false]);
    card(&bob).says("last 5 duels: 1000 → 933");
}

#[test]
fn recent_lists_a_draw_for_both_players() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    take_turns([&ada, &bob], duel(&ada, &bob), DRAWN);
    recent(&ada).says("1 · Drew with Bob");
    recent(&bob).says("1 · Drew with Ada");
}

#[test]
fn a_finished_position_cannot_be_played_on() {
    let world = world();
    let ada = world.user("Ada");
    let game = lose_to_the_bot(&ada).game();
    let from = |moves| ada.send(ada.press_id(&format!("1:retry-from:{game}:{moves}"))).answer();
    from(4).whispers("Your turn");
    from(6).whispers("Your turn");
}

#[test]
fn next_mistake_goes_through_the_readers_own_and_then_the_opponents() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    // O answers a corner on an edge, X lets that win go, and the rest is forced.
    let drawn = take_turns([&ada, &bob], duel(&ada, &bob), "123587469");
    let tour = |user: &User| {
        let mut review = user.click(drawn.says("draw"), "Review");
        let summary = review.text().lines().next().unwrap_or_default().to_owned();
        let numbers = [(); 2].map(|()| {
            review = user.click(&review, "Next mistake");
            review.text().split("**Move ").nth(1).unwrap()[..1].to_owned()
        });
        (summary, numbers.concat())
    };
    assert_eq!(tour(&ada), ("You made one mistake, on move 3: top right (3).".into(), "32".into()));
    assert_eq!(
        tour(&bob),
        ("You made one mistake, on move 2: top middle (2).".into(), "23".into())
    );
}

#[test]
fn play_from_here_always_leaves_a_move() {
    let world = world();
    let ada = world.user("Ada");
    let game = lose_to_the_bot(&ada).game();
    for moves in 0..=6 {
        let retry = ada.send(ada.press_id(&format!("1:retry-from:{game}:{moves}"))).answer();
        assert!(!retry.says("Your turn").free_cells().is_empty());
    }
}
