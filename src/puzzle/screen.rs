//! Puzzles as messages.

use std::fmt::Display;

use serenity::all::CreateButton;

use super::attempt::{Flaw, Miss, PuzzleView, TRIES};
use super::skill::GRADES;
use super::streak::GRACE;
use super::view::{DailyResult, DailyView, PracticeView};
use super::{DailyButton, PracticeButton};
use crate::discord::{Line, Link, Screen, Writer, button, countdown, winning_line};
use crate::game::{Tap, guidance, order_of_marks, with_cells};
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::Step;
use crate::picture::Drawing;
use crate::rules::{Cell, Turn, Variant};
use crate::time::{Day, Timestamp};

pub fn daily_button(language: Language) -> CreateButton {
    button(DailyButton::Open, t!(language, "daily-puzzle"))
}

pub fn practice_button(language: Language) -> CreateButton {
    button(PracticeButton::Open, t!(language, "another-puzzle"))
}

pub fn daily(
    view: &DailyView,
    picked: Option<Cell>,
    note: Option<MessageId>,
    now: Timestamp,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let picked = picked_board(&view.board, picked);
    let variant = view.board.record.variant();
    let mut notes = afterword(view, now, language);
    notes.extend(
        view.needs_lesson.then(|| t!(language, "lesson-offer", variant = writer.variant(variant))),
    );
    let mut text = vec![daily_title(view.day, variant, writer)];
    text.extend(note.map(|note| Line::Plain(language.text(note))));
    text.extend(puzzle_text(&view.board, picked, notes, writer));
    let day = view.day;
    let step = view.board.attempt.step();
    let id_of = |tap| match tap {
        Tap::Play(played) => DailyButton::Play { day, step, played },
        Tap::Pick(board) => DailyButton::Pick { day, step, board },
    };
    with_cells(Screen::lines(&text), view.board.drawing(picked), writer, id_of)
        .with_buttons(daily_controls(view, picked, now, language))
}

fn afterword(view: &DailyView, now: Timestamp, language: Language) -> Vec<String> {
    let attempt = &view.board.attempt;
    let is_yesterdays = view.day < now.day();
    let mut lines = Vec::new();
    if attempt.is_over() && view.streak > 0 {
        lines.push(t!(language, "puzzle-streak", days = view.streak));
        if view.has_rested || !attempt.is_solved() {
            lines.push(t!(language, "streak-rested"));
        }
    }
    if let Some(points) = view.points {
        lines.push(t!(language, "season-gains", gains = format!("+{points}")));
    }
    let end = view.day.end();
    lines.push(match (attempt.is_over(), is_yesterdays) {
        (false, false) => t!(language, "puzzle-ends", when = countdown(end)),
        (false, true) => t!(language, "puzzle-ends", when = countdown(end + GRACE)),
        (true, false) => t!(language, "puzzle-next", when = countdown(end)),
        (true, true) => t!(language, "puzzle-today-waits"),
    });
    lines
}

fn daily_controls(
    view: &DailyView,
    picked: Option<Cell>,
    now: Timestamp,
    language: Language,
) -> Vec<CreateButton> {
    let day = view.day;
    let step = view.board.attempt.step();
    let yesterdays = view.has_left_yesterdays.then(|| {
        let id = DailyButton::Redraw { day: day.previous(), step: Step::default() };
        button(id, t!(language, "yesterdays-puzzle"))
    });
    if view.board.attempt.is_over() {
        let onward =
            if day < now.day() { daily_button(language) } else { practice_button(language) };
        return vec![
            button(DailyButton::Share { day, step }, t!(language, "share")),
            button(DailyButton::Solution { day, step, number: 1 }, t!(language, "solution")),
            yesterdays.unwrap_or(onward),
        ];
    }
    let mut buttons = controls(&view.board, picked, DailyButton::Redraw { day, step }, language);
    buttons.extend(yesterdays);
    // Three at most fit a phone.
    if view.needs_lesson && buttons.len() < 3 {
        let lesson = PracticeButton::Lesson { variant: view.board.record.variant() };
        buttons.push(button(lesson, t!(language, "lesson-button")));
    }
    buttons
}

