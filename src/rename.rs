//! Change name, and the form that it opens.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::db::{Query, sql};
use crate::discord::{Context, Failure, Handled, Link, Name, Refusal, Reply, buttons, refusal};
use crate::game::{self, Kind, Player, Restriction, restrictions, settings};
use crate::i18n::{Language, msg, t};
use crate::ids::{GameId, Scope, UserId};

/// Discord may count an emoji as two, so the real limit is checked when the form comes back.
const MAX_UNITS: u16 = 2 * Name::MAX_CHARS as u16;

buttons! {
    pub enum Button {
        /// Opens the form again, with a name that was refused.
        "name-again" => Again { typed: String },
    }
}

/// Under a board, only for those who play on it.
pub async fn open(context: &Context, game: Option<GameId>) -> Handled {
    if let Some(id) = game {
        let game = game::store::load(context, id).await?.game;
        game.mark_of(context.caller.user).ok_or_else(|| match game.kind {
            Kind::Solo(_) => refusal!("refusal-not-your-game"),
            Kind::Duel(_) => refusal!("refusal-not-your-duel"),
        })?;
    }
    let player = check_allowed(context).await?;
    let name = player.chosen_name.as_ref().map_or("", Name::as_str);
    Ok(Reply::form(form(game, name, context.caller.language)))
}

pub async fn press(context: &Context, Button::Again { typed }: Button) -> Handled {
    check_allowed(context).await?;
    Ok(Reply::form(form(None, &fitted(&typed), context.caller.language)))
}

/// Nothing but spaces goes back to the display name.
pub async fn save(context: &Context, typed: &str) -> Result<(), Failure> {
    let Context { db, caller, .. } = context;
    let mut player = check_allowed(context).await?;
    // Discord does not let a form open another, so trying again takes a button.
    let again = Button::Again { typed: fitted(typed) };
    let name = Name::chosen(typed)
        .map_err(|why| Refusal::from(why).offering(again, msg!("change-name")))?;
    Ok(db
        .commit([
            player.save(caller, None),
            choose_name(caller.place.scope, caller.user, name.as_ref()),
        ])
        .await?)
}

/// Returns the caller as they are stored.
async fn check_allowed(Context { db, caller, .. }: &Context) -> Result<Player, Failure> {
    let member = restrictions::member(db, caller.place.scope, caller.user).await?;
    if member.restrictions.contains(&Restriction::Locked) {
        Err(refusal!("refusal-name-locked").into())
    } else if settings::of(db, caller.place.scope).await?.names_off {
        Err(refusal!("refusal-names-off").into())
    } else {
        Ok(member.player)
    }
}

/// A conflict if a manager has locked their name.
pub fn choose_name(scope: Scope, user: UserId, name: Option<&Name>) -> Query {
    let update = "UPDATE players SET chosen_name = $3 WHERE player = $1 AND scope = $2
        AND NOT EXISTS
            (SELECT 1 FROM restrictions WHERE player = $1 AND scope = $2 AND kind = 'locked')";
    sql!(update, user, scope, name.map(Name::as_str)).guard(1)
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

fn form(game: Option<GameId>, name: &str, language: Language) -> CreateModal {
    let label = t!(language, "name-label", most = Name::MAX_CHARS);
    let mut input = CreateInputText::new(InputTextStyle::Short, label, "name")
        .placeholder(t!(language, "name-placeholder"))
        .max_length(MAX_UNITS)
        .required(false);
    if !name.is_empty() {
        input = input.value(name);
    }
    CreateModal::new(Link::Name { game }.to_string(), t!(language, "change-name"))
        .components(vec![CreateActionRow::InputText(input)])
}
