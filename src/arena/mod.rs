//! Timed tournaments in one channel. Their games are duels, which also score here.

mod batches;
mod board;
mod ending;
mod entrants;
mod lobby;
mod news;
mod pairing;
mod rules;
mod schedule;
mod screen;
mod start;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use board::{click, commit, reply as board_reply};
use ending::Order;
pub use entrants::{ArenaRecord, export, forget, reset, titles};
use lobby::Entrant;
use news::Stage;
pub use news::plan_post;
use pairing::Answer;
pub use rules::Arena;
use schedule::ArenaPlan;
use serde_json::Value;
use serenity::all::{CommandOptionType, CreateCommandOption};
use store::StoredArena;
pub use store::open;
use view::ArenaView;

use crate::discord::{
    Access, Command, Context, Failure, Given, Handled, OptionValue, Page, Person, Placement, Reply,
    buttons, option, options, refusal,
};
use crate::game::{Focus, language, restrictions, settings};
use crate::i18n::{MessageId, msg};
use crate::ids::ArenaId;
use crate::posts;
use crate::rules::Variant;
use crate::time::Zone;

pub const COMMAND: Command = Command {
    name: "arena",
    description: msg!("command-arena"),
    options: Options::definitions,
    access: Access::ManagersOrChosen,
    is_private: false,
    run: |context, given| Box::pin(run(context, given)),
};

options! {
    pub struct Options {
        minutes: Minutes = "option-minutes",
        variant: Variant = "option-arena-variant",
        starts: String = "option-starts",
        weekly: bool = "option-weekly",
    }
}

buttons! {
    pub enum Button {
        "arena-play" => Play { arena: ArenaId },
        /// The same as `Play`, from a board.
        "arena-next" => Next { arena: ArenaId },
        "arena-leave" => Leave { arena: ArenaId },
        "arena-standings" => Standings { arena: ArenaId },
        /// Only a private message turns its pages. A public one gives a private copy.
        "arena-page" => Page { arena: ArenaId, page: Page },
        "arena-remind" => Remind { arena: ArenaId, turn_on: bool },
        /// Only asks. An arena that has not begun is called off.
        "arena-end" => End { arena: ArenaId },
        "arena-end-yes" => ConfirmEnd { arena: ArenaId },
        "arena-skip" => Skip { arena: ArenaId },
        "arena-call-off" => CallOff { arena: ArenaId },
    }
}

/// How long an arena runs.
pub struct Minutes(u64);

impl Minutes {
    const RANGE: RangeInclusive<u64> = 5..=120;
}

impl OptionValue for Minutes {
    fn define(name: &str, description: MessageId) -> CreateCommandOption {
        let number = option(CommandOptionType::Integer, name, description);
        number.min_int_value(*Self::RANGE.start()).max_int_value(*Self::RANGE.end())
    }

    fn read(value: &Value, _: &[Person]) -> Option<Self> {
        value.as_u64().filter(|minutes| Self::RANGE.contains(minutes)).map(Self)
    }
}

async fn run(context: &Context, given: &Given) -> Handled {
    let Context { db, caller, .. } = context;
    let now = caller.clock.now;
    caller.check_visible()?;
    let options = Options::read(given)?;
    let zone = settings::zone(db, caller.place.scope).await?;
    let read_start = |typed: String| start::read(&typed, zone.as_ref(), caller.own_language(), now);
    let plan = ArenaPlan {
        variant: options.variant.unwrap_or(Arena::DEFAULT_VARIANT),
        length: Duration::from_mins(options.minutes.map_or(Arena::DEFAULT_MINUTES, |it| it.0)),
        starts: options.starts.map(read_start).transpose()?,
        is_weekly: options.weekly.unwrap_or_default(),
    };
    let may_post = match context.check_may_post().await {
        Err(refusal) if plan.is_scheduled() => return Err(refusal.into()),
        checked => checked.is_ok(),
    };
    let zone = zone.unwrap_or(Zone::UTC);
    let arena = plan.arena(caller.place, caller.user, now, &mut rand::rng());
    let newest = store::newest(db, caller.place.channel).await?;
    let others = store::open(db, caller.place.channel, now).await?;
    let (view, note) = if let Some(&other) =
        others.iter().find(|other| other.clashes_with(&arena, &zone))
    {
        let view = ArenaView::of(db, other, now).await?;
        let note = if view.is_upcoming() { msg!("arena-clash") } else { msg!("arena-running") };
        (view, Some(note))
    } else if plan.is_scheduled() && others.len() >= ArenaPlan::MOST_ARENAS {
        return Err(refusal!("refusal-too-many-arenas", most = ArenaPlan::MOST_ARENAS).into());
    } else {
        let mut changes = store::add(&arena, newest);
        changes.extend((arena.starts > now).then(|| news::add_post(&arena, Stage::Start, caller)));
        changes.extend(may_post.then(|| news::add_post(&arena, Stage::End, caller)));
        changes.extend(arena.is_scheduled.then(|| posts::clear_obstacle(arena.place)));
        changes.push(posts::follow_language(arena.place.scope, caller.guild_language));
        db.commit(changes).await?;
        (
            ArenaView { arena, now, rows: Vec::new(), may_change: false, next: None },
            (!may_post).then_some(msg!("arena-no-podium")),
        )
    };
    Ok(show(context, Placement::Public, view, Page::default(), note)
        .await?
        .must_be_seen(msg!("hidden-post")))
}

