//! A server's standings in full, read a slice at a time so that clicks get their turn.

use super::players::player_columns;
use super::restrictions::hidden_in;
use super::{Fault, Row, Statement, Store};
use crate::game::{Ladder, Player, Scope, Standing, UserId};

const PLAYERS_PER_SLICE: i64 = 200;

/// A player with every ladder that they are on.
pub struct Entry {
    pub player: Player,
    pub standings: Vec<(Ladder, Standing)>,
}

impl Entry {
    pub fn on(&self, ladder: Ladder) -> Option<Standing> {
        self.standings.iter().find_map(|&(on, standing)| (on == ladder).then_some(standing))
    }
}

impl Store {
    /// Those that have any scores.
    pub async fn scopes(&self) -> Result<Vec<Scope>, Fault> {
        let query = Statement::new("SELECT DISTINCT scope FROM standings ORDER BY scope");
        self.all(query, |row| row.get("scope").map(Scope)).await
    }

    /// The next players down that ladder. None once it has ended.
    pub async fn entries(
        &self,
        scope: Scope,
        ladder: Ladder,
        after: Option<&Entry>,
    ) -> Result<Vec<Entry>, Fault> {
        let query = Statement::new(concat!(
            "SELECT slice.player, ladder, wins, draws, losses, standings.points, streak, best_streak, ",
            player_columns!("players", ""),
            " FROM (SELECT player, points FROM standings
                WHERE scope = $1 AND ladder = $2 AND points <= $3 AND (points < $3 OR player > $4)
                    AND player NOT IN ",
            hidden_in!("$1"),
            " ORDER BY points DESC, player LIMIT $5) slice
            CROSS JOIN standings
            LEFT JOIN players ON players.player = slice.player AND players.scope = $1
            WHERE standings.player = slice.player AND standings.scope = $1
            ORDER BY slice.points DESC, slice.player",
        ));
        let key = after.and_then(|entry| entry.on(ladder)).map_or(i64::MAX, |it| it.sort_key().0);
        let query = query.integer(scope.0).text(ladder).integer(key);
        let query =
            query.integer(after.map_or(0, |entry| entry.player.id.0)).integer(PLAYERS_PER_SLICE);
        let read = |row: &Row| {
            let ladder = row.named("ladder")?;
            Ok((row.player(UserId(row.get("player")?))?, (ladder, row.standing(ladder)?)))
        };
        let rows = self.all(query, read).await?;
        let entry = |rows: &[(Player, _)]| {
            let standings = rows.iter().map(|&(_, standing)| standing).collect();
            Some(Entry { player: rows.first()?.0.clone(), standings })
        };
        Ok(rows.chunk_by(|one, next| one.0.id == next.0.id).filter_map(entry).collect())
    }
}
