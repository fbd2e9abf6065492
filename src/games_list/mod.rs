//! `/games`: what one person has under way, what they could join, and their switches for pings.

mod entries;
mod screen;

use crate::discord::{Access, Command, Context, Handled, Page, Placement, buttons};
use crate::duel;
use crate::game::players;
use crate::i18n::msg;
use entries::Entry;

/// With the longest names, more would not fit in a message.
const ENTRIES_PER_PAGE: usize = 8;

pub const COMMAND: Command = Command {
    name: "games",
    description: msg!("command-games"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: true,
    run: |context, _| Box::pin(show(context, Placement::Private, Page::default())),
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
    pub has_alerts: bool,
}

pub async fn press(context: &Context, button: Button) -> Handled {
    let page = match button {
        Button::Page { page } => page,
        Button::Pings { page, turn_on } => duel::mute(context, !turn_on).await.map(|()| page)?,
        Button::Alerts { page, turn_on } => {
            duel::set_alerts(context, turn_on).await.map(|()| page)?
        }
    };
    show(context, Placement::InPlace, page).await
}

async fn show(context: &Context, placement: Placement, page: Page) -> Handled {
    let Context { db, caller, .. } = context;
    let (entries, player, has_alerts) = tokio::try_join!(
        entries::all(db, caller),
        players::find(db, caller.place.scope, caller.user),
        duel::has_alerts(db, caller.place.scope, caller.user),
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
        has_alerts,
    };
    Ok(context.reply(placement, move |writer| screen::list(&list, writer)))
}
