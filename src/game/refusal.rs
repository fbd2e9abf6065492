use std::time::Duration;

use super::{BadName, ChannelId};
use crate::rules::IllegalMove;

/// Why someone may not do what they asked. They are told privately; it is never a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    BadName(BadName),
    /// With the time that the other player has left.
    TooEarly(Duration),
    /// With the duel's own channel.
    ClaimElsewhere(ChannelId),
    GameGone,
    NotYourGame,
    NotYourDuel,
    NotYourTurn,
    OwnTurn,
    NoHint,
    NoReview,
    OpponentGone,
    NotYourChallenge,
    OwnChallenge,
    ChallengeClosed,
    AlreadyDuelling,
    ChallengedSelf,
    ChallengedBot,
    OpponentAndAnyone,
    LevelInDuel,
    BotFirstInDuel,
    NobodyHere,
    HiddenBoard,
    OpponentCannotSee,
    OpponentNotHere,
    PaceWithoutDuel,
    NotYourQuestion,
    PeriodWithFilter,
    StillWarning,
    NameLocked,
    NamesOff,
    ArenaGone,
    NotAManager,
    /// A command or button that this version does not know.
    Unknown,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}
