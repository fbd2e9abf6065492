//! Play from here: a position of a finished game, in private against AiBot.

use super::{Context, Handled};
use crate::app::RetryView;
use crate::discord::board::{Tap, with_cells};
use crate::discord::interaction::buttons::{GameButton, RetryButton};
use crate::discord::interaction::{Placement, Reply, Screen, Style, button};
use crate::i18n::{Language, t};
use crate::rules::Cell;
use crate::text::drawing::Drawing;

pub async fn press(context: &Context<'_>, button: RetryButton) -> Handled {
    let Context { app, caller, .. } = context;
    let is_new = matches!(button, RetryButton::Open { .. });
    let (view, picked) = match button {
        RetryButton::Open { game, moves } => (app.retry(caller, game, moves).await?, None),
        RetryButton::Show { retry } => (retry.into(), None),
        RetryButton::Pick { board, retry } => (retry.into(), Some(board)),
        RetryButton::Play { played, retry } => (app.play_in_retry(retry, played).await?, None),
    };
    let placement = if is_new { Placement::Private } else { Placement::InPlace };
    let language = caller.language;
    Ok(Reply::new(placement, move |style| screen(&view, picked, language, style)))
}

fn screen(view: &RetryView, picked: Option<Cell>, language: Language, style: Style) -> Screen {
    let retry = &view.retry;
    let position = retry.record.position();
    let id_of = |tap| match tap {
        Tap::Play(played) => RetryButton::Play { played, retry: retry.clone() },
        Tap::Pick(board) => RetryButton::Pick { board, retry: retry.clone() },
    };
    let show = |retry, label| button(RetryButton::Show { retry }, label);
    let rules = GameButton::Rules { variant: Some(position.variant()) };
    let mut controls = vec![button(rules, t!(language, "topic-rules"))];
    controls.extend(retry.undone(view.side).map(|earlier| show(earlier, t!(language, "undo"))));
    if position.has_picked(picked) {
        controls.push(show(retry.clone(), t!(language, "other-board")));
    }
    let text = Screen::lines(&style.writer(language).retry(view, picked));
    let drawing = Drawing::of(&retry.record, picked, position.outcome().is_none());
    with_cells(text, drawing, language, style, id_of).with_buttons(controls)
}
