//! Arenas.

use std::collections::HashSet;
use std::time::Duration;

use insta::assert_snapshot;

use crate::harness::{Answer, Pending, Shown, User, World};
use crate::ledger::assert_scores_add_up;
use crate::moves::{DRAWN, X_WINS, steady, take_turns, world};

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
fn pair(arena: &Answer, waiter: &User, other: &User) -> Answer {
    waiter.click(arena, "Play").whispers("You're waiting");
    let board = other.click(arena, "Play");
    assert_eq!(board.is(Shown::Publicly).pings(), [waiter.id]);
    board
}

/// X is whichever of them the board says.
fn play(board: Answer, mut players: [&User; 2], moves: &str) -> Answer {
    players.sort_by_key(|user| !board.text().contains(&format!("{} (X)", user.name)));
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
    ada.click(&end, "Next opponent").whispers("You're waiting");
    let second = bob.click(&end, "Next opponent");
    play(second.says("Ada (X)").clone(), [&ada, &bob], DRAWN).says("Bob +1 · Ada +1");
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
    let (one, other) = (pair(&arena, &ada, &bob), pair(&arena, &cyd, &dee));
    play(one, [&ada, &bob], X_WINS);
    ada.click(&arena, "Play").whispers("You're waiting");
    bob.click(&arena, "Play").whispers("Only your last opponent");
    play(other, [&cyd, &dee], X_WINS);
    let mut pinged = [&cyd, &dee].map(|user| user.click(&arena, "Play").pings()).concat();
    pinged.sort();
    assert_eq!(pinged, [ada.id, bob.id]);
}

#[test]
fn one_pair_counts_three_times() {
    let world = world();
    let (ada, bob, arena) = (world.user("Ada"), world.user("Bob"), open(&world));
    for _ in 0..3 {
        play(pair(&arena, &ada, &bob), [&ada, &bob], DRAWN).says("Arena points");
    }
    play(pair(&arena, &ada, &bob).says("No arena points").clone(), [&ada, &bob], X_WINS);
    ada.click(&arena, "Standings").says("1 · Ada · 3 pts · 0W\n2 · Bob · 3 pts");
}

#[test]
fn a_wait_lapses_or_is_left_and_a_no_show_holds_nobody_up() {
    let world = world();
    let [ada, bob, cyd] = ["Ada", "Bob", "Cyd"].map(|name| world.user(name));
    let arena = open(&world);
    ada.click(&ada.click(&arena, "Play"), "Leave").says("no longer waiting");
    bob.click(&arena, "Play").whispers("You're waiting");
    world.discord.skip(3 * MINUTE);
    let board = ada.click(&pair(&arena, &cyd, &ada), "5");
    assert_eq!(ada.click(&board, "Next opponent").game(), board.game());
    world.discord.skip(MINUTE);
    assert_eq!(cyd.click(&board, "Next opponent").game(), board.game(), "it is their move");
    ada.click(&board, "Next opponent").whispers("You're waiting");
    cyd.click(&board, "1").says("no result");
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
    assert!(!manager.click(&arena, "End arena").says("is over").offers("Play"));
    world.user("Bob").click(&again, "Play").says("is over");
    manager.run("/arena variant:ultimate").says("Ultimate");
}

#[test]
fn a_podium_warns_for_as_long_as_a_game_can_change_it() {
    let world = world();
    let (ada, bob, arena) = (world.user("Ada"), world.user("Bob"), open(&world));
    let board = bob.click(&pair(&arena, &ada, &bob), "5");
    world.discord.skip(120 * MINUTE);
    ada.click(&arena, "Standings").says("is over").says("may change");
    bob.click(&board, "Next opponent").whispers("is over").omits("may change");
}
