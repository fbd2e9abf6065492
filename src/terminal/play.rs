//! `tictactoe play`.

use anyhow::Result;

use super::{AGAINST_THE_BOT, Console, TWO_PLAYERS, visit, writer};
use crate::app::{Advice, App, Board, Failure, Visit};
use crate::game::{Action, ChannelId, Game, Mode, Name, Refusal, Wishes};
use crate::i18n::t;
use crate::rules::{Cell, Move, Position};
use crate::text::drawing::Drawing;
use crate::text::{Line, Seats, Writer, restart_label};

struct Sitting<'a> {
    app: &'a App,
    writer: Writer,
    channel: ChannelId,
    /// The names of two players, which are not stored.
    pair: Option<Seats>,
}

pub async fn play(app: &App, wishes: Wishes) -> Result<()> {
    let channel = if wishes.mode == Some(Mode::TwoPlayers) { TWO_PLAYERS } else { AGAINST_THE_BOT };
    let mut sitting = Sitting { app, writer: writer(), channel, pair: None };
    if channel == TWO_PLAYERS || app.player(&sitting.visit()).await?.name().is_none() {
        sitting.ask_names().await?;
    }
    let started = app.start(&sitting.visit(), wishes).await;
    let mut next = sitting.unless_refused(started)?;
    while let Some(board) = next {
        sitting.show(&board)?;
        next = sitting.next_board(&board.table.game).await?;
    }
    Ok(())
}

impl Sitting<'_> {
    fn visit(&self) -> Visit {
        visit(self.channel, self.writer.language)
    }

    fn words(&self, id: &str) -> String {
        t!(self.writer.language, id)
    }

    fn show(&self, board: &Board) -> Result<()> {
        let game = &board.table.game;
        let seats = self.pair.clone().unwrap_or_else(|| self.writer.seats(&board.table));
        Console.say("")?;
        Console.show(&self.writer.board(board, &seats, None))?;
        Console.draw(&Drawing::of_game(game, None))?;
        self.offer_keys(game)
    }

    fn offer_keys(&self, game: &Game) -> Result<()> {
        let keys = [
            (if game.is_over() { 'n' } else { 'r' }, restart_label(game), true),
            ('h', "hint-button", game.offers_hint()),
            ('v', "review", game.is_over()),
            ('c', "change-name", true),
            ('q', "terminal-quit", true),
        ];
        let offered = keys.into_iter().filter(|&(_, _, offered)| offered);
        let offered: Vec<_> =
            offered.map(|(key, id, _)| format!("{key} {}", self.words(id))).collect();
        Ok(Console.show(&[Line::Aside(offered.join(" · "))])?)
    }

    /// Asks until something changes the board. `None` to quit.
    async fn next_board(&mut self, game: &Game) -> Result<Option<Board>> {
        loop {
            let typed = Console.ask(">")?.to_lowercase();
            let action = match typed.as_str() {
                "q" | "quit" => return Ok(None),
                "r" | "restart" => Some(Action::Restart),
                "n" | "new" if game.is_over() => Some(Action::Restart),
                "c" | "name" | "rename" => self.ask_names().await.map(|()| Some(Action::Look))?,
                "h" | "hint" => self.hint(game).await.map(|()| None)?,
                "v" | "review" => self.review(game).await?.then_some(Action::Look),
                _ => self.read_move(&typed, game)?.map(Action::Play),
            };
            let Some(action) = action else { continue };
            let clicked = self.app.click(&self.visit(), game.id, game.step, action).await;
            if let Some(board) = self.unless_refused(clicked)? {
                return Ok(Some(board));
            }
        }
    }

    fn read_move(&self, typed: &str, game: &Game) -> Result<Option<Move>> {
        let cell = |digit: char| Cell::labelled(digit.to_digit(10)?.try_into().ok()?);
        let cells: Option<Vec<_>> =
            typed.chars().filter(|c| !" ,".contains(*c)).map(cell).collect();
        let help = match (game.record.position(), &cells.unwrap_or_default()[..]) {
            _ if game.is_over() => "terminal-game-over",
            (Position::Ultimate(_), &[board, cell]) => {
                return Ok(Some(Move::on_board(board, cell)));
            }
            (Position::Ultimate(game), cells) => match (game.focus(None), cells) {
                (Some(board), &[cell]) => return Ok(Some(Move::on_board(board, cell))),
                (Some(_), _) => "terminal-type-cell",
                (None, _) => "terminal-type-board-and-cell",
            },
            (_, &[cell]) => return Ok(Some(cell.into())),
            _ => "terminal-type-cell",
        };
        Console.say(&self.words(help))?;
        Ok(None)
    }

    async fn hint(&self, game: &Game) -> Result<()> {
        let mut advice = self.app.hint(&self.visit(), game.id, false).await;
        if matches!(advice, Ok(Advice::AskFirst)) {
            Console.say(&self.words("hint-warning"))?;
            let answer = Console.ask(&self.words("terminal-confirm-hint"))?.to_lowercase();
            let agreed = matches!(answer.as_str(), "h" | "hint" | "y" | "yes");
            advice = self.app.hint(&self.visit(), game.id, agreed).await;
        }
        match self.unless_refused(advice)? {
            Some(Advice::Given(variant, hint)) => Console.show(&self.writer.hint(hint, variant))?,
            Some(Advice::AskFirst) => Console.say(&self.words("hint-declined"))?,
            None => {}
        }
        Ok(())
    }

    /// Says if there was anything to show.
    async fn review(&self, game: &Game) -> Result<bool> {
        let mut number = 1;
        while let Some(review) = self.unless_refused(self.app.review(game.id, number).await)? {
            Console.say("")?;
            Console.show(&self.writer.review(&review))?;
            Console.draw(&Drawing::of_turn(&review.turn))?;
            number = match Console.ask(&self.words("terminal-review-keys"))?.to_lowercase().as_str()
            {
                "b" => (number - 1).max(1),
                typed if typed == "q" || number == review.moves => return Ok(true),
                _ => number + 1,
            };
        }
        Ok(false)
    }

    async fn ask_names(&mut self) -> Result<()> {
        if self.channel == TWO_PLAYERS {
            let (host, guest) =
                (self.ask_player("first-player")?, self.ask_player("second-player")?);
            self.pair = Some(Seats { host, guest });
            return Ok(());
        }
        let name = self.ask_name(&self.words("terminal-your-name"))?;
        let name = name.unwrap_or_else(|| self.words("first-player"));
        self.unless_refused(self.app.rename(&self.visit(), &name).await).map(drop)
    }

    fn ask_player(&self, default_name: &str) -> Result<String> {
        let player = self.words(default_name);
        let question = t!(self.writer.language, "terminal-name-of", player = &player);
        Ok(self.ask_name(&question)?.unwrap_or(player))
    }

    fn ask_name(&self, question: &str) -> Result<Option<String>> {
        loop {
            match Name::chosen(&Console.ask(question)?) {
                Ok(name) => return Ok(name.map(|name| name.as_str().to_owned())),
                Err(why) => Console.say(&self.writer.refusal(Refusal::BadName(why)))?,
            }
        }
    }

    /// A refusal is explained and play goes on. A fault ends it.
    fn unless_refused<T>(&self, result: Result<T, Failure>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Failure::Refused(why)) => {
                Ok(Console.say(&self.writer.refusal(why)).map(|()| None)?)
            }
            Err(Failure::Fault(fault)) => Err(fault.into()),
        }
    }
}
