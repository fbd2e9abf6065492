//! The daily puzzle.

use super::thinker::off_thread;
use super::{App, Caller, Failure, PuzzleView, SENDING_TIME, until_settled};
use crate::ai::puzzle::{self, Puzzle};
use crate::game::{Day, GRACE, Player, Refusal, Step, puzzle_points};
use crate::rules::{Move, Variant};
use crate::store::{Changes, Digest, Fault, QuotaUse};

const SOLVERS_NAMED: i64 = 5;

#[derive(Clone, Debug)]
pub struct DailyView {
    pub day: Day,
    pub board: PuzzleView,
    pub streak: i64,
    /// Whether the streak has outlasted a day without a solve to reach this one.
    pub has_rested: bool,
    /// What solving it has added to this server's season.
    pub points: Option<i64>,
    /// Whether the caller has yet to meet its variant.
    pub needs_lesson: bool,
    /// Whether the day before's is under way, and can still be finished.
    pub has_left_yesterdays: bool,
}

/// What Share posts.
#[derive(Clone, Debug)]
pub struct DailyResult {
    pub view: DailyView,
    pub player: Player,
    /// In this server.
    pub solvers: i64,
    pub some_solvers: Vec<Player>,
}

impl App {
    /// The puzzle of the `wanted` day if it is still open, or else today's, as the caller has left
    /// it. A move counts only on the board of that day and step.
    pub async fn daily(
        &self,
        caller: &Caller,
        wanted: Option<Day>,
        played: Option<(Step, Move)>,
    ) -> Result<DailyView, Failure> {
        let now = caller.clock.now;
        until_settled(|| async {
            let mut stored = self.store.daily(caller.user, now.day()).await?;
            let day = stored.daily.open_day(wanted, now);
            let played = played.filter(|_| wanted == Some(day));
            let attempt = stored.daily.attempt(day);
            let board =
                PuzzleView::after(self.puzzle_of(day).await?, attempt.clone(), played).await?;
            let has_changed = board.attempt != std::mem::replace(attempt, board.attempt.clone());
            let needs_lesson =
                !board.attempt.is_over() && self.is_new_to(caller, board.record.variant()).await?;

            let mut changes = Changes::default();
            let scored = self.score_puzzle(caller, day, &board, &mut changes).await?;
            if has_changed || !changes.is_empty() {
                changes.save_daily(caller.user, &stored);
                changes.add_puzzler(caller.place.scope, caller.user, day);
            }
            self.store.commit(changes).await?;

            let daily = stored.daily;
            let yesterday = day.previous();
            Ok(DailyView {
                day,
                board,
                streak: daily.current_streak(now),
                has_rested: daily.streak().rest_day == Some(yesterday),
                points: scored.map(puzzle_points),
                needs_lesson,
                has_left_yesterdays: daily.open_day(Some(yesterday), now) == yesterday
                    && daily.yesterday.is_under_way(),
            })
        })
        .await
    }

    /// Once in each channel. Unless `note_daily_shared` follows, it can soon be shared again.
    pub async fn share_daily(
        &self,
        caller: &Caller,
        view: DailyView,
    ) -> Result<DailyResult, Failure> {
        let now = caller.clock.now;
        let (solvers, some_solvers) =
            self.store.solvers(caller.place.scope, view.day, None, SOLVERS_NAMED).await?;
        let player = Player { profile: caller.profile.clone(), ..self.player(caller).await? };
        let digest = self.share_digest(caller, view.day);
        let mut changes = Changes::default();
        changes.use_quota(QuotaUse { digest, used: 0, expires: now + SENDING_TIME }, now);
        if !self.store.try_commit(changes).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(DailyResult { view, player, solvers, some_solvers })
    }

    /// Discord has taken the post.
    pub async fn note_daily_shared(&self, caller: &Caller, day: Day) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.extend_quota(self.share_digest(caller, day), day.end() + GRACE);
        self.store.commit(changes).await
    }

    fn share_digest(&self, caller: &Caller, day: Day) -> Digest {
        self.key.digest("share", &[day.0, caller.place.channel.0, caller.user.0])
    }

    /// It is stored, so that an upgrade cannot change it under those who have begun.
    pub(super) async fn puzzle_of(&self, day: Day) -> Result<Puzzle, Fault> {
        if let Some(puzzle) = self.store.puzzle(day).await? {
            return Ok(puzzle);
        }
        let _turn = self.making_puzzle.lock().await;
        if let Some(puzzle) = self.store.puzzle(day).await? {
            return Ok(puzzle);
        }
        let puzzle = off_thread(move || puzzle::generate(day.0)).await;
        let mut changes = Changes::default();
        changes.add_puzzle(day, &puzzle);
        self.store.commit(changes).await.map(|()| puzzle)
    }

    /// A solved puzzle scores once in each server where its solver opens it. Returns the try that
    /// has scored in this one, now or earlier.
    async fn score_puzzle(
        &self,
        caller: &Caller,
        day: Day,
        PuzzleView { attempt, .. }: &PuzzleView,
        changes: &mut Changes,
    ) -> Result<Option<u8>, Fault> {
        let scope = caller.place.scope;
        if !attempt.is_solved() {
            return Ok(None);
        }
        let earlier = self.store.scored_try(scope, caller.user, day).await?;
        if earlier.is_some() || self.is_hidden(scope, caller.user).await? {
            return Ok(earlier);
        }
        let points = puzzle_points(attempt.try_number());
        changes.save_player(scope, &self.player(caller).await?, &caller.profile, None);
        changes.add_solver(scope, caller.user, day, attempt.try_number());
        // Not the puzzle's own month, whose champion may have been crowned by now.
        changes.add_season_points(scope, caller.clock.now.day().month(), &[(caller.user, points)]);
        Ok(Some(attempt.try_number()))
    }

    async fn is_new_to(&self, caller: &Caller, variant: Variant) -> Result<bool, Fault> {
        let (has_played, stored) = tokio::try_join!(
            self.store.has_played(caller.user, variant),
            self.store.practice(caller.user),
        )?;
        let skill = stored.map(|stored| stored.practice.skill_now()).unwrap_or_default();
        Ok(!has_played && !skill.learned.contains(&variant))
    }
}
