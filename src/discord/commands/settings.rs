//! `/settings`.

use serenity::all::{CreateActionRow, CreateSelectMenuOption};
use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled};
use crate::ai::Level;
use crate::discord::interaction::{
    CustomId, Options, Placement, Press, Reply, Screen, button, menu,
};
use crate::game::{ServerSettings, Setting};
use crate::i18n::{Language, MessageId, msg, t};
use crate::rules::Variant;
use crate::text::{Line, level_name, variant_name};

const LEVEL: &str = "set-level";
const VARIANT: &str = "set-variant";
/// With the number of the menu, since the languages may need two.
const LANGUAGE: &str = "set-language";
// These take the value to set.
const NAMES_OFF: &str = "set-names-off";
const PRIVATE_GAMES: &str = "set-private";

const OWN_LANGUAGE: &str = "own";
/// From "String Select" in Discord's component reference.
const OPTIONS_PER_MENU: usize = 25;

pub struct Settings;

#[async_trait]
impl Command for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-settings"))
    }

    fn is_for_managers(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        show(context, Placement::Private).await
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[LEVEL, VARIANT, LANGUAGE, NAMES_OFF, PRIVATE_GAMES]
    }

    async fn press(&self, context: &Context<'_>, press: &Press) -> Handled {
        let setting = match press.id.name() {
            LEVEL => Setting::Level(press.choice(|level| level.parse().ok())?),
            VARIANT => Setting::Variant(press.choice(|variant| variant.parse().ok())?),
            LANGUAGE => Setting::Language(press.choice(|tag| match tag {
                OWN_LANGUAGE => Some(None),
                tag => Language::matching(tag).map(Some),
            })?),
            NAMES_OFF => Setting::NamesOff(press.id.argument(0)?),
            _ => Setting::PrivateGames(press.id.argument(0)?),
        };
        context.app.set(context.caller, setting).await?;
        show(context, Placement::InPlace).await
    }
}

async fn show(context: &Context<'_>, placement: Placement) -> Handled {
    let settings = context.app.settings(context.caller).await?;
    // In the manager's own language, so that a wrong choice can always be undone.
    let language = context.interaction.caller.language;
    Ok(Reply::new(placement, move |_| panel(settings, language)))
}

fn panel(settings: ServerSettings, language: Language) -> Screen {
    let ServerSettings { names_off, private_games, .. } = settings;
    let names = if names_off { msg!("settings-names-off") } else { msg!("settings-names-on") };
    let games =
        if private_games { msg!("settings-games-private") } else { msg!("settings-games-public") };
    let text =
        [Line::Strong(t!(language, "settings-title")), Line::Aside(t!(language, "settings-note"))];
    let levels = Level::VARIANTS.iter().map(|&it| {
        option(
            msg!("settings-level"),
            language.text(level_name(it, None)),
            it,
            it == settings.level,
            language,
        )
    });
    let variants = Variant::VARIANTS.iter().map(|&it| {
        option(
            msg!("settings-variant"),
            language.text(variant_name(it)),
            it,
            it == settings.variant,
            language,
        )
    });
    Screen::lines(&text)
        .with_rows([
            menu(&CustomId::new(LEVEL), t!(language, "settings-level"), levels),
            menu(&CustomId::new(VARIANT), t!(language, "settings-variant"), variants),
        ])
        .with_rows(language_menus(settings.language, language))
        .with_buttons([
            button(CustomId::new(NAMES_OFF).with(!names_off), t!(language, names)),
            button(CustomId::new(PRIVATE_GAMES).with(!private_games), t!(language, games)),
        ])
}

fn language_menus(fixed: Option<Language>, language: Language) -> Vec<CreateActionRow> {
    let subject = msg!("settings-language");
    let mut all: Vec<_> = Language::all().map(|it| (it.peek(msg!("language-name")), it)).collect();
    all.sort_by(|(one, _), (other, _)| one.cmp(other));
    let own = option(
        subject,
        t!(language, "settings-own-language"),
        OWN_LANGUAGE,
        fixed.is_none(),
        language,
    );
    let others =
        all.into_iter().map(|(name, it)| option(subject, name, it, fixed == Some(it), language));
    let options: Vec<_> = [own].into_iter().chain(others).collect();
    let count = options.len().div_ceil(OPTIONS_PER_MENU);
    let menus = options.chunks(OPTIONS_PER_MENU).enumerate().map(|(number, options)| {
        let title = format!("{} {}/{count}", language.text(subject), number + 1);
        menu(&CustomId::new(LANGUAGE).with(number), title, options.to_vec())
    });
    menus.collect()
}

/// A menu shows only its chosen option, so each has to say what it sets.
fn option(
    subject: MessageId,
    name: String,
    value: impl ToString,
    is_chosen: bool,
    language: Language,
) -> CreateSelectMenuOption {
    let label = t!(language, "settings-option", subject = language.text(subject), value = name);
    CreateSelectMenuOption::new(label, value.to_string()).default_selection(is_chosen)
}
