//! Clicks that arrive together, and clicks at random.

use std::time::Duration;

use rand::prelude::*;
use serde_json::Value;

use crate::harness::{Answer, Pending, Shown, User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{beat, clicks, duel, take_turns, warn};

in_every_set_up!(
    a_double_click_makes_one_move_and_one_result,
    two_commands_or_accepts_make_one_game,
    two_rematch_clicks_make_one_game,
    a_winning_move_against_a_claim_or_resignation_gives_one_result,
    duels_of_one_player_that_end_together_are_rated_in_turn,
    random_play_keeps_the_scores_equal_to_the_games,
);

pub fn at_once<const N: usize>(sender: &User, interactions: [Value; N]) -> [Answer; N] {
    interactions.map(|interaction| sender.send(interaction)).map(Pending::answer)
}

fn live_games(world: &World) -> usize {
    world.database.run("SELECT id FROM games WHERE slot IS NOT NULL").len()
}

fn a_double_click_makes_one_move_and_one_result(world: &mut World) {
    let ada = world.user("Ada");
    let thrice = |board: &Answer, label| at_once(&ada, [(); 3].map(|()| ada.press(board, label)));
    let boards = thrice(&ada.run("/tictactoe"), "1");
    assert_eq!(boards.each_ref().map(Answer::cells), ["X234O6789"; 3]);
    let ends = thrice(&ada.click(&boards[0], "2"), "4");
    ends.iter().for_each(|end| _ = end.says("AiBot 1 ·"));
    let [next, same, _] = thrice(&ends[0], "New game");
    assert_eq!(next.game(), same.game());
    thrice(&ada.click(&clicks(&ada, next, "12"), "Restart"), "Yes, restart");
    assert_eq!((assert_scores_add_up(&world.database), live_games(world)), (2, 1));
}

fn two_commands_or_accepts_make_one_game(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let [one, other] = at_once(&ada, [(); 2].map(|()| ada.command("/tictactoe anyone:True")));
    assert_eq!(one.game(), other.game());
    let answers = at_once(&ada, [bob.press(&one, "Accept"), cyd.press(&one, "Accept")]);
    assert_eq!(answers.iter().filter(|answer| answer.shown == Shown::InPlace).count(), 1);
    assert_eq!(live_games(world), 1);

    let pair = at_once(
        &bob,
        [(); 2].map(|()| bob.command(&format!("/tictactoe opponent:{cyd} pace:relaxed"))),
    );
    assert_eq!(pair.iter().flat_map(Answer::pings).count(), 1);
    let open = cyd.run("/tictactoe anyone:True pace:relaxed variant:ultimate");
    let answers = at_once(&ada, [cyd.press(&pair[0], "Accept"), bob.press(&open, "Accept")]);
    assert_eq!(
        answers.iter().filter(|answer| answer.text().contains("already have a duel")).count(),
        1
    );
}

fn two_rematch_clicks_make_one_game(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let end = beat(&ada, &bob);
    let answers = at_once(&ada, [&ada, &bob, &ada, &bob].map(|user| user.press(&end, "Rematch")));
    assert!(answers.iter().any(|answer| answer.text().contains("Ada 🅾️ vs Bob 🇽")));
    assert_eq!(live_games(world), 1);
}

fn a_winning_move_against_a_claim_or_resignation_gives_one_result(world: &mut World) {
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    for (round, label) in
        ["Claim win", "Claim win", "Yes, resign", "Yes, resign"].into_iter().enumerate()
    {
        let board = take_turns([&ada, &bob], duel(&ada, &bob), "1425");
        world.discord.skip(Duration::from_mins(3));
        let board = if round < 2 { warn(world, &bob, &board) } else { bob.click(&board, "Resign") };
        world.discord.skip(Duration::from_mins(2));
        let mut race = [ada.press(&board, "3"), bob.press(&board, label)];
        race.rotate_left(round % 2);
        let [one, other] = at_once(&ada, race);
        assert_eq!(one.says("wins!").text(), other.text());
        assert_eq!(assert_scores_add_up(&world.database), round + 1);
    }
}

fn duels_of_one_player_that_end_together_are_rated_in_turn(world: &mut World) {
    let [bob, cyd, ada, dee, eve] =
        ["Bob", "Cyd", "Ada", "Dee", "Eve"].map(|name| world.user(name));
    let boards =
        [&bob, &cyd, &dee, &eve].map(|rival| take_turns([&ada, rival], duel(&ada, rival), "1425"));
    at_once(&ada, boards.each_ref().map(|board| ada.press(board, "3")));
    // 16, 15, 15 and 14 points: each win is worth less than the last.
    ada.run("/score against:people").says("🥇 · Ada · 1060? 4W");
    assert_eq!(assert_scores_add_up(&world.database), 4);
}

fn random_play_keeps_the_scores_equal_to_the_games(world: &mut World) {
    let mut rng = StdRng::seed_from_u64(2026);
    let users = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let mut messages: Vec<Answer> = Vec::new();
    for _ in 0..400 {
        let turn: Vec<_> =
            users.iter().map(|user| random_action(user, &users, &messages, &mut rng)).collect();
        let pending: Vec<_> =
            turn.into_iter().map(|interaction| users[0].send(interaction)).collect();
        for answer in pending.into_iter().map(Pending::answer) {
            answer.omits("went wrong");
            if answer.offers("Show hint") {
                users.choose(&mut rng).expect("users").click(&answer, "Show hint");
            } else if ["Change name", "Accept", "Yes, resign", "Yes, restart"]
                .iter()
                .any(|it| answer.offers(it))
            {
                messages.push(answer);
            }
        }
        messages.drain(..messages.len().saturating_sub(12));
        world.discord.skip(Duration::from_secs(rng.random_range(0..45)));
    }
    assert!(assert_scores_add_up(&world.database) >= 10);
}

fn random_action(user: &User, users: &[User], messages: &[Answer], rng: &mut StdRng) -> Value {
    // Mostly the cells of the newest board, so that games get finished.
    let message = if rng.random_bool(0.85) { messages.last() } else { messages.choose(rng) };
    let is_playable = message.is_some_and(|message| !message.free_cells().is_empty());
    let reach = if is_playable && rng.random_bool(0.93) { 9 } else { usize::MAX };
    let buttons = message.into_iter().flat_map(Answer::components).take(reach);
    let usable = buttons.filter(|button| button["type"] == 2 && button["disabled"] != true);
    let usable = usable.filter(|button| button["label"] != "X" && button["label"] != "O");
    if let Some(button) = usable.choose(rng).filter(|_| rng.random_bool(0.97)) {
        return user.press_id(button["custom_id"].as_str().expect("an id"));
    }
    let rival = format!("opponent:{}", users.choose(rng).expect("users"));
    let against =
        *[&rival, "anyone:True", "difficulty:easy", "first:bot"].choose(rng).expect("options");
    let variant = ["classic", "vanishing"].choose(rng).expect("variants");
    user.command(&format!("/tictactoe {against} variant:{variant}"))
}
