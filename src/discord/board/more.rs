//! The private screen behind More, which leads from a finished game to the rest.

use strum::VariantArray;

use super::ids::{CHALLENGE_ANYONE, CHALLENGE_FRIEND, START};
use crate::discord::commands::{Context, daily, score};
use crate::discord::interaction::{
    Audience, CustomId, Placement, Reply, Screen, button, people_menu,
};
use crate::i18n::t;
use crate::rules::Variant;
use crate::text::Line;

/// A challenge is for `played`, the variant of the game that it came from.
pub fn reply(context: &Context<'_>, played: Variant) -> Reply {
    let (user, has_company) =
        (context.caller.user, context.interaction.audience == Audience::Everyone);
    context.reply(Placement::Private, move |writer| {
        let language = writer.language;
        let start = |&variant| button(CustomId::new(START).with(variant), writer.variant(variant));
        let rule = |&variant| {
            Line::Aside(format!("{} · {}", writer.variant(variant), writer.rule(variant)))
        };
        let mut text = vec![Line::Strong(t!(language, "more-title"))];
        text.extend(Variant::VARIANTS.iter().map(rule));
        let screen = Screen::lines(&text)
            .with_buttons(Variant::VARIANTS.iter().map(start))
            .with_buttons([daily::open_button(language), score::open_button(user, language)]);
        if !has_company {
            return screen;
        }
        let anyone = button(
            CustomId::new(CHALLENGE_ANYONE).with(played),
            t!(language, "challenge-anyone-button"),
        );
        let friend = people_menu(
            &CustomId::new(CHALLENGE_FRIEND).with(played),
            t!(language, "challenge-friend"),
        );
        screen.with_buttons([anyone]).with_rows([friend])
    })
}
