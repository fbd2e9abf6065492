//! A game to and from the columns of its row.

use sqlx::FromRow;

use super::db::Columns;
use super::fault::{Fault, Result};
use super::types::{Flag, MoveList};
use crate::game::{
    ArenaGame, ArenaId, ChannelId, Duel, Game, GameId, Kind, Lesson, Mode, Moment, Pace, Phase,
    Place, Scope, SeasonPoints, Solo, Step, Tally, Timestamp, Uncounted, UserId, Warning,
};
use crate::i18n::Language;
use crate::rules::{Mark, Outcome, Record, Variant};

#[derive(FromRow)]
pub struct GameRow {
    id: GameId,
    pub revision: i64,
    scope: Scope,
    channel: ChannelId,
    language: Language,
    host: UserId,
    host_mark: Mark,
    variant: Variant,
    moves: MoveList,
    step: Step,
    since: Timestamp,
    phase: String,
    outcome: Option<Outcome>,
    host_points: Option<i64>,
    guest_points: Option<i64>,
    ended_ms: Option<Moment>,
    lesson: Option<Lesson>,
    /// Only a game of one person has these.
    mode: Option<Mode>,
    next_mode: Option<Mode>,
    chosen_variant: Option<Variant>,
    next_mark: Option<Mark>,
    hinted: Flag,
    #[sqlx(flatten)]
    duel: DuelRow,
}

#[derive(FromRow)]
struct DuelRow {
    guest: Option<UserId>,
    pace: Option<Pace>,
    series_wins: i64,
    series_draws: i64,
    series_losses: i64,
    rating_change: Option<i64>,
    uncounted: Option<Uncounted>,
    rematch_by: Option<UserId>,
    warning: Option<String>,
    warned: Option<Timestamp>,
    guest_channel: Option<ChannelId>,
    turn_hidden: Flag,
    host_seen: Option<Timestamp>,
    guest_seen: Option<Timestamp>,
    quick_moves: i64,
    host_language: Option<Language>,
    arena: Option<ArenaId>,
    arena_counts: Flag,
    arena_late: Flag,
    walkover: Option<Mark>,
}

impl GameRow {
    pub fn into_game(self) -> Result<Game> {
        let phase = match self.phase.as_str() {
            "invited" => Phase::Invited,
            "playing" => Phase::Playing,
            ending => {
                Phase::Over(ending.parse().or(Err(Fault::Unreadable("phase")))?, self.outcome)
            }
        };
        let kind = match self.mode.zip(self.next_mode) {
            Some((mode, next_mode)) => Kind::Solo(Solo {
                mode,
                next_mode,
                hinted: self.hinted.0,
                chosen_variant: self.chosen_variant,
                next_mark: self.next_mark,
            }),
            None => Kind::Duel(self.duel.into_duel(self.since)?),
        };
        let points = self.host_points.zip(self.guest_points);
        Ok(Game {
            id: self.id,
            place: Place { scope: self.scope, channel: self.channel },
            language: self.language,
            host: self.host,
            host_mark: self.host_mark,
            kind,
            phase,
            record: replay(self.variant, self.moves)?,
            step: self.step,
            since: self.since,
            season_points: points.map(|(host, guest)| SeasonPoints { host, guest }),
            ended: self.ended_ms,
            lesson: self.lesson,
        })
    }
}

impl DuelRow {
    /// A duel of format 1 has no time but `since`, the start of its turn.
    fn into_duel(self, since: Timestamp) -> Result<Duel> {
        let warned = self.warned.unwrap_or(since);
        let warning = match self.warning.as_deref() {
            None => None,
            Some("sending") => Some(Warning::Sending(warned)),
            Some("shown") => Some(Warning::Shown(warned)),
            Some(_) => return Err(Fault::Unreadable("warning")),
        };
        Ok(Duel {
            guest: self.guest,
            pace: self.pace.unwrap_or_default(),
            series: Tally {
                wins: self.series_wins,
                draws: self.series_draws,
                losses: self.series_losses,
            },
            rating_change: self.rating_change,
            uncounted: self.uncounted,
            arena: self.arena.map(|arena| ArenaGame {
                arena,
                counts: self.arena_counts.0,
                is_late: self.arena_late.0,
                walkover: self.walkover,
            }),
            rematch_by: self.rematch_by,
            warning,
            is_turn_hidden: self.turn_hidden.0,
            guest_channel: self.guest_channel,
            host_seen: self.host_seen.unwrap_or(since),
            guest_seen: self.guest_seen.unwrap_or(since),
            quick_moves: self.quick_moves,
            host_language: self.host_language,
        })
    }
}

