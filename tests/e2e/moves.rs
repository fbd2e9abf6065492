//! Games that tests need played.

use std::time::Duration;

use crate::harness::{Answer, Database, Shown, User, World, wait_until};

/// X takes the top row.
pub const X_WINS: &str = "14253";
pub const DRAWN: &str = "152374698";

pub fn world() -> World {
    World::started(Database::sqlite())
}

/// One person clicks these cells in turn.
#[track_caller]
pub fn clicks(user: &User, board: Answer, cells: &str) -> Answer {
    take_turns([user, user], board, cells)
}

#[track_caller]
pub fn take_turns(players: [&User; 2], board: Answer, cells: &str) -> Answer {
    let turns = cells.chars().zip(players.into_iter().cycle());
    turns.fold(board, |board, (cell, player)| player.click(&board, &cell.to_string()))
}

/// The unbeatable level has only one good answer to each of these.
pub fn lose_to_the_bot(user: &User) -> Answer {
    clicks(user, user.run("/tictactoe difficulty:unbeatable"), "124")
}

pub fn draw_with_the_bot(user: &User, board: Answer) -> Answer {
    let board = clicks(user, board, "1276");
    user.click(&board, &board.free_cells()[0])
}

pub fn play_out(user: &User, mut board: Answer) -> Answer {
    while let Some(cell) = board.free_cells().first() {
        board = user.click(&board, cell);
    }
    board
}

pub fn two_players(user: &User, variant: &str) -> Answer {
    user.choose(&user.run(&format!("/tictactoe variant:{variant}")), "Two players")
}

pub fn duel(host: &User, guest: &User) -> Answer {
    guest.click(&host.run(&format!("/tictactoe opponent:{guest}")), "Accept")
}

pub fn beat(winner: &User, loser: &User) -> Answer {
    take_turns([winner, loser], duel(winner, loser), X_WINS)
}

#[track_caller]
pub fn resign(user: &User, board: &Answer) -> Answer {
    user.click(&user.click(board, "Resign"), "Yes, resign")
}

/// Past the deadline: posts the warning, and waits until the bot has stored that Discord took it.
#[track_caller]
pub fn warn(world: &World, user: &User, board: &Answer) -> Answer {
    let warning = user.click(board, "Claim win");
    warning.is(Shown::Publicly).says("last chance");
    let stored = format!("SELECT warning FROM games WHERE id = {}", warning.game());
    wait_until("the warning is stored", || world.database.run(&stored) == [["shown"]]);
    warning
}

/// Lets a live duel's move and its last chance run out.
#[track_caller]
pub fn win_on_time(world: &World, user: &User, board: &Answer) -> Answer {
    world.discord.skip(Duration::from_mins(2));
    let warning = warn(world, user, board);
    world.discord.skip(Duration::from_secs(65));
    user.click(&warning, "Claim win")
}

/// So that a test of one UTC day does not meet midnight.
pub fn skip_to_morning(world: &World) {
    world.discord.skip(Duration::from_secs(86_400 - world.discord.time() % 86_400 + 60));
}

/// Moves Discord's clock, and waits until the bot has dealt with every post that is then due.
pub fn skip_and_settle(world: &World, time: Duration) {
    world.discord.skip(time);
    // An interaction tells the bot the time.
    world.user("Passer-by").run("/help");
    settle(world);
}

pub fn settle(world: &World) {
    let due =
        format!("SELECT id FROM posts WHERE due <= {} AND kind <> 'podium'", world.discord.time());
    wait_until("no post is due", || world.database.run(&due).is_empty());
}

/// For snapshots: hides the numbers that differ from run to run.
pub fn steady(answer: &Answer) -> String {
    let hide = |text: String, opening: &str| {
        let mut parts = text.split(opening);
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            text + opening + "…" + part.trim_start_matches(char::is_numeric)
        })
    };
    ["<t:", "<@", "<#"].into_iter().fold(answer.to_string(), hide)
}
