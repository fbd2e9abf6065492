//! `/games`: what one person has under way, what they could join, and their switches for pings.

mod entries;
mod screen;

use entries::Entry;

use crate::discord::{Access, Command, Context, Failure, Handled, Page, Placement, Reply, buttons};
use crate::duel;
use crate::game::{self, GameView, Sorted, language, players};
use crate::i18n::{MessageId, msg};
use crate::ids::GameId;

/// With the longest names, more would not fit in a message.
const ENTRIES_PER_PAGE: usize = 8;

pub const COMMAND: Command = Command {
    name: "games",
    description: msg!("command-games"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: true,
    run: |context, _| Box::pin(show(context, Placement::Private, Page::default(), None)),
};

buttons! {
    pub enum Button {
        "games" => Page { page: Page },
        "pings" => Pings { page: Page, turn_on: bool },
        "alerts" => Alerts { page: Page, turn_on: bool },
    }
}

pub struct List {
    pub entries: Vec<Entry>,
    pub page: Page,
    pub has_more: bool,
    pub is_muted: bool,
    pub alerts: duel::Alerts,
    pub note: Option<MessageId>,
}

pub async fn press(context: &Context, button: Button) -> Handled {
    let page = match button {
        Button::Page { page } => page,
        Button::Pings { page, turn_on } => duel::mute(context, !turn_on).await.map(|()| page)?,
        Button::Alerts { page, turn_on } => {
            duel::set_alerts(context, turn_on).await.map(|()| page)?
        }
    };
    show(context, Placement::InPlace, page, None).await
}

/// The list again, if the game of the entry that was tapped is over.
pub async fn redraw_if_over(context: &Context, id: GameId) -> Result<Option<Reply>, Failure> {
    let clock = context.caller.clock;
    let is_on = match game::store::load(context, id).await.map(GameView::sorted) {
        Ok(Sorted::Solo(view)) => !view.game.is_over(),
        Ok(Sorted::Duel(GameView { mut game, .. })) => {
            game.expire_challenge(clock);
            !game.is_over() || game.rematch_offer(clock.now).is_some()
        }
        Err(Failure::GameGone) => false,
        Err(failure) => return Err(failure),
    };
    if is_on {
        return Ok(None);
    }
    let context = &language::fixed_for(context).await?;
    show(context, Placement::InPlace, Page::default(), Some(msg!("games-entry-over")))
        .await
        .map(Some)
}

async fn show(
    context: &Context,
    placement: Placement,
    page: Page,
    note: Option<MessageId>,
) -> Handled {
    let Context { db, caller, .. } = context;
    let (entries, player, alerts) = tokio::try_join!(
        entries::all(db, caller),
        players::find(db, caller.place.scope, caller.user),
        duel::alerts(db, caller),
    )?;
    let pages = entries.len().div_ceil(ENTRIES_PER_PAGE).max(1);
    let number = (page.0 as usize).min(pages - 1);
    let list = List {
        entries: entries
            .into_iter()
            .skip(number * ENTRIES_PER_PAGE)
            .take(ENTRIES_PER_PAGE)
            .collect(),
        page: Page(number as u32),
        has_more: number + 1 < pages,
        is_muted: player.is_muted,
        alerts,
        note,
    };
    Ok(context.reply(placement, move |writer| screen::list(&list, writer)))
}