pub fn practice(view: &PracticeView, picked: Option<Cell>, writer: Writer) -> Screen {
    let language = writer.language;
    let picked = picked_board(&view.board, picked);
    let text =
        [practice_heading(view, writer), puzzle_text(&view.board, picked, Vec::new(), writer)]
            .concat();
    let puzzle = view.number;
    let step = view.board.attempt.step();
    let id_of = |tap| match tap {
        Tap::Play(played) => PracticeButton::Play { puzzle, step, played },
        Tap::Pick(board) => PracticeButton::Pick { puzzle, step, board },
    };
    let screen = with_cells(Screen::lines(&text), view.board.drawing(picked), writer, id_of);
    if !view.board.attempt.is_over() {
        return screen.with_buttons(controls(
            &view.board,
            picked,
            PracticeButton::Redraw,
            language,
        ));
    }
    let next = button(PracticeButton::Next, t!(language, "another-puzzle"));
    let other = match view.board.attempt.is_solved() {
        true => daily_button(language),
        false => button(PracticeButton::Solution { puzzle, number: 1 }, t!(language, "solution")),
    };
    screen.with_buttons([other, next])
}

/// After a miss, its small board stays open, to try another cell of it.
fn picked_board(view: &PuzzleView, picked: Option<Cell>) -> Option<Cell> {
    picked.or(view.miss.map(|miss| miss.played.board())).filter(|_| !view.attempt.is_over())
}

/// The row under a puzzle that is under way. There is always one, so that the cells do not move.
fn controls(
    view: &PuzzleView,
    picked: Option<Cell>,
    redraw: impl Display,
    language: Language,
) -> Vec<CreateButton> {
    let rules = Link::Rules { variant: Some(view.record.variant()) };
    let mut buttons = vec![rules.button(language)];
    if view.record.position().has_picked(picked) {
        buttons.push(button(redraw, t!(language, "other-board")));
    }
    buttons
}

/// One move of a solution. `step_id` leads to the move of a number, and `back` to the puzzle.
pub fn solution<Id: Display>(
    turns: &[Turn],
    number: usize,
    step_id: impl Fn(usize) -> Id,
    back: Id,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let Some(turn) = turns.iter().find(|turn| turn.number == number) else {
        return Screen::text(t!(language, "refusal-unknown"));
    };
    let step_to = |to: usize, label: MessageId| {
        button(step_id(to), language.text(label)).disabled(to == 0 || to > turns.len())
    };
    Screen::lines(&solution_text(turn, turns.len(), writer))
        .with_drawing(Drawing::of_turn(turn), writer)
        .with_buttons([
            step_to(number - 1, msg!("previous")),
            step_to(number + 1, msg!("next")),
            button(back, t!(language, "back")),
        ])
}

fn practice_heading(PracticeView { grade, board, .. }: &PracticeView, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let variant = board.record.variant();
    let name = writer.variant(variant);
    let Some(grade) = grade else {
        let lesson = language.text(match variant {
            Variant::Classic => msg!("teach-classic"),
            Variant::Vanishing => msg!("teach-vanishing"),
            Variant::Ultimate => msg!("teach-ultimate"),
        });
        let title = format!("{} · {name}", t!(language, "lesson-title"));
        return vec![Line::Heading(title), Line::Plain(lesson)];
    };
    let grade = t!(language, "practice-grade", grade = grade + 1, grades = GRADES.len());
    vec![Line::Heading(format!("{} · {name} · {grade}", t!(language, "practice-title")))]
}

