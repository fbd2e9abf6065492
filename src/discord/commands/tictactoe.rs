//! `/tictactoe`, and the buttons of its boards. `board` draws them.

use rand::RngExt;
use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled};
use crate::ai::Level;
use crate::discord::board::ids::*;
use crate::discord::board::{self, Focus, coach, more, rename};
use crate::discord::interaction::{Audience, Options, Person, Placement, Press, Request};
use crate::game::{Action, GameOptions, Mode, Pace, Refusal, Step, UserId};
use crate::i18n::{MessageId, msg};
use crate::rules::{Cell, Mark, Move};
use crate::text::level_name;

pub struct TicTacToe;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum First {
    Me,
    Bot,
    Opponent,
    Random,
}

#[async_trait]
impl Command for TicTacToe {
    fn name(&self) -> &'static str {
        "tictactoe"
    }

    fn definition(&self) -> Definition {
        let level = |level| level_name(level, None);
        Definition::new(msg!("command-tictactoe"))
            .choice("difficulty", msg!("option-difficulty"), Level::VARIANTS, level)
            .choice("first", msg!("option-first"), First::VARIANTS, First::label)
            .variant(msg!("option-variant"))
            .user("opponent", msg!("option-opponent"))
            .flag("anyone", msg!("option-anyone"))
            .choice("pace", msg!("option-pace"), Pace::VARIANTS, pace_label)
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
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

    fn buttons(&self) -> &'static [&'static str] {
        &[
            PLAY,
            PICK,
            BACK,
            MODE,
            RESTART,
            ACCEPT,
            DECLINE,
            WITHDRAW,
            RESIGN,
            GIVE_UP,
            CLAIM,
            SHOW,
            BRING,
            CHALLENGE_BACK,
            MORE,
            START,
            CHALLENGE_ANYONE,
            CHALLENGE_FRIEND,
            REMATCH,
            HINT,
            TAKE_HINT,
            REVIEW,
            NAME,
        ]
    }

    async fn press(&self, context: &Context<'_>, press: &Press) -> Handled {
        let action = match press.id.name() {
            HINT | TAKE_HINT => return coach::hint(context, &press.id).await,
            REVIEW => return coach::review(context, &press.id).await,
            NAME => return rename::press(context, press).await,
            MORE => return Ok(more::reply(context, press.id.argument(0)?)),
            START | CHALLENGE_ANYONE | CHALLENGE_FRIEND => {
                return begin_from_more(context, press).await;
            }
            SHOW => return show(context, press, Placement::InPlace).await,
            BRING => return show(context, press, Placement::Public).await,
            CHALLENGE_BACK => {
                check_duel(context, None, GameOptions::default(), None)?;
                let view = context.app.challenge_back(context.caller, game_of(&press.id)?).await?;
                return Ok(board::reply(context, Placement::Public, view, Focus::Board));
            }
            PLAY => Action::Play(Move::numbered(press.id.argument(2)?)),
            PICK | BACK => Action::Browse,
            MODE => Action::SetMode(press.choice(Mode::named)?),
            RESTART => Action::Restart,
            ACCEPT => Action::Accept,
            DECLINE => Action::Decline,
            WITHDRAW => Action::Withdraw,
            RESIGN => Action::Look,
            GIVE_UP if UserId(press.id.argument(2)?) == context.caller.user => Action::Resign,
            GIVE_UP => return Err(Refusal::NotYourQuestion.into()),
            // The late player would never see the warning.
            CLAIM if context.interaction.audience == Audience::Hidden => {
                return Err(Refusal::HiddenBoard.into());
            }
            CLAIM => Action::Claim,
            REMATCH => Action::Rematch,
            _ => return Err(Refusal::Unknown.into()),
        };
        let (game, step) = (game_of(&press.id)?, Step(press.id.argument(1)?));
        let view = context.app.click(context.caller, game, step, action).await?;
        let is_as_shown = (view.game.id, view.game.step) == (game, step) && !view.game.is_over();
        let focus = match press.id.name() {
            PICK if is_as_shown => {
                Cell::labelled(press.id.argument(2)?).map_or(Focus::Board, Focus::Small)
            }
            RESIGN | RESTART if is_as_shown => Focus::GivingUp(context.caller.user),
            _ => Focus::Board,
        };
        Ok(board::reply(context, Placement::InPlace, view, focus))
    }
}

/// Whether it is answered with a board, unless it is refused.
pub fn shows_board(request: &Request) -> bool {
    match request {
        Request::Command(name, _) => name == TicTacToe.name(),
        Request::Press(Press { id, .. }) => {
            TicTacToe.buttons().contains(&id.name())
                && !matches!(id.name(), HINT | TAKE_HINT | REVIEW | NAME | MORE)
        }
        Request::Unknown => false,
    }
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
        context.app.challenge(context.caller, guest.map(|guest| guest.id), wanted).await?
    } else if wanted.pace == Some(Pace::Relaxed) {
        return Err(Refusal::PaceWithoutDuel.into());
    } else {
        context.app.start(context.caller, wanted).await?
    };
    Ok(board::reply(context, Placement::Public, view, Focus::Board))
}

async fn begin_from_more(context: &Context<'_>, press: &Press) -> Handled {
    let wanted = GameOptions { variant: Some(press.id.argument(0)?), ..GameOptions::default() };
    let friend = (press.id.name() == CHALLENGE_FRIEND).then(|| press.choice(|id| id.parse().ok()));
    let friend = context.person(friend.transpose()?.map(UserId))?;
    begin(context, wanted, None, friend, press.id.name() == CHALLENGE_ANYONE).await
}

async fn show(context: &Context<'_>, press: &Press, placement: Placement) -> Handled {
    let game = game_of(&press.id)?;
    let view = context.app.click(context.caller, game, Step::default(), Action::Look).await?;
    Ok(board::reply(context, placement, view, Focus::Board))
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
