//! The use cases, shared by Discord and the terminal. Each returns a plain view of what to show.

mod arena;
mod card;
mod coach;
mod draft;
mod duels;
mod export;
mod finish;
mod limits;
mod manage;
mod people;
mod play;
mod puzzle;
mod save;
mod scores;
mod thinker;
mod unfinished;
mod upkeep;

pub use crate::store::{Fault, Member};
pub use arena::{ArenaView, Pairing};
pub use card::Card;
pub use coach::{Advice, Review};
pub use export::Export;
use limits::DigestKey;
pub use manage::Members;
pub use play::{GameView, Notice};
pub use puzzle::{PuzzleResult, PuzzleView};
pub use scores::{Leaderboard, Page};
use thinker::Thinker;
use tokio::sync::Mutex;
pub use unfinished::Unfinished;

use crate::game::{Clock, GameId, Place, Profile, Refusal, ServerSettings, UserId};
use crate::i18n::Language;
use crate::store::{Store, StoredGame};

pub struct App {
    store: Store,
    thinker: Thinker,
    key: DigestKey,
    /// Held while a puzzle is made, so that a crowd at midnight makes it once.
    making_puzzle: Mutex<()>,
    /// An arena takes the one that its id picks.
    pairing: [Mutex<()>; 32],
}

/// Who is asking, where and when.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub profile: Profile,
    pub place: Place,
    pub language: Language,
    /// For messages that people share. Outside a server, the caller's own.
    pub server_language: Language,
    pub clock: Clock,
}

impl Caller {
    /// In a server with these settings.
    pub fn under(self, settings: ServerSettings) -> Self {
        let Some(language) = settings.language else { return self };
        Self { language, server_language: language, ..self }
    }
}

#[derive(Debug)]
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
        Self::Fault(fault)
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
            pairing: Default::default(),
        }
    }

    async fn game(&self, id: GameId) -> Result<StoredGame, Failure> {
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
