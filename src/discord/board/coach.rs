//! The private screens behind Hint and Review.

use serenity::all::ButtonStyle;

use super::ids::{REVIEW, TAKE_HINT, for_game, game_of};
use crate::app::{Advice, Review};
use crate::discord::commands::{Context, Handled};
use crate::discord::interaction::{CustomId, Placement, Reply, Screen, Style, button};
use crate::i18n::{Language, msg, t};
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
    let step_to = |number: usize, label| {
        button(for_game(REVIEW, review.game).with(number), language.text(label))
    };
    Screen::lines(&style.writer(language).review(review))
        .with_drawing(Drawing::of_turn(&review.turn), language, style)
        .with_buttons([
            step_to(number - 1, msg!("previous")).disabled(number == 1),
            step_to(number + 1, msg!("next")).disabled(number == review.moves),
        ])
}
