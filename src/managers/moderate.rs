//! `/moderate`: locking a player's name, and hiding them from the rankings.

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::reset;
use crate::champion_role;
use crate::db::{Changes, sql};
use crate::discord::{
    Access, Command, Context, Given, Handled, Input, Line, Page, Person, Placement, Screen, Writer,
    button, buttons, options, pager, people_menu, switch,
};
use crate::game::{Member, Player, Restriction, players, restrictions};
use crate::i18n::{MessageId, msg, t};
use crate::ids::{Scope, UserId};

/// With the longest names, more would not fit in a message.
const MEMBERS_PER_PAGE: u8 = 8;

pub const COMMAND: Command = Command {
    name: "moderate",
    description: msg!("command-moderate"),
    options: Options::definitions,
    access: Access::Managers,
    is_private: true,
    run: |context, given| Box::pin(run(context, given)),
};

options! {
    pub struct Options {
        player: Person = "option-moderate-player",
    }
}

buttons! {
    pub enum Button {
        "members" => List { page: Page },
        "member" => Pick,
        "restrict" => Restrict { user: UserId, restriction: Restriction, turn_on: bool },
        /// Only asks.
        "member-reset" => Reset { user: UserId },
    }
}

async fn run(context: &Context, given: &Given) -> Handled {
    match Options::read(given)?.player {
        Some(person) => show_person(context, &person).await,
        None => show_list(context, Placement::Private, Page::default()).await,
    }
}

pub async fn press(context: &Context, button: Button, input: &Input) -> Handled {
    let Context { db, caller, .. } = context;
    let scope = caller.place.scope;
    caller.check_manager()?;
    match button {
        Button::List { page } => show_list(context, Placement::InPlace, page).await,
        Button::Pick => show_person(context, input.person()?).await,
        Button::Restrict { user, restriction, turn_on } => {
            let changes = restrict(scope, user, restriction, turn_on);
            db.commit(changes.into_iter().chain([champion_role::review(scope)])).await?;
            let member = restrictions::member(db, scope, user).await?;
            Ok(context.reply(Placement::InPlace, move |writer| panel(&member, writer)))
        }
        Button::Reset { user } => {
            let player = Player { chosen_name: None, ..players::find(db, scope, user).await? };
            Ok(context
                .reply(Placement::InPlace, move |writer| reset::question(Some(&player), writer)))
        }
    }
}

/// A lock also removes the chosen name.
pub fn restrict(scope: Scope, user: UserId, kind: Restriction, is_on: bool) -> Changes {
    let impose = "INSERT INTO restrictions VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let lift = "DELETE FROM restrictions WHERE scope = $1 AND kind = $2 AND player = $3";
    let mut changes = vec![sql!(if is_on { impose } else { lift }, scope, kind, user)];
    changes
        .extend((is_on && kind == Restriction::Locked).then(|| players::clear_name(scope, user)));
    changes
}

async fn show_person(context: &Context, person: &Person) -> Handled {
    let mut member =
        restrictions::member(&context.db, context.caller.place.scope, person.id).await?;
    member.player.profile = person.profile.clone();
    Ok(context.reply(Placement::Private, move |writer| panel(&member, writer)))
}

/// Those with a chosen name or a restriction.
async fn show_list(context: &Context, placement: Placement, page: Page) -> Handled {
    let size = i64::from(MEMBERS_PER_PAGE);
    let mut members = restrictions::members(
        &context.db,
        context.caller.place.scope,
        i64::from(page.0) * size,
        size + 1,
    )
    .await?;
    let has_more = members.len() > MEMBERS_PER_PAGE.into();
    members.truncate(MEMBERS_PER_PAGE.into());
    Ok(context.reply(placement, move |writer| list(&members, page, has_more, writer)))
}

fn panel(Member { player, restrictions }: &Member, writer: Writer) -> Screen {
    let language = writer.language;
    let on_discord = Player { chosen_name: None, ..player.clone() };
    let mut text: Vec<_> = on_discord
        .name()
        .map(|_| Line::Strong(on_discord.name_among([], writer)))
        .into_iter()
        .collect();
    text.push(Line::Plain(player.identify()));
    text.push(Line::Plain(match player.chosen_name {
        Some(_) => t!(language, "moderate-chosen", name = player.name_among([], writer)),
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
        let id_of = |turn_on| Button::Restrict { user: player.id, restriction, turn_on };
        switch(
            restrictions.contains(&restriction),
            [impose, lift].map(|it| language.text(it)),
            id_of,
        )
    });
    let reset = button(Button::Reset { user: player.id }, t!(language, "reset-scores"));
    Screen::lines(&text).with_buttons(switches).with_buttons([reset.style(ButtonStyle::Danger)])
}

fn list(members: &[Member], page: Page, has_more: bool, writer: Writer) -> Screen {
    let language = writer.language;
    let row = |Member { player, restrictions }: &Member| {
        let mut parts: Vec<_> =
            player.chosen_name.iter().map(|_| player.shown(false, writer)).collect();
        parts.push(player.identify());
        parts.extend(restrictions.iter().map(|&it| language.text(words(it).state)));
        Line::Plain(parts.join(" · "))
    };
    let mut text = vec![Line::Strong(t!(language, "moderate-title"))];
    text.extend(members.iter().map(row));
    text.extend(members.is_empty().then(|| Line::Plain(t!(language, "moderate-none"))));
    Screen::lines(&text)
        .with_buttons(pager(page, has_more, language, |page| Button::List { page }))
        .with_rows([people_menu(Button::Pick, t!(language, "option-moderate-player"))])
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
