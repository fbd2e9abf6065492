//! A row of `games`, with all else that its board shows.

use sqlx::FromRow;

use super::kinds::{ArenaGame, Duel, Kind, Mode, Pace, Solo, Uncounted, Warning};
use super::players::{Player, PlayerRow, StoredName};
use super::result::{SeasonPoints, Tally};
use super::settings::SettingsRow;
use super::{Game, GameView, Lineup, Phase};
use crate::db::{Fault, Flag, MoveList};
use crate::i18n::Language;
use crate::ids::{ArenaId, ChannelId, GameId, Place, Scope, Step, UserId};
use crate::rules::{Mark, Outcome, Variant};
use crate::time::{Moment, Timestamp};

/// Follows a `WITH game` that has a `scope`, a `host`, a `guest` and a `variant`.
pub const WITH_LINEUP: &str = "
    SELECT game.*, host AS player, hosts.display_name, hosts.username, hosts.chosen_name,
        hosts.locale, hosts.last_level, hosts.muted,
        guests.display_name AS guest_display_name, guests.username AS guest_username,
        guests.chosen_name AS guest_chosen_name, guests.locale AS guest_locale,
        guests.muted AS guest_muted,
        settings.level AS default_level, settings.variant AS default_variant,
        settings.language AS fixed_language, names_off, private_games,
        COALESCE(total.wins, 0) - COALESCE(duels.wins, 0) AS wins,
        COALESCE(total.draws, 0) - COALESCE(duels.draws, 0) AS draws,
        COALESCE(total.losses, 0) - COALESCE(duels.losses, 0) AS losses
    FROM game
    LEFT JOIN settings ON settings.scope = game.scope
    LEFT JOIN players hosts ON hosts.player = host AND hosts.scope = game.scope
    LEFT JOIN players guests ON guests.player = guest AND guests.scope = game.scope
    LEFT JOIN standings total ON total.player = host AND total.scope = game.scope
        AND total.ladder = game.variant || '/all'
    LEFT JOIN standings duels ON duels.player = host AND duels.scope = game.scope
        AND duels.ladder = game.variant || '/people'";

#[derive(FromRow)]
pub struct GameRow {
    id: GameId,
    revision: i64,
    scope: Scope,
    channel: ChannelId,
    language: Language,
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
    /// Only a game of one person has these.
    mode: Option<Mode>,
    next_mode: Option<Mode>,
    chosen_variant: Option<Variant>,
    next_mark: Option<Mark>,
    hinted: Flag,
    private: Flag,
    #[sqlx(flatten)]
    duel: DuelRow,
    #[sqlx(flatten, try_from = "LineupRow")]
    lineup: Lineup,
}

#[derive(FromRow)]
struct DuelRow {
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
    by_lot: Flag,
    host_language: Option<Language>,
    arena: Option<ArenaId>,
    arena_counts: Flag,
    arena_late: Flag,
    walkover: Option<Mark>,
}

#[derive(FromRow)]
pub struct LineupRow {
    #[sqlx(flatten)]
    owner: PlayerRow,
    guest: Option<UserId>,
    guest_display_name: StoredName,
    guest_username: StoredName,
    guest_chosen_name: StoredName,
    guest_locale: Option<Language>,
    guest_muted: Flag,
    #[sqlx(flatten)]
    tally: Tally,
    #[sqlx(flatten)]
    settings: SettingsRow,
}

impl GameRow {
    pub fn into_view(self) -> Result<GameView<Kind>, Fault> {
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
            None => Kind::Duel(self.duel.into_duel().ok_or(Fault::Unreadable("pace"))?),
        };
        let points = self.host_points.zip(self.guest_points);
        let game = Game {
            id: self.id,
            revision: self.revision,
            place: Place { scope: self.scope, channel: self.channel },
            language: self.language,
            owner: self.lineup.owner.id,
            owner_mark: self.host_mark,
            guest: self.lineup.guest.as_ref().map(|guest| guest.id),
            phase,
            record: self.moves.replay(self.variant)?,
            step: self.step,
            since: self.since,
            ended: self.ended_ms,
            season_points: points.map(|(owner, guest)| SeasonPoints { owner, guest }),
            is_private: self.private.0,
            kind,
        };
        Ok(GameView { game, lineup: self.lineup })
    }
}

impl DuelRow {
    fn into_duel(self) -> Option<Duel> {
        let warning = self.warning.zip(self.warned).map(|(stage, time)| match stage.as_str() {
            "shown" => Warning::Shown(time),
            _ => Warning::Sending(time),
        });
        Some(Duel {
            pace: self.pace?,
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
            owner_seen: self.host_seen?,
            guest_seen: self.guest_seen?,
            is_by_lot: self.by_lot.0,
            quick_moves: self.quick_moves,
            owner_language: self.host_language,
        })
    }
}

impl From<LineupRow> for Lineup {
    fn from(row: LineupRow) -> Self {
        let guest = row.guest.map(|player| PlayerRow {
            player,
            display_name: row.guest_display_name,
            username: row.guest_username,
            chosen_name: row.guest_chosen_name,
            locale: row.guest_locale,
            muted: row.guest_muted,
            last_level: None,
            names_off: row.owner.names_off,
        });
        let guest = guest.map(Player::from);
        Self { owner: row.owner.into(), guest, tally: row.tally, settings: row.settings.into() }
    }
}
