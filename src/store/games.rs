//! Games, as rows.
//!
//! The casts are for speed. On a table with partial indexes, SQLite compiles a statement afresh for
//! each value of a bare parameter in its `WHERE`.

use std::str::FromStr;

use super::{Changes, Fault, Row, Statement, Store};
use crate::game::{
    ChannelId, Duel, Game, GameId, Kind, Mode, Phase, Place, Player, Scope, Slot, Solo, Step,
    Tally, Timestamp, UserId,
};
use crate::i18n::Language;
use crate::rules::{Move, Outcome, Record};

/// A stored game with everything that its board shows.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub game: Game,
    pub host: Player,
    pub guest: Option<Player>,
    /// The host's results against AiBot in this variant.
    pub tally: Tally,
    revision: i64,
}

impl StoredGame {
    pub fn player(&self, user: UserId) -> Option<&Player> {
        [&self.host].into_iter().chain(&self.guest).find(|player| player.id == user)
    }
}

macro_rules! games_where {
    ($condition:literal) => {
        Statement::new(concat!(
            "SELECT id, revision, games.scope, channel, language, host, guest, host_mark, variant,
                moves, step, since, phase, outcome, mode, next_mode, hinted,
                series_wins, series_draws, series_losses, rating_change, rematch_by,
                hosts.display_name, hosts.chosen_name, hosts.last_level,
                guests.display_name AS guest_display_name,
                guests.chosen_name AS guest_chosen_name, guests.last_level AS guest_last_level,
                COALESCE(total.wins, 0) - COALESCE(duels.wins, 0) AS wins,
                COALESCE(total.draws, 0) - COALESCE(duels.draws, 0) AS draws,
                COALESCE(total.losses, 0) - COALESCE(duels.losses, 0) AS losses
            FROM games
            LEFT JOIN players hosts ON hosts.player = host AND hosts.scope = games.scope
            LEFT JOIN players guests ON guests.player = guest AND guests.scope = games.scope
            LEFT JOIN standings total ON total.player = host AND total.scope = games.scope
                AND total.ladder = variant || '/all'
            LEFT JOIN standings duels ON duels.player = host AND duels.scope = games.scope
                AND duels.ladder = variant || '/people'
            WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>, Fault> {
        self.one(games_where!("id = CAST($1 AS BIGINT)").integer(id.0), read_stored).await
    }

    pub async fn live_game(&self, slot: Slot) -> Result<Option<StoredGame>, Fault> {
        self.one(games_where!("slot = CAST($1 AS TEXT)").text(slot), read_stored).await
    }

    pub async fn live_duels(&self, user: UserId) -> Result<Vec<StoredGame>, Fault> {
        let query =
            games_where!("(host = $1 OR guest = $1) AND mode IS NULL AND phase = 'playing'");
        self.all(query.integer(user.0), read_stored).await
    }
}

impl Changes {
    /// A conflict if another live game has its slot.
    pub fn add_game(&mut self, game: &Game) {
        let insert = Statement::new(
            "INSERT INTO games (id, host_mark, variant, moves, step, since, phase, outcome, mode,
                next_mode, hinted, series_wins, series_draws, series_losses, rating_change,
                rematch_by, guest, slot, expires, scope, channel, language, host, revision)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                $18, $19, $20, $21, $22, $23, 0)",
        );
        let insert = Keys::of(game).bind(bind_state(insert.integer(game.id.0), game));
        let insert = insert.integer(game.place.scope.0).integer(game.place.channel.0);
        self.0.push(insert.text(game.language).integer(game.host.0));
    }

    /// A conflict if the game has changed since `stored` was read.
    pub fn update_game(&mut self, stored: &StoredGame, game: &Game) {
        let update = Statement::new(
            "UPDATE games SET host_mark = $2, variant = $3, moves = $4, step = $5, since = $6,
                phase = $7, outcome = $8, mode = $9, next_mode = $10, hinted = $11,
                series_wins = $12, series_draws = $13, series_losses = $14, rating_change = $15,
                rematch_by = $16, revision = revision + 1
            WHERE id = CAST($1 AS BIGINT) AND revision = CAST($17 AS BIGINT)",
        );
        self.0.push(bind_state(update.integer(game.id.0), game).integer(stored.revision).guard());
        let keys = Keys::of(game);
        if keys != Keys::of(&stored.game) {
            let update = "UPDATE games SET guest = $2, slot = $3, expires = $4
                WHERE id = CAST($1 AS BIGINT)";
            self.0.push(keys.bind(Statement::new(update).integer(game.id.0)));
        }
    }
}

/// The indexed columns that can change. Most moves leave them alone, and so write one page.
#[derive(PartialEq)]
struct Keys {
    guest: Option<i64>,
    slot: Option<Slot>,
    expires: Option<i64>,
}

impl Keys {
    fn of(game: &Game) -> Self {
        const HOUR: i64 = 3600;
        Self {
            guest: game.duel().and_then(|duel| duel.guest).map(|guest| guest.0),
            slot: (!game.is_over()).then(|| game.slot()),
            expires: game.expiry().map(|expiry| (expiry.0 / HOUR + 1) * HOUR),
        }
    }

    fn bind(self, statement: Statement) -> Statement {
        statement.integer(self.guest).optional_text(self.slot).integer(self.expires)
    }
}

fn bind_state(statement: Statement, game: &Game) -> Statement {
    let moves: Vec<_> = game.record.moves().iter().map(|made| made.number().to_string()).collect();
    let phase = match game.phase {
        Phase::Invited => "invited".to_owned(),
        Phase::Playing => "playing".to_owned(),
        Phase::Over(ending, _) => ending.to_string(),
    };
    let (solo, duel) = (game.solo(), game.duel().unwrap_or_default());
    statement
        .text(game.host_mark)
        .text(game.variant())
        .text(moves.join(" "))
        .integer(game.step.0)
        .integer(game.since.0)
        .text(phase)
        .optional_text(game.outcome())
        .optional_text(solo.map(|solo| solo.mode))
        .optional_text(solo.map(|solo| solo.next_mode))
        .integer(i64::from(solo.is_some_and(|solo| solo.hinted)))
        .tally(duel.series)
        .integer(duel.rating_change)
        .integer(duel.rematch_by.map(|asker| asker.0))
}

fn read_stored(row: &Row) -> Result<StoredGame, Fault> {
    const GUEST_COLUMNS: [&str; 3] =
        ["guest_display_name", "guest_chosen_name", "guest_last_level"];
    let game = read_game(row)?;
    let guest = game.duel().and_then(|duel| duel.guest);
    Ok(StoredGame {
        host: row.player(game.host)?,
        guest: guest.map(|guest| row.player_in(GUEST_COLUMNS, guest)).transpose()?,
        tally: row.tally()?,
        revision: row.get("revision")?,
        game,
    })
}

fn read_game(row: &Row) -> Result<Game, Fault> {
    let variant = row.parse("variant", parsed)?;
    let record = row.parse("moves", |moves| {
        let numbers: Option<Vec<u8>> = moves.split_whitespace().map(parsed).collect();
        Record::replay(variant, numbers?.into_iter().map(Move::numbered)).ok()
    })?;
    let outcome = row.parse_optional("outcome", |outcome| match outcome {
        "draw" => Some(Outcome::Draw),
        winner => parsed(winner).map(Outcome::Win),
    })?;
    let phase = row.parse("phase", |phase| match phase {
        "invited" => Some(Phase::Invited),
        "playing" => Some(Phase::Playing),
        ending => Some(Phase::Over(parsed(ending)?, outcome)),
    })?;
    Ok(Game {
        id: GameId(row.get("id")?),
        place: Place { scope: Scope(row.get("scope")?), channel: ChannelId(row.get("channel")?) },
        language: Language::closest_to(row.get("language")?),
        host: UserId(row.get("host")?),
        host_mark: row.parse("host_mark", parsed)?,
        kind: read_kind(row)?,
        phase,
        record,
        step: Step(row.get("step")?),
        since: Timestamp(row.get("since")?),
    })
}

fn read_kind(row: &Row) -> Result<Kind, Fault> {
    let user = |column| Ok::<_, Fault>(row.get::<Option<i64>>(column)?.map(UserId));
    Ok(match row.parse_optional("mode", Mode::named)? {
        Some(mode) => Kind::Solo(Solo {
            mode,
            next_mode: row.parse("next_mode", Mode::named)?,
            hinted: row.get::<i64>("hinted")? != 0,
        }),
        None => Kind::Duel(Duel {
            guest: user("guest")?,
            series: Tally {
                wins: row.get("series_wins")?,
                draws: row.get("series_draws")?,
                losses: row.get("series_losses")?,
            },
            rating_change: row.get("rating_change")?,
            rematch_by: user("rematch_by")?,
        }),
    })
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
