//! Making challenges, and matching them with each other.

use std::sync::LazyLock;
use std::time::Duration;

use super::rules::Action;
use super::update::{Notice, Shown, Update};
use super::{Terms, pings, store};
use crate::db::{Db, Fault, Query, quotas};
use crate::discord::{Context, Failure, refusal};
use crate::game::{self, Duel, Ending, Game, GameView, Lineup, Phase, Slot, language};
use crate::ids::{Place, Step, UserId};
use crate::locks::Locks;
use crate::rules::Variant;
use crate::time::Timestamp;

/// By channel. The guard already prevents two unmatched open challenges, and this only saves retries.
static MATCHING: LazyLock<Locks> = LazyLock::new(Locks::default);

/// Challenges that person, or anyone. A challenge that is already waiting for the caller is taken
/// instead, and a running duel is brought back.
pub async fn challenge(
    context: &Context,
    guest: Option<UserId>,
    terms: Terms,
) -> Result<Shown, Failure> {
    match guest {
        Some(guest) if guest == context.caller.user => {
            Err(refusal!("refusal-challenged-self").into())
        }
        Some(guest) => challenge_person(context, guest, terms).await,
        None => {
            let _turn = MATCHING.lock(context.caller.place.channel.0).await;
            challenge_anyone(context, terms).await
        }
    }
}

/// Accepts a challenge away from its message, so its owner has to be called to the new board.
pub async fn take(context: &Context, view: GameView<Duel>, step: Step) -> Result<Shown, Failure> {
    let mut update = Update::decide(context, view, step, Action::Accept).await?;
    update.notice = update.is_accepted().then_some(Notice::Taken(update.game.owner));
    update.commit(context).await
}

async fn challenge_anyone(context: &Context, terms: Terms) -> Result<Shown, Failure> {
    let Context { db, caller, .. } = context;
    let Place { scope, channel } = caller.place;
    let now = caller.clock.now;
    let guard = guard(db, &[channel.0], now).await?;
    let (open, own, lineup, due) = tokio::try_join!(
        store::open_challenges(db, channel, now),
        store::live_game(db, Slot::Challenge(channel, caller.user, None)),
        game::store::lineup(db, scope, caller.user, None, None),
        pings::due_for_alert(db, scope, caller.user, now),
    )?;
    let mut update = renew_or_begin(context, own, lineup, terms).await?;
    let game = update.on_the_board();
    let wanted = Terms { variant: Some(game.variant()), pace: Some(game.kind.pace), ..terms };
    for other in open {
        let owner = other.game.owner;
        if owner != caller.user
            && other.game.is_on_offer(wanted, now)
            && store::live_game(db, Slot::duel(channel, owner, caller.user)).await?.is_none()
        {
            return take_or_start_again(context, other).await;
        }
    }
    update.changes.push(guard);
    if !due.is_empty() && (update.before.is_none() || update.next.is_some()) {
        update.changes.push(pings::note_alerts(scope, &due, now));
        update.notice = Some(Notice::Alerted(due));
    }
    update.commit(context).await
}

async fn challenge_person(
    context: &Context,
    guest: UserId,
    terms: Terms,
) -> Result<Shown, Failure> {
    let Context { db, caller, .. } = context;
    let Place { scope, channel } = caller.place;
    let owner = caller.user;
    let now = caller.clock.now;
    let guard = guard(db, &[channel.0, owner.min(guest).0, owner.max(guest).0], now).await?;
    let (own, theirs, their_open, duel, lineup, ping) = tokio::try_join!(
        store::live_game(db, Slot::Challenge(channel, owner, Some(guest))),
        store::live_game(db, Slot::Challenge(channel, guest, Some(owner))),
        store::live_game(db, Slot::Challenge(channel, guest, None)),
        store::live_game(db, Slot::duel(channel, owner, guest)),
        game::store::lineup(db, scope, owner, Some(guest), None),
        pings::allowance(db, owner, guest, now),
    )?;
    if let Some(duel) = duel {
        let mut update = Update::of(duel);
        let is_on_terms = update
            .game
            .offer(Terms { own_mark: None, is_by_lot: false, ..terms }, caller.clock.moment);
        update.notice = (!is_on_terms).then_some(Notice::TermsIgnored);
        return update.commit(context).await;
    }
    match theirs {
        Some(theirs) if theirs.game.is_on_offer(terms, now) => {
            return take_or_start_again(context, theirs).await;
        }
        // It is for another variant or pace, so the caller is shown it and can decide.
        Some(view) if view.game.is_on_offer(Terms::default(), now) => {
            return Ok(Shown { view, notice: None });
        }
        _ => {}
    }
    let mut update = renew_or_begin(context, own, lineup, terms).await?;
    let game = update.on_the_board();
    let wanted = Terms { variant: Some(game.variant()), pace: Some(game.kind.pace), ..terms };
    if let Some(open) = their_open.filter(|open| open.game.is_on_offer(wanted, now)) {
        let shown = take_or_start_again(context, open).await?;
        if let Some(own) = &update.before {
            let mut withdrawn = own.clone();
            withdrawn.end(Ending::Withdrawn, None, caller.clock.moment);
            db.try_commit(store::update(own, &withdrawn)).await?;
        }
        return Ok(shown);
    }
    update.notice = ping.is_some().then_some(Notice::Challenged(guest));
    update.changes.push(guard);
    update.changes.extend(ping.into_iter().flatten());
    update.commit(context).await
}

/// Raises a count that is read before looking for a match. So of two who ask at once, one starts
/// again and finds the other's challenge.
async fn guard(db: &Db, about: &[i64], now: Timestamp) -> Result<Query, Fault> {
    let digest = quotas::digest(db, "challenges", about);
    let used = quotas::in_use(db, &[digest], now).await?.get(&digest).copied().unwrap_or_default();
    Ok(quotas::take(quotas::QuotaUse { digest, used, expires: now + Duration::from_mins(1) }, now))
}

/// A conflict if the two have begun a duel since the challenge was read.
async fn take_or_start_again(context: &Context, view: GameView<Duel>) -> Result<Shown, Failure> {
    let step = view.game.step;
    let mut update = match Update::decide(context, view, step, Action::Accept).await {
        Err(Failure::Refused(_)) => return Err(Fault::Conflict.into()),
        decided => decided?,
    };
    update.notice = Some(Notice::Taken(update.game.owner));
    update.commit(context).await
}

/// Gives the caller's `own` challenge its whole time again. If there is none or it has expired,
/// makes a new one.
async fn renew_or_begin(
    context: &Context,
    own: Option<GameView<Duel>>,
    lineup: Lineup,
    terms: Terms,
) -> Result<Update, Fault> {
    let Context { db, caller, .. } = context;
    let language = language::of_pair(db, caller, lineup.guest.as_ref()).await?;
    let duel = Duel {
        owner_language: Some(caller.language),
        is_by_lot: lineup.settings.variant == Variant::Vanishing,
        ..Duel::default()
    };
    let fresh = Game {
        language,
        guest: lineup.guest.as_ref().map(|guest| guest.id),
        phase: Phase::Invited,
        ..Game::new(caller, duel, lineup.settings.variant, &mut rand::rng())
    };
    let mut update = match own {
        None => Update { before: None, ..Update::of(GameView { game: fresh, lineup }) },
        Some(own) => {
            let mut update = Update::of(own);
            update.game.expire_challenge(caller.clock);
            update.next = update.game.is_over().then_some(fresh);
            update
        }
    };
    update.on_the_board().since = caller.clock.now;
    update.on_the_board().offer(terms, caller.clock.moment);
    Ok(update)
}
