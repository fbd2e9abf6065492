//! The private screens behind Hint and Review.

use serenity::all::ButtonStyle;

use super::ids::{REVIEW, TAKE_HINT, for_game, game_of};
use crate::app::{Advice, Review};
use crate::discord::commands::{Context, Handled};
use crate::discord::interaction::{CustomId, Placement, Reply, Screen, Style, button};
use crate::i18n::{Language, MessageId, msg, t};
use crate::text::Writer;
use crate::text::drawing::Drawing;

pub async fn hint(context: &Context<'_>, id: &CustomId) -> Handled {
    let (game, agreed) = (game_of(id)?, id.name() == TAKE_HINT);
    let advice = context.app.hint(context.caller, game, agreed).await?;
    let placement = if agreed { Placement::InPlace } else { Placement::Private };
    Ok(context.reply(placement, move |writer @ Writer { language, .. }| match advice {
        Advice::AskFirst => {
            let yes = button(for_game(TAKE_HINT, game), t!(language, "show-hint"));
            Screen::question(
                t!(language, "hint-warning"),
                yes.style(ButtonStyle::Primary),
                language,
            )
        }
        Advice::Given(variant, hint) => Screen::lines(&writer.hint(hint, variant)),
    }))
}

pub async fn review(context: &Context<'_>, id: &CustomId) -> Handled {
    let (game, number) = (game_of(id)?, id.optional(1)?);
    let review = context.app.review(game, number.unwrap_or(1)).await?;
    let placement = if number.is_some() { Placement::InPlace } else { Placement::Private };
    let language = context.caller.language;
    Ok(Reply::new(placement, move |style| review_screen(&review, language, style)))
}

fn review_screen(review: &Review, language: Language, style: Style) -> Screen {
    let number = review.turn.number;
    // The label's id is an argument too, because no two buttons may share a custom id.
    let step_to = |to: usize, label: MessageId| {
        let id = for_game(REVIEW, review.game).with(to).with(label.0);
        button(id, language.text(label)).disabled(to == number)
    };
    let mistake =
        review.mistake.map(|to| step_to(to, msg!("to-the-mistake")).style(ButtonStyle::Primary));
    Screen::lines(&style.writer(language).review(review))
        .with_drawing(Drawing::of_turn(&review.turn), language, style)
        .with_buttons([
            step_to(1, msg!("first")),
            step_to((number - 1).max(1), msg!("previous")),
            step_to((number + 1).min(review.moves), msg!("next")),
            step_to(review.moves, msg!("last")),
        ])
        .with_buttons(mistake)
}
