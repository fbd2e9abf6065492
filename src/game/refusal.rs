use std::time::Duration;

use super::{BadName, ChannelId, Obstacle};
use crate::rules::IllegalMove;

/// Why someone may not do what they asked. They are told privately; it is never a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    BadName(BadName),
    /// With the time that the other player has left.
    TooEarly(Duration),
    /// The same, in a duel that would have no result.
    NothingToClaim(Duration),
    /// With the channel where the late player would see a warning.
    ClaimElsewhere(ChannelId),
    GameGone,
    NotYourGame,
    NotYourDuel,
    NotYourTurn,
    OwnTurn,
    NoHint,
    NoReview,
    NotYoursToShare,
    AlreadyShared,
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
    HiddenFromArena,
    NotYourArena,
    BadStart,
    StartTooSoonOrLate,
    TooManyArenas,
    CannotPost(Obstacle),
    /// Their `/forget-me` came between this click's read and its write.
    Forgotten,
    NotAManager,
    /// A command or button that this version does not know.
    Unknown,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}
