//! Custom ids: what a button, menu or form stands for.
//!
//! They live on in old messages, so a released form must parse for ever.

use std::fmt;

use crate::app::Page;
use crate::game::{Action, GameId, Ladder, Mode, Step, UserId};
use crate::rules::{Cell, Move};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// On a game's board as it was at that step.
    Board(GameId, Step, Gesture),
    AskHint(GameId),
    TakeHint(GameId),
    OpenReview(GameId),
    ReviewMove(GameId, usize),
    /// Opens the name form, and is the id of that form too. With the board to redraw, if any.
    Name(Option<GameId>),
    /// With the person who asked for the table.
    Page(Ladder, Page, UserId),
    Forget,
    Reset(Option<UserId>),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Gesture {
    #[strum(disabled)]
    Play(Move),
    #[strum(disabled)]
    PickBoard(Cell),
    Back,
    Mode,
    Restart,
    Accept,
    Decline,
    Withdraw,
    Resign,
    Claim,
    Rematch,
}

impl Gesture {
    /// `choice` is what was picked from a menu.
    pub fn action(self, choice: Option<&str>) -> Option<Action> {
        Some(match self {
            Self::Play(played) => Action::Play(played),
            Self::PickBoard(_) | Self::Back => Action::Browse,
            Self::Mode => Action::SetMode(Mode::named(choice?)?),
            Self::Restart => Action::Restart,
            Self::Accept => Action::Accept,
            Self::Decline => Action::Decline,
            Self::Withdraw => Action::Withdraw,
            Self::Resign => Action::Resign,
            Self::Claim => Action::Claim,
            Self::Rematch => Action::Rematch,
        })
    }
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        let game = |text: &str| text.parse().ok().map(GameId);
        let user = |text: &str| text.parse().ok().map(UserId);
        let board = |id, step: &str, gesture| {
            Some(Self::Board(game(id)?, Step(step.parse().ok()?), gesture))
        };
        let parts: Vec<_> = id.split(':').collect();
        match *parts.strip_prefix(&[VERSION])? {
            ["play", id, step, played] => {
                board(id, step, Gesture::Play(Move::numbered(played.parse().ok()?)))
            }
            ["pick", id, step, label] => {
                board(id, step, Gesture::PickBoard(Cell::labelled(label.parse().ok()?)?))
            }
            ["hint", id] => game(id).map(Self::AskHint),
            ["take-hint", id] => game(id).map(Self::TakeHint),
            ["review", id] => game(id).map(Self::OpenReview),
            ["review", id, number] => Some(Self::ReviewMove(game(id)?, number.parse().ok()?)),
            ["name"] => Some(Self::Name(None)),
            ["name", id] => Some(Self::Name(Some(game(id)?))),
            ["page", ladder, page, caller] => {
                Some(Self::Page(Ladder::named(ladder)?, Page(page.parse().ok()?), user(caller)?))
            }
            ["forget"] => Some(Self::Forget),
            ["reset"] => Some(Self::Reset(None)),
            ["reset", player] => Some(Self::Reset(Some(user(player)?))),
            ["cancel"] => Some(Self::Cancel),
            [gesture, id, step] => board(id, step, gesture.parse().ok()?),
            _ => None,
        }
    }

    pub const fn game(self) -> Option<GameId> {
        match self {
            Self::Board(game, ..)
            | Self::AskHint(game)
            | Self::TakeHint(game)
            | Self::OpenReview(game)
            | Self::ReviewMove(game, _) => Some(game),
            Self::Name(game) => game,
            Self::Page(..) | Self::Forget | Self::Reset(_) | Self::Cancel => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match *self {
            Self::Board(GameId(game), Step(step), gesture) => match gesture {
                Gesture::Play(played) => write!(f, "play:{game}:{step}:{}", played.number()),
                Gesture::PickBoard(board) => write!(f, "pick:{game}:{step}:{}", board.label()),
                plain => write!(f, "{plain}:{game}:{step}"),
            },
            Self::AskHint(GameId(game)) => write!(f, "hint:{game}"),
            Self::TakeHint(GameId(game)) => write!(f, "take-hint:{game}"),
            Self::OpenReview(GameId(game)) => write!(f, "review:{game}"),
            Self::ReviewMove(GameId(game), number) => write!(f, "review:{game}:{number}"),
            Self::Name(None) => write!(f, "name"),
            Self::Name(Some(GameId(game))) => write!(f, "name:{game}"),
            Self::Page(ladder, Page(page), UserId(caller)) => {
                write!(f, "page:{ladder}:{page}:{caller}")
            }
            Self::Forget => write!(f, "forget"),
            Self::Reset(None) => write!(f, "reset"),
            Self::Reset(Some(UserId(player))) => write!(f, "reset:{player}"),
            Self::Cancel => write!(f, "cancel"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ids_keep_their_meaning() {
        let (game, user) = (GameId(7), UserId(9));
        let board = |gesture| Control::Board(game, Step(3), gesture);
        let released = [
            ("1:play:7:3:80", board(Gesture::Play(Move::numbered(80)))),
            ("1:pick:7:3:9", board(Gesture::PickBoard(Move::numbered(8).cell()))),
            ("1:back:7:3", board(Gesture::Back)),
            ("1:mode:7:3", board(Gesture::Mode)),
            ("1:restart:7:3", board(Gesture::Restart)),
            ("1:accept:7:3", board(Gesture::Accept)),
            ("1:decline:7:3", board(Gesture::Decline)),
            ("1:withdraw:7:3", board(Gesture::Withdraw)),
            ("1:resign:7:3", board(Gesture::Resign)),
            ("1:claim:7:3", board(Gesture::Claim)),
            ("1:rematch:7:3", board(Gesture::Rematch)),
            ("1:hint:7", Control::AskHint(game)),
            ("1:take-hint:7", Control::TakeHint(game)),
            ("1:review:7", Control::OpenReview(game)),
            ("1:review:7:2", Control::ReviewMove(game, 2)),
            ("1:name", Control::Name(None)),
            ("1:name:7", Control::Name(Some(game))),
            ("1:page:all/all:2:9", Control::Page(Ladder::default(), Page(2), user)),
            ("1:forget", Control::Forget),
            ("1:reset", Control::Reset(None)),
            ("1:reset:9", Control::Reset(Some(user))),
            ("1:cancel", Control::Cancel),
        ];
        for (id, control) in released {
            assert_eq!((Control::parse(id), control.to_string()), (Some(control), id.to_owned()));
        }
    }

    #[test]
    fn garbled_ids_mean_nothing() {
        let garbled =
            ["", "1", "2:cancel", "1:play:7:3", "1:play:7:3:256", "1:pick:7:3:0", "1:name:x"];
        assert_eq!(garbled.map(Control::parse), [None; 7]);
    }
}
