//! `tictactoe puzzle`.

use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::Serialize;

use super::moves::read_move;
use super::{Console, explain, writer};
use crate::ai::puzzle::{Puzzle, generate};
use crate::discord::{Line, Writer};
use crate::i18n::t;
use crate::picture::Drawing;
use crate::puzzle::{self, Attempt, PuzzleView};
use crate::time::{Day, Timestamp};

/// Scripts read this, so fields may be added but never changed.
#[derive(Serialize)]
struct Printed {
    date: String,
    variant: String,
    moves: Vec<u8>,
    win_in: u8,
    solution: Option<u8>,
}

pub fn puzzle(day: Option<Day>, json: bool) -> Result<()> {
    let day = day.unwrap_or_else(|| Timestamp::from(SystemTime::now()).day());
    let puzzle = generate(day.0);
    if !json {
        return play(puzzle, day, writer());
    }
    let printed = Printed {
        date: day.to_string(),
        variant: puzzle.start.variant().to_string(),
        moves: puzzle.start.moves().iter().map(|made| made.number()).collect(),
        win_in: puzzle.win_in,
        solution: puzzle.solution().first().map(|first| first.played.number()),
    };
    Ok(Console.say(&serde_json::to_string(&printed)?)?)
}

fn play(puzzle: Puzzle, day: Day, writer: Writer) -> Result<()> {
    let record = puzzle.start.clone();
    let mut view = PuzzleView { puzzle, attempt: Attempt::default(), record, miss: None };
    show(day, &view, writer)?;
    while !view.attempt.is_over() {
        Console.show(&[Line::Aside(format!("q {}", t!(writer.language, "terminal-quit")))])?;
        let typed = Console.ask(">")?.to_lowercase();
        if matches!(typed.as_str(), "q" | "quit") {
            return Ok(());
        }
        let Some(played) = read_move(&typed, view.record.position(), writer)? else { continue };
        match view.attempt.play(&view.puzzle, played) {
            Ok(miss) => view.miss = miss,
            Err(illegal) => {
                Console.say(&explain(illegal))?;
                continue;
            }
        }
        view.record = view.attempt.record(&view.puzzle).ok().context("an illegal line")?;
        show(day, &view, writer)?;
    }
    if view.attempt.is_solved() { Ok(()) } else { step_through(&view.puzzle, writer) }
}

fn show(day: Day, view: &PuzzleView, writer: Writer) -> Result<()> {
    Console.say("")?;
    Console.show(&[puzzle::daily_title(day, view.record.variant(), writer)])?;
    Console.show(&puzzle::puzzle_text(view, None, Vec::new(), writer))?;
    if let Some(miss) = view.drawing_of_miss() {
        Console.draw(&miss)?;
        let task =
            t!(writer.language, "puzzle-task", moves = view.attempt.moves_left(&view.puzzle));
        Console.show(&Vec::from_iter((!view.attempt.is_over()).then_some(Line::Strong(task))))?;
    }
    Ok(Console.draw(&view.drawing(None))?)
}

fn step_through(puzzle: &Puzzle, writer: Writer) -> Result<()> {
    let solution = puzzle.solution();
    for turn in &solution {
        if Console.ask(&t!(writer.language, "terminal-solution-keys"))?.eq_ignore_ascii_case("q") {
            break;
        }
        Console.show(&puzzle::solution_text(turn, solution.len(), writer))?;
        Console.draw(&Drawing::of_turn(turn))?;
    }
    Ok(())
}
