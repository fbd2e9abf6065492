//! Where each server wants its daily post, and what has stopped its posts.

use sqlx::FromRow;

use super::{Changes, Result, Store, sql};
use crate::game::{Announcements, ChannelId, Day, Obstacle, Place, Scope, Timestamp};

#[derive(FromRow)]
struct AnnouncementsRow {
    channel: Option<ChannelId>,
    since: Option<Timestamp>,
    posted_day: Option<Day>,
    closed_channel: Option<ChannelId>,
    obstacle: Option<Obstacle>,
}

impl Store {
    pub async fn announcements(&self, scope: Scope) -> Result<Announcements> {
        let select = sql!("SELECT * FROM announcements WHERE scope = $1", scope);
        let read = |row: AnnouncementsRow| Announcements {
            channel: row.channel,
            since: row.since.unwrap_or_default(),
            posted_day: row.posted_day,
            stopped: row.closed_channel.zip(row.obstacle),
        };
        Ok(self.fetch_optional(select).await?.map(read).unwrap_or_default())
    }
}

impl Changes {
    /// A conflict if the daily post goes to that channel already.
    pub fn announce_in(&mut self, Place { scope, channel }: Place, now: Timestamp) {
        let upsert = "INSERT INTO announcements AS old (scope, channel, since) VALUES ($1, $2, $3)
            ON CONFLICT (scope) DO UPDATE SET channel = $2, since = $3, obstacle = NULL
            WHERE COALESCE(old.channel, 0) <> $2";
        self.push(sql!(upsert, scope, channel, now).guard(1));
    }

    pub fn stop_announcing(&mut self, scope: Scope) {
        self.push(sql!("DELETE FROM announcements WHERE scope = $1", scope));
    }

    pub fn note_daily_post(&mut self, scope: Scope, day: Day) {
        self.push(sql!("UPDATE announcements SET posted_day = $2 WHERE scope = $1", scope, day));
    }

    /// It also turns the daily post off, if that goes to the same channel.
    pub fn note_obstacle(&mut self, Place { scope, channel }: Place, obstacle: Obstacle) {
        let upsert = "INSERT INTO announcements AS old (scope, closed_channel, obstacle)
            VALUES ($1, $2, $3) ON CONFLICT (scope) DO UPDATE
            SET channel = NULLIF(old.channel, $2), closed_channel = $2, obstacle = $3";
        self.push(sql!(upsert, scope, channel, obstacle));
    }

    pub fn clear_obstacle(&mut self, Place { scope, channel }: Place) {
        let update =
            "UPDATE announcements SET obstacle = NULL WHERE scope = $1 AND closed_channel = $2";
        self.push(sql!(update, scope, channel));
    }
}
