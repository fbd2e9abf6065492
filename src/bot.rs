//! The one list of features: which of them gets a command, a button or a post that is due.

mod buttons;
mod click_order;
mod repeats;

use std::sync::{Arc, OnceLock};

use click_order::ClickOrder;
use serenity::all::{CreateCommand, InstallationContext};
use tokio::time::Instant;
use tracing::error;

use crate::db::{Db, Fault, quotas};
use crate::discord::{
    Command, Context, Failure, Handled, HostDetails, Interaction, Placement, Refusal, Renderer,
    Reply, Request, Servers, Status, TurnedAway, refusal, until_settled, user_command,
};
use crate::game::{self, BoardButton, Duel, Focus, Game, GameView, Kind, Sorted, Tap, language};
use crate::i18n::msg;
use crate::ids::{GameId, Step, UserId};
use crate::posts::{self, Claimed, DAILY, PostId};
use crate::scores::upkeep;
use crate::time::Timestamp;
use crate::{
    arena, champion_role, daily_post, duel, games_list, help, leaderboard, managers, menu, privacy,
    puzzle, solo,
};

pub const COMMANDS: [Command; 11] = [
    menu::COMMAND,
    leaderboard::COMMAND,
    puzzle::COMMAND,
    games_list::COMMAND,
    help::COMMAND,
    privacy::COMMAND,
    managers::reset::COMMAND,
    managers::export::COMMAND,
    managers::settings::COMMAND,
    managers::moderate::COMMAND,
    arena::COMMAND,
];

pub struct Bot {
    pub db: Db,
    pub renderer: Renderer,
    /// The bot's own account, once Discord has told it.
    pub user: OnceLock<UserId>,
    pub turned_away: Arc<TurnedAway>,
    host: Arc<HostDetails>,
    click_order: ClickOrder,
    renewals: duel::Renewals,
    discord: Arc<dyn Servers>,
}

impl Bot {
    pub fn new(db: Db, host: HostDetails, discord: Arc<dyn Servers>) -> Self {
        Self {
            db,
            renderer: Renderer::default(),
            user: OnceLock::new(),
            turned_away: Arc::default(),
            host: Arc::new(host),
            click_order: ClickOrder::default(),
            renewals: duel::Renewals::default(),
            discord,
        }
    }

    /// The work that is due, other than posts.
    pub async fn do_chores(&self, now: Timestamp) -> Result<(), Fault> {
        let Some(&bot) = self.user.get() else { return Ok(()) };
        champion_role::hand_over(&self.db, &*self.discord, bot, now).await
    }

    /// The one way in, whatever transport brought the interaction.
    pub async fn reply(&self, interaction: &Interaction) -> Reply {
        let context = Context {
            db: self.db.for_click(),
            caller: interaction.caller.clone(),
            host: Arc::clone(&self.host),
            bot_user: self.user.get().copied(),
            turned_away: Arc::clone(&self.turned_away),
            arrived: Instant::now(),
            discord: Some(Arc::clone(&self.discord)),
        };
        let _turn = match game_of(&interaction.request) {
            Some(game) => Some(self.click_order.turn(game, interaction.id).await),
            None => None,
        };
        let answering = async {
            self.renewals.note_use(&context).await?;
            answer(&context, interaction).await
        };
        answering.await.unwrap_or_else(|fault| {
            error!("the database failed: {fault}");
            apology(interaction)
        })
    }
}

async fn answer(context: &Context, interaction: &Interaction) -> Result<Reply, Fault> {
    if repeats::is_unmeant(interaction) {
        return Ok(Reply::nothing());
    }
    if repeats::is_replay(&context.db, interaction).await? {
        return Ok(Reply::apology(Status::Duplicate, context.caller.language));
    }
    let (status, placement, refusal) =
        match until_settled(|| dispatch(context, &interaction.request)).await {
            Ok(reply) => return Ok(reply),
            Err(Failure::Fault(Fault::Crowded)) => {
                (Status::Busy, Placement::Private, refusal!("one-moment"))
            }
            Err(Failure::Fault(fault)) => return Err(fault),
            Err(Failure::Refused(refusal)) => (Status::Refused, Placement::Private, refusal),
            // In place, since `/forget-me` deletes games and their messages would keep a name.
            Err(Failure::GameGone) => {
                (Status::GameGone, Placement::InPlace, refusal!("refusal-game-gone"))
            }
        };
    let reply = language::fixed_for(context).await?.reply(placement, move |it| refusal.screen(it));
    Ok(Reply { status, ..reply })
}

/// A board is read together with its server's settings. All else reads them first, for the language.
async fn dispatch(context: &Context, request: &Request) -> Handled {
    match request {
        Request::Press(id, input) => match BoardButton::parse(id) {
            Some(button) => press_board(context, button).await,
            None => Box::pin(buttons::press(context, id, input)).await,
        },
        Request::Command(name, given) => {
            let command =
                COMMANDS.iter().find(|it| it.name == name).ok_or_else(Refusal::unknown)?;
            command.check_access(&context.caller)?;
            match name == menu::COMMAND.name {
                true => (command.run)(context, given).await,
                false => (command.run)(&language::fixed_for(context).await?, given).await,
            }
        }
        Request::UserCommand(name, member) if name == menu::CHALLENGE => {
            Box::pin(menu::challenge(context, Some(member.person()?), None)).await
        }
        Request::UserCommand(..) => Err(Refusal::unknown().into()),
    }
}

