//! Arenas.

use std::collections::HashSet;
use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::{Answer, Pending, Shown, User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{DRAWN, X_WINS, resign, steady, take_turns, world};

in_every_set_up!(
    an_arena_pairs_scores_and_crowns_a_winner,
    sixty_four_who_press_play_at_once_are_each_paired_once,
);

const MINUTE: Duration = Duration::from_mins(1);

fn open(world: &World) -> Answer {
    world.user("Manager").as_manager().run("/arena variant:classic minutes:30")
}

/// The board, once the first has waited and the second has found them.
#[track_caller]
pub fn pair(arena: &Answer, waiter: &User, other: &User) -> Answer {
    waiter.click(arena, "Play").whispers("your wait");
    let board = other.click(arena, "Play");
    assert_eq!(board.is(Shown::Publicly).pings(), [waiter.id]);
    board
}

/// X is whichever of them the board says.
pub fn play(board: Answer, mut players: [&User; 2], moves: &str) -> Answer {
    players.sort_by_key(|user| !board.text().contains(&format!("{} 🇽", user.name)));
    take_turns(players, board, moves)
}

fn an_arena_pairs_scores_and_crowns_a_winner(world: &mut World) {
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let arena = open(world);
    let waiting = ada.click(&arena, "Play");
    world.crash_and_restart();
    let first = bob.click(&arena, "Play");
    assert_eq!(ada.click(&arena, "Play").game(), first.game(), "a game under way comes back");
    let end = play(first.clone(), [&ada, &bob], X_WINS);
    assert!(!end.says("Arena points: Bob +2").offers("Rematch"));
    ada.click(&end, "Next opponent").whispers("your wait");
    let second = bob.click(&end, "Next opponent");
    play(second.says("Ada 🇽").clone(), [&ada, &bob], DRAWN).says("Bob +1 · Ada +1");
    let standings = cyd.click(&arena, "Standings");

    let late = pair(&arena, &ada, &cyd);
    world.discord.skip(30 * MINUTE);
    bob.click(&end, "Next opponent").whispers("is over");
    play(late, [&ada, &cyd], X_WINS).says("Arena points: Cyd +2");
    let podium = ada.click(&arena, "Play");
    podium.is(Shown::InPlace);
    assert_snapshot!(
        "screens",
        [&arena, &waiting, &first, &end, &standings, &podium].map(steady).join("\n")
    );
    ada.run(&format!("/score player:{bob}")).says("Arena titles: 1");
    ada.run(&format!("/score player:{cyd}")).omits("Arena titles");
    open(world).says("No finished games yet");
}

fn sixty_four_who_press_play_at_once_are_each_paired_once(world: &mut World) {
    let arena = open(world);
    // Two processes, each with half of the players.
    let users: Vec<_> = (0..64).map(|n| world.user(&format!("P{n}x"))).collect();
    world.discord.set_up().takes_turns = true;
    world.skip_identify_gap();
    let _second = world.connect(world.command(&[]));
    let mut points = 0;
    for (round, moves) in [X_WINS, DRAWN].into_iter().enumerate() {
        let pending: Vec<_> =
            users.iter().map(|user| user.send(user.press(&arena, "Play"))).collect();
        let answers: Vec<_> = pending.into_iter().map(Pending::answer).collect();
        let mut seated = HashSet::new();
        for (user, board) in users.iter().zip(answers).filter(|(_, it)| it.shown == Shown::Publicly)
        {
            let opponent = users.iter().find(|other| board.pings() == [other.id]).expect("a ping");
            assert!(seated.insert(user.id) && seated.insert(opponent.id), "paired twice");
            play(board, [user, opponent], moves).says("Arena points");
            points += 2;
        }
        // In the second round the last two may be holding out for someone new.
        let waiting =
            world.database.run("SELECT player FROM entrants WHERE waits_until IS NOT NULL");
        assert!(waiting.len() <= 2 * round && seated.len() + waiting.len() == 64);
        assert_eq!(world.database.run("SELECT SUM(points) FROM entrants"), [[points.to_string()]]);
    }
    assert_eq!(2 * assert_scores_add_up(&world.database), points);
}

#[test]
fn the_last_opponent_is_avoided_while_others_will_soon_be_free() {
    let world = world();
    let [ada, bob, cyd, dee] = ["Ada", "Bob", "Cyd", "Dee"].map(|name| world.user(name));
    let arena = open(&world);
    let one = pair(&arena, &ada, &bob);
    let other = pair(&arena, &cyd, &dee);
    play(one, [&ada, &bob], X_WINS);
    ada.click(&arena, "Play").whispers("your wait");
    bob.click(&arena, "Play").whispers("Only your last opponent");
    play(other, [&cyd, &dee], X_WINS);
    let mut pinged = [&cyd, &dee].map(|user| user.click(&arena, "Play").pings()).concat();
    pinged.sort();
    assert_eq!(pinged, [ada.id, bob.id]);
}

#[test]
fn one_pair_counts_three_times() {
    let world = world();
    let ada = world.user("Ada");
    let bob = world.user("Bob");
    let arena = open(&world);
    for _ in 0..3 {
        play(pair(&arena, &ada, &bob), [&ada, &bob], DRAWN).says("Arena points");
    }
    play(pair(&arena, &ada, &bob).says("No arena points").clone(), [&ada, &bob], X_WINS);
    ada.click(&arena, "Standings").says("1 · Ada · 3 pts · 0W**\n2 · Bob · 3 pts");
    let manager = ada.as_manager();
    manager.click(manager.run("/score-reset").says("arena podium"), "Reset");
    play(pair(&arena, &ada, &bob), [&ada, &bob], DRAWN).says("Arena points");
}

#[test]
fn a_wait_lapses_or_is_left_and_a_no_show_holds_nobody_up() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let arena = open(&world);
    ada.click(&ada.click(&arena, "Play"), "Leave").says("no longer waiting");
    bob.click(&arena, "Play").whispers("your wait");
    world.discord.skip(3 * MINUTE);
    let board = ada.click(&pair(&arena, &cyd, &ada), "5");
    assert_eq!(ada.click(&board, "Next opponent").game(), board.game());
    world.discord.skip(MINUTE);
    assert_eq!(cyd.click(&board, "Next opponent").game(), board.game(), "it is their move");
    let waiting = ada.click(&board, "Next opponent");
    assert!(waiting.whispers("your wait").offers("Play"));
    waiting.follow_up().says("Ada wins by walkover").says("Arena points: Ada +2");
    cyd.click(&board, "1").says("walkover").omits("Rating");
    world.discord.skip(3 * MINUTE);
    assert!(ada.click(&waiting, "Leave").says("weren't waiting").offers("Play"));

    resign(&bob, &pair(&arena, &bob, &cyd)).says("Arena points: Cyd +2");
    ada.click(&arena, "Standings").says("1 · Ada · 2 pts · 1W**\n2 · Cyd · 2 pts");
    ada.run("/score").says("Nobody is here yet");
}