/// What has just happened, what to do, and then the `notes` and all else in small text.
/// `picked` is the small board that is being looked at.
pub fn puzzle_text(
    view: &PuzzleView,
    picked: Option<Cell>,
    notes: Vec<String>,
    writer: Writer,
) -> Vec<Line> {
    let language = writer.language;
    let attempt = &view.attempt;
    let position = view.record.position();
    let mut lines = Vec::new();
    if let Some(miss) = view.miss {
        lines.push(Line::Plain(miss_text(miss, position.variant(), writer)));
    } else if let Some(&defence) = attempt.moves.last().filter(|_| !attempt.is_over()) {
        let square = writer.square(defence, position.variant());
        lines.push(Line::Plain(t!(language, "puzzle-right", square = square)));
    }
    let mut small = Vec::new();
    if attempt.is_solved() {
        lines.push(Line::bold(t!(language, "puzzle-solved"), winning_line(position)));
    } else if attempt.is_over() {
        lines.push(Line::Strong(t!(language, "puzzle-out-of-tries")));
    } else {
        let task = t!(language, "puzzle-task", moves = attempt.moves_left(&view.puzzle));
        lines.push(Line::bold(task, guidance(position, picked, writer)));
        small.push(t!(language, "puzzle-tries", left = TRIES - attempt.misses, tries = TRIES));
        small.extend(order_of_marks(position, writer));
        small.push(writer.rule(position.variant()));
    }
    lines.extend(Line::small([small, notes].concat()));
    lines
}

pub fn daily_title(day: Day, variant: Variant, writer: Writer) -> Line {
    let title = t!(writer.language, "daily-puzzle");
    Line::Heading(format!("{title} · {day} · {}", writer.variant(variant)))
}

fn miss_text(Miss { played, flaw }: Miss, variant: Variant, writer: Writer) -> String {
    let id = match flaw {
        Flaw::Loses => msg!("miss-lets-win"),
        Flaw::Draws => msg!("miss-draws"),
        Flaw::TooSlow => msg!("miss-is-slow"),
        Flaw::Repeated => msg!("miss-repeated"),
    };
    t!(writer.language, id, played = writer.square(played, variant))
}

pub fn solution_text(turn: &Turn, moves: usize, writer: Writer) -> Vec<Line> {
    let number = turn.number;
    let mark = turn.before.turn().to_string();
    let square = writer.square(turn.played, turn.before.variant());
    let mut lines = vec![
        Line::Strong(t!(writer.language, "solution-move", number = number, moves = moves)),
        Line::Plain(t!(writer.language, "last-move", name = mark, square = square)),
    ];
    lines.extend((number == moves).then(|| Line::Plain(t!(writer.language, "verdict-wins"))));
    lines
}

/// What Share posts. It gives away nothing of the position.
pub fn daily_result(result: &DailyResult, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let attempt = &result.view.board.attempt;
    let everyone = || result.some_solvers.iter().chain([&result.player]);
    let name = result.player.name_among(everyone(), writer);
    let misses = "❌".repeat(attempt.misses.into());
    let summary = match attempt.is_solved() {
        true => format!(
            "{misses}✅ {}",
            t!(language, "share-solved", name = name, number = attempt.try_number(), tries = TRIES)
        ),
        false => format!("{misses} {}", t!(language, "share-failed", name = name)),
    };
    let mut lines = vec![
        daily_title(result.view.day, result.view.board.record.variant(), writer),
        Line::Plain(summary),
    ];
    lines.extend(
        attempt
            .is_solved()
            .then(|| Line::Plain(t!(language, "puzzle-streak", days = result.view.streak))),
    );
    let mut names: Vec<_> =
        result.some_solvers.iter().map(|it| it.name_among(everyone(), writer)).collect();
    names.extend((result.solvers > names.len() as i64).then(|| "…".to_owned()));
    lines.extend(match result.solvers {
        // A solver who is hidden from the rankings is not counted.
        0 if attempt.is_solved() => None,
        0 => Some(Line::Aside(t!(language, "share-no-solvers"))),
        count => Some(Line::Aside(t!(
            language,
            "share-solvers",
            count = count,
            names = names.join(", ")
        ))),
    });
    lines
}
