//! `/arena [minutes] [variant]`.

use std::time::Duration;

use serenity::all::{ButtonStyle, CreateButton};
use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::app::{ArenaView, Pairing};
use crate::discord::board::{self, Focus};
use crate::discord::interaction::{
    Audience, CustomId, Options, Placement, Press, Reply, Screen, button, countdown,
};
use crate::game::{Arena, ArenaId, Refusal, Timestamp, UserId};
use crate::i18n::{Language, MessageId, msg, t};
use crate::text::{Line, Writer};

// These take the arena.
const PLAY: &str = "arena-play";
/// The same, from a board.
const NEXT: &str = "arena-next";
const LEAVE: &str = "arena-leave";
const STANDINGS: &str = "arena-standings";
const END: &str = "arena-end";

const ROWS_SHOWN: usize = 10;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub struct ArenaCommand;

#[async_trait]
impl Command for ArenaCommand {
    fn name(&self) -> &'static str {
        "arena"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-arena"))
            .number("minutes", msg!("option-minutes"), Arena::MINUTES)
            .variant(msg!("option-arena-variant"))
    }

    fn is_for_managers(&self) -> bool {
        true
    }

    fn is_private(&self) -> bool {
        false
    }

    fn open_buttons(&self) -> &'static [&'static str] {
        &[PLAY, NEXT, LEAVE, STANDINGS]
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
        if context.interaction.audience == Audience::Hidden {
            return Err(Refusal::HiddenBoard.into());
        }
        let minutes = options.number("minutes", Arena::MINUTES)?.unwrap_or(Arena::DEFAULT_MINUTES);
        let variant = options.choice("variant")?.unwrap_or(Arena::DEFAULT_VARIANT);
        let (view, is_new) =
            context.app.start_arena(context.caller, Duration::from_mins(minutes), variant).await?;
        Ok(show(context, Placement::Public, view, (!is_new).then_some(msg!("arena-running"))))
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[PLAY, NEXT, LEAVE, STANDINGS, END]
    }

    async fn press(&self, context: &Context<'_>, Press { id, .. }: &Press) -> Handled {
        let (app, caller, arena) = (context.app, context.caller, ArenaId(id.argument(0)?));
        Ok(match id.name() {
            PLAY | NEXT => match app.play_in_arena(caller, arena).await? {
                Pairing::Game(view) => {
                    board::reply(context, Placement::Public, *view, Focus::Board)
                }
                Pairing::Waiting { until, passed_over_last } => context
                    .reply(Placement::Private, move |writer| {
                        waiting(arena, until, passed_over_last, writer.language)
                    }),
                // A finished board stays as it is.
                Pairing::Over(view) if id.name() == NEXT => {
                    show(context, Placement::Private, view, None)
                }
                Pairing::Over(view) => show(context, Placement::InPlace, view, None),
            },
            LEAVE => {
                let was_waiting = app.stop_waiting(caller, arena).await?;
                match app.arena(caller, arena).await? {
                    view if view.is_over => show(context, Placement::InPlace, view, None),
                    _ if was_waiting => context.note(Placement::InPlace, msg!("arena-left")),
                    _ => context.note(Placement::InPlace, msg!("arena-not-waiting")),
                }
            }
            END => show(context, Placement::InPlace, app.end_arena(caller, arena).await?, None),
            _ => show(context, Placement::InPlace, app.arena(caller, arena).await?, None),
        })
    }
}

pub fn next_button(arena: ArenaId, language: Language) -> CreateButton {
    arena_button(NEXT, arena, msg!("next-opponent"), language)
}

fn arena_button(name: &str, arena: ArenaId, label: MessageId, language: Language) -> CreateButton {
    button(CustomId::new(name).with(arena.0), language.text(label))
}

fn waiting(arena: ArenaId, until: Timestamp, passed_over_last: bool, language: Language) -> Screen {
    let mut text = vec![Line::Plain(t!(language, "arena-waiting"))];
    text.push(Line::Aside(t!(language, "arena-wait-ends", when = countdown(until))));
    text.extend(passed_over_last.then(|| Line::Aside(t!(language, "arena-same-opponent"))));
    let again = passed_over_last.then(|| arena_button(PLAY, arena, msg!("play"), language));
    Screen::lines(&text).with_buttons(again.into_iter().chain([arena_button(
        LEAVE,
        arena,
        msg!("leave"),
        language,
    )]))
}

fn show(
    context: &Context<'_>,
    placement: Placement,
    view: ArenaView,
    note: Option<MessageId>,
) -> Reply {
    let (language, reader) = (context.caller.server_language, context.caller.user);
    Reply::new(placement, move |style| {
        let id = view.arena.id;
        let mut buttons = vec![arena_button(STANDINGS, id, msg!("standings"), language)];
        if !view.is_over {
            buttons.insert(
                0,
                arena_button(PLAY, id, msg!("play"), language).style(ButtonStyle::Success),
            );
            buttons.push(arena_button(END, id, msg!("end-arena"), language));
        }
        let mut text = lines(&view, reader, style.writer(language));
        text.extend(note.map(|note| Line::Plain(language.text(note))));
        Screen::lines(&text).with_buttons(buttons)
    })
}

fn lines(view: &ArenaView, reader: UserId, writer: Writer) -> Vec<Line> {
    let (language, variant) = (writer.language, view.arena.variant);
    let mut lines =
        vec![Line::Strong(format!("{} · {}", t!(language, "arena"), writer.variant(variant)))];
    lines.push(Line::Plain(match view.is_over {
        true => t!(language, "arena-over"),
        false => t!(language, "arena-ends", when = countdown(view.arena.ends)),
    }));
    let shown = || {
        let rows = view.rows.iter().enumerate();
        rows.filter(|(place, row)| *place < ROWS_SHOWN - 1 || row.player.id == reader)
    };
    lines.extend(shown().map(|(place, row)| {
        let medal = MEDALS.get(place).filter(|_| view.is_over && row.points > 0);
        let name = writer.name_among(&row.player, shown().map(|(_, row)| &row.player));
        let score = t!(language, "arena-score", points = row.points, wins = row.wins);
        Line::Plain(format!("{}{} · {name} · {score}", medal.unwrap_or(&""), place + 1))
    }));
    lines.extend(view.rows.is_empty().then(|| Line::Plain(t!(language, "arena-no-games"))));
    if view.is_over {
        lines.extend(
            (view.games_under_way > 0).then(|| Line::Plain(t!(language, "arena-unfinished"))),
        );
    } else {
        lines.push(Line::Aside(writer.rule(variant)));
        lines.push(Line::Aside(t!(language, "arena-rule", most = Arena::GAMES_PER_PAIR)));
    }
    lines.push(Line::Aside(t!(language, "arena-tie-break")));
    lines
}
