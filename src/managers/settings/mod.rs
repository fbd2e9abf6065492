//! `/settings`.

mod screen;
mod store;

use store::{Setting, Usage};
use unicode_normalization::UnicodeNormalization;

use crate::discord::{
    Access, Command, Context, Given, Handled, Input, Placement, Refusal, Reply, buttons, options,
    refusal,
};
use crate::game::{self, ServerSettings, language};
use crate::i18n::{Language, msg};
use crate::ids::ChannelId;
use crate::posts::{self, Announcements};
use crate::time::{TimeOfDay, Zone, read_time_of_day};
use crate::{champion_role, daily_post};

pub const COMMAND: Command = Command {
    name: "settings",
    description: msg!("command-settings"),
    options: Options::definitions,
    access: Access::Managers,
    is_private: true,
    run: |context, given| Box::pin(run(context, given)),
};

options! {
    pub struct Options {
        timezone: String = "option-timezone",
        post_at: String = "option-post-at",
    }
}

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

#[derive(Clone)]
pub struct Panel {
    settings: ServerSettings,
    /// The language of messages for the whole channel.
    shared: Language,
    usage: [Usage; 2],
    announcements: Announcements,
    role: champion_role::Setting,
    /// With the time there now.
    zone: Option<(Zone, TimeOfDay)>,
    here: ChannelId,
}

async fn run(context: &Context, given: &Given) -> Handled {
    let Context { db, caller, .. } = context;
    let scope = caller.place.scope;
    let Options { timezone, post_at } = Options::read(given)?;
    let mut changes = vec![posts::follow_language(scope, caller.guild_language)];
    let post_at = post_at.map(|typed| read_post_at(&typed)).transpose()?;
    let new_zone = timezone.map(|typed| read_zone(&typed)).transpose()?;
    if new_zone.is_some() || post_at.is_some() {
        let zone = new_zone.or(game::settings::zone(db, scope).await?);
        let zone = zone.ok_or_else(|| refusal!("refusal-no-zone"))?;
        changes.extend(store::set_zone(scope, &zone));
        changes.extend(daily_post::reschedule(db, scope, &zone, post_at, caller.clock.now).await?);
    }
    db.commit(changes).await?;
    show(context, Placement::Private).await
}

fn read_zone(typed: &str) -> Result<Zone, Refusal> {
    Zone::find(typed).map_err(|nearest| {
        let names = Vec::from_iter(nearest.iter().map(|name| format!("`{name}`"))).join(", ");
        refusal!("refusal-unknown-zone", names = &names)
    })
}

/// It cannot be a wait, so `18` and `18h30` are times of day too.
fn read_post_at(typed: &str) -> Result<TimeOfDay, Refusal> {
    let typed = typed.nfkc().collect::<String>().to_lowercase();
    let hours = typed.trim().trim_end_matches('h').replace('h', ":");
    let mut readings = [typed, format!("{hours}:00"), hours].into_iter();
    readings.find_map(|it| read_time_of_day(&it)).ok_or_else(|| refusal!("refusal-bad-time"))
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
            context.check_may_post().await?;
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
        zone: game::settings::zone(db, scope)
            .await?
            .map(|zone| (zone.clone(), zone.time_of_day(caller.clock.now))),
        here: caller.place.channel,
    };
    Ok(Reply::new(placement, caller.own_language(), move |writer| {
        screen::panel(panel.clone(), writer)
    }))
}
