//! The daily puzzle: playing it, scoring it and sharing the result.

use std::time::Duration;

use tokio::sync::Mutex;

use super::attempt::{Attempt, PuzzleView};
use super::streak::GRACE;
use super::view::{DailyResult, DailyView};
use super::{DailyButton, screen, store};
use crate::ai::puzzle::Puzzle;
use crate::db::{Changes, Db, Fault, quotas};
use crate::discord::{Caller, Context, Failure, Handled, Placement, Reply, Screen, refusal};
use crate::game::{Player, language, players, restrictions};
use crate::i18n::msg;
use crate::ids::{Step, UserId};
use crate::rules::{Move, Variant};
use crate::scores::{season, standings};
use crate::time::{Clock, Day};
use crate::{ai, thinker};

const SOLVERS_NAMED: i64 = 5;
/// A result cannot be shared again for this long, while Discord has yet to take the first post.
const RESULT_IN_FLIGHT: Duration = Duration::from_mins(2);

/// Held while a puzzle is made, so that a crowd at midnight makes it once.
static MAKING: Mutex<()> = Mutex::const_new(());

pub async fn press(context: &Context, button: DailyButton) -> Handled {
    use DailyButton::{Open, Pick, Play, Redraw, Share, SkipLesson, Solution};
    let now = context.caller.clock.now;
    let (day, step, played) = match button {
        Open => {
            let view = act(context, None, None).await?;
            return Ok(context.reply(Placement::Private, move |writer| match view.needs_lesson {
                true => screen::lesson_offer(&view, writer),
                false => screen::daily(&view, None, None, now, writer),
            }));
        }
        SkipLesson { variant } => {
            context.db.commit([store::note_lesson(context.caller.user, variant, false)]).await?;
            (now.day(), Attempt::NO_STEP, None)
        }
        Play { day, step, played } => (day, step, Some((step, played))),
        Redraw { day, step } | Share { day, step } => (day, step, None),
        Pick { day, step, .. } | Solution { day, step, .. } => (day, step, None),
    };
    let view = act(context, Some(day), played).await?;
    let is_as_shown = view.day == day && view.board.attempt.step() == step;
    let is_over = is_as_shown && view.board.attempt.is_over();
    let picked = match button {
        Share { .. } if is_over => return share(context, view).await,
        Solution { number, .. } if is_over => {
            let turns = view.board.solution().await;
            let step_id = move |number| Solution { day, step, number };
            let draw = move |writer| {
                screen::solution(&turns, number, step_id, Redraw { day, step }, writer)
            };
            return Ok(context.reply(Placement::InPlace, draw));
        }
        Pick { board, .. } => is_as_shown.then_some(board),
        // A tap on a mark leaves its small board open.
        Play { played, .. } => is_as_shown.then_some(played.board()),
        Open | SkipLesson { .. } | Redraw { .. } | Share { .. } | Solution { .. } => None,
    };
    let note = (view.day != day).then_some(msg!("puzzle-ended"));
    Ok(context
        .reply(Placement::InPlace, move |writer| screen::daily(&view, picked, note, now, writer)))
}

/// The puzzle of the `wanted` day if it is still open, or else today's, as the caller has left it.
/// A move counts only on the board of that day and step.
async fn act(
    context: &Context,
    wanted: Option<Day>,
    played: Option<(Step, Move)>,
) -> Result<DailyView, Failure> {
    let Context { db, caller, .. } = context;
    let now = caller.clock.now;
    let mut stored = store::daily(db, caller.user, now.day()).await?;
    let day = stored.daily.open_day(wanted, now);
    let played = played.filter(|_| wanted == Some(day));
    let attempt = stored.daily.attempt(day);
    let board = PuzzleView::after(puzzle_of(db, day).await?, attempt.clone(), played).await?;
    let has_changed = board.attempt != std::mem::replace(attempt, board.attempt.clone());
    let needs_lesson = board.attempt == Attempt::default()
        && is_new_to(db, caller.user, board.record.variant()).await?;

    let (scored_try, mut changes) = score(context, day, &board.attempt).await?;
    if has_changed || !changes.is_empty() {
        changes.extend(store::save_daily(caller.user, &stored));
        changes.push(store::add_puzzler(caller.place.scope, caller.user, day));
    }
    db.commit(changes).await?;

    let daily = stored.daily;
    let yesterday = day.previous();
    Ok(DailyView {
        day,
        board,
        streak: daily.current_streak(now),
        has_rested: daily.streak().rest_day == Some(yesterday),
        points: scored_try.map(season::puzzle_points),
        needs_lesson,
        has_left_yesterdays: daily.open_day(Some(yesterday), now) == yesterday
            && daily.yesterday.is_under_way(),
    })
}

