//! From a request to the use case that it asks for, and on to a reply.

use rand::RngExt;

use super::commands::First;
use super::control::{Control, Gesture};
use super::incoming::{Audience, Incoming, Person, PlayOptions, Request};
use super::reply::Placement::{self, InPlace, Private, Public};
use super::reply::Reply;
use super::screens;
use crate::app::{Advice, App, Board, Failure, Page, Visit};
use crate::game::{Action, GameId, Ladder, Mode, Player, Refusal, Step, UserId, Wishes};
use crate::i18n::t;
use crate::rules::{Cell, Mark};

pub struct Router<'a> {
    pub app: &'a App,
    pub bot_user: Option<UserId>,
    pub incoming: &'a Incoming,
}

type Routed = Result<Reply, Failure>;

impl Router<'_> {
    pub async fn route(&self) -> Routed {
        let language = self.visit().language;
        match &self.incoming.request {
            Request::Play(options) => self.play(options).await,
            Request::Score(ladder, None) => {
                self.leaderboard(Public, *ladder, Page::default()).await
            }
            Request::Score(ladder, Some(person)) => self.card(*ladder, person).await,
            Request::Help => Ok(Reply::fixed(Private, screens::help(language))),
            Request::ForgetMe => Ok(Reply::fixed(Private, screens::confirm_forget(language))),
            Request::ScoreReset(person) => self.confirm_reset(person.as_ref()),
            Request::Press(control, choice) => self.press(*control, choice.as_deref()).await,
            Request::Submit(Control::Name(game), typed) => self.rename(*game, typed).await,
            Request::Submit(..) | Request::Unknown => Err(Refusal::Unknown.into()),
        }
    }

    const fn visit(&self) -> &Visit {
        &self.incoming.visit
    }

    fn note(&self, placement: Placement, id: &str) -> Reply {
        Reply::note(placement, t!(self.visit().language, id))
    }

    fn board(&self, placement: Placement, board: Board, picked: Option<Cell>) -> Reply {
        let clock = self.visit().clock;
        Reply::new(placement, move |style| screens::board(&board, picked, clock, style))
    }

    async fn play(&self, options: &PlayOptions) -> Routed {
        let host_mark = options.first.map(|first| match first {
            First::Me => Mark::X,
            First::Random if rand::rng().random() => Mark::X,
            First::Bot | First::Opponent | First::Random => Mark::O,
        });
        let wishes =
            Wishes { variant: options.variant, host_mark, mode: options.level.map(Mode::Bot) };
        if options.anyone && options.opponent.is_some() {
            return Err(Refusal::OpponentAndAnyone.into());
        }
        let guest = options.opponent.as_ref().filter(|person| Some(person.id) != self.bot_user);
        let board = if options.anyone || guest.is_some() {
            check_duel(options, guest)?;
            self.app.challenge(self.visit(), guest.map(|guest| guest.id), wishes).await?
        } else {
            self.app.start(self.visit(), wishes).await?
        };
        Ok(self.board(Public, board, None))
    }

    async fn press(&self, control: Control, choice: Option<&str>) -> Routed {
        let (app, visit) = (self.app, self.visit());
        match control {
            Control::Board(game, step, gesture) => {
                let action = gesture.action(choice).ok_or(Refusal::Unknown)?;
                let board = app.click(visit, game, step, action).await?;
                let is_current = (board.table.game.id, board.table.game.step) == (game, step);
                let picked = match gesture {
                    Gesture::PickBoard(picked) if is_current => Some(picked),
                    _ => None,
                };
                Ok(self.board(InPlace, board, picked))
            }
            Control::AskHint(game) => self.hint(Private, game, false).await,
            Control::TakeHint(game) => self.hint(InPlace, game, true).await,
            Control::OpenReview(game) => self.review(Private, game, 1).await,
            Control::ReviewMove(game, number) => self.review(InPlace, game, number).await,
            Control::Name(game) => self.name_form(game).await,
            Control::Page(ladder, page, caller) => {
                // Anyone else gets a copy, so that the table does not turn under its reader.
                self.leaderboard(if caller == visit.user { InPlace } else { Private }, ladder, page)
                    .await
            }
            Control::Forget => {
                app.forget(visit).await?;
                Ok(self.note(InPlace, "forget-done"))
            }
            Control::Reset(player) => {
                self.check_manager()?;
                app.reset_scores(visit, player).await?;
                Ok(self.note(InPlace, "reset-done"))
            }
            Control::Cancel => Ok(self.note(InPlace, "cancelled")),
        }
    }

    async fn hint(&self, placement: Placement, game: GameId, agreed: bool) -> Routed {
        let language = self.visit().language;
        Ok(match self.app.hint(self.visit(), game, agreed).await? {
            Advice::AskFirst => Reply::fixed(placement, screens::confirm_hint(game, language)),
            Advice::Given(variant, hint) => Reply::new(placement, move |style| {
                screens::lines(&style.writer(language).hint(hint, variant))
            }),
        })
    }

    async fn review(&self, placement: Placement, game: GameId, number: usize) -> Routed {
        let (review, language) = (self.app.review(game, number).await?, self.visit().language);
        Ok(Reply::new(placement, move |style| screens::review(&review, language, style)))
    }

    async fn name_form(&self, game: Option<GameId>) -> Routed {
        if let Some(game) = game {
            self.app.check_seat(self.visit(), game).await?;
        }
        let player = self.app.player(self.visit()).await?;
        Ok(Reply::Form(Box::new(screens::name_form(game, &player, self.visit().language))))
    }

    async fn rename(&self, game: Option<GameId>, typed: &str) -> Routed {
        self.app.rename(self.visit(), typed).await?;
        let Some(game) = game else { return Ok(self.note(InPlace, "name-saved")) };
        match self.app.click(self.visit(), game, Step::default(), Action::Look).await {
            Ok(board) => Ok(self.board(InPlace, board, None)),
            // The game went while the form was open.
            Err(Failure::Refused(_)) => Ok(self.note(Private, "name-saved")),
            Err(fault) => Err(fault),
        }
    }

    async fn leaderboard(&self, placement: Placement, ladder: Ladder, page: Page) -> Routed {
        let table = self.app.leaderboard(self.visit(), ladder, page).await?;
        let (caller, language) = (self.visit().user, self.visit().language);
        Ok(Reply::new(placement, move |style| {
            screens::leaderboard(&table, caller, style.writer(language))
        }))
    }

    async fn card(&self, ladder: Ladder, person: &Person) -> Routed {
        let mut card = self.app.card(self.visit(), person.id, ladder).await?;
        card.player.display_name.clone_from(&person.display_name);
        let language = self.visit().language;
        Ok(Reply::new(Public, move |style| screens::lines(&style.writer(language).card(&card))))
    }

    fn confirm_reset(&self, person: Option<&Person>) -> Routed {
        self.check_manager()?;
        let player = person.map(|person| Player {
            id: person.id,
            display_name: person.display_name.clone(),
            chosen_name: None,
            last_level: None,
        });
        let language = self.visit().language;
        Ok(Reply::new(Private, move |style| {
            screens::confirm_reset(player.as_ref(), style.writer(language))
        }))
    }

    /// A server can override who sees the command, so Discord's own check is not enough.
    fn check_manager(&self) -> Result<(), Refusal> {
        self.incoming.manages_server.then_some(()).ok_or(Refusal::NotAManager)
    }
}

fn check_duel(options: &PlayOptions, guest: Option<&Person>) -> Result<(), Refusal> {
    Err(match options.audience {
        _ if guest.is_some_and(|guest| guest.is_bot) => Refusal::ChallengedBot,
        _ if options.level.is_some() => Refusal::LevelInDuel,
        _ if options.first == Some(First::Bot) => Refusal::BotFirstInDuel,
        Audience::OnlyTheBot => Refusal::NobodyHere,
        Audience::Hidden => Refusal::HiddenBoard,
        Audience::Everyone if guest.is_some_and(|guest| !guest.sees_channel) => {
            Refusal::OpponentCannotSee
        }
        Audience::Everyone => return Ok(()),
    })
}
