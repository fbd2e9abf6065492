//! A server's daily post: the new puzzle, yesterday's solvers and the season's leaders.

mod screen;
mod store;

use std::time::Duration;

pub use screen::status;

use crate::ai::puzzle::Puzzle;
use crate::db::{Changes, Db, Fault};
use crate::discord::{Caller, Context, Sequel};
use crate::game::{Player, settings};
use crate::i18n::msg;
use crate::ids::Scope;
use crate::posts::{self, Announcements, CLAIM_TIME, DAILY, Plan, Post};
use crate::puzzle;
use crate::scores::{Ladder, Ranked, season, standings};
use crate::time::{Clock, DAY, Day, TimeOfDay, Timestamp, Zone};

/// Of the season, and of the solvers on each try.
const NAMED: i64 = 3;
/// After this long with nobody playing, the daily post rests.
const QUIET_TIME: Duration = DAY.saturating_mul(3);

/// A daily post that is due just before midnight may go out this late.
const MIDNIGHT_SLACK: Duration = Duration::from_mins(10);

#[derive(Clone, Debug)]
pub struct DailyNews {
    pub day: Day,
    pub puzzle: Puzzle,
    /// Yesterday's, for each try on which anyone solved it.
    pub solvers: Vec<Solvers>,
    pub leaders: Vec<Ranked>,
    /// Last month's, in a month's first post.
    pub champions: Option<season::Champions>,
}

#[derive(Clone, Debug)]
pub struct Solvers {
    pub try_number: u8,
    pub named: Vec<Player>,
    /// How many more there are.
    pub others: i64,
}

/// Turns it on for this channel. Returns today's post, for this click to send so that it can tell
/// the manager of a failure, unless it was on here already.
pub async fn start(Context { db, caller, .. }: &Context) -> Result<Option<Sequel>, Fault> {
    let Caller { place, clock: Clock { now, .. }, .. } = *caller;
    let zone = settings::zone(db, place.scope).await?;
    let post = Post::new(DAILY, place.scope.0, now, caller);
    let changes = [
        store::announce_in(place, now, zone.map(|zone| zone.time_of_day(now))),
        store::drop_post(place.scope),
        posts::add(&post),
        posts::postpone(post.id, now + CLAIM_TIME),
    ];
    let first = Sequel::SendPost { id: post.id.0, if_refused: msg!("announce-stopped") };
    Ok(db.try_commit(changes).await?.then_some(first))
}

/// For a server that is setting its zone, or the post's time of day in it. A post that has no local
/// time yet takes the one at which it now comes on that zone's clocks.
pub async fn reschedule(
    db: &Db,
    scope: Scope,
    zone: &Zone,
    post_at: Option<TimeOfDay>,
    now: Timestamp,
) -> Result<Changes, Fault> {
    let before = posts::announcements(db, scope).await?;
    let usual = before.channel.map(|_| zone.time_of_day(time_on(now.day(), &before, &Zone::UTC)));
    let Some(post_at) = post_at.or(before.post_at).or(usual) else { return Ok(Changes::new()) };
    let after = Announcements { post_at: Some(post_at), ..before };
    // If today's time has passed, today's puzzle gets its post at once.
    let day = if before.posted_day >= Some(now.day()) { now.day().next() } else { now.day() };
    Ok(vec![
        store::set_time(scope, post_at),
        store::move_post(scope, time_on(day, &after, zone).max(now)),
    ])
}

/// When that UTC day's puzzle is posted. Where the clocks change, a local time can fall twice into
/// one such day, or not at all. It then takes the first, or the day's last minute.
fn time_on(day: Day, announcements: &Announcements, zone: &Zone) -> Timestamp {
    let Some(post_at) = announcements.post_at else {
        return day.start() + announcements.since.day().start().until(announcements.since);
    };
    let first = zone.each_day_at(post_at, day.start()).find(|&time| time >= day.start());
    first.filter(|time| time.day() == day).unwrap_or(day.end() - Duration::from_mins(1))
}

pub async fn stop(db: &Db, scope: Scope) -> Result<(), Fault> {
    db.commit([store::stop_announcing(scope), store::drop_post(scope)]).await
}

pub async fn plan_post(db: &Db, post: &Post, now: Timestamp) -> Result<Plan, Fault> {
    let scope = post.place.scope;
    let mut plan = Plan::default();
    let announcements = posts::announcements(db, scope).await?;
    if announcements.channel != Some(post.place.channel) {
        return Ok(plan);
    }
    let zone = settings::zone(db, scope).await?.unwrap_or(Zone::UTC);
    let time_on = |day| time_on(day, &announcements, &zone);
    // After a downtime, only the last day that was missed is told of.
    let missed = [now.day(), now.day().previous()].map(time_on).into_iter().find(|&it| it <= now);
    let due = post.due.max(missed.unwrap_or(post.due));
    plan.next.push(post.followed_by(DAILY, scope.0, time_on(due.day().next())));
    plan.if_stopped.push(store::stop_announcing(scope));

    let quiet_since = due - QUIET_TIME;
    let is_resting = quiet_since >= announcements.since
        && !store::has_played_since(db, scope, quiet_since).await?;
    let day = due.day();
    let is_puzzle_open = day == now.day() || now < due + MIDNIGHT_SLACK;
    if is_puzzle_open && !is_resting && announcements.posted_day < Some(day) {
        // A month's first post crowns the last one's champion.
        let crowns = announcements.posted_day.unwrap_or(day.previous()).month() < day.month();
        let news = news(db, scope, day, crowns).await?;
        plan.news = Some(Box::new(move |writer| screen::post(&news, writer)));
        plan.if_sent.push(store::note_posted(scope, day));
    }
    Ok(plan)
}

async fn news(db: &Db, scope: Scope, day: Day, crowns: bool) -> Result<DailyNews, Fault> {
    let mut solvers = Vec::new();
    for try_number in 1..=puzzle::TRIES {
        let (count, named) =
            puzzle::solvers(db, scope, day.previous(), Some(try_number), NAMED).await?;
        let others = count - named.len() as i64;
        solvers.extend((count > 0).then_some(Solvers { try_number, named, others }));
    }
    let champions = match crowns {
        true => season::champions(db, scope, day.month().previous()).await?,
        false => None,
    };
    let leaders = standings::ranking(db, scope, Ladder::Season(day.month()), 0..NAMED).await?;
    Ok(DailyNews { day, puzzle: puzzle::puzzle_of(db, day).await?, solvers, leaders, champions })
}
