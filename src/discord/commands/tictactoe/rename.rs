//! Change name, and the form that it opens.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::app::Failure;
use crate::discord::commands::{Context, Handled};
use crate::discord::interaction::buttons::GameButton;
use crate::discord::interaction::{Input, Placement, Reply, button};
use crate::game::{Action, GameId, Name, Refusal, Step};
use crate::i18n::{Language, msg, t};

/// Discord may count an emoji as two, so the real limit is checked when the form comes back.
const MAX_UNITS: u16 = 2 * Name::MAX_CHARS as u16;

pub async fn press(context: &mut Context<'_>, game: Option<GameId>, input: &Input) -> Handled {
    context.apply_settings().await?;
    if let Input::Form(typed) = input {
        return save(context, game, typed).await;
    }
    if let Some(game) = game {
        context.app.check_seat(&context.caller, game).await?;
    }
    let player = context.app.check_may_rename(&context.caller).await?;
    let name = player.chosen_name.as_ref().map_or("", Name::as_str);
    Ok(Reply::form(form(game, name, context.caller.language)))
}

pub async fn again(context: &mut Context<'_>, typed: &str) -> Handled {
    context.apply_settings().await?;
    context.app.check_may_rename(&context.caller).await?;
    Ok(Reply::form(form(None, &fitted(typed), context.caller.language)))
}

/// As much of it as a form and a custom id can take.
fn fitted(typed: &str) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= MAX_UNITS.into()
    };
    typed.chars().filter(|c| !c.is_control()).take_while(fits).collect()
}

async fn save(context: &Context<'_>, game: Option<GameId>, typed: &str) -> Handled {
    match context.app.rename(&context.caller, typed).await {
        // Discord does not let a form open another, so trying again takes a button.
        Err(Failure::Refused(refusal @ Refusal::BadName(_))) => {
            let again = GameButton::NameAgain { typed: fitted(typed) };
            let again = button(again, t!(context.caller.language, "change-name"));
            return Ok(context.refusal(refusal, Some(again)));
        }
        renamed => renamed?,
    }
    let Some(game) = game else { return Ok(context.note(Placement::InPlace, msg!("name-saved"))) };
    match context.app.click(&context.caller, game, Step::default(), Action::Look).await {
        Ok(view) => Ok(context.board(Placement::InPlace, view)),
        // The game went while the form was open.
        Err(Failure::Refused(_)) => Ok(context.note(Placement::Private, msg!("name-saved"))),
        Err(fault) => Err(fault),
    }
}

fn form(game: Option<GameId>, name: &str, language: Language) -> CreateModal {
    let label = t!(language, "name-label", most = Name::MAX_CHARS);
    let mut input = CreateInputText::new(InputTextStyle::Short, label, "name")
        .placeholder(t!(language, "name-placeholder"))
        .max_length(MAX_UNITS)
        .required(false);
    if !name.is_empty() {
        input = input.value(name);
    }
    CreateModal::new(GameButton::Name { game }.to_string(), t!(language, "change-name"))
        .components(vec![CreateActionRow::InputText(input)])
}
