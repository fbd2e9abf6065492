//! `/arena [minutes] [variant] [starts] [weekly]`.

mod screens;

use std::time::Duration;

pub use screens::post;

use super::{Context, Definition, Handled};
use crate::app::{ArenaView, Page, Pairing};
use crate::discord::interaction::buttons::ArenaButton;
use crate::discord::interaction::{Options, Placement, Reply, fitted};
use crate::game::{Arena, ArenaId, ArenaPlan, Refusal};
use crate::i18n::{MessageId, msg};

pub fn definition() -> Definition {
    Definition::new(msg!("command-arena"))
        .number("minutes", msg!("option-minutes"), Arena::MINUTES)
        .variant(msg!("option-arena-variant"))
        .text("starts", msg!("option-starts"))
        .flag("weekly", msg!("option-weekly"))
}

pub async fn run(context: &Context<'_>, options: &Options) -> Handled {
    context.check_visible()?;
    let minutes = options.number("minutes", Arena::MINUTES)?.unwrap_or(Arena::DEFAULT_MINUTES);
    let read_start = |typed: String| ArenaPlan::read_start(&typed, context.caller.clock.now);
    let plan = ArenaPlan {
        variant: options.choice("variant")?.unwrap_or(Arena::DEFAULT_VARIANT),
        length: Duration::from_mins(minutes),
        starts: options.choice("starts")?.map(read_start).transpose()?,
        is_weekly: options.flag("weekly")?,
    };
    if plan.is_scheduled() {
        context.check_may_post()?;
    }
    let (view, is_new) = context.app.set_up_arena(&context.caller, plan).await?;
    let in_the_way = if view.is_upcoming() { msg!("arena-clash") } else { msg!("arena-running") };
    let note = (!is_new).then_some(in_the_way);
    let reply = show(context, Placement::Public, view, Page::default(), note).await?;
    Ok(Reply { if_hidden: Some(msg!("hidden-post")), ..reply })
}

pub async fn press(context: &Context<'_>, button: ArenaButton) -> Handled {
    let Context { app, caller, .. } = context;
    match button {
        ArenaButton::Play { arena } => play(context, arena, Placement::InPlace).await,
        // A finished board stays as it is.
        ArenaButton::Next { arena } => play(context, arena, Placement::Private).await,
        ArenaButton::Leave { arena } => leave(context, arena).await,
        ArenaButton::Standings { arena } => redraw(context, app.arena(caller, arena).await?).await,
        ArenaButton::Page { arena, page } => {
            show(context, context.own_placement(), app.arena(caller, arena).await?, page, None)
                .await
        }
        ArenaButton::Remind { arena, turn_on } => remind(context, arena, turn_on).await,
        ArenaButton::End { arena } => ask_to_end(context, arena).await,
        ArenaButton::ConfirmEnd { arena } => end(context, arena).await,
    }
}

/// `if_closed` is where the standings go, if the arena is not running.
async fn play(context: &Context<'_>, arena: ArenaId, if_closed: Placement) -> Handled {
    context.check_visible()?;
    let (pairing, walkover) = context.app.play_in_arena(&context.caller, arena).await?;
    let reply = match pairing {
        Pairing::Game(view) => context.board(Placement::Public, *view),
        Pairing::Waiting { until, passed_over_last } => {
            // `Next` may be on a private list or board, which has to stay.
            let placement =
                if if_closed == Placement::InPlace { context.own_placement() } else { if_closed };
            context.reply(placement, move |writer| {
                screens::waiting(arena, until, passed_over_last, writer.language)
            })
        }
        Pairing::Closed(view) => show(context, if_closed, view, Page::default(), None).await?,
    };
    let follow_up = walkover.map(|view| {
        fitted(move |style| screens::walkover(arena, &view, style.writer(view.game.language)))
    });
    Ok(Reply { follow_up, ..reply })
}

async fn leave(context: &Context<'_>, arena: ArenaId) -> Handled {
    let was_waiting = context.app.stop_waiting(&context.caller, arena).await?;
    let view = context.app.arena(&context.caller, arena).await?;
    if view.is_over() {
        return redraw(context, view).await;
    }
    let note = if was_waiting { msg!("arena-left") } else { msg!("arena-not-waiting") };
    Ok(context.reply(Placement::InPlace, move |it| screens::not_waiting(arena, note, it.language)))
}

async fn remind(context: &Context<'_>, arena: ArenaId, is_on: bool) -> Handled {
    let view = context.app.set_reminder(&context.caller, arena, is_on).await?;
    if !view.is_upcoming() {
        return redraw(context, view).await;
    }
    // It may be on a private podium or list, which has to stay.
    let placement = if is_on { Placement::Private } else { Placement::InPlace };
    Ok(context.reply(placement, move |it| screens::reminder(&view.arena, is_on, it.language)))
}

async fn ask_to_end(context: &Context<'_>, arena: ArenaId) -> Handled {
    let view = context.app.arena(&context.caller, arena).await?;
    if view.is_over() {
        return redraw(context, view).await;
    }
    check_may_end(context, &view.arena)?;
    Ok(context.reply(Placement::Private, move |it| screens::end_question(&view, it.language)))
}

async fn end(context: &Context<'_>, arena: ArenaId) -> Handled {
    check_may_end(context, &context.app.arena(&context.caller, arena).await?.arena)?;
    let (view, is_news) = context.app.end_arena(&context.caller, arena).await?;
    let language = context.channel_language().await?;
    // The question was private, and the arena's own message goes on counting down.
    let follow_up = (is_news && view.arena.is_called_off()).then(|| {
        let view = view.clone();
        fitted(move |style| {
            screens::arena(&view, Page::default(), None, None, style.writer(language))
        })
    });
    Ok(Reply { follow_up, ..redraw(context, view).await? })
}

fn check_may_end(context: &Context<'_>, arena: &Arena) -> Result<(), Refusal> {
    let is_own = arena.organiser == Some(context.caller.user);
    if is_own { Ok(()) } else { context.check_manager().or(Err(Refusal::NotYourArena)) }
}

async fn redraw(context: &Context<'_>, view: ArenaView) -> Handled {
    show(context, Placement::InPlace, view, Page::default(), None).await
}

async fn show(
    context: &Context<'_>,
    placement: Placement,
    view: ArenaView,
    page: Page,
    note: Option<MessageId>,
) -> Handled {
    let language = context.channel_language().await?;
    let reader = Some(context.caller.user);
    Ok(Reply::new(placement, move |style| {
        screens::arena(&view, page, reader, note, style.writer(language))
    }))
}
