//! A game to and from the columns of its row.

use super::{Fault, Row, Statement};
use crate::game::{
    ChannelId, Duel, Game, GameId, Kind, Mode, Phase, Place, Scope, Solo, Step, Tally, Timestamp,
    UserId, Warning,
};
use crate::i18n::Language;
use crate::rules::{Move, Outcome, Record};

/// The columns that a click can change and no index holds, in the order of `bind_state`.
macro_rules! state_columns {
    () => {
        "host_mark, variant, moves, step, since, phase, outcome, mode, next_mode, hinted,
        series_wins, series_draws, series_losses, rating_change, rematch_by, pace, warning, warned,
        host_seen, guest_seen, host_language, uncounted, channel, language"
    };
}
/// Their parameters, after the id's.
macro_rules! state_values {
    () => {
        "$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
        $22, $23, $24, $25"
    };
}
pub(super) use {state_columns, state_values};

pub fn bind_state(statement: Statement, game: &Game) -> Statement {
    let moves: Vec<_> = game.record.moves().iter().map(|made| made.number().to_string()).collect();
    let phase = match game.phase {
        Phase::Invited => "invited".to_owned(),
        Phase::Playing => "playing".to_owned(),
        Phase::Over(ending, _) => ending.to_string(),
    };
    let (solo, duel) = (game.solo(), game.duel().unwrap_or_default());
    let warning = duel.warning.map(|warning| match warning {
        Warning::Sending(time) => ("sending", time.0),
        Warning::Shown(time) => ("shown", time.0),
    });
    let (warning, warned) = warning.unzip();
    statement
        .integer(game.id.0)
        .text(game.host_mark)
        .text(game.variant())
        .text(moves.join(" "))
        .integer(game.step.0)
        .integer(game.since.0)
        .text(phase)
        .optional_text(game.outcome())
        .optional_text(solo.map(|solo| solo.mode))
        .optional_text(solo.map(|solo| solo.next_mode))
        .flag(solo.is_some_and(|solo| solo.hinted))
        .tally(duel.series)
        .integer(duel.rating_change)
        .integer(duel.rematch_by.map(|asker| asker.0))
        .optional_text(game.duel().map(|duel| duel.pace))
        .optional_text(warning)
        .integer(warned)
        .integer(duel.host_seen.0)
        .integer(duel.guest_seen.0)
        .optional_text(duel.host_language)
        .optional_text(duel.uncounted)
        .integer(game.place.channel.0)
        .text(game.language)
}

pub fn read_game(row: &Row) -> Result<Game, Fault> {
    let variant = row.named("variant")?;
    let record = row.parse("moves", |moves| {
        let numbers: Option<Vec<u8>> =
            moves.split_whitespace().map(|number| number.parse().ok()).collect();
        Record::replay(variant, numbers?.into_iter().map(Move::numbered)).ok()
    })?;
    let outcome = row.parse_optional("outcome", |outcome| match outcome {
        "draw" => Some(Outcome::Draw),
        winner => winner.parse().ok().map(Outcome::Win),
    })?;
    let phase = row.parse("phase", |phase| match phase {
        "invited" => Some(Phase::Invited),
        "playing" => Some(Phase::Playing),
        ending => Some(Phase::Over(ending.parse().ok()?, outcome)),
    })?;
    Ok(Game {
        id: GameId(row.get("id")?),
        place: Place { scope: Scope(row.get("scope")?), channel: ChannelId(row.get("channel")?) },
        language: Language::closest_to(row.get("language")?),
        host: UserId(row.get("host")?),
        host_mark: row.named("host_mark")?,
        kind: read_kind(row)?,
        phase,
        record,
        step: Step(row.get("step")?),
        since: Timestamp(row.get("since")?),
    })
}

fn read_kind(row: &Row) -> Result<Kind, Fault> {
    let Some(mode) = row.parse_optional("mode", Mode::named)? else {
        return read_duel(row).map(Kind::Duel);
    };
    let next_mode = row.parse("next_mode", Mode::named)?;
    Ok(Kind::Solo(Solo { mode, next_mode, hinted: row.flag("hinted")? }))
}

fn read_duel(row: &Row) -> Result<Duel, Fault> {
    let number = |column| row.get::<Option<i64>>(column);
    // A duel of format 1 has no time but the start of its turn.
    let since = row.get("since")?;
    let time = |column| number(column).map(|time| Timestamp(time.unwrap_or(since)));
    let warned = time("warned")?;
    Ok(Duel {
        guest: number("guest")?.map(UserId),
        pace: row.optional("pace")?.unwrap_or_default(),
        series: Tally {
            wins: row.get("series_wins")?,
            draws: row.get("series_draws")?,
            losses: row.get("series_losses")?,
        },
        rating_change: number("rating_change")?,
        uncounted: row.optional("uncounted")?,
        rematch_by: number("rematch_by")?.map(UserId),
        warning: row.parse_optional("warning", |warning| match warning {
            "sending" => Some(Warning::Sending(warned)),
            "shown" => Some(Warning::Shown(warned)),
            _ => None,
        })?,
        host_seen: time("host_seen")?,
        guest_seen: time("guest_seen")?,
        host_language: row.get::<Option<&str>>("host_language")?.map(Language::closest_to),
    })
}
