//! Open challenges, and what two people have played against each other. A row of `rivalries` is
//! from the side of the lower id.

use sqlx::FromRow;

use super::standings::TallyRow;
use super::types::Digest;
use super::{Changes, Result, Store, StoredGame, sql};
use crate::game::{ChannelId, Credit, Day, Game, Ladder, Scope, Tally, Timestamp, UserId};
use crate::rules::Variant;

/// What decides whether a duel counts, and for how much.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct DuelHistory {
    /// How many of this pair's duels have counted today.
    pub duels_today: i64,
    pub is_either_hidden: bool,
    pub host_rating_gained: i64,
    pub guest_rating_gained: i64,
}

impl Store {
    /// Those made after `since`, oldest first, even if their time is up.
    pub async fn open_challenges(
        &self,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Vec<StoredGame>> {
        let select = "WITH game AS (SELECT * FROM games WHERE channel = CAST($1 AS BIGINT)
            AND phase = 'invited' AND guest IS NULL AND since > CAST($2 AS BIGINT))";
        let mut challenges = self.games(sql!(select, channel, since)).await?;
        challenges.sort_by_key(|stored| stored.game.since);
        Ok(challenges)
    }

    /// The last duel that this one's players have finished in its channel, outside arenas.
    pub async fn latest_round(&self, game: &Game) -> Result<Option<StoredGame>> {
        let select =
            "WITH game AS (SELECT * FROM games WHERE guest IN ($1, $2) AND guest IS NOT NULL
                AND host + 0 IN ($1, $2) AND channel = $3 AND arena IS NULL
                AND phase IN ('played-out', 'resigned', 'timed-out')
            ORDER BY COALESCE(ended_ms, 1000 * since) DESC,
                series_wins + series_draws + series_losses DESC LIMIT 1)";
        Ok(self.games(sql!(select, game.host, game.guest(), game.place.channel)).await?.pop())
    }

    /// `pair` is the digest under which the two players' duels of that day are counted.
    pub async fn duel_history(&self, game: &Game, day: Day, pair: Digest) -> Result<DuelHistory> {
        // Format 1 counted duels in `rivalries`, which holds for the rest of the day of an upgrade.
        let select = "SELECT COALESCE((SELECT used FROM quotas WHERE digest = $5),
                (SELECT rated FROM rivalries WHERE scope = $1 AND low IN ($2, $3) AND high IN ($2, $3)
                    AND variant = 'all' AND day = $4), 0) AS duels_today,
            EXISTS (SELECT 1 FROM restrictions
                WHERE scope = $1 AND kind = 'hidden' AND player IN ($2, $3)) AS is_either_hidden,
            COALESCE((SELECT points FROM standings
                WHERE player = $2 AND scope = $1 AND ladder = $6), 0) AS host_rating_gained,
            COALESCE((SELECT points FROM standings
                WHERE player = $3 AND scope = $1 AND ladder = $6), 0) AS guest_rating_gained";
        let rated = Ladder::ratings(game.variant());
        self.fetch_one(sql!(select, game.place.scope, game.host, game.guest(), day, pair, rated))
            .await
    }

    /// From the side of the first of the two, in one variant or in all.
    pub async fn rivalry(
        &self,
        scope: Scope,
        pair: [UserId; 2],
        of: Option<Variant>,
    ) -> Result<Tally> {
        let [user, rival] = pair;
        let select = "SELECT wins, draws, losses FROM rivalries
            WHERE scope = $1 AND low = $2 AND high = $3 AND variant = COALESCE($4, 'all')";
        let row = self.fetch_optional(sql!(select, scope, user.min(rival), user.max(rival), of));
        let tally = row.await?.map(|row: TallyRow| Tally::from(row)).unwrap_or_default();
        Ok(if user < rival { tally } else { tally.opposite() })
    }
}

impl Changes {
    pub fn add_to_rivalry(&mut self, scope: Scope, mut credits: [Credit; 2]) {
        credits.sort_by_key(|credit| credit.user);
        let [low, high] = credits;
        let Tally { wins, draws, losses } = low.result.into();
        let upsert = "INSERT INTO rivalries AS old
                (scope, low, high, variant, wins, draws, losses, day, rated)
            VALUES ($1, $2, $3, 'all', $5, $6, $7, 0, 0), ($1, $2, $3, $4, $5, $6, $7, 0, 0)
            ON CONFLICT (scope, low, high, variant) DO UPDATE
            SET wins = old.wins + $5, draws = old.draws + $6, losses = old.losses + $7";
        self.push(sql!(upsert, scope, low.user, high.user, low.variant, wins, draws, losses));
    }
}
