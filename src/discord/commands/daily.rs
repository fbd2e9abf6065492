//! `/daily`.

use serenity::all::{ButtonStyle, CreateButton};
use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::app::PuzzleView;
use crate::discord::board::{Tap, with_cells};
use crate::discord::interaction::{
    CustomId, Options, Placement, Press, Reply, Screen, Style, button, countdown,
};
use crate::game::{Day, PUZZLE_POINTS, Step, Timestamp};
use crate::i18n::{Language, MessageId, msg, t};
use crate::rules::{Cell, Move, Turn};
use crate::text::Line;
use crate::text::drawing::Drawing;

/// Opens it for whoever taps.
const OPEN: &str = "daily";
// These take the day and the step that the board was drawn at.
const REDRAW: &str = "daily-show";
const SHARE: &str = "daily-share";
/// And then the move's number.
const PLAY: &str = "daily-play";
/// And then the label of a small board.
const PICK: &str = "daily-pick";
/// And then which of its moves, from 1.
const SOLUTION: &str = "daily-solution";

pub struct Daily;

#[async_trait]
impl Command for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-daily"))
    }

    fn is_private(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        open(context).await
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[OPEN, REDRAW, SHARE, PLAY, PICK, SOLUTION]
    }

    async fn press(&self, context: &Context<'_>, Press { id, .. }: &Press) -> Handled {
        if id.name() == OPEN {
            return open(context).await;
        }
        let (day, step) = (Day(id.argument(0)?), Step(id.argument(1)?));
        let played = (id.name() == PLAY).then(|| id.argument(2)).transpose()?.map(Move::numbered);
        let view = context.app.puzzle(context.caller, played.map(|it| (day, step, it))).await?;
        let is_current = (view.attempt.day, view.attempt.step()) == (day, step);
        let is_over = is_current && view.attempt.is_over();
        Ok(match id.name() {
            SHARE if is_over => share(context, view).await?,
            SOLUTION if is_over => {
                let (turns, number) = (context.app.solution(&view).await, id.argument(2)?);
                let language = context.caller.language;
                Reply::new(Placement::InPlace, move |style| {
                    solution(&view, &turns, number, language, style)
                })
            }
            PICK if is_current => {
                board(context, Placement::InPlace, view, Cell::labelled(id.argument(2)?))
            }
            _ if view.attempt.day != day => {
                let note = Line::Plain(t!(context.caller.language, "puzzle-ended"));
                noted_board(context, Placement::InPlace, view, None, Some(note))
            }
            _ => board(context, Placement::InPlace, view, None),
        })
    }
}

pub fn open_button(language: Language) -> CreateButton {
    button(CustomId::new(OPEN), t!(language, "daily-puzzle")).style(ButtonStyle::Primary)
}

async fn open(context: &Context<'_>) -> Handled {
    Ok(board(context, Placement::Private, context.app.puzzle(context.caller, None).await?, None))
}

async fn share(context: &Context<'_>, view: PuzzleView) -> Handled {
    let result = context.app.puzzle_result(context.caller, view).await?;
    let language = context.caller.server_language;
    Ok(Reply::new(Placement::Public, move |style| {
        Screen::lines(&style.writer(language).puzzle_result(&result))
            .with_buttons([open_button(language)])
    }))
}

fn id(name: &str, view: &PuzzleView) -> CustomId {
    CustomId::new(name).with(view.attempt.day.0).with(view.attempt.step().0)
}

fn board(
    context: &Context<'_>,
    placement: Placement,
    view: PuzzleView,
    picked: Option<Cell>,
) -> Reply {
    noted_board(context, placement, view, picked, None)
}

fn noted_board(
    context: &Context<'_>,
    placement: Placement,
    view: PuzzleView,
    picked: Option<Cell>,
    note: Option<Line>,
) -> Reply {
    let (language, midnight) = (context.caller.language, context.caller.clock.now.midnight());
    Reply::new(placement, move |style| {
        let mut text = Vec::from_iter(note.clone());
        text.extend(style.writer(language).puzzle(&view, picked));
        text.extend(afterword(&view, midnight, language));
        let screen = with_cells(
            Screen::lines(&text),
            view.drawing(picked),
            language,
            style,
            |tap| match tap {
                Tap::Play(played) => id(PLAY, &view).with(played.number()),
                Tap::Pick(board) => id(PICK, &view).with(board.label()),
            },
        );
        screen.with_buttons(controls(&view, picked, language))
    })
}

fn afterword(view: &PuzzleView, midnight: Timestamp, language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    if view.attempt.is_solved() {
        lines.push(Line::Plain(t!(language, "puzzle-streak", days = view.attempt.streak)));
        lines.push(Line::Plain(t!(language, "season-gains", gains = format!("+{PUZZLE_POINTS}"))));
    }
    if view.attempt.is_over() {
        lines.push(Line::Aside(t!(language, "puzzle-next", when = countdown(midnight))));
    }
    lines
}

fn controls(view: &PuzzleView, picked: Option<Cell>, language: Language) -> Vec<CreateButton> {
    let labelled = |id, label| button(id, language.text(label));
    let boards = view.record.position().boards();
    if view.attempt.is_over() {
        let share = labelled(id(SHARE, view), msg!("share")).style(ButtonStyle::Primary);
        vec![share, labelled(id(SOLUTION, view).with(1), msg!("solution"))]
    } else if view.miss.is_some() {
        vec![labelled(id(REDRAW, view), msg!("try-again")).style(ButtonStyle::Primary)]
    } else if boards.is_some_and(|boards| boards.focus(picked) != boards.focus(None)) {
        vec![labelled(id(REDRAW, view), msg!("other-board"))]
    } else {
        Vec::new()
    }
}

fn solution(
    view: &PuzzleView,
    turns: &[Turn],
    number: usize,
    language: Language,
    style: Style,
) -> Screen {
    let Some(turn) = turns.iter().find(|turn| turn.number == number) else {
        return Screen::text(t!(language, "refusal-unknown"));
    };
    let step_to = |to: usize, label: MessageId| {
        button(id(SOLUTION, view).with(to), language.text(label))
            .disabled(to == 0 || to > turns.len())
    };
    Screen::lines(&style.writer(language).solution(turn, turns.len()))
        .with_drawing(Drawing::of_turn(turn), language, style)
        .with_buttons([
            step_to(number - 1, msg!("previous")),
            step_to(number + 1, msg!("next")),
            button(id(SHARE, view), t!(language, "share")),
        ])
}
