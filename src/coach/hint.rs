//! Hints during a game against AiBot.

use serenity::all::ButtonStyle;

use super::Button;
use crate::ai::{self, Hint, Pressure, Reason};
use crate::discord::{
    Context, Failure, Handled, Line, Link, Placement, Screen, Writer, button, refusal,
};
use crate::i18n::{MessageId, msg, t};
use crate::ids::{GameId, Step};
use crate::picture::Drawing;
use crate::rules::{Position, Variant};
use crate::{game, solo, thinker};

#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The player has yet to agree to what a hint costs.
    AskFirst,
    Given(Position, Hint),
}

pub async fn hint(context: &Context, game: GameId, is_agreed: bool) -> Handled {
    let advice = advise(context, game, is_agreed).await?;
    let placement = if is_agreed { Placement::InPlace } else { Placement::Private };
    Ok(context.reply(placement, move |writer| {
        let language = writer.language;
        match advice {
            Advice::AskFirst => {
                let yes = button(Button::TakeHint { game }, t!(language, "show-hint"));
                Screen::text(t!(language, "hint-warning"))
                    .with_buttons([yes.style(ButtonStyle::Primary), Link::Cancel.button(language)])
            }
            Advice::Given(position, hint) => {
                Screen::lines(&hint_text(hint, position.variant(), writer))
                    .with_drawing(Drawing::of_hint(position, hint.best), writer)
            }
        }
    }))
}

pub async fn advise(context: &Context, id: GameId, is_agreed: bool) -> Result<Advice, Failure> {
    let no_hint = || refusal!("refusal-no-hint");
    let view = game::store::load(context, id).await?.into_solo().ok_or_else(no_hint)?;
    view.game.check_player(context.caller.user)?;
    if !view.game.offers_hint() {
        return Err(no_hint().into());
    }
    if !is_agreed && !view.game.kind.hinted {
        return Ok(Advice::AskFirst);
    }
    let position = *view.game.record.position();
    solo::act(context, view, Step::default(), solo::Action::TakeHint).await?;
    let search = move |pressure: Pressure| ai::hint(&position, pressure, &mut rand::rng());
    let hint = thinker::think(position.variant(), search).await.ok_or_else(no_hint)?;
    Ok(Advice::Given(position, hint))
}

pub fn hint_text(hint: Hint, variant: Variant, writer: Writer) -> Vec<Line> {
    vec![
        Line::Strong(t!(writer.language, "hint", square = writer.square(hint.best, variant))),
        Line::Plain(writer.language.text(reason(hint.reason))),
    ]
}

const fn reason(reason: Reason) -> MessageId {
    match reason {
        Reason::Wins => msg!("reason-wins"),
        Reason::Blocks => msg!("reason-blocks"),
        Reason::Forks => msg!("reason-forks"),
        Reason::ForcesWin => msg!("reason-forces-win"),
        Reason::StopsFork => msg!("reason-stops-fork"),
        Reason::HoldsDraw => msg!("reason-holds-draw"),
        Reason::DelaysLoss => msg!("reason-delays-loss"),
        Reason::TakesBoard => msg!("reason-takes-board"),
        Reason::BlocksBoard => msg!("reason-blocks-board"),
        Reason::LooksBest => msg!("reason-looks-best"),
    }
}
