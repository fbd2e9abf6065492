//! A game to and from the columns of its row.

use super::{Fault, Row, Statement};
use crate::ai::TurningPoint;
use crate::game::{
    ArenaGame, ArenaId, ChannelId, Duel, Game, GameId, Kind, Lesson, Mode, Phase, Place, Scope,
    SeasonPoints, Solo, Step, Tally, Timestamp, UserId, Warning,
};
use crate::i18n::Language;
use crate::rules::{Move, Outcome};

/// The columns that a click can change and no index holds, in the order of `bind_state`.
macro_rules! state_columns {
    () => {
        "host_mark, variant, moves, step, since, phase, outcome, mode, next_mode, hinted,
        series_wins, series_draws, series_losses, rating_change, rematch_by, pace, warning, warned,
        host_seen, guest_seen, host_language, uncounted, channel, language, host_points,
        guest_points, lesson, guest_channel, turn_hidden, arena, arena_counts"
    };
}
/// Their parameters, after the id's.
macro_rules! state_values {
    () => {
        "$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
        $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32"
    };
}
pub(super) use {state_columns, state_values};

pub fn bind_state(statement: Statement, game: &Game) -> Statement {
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
        .moves(game.record.moves())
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
        .integer(game.season_points.map(|points| points.host))
        .integer(game.season_points.map(|points| points.guest))
        .optional_text(game.lesson.map(write_lesson))
        .integer(duel.guest_channel.map(|channel| channel.0))
        .flag(duel.is_turn_hidden)
        .integer(duel.arena.map(|game| game.arena.0))
        .flag(duel.arena.is_some_and(|game| game.counts))
}

fn write_lesson(lesson: Lesson) -> String {
    let Some(point) = lesson.turning_point else { return "none".to_owned() };
    format!(
        "{} {} {} {}",
        point.number,
        point.played.number(),
        point.better.number(),
        point.verdict
    )
}

fn read_lesson(text: &str) -> Option<Lesson> {
    let turning_point = match text.split(' ').collect::<Vec<_>>()[..] {
        [number, played, better, verdict] => Some(TurningPoint {
            number: number.parse().ok()?,
            played: Move::numbered(played.parse().ok()?),
            better: Move::numbered(better.parse().ok()?),
            verdict: verdict.parse().ok()?,
        }),
        _ => None,
    };
    Some(Lesson { turning_point })
}

pub fn read_game(row: &Row) -> Result<Game, Fault> {
    let record = row.record()?;
    let (host, guest): (Option<i64>, Option<i64>) =
        (row.get("host_points")?, row.get("guest_points")?);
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
        season_points: host.zip(guest).map(|(host, guest)| SeasonPoints { host, guest }),
        lesson: row.parse_optional("lesson", read_lesson)?,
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
    let counts = row.flag("arena_counts")?;
    Ok(Duel {
        arena: number("arena")?.map(|id| ArenaGame { arena: ArenaId(id), counts }),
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
        guest_channel: number("guest_channel")?.map(ChannelId),
        is_turn_hidden: row.flag("turn_hidden")?,
        host_seen: time("host_seen")?,
        guest_seen: time("guest_seen")?,
        host_language: row.get::<Option<&str>>("host_language")?.map(Language::closest_to),
    })
}
