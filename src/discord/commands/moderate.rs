//! `/moderate [player]`.

use serenity::all::ButtonStyle;
use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled, score_reset};
use crate::app::{Member, Members, Page};
use crate::discord::interaction::names::identify;
use crate::discord::interaction::{
    CustomId, Options, Placement, Press, Screen, button, pager, people_menu,
};
use crate::game::{Player, Restriction, UserId};
use crate::i18n::{MessageId, msg, t};
use crate::text::{Line, Writer};

/// With the page.
const LIST: &str = "members";
const PICK: &str = "member";
/// With the player, the restriction and whether it is to be on.
const RESTRICT: &str = "restrict";
/// With the player. It only asks.
const RESET: &str = "member-reset";

pub struct Moderate;

#[async_trait]
impl Command for Moderate {
    fn name(&self) -> &'static str {
        "moderate"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-moderate")).user("player", msg!("option-moderate-player"))
    }

    fn is_for_managers(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
        match options.user("player")? {
            Some(user) => show_member(context, Placement::Private, user).await,
            None => show_list(context, Placement::Private, Page::default()).await,
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[LIST, PICK, RESTRICT, RESET]
    }

    async fn press(&self, context: &Context<'_>, press @ Press { id, .. }: &Press) -> Handled {
        match id.name() {
            LIST => show_list(context, Placement::InPlace, Page(id.argument(0)?)).await,
            PICK => {
                show_member(
                    context,
                    Placement::Private,
                    UserId(press.choice(|id| id.parse().ok())?),
                )
                .await
            }
            RESTRICT => {
                let user = UserId(id.argument(0)?);
                context
                    .app
                    .restrict(context.caller, user, id.argument(1)?, id.argument(2)?)
                    .await?;
                show_member(context, Placement::InPlace, user).await
            }
            _ => {
                let player =
                    context.app.member(context.caller, UserId(id.argument(0)?)).await?.player;
                let player = Player { chosen_name: None, ..player };
                Ok(context.reply(Placement::Private, move |writer| {
                    score_reset::question(Some(&player), writer)
                }))
            }
        }
    }
}

async fn show_member(context: &Context<'_>, placement: Placement, user: UserId) -> Handled {
    let mut member = context.app.member(context.caller, user).await?;
    if let Ok(Some(person)) = context.person(Some(user)) {
        member.player.profile = person.profile.clone();
    }
    Ok(context.reply(placement, move |writer| panel(&member, writer)))
}

async fn show_list(context: &Context<'_>, placement: Placement, page: Page) -> Handled {
    let members = context.app.members(context.caller, page).await?;
    Ok(context.reply(placement, move |writer| list(&members, writer)))
}

fn panel(Member { player, restrictions }: &Member, writer: Writer) -> Screen {
    let language = writer.language;
    let on_discord = Player { chosen_name: None, ..player.clone() };
    let mut text: Vec<_> =
        on_discord.name().map(|_| Line::Strong(writer.name_of(&on_discord))).into_iter().collect();
    text.push(Line::Plain(identify(player)));
    text.push(Line::Plain(match player.chosen_name {
        Some(_) => t!(language, "moderate-chosen", name = writer.name_of(player)),
        None => t!(language, "moderate-no-chosen"),
    }));
    text.extend(restrictions.iter().map(|&it| Line::Plain(language.text(words(it).state))));
    let switch = |&restriction: &Restriction| {
        let (is_on, words) = (restrictions.contains(&restriction), words(restriction));
        let id = CustomId::new(RESTRICT).with(player.id.0).with(restriction).with(!is_on);
        button(id, language.text(if is_on { words.lift } else { words.impose }))
    };
    let reset = button(CustomId::new(RESET).with(player.id.0), t!(language, "reset-scores"));
    Screen::lines(&text)
        .with_buttons(Restriction::VARIANTS.iter().map(switch))
        .with_buttons([reset.style(ButtonStyle::Danger)])
}

fn list(members: &Members, writer: Writer) -> Screen {
    let language = writer.language;
    let row = |Member { player, restrictions }: &Member| {
        let mut parts: Vec<_> =
            player.chosen_name.iter().map(|_| (writer.name)(player, language, false)).collect();
        parts.push(identify(player));
        parts.extend(restrictions.iter().map(|&it| language.text(words(it).state)));
        Line::Plain(parts.join(" · "))
    };
    let mut text = vec![Line::Strong(t!(language, "moderate-title"))];
    text.extend(members.rows.iter().map(row));
    text.extend(members.rows.is_empty().then(|| Line::Plain(t!(language, "moderate-none"))));
    Screen::lines(&text)
        .with_buttons(pager(members.page, members.has_more, language, |page| {
            CustomId::new(LIST).with(page)
        }))
        .with_rows([people_menu(&CustomId::new(PICK), t!(language, "option-moderate-player"))])
}

struct Words {
    state: MessageId,
    impose: MessageId,
    lift: MessageId,
}

const fn words(restriction: Restriction) -> Words {
    match restriction {
        Restriction::Locked => {
            Words { state: msg!("is-locked"), impose: msg!("lock-name"), lift: msg!("unlock-name") }
        }
        Restriction::Hidden => {
            Words { state: msg!("is-hidden"), impose: msg!("hide"), lift: msg!("unhide") }
        }
    }
}
