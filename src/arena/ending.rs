//! End arena, Call off and Skip this one.

use std::time::Duration;

use super::news::{self, REMINDERS_PER_POST, Stage};
use super::rules::Arena;
use super::store::{self, StoredArena};
use super::view::ArenaView;
use super::{entrants, screen};
use crate::db::{Changes, Fault};
use crate::discord::{
    Caller, Context, Failure, Handled, Placement, Refusal, Sequel, drawn_in, refusal,
};
use crate::game::language;
use crate::ids::ArenaId;
use crate::posts;

/// What someone has agreed to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Ends it now. A weekly series goes on.
    End,
    /// Cancels one that has not begun. A weekly series goes on.
    Skip,
    /// Cancels it with the rest of its series.
    CallOff,
}

pub async fn ask(context: &Context, view: ArenaView) -> Handled {
    check_may_end(&context.caller, &view.arena)?;
    Ok(context.reply(Placement::Private, move |it| screen::end_question(&view, it.language)))
}

/// Returns the arena as it is afterwards, and the word to the channel if it was called off.
pub async fn carry_out(
    context: &Context,
    mut stored: StoredArena,
    order: Order,
) -> Result<(ArenaView, Option<Sequel>), Failure> {
    let Context { db, caller, .. } = context;
    let now = caller.clock.now;
    check_may_end(caller, &stored.arena)?;
    // The question may have been open for so long that its series has moved on.
    if order == Order::CallOff && stored.arena.is_over(now) {
        stored = store::latest_of(db, &stored.arena).await?.unwrap_or(stored);
    }
    let id = stored.arena.id;
    let was_open = !stored.arena.is_over(now);
    let mut changes = Changes::new();
    let mut reminded = Vec::new();
    if was_open {
        // It may have begun while the question was open. Until someone plays, it can still be called off.
        let is_unplayed =
            order != Order::End && ArenaView::of(db, stored.arena, now).await?.is_unplayed();
        stored.arena.ends =
            if is_unplayed { now.min(stored.arena.starts - Duration::from_secs(1)) } else { now };
        changes.extend([store::update(&stored), posts::delete_for(id.0)]);
    }
    let is_called_off = was_open && stored.arena.is_called_off();
    if is_called_off {
        reminded = entrants::asked_to_be_reminded(db, id, REMINDERS_PER_POST as i64).await?;
        changes.extend(entrants::drop_reminders(id, &reminded));
        let are_more = reminded.len() == REMINDERS_PER_POST;
        changes.extend(are_more.then(|| news::add_post(&stored.arena, Stage::CalledOff, caller)));
    } else if was_open {
        changes.push(news::add_post(&stored.arena, Stage::End, caller));
    }
    match order {
        Order::Skip if is_called_off => changes.extend(plan_next(context, &stored.arena).await?),
        Order::CallOff if !is_called_off => changes.push(store::end_series(id)),
        Order::End | Order::Skip | Order::CallOff => {}
    }
    db.commit(changes).await?;

    let view = ArenaView::of(db, stored.arena, now).await?;
    let language = language::of_channel(db, caller.place.scope, caller.server_language).await?;
    // The question was private, and the arena's own message goes on counting down.
    let shown = view.clone();
    let draw = drawn_in(language, move |writer| screen::called_off(&shown, &reminded, writer));
    Ok((view, is_called_off.then_some(Sequel::FollowUp(draw))))
}

async fn plan_next(
    Context { db, caller, .. }: &Context,
    skipped: &Arena,
) -> Result<Changes, Fault> {
    let id = ArenaId(rand::random_range(1..i64::MAX));
    let Some(next) = news::next_in_series(db, skipped, id, caller.clock.now).await? else {
        return Ok(Changes::new());
    };
    let mut changes = store::add_next(&next, skipped.id);
    changes.push(entrants::carry_reminders(skipped.id, id, false));
    changes.extend([Stage::Start, Stage::End].map(|stage| news::add_post(&next, stage, caller)));
    Ok(changes)
}

fn check_may_end(caller: &Caller, arena: &Arena) -> Result<(), Refusal> {
    let may = caller.manages_server || arena.organiser == Some(caller.user);
    if may { Ok(()) } else { Err(refusal!("refusal-not-your-arena")) }
}
