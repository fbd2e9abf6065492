//! The use cases, shared by Discord and the terminal. Each returns a plain view of what to show.

mod announce;
mod arena;
mod arena_news;
mod batches;
mod card;
mod coach;
mod daily;
mod draft;
mod duels;
mod export;
mod finish;
mod language;
mod limits;
mod moderation;
mod pairing;
mod people;
mod play;
mod posts;
mod practice;
mod puzzle;
mod retry;
mod review;
mod scores;
mod season;
mod settings;
mod thinker;
mod unfinished;
mod upkeep;
mod view;

use std::time::Duration;

pub use crate::store::{Fault, Records, Usage, within_deadline};
pub use announce::DailyNews;
pub use arena::{ArenaView, Placings};
pub use arena_news::ArenaNews;
use batches::Batches;
pub use card::{Card, CardRating, RatingHistory};
pub use coach::Advice;
pub use daily::{DailyResult, DailyView};
use limits::DigestKey;
pub use moderation::Members;
pub use pairing::Pairing;
pub use posts::{Claimed, News};
pub use practice::{PracticeRequest, PracticeView};
pub use puzzle::PuzzleView;
pub use retry::RetryView;
pub use review::Review;
pub use scores::{Leaderboard, Page};
pub use season::Champions;
use thinker::Thinker;
use tokio::sync::Mutex;
use tracing::Span;
pub use unfinished::{Entry, Unfinished};
pub use view::{GameView, Notice};

use crate::game::{
    Action, Click, Clock, Game, GameId, Kind, Moment, Place, Profile, Refusal, Step, UserId,
};
use crate::i18n::Language;
use crate::locks::Locks;
use crate::rules::{Record, Variant};
use crate::store::{Store, StoredGame};

/// What may be shared only once is held back for this long, while Discord has yet to take it.
const SENDING_TIME: Duration = Duration::from_mins(2);

pub struct App {
    store: Store,
    thinker: Thinker,
    key: DigestKey,
    /// Held while a puzzle is made, so that a crowd at midnight makes it once.
    making_puzzle: Mutex<()>,
    /// These two are held during long searches, so that those leave the other cores to play.
    making_practice: Mutex<()>,
    analysing: Mutex<()>,
    /// Held during an export, which takes much time and memory.
    exporting: Mutex<()>,
    /// Those who have tapped Play, by arena.
    pairing: Batches<Caller, Result<pairing::Seated, Failure>>,
    /// By channel, for open challenges.
    matching: Locks,
}

/// Who is asking, where and when.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub profile: Profile,
    pub place: Place,
    pub language: Language,
    /// `None` if the server has chosen none. Outside a server, the caller's own.
    pub server_language: Option<Language>,
    pub clock: Clock,
    pub moment: Moment,
}

impl Caller {
    const fn click(&self, step: Step, action: Action) -> Click {
        Click { actor: self.user, step, action, channel: self.place.channel, clock: self.clock }
    }

    fn new_game(&self, kind: Kind, variant: Variant) -> Game {
        let game =
            Game::new(self.place, self.language, self.user, kind, self.clock.now, &mut rand::rng());
        Game { record: Record::new(variant), ..game }
    }
}

#[derive(Clone, Debug)]
pub enum Failure {
    Refused(Refusal),
    Fault(Fault),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Forgotten => Self::Refused(Refusal::Forgotten),
            fault => Self::Fault(fault),
        }
    }
}

impl App {
    /// `secret` keys the digests behind the limits, so all processes need the same.
    pub fn new(store: Store, secret: &str) -> Self {
        Self {
            store,
            thinker: Thinker::new(),
            key: DigestKey::new(secret),
            making_puzzle: Mutex::default(),
            making_practice: Mutex::default(),
            analysing: Mutex::default(),
            exporting: Mutex::default(),
            pairing: Batches::default(),
            matching: Locks::default(),
        }
    }

    /// Also puts the game on the interaction's log lines.
    async fn load(&self, id: GameId) -> Result<StoredGame, Failure> {
        Span::current().record("game", id.0);
        Ok(self.store.game(id).await?.ok_or(Refusal::GameGone)?)
    }
}

/// Reads, decides and writes again for as long as another change gets there first.
async fn until_settled<T, Attempt>(attempt: impl Fn() -> Attempt) -> Result<T, Failure>
where
    Attempt: Future<Output = Result<T, Failure>>,
{
    // Each conflict means that another change landed, so this many need a crowd on one row.
    const ATTEMPTS: usize = 100;
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(Failure::Fault(Fault::Conflict)) => {}
            settled => return settled,
        }
    }
    Err(Fault::Conflict.into())
}
