//! A server's daily post, and how much that server plays.

use super::posts::{CLAIM_TIME, Plan};
use super::{App, Caller, Champions, Fault, News, Usage};
use crate::ai::puzzle::Puzzle;
use crate::game::{
    Announcements, Day, Ladder, Player, Post, PostId, PostTopic, Ranked, Scope, TRIES, Timestamp,
};
use crate::store::Changes;

/// Of the season, and of the solvers on each try.
const NAMED: i64 = 3;

#[derive(Clone, Debug)]
pub struct DailyNews {
    pub day: Day,
    pub puzzle: Puzzle,
    /// Yesterday's, for each try on which anyone solved it.
    pub solvers: Vec<Solvers>,
    pub leaders: Vec<Ranked>,
    /// Last month's, in a month's first post.
    pub champions: Option<Champions>,
}

#[derive(Clone, Debug)]
pub struct Solvers {
    pub try_number: u8,
    pub named: Vec<Player>,
    /// How many more there are.
    pub others: i64,
}

impl App {
    pub async fn announcements(&self, caller: &Caller) -> Result<Announcements, Fault> {
        self.store.announcements(caller.place.scope).await
    }

    /// Turns the daily post on for this channel and this time of day. Returns the first post, to be
    /// sent at once, unless it was on here already.
    pub async fn announce_here(&self, caller: &Caller) -> Result<Option<PostId>, Fault> {
        let Caller { place, server_language, clock, .. } = *caller;
        let post = Post::new(PostTopic::Daily, place, server_language, clock.now, &mut rand::rng());
        let mut changes = Changes::default();
        changes.announce_in(place, clock.now);
        changes.drop_daily_post(place.scope);
        changes.add_post(&post);
        // This click sends it, so that it can tell the manager of a failure.
        changes.postpone_post(post.id, clock.now + CLAIM_TIME);
        Ok(self.store.try_commit(changes).await?.then_some(post.id))
    }

    pub async fn stop_announcing(&self, caller: &Caller) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.stop_announcing(caller.place.scope);
        changes.drop_daily_post(caller.place.scope);
        self.store.commit(changes).await
    }

    /// The last seven days, of which today is one, and then the seven before.
    pub async fn usage(&self, caller: &Caller) -> Result<[Usage; 2], Fault> {
        let scope = caller.place.scope;
        let tomorrow = caller.clock.now.day().next();
        let [end, middle, start] = [0, 1, 2].map(|spans| Day(tomorrow.0 - spans * Usage::DAYS));
        let latest = self.store.usage(scope, middle..end).await?;
        Ok([latest, self.store.usage(scope, start..middle).await?])
    }

    pub(super) async fn plan_daily_post(&self, post: &Post, now: Timestamp) -> Result<Plan, Fault> {
        let scope = post.place.scope;
        let mut plan = Plan::default();
        let announcements = self.store.announcements(scope).await?;
        if announcements.channel != Some(post.place.channel) {
            return Ok(plan);
        }
        let (last_due, next_due) = post.daily_times(now);
        plan.then.add_post(&post.followed_by(PostTopic::Daily, next_due, &mut rand::rng()));
        let is_resting = match announcements.needs_play_since(last_due) {
            Some(time) => !self.store.has_played_since(scope, time).await?,
            None => false,
        };
        if let Some(day) = post.day_in_the_news(now).filter(|_| !is_resting) {
            let news = self.daily_news(scope, day, announcements.opens_month(day)).await?;
            plan.news = Some(News::Daily(Box::new(news)));
            plan.then.note_daily_post(scope, day);
        }
        Ok(plan)
    }

    async fn daily_news(&self, scope: Scope, day: Day, crowns: bool) -> Result<DailyNews, Fault> {
        let mut solvers = Vec::new();
        for try_number in 1..=TRIES {
            let (count, named) =
                self.store.solvers(scope, day.previous(), Some(try_number), NAMED).await?;
            let others = count - named.len() as i64;
            solvers.extend((count > 0).then_some(Solvers { try_number, named, others }));
        }
        let champions = match crowns {
            true => self.champions(scope, day.month().previous()).await?,
            false => None,
        };
        let leaders = self.store.ranking(scope, Ladder::Season(day.month()), 0..NAMED).await?;
        Ok(DailyNews { day, puzzle: self.puzzle_of(day).await?, solvers, leaders, champions })
    }
}
