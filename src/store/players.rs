use super::{Changes, Fault, Row, Statement, Store};
use crate::ai::Level;
use crate::game::{Name, Player, Scope, Timestamp, UserId};

impl Store {
    /// Someone who has never played has no names.
    pub async fn player(&self, scope: Scope, id: UserId) -> Result<Player, Fault> {
        let query = Statement::new(
            "SELECT display_name, chosen_name, last_level FROM players
            WHERE player = $1 AND scope = $2",
        );
        let found = self.one(query.integer(id.0).integer(scope.0), |row| row.player(id)).await?;
        Ok(found.unwrap_or(Player { id, display_name: None, chosen_name: None, last_level: None }))
    }

    /// Until when a challenge between these two must not ping again.
    pub async fn quiet_until(&self, from: UserId, to: UserId) -> Result<Timestamp, Fault> {
        let query =
            Statement::new("SELECT expires FROM pings WHERE pair = $1").integer(pair(from, to));
        Ok(Timestamp(self.one(query, |row| row.get("expires")).await?.unwrap_or_default()))
    }
}

impl Changes {
    /// Keeps the stored level unless one is given.
    pub fn note_player(
        &mut self,
        scope: Scope,
        id: UserId,
        display_name: Option<&Name>,
        level: Option<Level>,
    ) {
        let upsert = Statement::new(
            "INSERT INTO players (player, scope, display_name, last_level) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, scope) DO UPDATE
            SET display_name = $3, last_level = COALESCE($4, players.last_level)",
        );
        let upsert = upsert.integer(id.0).integer(scope.0);
        self.0.push(upsert.optional_text(display_name.map(Name::as_str)).optional_text(level));
    }

    pub fn choose_name(&mut self, scope: Scope, id: UserId, name: Option<&Name>) {
        let update = "UPDATE players SET chosen_name = $3 WHERE player = $1 AND scope = $2";
        let update = Statement::new(update).integer(id.0).integer(scope.0);
        self.0.push(update.optional_text(name.map(Name::as_str)));
    }

    /// A conflict if an earlier ping still asks for quiet.
    pub fn note_ping(&mut self, from: UserId, to: UserId, now: Timestamp, quiet_until: Timestamp) {
        let upsert = Statement::new(
            "INSERT INTO pings (pair, expires) VALUES ($1, $2)
            ON CONFLICT (pair) DO UPDATE SET expires = $2 WHERE pings.expires <= $3",
        );
        let upsert = upsert.integer(pair(from, to)).integer(quiet_until.0).integer(now.0);
        self.0.push(upsert.guard());
    }
}

/// Two ids mixed into one number that is neither. The row can then outlive `/forget-me`, which would
/// otherwise be a way to ping again.
const fn pair(from: UserId, to: UserId) -> i64 {
    const ODD: i64 = 0x5851_f42d_4c95_7f2d;
    (from.0.wrapping_mul(ODD).rotate_left(32) ^ to.0).wrapping_mul(ODD)
}

impl Row {
    pub fn player(&self, id: UserId) -> Result<Player, Fault> {
        self.player_in(["display_name", "chosen_name", "last_level"], id)
    }

    pub fn player_in(&self, columns: [&'static str; 3], id: UserId) -> Result<Player, Fault> {
        let [display_name, chosen_name, last_level] = columns;
        let name =
            |column| Ok::<_, Fault>(self.get::<Option<&str>>(column)?.and_then(Name::cleaned));
        Ok(Player {
            id,
            display_name: name(display_name)?,
            chosen_name: name(chosen_name)?,
            last_level: self.parse_optional(last_level, |level| level.parse().ok())?,
        })
    }
}
