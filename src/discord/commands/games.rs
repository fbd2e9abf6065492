//! `/games`, and the switch for pings.

use serenity::all::ButtonStyle;
use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::app::{GameView, Page, Unfinished};
use crate::discord::board::ids::{BRING, MUTE, for_game};
use crate::discord::interaction::{
    CustomId, Options, Placement, Press, Screen, button, countdown, pager,
};
use crate::game::{Player, UserId};
use crate::i18n::{msg, t};
use crate::text::{Line, Writer};

/// With the page.
const PAGE: &str = "games";
/// With the page, and whether they are to be on.
const PINGS: &str = "pings";

pub struct Games;

#[async_trait]
impl Command for Games {
    fn name(&self) -> &'static str {
        "games"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-games"))
    }

    fn is_private(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        show(context, Placement::Private, Page::default()).await
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[PAGE, PINGS, MUTE]
    }

    async fn press(&self, context: &Context<'_>, Press { id, .. }: &Press) -> Handled {
        match id.name() {
            MUTE => {
                context.app.mute(context.caller, true).await?;
                return Ok(context.note(Placement::Private, msg!("pings-stopped")));
            }
            PINGS => context.app.mute(context.caller, !id.argument::<bool>(1)?).await?,
            _ => {}
        }
        show(context, Placement::InPlace, Page(id.argument(0)?)).await
    }
}

async fn show(context: &Context<'_>, placement: Placement, page: Page) -> Handled {
    let list = context.app.unfinished(context.caller, page).await?;
    Ok(context.reply(placement, move |writer| screen(&list, writer)))
}

fn screen(list: &Unfinished, writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![Line::Strong(t!(language, "games-title"))];
    let mut buttons = Vec::new();
    for (view, number) in list.games.iter().zip(1..) {
        let row = format!("{number} · {}", row(view, list, writer));
        let is_waiting = view.game.mover() == Some(list.caller.user);
        let style = if is_waiting { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        text.push(Line::Plain(row));
        buttons.push(button(for_game(BRING, view.game.id), number.to_string()).style(style));
    }
    text.push(match buttons.is_empty() {
        true => Line::Plain(t!(language, "games-none")),
        false => Line::Aside(t!(language, "games-bring")),
    });
    let switch = if list.is_muted { msg!("pings-turn-on") } else { msg!("pings-turn-off") };
    let switch =
        button(CustomId::new(PINGS).with(list.page.0).with(list.is_muted), t!(language, switch));
    Screen::lines(&text)
        .with_buttons(buttons)
        .with_buttons(pager(list.page, list.has_more, language, |page| {
            CustomId::new(PAGE).with(page)
        }))
        .with_buttons([switch])
}

fn row(view: &GameView, list: &Unfinished, writer: Writer) -> String {
    let (game, language) = (&view.game, writer.language);
    let everyone = list.games.iter().filter_map(|view| opponent(view, list.caller.user));
    let name = match opponent(view, list.caller.user) {
        Some(opponent) => writer.name_among(opponent, everyone),
        None if game.is_challenge() => t!(language, "games-anyone"),
        None => writer.seats(view).guest,
    };
    let state = match (game.is_challenge(), game.mover() == Some(list.caller.user)) {
        (false, true) => msg!("games-your-turn"),
        (false, false) => msg!("games-their-turn"),
        (true, true) => msg!("games-challenged"),
        (true, false) => msg!("games-challenging"),
    };
    let mut parts = vec![name, writer.variant(game.variant()), t!(language, state)];
    let when = countdown(game.due(list.caller.clock));
    parts.extend(game.duel().map(|_| t!(language, "games-due", when = when)));
    let channel = Some(game.place.channel).filter(|&channel| channel != list.caller.place.channel);
    parts.extend(channel.map(|channel| format!("<#{}>", channel.0.cast_unsigned())));
    parts.join(" · ")
}

fn opponent(view: &GameView, user: UserId) -> Option<&Player> {
    [&view.host].into_iter().chain(&view.guest).find(|player| player.id != user)
}
