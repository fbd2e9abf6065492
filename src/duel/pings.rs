//! Who may be pinged: for their turn, by a challenge, and for an open one.

use std::collections::HashSet;
use std::time::Duration;

use crate::db::{Db, Fault, Flag, Query, quotas, sql};
use crate::discord::{Caller, Context};
use crate::game::players;
use crate::ids::{Scope, UserId};
use crate::time::{Clock, DAY, Day, Timestamp};

/// In this time, one person's challenges ping three people at most, and each of them once.
const PING_WINDOW: Duration = Duration::from_mins(10);

/// An open challenge alerts this many people at most, and each of them once in that time.
const ALERTS_PER_CHALLENGE: i64 = 5;

const ALERT_GAP: Duration = Duration::from_hours(24);

/// The bot never hears that someone has left a server, so their alerts lapse when they stay away.
pub const ALERT_DAYS: u32 = 30;
const ALERT_LIFE: Duration = DAY.saturating_mul(ALERT_DAYS);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alerts {
    Off,
    On,
    Lapsed,
}

/// Who has used the bot today, so that their alerts are renewed once a day and not at each click.
#[derive(Default)]
pub struct Renewals(std::sync::Mutex<(Day, HashSet<(Scope, UserId)>)>);

impl Renewals {
    pub async fn note_use(&self, Context { db, caller, .. }: &Context) -> Result<(), Fault> {
        let Caller { user, place, clock: Clock { now, .. }, .. } = *caller;
        if self.is_first_today(now.day(), place.scope, user)
            && alerts(db, caller).await? == Alerts::On
        {
            let update = "UPDATE players SET alerts_until = $3 WHERE player = $1 AND scope = $2";
            db.commit([sql!(update, user, place.scope, now.midnight() + ALERT_LIFE)]).await?;
        }
        Ok(())
    }

    fn is_first_today(&self, today: Day, scope: Scope, user: UserId) -> bool {
        let (day, seen) = &mut *self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if today > *day {
            (*day, *seen) = (today, HashSet::new());
        }
        seen.insert((scope, user))
    }
}

/// Turns the pings for the caller's turn off, or on again.
pub async fn mute(context: &Context, is_muted: bool) -> Result<(), Fault> {
    let Caller { user, place, .. } = context.caller;
    let update = "UPDATE players SET muted = $3 WHERE player = $1 AND scope = $2";
    players::change_own_row(context, sql!(update, user, place.scope, Flag(is_muted))).await
}

/// Turns the pings for open challenges on, or off again.
pub async fn set_alerts(context: &Context, are_on: bool) -> Result<(), Fault> {
    let Caller { user, place, .. } = context.caller;
    let update = "UPDATE players SET alerts = $3, alerts_until = $4
        WHERE player = $1 AND scope = $2";
    let until = context.caller.clock.now + ALERT_LIFE;
    players::change_own_row(context, sql!(update, user, place.scope, Flag(are_on), until)).await
}

pub async fn alerts(db: &Db, caller: &Caller) -> Result<Alerts, Fault> {
    let select = "SELECT alerts_until FROM players WHERE player = $1 AND scope = $2 AND alerts = 1";
    Ok(
        match db
            .fetch_column::<Timestamp>(sql!(select, caller.user, caller.place.scope))
            .await?
            .pop()
        {
            Some(until) if caller.clock.now < until => Alerts::On,
            Some(_) => Alerts::Lapsed,
            None => Alerts::Off,
        },
    )
}

/// Those who have waited longest for an alert come first.
pub async fn due_for_alert(
    db: &Db,
    scope: Scope,
    challenger: UserId,
    now: Timestamp,
) -> Result<Vec<UserId>, Fault> {
    let select = "SELECT player FROM players
        WHERE scope = $1 AND alerts = 1 AND alerted <= $3 AND player <> $2 AND alerts_until > $5
        ORDER BY alerted, player LIMIT $4";
    db.fetch_column(sql!(select, scope, challenger, now - ALERT_GAP, ALERTS_PER_CHALLENGE, now))
        .await
}

/// A conflict if one of them has had an alert meanwhile, or has turned alerts off.
pub fn note_alerts(scope: Scope, users: &[UserId], now: Timestamp) -> Query {
    let update = "UPDATE players SET alerted = $3
        WHERE scope = $1 AND alerts = 1 AND alerted <= $2 AND player IN (";
    sql!(update, scope, now - ALERT_GAP, now)
        .push_values(users, Query::bind)
        .push(")")
        .guard(users.len())
}

/// What uses up a ping of that guest by that challenger, or `None` if the challenge may not ping.
pub async fn allowance(
    db: &Db,
    challenger: UserId,
    guest: UserId,
    now: Timestamp,
) -> Result<Option<[Query; 2]>, Fault> {
    let pair = quotas::digest(db, "ping", &[challenger.0, guest.0]);
    let pings = [1, 2, 3].map(|number| quotas::digest(db, "pings", &[challenger.0, number]));
    let in_use = quotas::in_use(db, &[&pings[..], &[pair]].concat(), now).await?;
    let free = pings.into_iter().find(|ping| !in_use.contains_key(ping));
    let take = |digest| {
        quotas::take(quotas::QuotaUse { digest, used: 0, expires: now + PING_WINDOW }, now)
    };
    Ok(free.filter(|_| !in_use.contains_key(&pair)).map(|free| [pair, free].map(take)))
}