async fn press_board(context: &Context, button: BoardButton) -> Handled {
    if matches!(button, BoardButton::GiveUp { asked, .. } if asked != context.caller.user) {
        return Err(refusal!("refusal-not-your-question").into());
    }
    if let BoardButton::Bring { game } = button
        && let Some(list) = Box::pin(games_list::redraw_if_over(context, game)).await?
    {
        return Ok(list);
    }
    let view = game::store::load(context, button.game()).await?;
    if let Some((step, tap)) = button.tap()
        && tap.is_on_a_mark(view.game.record.position())
    {
        return Box::pin(repaint(context, view, step, tap)).await;
    }
    match view.sorted() {
        Sorted::Solo(view) => solo::press_board(context, view, button).await,
        Sorted::Duel(view) => {
            Box::pin(click_duel(context, view, duel::Click::of_board(&button))).await
        }
    }
}

async fn repaint(context: &Context, view: GameView<Kind>, step: Step, tap: Tap) -> Handled {
    let Game { owner, guest, owner_mark, .. } = view.game;
    let mover = guest.filter(|_| view.game.turn() != owner_mark).unwrap_or(owner);
    // A needless change by anyone else would make the mover's next tap look like a double tap.
    if context.caller.user != mover && step == view.game.step {
        return Ok(Reply::nothing());
    }
    let focus = tap.small_board().map_or(Focus::Board, Focus::Small);
    match view.sorted() {
        Sorted::Solo(view) => solo::repaint(context, view, focus).await,
        Sorted::Duel(view) => {
            let shown = duel::as_it_stands(context, view).await?;
            let context = &context.waiting_for(shown.view.game.mover());
            Ok(match shown.view.game.kind.arena {
                Some(_) => arena::board_reply(context, Placement::InPlace, shown, focus).await,
                None => duel::screen::reply(Placement::InPlace, shown, focus, context.caller.clock),
            })
        }
    }
}

async fn click_duel(context: &Context, view: GameView<Duel>, click: duel::Click) -> Handled {
    let context = &context.waiting_for(view.game.mover());
    match view.game.kind.arena {
        Some(_) => arena::click(context, view, click).await,
        None => duel::click(context, view, click).await,
    }
}

fn game_of(request: &Request) -> Option<GameId> {
    let Request::Press(id, _) = request else { return None };
    BoardButton::parse(id).map(|it| it.game()).or_else(|| duel::Button::parse(id)?.game())
}

/// For an interaction that failed. Deleting goes in slices, so some of it may have been done.
pub fn apology(Interaction { request, caller, .. }: &Interaction) -> Reply {
    let deletes =
        |id| privacy::Button::parse(id).is_some() || managers::reset::Button::parse(id).is_some();
    let is_cut_short = matches!(request, Request::Press(id, _) if deletes(id));
    let note = if is_cut_short { msg!("cut-short") } else { msg!("fault") };
    Reply { status: Status::Fault, ..Reply::note(Placement::Private, caller.language, note) }
}

/// Whether the reply is sure to be private, which a deferral has to say in advance.
pub fn answers_privately(interaction: &Interaction) -> bool {
    let Request::Command(name, _) = &interaction.request else { return false };
    COMMANDS.iter().any(|command| command.name == name && command.is_private)
}

/// `installs` is `None` for the commands of one server, which take no such settings.
pub fn definitions(installs: Option<&[InstallationContext]>) -> Vec<CreateCommand> {
    let challenge = user_command(menu::CHALLENGE, msg!("command-challenge"), installs);
    COMMANDS.iter().map(|command| command.definition(installs)).chain([challenge]).collect()
}

pub fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|command| command.name).chain([menu::CHALLENGE])
}

/// `None` if there is nothing to send, or another process has it.
pub async fn claim_post(db: &Db, id: PostId, now: Timestamp) -> Result<Option<Claimed>, Fault> {
    let Some(stored) = posts::find(db, id).await?.filter(|it| !it.is_claimed(now)) else {
        return Ok(None);
    };
    let claim = async {
        let plan = match stored.post.kind.as_str() {
            DAILY => daily_post::plan_post(db, &stored.post, now).await?,
            duel::desertion::POST => duel::desertion::plan_post(db, &stored.post).await?,
            _ => arena::plan_post(db, &stored.post, now).await?,
        };
        posts::claim(db, stored, plan, now).await
    };
    match claim.await {
        Err(Fault::Conflict) => Ok(None),
        claimed => claimed,
    }
}

/// Deletes whatever has expired by then.
pub async fn prune(db: &Db, now: Timestamp) -> Result<(), Fault> {
    quotas::prune(db, now).await?;
    upkeep::prune(db, now).await?;
    puzzle::prune(db, now).await?;
    game::store::prune(db, now).await?;
    db.scrub().await
}
