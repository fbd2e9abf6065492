//! The private screens behind Hint.

use serenity::all::ButtonStyle;

use crate::app::Advice;
use crate::discord::commands::{Context, Handled};
use crate::discord::interaction::buttons::GameButton;
use crate::discord::interaction::{Placement, Reply, Screen, button};
use crate::game::GameId;
use crate::i18n::t;
use crate::text::drawing::Drawing;

pub async fn hint(context: &mut Context<'_>, game: GameId, agreed: bool) -> Handled {
    context.apply_settings().await?;
    let advice = context.app.hint(&context.caller, game, agreed).await?;
    let placement = if agreed { Placement::InPlace } else { Placement::Private };
    let language = context.caller.language;
    Ok(Reply::new(placement, move |style| match advice {
        Advice::AskFirst => {
            let yes = button(GameButton::TakeHint { game }, t!(language, "show-hint"));
            Screen::question(
                t!(language, "hint-warning"),
                yes.style(ButtonStyle::Primary),
                language,
            )
        }
        Advice::Given(position, hint) => {
            let drawing = Drawing::of_hint(position, hint.best);
            Screen::lines(&style.writer(language).hint(hint, position.variant()))
                .with_drawing(drawing, language, style)
        }
    }))
}
