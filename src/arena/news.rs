//! What is posted at an arena's start and end.

use std::iter::successors;
use std::time::Duration;

use super::rules::Arena;
use super::view::ArenaView;
use super::{entrants, screen, store};
use crate::db::{Db, Fault, Query};
use crate::discord::Caller;
use crate::game::settings;
use crate::ids::{ArenaId, UserId};
use crate::posts::{self, Plan, Post};
use crate::time::{Timestamp, Zone};

/// With the arena's own text, more would not fit in a message.
pub const REMINDERS_PER_POST: usize = 50;

/// After a longer downtime, a podium is no longer news.
const PODIUM_LIFE: Duration = Duration::from_hours(12);

/// The kind of an arena's post. Its name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Start,
    /// More of those who asked to be reminded, since one message can ping only so many.
    Reminders,
    End,
    /// Follows an end at which some games were still on.
    Podium,
    /// More of those who asked to be reminded, than the first word of it could ping.
    CalledOff,
}

pub fn add_post(arena: &Arena, stage: Stage, caller: &Caller) -> Query {
    let due = if stage == Stage::Start { arena.starts } else { arena.ends };
    posts::add(&Post { place: arena.place, ..Post::new(stage, arena.id.0, due, caller) })
}

pub async fn plan_post(db: &Db, post: &Post, now: Timestamp) -> Result<Plan, Fault> {
    let stage = post.kind.parse().or(Err(Fault::Unreadable("kind")))?;
    let Some(stored) = store::find(db, ArenaId(post.subject)).await? else {
        return Ok(Plan::default());
    };
    let view = ArenaView::of(db, stored.arena, now).await?;
    match stage {
        Stage::Start | Stage::Reminders => plan_start(db, post, view, stage).await,
        Stage::CalledOff => plan_called_off(db, post, view).await,
        Stage::Podium if view.may_change => Ok(Plan { is_early: true, ..Plan::default() }),
        Stage::End | Stage::Podium => plan_end(db, post, view, stage).await,
    }
}

async fn plan_start(db: &Db, post: &Post, view: ArenaView, stage: Stage) -> Result<Plan, Fault> {
    let mut plan = Plan::default();
    if view.is_over() {
        return Ok(plan);
    }
    let id = view.arena.id;
    let reminded = next_to_remind(db, post, Stage::Reminders, &mut plan).await?;
    if stage == Stage::Start {
        plan.news = Some(Box::new(move |writer| screen::start(&view, &reminded, writer)));
    } else if !reminded.is_empty() {
        plan.news =
            Some(Box::new(move |writer| screen::more_reminders(id, &reminded, writer.language)));
    }
    Ok(plan)
}

/// While games are still on, it says so, and the podium follows in a post of its own.
async fn plan_end(db: &Db, post: &Post, mut view: ArenaView, stage: Stage) -> Result<Plan, Fault> {
    let ArenaView { arena, now, .. } = view;
    let mut plan = Plan { is_unannounced: !arena.is_scheduled, ..Plan::default() };
    let follow = |about: ArenaId, stage: Stage, due| post.followed_by(stage, about.0, due);
    // The post has buttons for the next arena, so its id is the same if this is planned twice.
    if stage == Stage::End
        && let Some(next) = next_in_series(db, &arena, ArenaId(post.id.0), now).await?
    {
        view.next = Some(next);
        plan.then.extend(store::add_next(&next, arena.id));
        plan.then.push(entrants::carry_reminders(arena.id, next.id, true));
        plan.next.extend([
            follow(next.id, Stage::Start, next.starts),
            follow(next.id, Stage::End, next.ends),
        ]);
    }
    plan.next.extend(view.may_change.then(|| follow(arena.id, Stage::Podium, now)));
    if now < arena.ends + PODIUM_LIFE {
        plan.news = Some(Box::new(move |writer| screen::podium(&view, writer)));
    }
    Ok(plan)
}

/// It passes over any week in which another arena has taken its place.
pub async fn next_in_series(
    db: &Db,
    arena: &Arena,
    id: ArenaId,
    now: Timestamp,
) -> Result<Option<Arena>, Fault> {
    let zone = settings::zone(db, arena.place.scope).await?.unwrap_or(Zone::UTC);
    let open = store::open(db, arena.place.channel, now).await?;
    let is_taken = |next: &Arena| {
        open.iter().any(|it| it.id != arena.id && it.starts < next.ends && next.starts < it.ends)
    };
    let mut weeks =
        successors(arena.successor(id, &zone, now), |last| last.successor(id, &zone, now));
    Ok(weeks.find(|next| !is_taken(next)))
}

/// Pings those who asked to be reminded of an arena that has been called off.
async fn plan_called_off(db: &Db, post: &Post, view: ArenaView) -> Result<Plan, Fault> {
    let mut plan = Plan::default();
    let reminded = next_to_remind(db, post, Stage::CalledOff, &mut plan).await?;
    if !reminded.is_empty() {
        plan.news = Some(Box::new(move |writer| screen::called_off(&view, &reminded, writer)));
    }
    Ok(plan)
}

/// As many as one post can ping. Any others are left to another post, of that `stage`.
async fn next_to_remind(
    db: &Db,
    post: &Post,
    stage: Stage,
    plan: &mut Plan,
) -> Result<Vec<UserId>, Fault> {
    let id = ArenaId(post.subject);
    let mut reminded = entrants::to_remind(db, id, REMINDERS_PER_POST as i64 + 1).await?;
    if reminded.len() > REMINDERS_PER_POST {
        reminded.pop();
        plan.if_sent.push(posts::add(&post.followed_by(stage, id.0, post.due)));
    }
    plan.if_sent.extend(entrants::drop_reminders(id, &reminded));
    Ok(reminded)
}
