//! The ways into a game: `/tictactoe`, Challenge in the Apps menu, and the screen behind More.

use strum::VariantArray;

use crate::discord::{
    Access, Audience, Command, Context, Handled, Input, Line, Link, Person, Placement, Screen,
    button, buttons, people_menu,
};
use crate::game::{Mode, settings};
use crate::i18n::{msg, t};
use crate::rules::Variant;
use crate::{duel, leaderboard, puzzle, solo};

/// The name of the one command in the Apps menu on a member.
pub const CHALLENGE: &str = "Challenge";

pub const COMMAND: Command = Command {
    name: "tictactoe",
    description: msg!("command-tictactoe"),
    options: || [solo::Options::definitions(), duel::Options::definitions()].concat(),
    access: Access::Everyone,
    is_private: false,
    run: |context, given| {
        Box::pin(async {
            begin(context, solo::Options::read(given)?, duel::Options::read(given)?).await
        })
    },
};

buttons! {
    pub enum Button {
        "start" => Start { variant: Variant, mode: Option<Mode> },
        "challenge-anyone" => ChallengeAnyone { variant: Variant },
        "challenge-friend" => ChallengeFriend { variant: Variant },
    }
}

async fn begin(context: &Context, game: solo::Options, opponent: duel::Options) -> Handled {
    let language = context.caller.language;
    match opponent.ask_for_a_duel(context)? {
        true => {
            let left_out = game.difficulty.map(|_| msg!("left-out-difficulty"));
            Ok(duel::run(context, &opponent, &game).await?.with_aside(left_out, language))
        }
        false => {
            let left_out = opponent.pace.map(|_| msg!("left-out-pace"));
            Ok(solo::run(context, game.wishes()).await?.with_aside(left_out, language))
        }
    }
}

pub async fn press(context: &Context, button: Button, input: &Input) -> Handled {
    match button {
        Button::Start { variant, mode } => {
            solo::run(context, solo::Wishes { variant: Some(variant), mode, mark: None }).await
        }
        Button::ChallengeAnyone { variant } => challenge(context, None, Some(variant)).await,
        Button::ChallengeFriend { variant } => {
            challenge(context, Some(input.person()?), Some(variant)).await
        }
    }
}

/// That person, or anyone.
pub async fn challenge(
    context: &Context,
    person: Option<&Person>,
    variant: Option<Variant>,
) -> Handled {
    let opponent =
        duel::Options { opponent: person.cloned(), anyone: Some(person.is_none()), pace: None };
    begin(context, solo::Options { variant, ..solo::Options::default() }, opponent).await
}

/// `played` is the variant of the board that it came from. A challenge from here is for the same one.
pub async fn more(context: &Context, played: Variant, mode: Option<Mode>) -> Handled {
    let settings = settings::of(&context.db, context.caller.place.scope).await?;
    let user = context.caller.user;
    let has_company = context.caller.audience == Audience::Everyone;
    Ok(context.reply(Placement::Private, move |writer| {
        let language = writer.language;
        let friend = people_menu(
            Button::ChallengeFriend { variant: played },
            t!(language, "challenge-friend"),
        );
        let anyone = button(
            Button::ChallengeAnyone { variant: played },
            t!(language, "challenge-anyone-button"),
        );
        let name = Link::Name { game: None }.button(language);
        let start = |&variant| button(Button::Start { variant, mode }, writer.variant(variant));
        let rules = Link::Rules { variant: None }.button(language);
        Screen::lines(&[Line::Heading(t!(language, "more-title"))])
            .with_buttons(Variant::VARIANTS.iter().map(start))
            .with_rows(has_company.then_some(friend))
            .with_buttons(
                has_company
                    .then_some(anyone)
                    .into_iter()
                    .chain((!settings.names_off).then_some(name)),
            )
            .with_buttons([puzzle::daily_button(language), puzzle::practice_button(language)])
            .with_buttons([leaderboard::open_button(user, language), rules])
    }))
}
