//! Two people: the challenge, their turns and clocks, and the rematch.

mod challenge;
mod deadline;
pub mod desertion;
mod invite;
mod pings;
mod rules;
pub mod screen;
pub mod store;
#[cfg(test)]
mod tests;
mod update;

pub use invite::challenge;
pub use pings::{ALERT_DAYS, Alerts, Renewals, alerts, mute, set_alerts};
pub use rules::Action;
use strum::VariantArray;
pub use update::{Shown, Update};

use crate::discord::{
    Audience, Caller, Choice, Context, Failure, Handled, Person, Placement, Refusal, Reply,
    buttons, options, refusal,
};
use crate::game::{self, BoardButton, Duel, Focus, GameView, Pace, language};
use crate::i18n::{MessageId, msg};
use crate::ids::{GameId, Step, UserId};
use crate::rules::{Mark, Variant};
use crate::solo;

options! {
    pub struct Options {
        opponent: Person = "option-opponent",
        anyone: bool = "option-anyone",
        pace: Pace = "option-pace",
    }
}

buttons! {
    pub enum Button {
        /// Only asks.
        "resign" => Resign { game: GameId, step: Step },
        "claim" => Claim { game: GameId, step: Step },
        "rematch" => Rematch { game: GameId, step: Step },
        "accept" => Accept { game: GameId, step: Step },
        "decline" => Decline { game: GameId, step: Step },
        "withdraw" => Withdraw { game: GameId, step: Step },
        /// Accepts from a list, and draws the board as a new message.
        "take" => Take { game: GameId, step: Step },
        "challenge-back" => ChallengeBack { game: GameId },
        /// Under a ping.
        "mute" => Mute,
    }
}

/// What a challenger has asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub variant: Option<Variant>,
    pub own_mark: Option<Mark>,
    /// Whether lots are to decide who moves first, in any variant.
    pub is_by_lot: bool,
    pub pace: Option<Pace>,
}

/// A press on the board of one duel.
#[derive(Clone, Copy)]
pub struct Click {
    pub game: GameId,
    /// The one that the board was drawn at.
    pub step: Step,
    pub action: Action,
    pub focus: Focus,
    pub placement: Placement,
}

impl Button {
    /// The game that it may change.
    pub const fn game(&self) -> Option<GameId> {
        match *self {
            Self::Claim { game, .. }
            | Self::Rematch { game, .. }
            | Self::Accept { game, .. }
            | Self::Decline { game, .. }
            | Self::Withdraw { game, .. }
            | Self::Take { game, .. } => Some(game),
            Self::Resign { .. } | Self::ChallengeBack { .. } | Self::Mute => None,
        }
    }
}

impl Options {
    /// Naming the bot itself as the opponent asks for a game against AiBot.
    pub fn ask_for_a_duel(&self, context: &Context) -> Result<bool, Refusal> {
        let anyone = self.anyone.unwrap_or_default();
        match &self.opponent {
            Some(_) if anyone => Err(refusal!("refusal-opponent-and-anyone")),
            Some(person) if Some(person.id) != context.bot_user => Ok(true),
            _ => Ok(anyone),
        }
    }
}

/// `/tictactoe`, when it asks for a duel. `game` has the options that any game takes.
pub async fn run(context: &Context, options: &Options, game: &solo::Options) -> Handled {
    let guest = options.opponent.as_ref();
    if guest.is_some_and(|guest| guest.is_bot) {
        return Err(refusal!("refusal-challenged-bot").into());
    } else if guest.is_some_and(|guest| guest.is_outsider) {
        return Err(refusal!("refusal-opponent-not-here").into());
    } else if game.first == Some(solo::First::Bot) {
        return Err(refusal!("refusal-bot-first-in-duel").into());
    }
    check_company(&context.caller)?;
    if guest.is_some_and(|guest| !guest.sees_channel) {
        return Err(refusal!("refusal-opponent-cannot-see").into());
    }
    let is_by_lot = game.first == Some(solo::First::Random);
    let own_mark = game.wishes().mark.filter(|_| !is_by_lot);
    let terms = Terms { variant: game.variant, own_mark, is_by_lot, pace: options.pace };
    let shown = challenge(context, guest.map(|guest| guest.id), terms).await?;
    let is_own_challenge =
        shown.view.game.is_challenge() && shown.view.game.owner == context.caller.user;
    let left_out = game.first.filter(|_| !is_own_challenge).map(|_| msg!("left-out-first"));
    let reply = screen::reply(Placement::Public, shown, Focus::Board, context.caller.clock);
    Ok(reply.with_aside(left_out, context.caller.language))
}

