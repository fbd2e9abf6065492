//! Puzzles as messages.

use std::fmt::Display;

use serenity::all::{ButtonStyle, CreateButton};

use super::attempt::{Attempt, Flaw, Miss, PuzzleView, TRIES};
use super::lesson::{self, LessonButton};
use super::skill::{GRADES, Practice, Skill};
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
    let mut text = vec![daily_title(view.day, view.board.record.variant(), writer)];
    text.extend(note.map(|note| Line::Plain(language.text(note))));
    text.extend(puzzle_text(&view.board, picked, afterword(view, now, language), writer));
    let day = view.day;
    let id_of = |step, tap| match tap {
        Tap::Play(played) => DailyButton::Play { day, step, played },
        Tap::Pick(board) => DailyButton::Pick { day, step, board },
    };
    board(&text, &view.board, picked, writer, id_of)
        .with_buttons(daily_controls(view, picked, now, language))
        .with_buttons(after_the_end(&view.board, language))
}

/// In place of the puzzle, for someone who has never met its variant.
pub fn lesson_offer(view: &DailyView, writer: Writer) -> Screen {
    let language = writer.language;
    let variant = view.board.record.variant();
    let offer = t!(language, "lesson-offer", variant = writer.variant(variant));
    let lesson = button(LessonButton::Show { variant, step: 0 }, t!(language, "lesson-button"));
    let skip = button(DailyButton::SkipLesson { variant }, t!(language, "skip-lesson"));
    Screen::lines(&[daily_title(view.day, variant, writer), Line::Plain(offer)])
        .with_buttons([lesson.style(ButtonStyle::Primary), skip])
}

/// After a miss, the cells show that move and its answer, and nothing can be played on them.
fn board<Id: Display>(
    text: &[Line],
    view: &PuzzleView,
    picked: Option<Cell>,
    writer: Writer,
    id_of: impl Fn(Step, Tap) -> Id,
) -> Screen {
    let (drawing, step) = match view.drawing_of_miss() {
        Some(miss) => (miss, Attempt::NO_STEP),
        None => (view.drawing(picked), view.attempt.step()),
    };
    with_cells(Screen::lines(text), drawing, writer, |tap| id_of(step, tap))
}

fn after_the_end(view: &PuzzleView, language: Language) -> Vec<CreateButton> {
    let past = button(PracticeButton::Past, t!(language, "past-puzzles"));
    if view.attempt.is_over() { vec![past, lesson::list_button(language)] } else { Vec::new() }
}

pub fn past(days: &[Day], Writer { language, .. }: Writer) -> Screen {
    let open = |&day: &Day| button(PracticeButton::PastDay { day }, day.to_string());
    let text =
        [Line::Heading(t!(language, "past-puzzles")), Line::Aside(t!(language, "past-note"))];
    days.chunks(3)
        .fold(Screen::lines(&text), |screen, row| screen.with_buttons(row.iter().map(open)))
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
    buttons
}

pub fn practice(
    PracticeView { practice, board: view }: &PracticeView,
    picked: Option<Cell>,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let mut text = vec![practice_title(practice, writer)];
    text.extend(puzzle_text(view, picked, progress(practice, language), writer));
    text.extend(change_of_grade(practice, language));
    let puzzle = practice.number;
    let id_of = |step, tap| match tap {
        Tap::Play(played) => PracticeButton::Play { puzzle, step, played },
        Tap::Pick(board) => PracticeButton::Pick { puzzle, step, board },
    };
    let screen = board(&text, view, picked, writer, id_of);
    if !view.attempt.is_over() {
        return screen.with_buttons(controls(view, picked, PracticeButton::Redraw, language));
    }
    let next = button(PracticeButton::Next, t!(language, "another-puzzle"));
    let other = match view.attempt.is_solved() {
        true => daily_button(language),
        false => button(PracticeButton::Solution { puzzle, number: 1 }, t!(language, "solution")),
    };
    screen.with_buttons([next, other]).with_buttons(after_the_end(view, language))
}

fn progress(practice: &Practice, language: Language) -> Vec<String> {
    let Skill { run, best_run, .. } = practice.skill_now();
    let is_shown = practice.is_graded && best_run > 0;
    Vec::from_iter(is_shown.then(|| t!(language, "practice-run", run = run, best = best_run)))
}

fn change_of_grade(practice: &Practice, language: Language) -> Option<Line> {
    let grade = practice.skill_now().grade;
    let id = if grade > practice.skill.grade { msg!("grade-up") } else { msg!("grade-down") };
    (grade != practice.skill.grade).then(|| Line::Plain(t!(language, id, grade = grade + 1)))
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
    if view.miss.is_some() {
        buttons.insert(0, button(redraw, t!(language, "try-again")));
    } else if view.record.position().has_picked(picked) {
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

fn practice_title(practice: &Practice, writer: Writer) -> Line {
    let language = writer.language;
    let mut parts =
        vec![t!(language, "practice-title"), writer.variant(practice.puzzle.start.variant())];
    parts.extend(practice.day.map(|day| day.to_string()));
    let grade = practice.skill.grade + 1;
    parts.extend(
        practice
            .is_graded
            .then(|| t!(language, "practice-grade", grade = grade, grades = GRADES.len())),
    );
    Line::Heading(parts.join(" · "))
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
        lines.push(Line::Strong(miss_text(miss, position.variant(), writer)));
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
        lines.extend(
            view.miss.is_none().then(|| Line::bold(task, guidance(position, picked, writer))),
        );
        small.push(t!(language, "puzzle-tries", left = TRIES - attempt.misses, tries = TRIES));
        small.extend(order_of_marks(position, writer).filter(|_| view.miss.is_none()));
        small.push(writer.rule(position.variant()));
    }
    lines.extend(Line::small([small, notes].concat()));
    lines
}

pub fn daily_title(day: Day, variant: Variant, writer: Writer) -> Line {
    let title = t!(writer.language, "daily-puzzle");
    Line::Heading(format!("{title} · {day} · {}", writer.variant(variant)))
}

fn miss_text(Miss { played, answer, flaw }: Miss, variant: Variant, writer: Writer) -> String {
    let id = match flaw {
        Flaw::Loses => msg!("miss-lets-win"),
        Flaw::Draws => msg!("miss-draws"),
        Flaw::TooSlow => msg!("miss-is-slow"),
        Flaw::Repeated => msg!("miss-repeated"),
    };
    let why = t!(writer.language, id, played = writer.square(played, variant));
    let answer =
        answer.map(|it| t!(writer.language, "miss-answer", square = writer.square(it, variant)));
    let answer = answer
        .or_else(|| (flaw != Flaw::Draws).then(|| t!(writer.language, "miss-answer-withheld")));
    Vec::from_iter([why].into_iter().chain(answer)).join(" ")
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
