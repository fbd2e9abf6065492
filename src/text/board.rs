//! What is said above a board: who plays what, the running score, the last move, and whose turn it is.

use super::{Line, Writer};
use crate::app::{GameView, Notice};
use crate::game::{Ending, Game, Mode, Pace, Phase, Solo};
use crate::i18n::{MessageId, msg, t};
use crate::rules::{Cell, Mark, Outcome, Position, Variant};

/// The two names, ready to show.
#[derive(Clone, Debug)]
pub struct Seats {
    pub host: String,
    pub guest: String,
}

impl Seats {
    pub fn of(&self, mark: Mark, game: &Game) -> &str {
        if mark == game.host_mark { &self.host } else { &self.guest }
    }
}

/// Its cells' numbers, such as "3-5-7".
pub(super) fn winning_line(position: &Position) -> Option<String> {
    let cells = position.grid().winning_cells();
    let numbers: Vec<_> = cells.iter().map(|cell| cell.label().to_string()).collect();
    (!numbers.is_empty()).then(|| numbers.join("-"))
}

impl Writer {
    pub fn seats(self, view: &GameView) -> Seats {
        let guest = match (&view.guest, view.game.bot_level()) {
            (Some(guest), _) => self.name_among(guest, [&view.host]),
            (None, Some(_)) => t!(self.language, "bot-name"),
            (None, None) => t!(self.language, "second-player"),
        };
        Seats { host: self.name_among(&view.host, &view.guest), guest }
    }

    /// Four lines at most. `picked` is the small board that a player of Ultimate has chosen to look
    /// at, and `deadline` says when a duel's move is due.
    pub fn board(
        self,
        view: &GameView,
        seats: &Seats,
        picked: Option<Cell>,
        deadline: Option<String>,
    ) -> Vec<Line> {
        let game = &view.game;
        let mut lines = vec![self.heading(game, seats)];
        let mut score = self.score(view, seats);
        score.extend(deadline);
        lines.extend((!score.is_empty()).then(|| Line::Aside(score.join(" · "))));
        if game.needs_its_rule() {
            lines.push(Line::Aside(self.rule(game.variant())));
        } else {
            lines.extend(self.last_move(game, seats).map(Line::Plain));
        }
        let details = match game.is_over() {
            true => self.result_details(view),
            false => self.guidance(game.record.position(), picked).into_iter().collect(),
        };
        lines.push(Line::Headed(self.status(game, seats), details));
        lines
    }

    pub(super) fn heading(self, game: &Game, seats: &Seats) -> Line {
        let versus = t!(
            self.language,
            "versus",
            host = &seats.host,
            host_mark = (self.mark)(game.host_mark),
            guest = &seats.guest,
            guest_mark = (self.mark)(game.host_mark.other()),
        );
        let mut setting = vec![self.variant(game.variant())];
        setting.extend(game.solo().map(|solo| self.mode(solo.mode, game.variant())));
        setting.extend((game.pace() == Pace::Relaxed).then(|| t!(self.language, "relaxed")));
        setting.extend(game.arena().map(|_| t!(self.language, "arena")));
        Line::Headed(versus, setting)
    }

    /// The round and the running score, unless there is something more pressing to say of them.
    fn score(self, view: &GameView, seats: &Seats) -> Vec<String> {
        let game = &view.game;
        let notes = game.solo().map(|solo| self.notes(solo, game)).unwrap_or_default();
        let has_new_score = game.is_over() && game.bot_level().is_some();
        let (id, tally, earlier_games) = match game.duel() {
            _ if (!notes.is_empty() && !has_new_score) || game.arena().is_some() => return notes,
            Some(_) if game.series().games() == 0 => return Vec::new(),
            Some(_) => (msg!("series-score"), game.series(), None),
            None => {
                let counted = i64::from(!game.credits().is_empty());
                (msg!("running-score"), view.tally, Some((view.tally.games() - counted).max(0)))
            }
        };
        let round = earlier_games.map(|games| t!(self.language, "round", number = games + 1));
        let score = t!(
            self.language,
            id,
            host = &seats.host,
            wins = tally.wins,
            guest = &seats.guest,
            losses = tally.losses,
            draws = tally.draws,
        );
        round.into_iter().chain([score]).chain(notes).collect()
    }

