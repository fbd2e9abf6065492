//! What the boards of all games share: their buttons, and the text above the cells.

use serenity::all::CreateButton;

use super::cells::{Tap, with_cells};
use super::kinds::Duel;
use super::names::Names;
use super::{Ending, Game, Phase};
use crate::discord::{
    Line, Link, Placement, Screen, Writer, button, buttons, countdown, winning_line,
};
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::{GameId, Step, UserId};
use crate::picture::Drawing;
use crate::rules::{Cell, Mark, Move, Outcome, Position, Variant};
use crate::time::Timestamp;

buttons! {
    /// `step` is the one that the board was drawn at.
    pub enum BoardButton {
        "play" => Play { game: GameId, step: Step, played: Move },
        /// Looks at one small board of Ultimate.
        "pick" => Pick { game: GameId, step: Step, board: Cell },
        "back" => BackToBoards { game: GameId, step: Step },
        /// Yes, to the question whether to restart or resign.
        "give-up" => GiveUp { game: GameId, step: Step, asked: UserId },
        /// Draws the board in place of the message.
        "show" => Show { game: GameId },
        /// Draws the board as a new message.
        "bring" => Bring { game: GameId },
    }
}

impl BoardButton {
    pub const fn game(&self) -> GameId {
        match *self {
            Self::Play { game, .. } | Self::Pick { game, .. } | Self::BackToBoards { game, .. } => {
                game
            }
            Self::GiveUp { game, .. } | Self::Show { game } | Self::Bring { game } => game,
        }
    }

    pub const fn tap(&self) -> Option<(Step, Tap)> {
        match *self {
            Self::Play { step, played, .. } => Some((step, Tap::Play(played))),
            Self::Pick { step, board, .. } => Some((step, Tap::Pick(board))),
            _ => None,
        }
    }

    pub fn placement(&self) -> Placement {
        if matches!(self, Self::Bring { .. }) { Placement::Public } else { Placement::InPlace }
    }
}

/// What a board is showing besides its game. It is not stored.
#[derive(Clone, Copy)]
pub enum Focus {
    Board,
    /// The small board that a player of Ultimate has chosen to look at.
    Small(Cell),
    /// The question to this player, whether they mean to give the game up.
    GivingUp(UserId),
}

impl Focus {
    pub const fn picked(self) -> Option<Cell> {
        if let Self::Small(board) = self { Some(board) } else { None }
    }

    /// A question or a chosen small board holds only while the game is as it was shown.
    pub fn unless_moved_on<K>(self, shown: (GameId, Step), game: &Game<K>) -> Self {
        if shown == (game.id, game.step) && !game.is_over() { self } else { Self::Board }
    }
}

/// The parts of the text above a board. Each kind of game adds its own to them.
pub struct BoardText {
    pub versus: String,
    /// The variant, and whatever else sets the game apart.
    pub setting: Vec<String>,
    pub score: Vec<String>,
    pub rule: Option<String>,
    pub last_move: Option<String>,
    pub order_of_marks: Option<String>,
    pub status: String,
    /// What to do next, or how the game was won.
    pub details: Vec<String>,
    /// What a finished game has earned.
    pub earned: Vec<String>,
    /// Whatever this one showing has to say.
    pub notes: Vec<String>,
    /// A question or a warning, which takes the place of the status.
    pub alert: Option<String>,
}

impl BoardText {
    pub fn new<K>(game: &Game<K>, names: &Names, focus: Focus, writer: Writer) -> Self {
        let language = writer.language;
        let position = game.record.position();
        let last_move = game.record.last_move().map(|played| {
            let name = names.of(Mark::after(game.record.moves().len()).other(), game);
            t!(language, "last-move", name = name, square = writer.square(played, game.variant()))
        });
        let details = match game.is_over() {
            true => winning_line(position),
            false => guidance(position, focus.picked(), writer),
        };
        let earned =
            game.season_points.map(|points| match names.gains(points.owner, points.guest) {
                Some(gains) => t!(language, "season-gains", gains = gains),
                None => format!("{} {}", t!(language, "season-no-gain"), game.next_day(language)),
            });
        Self {
            versus: t!(
                language,
                "versus",
                host = &names.owner,
                host_mark = writer.mark(game.owner_mark),
                guest = &names.guest,
                guest_mark = writer.mark(game.owner_mark.other()),
            ),
            setting: vec![writer.variant(game.variant())],
            score: Vec::new(),
            rule: game.needs_its_rule().then(|| writer.rule(game.variant())),
            last_move,
            order_of_marks: order_of_marks(position, writer).filter(|_| !game.is_over()),
            status: status(game, names, writer),
            details: Vec::from_iter(details),
            earned: Vec::from_iter(earned),
            notes: Vec::new(),
            alert: None,
        }
    }

