//! What is posted at an arena's start and end.

use std::time::Duration;

use super::rules::Arena;
use super::view::ArenaView;
use super::{entrants, screen, store};
use crate::db::{Db, Fault, Query};
use crate::discord::Caller;
use crate::ids::ArenaId;
use crate::posts::{self, Plan, Post};
use crate::time::Timestamp;

/// With the arena's own text, more would not fit in a message.
const REMINDERS_PER_POST: usize = 50;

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
    let mut reminded = entrants::to_remind(db, id, REMINDERS_PER_POST as i64 + 1).await?;
    if reminded.len() > REMINDERS_PER_POST {
        reminded.pop();
        plan.then.push(posts::add(&post.followed_by(Stage::Reminders, id.0, post.due)));
    }
    plan.then.extend(entrants::drop_reminders(id, &reminded));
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
    let mut plan = Plan::default();
    let ArenaView { arena, now, .. } = view;
    let open = store::open(db, arena.place.channel, now).await?;
    // A server lets the bot post in a channel by scheduling an arena there, or by its daily post.
    let may_post = open.iter().chain([&arena]).any(|arena| arena.is_scheduled)
        || posts::announcements(db, arena.place.scope).await?.channel == Some(arena.place.channel);
    if !may_post {
        return Ok(plan);
    }
    let follow =
        |about: ArenaId, stage: Stage, due| posts::add(&post.followed_by(stage, about.0, due));
    // The post has buttons for the next arena, so its id is the same if this is planned twice.
    let next = arena.successor(ArenaId(post.id.0), now);
    let has_room = |next: &Arena| !open.iter().any(|other| other.clashes_with(next));
    if let Some(next) = next.filter(|next| stage == Stage::End && has_room(next)) {
        view.next = Some(next);
        plan.then.extend(store::add_next(&next, arena.id));
        plan.then.push(follow(next.id, Stage::Start, next.starts));
        plan.then.push(follow(next.id, Stage::End, next.ends));
    }
    if view.may_change {
        plan.then.push(follow(arena.id, Stage::Podium, now));
    }
    if now < arena.ends + PODIUM_LIFE {
        plan.news = Some(Box::new(move |writer| screen::podium(&view, writer)));
    }
    Ok(plan)
}
