//! The private screen behind More, which leads from a game to the rest.

use strum::VariantArray;

use crate::discord::commands::{Context, Handled, daily, practice, score};
use crate::discord::interaction::buttons::GameButton::{
    ChallengeAnyone, ChallengeFriend, Name, Rules, Start,
};
use crate::discord::interaction::{Audience, Placement, Screen, button, people_menu};
use crate::game::Mode;
use crate::i18n::t;
use crate::rules::Variant;
use crate::text::Line;

/// `played` is the variant of the board that it came from. A challenge from here is for the same one.
pub async fn open(context: &mut Context<'_>, played: Variant, mode: Option<Mode>) -> Handled {
    let settings = context.apply_settings().await?;
    let user = context.caller.user;
    let has_company = context.interaction.audience == Audience::Everyone;
    Ok(context.reply(Placement::Private, move |writer| {
        let language = writer.language;
        let friend =
            people_menu(ChallengeFriend { variant: played }, t!(language, "challenge-friend"));
        let anyone =
            button(ChallengeAnyone { variant: played }, t!(language, "challenge-anyone-button"));
        let name = button(Name { game: None }, t!(language, "change-name"));
        let start = |&variant| button(Start { variant, mode }, writer.variant(variant));
        let rules = button(Rules { variant: None }, t!(language, "topic-rules"));
        // Whatever opens a board is low down, so that a double tap lands beneath its cells.
        Screen::lines(&[Line::Strong(t!(language, "more-title"))])
            .with_rows(has_company.then_some(friend))
            .with_buttons(
                has_company
                    .then_some(anyone)
                    .into_iter()
                    .chain((!settings.names_off).then_some(name)),
            )
            .with_buttons([score::open_button(user, language), rules])
            .with_buttons(Variant::VARIANTS.iter().map(start))
            .with_buttons([daily::open_button(language), practice::open_button(language)])
    }))
}
