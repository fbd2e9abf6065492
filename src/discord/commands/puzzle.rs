//! The screens that the daily puzzle and practice share.

use std::fmt::Display;

use serenity::all::CreateButton;

use crate::app::PuzzleView;
use crate::discord::interaction::buttons::GameButton;
use crate::discord::interaction::{Screen, Style, button};
use crate::i18n::{Language, MessageId, msg, t};
use crate::rules::{Cell, Turn};
use crate::text::drawing::Drawing;

/// After a miss, its small board stays open, so that a second tap is the same move and costs nothing.
pub fn picked_board(view: &PuzzleView, picked: Option<Cell>) -> Option<Cell> {
    picked.or(view.miss.map(|miss| miss.played.board())).filter(|_| !view.attempt.is_over())
}

/// The row under a puzzle that is under way. There is always one, so that the cells do not move.
pub fn controls(
    view: &PuzzleView,
    picked: Option<Cell>,
    redraw: impl Display,
    language: Language,
) -> Vec<CreateButton> {
    let rules = GameButton::Rules { variant: Some(view.record.variant()) };
    let mut buttons = vec![button(rules, t!(language, "topic-rules"))];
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
    language: Language,
    style: Style,
) -> Screen {
    let Some(turn) = turns.iter().find(|turn| turn.number == number) else {
        return Screen::text(t!(language, "refusal-unknown"));
    };
    let step_to = |to: usize, label: MessageId| {
        button(step_id(to), language.text(label)).disabled(to == 0 || to > turns.len())
    };
    // Back is last, so that a second tap on it lands on Another puzzle and not on Share.
    Screen::lines(&style.writer(language).solution(turn, turns.len()))
        .with_drawing(Drawing::of_turn(turn), language, style)
        .with_buttons([
            step_to(number - 1, msg!("previous")),
            step_to(number + 1, msg!("next")),
            button(back, t!(language, "back")),
        ])
}
