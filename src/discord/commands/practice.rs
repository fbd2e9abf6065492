//! Another puzzle: the lessons, and practice without end.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Handled, daily, puzzle};
use crate::app::{PracticeRequest, PracticeView};
use crate::discord::board::{Tap, with_cells};
use crate::discord::interaction::buttons::PracticeButton;
use crate::discord::interaction::{Placement, Reply, Screen, Style, button};
use crate::i18n::{Language, t};
use crate::rules::Cell;

pub async fn press(context: &Context<'_>, button: PracticeButton) -> Handled {
    use PracticeButton::{Lesson, Next, Open, Pick, Play, Redraw, Solution};
    let request = match button {
        Open | Next => PracticeRequest::Next,
        Lesson { variant } => PracticeRequest::Lesson(variant),
        Play { puzzle, step, played } => PracticeRequest::Play { number: puzzle, step, played },
        Redraw | Pick { .. } | Solution { .. } => PracticeRequest::Look,
    };
    let view = context.app.practise(&context.caller, request).await?;
    let attempt = &view.board.attempt;
    let language = context.caller.language;
    let picked = match button {
        Solution { puzzle, number } if puzzle == view.number && attempt.is_over() => {
            let turns = view.board.solution().await;
            let step_id = move |number| Solution { puzzle, number };
            let draw =
                move |style| puzzle::solution(&turns, number, step_id, Redraw, language, style);
            return Ok(Reply::new(Placement::InPlace, draw));
        }
        Pick { puzzle, step, board } => {
            (puzzle == view.number && step == attempt.step()).then_some(board)
        }
        Open | Next | Lesson { .. } | Play { .. } | Redraw | Solution { .. } => None,
    };
    let is_new = matches!(button, Open | Lesson { .. });
    let placement = if is_new { Placement::Private } else { Placement::InPlace };
    let picked = puzzle::picked_board(&view.board, picked);
    Ok(Reply::new(placement, move |style| screen(&view, picked, language, style)))
}

pub fn open_button(language: Language) -> CreateButton {
    button(PracticeButton::Open, t!(language, "another-puzzle"))
}

fn screen(view: &PracticeView, picked: Option<Cell>, language: Language, style: Style) -> Screen {
    let writer = style.writer(language);
    let text = [writer.practice_heading(view), writer.puzzle(&view.board, picked)].concat();
    let puzzle = view.number;
    let step = view.board.attempt.step();
    let id_of = |tap| match tap {
        Tap::Play(played) => PracticeButton::Play { puzzle, step, played },
        Tap::Pick(board) => PracticeButton::Pick { puzzle, step, board },
    };
    let screen =
        with_cells(Screen::lines(&text), view.board.drawing(picked), language, style, id_of);
    if !view.board.attempt.is_over() {
        return screen.with_buttons(puzzle::controls(
            &view.board,
            picked,
            PracticeButton::Redraw,
            language,
        ));
    }
    let next = button(PracticeButton::Next, t!(language, "another-puzzle"));
    let other = match view.board.attempt.is_solved() {
        true => daily::open_button(language).style(ButtonStyle::Secondary),
        false => button(PracticeButton::Solution { puzzle, number: 1 }, t!(language, "solution")),
    };
    screen.with_buttons([other, next.style(ButtonStyle::Primary)])
}
