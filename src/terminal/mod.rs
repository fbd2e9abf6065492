//! The terminal: reads a line, calls the app and prints.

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

use crate::app::{App, Caller, Page};
use crate::game::{ChannelId, Clock, Ladder, Place, Player, Profile, Scope, Timestamp, UserId};
use crate::i18n::{Language, t};
use crate::rules::Mark;
use crate::text::Writer;

// Discord's ids are far larger, so these never meet one.
const SCOPE: Scope = Scope(0);
const PLAYER: UserId = UserId(1);
const AGAINST_THE_BOT: ChannelId = ChannelId(0);
const TWO_PLAYERS: ChannelId = ChannelId(1);

pub async fn score(app: &App, ladder: Ladder) -> anyhow::Result<()> {
    let writer = writer();
    let caller = caller(AGAINST_THE_BOT, writer.language);
    let board = app.leaderboard(&caller, ladder, Page::default()).await?;
    if board.rows.is_empty() {
        return Ok(Console.say(&t!(writer.language, "terminal-no-games-yet"))?);
    }
    Ok(Console.show(&writer.leaderboard(&board))?)
}

fn writer() -> Writer {
    let language = Language::closest_to(&sys_locale::get_locale().unwrap_or_default());
    Writer { language, name: plain_name, mark: |mark| if mark == Mark::X { "(X)" } else { "(O)" } }
}

fn plain_name(player: &Player, language: Language, _is_ambiguous: bool) -> String {
    player.name().map_or_else(|| t!(language, "first-player"), |name| name.as_str().to_owned())
}

fn caller(channel: ChannelId, language: Language) -> Caller {
    let now = Timestamp::from(SystemTime::now());
    Caller {
        user: PLAYER,
        profile: Profile::default(),
        place: Place { scope: SCOPE, channel },
        language,
        server_language: Some(language),
        clock: Clock { now, up_since: now },
        moment: now.into(),
    }
}
