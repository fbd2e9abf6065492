//! `/daily`: the daily puzzle.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Handled, practice, puzzle};
use crate::app::DailyView;
use crate::discord::board::{Tap, with_cells};
use crate::discord::interaction::buttons::{DailyButton, PracticeButton};
use crate::discord::interaction::{Placement, Receipt, Reply, Screen, button, countdown};
use crate::game::{GRACE, Step, Timestamp};
use crate::i18n::{Language, MessageId, msg, t};
use crate::rules::Cell;
use crate::text::Line;

pub async fn run(context: &Context<'_>) -> Handled {
    let view = context.app.daily(&context.caller, None, None).await?;
    Ok(board(context, Placement::Private, view, None, None))
}

pub async fn press(context: &Context<'_>, button: DailyButton) -> Handled {
    use DailyButton::{Open, Pick, Play, Redraw, Share, Solution};
    let (day, step, played) = match button {
        Open => return run(context).await,
        Play { day, step, played } => (day, step, Some((step, played))),
        Redraw { day, step } | Share { day, step } => (day, step, None),
        Pick { day, step, .. } | Solution { day, step, .. } => (day, step, None),
    };
    let view = context.app.daily(&context.caller, Some(day), played).await?;
    let is_as_shown = view.day == day && view.board.attempt.step() == step;
    let is_over = is_as_shown && view.board.attempt.is_over();
    let picked = match button {
        Share { .. } if is_over => return share(context, view).await,
        Solution { number, .. } if is_over => {
            let turns = view.board.solution().await;
            let language = context.caller.language;
            let step_id = move |number| Solution { day, step, number };
            return Ok(Reply::new(Placement::InPlace, move |style| {
                puzzle::solution(&turns, number, step_id, Redraw { day, step }, language, style)
            }));
        }
        Pick { board, .. } => is_as_shown.then_some(board),
        Open | Play { .. } | Redraw { .. } | Share { .. } | Solution { .. } => None,
    };
    let note = (view.day != day).then_some(msg!("puzzle-ended"));
    Ok(board(context, Placement::InPlace, view, picked, note))
}

pub fn open_button(language: Language) -> CreateButton {
    button(DailyButton::Open, t!(language, "daily-puzzle")).style(ButtonStyle::Primary)
}

async fn share(context: &Context<'_>, view: DailyView) -> Handled {
    context.check_visible()?;
    let language = context.app.shared_language(&context.caller).await?;
    let receipt = Some(Receipt::SharedPuzzle(view.day));
    let result = context.app.share_daily(&context.caller, view).await?;
    let reply = Reply::new(Placement::Public, move |style| {
        Screen::lines(&style.writer(language).daily_result(&result))
            .with_buttons([open_button(language)])
    });
    Ok(Reply { receipt, if_hidden: Some(msg!("hidden-post")), ..reply })
}

fn board(
    context: &Context<'_>,
    placement: Placement,
    view: DailyView,
    picked: Option<Cell>,
    note: Option<MessageId>,
) -> Reply {
    let language = context.caller.language;
    let now = context.caller.clock.now;
    let picked = puzzle::picked_board(&view.board, picked);
    Reply::new(placement, move |style| {
        let writer = style.writer(language);
        let mut text = Vec::from_iter(note.map(|note| Line::Plain(language.text(note))));
        text.extend(writer.daily_heading(view.day, &view.board));
        text.extend(writer.puzzle(&view.board, picked));
        text.extend(view.needs_lesson.then(|| {
            let variant = writer.variant(view.board.record.variant());
            Line::Aside(t!(language, "lesson-offer", variant = variant))
        }));
        text.extend(afterword(&view, now, language));
        let day = view.day;
        let step = view.board.attempt.step();
        let id_of = |tap| match tap {
            Tap::Play(played) => DailyButton::Play { day, step, played },
            Tap::Pick(board) => DailyButton::Pick { day, step, board },
        };
        with_cells(Screen::lines(&text), view.board.drawing(picked), language, style, id_of)
            .with_buttons(controls(&view, picked, now, language))
    })
}

fn afterword(view: &DailyView, now: Timestamp, language: Language) -> Vec<Line> {
    let attempt = &view.board.attempt;
    let is_yesterdays = view.day < now.day();
    let mut lines = Vec::new();
    if attempt.is_over() && view.streak > 0 {
        lines.push(Line::Plain(t!(language, "puzzle-streak", days = view.streak)));
        if view.has_rested || !attempt.is_solved() {
            lines.push(Line::Aside(t!(language, "streak-rested")));
        }
    }
    if let Some(points) = view.points {
        lines.push(Line::Plain(t!(language, "season-gains", gains = format!("+{points}"))));
    }
    let end = view.day.end();
    lines.push(Line::Aside(match (attempt.is_over(), is_yesterdays) {
        (false, false) => t!(language, "puzzle-ends", when = countdown(end)),
        (false, true) => t!(language, "puzzle-ends", when = countdown(end + GRACE)),
        (true, false) => t!(language, "puzzle-next", when = countdown(end)),
        (true, true) => t!(language, "puzzle-today-waits"),
    }));
    lines
}

fn controls(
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
            if day < now.day() { open_button(language) } else { practice::open_button(language) };
        return vec![
            button(DailyButton::Share { day, step }, t!(language, "share")),
            button(DailyButton::Solution { day, step, number: 1 }, t!(language, "solution")),
            yesterdays.unwrap_or(onward),
        ];
    }
    let mut buttons =
        puzzle::controls(&view.board, picked, DailyButton::Redraw { day, step }, language);
    buttons.extend(yesterdays);
    // Three at most fit a phone.
    if view.needs_lesson && buttons.len() < 3 {
        let lesson = PracticeButton::Lesson { variant: view.board.record.variant() };
        buttons.push(button(lesson, t!(language, "lesson-button")).style(ButtonStyle::Success));
    }
    buttons
}
