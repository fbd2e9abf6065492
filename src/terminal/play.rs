//! `tictactoe play`.

use anyhow::Result;

use super::moves::read_move;
use super::{AGAINST_THE_BOT, Console, PLAYER, TWO_PLAYERS, context, explain, writer};
use crate::coach::{self, Advice};
use crate::db::Db;
use crate::discord::{Context, Failure, Line, Name, Writer, until_settled};
use crate::game::{Focus, Game, Mode, Names, Solo, players};
use crate::i18n::{MessageId, msg, t};
use crate::ids::ChannelId;
use crate::picture::Drawing;
use crate::rename;
use crate::solo::{self, Action, Shown, Wishes};

struct Session<'a> {
    db: &'a Db,
    writer: Writer,
    channel: ChannelId,
    /// The names of two players, which are not stored.
    pair: Option<Names>,
}

pub async fn play(db: &Db, wishes: Wishes) -> Result<()> {
    let channel = if wishes.mode == Some(Mode::TwoPlayers) { TWO_PLAYERS } else { AGAINST_THE_BOT };
    let mut session = Session { db, writer: writer(), channel, pair: None };
    let context = session.context();
    if channel == TWO_PLAYERS
        || players::find(db, context.caller.place.scope, PLAYER).await?.name().is_none()
    {
        session.ask_names().await?;
    }
    let started = until_settled(|| solo::start(&context, wishes)).await;
    let mut next = session.unless_refused(started)?;
    while let Some(board) = next {
        session.show(&board)?;
        next = session.next_board(&board.view.game).await?;
    }
    Ok(())
}

impl Session<'_> {
    fn context(&self) -> Context {
        context(self.db, PLAYER, self.channel)
    }

    fn words(&self, id: MessageId) -> String {
        t!(self.writer.language, id)
    }

    fn show(&self, board: &Shown) -> Result<()> {
        let game = &board.view.game;
        let names = || Names::new(&board.view.lineup, Some(game.kind.mode), self.writer);
        Console.say("")?;
        Console.show(&solo::text(
            board,
            &self.pair.clone().unwrap_or_else(names),
            Focus::Board,
            self.writer,
        ))?;
        Console.draw(&Drawing::of(&game.record, None, !game.is_over()))?;
        self.offer_keys(game)
    }

    fn offer_keys(&self, game: &Game<Solo>) -> Result<()> {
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
    async fn next_board(&mut self, game: &Game<Solo>) -> Result<Option<Shown>> {
        loop {
            let typed = Console.ask(">")?.to_lowercase();
            let action = match typed.as_str() {
                "q" | "quit" => return Ok(None),
                "r" | "restart" if game.restart_asks_first() => Some(Action::GiveUp),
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
            let context = &self.context();
            let act = || async {
                solo::act(context, solo::load(context, game.id).await?, game.step, action).await
            };
            let clicked = until_settled(act).await;
            if let Some(board) = self.unless_refused(clicked)? {
                return Ok(Some(board));
            }
        }
    }

    async fn hint(&self, game: &Game<Solo>) -> Result<()> {
        let context = self.context();
        let mut advice = until_settled(|| coach::advise(&context, game.id, false)).await;
        if matches!(advice, Ok(Advice::AskFirst)) {
            Console.say(&self.words(msg!("hint-warning")))?;
            let answer = Console.ask(&self.words(msg!("terminal-confirm-hint")))?.to_lowercase();
            let agreed = matches!(answer.as_str(), "h" | "hint" | "y" | "yes");
            advice = until_settled(|| coach::advise(&context, game.id, agreed)).await;
        }
        match self.unless_refused(advice)? {
            Some(Advice::Given(_, hint)) => {
                Console.show(&coach::hint_text(hint, game.variant(), self.writer))?
            }
            Some(Advice::AskFirst) => Console.say(&self.words(msg!("hint-declined")))?,
            None => {}
        }
        Ok(())
    }

    /// Says if there was anything to show.
    async fn review(&self, game: &Game<Solo>) -> Result<bool> {
        let mut number = 1;
        while let Some(review) =
            self.unless_refused(coach::review(&self.context(), game.id, number).await)?
        {
            Console.say("")?;
            Console.show(&coach::review_text(&review, self.writer))?;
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
            let owner = self.ask_player(msg!("first-player"))?;
            let guest = self.ask_player(msg!("second-player"))?;
            self.pair = Some(Names { owner, guest });
            return Ok(());
        }
        let name = self.ask_name(&self.words(msg!("terminal-your-name")))?;
        let name = name.unwrap_or_else(|| self.words(msg!("first-player")));
        self.unless_refused(rename::save(&self.context(), &name).await).map(drop)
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
                Err(why) => Console.say(&explain(why))?,
            }
        }
    }

    /// A refusal is explained and play goes on. A fault ends it.
    fn unless_refused<T>(&self, result: Result<T, Failure>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Failure::Refused(why)) => Ok(Console.say(&explain(why)).map(|()| None)?),
            Err(Failure::GameGone) => {
                Ok(Console.say(&self.words(msg!("refusal-game-gone"))).map(|()| None)?)
            }
            Err(Failure::Fault(fault)) => Err(fault.into()),
        }
    }
}