    /// Who plays whom, what is going on now, and all the rest in small text.
    pub fn lines(self) -> Vec<Line> {
        let (now, mut rest) = match self.alert {
            Some(alert) => (Line::Strong(alert), [vec![self.status], self.details].concat()),
            None => (Line::bold(self.status, self.details), Vec::new()),
        };
        rest.extend(self.notes);
        rest.extend(self.rule.or(self.last_move));
        rest.extend(self.order_of_marks);
        rest.extend([self.earned, self.setting, self.score].concat());
        [Line::Plain(self.versus), now].into_iter().chain(Line::small(rest)).collect()
    }
}

impl<K> Game<K> {
    /// Adds its nine buttons to a screen. `is_open` says whether a move can be made on them.
    pub fn with_cells(
        &self,
        screen: Screen,
        focus: Focus,
        is_open: bool,
        writer: Writer,
    ) -> Screen {
        let Self { id: game, step, .. } = *self;
        let drawing = Drawing::of(&self.record, focus.picked(), is_open);
        with_cells(screen, drawing, writer, |tap| match tap {
            Tap::Play(played) => BoardButton::Play { game, step, played },
            Tap::Pick(board) => BoardButton::Pick { game, step, board },
        })
    }

    /// While a small board of Ultimate is being looked at.
    pub fn back_button(&self, focus: Focus) -> Option<CreateButton> {
        let back = BoardButton::BackToBoards { game: self.id, step: self.step };
        let has_picked = self.record.position().has_picked(focus.picked());
        has_picked.then(|| button(back, t!(self.language, "other-board")))
    }

    pub fn rules_button(&self) -> Option<CreateButton> {
        let rules = Link::Rules { variant: Some(self.variant()) };
        self.needs_its_rule().then(|| rules.button(self.language))
    }

    pub fn review_button(&self) -> Option<CreateButton> {
        let review = Link::Review { game: self.id };
        (!self.record.moves().is_empty()).then(|| review.button(self.language))
    }

    /// Cancel and Yes, for the question whether to give the game up.
    pub fn give_up_buttons(&self, asked: UserId, yes: MessageId) -> [CreateButton; 2] {
        let give_up = BoardButton::GiveUp { game: self.id, step: self.step, asked };
        [
            button(BoardButton::Show { game: self.id }, t!(self.language, "cancel")),
            button(give_up, self.language.text(yes)),
        ]
    }

    /// When the limits of the day on which it is played start afresh.
    pub fn next_day(&self, language: Language) -> String {
        let midnight = self.ended.map_or(self.since, Timestamp::from).midnight();
        t!(language, "day-ends", when = countdown(midnight))
    }
}

/// Whose turn it is, or who has won.
pub fn status<K>(game: &Game<K>, names: &Names, writer: Writer) -> String {
    let language = writer.language;
    match game.phase {
        Phase::Invited | Phase::Playing => {
            let mark = game.turn();
            t!(language, "turn", name = names.of(mark, game), mark = writer.mark(mark))
        }
        Phase::Over(_, None) => t!(language, "no-result"),
        Phase::Over(_, Some(Outcome::Draw)) => t!(language, "draw"),
        Phase::Over(ending, Some(Outcome::Win(mark))) => {
            let id = match ending {
                Ending::Resigned => msg!("won-by-resignation"),
                Ending::TimedOut => msg!("won-on-time"),
                _ => msg!("won"),
            };
            t!(language, id, winner = names.of(mark, game), loser = names.of(mark.other(), game))
        }
    }
}

/// The status of a duel that has no outcome, but was won all the same.
pub fn walkover<K>(game: &Game<K>, duel: Duel, names: &Names, writer: Writer) -> Option<String> {
    let winner = duel.arena?.walkover?;
    let loser = names.of(winner.other(), game);
    Some(t!(writer.language, "won-by-walkover", winner = names.of(winner, game), loser = loser))
}

pub fn guidance(position: &Position, picked: Option<Cell>, writer: Writer) -> Option<String> {
    /// Only a long game of Vanishing needs to be told of its limit.
    const FEW_MOVES: u8 = 10;
    let place = |cell: Cell| writer.square(cell.into(), Variant::Classic);
    match position {
        Position::Classic(_) => None,
        Position::Vanishing(position) => (position.moves_left() <= FEW_MOVES)
            .then(|| t!(writer.language, "moves-left", moves = position.moves_left())),
        Position::Ultimate(position) => Some(match position.focus(picked) {
            Some(board) => t!(writer.language, "pick-cell", board = place(board)),
            None => t!(writer.language, "pick-board"),
        }),
    }
}

/// In Vanishing, once there are enough marks to lose track of.
pub fn order_of_marks(position: &Position, writer: Writer) -> Option<String> {
    let Position::Vanishing(game) = position else { return None };
    let oldest_first = Vec::from_iter(game.newest_first().into_iter().rev().flatten());
    let [x, o] = Mark::BOTH.map(|mark| {
        let own = oldest_first.iter().filter(|&&cell| position.grid().mark_at(cell) == Some(mark));
        Vec::from_iter(own.map(|cell| cell.label().to_string())).join(", ")
    });
    (oldest_first.len() > 1).then(|| t!(writer.language, "puzzle-ages", x = x, o = o))
}
