//! What is posted at an arena's start and end.

use std::time::Duration;

use super::posts::Plan;
use super::{App, ArenaView, Fault, News};
use crate::game::{Arena, ArenaId, ArenaStage, Post, PostTopic, Timestamp, UserId};

/// With the arena's own text, more would not fit in a message.
const REMINDERS_PER_POST: usize = 50;
/// After a longer downtime, a podium is no longer news.
const PODIUM_LIFE: Duration = Duration::from_hours(12);

#[derive(Clone, Debug)]
pub enum ArenaNews {
    Start { view: ArenaView, reminded: Vec<UserId> },
    Reminders { arena: ArenaId, reminded: Vec<UserId> },
    End(ArenaView),
}

impl App {
    pub(super) async fn plan_arena_post(
        &self,
        post: &Post,
        id: ArenaId,
        stage: ArenaStage,
        now: Timestamp,
    ) -> Result<Plan, Fault> {
        let Some(stored) = self.store.arena(id).await? else { return Ok(Plan::default()) };
        let view = self.view_arena(stored.arena, now).await?;
        match stage {
            ArenaStage::Start | ArenaStage::Reminders => self.plan_start(post, view, stage).await,
            ArenaStage::Podium if view.may_change => Ok(Plan { is_early: true, ..Plan::default() }),
            ArenaStage::End | ArenaStage::Podium => self.plan_end(post, view, stage).await,
        }
    }

    async fn plan_start(
        &self,
        post: &Post,
        view: ArenaView,
        stage: ArenaStage,
    ) -> Result<Plan, Fault> {
        let mut plan = Plan::default();
        if view.is_over() {
            return Ok(plan);
        }
        let arena = view.arena.id;
        let mut reminded = self.store.to_remind(arena, REMINDERS_PER_POST as i64 + 1).await?;
        if reminded.len() > REMINDERS_PER_POST {
            reminded.pop();
            let more = PostTopic::Arena(arena, ArenaStage::Reminders);
            plan.then.add_post(&post.followed_by(more, view.now, &mut rand::rng()));
        }
        plan.then.drop_reminders(arena, &reminded);
        plan.news = match stage {
            ArenaStage::Start => Some(News::Arena(Box::new(ArenaNews::Start { view, reminded }))),
            _ if reminded.is_empty() => None,
            _ => Some(News::Arena(Box::new(ArenaNews::Reminders { arena, reminded }))),
        };
        Ok(plan)
    }

    /// While games are still on, it says so, and the podium follows in a post of its own.
    async fn plan_end(
        &self,
        post: &Post,
        mut view: ArenaView,
        stage: ArenaStage,
    ) -> Result<Plan, Fault> {
        let mut plan = Plan::default();
        let ArenaView { arena, now, .. } = view;
        let open = self.store.open_arenas(arena.place.channel, now).await?;
        // A server lets the bot post in a channel by scheduling an arena there, or by its daily post.
        let may_post = open.iter().chain([&arena]).any(|arena| arena.is_scheduled)
            || self.store.announcements(arena.place.scope).await?.channel
                == Some(arena.place.channel);
        if !may_post {
            return Ok(plan);
        }
        let follow = |about: ArenaId, stage, due| {
            post.followed_by(PostTopic::Arena(about, stage), due, &mut rand::rng())
        };
        // The post has buttons for the next arena, so its id is the same if this is planned twice.
        let next = arena.successor(ArenaId(post.id.0), now);
        let has_room = |next: &Arena| !open.iter().any(|other| other.clashes_with(next));
        if let Some(next) = next.filter(|next| stage == ArenaStage::End && has_room(next)) {
            view.next = Some(next);
            plan.then.add_next_arena(&next, arena.id);
            plan.then.add_post(&follow(next.id, ArenaStage::Start, next.starts));
            plan.then.add_post(&follow(next.id, ArenaStage::End, next.ends));
        }
        if view.may_change {
            plan.then.add_post(&follow(arena.id, ArenaStage::Podium, now));
        }
        let is_news = now < arena.ends + PODIUM_LIFE;
        plan.news = is_news.then_some(News::Arena(Box::new(ArenaNews::End(view))));
        Ok(plan)
    }
}
