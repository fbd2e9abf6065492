//! The reasons for refusals.

use super::{Writer, channel_link};
use crate::game::{ArenaPlan, BadName, Name, Obstacle, Refusal};
use crate::i18n::{msg, t};
use crate::rules::IllegalMove;

impl Writer {
    pub fn refusal(self, refusal: Refusal) -> String {
        self.language.text(match refusal {
            Refusal::Illegal(why) => return self.illegal_move(why),
            Refusal::BadName(why) => return self.bad_name(why),
            Refusal::ClaimElsewhere(channel) => {
                return t!(
                    self.language,
                    "refusal-claim-elsewhere",
                    channel = channel_link(channel)
                );
            }
            Refusal::TooEarly(left) => {
                return self.too_early(left.as_secs());
            }
            Refusal::NothingToClaim(left) => {
                return self.too_early(left.as_secs())
                    + " "
                    + &t!(self.language, "claim-wins-nothing");
            }
            Refusal::CannotPost(obstacle) => {
                return t!(self.language, "refusal-cannot-post") + " " + &self.obstacle(obstacle);
            }
            Refusal::StartTooSoonOrLate => {
                return t!(self.language, "refusal-start-range", days = ArenaPlan::MOST_DAYS_AHEAD);
            }
            Refusal::TooManyArenas => {
                return t!(self.language, "refusal-too-many-arenas", most = ArenaPlan::MOST_ARENAS);
            }
            Refusal::BadStart => msg!("refusal-bad-start"),
            Refusal::HiddenFromArena => msg!("refusal-hidden-from-arena"),
            Refusal::NotYourArena => msg!("refusal-not-your-arena"),
            Refusal::GameGone => msg!("refusal-game-gone"),
            Refusal::NotYourGame => msg!("refusal-not-your-game"),
            Refusal::NotYourDuel => msg!("refusal-not-your-duel"),
            Refusal::NotYourTurn => msg!("refusal-not-your-turn"),
            Refusal::OwnTurn => msg!("refusal-own-turn"),
            Refusal::NoHint => msg!("refusal-no-hint"),
            Refusal::NoReview => msg!("refusal-no-review"),
            Refusal::NotYoursToShare => msg!("refusal-not-yours-to-share"),
            Refusal::AlreadyShared => msg!("refusal-already-shared"),
            Refusal::NotYourChallenge => msg!("refusal-not-your-challenge"),
            Refusal::OwnChallenge => msg!("refusal-own-challenge"),
            Refusal::ChallengeClosed => msg!("refusal-challenge-closed"),
            Refusal::AlreadyDuelling => msg!("refusal-already-duelling"),
            Refusal::ChallengedSelf => msg!("refusal-challenged-self"),
            Refusal::ChallengedBot => msg!("refusal-challenged-bot"),
            Refusal::OpponentAndAnyone => msg!("refusal-opponent-and-anyone"),
            Refusal::LevelInDuel => msg!("refusal-level-in-duel"),
            Refusal::BotFirstInDuel => msg!("refusal-bot-first-in-duel"),
            Refusal::NobodyHere => msg!("refusal-nobody-here"),
            Refusal::HiddenBoard => msg!("refusal-hidden-board"),
            Refusal::OpponentCannotSee => msg!("refusal-opponent-cannot-see"),
            Refusal::OpponentNotHere => msg!("refusal-opponent-not-here"),
            Refusal::PaceWithoutDuel => msg!("refusal-pace-without-duel"),
            Refusal::NotYourQuestion => msg!("refusal-not-your-question"),
            Refusal::PeriodWithFilter => msg!("refusal-period-with-filter"),
            Refusal::StillWarning => msg!("refusal-still-warning"),
            Refusal::NameLocked => msg!("refusal-name-locked"),
            Refusal::NamesOff => msg!("refusal-names-off"),
            Refusal::ArenaGone => msg!("refusal-arena-gone"),
            Refusal::Forgotten => msg!("refusal-forgotten"),
            Refusal::NotAManager => msg!("refusal-not-a-manager"),
            Refusal::Unknown => msg!("refusal-unknown"),
        })
    }

    pub fn obstacle(self, obstacle: Obstacle) -> String {
        self.language.text(match obstacle {
            Obstacle::NotAMember => msg!("obstacle-not-a-member"),
            Obstacle::CannotView => msg!("obstacle-cannot-view"),
            Obstacle::CannotSend => msg!("obstacle-cannot-send"),
            Obstacle::CannotSendInThreads => msg!("obstacle-cannot-send-in-threads"),
            Obstacle::ChannelGone => msg!("obstacle-channel-gone"),
            Obstacle::ThreadClosed => msg!("obstacle-thread-closed"),
            Obstacle::Refused => msg!("obstacle-refused"),
        })
    }

    fn too_early(self, seconds: u64) -> String {
        match seconds {
            ..=120 => t!(self.language, "refusal-too-early", seconds = seconds),
            121..=7200 => t!(self.language, "refusal-too-early-minutes", minutes = seconds / 60),
            7201.. => t!(self.language, "refusal-too-early-hours", hours = seconds / 3600),
        }
    }

    fn illegal_move(self, why: IllegalMove) -> String {
        let language = self.language;
        match why {
            IllegalMove::GameOver => t!(language, "illegal-game-over"),
            IllegalMove::Taken => t!(language, "illegal-taken"),
            IllegalMove::ClosedBoard => t!(language, "illegal-closed-board"),
            IllegalMove::OffBoard { last } => t!(language, "illegal-off-board", last = last),
            IllegalMove::WrongBoard { active } => {
                t!(language, "illegal-wrong-board", board = self.cell(active))
            }
        }
    }

    fn bad_name(self, why: BadName) -> String {
        match why {
            BadName::TooLong => t!(self.language, "name-too-long", most = Name::MAX_CHARS),
            BadName::Control => t!(self.language, "name-control"),
            BadName::Invisible => t!(self.language, "name-invisible"),
            BadName::PiledUp => t!(self.language, "name-piled-up"),
        }
    }
}