pub async fn press(context: &Context, button: Button) -> Handled {
    match button {
        Button::Play { arena } => play(context, arena, Placement::InPlace).await,
        // A finished board stays as it is.
        Button::Next { arena } => play(context, arena, Placement::Private).await,
        Button::Leave { arena } => leave(context, arena).await,
        Button::Standings { arena } => redraw(context, look(context, arena).await?).await,
        Button::Page { arena, page } => {
            show(context, context.own_placement(), look(context, arena).await?, page, None).await
        }
        Button::Remind { arena, turn_on } => remind(context, arena, turn_on).await,
        Button::End { arena } => ask_to_end(context, arena).await,
        Button::ConfirmEnd { arena } => end(context, arena, Order::End).await,
        Button::Skip { arena } => end(context, arena, Order::Skip).await,
        Button::CallOff { arena } => end(context, arena, Order::CallOff).await,
    }
}

/// The caller's game under way, or a new one with someone who is waiting, or else a wait.
/// `if_closed` is where the standings go, if the arena is not running.
async fn play(context: &Context, arena: ArenaId, if_closed: Placement) -> Handled {
    let Context { caller, .. } = context;
    caller.check_visible()?;
    let mut walkover = None;
    let reply = loop {
        match pairing::ask(context, arena).await? {
            Answer::Paired(view) => break board::new_game(*view, caller.clock),
            Answer::Waiting { until, passed_over_last } => {
                // `Next` may be on a private list or board, which has to stay.
                let placement = if if_closed == Placement::InPlace {
                    context.own_placement()
                } else {
                    if_closed
                };
                break context.reply(placement, move |it| {
                    screen::waiting(arena, until, passed_over_last, it.language)
                });
            }
            Answer::Closed(view) => {
                break show(context, if_closed, *view, Page::default(), None).await?;
            }
            Answer::InGame(game) => {
                let shown = board::leave_no_show(context, game).await?;
                if !shown.view.game.is_over() {
                    break board::reply(context, Placement::Public, shown, Focus::Board).await;
                }
                walkover = board::walkover_notice(shown.view);
            }
        }
    };
    Ok(reply.then(walkover))
}

async fn leave(context: &Context, id: ArenaId) -> Handled {
    let Context { db, caller, .. } = context;
    let stored = load(context, id).await?;
    let own = Entrant::among(&entrants::read(db, id, &[caller.user]).await?, caller.user);
    let was_waiting = own.is_waiting(caller.clock.now);
    if was_waiting {
        db.commit([store::update(&stored), entrants::stop_waiting(id, caller.user)]).await?;
    }
    if stored.arena.is_over(caller.clock.now) {
        return redraw(context, look(context, id).await?).await;
    }
    let note = if was_waiting { msg!("arena-left") } else { msg!("arena-not-waiting") };
    Ok(context.reply(Placement::InPlace, move |it| screen::not_waiting(id, note, it.language)))
}

/// Asks for a ping at the start, or takes that back. For a weekly arena, either holds for its series.
async fn remind(context: &Context, id: ArenaId, is_on: bool) -> Handled {
    let Context { db, caller, .. } = context;
    let mut view = look(context, id).await?;
    // On the message of a week that has passed, it is for the next.
    if let Some(next) = view.next {
        view = look(context, next.id).await?;
    }
    if !is_on {
        db.commit([entrants::stop_reminding(&view.arena, caller.user)]).await?;
    } else if !view.is_upcoming() {
        return redraw(context, view).await;
    } else if restrictions::is_hidden(db, caller.place.scope, caller.user).await? {
        return Err(refusal!("refusal-hidden-from-arena").into());
    } else {
        db.commit([entrants::add_reminder(&view.arena, caller.user)]).await?;
    }
    // It may be on a private podium or list, which has to stay.
    let placement = if is_on { Placement::Private } else { Placement::InPlace };
    Ok(context.reply(placement, move |it| screen::reminder(&view.arena, is_on, it.language)))
}

async fn ask_to_end(context: &Context, id: ArenaId) -> Handled {
    let view = look(context, id).await?;
    if view.is_over() {
        return redraw(context, view).await;
    }
    ending::ask(context, view).await
}

async fn end(context: &Context, id: ArenaId, order: Order) -> Handled {
    let (view, news) = ending::carry_out(context, load(context, id).await?, order).await?;
    Ok(redraw(context, view).await?.then(news))
}

async fn load(context: &Context, id: ArenaId) -> Result<StoredArena, Failure> {
    let stored = store::find(&context.db, id).await?;
    let stored = stored.filter(|stored| stored.arena.place.scope == context.caller.place.scope);
    Ok(stored.ok_or_else(|| refusal!("refusal-arena-gone"))?)
}

async fn look(context: &Context, id: ArenaId) -> Result<ArenaView, Failure> {
    Ok(ArenaView::of(&context.db, load(context, id).await?.arena, context.caller.clock.now).await?)
}

async fn redraw(context: &Context, view: ArenaView) -> Handled {
    show(context, Placement::InPlace, view, Page::default(), None).await
}

async fn show(
    context: &Context,
    placement: Placement,
    view: ArenaView,
    page: Page,
    note: Option<MessageId>,
) -> Handled {
    let Context { db, caller, .. } = context;
    let language = language::of_channel(db, caller.place.scope, caller.server_language).await?;
    let reader = Some(caller.user);
    let is_silent = caller.obstacle.is_some() && !view.is_over();
    Ok(Reply::new(placement, language, move |writer| {
        screen::arena(
            &view,
            page,
            reader,
            note.or(is_silent.then_some(msg!("arena-no-podium"))),
            writer,
        )
    }))
}
