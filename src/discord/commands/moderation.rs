//! `/moderate [player]`.

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::{Context, Definition, Handled, score_reset};
use crate::app::{Members, Page};
use crate::discord::interaction::buttons::ModerationButton;
use crate::discord::interaction::names::identify;
use crate::discord::interaction::{
    Input, Options, Placement, Screen, button, pager, people_menu, switch,
};
use crate::game::{Member, Player, Restriction, UserId};
use crate::i18n::{MessageId, msg, t};
use crate::text::{Line, Writer};

pub fn definition() -> Definition {
    Definition::new(msg!("command-moderate")).user("player", msg!("option-moderate-player"))
}

pub async fn run(context: &Context<'_>, options: &Options) -> Handled {
    match options.user("player")? {
        Some(user) => show_member(context, Placement::Private, user).await,
        None => show_list(context, Placement::Private, Page::default()).await,
    }
}

pub async fn press(context: &Context<'_>, button: ModerationButton, input: &Input) -> Handled {
    context.check_manager()?;
    match button {
        ModerationButton::List { page } => show_list(context, Placement::InPlace, page).await,
        ModerationButton::Pick => {
            show_member(context, Placement::Private, UserId(input.choice()?)).await
        }
        ModerationButton::Restrict { user, restriction, turn_on } => {
            context.app.restrict(&context.caller, user, restriction, turn_on).await?;
            show_member(context, Placement::InPlace, user).await
        }
        ModerationButton::Reset { user } => {
            let player = context.app.member(&context.caller, user).await?.player;
            let player = Player { chosen_name: None, ..player };
            let question = move |writer| score_reset::question(Some(&player), writer);
            Ok(context.reply(Placement::InPlace, question))
        }
    }
}

async fn show_member(context: &Context<'_>, placement: Placement, user: UserId) -> Handled {
    let mut member = context.app.member(&context.caller, user).await?;
    if let Ok(Some(person)) = context.person(Some(user)) {
        member.player.profile = person.profile.clone();
    }
    Ok(context.reply(placement, move |writer| panel(&member, writer)))
}

async fn show_list(context: &Context<'_>, placement: Placement, page: Page) -> Handled {
    let members = context.app.members(&context.caller, page).await?;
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
    // Always one line, so that the buttons do not move.
    let states: Vec<_> = restrictions.iter().map(|&it| language.text(words(it).state)).collect();
    text.push(Line::Plain(if states.is_empty() {
        t!(language, "moderate-free")
    } else {
        states.join(" · ")
    }));
    let switches = Restriction::VARIANTS.iter().map(|&restriction| {
        let Words { impose, lift, .. } = words(restriction);
        let id_of = |turn_on| ModerationButton::Restrict { user: player.id, restriction, turn_on };
        switch(
            restrictions.contains(&restriction),
            [impose, lift].map(|it| language.text(it)),
            id_of,
        )
    });
    let reset = button(ModerationButton::Reset { user: player.id }, t!(language, "reset-scores"));
    switches
        .fold(Screen::lines(&text), Screen::with_buttons)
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
            ModerationButton::List { page }
        }))
        .with_rows([people_menu(ModerationButton::Pick, t!(language, "option-moderate-player"))])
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
