//! The terminal: reads a line, calls a feature and prints.

mod analyze;
mod backup;
mod console;
mod doctor;
mod export;
mod forget;
mod moves;
mod play;
mod puzzle;
mod setup;
mod upkeep;

use std::time::SystemTime;

pub use analyze::analyze;
pub use backup::{backup, new_db, restore};
use console::Console;
pub use doctor::doctor;
pub use export::export;
pub use forget::forget;
pub use play::play;
pub use puzzle::puzzle;
pub use setup::{ask_for_token, keep_window_open};
pub use upkeep::{copy_db, health, unregister};

use crate::db::Db;
use crate::discord::{Caller, Context, Page, Refusal, Style, Writer};
use crate::i18n::{Language, t};
use crate::ids::{ChannelId, Place, Scope, UserId};
use crate::leaderboard;
use crate::scores::Ladder;
use crate::time::{Clock, Timestamp};

// Discord's ids are far larger, so these never meet one.
const SCOPE: Scope = Scope(0);
const PLAYER: UserId = UserId(1);
const AGAINST_THE_BOT: ChannelId = ChannelId(0);
const TWO_PLAYERS: ChannelId = ChannelId(1);

pub async fn score(db: &Db, ladder: Ladder) -> anyhow::Result<()> {
    let writer = writer();
    let table =
        leaderboard::read(&context(db, PLAYER, AGAINST_THE_BOT), ladder, Page::default()).await?;
    if table.rows.is_empty() {
        return Ok(Console.say(&t!(writer.language, "terminal-no-games-yet"))?);
    }
    Ok(Console.show(&leaderboard::table_text(&table, writer))?)
}

fn writer() -> Writer {
    Style::TERMINAL.writer(Language::closest_to(&sys_locale::get_locale().unwrap_or_default()))
}

fn explain(refusal: impl Into<Refusal>) -> String {
    refusal.into().screen(writer()).content
}

fn context(db: &Db, user: UserId, channel: ChannelId) -> Context {
    let clock = Clock::at(Timestamp::from(SystemTime::now()).into());
    let caller = Caller::plain(user, Place { scope: SCOPE, channel }, writer().language, clock);
    Context {
        db: db.clone(),
        caller,
        host: Default::default(),
        bot_user: None,
        turned_away: Default::default(),
        discord: None,
        arrived: tokio::time::Instant::now(),
    }
}
