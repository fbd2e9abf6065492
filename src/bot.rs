//! The one list of features: which of them gets a command, a button or a post that is due.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{CreateCommand, InstallationContext};
use tokio::time::Instant;
use tracing::error;

use crate::click_order::ClickOrder;
use crate::db::{Db, Fault, quotas};
use crate::discord::{
    Command, Context, Failure, Handled, HostDetails, Input, Interaction, Link, Placement, Refusal,
    Renderer, Reply, Request, Servers, Status, TurnedAway, refusal, until_settled, user_command,
};
use crate::game::{self, BoardButton, Duel, Focus, Game, GameView, Kind, Sorted, Tap, language};
use crate::i18n::msg;
use crate::ids::{GameId, Step, UserId};
use crate::managers::moderate;
use crate::posts::{self, Claimed, DAILY, PostId};
use crate::scores::upkeep;
use crate::time::Timestamp;
use crate::{
    arena, champion_role, coach, daily_post, duel, games_list, help, leaderboard, managers, menu,
    privacy, puzzle, rename, solo,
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
    moderate::COMMAND,
    arena::COMMAND,
];

/// How long an interaction's id is remembered. By then its signature is too old to be accepted.
const REPLAY_TIME: Duration = Duration::from_mins(15);

/// Nobody sees a message and answers it in less.
const REACTION_TIME: Duration = Duration::from_millis(400);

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
    if is_unmeant(interaction) {
        return Ok(Reply::nothing());
    }
    if is_replay(&context.db, interaction).await? {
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
            None => Box::pin(press(context, id, input)).await,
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

async fn press(context: &Context, id: &str, input: &Input) -> Handled {
    if let Some(button) = solo::Button::parse(id) {
        return solo::press(context, button, input).await;
    } else if let Some(button) = duel::Button::parse(id) {
        if let duel::Button::Take { game, .. } = button
            && let Some(list) = games_list::redraw_if_over(context, game).await?
        {
            return Ok(list);
        }
        return match duel::Click::of(&button, context.caller.user) {
            Some(click) => click_duel(context, duel::load(context, click.game).await?, click).await,
            None => duel::press(context, button).await,
        };
    } else if let Some(button) = menu::Button::parse(id) {
        return menu::press(context, button, input).await;
    }
    let context = &language::fixed_for(context).await?;
    if let Some(link) = Link::parse(id) {
        follow(context, link, input).await
    } else if let Some(button) = coach::Button::parse(id) {
        coach::press(context, button).await
    } else if let Some(button) = puzzle::DailyButton::parse(id) {
        puzzle::press_daily(context, button).await
    } else if let Some(button) = puzzle::PracticeButton::parse(id) {
        puzzle::press_practice(context, button).await
    } else if let Some(button) = puzzle::LessonButton::parse(id) {
        puzzle::press_lesson(context, button).await
    } else if let Some(button) = arena::Button::parse(id) {
        arena::press(context, button).await
    } else if let Some(button) = games_list::Button::parse(id) {
        games_list::press(context, button).await
    } else if let Some(button) = leaderboard::Button::parse(id) {
        leaderboard::press(context, button).await
    } else if let Some(button) = managers::settings::Button::parse(id) {
        managers::settings::press(context, button, input).await
    } else if let Some(button) = moderate::Button::parse(id) {
        moderate::press(context, button, input).await
    } else if let Some(button) = managers::reset::Button::parse(id) {
        managers::reset::press(context, button).await
    } else if let Some(button) = managers::export::Button::parse(id) {
        managers::export::press(context, button).await
    } else if let Some(button) = champion_role::Button::parse(id) {
        champion_role::press(context, button, input).await
    } else if let Some(button) = privacy::Button::parse(id) {
        privacy::press(context, button).await
    } else if let Some(button) = rename::Button::parse(id) {
        rename::press(context, button).await
    } else if let Some(button) = help::Button::parse(id) {
        Ok(help::press(context, button))
    } else {
        Err(Refusal::unknown().into())
    }
}

async fn follow(context: &Context, link: Link, input: &Input) -> Handled {
    match (link, input) {
        (Link::Hint { game }, _) => coach::hint(context, game, false).await,
        (Link::Review { game }, _) => coach::open_review(context, game).await,
        (Link::Rules { variant }, _) => Ok(help::rules(context, variant)),
        (Link::More { variant, mode }, _) => {
            menu::more(context, variant, mode.and_then(|it| it.parse().ok())).await
        }
        (Link::Settings, _) => managers::settings::show(context, Placement::InPlace).await,
        (Link::Cancel, _) => Ok(context.note(Placement::InPlace, msg!("cancelled"))),
        (Link::Name { .. }, Input::Form(None)) => Err(refusal!("name-unreadable").into()),
        (Link::Name { game }, Input::Form(Some(typed))) => {
            rename::save(context, typed).await?;
            let Some(game) = game else {
                return Ok(context.note(Placement::InPlace, msg!("name-saved")));
            };
            match press_board(context, BoardButton::Show { game }).await {
                // The game went while the form was open.
                Err(Failure::Refused(_) | Failure::GameGone) => {
                    Ok(context.note(Placement::Private, msg!("name-saved")))
                }
                redrawn => redrawn,
            }
        }
        (Link::Name { game }, _) => rename::open(context, game).await,
    }
}

fn game_of(request: &Request) -> Option<GameId> {
    let Request::Press(id, _) = request else { return None };
    BoardButton::parse(id).map(|it| it.game()).or_else(|| duel::Button::parse(id)?.game())
}

/// The second half of a double tap lands on whatever the first has put there. Only those who are
/// turning pages can mean to tap that fast.
fn is_unmeant(Interaction { request, message_age, .. }: &Interaction) -> bool {
    let Request::Press(id, _) = request else { return false };
    message_age.is_some_and(|age| age < REACTION_TIME) && !turns_a_page(id)
}

fn turns_a_page(id: &str) -> bool {
    use leaderboard::Button::{Champions, Page};
    matches!(leaderboard::Button::parse(id), Some(Page { .. } | Champions { .. }))
        || matches!(games_list::Button::parse(id), Some(games_list::Button::Page { .. }))
        || matches!(moderate::Button::parse(id), Some(moderate::Button::List { .. }))
        || matches!(arena::Button::parse(id), Some(arena::Button::Page { .. }))
        || matches!(coach::Button::parse(id), Some(coach::Button::Step { .. }))
        || puzzle::steps_through_a_solution(id)
}

/// Whether some process has been given this interaction before.
async fn is_replay(db: &Db, interaction: &Interaction) -> Result<bool, Fault> {
    // A move names the step that it is for, so a second copy of it changes nothing.
    let is_move = |id| matches!(BoardButton::parse(id), Some(BoardButton::Play { .. }));
    if !interaction.may_be_replayed
        || matches!(&interaction.request, Request::Press(id, _) if is_move(id))
    {
        return Ok(false);
    }
    let now = interaction.caller.clock.now;
    let digest = quotas::digest(db, "interaction", &[interaction.id]);
    let first_use = quotas::QuotaUse { digest, used: 0, expires: now + REPLAY_TIME };
    Ok(!db.try_commit([quotas::take(first_use, now)]).await?)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_features_have_a_button_of_one_name() {
        let mut names = [
            BoardButton::NAMES,
            Link::NAMES,
            solo::Button::NAMES,
            duel::Button::NAMES,
            menu::Button::NAMES,
            coach::Button::NAMES,
            puzzle::DailyButton::NAMES,
            puzzle::PracticeButton::NAMES,
            puzzle::LessonButton::NAMES,
            arena::Button::NAMES,
            games_list::Button::NAMES,
            leaderboard::Button::NAMES,
            managers::settings::Button::NAMES,
            moderate::Button::NAMES,
            managers::reset::Button::NAMES,
            managers::export::Button::NAMES,
            privacy::Button::NAMES,
            champion_role::Button::NAMES,
            rename::Button::NAMES,
            help::Button::NAMES,
        ]
        .concat();
        names.sort_unstable();
        let shared: Vec<_> = names.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]).collect();
        assert_eq!(shared, ["review"], "its link has one argument, and its steps have more");
    }
}
