//! `tictactoe play`.

use anyhow::Result;

use super::moves::read_move;
use super::{AGAINST_THE_BOT, Console, TWO_PLAYERS, caller, writer};
use crate::app::{Advice, App, Caller, Failure, GameView, Notice};
use crate::game::{Action, ChannelId, Game, GameOptions, Mode, Name, Refusal};
use crate::i18n::{MessageId, msg, t};
use crate::text::drawing::Drawing;
use crate::text::{Line, Seats, Writer};

struct Session<'a> {
    app: &'a App,
    writer: Writer,
    channel: ChannelId,
    /// The names of two players, which are not stored.
    pair: Option<Seats>,
}

pub async fn play(app: &App, options: GameOptions) -> Result<()> {
    let channel =
        if options.mode == Some(Mode::TwoPlayers) { TWO_PLAYERS } else { AGAINST_THE_BOT };
    let mut session = Session { app, writer: writer(), channel, pair: None };
    if channel == TWO_PLAYERS || app.player(&session.caller()).await?.name().is_none() {
        session.ask_names().await?;
    }
    let started = app.start(&session.caller(), options).await;
    let mut next = session.unless_refused(started)?;
    while let Some(board) = next {
        session.show(&board)?;
        next = session.next_board(&board.game).await?;
    }
    Ok(())
}

impl Session<'_> {
    fn caller(&self) -> Caller {
        caller(self.channel, self.writer.language)
    }

    fn words(&self, id: MessageId) -> String {
        t!(self.writer.language, id)
    }

    fn show(&self, board: &GameView) -> Result<()> {
        let game = &board.game;
        let seats = self.pair.clone().unwrap_or_else(|| self.writer.seats(board));
        Console.say("")?;
        Console.show(&self.writer.board(board, &seats, None, None))?;
        if board.notice == Some(Notice::OptionsPostponed) {
            Console.say(&self.words(msg!("options-ignored")))?;
        }
        Console.draw(&Drawing::of(&game.record, None, !game.is_over()))?;
        self.offer_keys(game)
    }

    fn offer_keys(&self, game: &Game) -> Result<()> {
        let restart = match game.bot_level() {
            _ if game.is_over() => msg!("new-game"),
            Some(_) if game.restart_asks_first() => msg!("restart-as-loss"),
            _ => msg!("restart"),
        };
        let keys = [
            (if game.is_over() { 'n' } else { 'r' }, restart, true),
            ('h', msg!("hint-button"), game.offers_hint()),
            ('v', msg!("review"), game.is_over()),
            ('c', msg!("change-name"), true),
            ('q', msg!("terminal-quit"), true),
        ];
        let offered = keys.into_iter().filter(|&(_, _, offered)| offered);
        let offered: Vec<_> =
            offered.map(|(key, id, _)| format!("{key} {}", self.words(id))).collect();
        Ok(Console.show(&[Line::Aside(offered.join(" · "))])?)
    }

    /// Asks until something changes the board. `None` to quit.
    async fn next_board(&mut self, game: &Game) -> Result<Option<GameView>> {
        loop {
            let typed = Console.ask(">")?.to_lowercase();
            let action = match typed.as_str() {
                "q" | "quit" => return Ok(None),
                "r" | "restart" if game.restart_asks_first() => Some(Action::Resign),
                "r" | "restart" => Some(Action::Restart),
                "n" | "new" if game.is_over() => Some(Action::Restart),
                "c" | "name" | "rename" => self.ask_names().await.map(|()| Some(Action::Look))?,
                "h" | "hint" => self.hint(game).await.map(|()| None)?,
                "v" | "review" => self.review(game).await?.then_some(Action::Look),
                _ if game.is_over() => {
                    Console.say(&self.words(msg!("terminal-game-over"))).map(|()| None)?
                }
                _ => read_move(&typed, game.record.position(), self.writer)?.map(Action::Play),
            };
            let Some(action) = action else { continue };
            let clicked = self.app.click(&self.caller(), game.id, game.step, action).await;
            if let Some(board) = self.unless_refused(clicked)? {
                return Ok(Some(board));
            }
        }
    }

    async fn hint(&self, game: &Game) -> Result<()> {
        let mut advice = self.app.hint(&self.caller(), game.id, false).await;
        if matches!(advice, Ok(Advice::AskFirst)) {
            Console.say(&self.words(msg!("hint-warning")))?;
            let answer = Console.ask(&self.words(msg!("terminal-confirm-hint")))?.to_lowercase();
            let agreed = matches!(answer.as_str(), "h" | "hint" | "y" | "yes");
            advice = self.app.hint(&self.caller(), game.id, agreed).await;
        }
        match self.unless_refused(advice)? {
            Some(Advice::Given(_, hint)) => {
                Console.show(&self.writer.hint(hint, game.variant()))?
            }
            Some(Advice::AskFirst) => Console.say(&self.words(msg!("hint-declined")))?,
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
            number = match Console
                .ask(&self.words(msg!("terminal-review-keys")))?
                .to_lowercase()
                .as_str()
            {
                "b" => (number - 1).max(1),
                typed if typed == "q" || number == review.moves() => return Ok(true),
                _ => number + 1,
            };
        }
        Ok(false)
    }

    async fn ask_names(&mut self) -> Result<()> {
        if self.channel == TWO_PLAYERS {
            let host = self.ask_player(msg!("first-player"))?;
            let guest = self.ask_player(msg!("second-player"))?;
            self.pair = Some(Seats { host, guest });
            return Ok(());
        }
        let name = self.ask_name(&self.words(msg!("terminal-your-name")))?;
        let name = name.unwrap_or_else(|| self.words(msg!("first-player")));
        self.unless_refused(self.app.rename(&self.caller(), &name).await).map(drop)
    }

    fn ask_player(&self, default_name: MessageId) -> Result<String> {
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
