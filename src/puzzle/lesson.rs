//! A variant's lesson, step by step. Its buttons carry the step, and only its end is stored.

use serenity::all::CreateButton;
use strum::VariantArray;

use super::course::{self, Exercise};
use super::{DailyButton, PracticeButton, store};
use crate::discord::{Context, Handled, Line, Placement, Refusal, Screen, Writer, button, buttons};
use crate::game::{Tap, guidance, order_of_marks, with_cells};
use crate::i18n::{Language, msg, t};
use crate::picture::Drawing;
use crate::rules::{Cell, Move, Record, Variant};

buttons! {
    /// Steps count from 0.
    pub enum LessonButton {
        /// Lets them choose one.
        "lessons" => List,
        "lesson" => Show { variant: Variant, step: usize },
        "lesson-play" => Play { variant: Variant, step: usize, played: Move },
        /// `mark` keeps the nine buttons of a solved step from sharing an id.
        "lesson-solved" => Solved { variant: Variant, step: usize, played: Move, mark: Cell },
        "lesson-pick" => Pick { variant: Variant, step: usize, board: Cell },
        "lesson-skip" => Skip { variant: Variant },
    }
}

/// One step, with the move that was just tried on it.
#[derive(Clone)]
struct View {
    exercise: &'static Exercise,
    step: usize,
    start: Record,
    tried: Option<Move>,
    picked: Option<Cell>,
}

pub fn list_button(language: Language) -> CreateButton {
    button(LessonButton::List, t!(language, "lesson-button"))
}

pub async fn press(context: &Context, button: LessonButton) -> Handled {
    use LessonButton::{List, Pick, Play, Show, Skip, Solved};
    let Context { db, caller, .. } = context;
    let view = match button {
        List => return Ok(context.reply(Placement::Private, list)),
        Show { variant, step } => View::of(variant, step)?,
        Pick { variant, step, board } => View { picked: Some(board), ..View::of(variant, step)? },
        Play { variant, step, played } | Solved { variant, step, played, .. } => {
            let view = View::of(variant, step)?;
            let tried = view.start.position().play(played).ok().map(|_| played);
            View { tried, picked: Some(played.board()), ..view }
        }
        Skip { variant } => {
            db.commit([store::note_lesson(caller.user, variant, false)]).await?;
            return Ok(context.reply(Placement::InPlace, |Writer { language, .. }| {
                Screen::text(t!(language, "lesson-skipped")).with_buttons(onward(language))
            }));
        }
    };
    if view.solved().is_some() && view.is_last() {
        db.commit([store::note_lesson(caller.user, view.start.variant(), true)]).await?;
    }
    Ok(context.reply(Placement::InPlace, move |writer| screen(&view, writer)))
}

pub fn begin(context: &Context, variant: Variant, placement: Placement) -> Handled {
    let view = View::of(variant, 0)?;
    Ok(context.reply(placement, move |writer| screen(&view, writer)))
}

impl View {
    fn of(variant: Variant, step: usize) -> Result<Self, Refusal> {
        let exercise = course::exercises(variant).get(step).ok_or_else(Refusal::unknown)?;
        Ok(Self { exercise, step, start: exercise.start(variant)?, tried: None, picked: None })
    }

    fn solved(&self) -> Option<Record> {
        let played = self.tried.filter(|&played| self.exercise.is_solved_by(played))?;
        self.start.continued(&[played]).ok()
    }

    fn steps(&self) -> usize {
        course::exercises(self.start.variant()).len()
    }

    fn is_last(&self) -> bool {
        self.step + 1 == self.steps()
    }
}

fn list(writer: Writer) -> Screen {
    let open = |&variant| button(LessonButton::Show { variant, step: 0 }, writer.variant(variant));
    Screen::text(t!(writer.language, "lesson-choice"))
        .with_buttons(Variant::VARIANTS.iter().map(open))
}

fn screen(view: &View, writer: Writer) -> Screen {
    let language = writer.language;
    let View { step, picked, .. } = *view;
    let variant = view.start.variant();
    let text = Screen::lines(&text(view, writer));
    let skip = button(LessonButton::Skip { variant }, t!(language, "skip-lesson"));
    let Some((solved, played)) = view.solved().zip(view.tried) else {
        let id_of = |tap| match tap {
            Tap::Play(played) => LessonButton::Play { variant, step, played },
            Tap::Pick(board) => LessonButton::Pick { variant, step, board },
        };
        let back = button(LessonButton::Show { variant, step }, t!(language, "other-board"));
        let back = view.start.position().has_picked(picked).then_some(back);
        return with_cells(text, Drawing::of(&view.start, picked, true), writer, id_of)
            .with_buttons([skip].into_iter().chain(back));
    };
    let id_of = |tap: Tap| LessonButton::Solved { variant, step, played, mark: tap.cell() };
    let next = button(LessonButton::Show { variant, step: step + 1 }, t!(language, "next"));
    let controls = if view.is_last() { onward(language) } else { [next, skip] };
    with_cells(text, Drawing::of(&solved, None, false), writer, id_of).with_buttons(controls)
}

fn text(view: &View, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let variant = view.start.variant();
    let position = view.start.position();
    let title = t!(
        language,
        "lesson-title",
        variant = writer.variant(variant),
        number = view.step + 1,
        steps = view.steps()
    );
    let why = language.text(view.exercise.why);
    let mut lines = vec![Line::Heading(title)];
    if view.solved().is_some() {
        lines.extend(view.exercise.takes_any_move().then_some(Line::Plain(why)));
        lines.extend(view.is_last().then(|| Line::Plain(writer.rule(variant))));
        lines.push(Line::Strong(language.text(if view.is_last() {
            msg!("lesson-learned")
        } else {
            msg!("lesson-right")
        })));
        return lines;
    }
    lines.extend(view.tried.map(|played| {
        Line::Plain(format!(
            "{} {why}",
            t!(language, "lesson-wrong", played = writer.square(played, variant))
        ))
    }));
    lines.push(Line::Strong(language.text(view.exercise.task)));
    lines.extend(Line::small(
        guidance(position, view.picked, writer).into_iter().chain(order_of_marks(position, writer)),
    ));
    lines
}

fn onward(language: Language) -> [CreateButton; 2] {
    [
        button(DailyButton::Open, t!(language, "daily-puzzle")),
        button(PracticeButton::Next, t!(language, "another-puzzle")),
    ]
}
