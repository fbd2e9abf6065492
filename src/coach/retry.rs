//! Play from here: a position of a finished game, in private against AiBot and for no score.

use std::fmt;

use strum::VariantArray;

use super::{Button, review};
use crate::ai::Level;
use crate::discord::{
    Argument, Context, Handled, Line, Link, Placement, Reply, Screen, Writer, button, winning_line,
};
use crate::game::{Mode, Tap, guidance, order_of_marks, with_cells};
use crate::i18n::t;
use crate::ids::GameId;
use crate::picture::Drawing;
use crate::rules::{Cell, IllegalMove, Mark, Move, Outcome, Record, Variant};
use crate::thinker;

/// Nothing depends on its result, so it is not stored: its buttons carry it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retry {
    pub level: Level,
    pub record: Record,
}

impl Retry {
    /// As it was before that side's last move, if it has made one.
    pub fn undone(&self, side: Mark) -> Option<Self> {
        let last = self.record.turns().filter(|turn| turn.before.turn() == side).last()?;
        Some(Self { level: self.level, record: self.record.first(last.number - 1) })
    }
}

/// From after that many moves, at the game's level or else the top one. Someone who had no side in
/// the game takes the one to move.
pub async fn open(context: &Context, id: GameId, moves: usize) -> Handled {
    let game = review::finished_game(context, id).await?.game;
    let level = game.kind.mode().and_then(Mode::level).unwrap_or(Level::Unbeatable);
    let mut retry = Retry { level, record: game.record.first(moves) };
    let side = game.side_of(context.caller.user).unwrap_or(retry.record.position().turn());
    let_bot_answer(&mut retry, side).await?;
    // Where that has ended the game, it opens at their last move instead.
    if retry.record.position().outcome().is_some() {
        retry = retry.undone(side).ok_or(IllegalMove::GameOver)?;
    }
    Ok(context.reply(Placement::Private, move |writer| board(&retry, side, None, writer)))
}

pub fn show(context: &Context, retry: Retry, picked: Option<Cell>) -> Reply {
    let side = retry.record.position().turn();
    context.reply(Placement::InPlace, move |writer| board(&retry, side, picked, writer))
}

pub async fn play(context: &Context, mut retry: Retry, played: Move) -> Handled {
    if Tap::Play(played).is_on_a_mark(retry.record.position()) {
        return Ok(show(context, retry, Some(played.board())));
    }
    let side = retry.record.position().turn();
    retry.record.play(played)?;
    let_bot_answer(&mut retry, side).await?;
    Ok(show_for(context, retry, side))
}

pub fn show_for(context: &Context, retry: Retry, side: Mark) -> Reply {
    context.reply(Placement::InPlace, move |writer| board(&retry, side, None, writer))
}

/// `side` is the player's.
async fn let_bot_answer(retry: &mut Retry, side: Mark) -> Result<(), IllegalMove> {
    let position = *retry.record.position();
    if position.turn() != side
        && let Some(answer) = thinker::bots_move(position, retry.level).await
    {
        retry.record.play(answer)?;
    }
    Ok(())
}

fn board(retry: &Retry, side: Mark, picked: Option<Cell>, writer: Writer) -> Screen {
    let language = writer.language;
    let position = retry.record.position();
    let is_over = position.outcome().is_some();
    let id_of = |tap: Tap| match tap {
        _ if is_over => Button::RetryEnd { cell: tap.cell(), side, retry: retry.clone() },
        Tap::Play(played) => Button::RetryPlay { played, retry: retry.clone() },
        Tap::Pick(board) => Button::RetryPick { board, retry: retry.clone() },
    };
    let show = |retry, label| button(Button::RetryShow { retry }, label);
    let mut controls = vec![Link::Rules { variant: Some(position.variant()) }.button(language)];
    controls.extend(retry.undone(side).map(|earlier| show(earlier, t!(language, "undo"))));
    if position.has_picked(picked) {
        controls.push(show(retry.clone(), t!(language, "other-board")));
    }
    let text = Screen::lines(&text(retry, side, picked, writer));
    let drawing = Drawing::of(&retry.record, picked, !is_over);
    with_cells(text, drawing, writer, id_of).with_buttons(controls)
}

/// `picked` is the small board that a player of Ultimate has chosen to look at.
fn text(retry: &Retry, side: Mark, picked: Option<Cell>, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let position = retry.record.position();
    let variant = position.variant();
    let bot = t!(language, "bot-name");
    let mut small = Vec::new();
    if let Some(last) = retry.record.last_move().filter(|_| position.turn() == side) {
        let square = writer.square(last, variant);
        let mover = writer.mark(side.other());
        small.push(t!(language, "last-move", name = mover, square = square));
    }
    let status = match position.outcome() {
        None => t!(language, "retry-turn", mark = writer.mark(side)),
        Some(Outcome::Draw) => t!(language, "draw"),
        Some(Outcome::Win(winner)) if winner == side => t!(language, "retry-won"),
        Some(Outcome::Win(_)) => t!(language, "won", winner = bot),
    };
    let detail = match position.outcome() {
        None => guidance(position, picked, writer),
        Some(_) => winning_line(position),
    };
    small.extend(order_of_marks(position, writer).filter(|_| position.outcome().is_none()));
    small.extend([
        writer.variant(variant),
        writer.level(retry.level, variant),
        t!(language, "not-scored"),
    ]);
    let lines = [Line::Plain(t!(language, "retry-title")), Line::bold(status, detail)];
    lines.into_iter().chain(Line::small(small)).collect()
}

/// The initials of its level and variant, and then a character for each move, so that the longest
/// game fits in an id. Some of those characters are colons, so it has to be the last argument.
impl Argument for Retry {
    fn read(text: Option<&str>) -> Option<Self> {
        let [level, variant, moves @ ..] = text?.as_bytes() else { return None };
        let level = *Level::VARIANTS.iter().find(|&it| initial(it) == char::from(*level))?;
        let variant = *Variant::VARIANTS.iter().find(|&it| initial(it) == char::from(*variant))?;
        let moves = moves.iter().map(|byte| Move::numbered(byte.wrapping_sub(FIRST_MOVE)));
        Some(Self { level, record: Record::replay(variant, moves).ok()? })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.record.moves().iter().map(|made| char::from(FIRST_MOVE + made.number()));
        let moves = String::from_iter(moves);
        write!(f, ":{}{}{moves}", initial(&self.level), initial(&self.record.variant()))
    }
}

/// The character for move 0. The next 80 are printable too.
const FIRST_MOVE: u8 = b'(';

fn initial(named: &impl ToString) -> char {
    named.to_string().chars().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn garbled_ids_mean_nothing() {
        for id in ["1:retry:u", "1:retry:uc((", "1:retry:ucé"] {
            assert_eq!(Button::parse(id), None, "{id}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::db::tests::seeded())]

        #[test]
        fn any_game_fits_in_an_id_and_comes_back(
            variant in proptest::sample::select(Variant::VARIANTS),
            choices in proptest::collection::vec(0..81_usize, 0..=81),
        ) {
            let mut record = Record::new(variant);
            for choice in choices {
                let legal: Vec<_> = record.position().legal_moves().collect();
                legal.get(choice % legal.len().max(1)).map(|&next| record.play(next));
            }
            let moves = record.moves().len();
            let retry = Retry { level: Level::Unbeatable, record };
            let play = Button::RetryPlay { played: Move::numbered(80), retry };
            let id = play.to_string();
            assert!(id.len() - moves + 81 <= 100 && id.bytes().all(|it| it.is_ascii_graphic()));
            assert_eq!(Button::parse(&id), Some(play));
        }
    }
}