    /// Why the game will not be scored, and how the next one will differ.
    fn notes(self, solo: Solo, game: &Game) -> Vec<String> {
        let unscored: Option<MessageId> = match solo.mode {
            Mode::TwoPlayers => Some(msg!("not-scored")),
            Mode::Bot(_) => solo.hinted.then_some(msg!("hint-taken")),
        };
        let mut notes = Vec::from_iter(unscored.map(|id| self.language.text(id)));
        let variant = solo.chosen_variant.unwrap_or(game.variant());
        let mut changes =
            Vec::from_iter((variant != game.variant()).then(|| self.variant(variant)));
        changes.extend((solo.next_mode != solo.mode).then(|| self.mode(solo.next_mode, variant)));
        if !changes.is_empty() {
            notes.push(t!(self.language, "next-game", level = changes.join(", ")));
        }
        notes
    }

    /// Against AiBot, only AiBot's move is named: the player knows their own.
    fn last_move(self, game: &Game, seats: &Seats) -> Option<String> {
        let mover = Mark::after(game.record.moves().len()).other();
        let is_news = game.bot_level().is_none() || mover != game.host_mark;
        let square = self.square(game.record.last_move().filter(|_| is_news)?, game.variant());
        Some(t!(self.language, "last-move", name = seats.of(mover, game), square = square))
    }

    pub fn status(self, game: &Game, seats: &Seats) -> String {
        let language = self.language;
        match game.phase {
            Phase::Invited | Phase::Playing => {
                let mark = game.turn();
                t!(language, "turn", name = seats.of(mark, game), mark = (self.mark)(mark))
            }
            Phase::Over(_, None) => match game.arena().and_then(|part| part.walkover) {
                Some(mark) => {
                    let loser = seats.of(mark.other(), game);
                    t!(language, "won-by-walkover", winner = seats.of(mark, game), loser = loser)
                }
                None => t!(language, "no-result"),
            },
            Phase::Over(_, Some(Outcome::Draw)) => t!(language, "draw"),
            Phase::Over(ending, Some(Outcome::Win(mark))) => {
                let id = match ending {
                    Ending::Resigned => msg!("won-by-resignation"),
                    Ending::TimedOut => msg!("won-on-time"),
                    _ => msg!("won"),
                };
                let loser = seats.of(mark.other(), game);
                t!(language, id, winner = seats.of(mark, game), loser = loser)
            }
        }
    }

    /// The winning line, and a level that is beaten for the first time.
    fn result_details(self, view: &GameView) -> Vec<String> {
        let game = &view.game;
        let mut details = Vec::from_iter(winning_line(game.record.position()));
        if let Some(Notice::LevelBeaten(level)) = view.notice {
            let is_draw = game.outcome() == Some(Outcome::Draw);
            let id = if is_draw { msg!("first-draw") } else { msg!("first-win") };
            details.push(t!(
                self.language,
                id,
                level = self.mode(Mode::Bot(level), game.variant())
            ));
        }
        details
    }

    pub(super) fn guidance(self, position: &Position, picked: Option<Cell>) -> Option<String> {
        /// Only a long game of Vanishing needs to be told of its limit.
        const FEW_MOVES: u8 = 10;
        let place = |cell: Cell| self.square(cell.into(), Variant::Classic);
        match position {
            Position::Classic(_) => None,
            Position::Vanishing(position) => (position.moves_left() <= FEW_MOVES)
                .then(|| t!(self.language, "moves-left", moves = position.moves_left())),
            Position::Ultimate(position) => Some(match position.focus(picked) {
                Some(board) => t!(self.language, "pick-cell", board = place(board)),
                None => t!(self.language, "pick-board"),
            }),
        }
    }
}
