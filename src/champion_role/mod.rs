//! A Discord role for last month's champions, which a manager picks in `/settings`.

mod handover;
mod rules;
mod store;

pub use handover::hand_over;
use rules::{Server, Trouble};
use serenity::all::CreateButton;
pub use store::{Setting, review, servers_of, setting};

use crate::discord::{
    Caller, Context, Handled, Input, Line, Link, Placement, Reply, Screen, button, buttons,
    role_menu,
};
use crate::i18n::{Language, t};
use crate::ids::{Place, RoleId};

buttons! {
    pub enum Button {
        "role" => Open,
        "role-pick" => Pick,
        "role-off" => NoRole,
    }
}

pub fn open_button(language: Language) -> CreateButton {
    button(Button::Open, t!(language, "champion-role"))
}

pub async fn press(context: &Context, button: Button, input: &Input) -> Handled {
    let Context { db, caller, .. } = context;
    let scope = caller.place.scope;
    caller.check_manager()?;
    let mut trouble = None;
    match button {
        Button::Open => {}
        Button::NoRole => db.commit([store::choose(scope, None)]).await?,
        Button::Pick => {
            let role = RoleId(input.choice::<u64>()?.cast_signed());
            match check(context, role).await {
                Ok(()) => db.for_long_work().commit([store::choose(scope, Some(role))]).await?,
                Err(found) => trouble = Some(found),
            }
        }
    }
    let setting = setting(&db.for_long_work(), scope).await?;
    Ok(Reply::new(Placement::InPlace, caller.own_language(), move |it| {
        picker(setting, trouble, it.language)
    }))
}

/// Nobody may have the bot hand out a role that they could not hand out themselves.
async fn check(context: &Context, role: RoleId) -> Result<(), Trouble> {
    let Caller { user, place: Place { scope, .. }, .. } = context.caller;
    let (discord, bot) =
        context.discord.as_deref().zip(context.bot_user).ok_or(Trouble::NoAnswer)?;
    if !context.caller.manages_roles {
        return Err(Trouble::ManagerLacksPermission);
    }
    let server = Server::read(discord, scope, bot).await?;
    let role = server.harmless(role)?;
    if !server.outranks(&context.caller.roles, role) && discord.server_owner(scope).await? != user {
        return Err(Trouble::AboveManager);
    }
    server.check_bot_may_give(role)
}

fn picker(setting: Setting, trouble: Option<Trouble>, language: Language) -> Screen {
    let mut text = status(setting, language);
    text.extend(trouble.map(|it| Line::Strong(it.reason(language))));
    text.push(Line::Aside(t!(language, "role-note")));
    let no_role = button(Button::NoRole, t!(language, "no-role")).disabled(setting.role.is_none());
    Screen::lines(&text)
        .with_rows([role_menu(Button::Pick, t!(language, "champion-role"))])
        .with_buttons([no_role, Link::Settings.button(language)])
}

pub fn status(Setting { role, trouble }: Setting, language: Language) -> Vec<Line> {
    let mut lines = vec![match role {
        Some(role) => t!(language, "role-on", role = format!("<@&{}>", role.0.cast_unsigned())),
        None => t!(language, "role-off"),
    }];
    lines.extend(
        trouble.map(|it| format!("{} {}", t!(language, "role-failed"), it.reason(language))),
    );
    lines.into_iter().map(Line::Plain).collect()
}