fn check_company(caller: &Caller) -> Result<(), Refusal> {
    if caller.audience == Audience::OnlyTheBot {
        Err(refusal!("refusal-nobody-here"))
    } else {
        caller.check_visible()
    }
}

impl Click {
    pub fn of_board(button: &BoardButton) -> Self {
        let (step, action, focus) = match *button {
            BoardButton::Play { step, played, .. } => (step, Action::Play(played), Focus::Board),
            BoardButton::Pick { step, board, .. } => (step, Action::Browse, Focus::Small(board)),
            BoardButton::BackToBoards { step, .. } => (step, Action::Browse, Focus::Board),
            BoardButton::GiveUp { step, .. } => (step, Action::Resign, Focus::Board),
            BoardButton::Show { .. } | BoardButton::Bring { .. } => {
                (Step::default(), Action::Look, Focus::Board)
            }
        };
        Self { game: button.game(), step, action, focus, placement: button.placement() }
    }

    /// For the buttons that an arena's games have too.
    pub fn of(button: &Button, user: UserId) -> Option<Self> {
        let (game, step, action, focus) = match *button {
            Button::Resign { game, step } => (game, step, Action::Look, Focus::GivingUp(user)),
            Button::Claim { game, step } => (game, step, Action::Claim, Focus::Board),
            _ => return None,
        };
        Some(Self { game, step, action, focus, placement: Placement::InPlace })
    }
}

pub async fn click(context: &Context, view: GameView<Duel>, click: Click) -> Handled {
    let shown =
        Update::decide(context, view, click.step, click.action).await?.commit(context).await?;
    let focus = click.focus.unless_moved_on((click.game, click.step), &shown.view.game);
    Ok(screen::reply(click.placement, shown, focus, context.caller.clock))
}

/// The duel as it stands, or the one that has followed it.
pub async fn as_it_stands(context: &Context, view: GameView<Duel>) -> Result<Shown, Failure> {
    let successor = match view.game.is_over() {
        true => store::live_game(&context.db, view.game.slot()).await?,
        false => None,
    };
    Ok(Shown { view: successor.unwrap_or(view), notice: None })
}

/// For the buttons that are no `Click`.
pub async fn press(context: &Context, button: Button) -> Handled {
    let answer = async |game, step, action| {
        let placement = Placement::InPlace;
        click(
            context,
            load(context, game).await?,
            Click { game, step, action, focus: Focus::Board, placement },
        )
        .await
    };
    match button {
        Button::Accept { game, step } => answer(game, step, Action::Accept).await,
        Button::Decline { game, step } => answer(game, step, Action::Decline).await,
        Button::Withdraw { game, step } => answer(game, step, Action::Withdraw).await,
        Button::Rematch { game, step } => answer(game, step, Action::Rematch).await,
        Button::ChallengeBack { game } => challenge_back(context, game).await,
        Button::Take { game, step } => take(context, game, step).await,
        Button::Mute => {
            mute(context, true).await?;
            Ok(language::fixed_for(context).await?.note(Placement::Private, msg!("pings-stopped")))
        }
        Button::Resign { .. } | Button::Claim { .. } => Err(Refusal::unknown().into()),
    }
}

async fn take(context: &Context, game: GameId, step: Step) -> Handled {
    context.caller.check_visible()?;
    let shown = invite::take(context, load(context, game).await?, step).await?;
    let Shown { view: GameView { game, .. }, notice } = &shown;
    // The list does not change, so only the duel's age shows a double tap.
    if notice.is_none() && !game.is_challenge() && game.has_just_begun(context.caller.clock.now) {
        return Ok(Reply::nothing());
    }
    // A challenge whose terms have changed is shown to them first.
    let placement = if game.is_challenge() { Placement::Private } else { Placement::Public };
    Ok(screen::reply(placement, shown, Focus::Board, context.caller.clock))
}

/// A challenge to the owner of one that has expired.
async fn challenge_back(context: &Context, id: GameId) -> Handled {
    check_company(&context.caller)?;
    let game = load(context, id).await?.game;
    let shown = challenge(
        context,
        Some(game.owner),
        game.terms_in_return(context.caller.user, context.caller.clock.now)?,
    )
    .await?;
    Ok(screen::reply(Placement::Public, shown, Focus::Board, context.caller.clock))
}

pub async fn load(context: &Context, id: GameId) -> Result<GameView<Duel>, Failure> {
    Ok(game::store::load(context, id).await?.into_duel().ok_or_else(Refusal::unknown)?)
}

impl Choice for Pace {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> MessageId {
        match self {
            Self::Live => msg!("pace-live"),
            Self::Relaxed => msg!("pace-relaxed"),
        }
    }
}