/// A solved puzzle scores once in each server where its solver opens it. Returns the try that has
/// scored in this one, now or earlier, and what there is to store.
async fn score(
    context: &Context,
    day: Day,
    attempt: &Attempt,
) -> Result<(Option<u8>, Changes), Fault> {
    let Context { db, caller, .. } = context;
    let scope = caller.place.scope;
    if !attempt.is_solved() {
        return Ok((None, Changes::new()));
    }
    let earlier = store::scored_try(db, scope, caller.user, day).await?;
    if earlier.is_some() || restrictions::is_hidden(db, scope, caller.user).await? {
        return Ok((earlier, Changes::new()));
    }
    let try_number = attempt.try_number();
    // Not the puzzle's own month, whose champion may have been crowned by now.
    let points = season::addition(
        caller.user,
        caller.clock.now.day().month(),
        season::puzzle_points(try_number),
    );
    let changes = vec![
        players::find(db, scope, caller.user).await?.save(caller, None),
        store::add_solver(scope, caller.user, day, try_number),
        standings::add(scope, vec![points]),
    ];
    Ok((Some(try_number), changes))
}

/// Once in each channel.
async fn share(context: &Context, view: DailyView) -> Handled {
    let Context { db, caller, .. } = context;
    let Caller { user, place, clock: Clock { now, .. }, .. } = *caller;
    caller.check_visible()?;
    let language = language::shared(db, caller).await?;
    let (solvers, some_solvers) =
        store::solvers(db, place.scope, view.day, None, SOLVERS_NAMED).await?;
    let player =
        Player { profile: caller.profile.clone(), ..players::find(db, place.scope, user).await? };
    let digest = quotas::digest(db, "share", &[view.day.0, place.channel.0, user.0]);
    let in_flight = quotas::QuotaUse { digest, used: 0, expires: now + RESULT_IN_FLIGHT };
    if !db.try_commit([quotas::take(in_flight, now)]).await? {
        return Err(refusal!("refusal-already-shared").into());
    }
    let kept_until = view.day.end() + GRACE;
    let result = DailyResult { view, player, solvers, some_solvers };
    let reply = Reply::new(Placement::Public, language, move |writer| {
        Screen::lines(&screen::daily_result(&result, writer))
            .with_buttons([screen::daily_button(language)])
    });
    Ok(reply.counts_once_seen(msg!("hidden-post"), move |_| quotas::extend(digest, kept_until)))
}

/// It is stored, so that an upgrade cannot change it under those who have begun.
pub async fn puzzle_of(db: &Db, day: Day) -> Result<Puzzle, Fault> {
    if let Some(puzzle) = store::puzzle(db, day).await? {
        return Ok(puzzle);
    }
    let _turn = MAKING.lock().await;
    if let Some(puzzle) = store::puzzle(db, day).await? {
        return Ok(puzzle);
    }
    let puzzle = thinker::off_thread(move || ai::puzzle::generate(day.0)).await;
    db.commit([store::add_puzzle(day, &puzzle)]).await.map(|()| puzzle)
}

async fn is_new_to(db: &Db, user: UserId, variant: Variant) -> Result<bool, Fault> {
    let (has_played, lessons) =
        tokio::try_join!(store::has_played(db, user, variant), store::lessons(db, user))?;
    Ok(!has_played && !lessons.contains(&variant))
}