pub fn replay(variant: Variant, moves: MoveList) -> Result<Record> {
    Record::replay(variant, moves.0).or(Err(Fault::Unreadable("moves")))
}

/// The columns that a click can change and that no index of live games holds.
pub fn state_columns(game: &Game, others: Columns) -> Columns {
    let phase = match game.phase {
        Phase::Invited => "invited".to_owned(),
        Phase::Playing => "playing".to_owned(),
        Phase::Over(ending, _) => ending.to_string(),
    };
    let solo = game.solo();
    let duel = game.duel().unwrap_or_default();
    let warning = duel.warning.map(|warning| match warning {
        Warning::Sending(time) => ("sending", time),
        Warning::Shown(time) => ("shown", time),
    });
    others
        .set("channel", game.place.channel)
        .set("language", game.language)
        .set("host_mark", game.host_mark)
        .set("variant", game.variant())
        .set("moves", MoveList(game.record.moves().to_vec()))
        .set("step", game.step)
        .set("since", game.since)
        .set("phase", phase)
        .set("outcome", game.outcome())
        .set("host_points", game.season_points.map(|points| points.host))
        .set("guest_points", game.season_points.map(|points| points.guest))
        .set("ended_ms", game.ended)
        .set("lesson", game.lesson)
        .set("mode", solo.map(|solo| solo.mode))
        .set("next_mode", solo.map(|solo| solo.next_mode))
        .set("chosen_variant", solo.and_then(|solo| solo.chosen_variant))
        .set("next_mark", solo.and_then(|solo| solo.next_mark))
        .set("hinted", Flag(solo.is_some_and(|solo| solo.hinted)))
        .set("pace", game.duel().map(|duel| duel.pace))
        .set("series_wins", duel.series.wins)
        .set("series_draws", duel.series.draws)
        .set("series_losses", duel.series.losses)
        .set("rating_change", duel.rating_change)
        .set("uncounted", duel.uncounted)
        .set("rematch_by", duel.rematch_by)
        .set("warning", warning.map(|(stage, _)| stage))
        .set("warned", warning.map(|(_, time)| time))
        .set("guest_channel", duel.guest_channel)
        .set("turn_hidden", Flag(duel.is_turn_hidden))
        .set("host_seen", duel.host_seen)
        .set("guest_seen", duel.guest_seen)
        .set("quick_moves", duel.quick_moves)
        .set("host_language", duel.host_language)
        .set("arena_counts", Flag(duel.arena.is_some_and(|part| part.counts)))
        .set("arena_late", Flag(duel.arena.is_some_and(|part| part.is_late)))
        .set("walkover", duel.arena.and_then(|part| part.walkover))
}

/// The indexed columns that can change. Most moves leave them alone, and so write only one page.
pub fn key_columns(game: &Game, others: Columns) -> Columns {
    let (guest, slot, expires) = keys(game);
    others.set("guest", guest).set("slot", slot).set("expires", expires)
}

pub fn keys(game: &Game) -> (Option<UserId>, Option<String>, Option<i64>) {
    const HOUR: i64 = 3600;
    let slot = (!game.is_over()).then(|| game.slot().to_string());
    // The expiry is rounded up, so that it seldom changes.
    (game.guest(), slot, game.expiry().map(|expiry| (expiry.0 / HOUR + 1) * HOUR))
}
