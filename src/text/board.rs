//! What is said above a board.

use super::{Line, Writer};
use crate::ai::Level;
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

/// The id of the message that says what restarting a game of one person would do.
pub fn restart_label(game: &Game) -> MessageId {
    match (game.is_over(), game.restart_is_free()) {
        (true, _) => msg!("new-game"),
        (false, true) => msg!("restart"),
        (false, false) => msg!("restart-as-loss"),
    }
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

    /// `picked` is the small board that a player of Ultimate has chosen to look at.
    pub fn board(self, view: &GameView, seats: &Seats, picked: Option<Cell>) -> Vec<Line> {
        let game = &view.game;
        let mut lines = vec![Line::Strong(t!(
            self.language,
            "versus",
            host = &seats.host,
            host_mark = game.host_mark.to_string(),
            guest = &seats.guest,
            guest_mark = game.host_mark.other().to_string(),
        ))];
        lines.push(Line::Aside(self.setting(view)));
        lines.push(Line::Aside(self.rule(game.variant())));
        lines.extend(self.running_score(view, seats).map(Line::Plain));
        if view.notice == Some(Notice::OptionsIgnored) {
            lines.push(Line::Plain(t!(self.language, "options-ignored")));
        }
        lines.extend(game.solo().into_iter().flat_map(|solo| self.footnotes(solo, game)));
        lines.extend(self.last_move(game, seats).map(Line::Plain));
        lines.push(Line::Strong(self.status(game, seats)));
        lines.extend(
            self.guidance(game.record.position(), picked)
                .filter(|_| !game.is_over())
                .map(Line::Plain),
        );
        let lesson = game.lesson.zip(game.beaten_person());
        lines.extend(
            lesson.map(|(lesson, loser)| Line::Plain(self.lesson(lesson, loser, game.variant()))),
        );
        if game.bot_level() == Some(Level::Unbeatable) && game.variant() == Variant::Classic {
            lines.extend(self.after_unbeatable(game));
        }
        lines
    }

    fn after_unbeatable(self, game: &Game) -> impl Iterator<Item = Line> {
        let is_draw = game.outcome() == Some(Outcome::Draw);
        let praise = is_draw.then(|| Line::Plain(t!(self.language, "best-possible")));
        praise.into_iter().chain(game.outcome().map(|_| Line::Aside(t!(self.language, "winnable"))))
    }

    fn setting(self, view: &GameView) -> String {
        let game = &view.game;
        let round = |earlier: i64| t!(self.language, "round", number = earlier + 1);
        let mut parts = vec![self.variant(game.variant())];
        parts.extend(game.solo().map(|solo| self.mode(solo.mode, game.variant())));
        parts.extend((game.pace() == Pace::Relaxed).then(|| t!(self.language, "relaxed")));
        parts.extend(game.duel().map(|duel| match duel.arena {
            Some(_) => t!(self.language, "arena"),
            None => round(duel.series.games()),
        }));
        if game.bot_level().is_some() {
            let counted = i64::from(!game.credits().is_empty());
            parts.push(round((view.tally.games() - counted).max(0)));
        }
        parts.join(" · ")
    }

    fn running_score(self, view: &GameView, seats: &Seats) -> Option<String> {
        let (id, tally) = match (view.game.duel(), view.game.bot_level()) {
            (_, Some(_)) => (msg!("running-score"), view.tally),
            (Some(duel), _) if duel.arena.is_none() && view.game.series().games() > 0 => {
                (msg!("series-score"), view.game.series())
            }
            _ => return None,
        };
        Some(t!(
            self.language,
            id,
            host = &seats.host,
            wins = tally.wins,
            guest = &seats.guest,
            losses = tally.losses,
            draws = tally.draws,
        ))
    }

    fn footnotes(self, solo: Solo, game: &Game) -> impl Iterator<Item = Line> {
        let unscored = match solo.mode {
            Mode::TwoPlayers => Some(msg!("not-scored")),
            Mode::Bot(_) => solo.hinted.then_some(msg!("hint-taken")),
        };
        let next = (solo.next_mode != solo.mode).then(|| {
            t!(self.language, "next-game", level = self.mode(solo.next_mode, game.variant()))
        });
        unscored.map(|id| t!(self.language, id)).into_iter().chain(next).map(Line::Aside)
    }

    /// Against AiBot, only its moves are news.
    fn last_move(self, game: &Game, seats: &Seats) -> Option<String> {
        let mover = Mark::after(game.record.moves().len()).other();
        let is_news = game.bot_level().is_none() || mover != game.host_mark;
        let square = self.square(game.record.last_move().filter(|_| is_news)?, game.variant());
        Some(t!(self.language, "last-move", name = seats.of(mover, game), square = square))
    }

    fn status(self, game: &Game, seats: &Seats) -> String {
        let language = self.language;
        match game.phase {
            Phase::Invited | Phase::Playing => {
                let mark = game.turn();
                t!(language, "turn", name = seats.of(mark, game), mark = mark.to_string())
            }
            Phase::Over(_, None) => t!(language, "no-result"),
            Phase::Over(_, Some(Outcome::Draw)) => t!(language, "draw"),
            Phase::Over(ending, Some(Outcome::Win(mark))) => {
                let id = match ending {
                    Ending::Resigned => msg!("won-by-resignation"),
                    Ending::TimedOut => msg!("won-on-time"),
                    _ => msg!("won"),
                };
                t!(
                    language,
                    id,
                    winner = seats.of(mark, game),
                    loser = seats.of(mark.other(), game)
                )
            }
        }
    }

    pub(super) fn guidance(self, position: &Position, picked: Option<Cell>) -> Option<String> {
        /// Only a long game of Vanishing needs to be told of its limit.
        const FEW_MOVES: u8 = 10;
        match position {
            Position::Classic(_) => None,
            Position::Vanishing(position) => (position.moves_left() <= FEW_MOVES)
                .then(|| t!(self.language, "moves-left", moves = position.moves_left())),
            Position::Ultimate(position) => Some(match position.focus(picked) {
                Some(board) => {
                    let square = self.square(board.into(), Variant::Classic);
                    t!(self.language, "pick-cell", board = square)
                }
                None => t!(self.language, "pick-board"),
            }),
        }
    }
}
