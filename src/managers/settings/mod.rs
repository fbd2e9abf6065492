//! `/settings`.

mod screen;
mod store;

use crate::discord::{
    Access, Command, Context, Handled, Input, Placement, Refusal, Reply, buttons,
};
use crate::game::{self, ServerSettings, language};
use crate::i18n::{Language, msg};
use crate::ids::ChannelId;
use crate::posts::{self, Announcements};
use crate::{champion_role, daily_post};
use store::{Setting, Usage};

pub const COMMAND: Command = Command {
    name: "settings",
    description: msg!("command-settings"),
    options: Vec::new,
    access: Access::Managers,
    is_private: true,
    run: |context, _| Box::pin(show(context, Placement::Private)),
};

buttons! {
    pub enum Button {
        "set-level" => Level,
        "set-variant" => Variant,
        "languages" => Languages,
        /// The languages need more than one menu.
        "set-language" => Language { menu: usize },
        "set-names-off" => NamesOff { are_off: bool },
        "set-private" => PrivateGames { are_private: bool },
        "announce" => AnnounceHere,
        "announce-stop" => StopAnnouncing,
        /// On old messages.
        "announce-stop-yes" => ConfirmStop,
    }
}

const USUAL_LEVEL: &str = "usual";

const OWN_LANGUAGE: &str = "own";

#[derive(Clone, Copy)]
pub struct Panel {
    settings: ServerSettings,
    /// The language of messages for the whole channel.
    shared: Language,
    usage: [Usage; 2],
    announcements: Announcements,
    role: champion_role::Setting,
    here: ChannelId,
}

pub async fn press(context: &Context, button: Button, input: &Input) -> Handled {
    context.caller.check_manager()?;
    let setting = match button {
        Button::Level => match input.choice::<String>()?.as_str() {
            USUAL_LEVEL => Setting::Level(None),
            _ => Setting::Level(Some(input.choice()?)),
        },
        Button::Variant => Setting::Variant(input.choice()?),
        Button::Languages => {
            return Ok(Reply::new(
                Placement::InPlace,
                context.caller.own_language(),
                screen::languages,
            ));
        }
        Button::Language { .. } => match input.choice::<String>()?.as_str() {
            OWN_LANGUAGE => Setting::Language(None),
            tag => Setting::Language(Some(Language::matching(tag).ok_or_else(Refusal::unknown)?)),
        },
        Button::NamesOff { are_off } => Setting::NamesOff(are_off),
        Button::PrivateGames { are_private } => Setting::PrivateGames(are_private),
        Button::AnnounceHere => {
            context.caller.check_may_post()?;
            let first_post = daily_post::start(context).await?;
            return Ok(show(context, Placement::InPlace).await?.then(first_post));
        }
        Button::StopAnnouncing | Button::ConfirmStop => {
            daily_post::stop(&context.db, context.caller.place.scope).await?;
            return show(context, Placement::InPlace).await;
        }
    };
    context.db.commit(store::set(context.caller.place.scope, setting)).await?;
    show(context, Placement::InPlace).await
}

pub async fn show(Context { db, caller, .. }: &Context, placement: Placement) -> Handled {
    caller.check_manager()?;
    let scope = caller.place.scope;
    let settings = game::settings::of(db, scope).await?;
    let panel = Panel {
        settings,
        shared: language::of_channel(db, scope, settings.language.or(caller.guild_language))
            .await?,
        usage: store::usage(db, scope, caller.clock.now.day()).await?,
        announcements: posts::announcements(db, scope).await?,
        role: champion_role::setting(db, scope).await?,
        here: caller.place.channel,
    };
    Ok(Reply::new(placement, caller.own_language(), move |writer| screen::panel(panel, writer)))
}
