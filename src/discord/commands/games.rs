//! `/games`, and the switches for pings.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Context, Handled};
use crate::app::{Caller, Entry, GameView, Page, Unfinished};
use crate::discord::interaction::buttons::{ArenaButton, GameButton, GamesButton, ReviewButton};
use crate::discord::interaction::{Placement, Screen, button, countdown, pager, switch};
use crate::game::{Game, Pace, UserId};
use crate::i18n::{MessageId, msg, t};
use crate::text::{Line, Writer, channel_link};

pub async fn run(context: &Context<'_>) -> Handled {
    show(context, Placement::Private, Page::default()).await
}

pub async fn press(context: &Context<'_>, button: GamesButton) -> Handled {
    match button {
        GamesButton::Page { page } => show(context, Placement::InPlace, page).await,
        GamesButton::Pings { page, turn_on } => {
            context.app.mute(&context.caller, !turn_on).await?;
            show(context, Placement::InPlace, page).await
        }
        GamesButton::Alerts { page, turn_on } => {
            context.app.set_alerts(&context.caller, turn_on).await?;
            show(context, Placement::InPlace, page).await
        }
        GamesButton::Mute => {
            context.app.mute(&context.caller, true).await?;
            Ok(context.note(Placement::Private, msg!("pings-stopped")))
        }
    }
}

async fn show(context: &Context<'_>, placement: Placement, page: Page) -> Handled {
    let list = context.app.unfinished(&context.caller, page).await?;
    Ok(context.reply(placement, move |writer| screen(&list, writer)))
}

fn screen(list: &Unfinished, writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![Line::Strong(t!(language, "games-title"))];
    let mut buttons = Vec::new();
    for (entry, number) in list.entries.iter().zip(1..) {
        text.push(Line::Plain(format!("{number} · {}", row(entry, list, writer).join(" · "))));
        buttons.push(entry_button(entry, &list.caller, number.to_string()));
    }
    text.push(match buttons.is_empty() {
        true => Line::Plain(t!(language, "games-none")),
        false => Line::Aside(t!(language, "games-tap")),
    });
    text.push(Line::Aside(t!(language, "games-alerts")));
    let labels = [t!(language, "pings-turn-on"), t!(language, "pings-turn-off")];
    let pings =
        switch(!list.is_muted, labels, |turn_on| GamesButton::Pings { page: list.page, turn_on });
    let labels = [t!(language, "alerts-turn-on"), t!(language, "alerts-turn-off")];
    let alerts =
        switch(list.has_alerts, labels, |turn_on| GamesButton::Alerts { page: list.page, turn_on });
    let pager = pager(list.page, list.has_more, language, |page| GamesButton::Page { page });
    let recent = button(ReviewButton::Recent, t!(language, "recent"));
    Screen::lines(&text)
        .with_buttons(buttons)
        .with_buttons(pager.into_iter().chain([recent]))
        .with_buttons(pings)
        .with_buttons(alerts)
}

fn entry_button(entry: &Entry, caller: &Caller, label: String) -> CreateButton {
    match entry {
        Entry::Own(GameView { game, .. }) => {
            let is_waiting = game.mover() == Some(caller.user);
            let style = if is_waiting { ButtonStyle::Primary } else { ButtonStyle::Secondary };
            button(GameButton::Bring { game: game.id }, label).style(style)
        }
        Entry::RematchOffer(view) => button(GameButton::Bring { game: view.game.id }, label),
        Entry::OpenChallenge(GameView { game, .. }) => {
            button(GameButton::Take { game: game.id, step: game.step }, label)
                .style(ButtonStyle::Success)
        }
        Entry::Missed(view) => button(GameButton::ChallengeBack { game: view.game.id }, label),
        Entry::Arena(arena) if !arena.is_running(caller.clock.now) => {
            button(ArenaButton::Page { arena: arena.id, page: Page::default() }, label)
        }
        Entry::Arena(arena) => {
            button(ArenaButton::Next { arena: arena.id }, label).style(ButtonStyle::Success)
        }
    }
}

fn row(entry: &Entry, list: &Unfinished, writer: Writer) -> Vec<String> {
    let language = writer.language;
    let caller = &list.caller;
    let (view, state) = match entry {
        Entry::Arena(arena) => {
            let state = match arena.is_running(caller.clock.now) {
                true => t!(language, "games-arena", when = countdown(arena.ends)),
                false => t!(language, "games-arena-starts", when = countdown(arena.starts)),
            };
            return vec![t!(language, "arena"), writer.variant(arena.variant), state];
        }
        Entry::Own(view) => (view, own_state(&view.game, caller.user)),
        Entry::RematchOffer(view) => (view, msg!("games-rematch")),
        Entry::OpenChallenge(view) => (view, msg!("games-open")),
        Entry::Missed(view) => (view, msg!("games-missed")),
    };
    let game = &view.game;
    let name = match game.is_challenge() && view.opponent_of(caller.user).is_none() {
        true => t!(language, "games-anyone"),
        false => {
            writer.opponent_among(view, caller.user, list.entries.iter().filter_map(Entry::game))
        }
    };
    let mut parts = vec![name, writer.variant(game.variant())];
    parts.extend((game.pace() == Pace::Relaxed).then(|| t!(language, "relaxed")));
    parts.push(language.text(state));
    if game.duel().is_some() && !game.is_over() {
        parts.push(t!(language, "games-due", when = countdown(game.due(caller.clock))));
    }
    let channel = Some(game.place.channel).filter(|&channel| channel != caller.place.channel);
    parts.extend(channel.map(channel_link));
    parts
}

fn own_state(game: &Game, reader: UserId) -> MessageId {
    match (game.is_challenge(), game.mover() == Some(reader)) {
        (false, true) => msg!("games-your-turn"),
        (false, false) => msg!("games-their-turn"),
        (true, true) => msg!("games-challenged"),
        (true, false) => msg!("games-challenging"),
    }
}
