//! Recent, Review and Share: what can be done with a finished game.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Handled};
use crate::app::{GameView, Review};
use crate::discord::interaction::buttons::{RetryButton, ReviewButton};
use crate::discord::interaction::{Placement, Receipt, Reply, Screen, Style, button, countdown};
use crate::game::{GameId, UserId};
use crate::i18n::{Language, MessageId, msg, t};
use crate::picture::Picture;
use crate::text::drawing::Drawing;
use crate::text::{Line, Writer};

pub async fn press(context: &Context<'_>, button: ReviewButton) -> Handled {
    let reader = context.caller.user;
    match button {
        ReviewButton::Recent => {
            let games = context.app.recent(&context.caller).await?;
            Ok(context.reply(Placement::Private, move |writer| recent(&games, reader, writer)))
        }
        ReviewButton::Step { game, number, .. } => {
            let review = context.app.review(game, number.unwrap_or(1)).await?;
            let placement = if number.is_some() { Placement::InPlace } else { Placement::Private };
            let language = context.caller.language;
            Ok(Reply::new(placement, move |style| screen(&review, reader, language, style)))
        }
        ReviewButton::Share { game } => share(context, game).await,
    }
}

fn open_button(game: GameId, label: String) -> CreateButton {
    button(ReviewButton::Step { game, number: None, label: None }, label)
}

fn recent(games: &[GameView], reader: UserId, writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![Line::Strong(t!(language, "recent-title"))];
    let mut buttons = Vec::new();
    for (view, number) in games.iter().zip(1..) {
        let opponent = writer.opponent_among(view, reader, games);
        let played = writer.recent_game(view, reader, opponent).join(" · ");
        let when = countdown(view.game.end_moment().into());
        text.push(Line::Plain(format!("{number} · {played} · {when}")));
        buttons.push(open_button(view.game.id, number.to_string()));
    }
    text.push(match games.is_empty() {
        true => Line::Plain(t!(language, "recent-none")),
        false => Line::Aside(t!(language, "recent-open")),
    });
    Screen::lines(&text).with_buttons(buttons)
}

fn screen(review: &Review, reader: UserId, language: Language, style: Style) -> Screen {
    let writer = style.writer(language);
    let number = review.turn.number;
    let drawing = Drawing { advised: review.judgement.better, ..Drawing::of_turn(&review.turn) };
    let graph = writer.standing_by_move(&review.chances);
    let mut text = writer.review(review);
    let screen = if style.pictures {
        let picture = Picture::Review { drawing, chances: review.chances.clone(), number };
        Screen::lines(&text).with_picture(picture, format!("{} {graph}", writer.describe(&drawing)))
    } else {
        text.push(Line::Aside(graph));
        Screen::lines(&text).with_diagram(&drawing)
    };
    let game = review.view.game.id;
    let step_to = |to: usize, label: MessageId| {
        let id = ReviewButton::Step { game, number: Some(to), label: Some(label.0.into()) };
        button(id, language.text(label)).disabled(to == number)
    };
    let mistake =
        review.mistake().map(|to| step_to(to, msg!("to-the-mistake")).style(ButtonStyle::Primary));
    let share = (review.view.game.mark_of(reader))
        .map(|_| button(ReviewButton::Share { game }, t!(language, "share")));
    // Share is furthest from the bottom, where a second tap on Review lands.
    screen
        .with_buttons(mistake.into_iter().chain(share))
        .with_buttons(retry_button(review, reader, language))
        .with_buttons([
            step_to(1, msg!("first")),
            step_to((number - 1).max(1), msg!("previous")),
            step_to((number + 1).min(review.moves()), msg!("next")),
            step_to(review.moves(), msg!("last")),
        ])
}

/// Where the reader had a better move, it starts from before theirs, so that they can try it.
fn retry_button(review: &Review, reader: UserId, language: Language) -> Option<CreateButton> {
    let Review { view: GameView { game, .. }, turn, judgement, .. } = review;
    let is_readers = game.side_of(reader).is_none_or(|side| side == turn.before.turn());
    let moves = turn.number - usize::from(is_readers && judgement.better.is_some());
    let open = button(RetryButton::Open { game: game.id, moves }, t!(language, "play-from-here"));
    turn.after.outcome().is_none().then_some(open)
}

async fn share(context: &Context<'_>, game: GameId) -> Handled {
    context.check_visible()?;
    let language = context.app.shared_language(&context.caller).await?;
    let view = context.app.share(&context.caller, game).await?;
    let reply = Reply::new(Placement::Public, move |style| {
        let writer = style.writer(language);
        let record = &view.game.record;
        let end = Drawing::of(record, None, false);
        let screen = Screen::lines(&writer.shared_game(&view))
            .with_buttons([open_button(game, t!(language, "review"))]);
        if !style.pictures {
            return screen.with_diagram(&end);
        }
        let alt_text = format!("{} {}", t!(language, "alt-replay"), writer.describe(&end));
        screen.with_picture(Picture::Replay(record.clone()), alt_text)
    });
    Ok(Reply {
        receipt: Some(Receipt::SharedGame(game)),
        if_hidden: Some(msg!("hidden-post")),
        ..reply
    })
}
