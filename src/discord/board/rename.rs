//! Change name, and the form that it opens.

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

use super::Focus;
use super::ids::NAME;
use crate::app::Failure;
use crate::discord::commands::{Context, Handled};
use crate::discord::interaction::{CustomId, Input, Placement, Press, Reply, button};
use crate::game::{Action, GameId, Name, Player, Refusal, Step};
use crate::i18n::{Language, msg, t};

pub async fn press(context: &Context<'_>, press: &Press) -> Handled {
    let game = press.id.optional(0)?.map(GameId);
    if let Input::Form(typed) = &press.input {
        return save(context, game, typed).await;
    }
    if let Some(game) = game {
        context.app.check_seat(context.caller, game).await?;
    }
    context.app.check_may_rename(context.caller).await?;
    let player = context.app.player(context.caller).await?;
    Ok(Reply::form(form(&press.id, &player, context.caller.language)))
}

/// Discord does not let a form open another, so trying again takes a button.
pub fn retry_button(refusal: Refusal, language: Language) -> Option<CreateButton> {
    matches!(refusal, Refusal::BadName(_))
        .then(|| button(CustomId::new(NAME), t!(language, "change-name")))
}

async fn save(context: &Context<'_>, game: Option<GameId>, typed: &str) -> Handled {
    context.app.rename(context.caller, typed).await?;
    let Some(game) = game else { return Ok(context.note(Placement::InPlace, msg!("name-saved"))) };
    match context.app.click(context.caller, game, Step::default(), Action::Look).await {
        Ok(view) => Ok(super::reply(context, Placement::InPlace, view, Focus::Board)),
        // The game went while the form was open.
        Err(Failure::Refused(_)) => Ok(context.note(Placement::Private, msg!("name-saved"))),
        Err(fault) => Err(fault),
    }
}

fn form(id: &CustomId, player: &Player, language: Language) -> CreateModal {
    // Discord may count an emoji as two, so the real limit is checked when the form comes back.
    const MAX_UNITS: u16 = 2 * Name::MAX_CHARS as u16;
    let label = t!(language, "name-label", most = Name::MAX_CHARS);
    let mut input = CreateInputText::new(InputTextStyle::Short, label, "name")
        .placeholder(t!(language, "name-placeholder"))
        .max_length(MAX_UNITS)
        .required(false);
    if let Some(name) = &player.chosen_name {
        input = input.value(name.as_str());
    }
    CreateModal::new(id.to_string(), t!(language, "change-name"))
        .components(vec![CreateActionRow::InputText(input)])
}
