//! `/tictactoe`, and the buttons of its boards. `board` draws them.

mod coach;
mod more;
mod rename;

use rand::RngExt;
use strum::VariantArray;

use super::{Context, Definition, Handled, help};
use crate::ai::Level;
use crate::app::{Failure, Notice};
use crate::discord::board::{self, Focus};
use crate::discord::interaction::buttons::GameButton;
use crate::discord::interaction::{Audience, Input, Options, Person, Placement};
use crate::game::{Action, Event, GameId, GameOptions, Mode, Pace, Refusal, Step, UserId};
use crate::i18n::{MessageId, msg};
use crate::rules::{Mark, Variant};
use crate::text::level_name;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum First {
    Me,
    Bot,
    Opponent,
    Random,
}

pub fn definition() -> Definition {
    let level = |level| level_name(level, None);
    Definition::new(msg!("command-tictactoe"))
        .choice("difficulty", msg!("option-difficulty"), Level::VARIANTS, level)
        .choice("first", msg!("option-first"), First::VARIANTS, First::label)
        .variant(msg!("option-variant"))
        .user("opponent", msg!("option-opponent"))
        .flag("anyone", msg!("option-anyone"))
        .choice("pace", msg!("option-pace"), Pace::VARIANTS, pace_label)
}

pub async fn run(context: &Context<'_>, options: &Options) -> Handled {
    let first: Option<First> = options.choice("first")?;
    let wanted = GameOptions {
        variant: options.choice("variant")?,
        host_mark: first.map(First::host_mark),
        pace: options.choice("pace")?,
        mode: options.choice("difficulty")?.map(Mode::Bot),
    };
    let opponent = context.person(options.user("opponent")?)?;
    begin(context, wanted, first, opponent, options.flag("anyone")?).await
}

pub async fn press(context: &mut Context<'_>, button: GameButton, input: &Input) -> Handled {
    use GameButton::*;
    let user = context.caller.user;
    let (game, step, action, focus) = match button {
        Play { game, step, played } => (game, step, Action::Play(played), Focus::Board),
        Pick { game, step, board } => (game, step, Action::Browse, Focus::Small(board)),
        BackToBoards { game, step } => (game, step, Action::Browse, Focus::Board),
        ModeMenu { game, step } => (game, step, Action::SetMode(input.choice()?), Focus::Board),
        Restart { game, step } => (game, step, Action::Restart, Focus::GivingUp(user)),
        Resign { game, step } => (game, step, Action::Look, Focus::GivingUp(user)),
        GiveUp { asked, .. } if asked != user => return Err(Refusal::NotYourQuestion.into()),
        GiveUp { game, step, .. } => (game, step, Action::Resign, Focus::Board),
        TryLevel { game, step, level } => (game, step, Action::TryLevel(level), Focus::Board),
        Accept { game, step } => (game, step, Action::Accept, Focus::Board),
        Decline { game, step } => (game, step, Action::Decline, Focus::Board),
        Withdraw { game, step } => (game, step, Action::Withdraw, Focus::Board),
        Claim { game, step } => {
            // Or the late player would never see the warning.
            context.check_visible()?;
            (game, step, Action::Claim, Focus::Board)
        }
        Rematch { game, step } => (game, step, Action::Rematch, Focus::Board),
        Show { game } => return show(context, game, Placement::InPlace).await,
        Bring { game } => return show(context, game, Placement::Public).await,
        Take { game, step } => return take(context, game, step).await,
        ChallengeBack { game } => return challenge_back(context, game).await,
        Hint { game } => return coach::hint(context, game, false).await,
        TakeHint { game } => return coach::hint(context, game, true).await,
        Name { game } => return rename::press(context, game, input).await,
        NameAgain { typed } => return rename::again(context, &typed).await,
        Rules { variant } => return help::rules(context, variant).await,
        More { variant, mode } => return more::open(context, variant, mode).await,
        Start { variant, mode } => {
            return begin(context, GameOptions { mode, ..of(variant) }, None, None, false).await;
        }
        ChallengeAnyone { variant } => return begin(context, of(variant), None, None, true).await,
        ChallengeFriend { variant } => {
            let friend = context.person(Some(UserId(input.choice()?)))?;
            return begin(context, of(variant), None, friend, false).await;
        }
    };
    let view = match context.app.click(&context.caller, game, step, action).await {
        Err(Failure::Refused(Refusal::GameGone)) if action.answers_offer() => {
            return offer_has_gone(context).await;
        }
        clicked => clicked?,
    };
    // A question or a chosen small board holds only if the game is still as it was shown.
    let is_as_shown = view.game.id == game && view.game.step == step && !view.game.is_over();
    let focus = if is_as_shown { focus } else { Focus::Board };
    // A new game cannot take over a public message in a server whose games are now private.
    let is_new = view.game.id != game && view.game.solo().is_some();
    let must_hide =
        is_new && view.settings.private_games && context.interaction.is_on_public_message;
    let placement = if must_hide { Placement::Private } else { Placement::InPlace };
    Ok(board::reply(placement, view, focus, context.caller.clock))
}

