//! Every button, menu and form, by the command that owns it.
//!
//! Custom ids live on in old messages, so a released name and its arguments never change.

use super::custom_id::{Argument, arguments, buttons};
use crate::ai::Level;
use crate::app::Page;
use crate::game::{ArenaId, Day, GameId, Ladder, Mode, Month, Restriction, Retry, Step, UserId};
use crate::rules::{Cell, Move, Variant};

buttons! {
    /// `step` is the one that the board was drawn at.
    TicTacToe(GameButton) {
        "play" => Play { game: GameId, step: Step, played: Move },
        /// Looks at one small board of Ultimate.
        "pick" => Pick { game: GameId, step: Step, board: Cell },
        "back" => BackToBoards { game: GameId, step: Step },
        "mode" => ModeMenu { game: GameId, step: Step },
        /// Asks first where something would be lost.
        "restart" => Restart { game: GameId, step: Step },
        /// Only asks.
        "resign" => Resign { game: GameId, step: Step },
        /// Yes, to either of those questions.
        "give-up" => GiveUp { game: GameId, step: Step, asked: UserId },
        "try" => TryLevel { game: GameId, step: Step, level: Level },
        "accept" => Accept { game: GameId, step: Step },
        /// Accepts from a list, and draws the board as a new message.
        "take" => Take { game: GameId, step: Step },
        "decline" => Decline { game: GameId, step: Step },
        "withdraw" => Withdraw { game: GameId, step: Step },
        "claim" => Claim { game: GameId, step: Step },
        "rematch" => Rematch { game: GameId, step: Step },
        /// Draws the board in place of the message.
        "show" => Show { game: GameId },
        /// Draws the board as a new message.
        "bring" => Bring { game: GameId },
        "challenge-back" => ChallengeBack { game: GameId },
        "hint" => Hint { game: GameId },
        "take-hint" => TakeHint { game: GameId },
        /// Both the button and the form that it opens. Without a game, there is no board to redraw.
        "name" => Name { game: Option<GameId> },
        /// Opens the form again, with a name that was refused.
        "name-again" => NameAgain { typed: String },
        /// Of one variant, or of all.
        "rules" => Rules { variant: Option<Variant> },
        /// `mode` is there if the next game is to be one of Two players.
        "more" => More { variant: Variant, mode: Option<Mode> },
        "start" => Start { variant: Variant, mode: Option<Mode> },
        "challenge-anyone" => ChallengeAnyone { variant: Variant },
        "challenge-friend" => ChallengeFriend { variant: Variant },
    }
    Review(ReviewButton) {
        "recent" => Recent,
        /// Without a number, it opens a new review. `label` only keeps two buttons that lead to one
        /// move from sharing an id.
        "review" => Step { game: GameId, number: Option<usize>, label: Option<String> },
        "share" => Share { game: GameId },
    }
    /// A `retry` is as it was at the player's turn.
    Retry(RetryButton) {
        /// From after that many moves of a finished game.
        "retry-from" => Open { game: GameId, moves: usize },
        "retry" => Show { retry: Retry },
        "retry-play" => Play { played: Move, retry: Retry },
        "retry-pick" => Pick { board: Cell, retry: Retry },
    }
    /// `reader` is whoever asked for the table.
    Score(ScoreButton) {
        "page" => Page { ladder: Ladder, page: Page, reader: UserId },
        "period" => Period { period: Period, reader: UserId },
        /// Of the months before that one.
        "champions" => Champions { before: Month, reader: UserId },
    }
    Daily(DailyButton) {
        "daily" => Open,
        "daily-show" => Redraw { day: Day, step: Step },
        "daily-play" => Play { day: Day, step: Step, played: Move },
        "daily-pick" => Pick { day: Day, step: Step, board: Cell },
        "daily-share" => Share { day: Day, step: Step },
        "daily-solution" => Solution { day: Day, step: Step, number: usize },
    }
    /// `puzzle` counts the player's practice puzzles.
    Practice(PracticeButton) {
        "practice" => Open,
        /// The same as `Open`, in place of a puzzle that is over.
        "practice-next" => Next,
        "practice-lesson" => Lesson { variant: Variant },
        "practice-show" => Redraw,
        "practice-play" => Play { puzzle: usize, step: Step, played: Move },
        "practice-pick" => Pick { puzzle: usize, step: Step, board: Cell },
        "practice-solution" => Solution { puzzle: usize, number: usize },
    }
    Games(GamesButton) {
        "games" => Page { page: Page },
        "pings" => Pings { page: Page, turn_on: bool },
        "alerts" => Alerts { page: Page, turn_on: bool },
        /// Under a ping, where there is no list to redraw.
        "mute" => Mute,
    }
    Help(HelpButton) {
        "help" => Topic { topic: Topic },
    }
    ForgetMe(ForgetButton) {
        "forget" => Confirm,
    }
    ScoreReset(ResetButton) {
        /// Without a player, it is for the whole server.
        "reset" => Confirm { player: Option<UserId> },
    }
    ScoreExport(ExportButton) {
        "export" => Export,
    }
    Settings(SettingsButton) {
        "set-level" => Level,
        "set-variant" => Variant,
        /// The languages need more than one menu.
        "set-language" => Language { menu: usize },
        "set-names-off" => NamesOff { are_off: bool },
        "set-private" => PrivateGames { are_private: bool },
        "announce" => AnnounceHere,
        /// Only asks.
        "announce-stop" => StopAnnouncing,
        "announce-stop-yes" => ConfirmStop,
    }
    Moderation(ModerationButton) {
        "members" => List { page: Page },
        "member" => Pick,
        "restrict" => Restrict { user: UserId, restriction: Restriction, turn_on: bool },
        /// Only asks.
        "member-reset" => Reset { user: UserId },
    }
    Arena(ArenaButton) {
        "arena-play" => Play { arena: ArenaId },
        /// The same as `Play`, from a board.
        "arena-next" => Next { arena: ArenaId },
        "arena-leave" => Leave { arena: ArenaId },
        "arena-standings" => Standings { arena: ArenaId },
        /// Only a private message turns its pages. A public one gives a private copy.
        "arena-page" => Page { arena: ArenaId, page: Page },
        "arena-remind" => Remind { arena: ArenaId, turn_on: bool },
        /// Only asks. An arena that has not begun is called off.
        "arena-end" => End { arena: ArenaId },
        "arena-end-yes" => ConfirmEnd { arena: ArenaId },
    }
    /// For any command's question.
    Question(QuestionButton) {
        "cancel" => Cancel,
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    AllTime,
    Month,
    LastMonth,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Commands,
    Rules,
    Duels,
    Managers,
    Privacy,
}

arguments!(Period, Topic => Some, |value| value);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_comes_back_as_it_was_written() {
        let review = ReviewButton::Step { game: GameId(7), number: Some(2), label: None };
        assert_eq!(review.to_string(), "1:review:7:2");
        assert_eq!(Button::parse("1:review:7:2"), Some(Button::Review(review)));
    }

    proptest::proptest! {
        #![proptest_config(proptest::prelude::ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn a_move_and_a_typed_name_come_back(
            (game, step, played) in (0..=i64::MAX, 0..1000_u16, 0..81_u8),
            typed in r"[:\PC]{0,32}",
        ) {
            let (game, step, played) = (GameId(game), Step(step.into()), Move::numbered(played));
            for button in [GameButton::Play { game, step, played }, GameButton::NameAgain { typed }] {
                assert_eq!(Button::parse(&button.to_string()), Some(Button::TicTacToe(button)));
            }
        }

        #[test]
        fn an_id_with_any_arguments_is_refused_or_means_what_it_says(
            name in "play|pick|give-up|try|more|name|rules",
            arguments in r"(:(-?[0-9]{1,2}|[0-9]{20}|easy|classic|\PC{0,2})){0,4}",
        ) {
            if let Some(Button::TicTacToe(button)) = Button::parse(&format!("1:{name}{arguments}")) {
                let written = button.to_string();
                assert_eq!(written.split(':').nth(1), Some(name.as_str()));
                assert_eq!(written.matches(':').count(), 1 + arguments.matches(':').count());
                assert_eq!(Button::parse(&written), Some(Button::TicTacToe(button)));
            }
        }

        #[test]
        fn any_game_fits_in_an_id_and_comes_back(
            variant in proptest::sample::select(<Variant as strum::VariantArray>::VARIANTS),
            choices in proptest::collection::vec(0..81_usize, 0..=81),
        ) {
            let mut record = crate::rules::Record::new(variant);
            for choice in choices {
                let legal: Vec<_> = record.position().legal_moves().collect();
                legal.get(choice % legal.len().max(1)).map(|&next| record.play(next));
            }
            let played = Move::numbered(80);
            let moves = record.moves().len();
            let play = RetryButton::Play { played, retry: Retry { level: Level::Unbeatable, record } };
            let id = play.to_string();
            assert!(id.len() - moves + 81 <= 100 && id.bytes().all(|it| it.is_ascii_graphic()));
            assert_eq!(Button::parse(&id), Some(Button::Retry(play)));
        }
    }

    #[test]
    fn garbled_ids_mean_nothing() {
        for id in [
            "",
            "1",
            "2:cancel",
            "1:play:7:0",
            "1:play:7:0:256",
            "1:name:x",
            "1:retry:u",
            "1:retry:uc((",
            "1:retry:ucé",
        ] {
            assert_eq!(Button::parse(id), None, "{id}");
        }
    }
}