#[test]
fn a_hidden_player_cannot_enter_or_stay_waiting() {
    let world = world();
    let [ada, bob] = ["Ada", "Bob"].map(|name| world.user(name));
    let arena = open(&world);
    ada.click(&arena, "Play");
    let manager = bob.as_manager();
    manager.click(&manager.run(&format!("/moderate player:{ada}")), "Hide from rankings");
    bob.click(&arena, "Play").whispers("your wait");
    ada.click(&arena, "Play").whispers("can't enter");
}

#[test]
fn a_finished_board_gives_the_places_and_standings_pages_through_everyone() {
    let world = world();
    let arena = open(&world);
    let users: Vec<_> = (10..22).map(|n| world.user(&format!("P{n}"))).collect();
    let finish = |two: &[User]| {
        world.discord.skip(Duration::from_secs(2));
        play(pair(&arena, &two[0], &two[1]), [&two[0], &two[1]], X_WINS)
    };
    let boards: Vec<_> = users.chunks(2).map(finish).collect();
    boards[2].says("P15 3rd of 6 · P14 6th of 6 · 30 minutes left");
    let first = users[0].click(boards[5].says("P20 12th of 12"), "Standings");
    first.whispers("10 · P16").omits("P20");
    assert!(!users[0].click(&first, "Next").says("12 · P20").says("7 · P10").offers("Next"));
}

#[test]
fn a_channel_has_one_arena_which_a_manager_can_end() {
    let world = world();
    let manager = world.user("Ada").as_manager();
    let arena = manager.run("/arena");
    let again = manager.run("/arena variant:ultimate");
    assert_eq!(again.says("Vanishing").says("already has").game(), arena.game());
    assert_ne!(manager.but(|it| it.channel += 1).run("/arena").game(), arena.game());
    manager.but(|it| it.guild = Some(7)).click(&arena, "End arena").whispers("no longer here");
    let question = manager.click(&arena, "End arena");
    assert!(
        !manager
            .click(question.whispers("End the arena"), "Yes, end it")
            .says("is over")
            .offers("Play")
    );
    world.user("Bob").click(&again, "Play").says("is over");
    manager.run("/arena variant:ultimate").says("Ultimate");
}

#[test]
fn a_podium_warns_for_as_long_as_a_game_can_change_it() {
    let world = world();
    let ada = world.user("Ada");
    let bob = world.user("Bob");
    let arena = open(&world);
    let board = pair(&arena, &ada, &bob);
    world.discord.skip(39 * MINUTE);
    ada.click(&arena, "Standings").says("is over").says("may change");
    world.discord.skip(MINUTE);
    ada.click(&arena, "Standings").omits("may change");
    play(board, [&ada, &bob], X_WINS).says("already final").says("Rating");
    ada.click(&arena, "Standings").says("No finished games");
}