/// Challenge, in the Apps menu on a member.
pub async fn challenge(context: &Context<'_>, member: UserId) -> Handled {
    begin(context, GameOptions::default(), None, context.person(Some(member))?, false).await
}

fn of(variant: Variant) -> GameOptions {
    GameOptions { variant: Some(variant), ..GameOptions::default() }
}

async fn begin(
    context: &Context<'_>,
    wanted: GameOptions,
    first: Option<First>,
    opponent: Option<&Person>,
    anyone: bool,
) -> Handled {
    let guest = opponent.filter(|person| Some(person.id) != context.bot_user);
    let view = if anyone && opponent.is_some() {
        return Err(Refusal::OpponentAndAnyone.into());
    } else if anyone || guest.is_some() {
        check_duel(context, guest, wanted, first)?;
        context.app.challenge(&context.caller, guest.map(|guest| guest.id), wanted).await?
    } else if wanted.pace == Some(Pace::Relaxed) {
        return Err(Refusal::PaceWithoutDuel.into());
    } else {
        context.app.start(&context.caller, wanted).await?
    };
    // Two players lose no score by starting afresh, so they are asked if they want to.
    let is_unscored = view.game.solo().is_some_and(|solo| solo.mode == Mode::TwoPlayers);
    let asks = is_unscored && view.notice == Some(Notice::OptionsPostponed);
    let focus = if asks { Focus::GivingUp(context.caller.user) } else { Focus::Board };
    Ok(board::reply(Placement::Public, view, focus, context.caller.clock))
}

async fn take(context: &Context<'_>, game: GameId, step: Step) -> Handled {
    context.check_visible()?;
    let view = context.app.take(&context.caller, game, step).await?;
    let has_begun = view.event == Event::Accepted;
    Ok(context.board(if has_begun { Placement::Public } else { Placement::Private }, view))
}

async fn challenge_back(context: &mut Context<'_>, game: GameId) -> Handled {
    check_duel(context, None, GameOptions::default(), None)?;
    match context.app.challenge_back(&context.caller, game).await {
        Err(Failure::Refused(Refusal::GameGone)) => offer_has_gone(context).await,
        challenged => Ok(context.board(Placement::Public, challenged?)),
    }
}

/// In place, since `/forget-me` deletes challenges and the message would keep its player's name.
async fn offer_has_gone(context: &mut Context<'_>) -> Handled {
    context.apply_settings().await?;
    Ok(context.note(Placement::InPlace, msg!("refusal-game-gone")))
}

async fn show(context: &Context<'_>, game: GameId, placement: Placement) -> Handled {
    let view = context.app.click(&context.caller, game, Step::default(), Action::Look).await?;
    Ok(context.board(placement, view))
}

const fn pace_label(pace: Pace) -> MessageId {
    match pace {
        Pace::Live => msg!("pace-live"),
        Pace::Relaxed => msg!("pace-relaxed"),
    }
}

impl First {
    const fn label(self) -> MessageId {
        match self {
            Self::Me => msg!("first-me"),
            Self::Bot => msg!("first-bot"),
            Self::Opponent => msg!("first-opponent"),
            Self::Random => msg!("first-random"),
        }
    }

    fn host_mark(self) -> Mark {
        match self {
            Self::Me => Mark::X,
            Self::Random if rand::rng().random() => Mark::X,
            Self::Bot | Self::Opponent | Self::Random => Mark::O,
        }
    }
}

fn check_duel(
    context: &Context<'_>,
    guest: Option<&Person>,
    wanted: GameOptions,
    first: Option<First>,
) -> Result<(), Refusal> {
    Err(match context.interaction.audience {
        _ if guest.is_some_and(|guest| guest.is_bot) => Refusal::ChallengedBot,
        _ if guest.is_some_and(|guest| guest.is_outsider) => Refusal::OpponentNotHere,
        _ if wanted.mode.is_some() => Refusal::LevelInDuel,
        _ if first == Some(First::Bot) => Refusal::BotFirstInDuel,
        Audience::OnlyTheBot => Refusal::NobodyHere,
        Audience::Hidden => Refusal::HiddenBoard,
        Audience::Everyone if guest.is_some_and(|guest| !guest.sees_channel) => {
            Refusal::OpponentCannotSee
        }
        Audience::Everyone => return Ok(()),
    })
}
