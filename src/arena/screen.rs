//! An arena's message, its private notes, and its posts.

use serenity::all::{ButtonStyle, CreateButton};

use super::Button;
use super::rules::Arena;
use super::view::ArenaView;
use crate::discord::{
    Line, Link, Page, Row, Screen, Writer, button, countdown, date_and_time, mentions, pager,
};
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::{ArenaId, UserId};
use crate::time::Timestamp;

const ROWS_PER_PAGE: usize = 10;
const PODIUM: usize = 3;

/// A `reader` who is on another page of the table gets their own row too.
pub fn arena(
    view: &ArenaView,
    page: Page,
    reader: Option<UserId>,
    note: Option<MessageId>,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let arena = &view.arena;
    let pages = view.rows.len().div_ceil(ROWS_PER_PAGE).max(1);
    let page = (page.0 as usize).min(pages - 1);
    let mut text = vec![title(arena, writer), state(view, language)];
    if !view.is_upcoming() && !arena.is_called_off() {
        let is_shown = |place, user| place / ROWS_PER_PAGE == page || Some(user) == reader;
        text.extend(table(view, is_shown, reader, writer));
        text.extend(view.rows.is_empty().then(|| no_games(view, language)));
        text.extend(view.is_over().then(|| caveat(view, language)).flatten());
    }
    if !view.is_over() {
        text.extend(rules(arena, writer));
    }
    text.extend((view.rows.len() > 1).then(|| Line::Aside(t!(language, "arena-tie-break"))));
    text.extend(next_arena(view, language));
    text.extend(note.map(|note| Line::Plain(language.text(note))));
    let turn_to = |page| Button::Page { arena: arena.id, page };
    Screen::lines(&text)
        .with_buttons(pager(Page(page as u32), page + 1 < pages, language, turn_to))
        .with_buttons(controls(view, language))
}

pub fn start(view: &ArenaView, reminded: &[UserId], writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![title(&view.arena, writer), state(view, language)];
    text.extend(rules(&view.arena, writer));
    text.extend((!reminded.is_empty()).then(|| call(reminded, language)));
    Screen { pings: reminded.to_vec(), ..Screen::lines(&text) }
        .with_buttons(controls(view, language))
}

pub fn more_reminders(arena: ArenaId, reminded: &[UserId], language: Language) -> Screen {
    Screen { pings: reminded.to_vec(), ..Screen::lines(&[call(reminded, language)]) }
        .with_buttons([play_button(arena, language)])
}

/// It pings the winners only once nothing can change.
pub fn podium(view: &ArenaView, writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![title(&view.arena, writer), state(view, language)];
    text.extend(table(view, |place, _| place < PODIUM, None, writer));
    text.extend(view.rows.is_empty().then(|| no_games(view, language)));
    text.extend(caveat(view, language));
    let winners = view.rows.iter().take(PODIUM).filter(|row| row.points > 0 && !view.may_change);
    let pings: Vec<_> = winners.map(|row| row.player.id).collect();
    if !pings.is_empty() {
        text.push(Line::Plain(t!(language, "arena-well-played", names = mentions(&pings))));
    }
    text.extend(next_arena(view, language));
    let next = view.next.into_iter().flat_map(|next| upcoming_controls(next.id, language));
    Screen { pings, ..Screen::lines(&text) }
        .with_buttons([standings_button(view.arena.id, language)].into_iter().chain(next))
}

fn next_arena(view: &ArenaView, language: Language) -> Option<Line> {
    let time = date_and_time(view.next?.starts);
    Some(Line::Plain(t!(language, "arena-next-week", time = time)))
}

fn title(arena: &Arena, writer: Writer) -> Line {
    let language = writer.language;
    let mut parts = vec![t!(language, "arena"), writer.variant(arena.variant)];
    parts.extend(arena.weekly_end.map(|_| t!(language, "arena-weekly")));
    Line::Heading(parts.join(" · "))
}

fn state(view: &ArenaView, language: Language) -> Line {
    let Arena { starts, ends, .. } = view.arena;
    let time = date_and_time(starts);
    Line::Plain(if view.arena.is_called_off() {
        t!(language, "arena-called-off", time = time)
    } else if view.is_upcoming() {
        let minutes = starts.until(ends).as_secs() / 60;
        t!(language, "arena-starts", when = countdown(starts), time = time, minutes = minutes)
    } else if view.is_over() {
        t!(language, "arena-over")
    } else {
        t!(language, "arena-ends", when = countdown(ends))
    })
}

/// `is_shown` is given each place, from 0, and whose it is.
fn table(
    view: &ArenaView,
    is_shown: impl Fn(usize, UserId) -> bool,
    reader: Option<UserId>,
    writer: Writer,
) -> Vec<Line> {
    let rows = view.rows.iter().enumerate();
    let shown: Vec<_> = rows.filter(|(place, row)| is_shown(*place, row.player.id)).collect();
    let lines = shown.iter().map(|&(place, row)| {
        Line::Row(Row {
            rank: place as i64 + 1,
            may_have_medal: view.is_over() && row.points > 0,
            name: row.player.name_among(shown.iter().map(|(_, row)| &row.player), writer),
            figures: t!(writer.language, "arena-score", points = row.points, wins = row.wins),
            is_readers: reader == Some(row.player.id),
        })
    });
    lines.collect()
}

fn no_games(view: &ArenaView, language: Language) -> Line {
    let id = if view.is_over() { msg!("arena-no-games") } else { msg!("arena-no-games-yet") };
    Line::Plain(language.text(id))
}

fn caveat(view: &ArenaView, language: Language) -> Option<Line> {
    let when = countdown(view.arena.final_time());
    view.may_change.then(|| Line::Plain(t!(language, "arena-unfinished", when = when)))
}

fn rules(arena: &Arena, writer: Writer) -> [Line; 2] {
    let scoring = t!(writer.language, "arena-rule", most = Arena::GAMES_PER_PAIR);
    [writer.rule(arena.variant), scoring].map(Line::Aside)
}

fn call(users: &[UserId], language: Language) -> Line {
    Line::Plain(t!(language, "arena-begun", names = mentions(users)))
}

fn controls(view: &ArenaView, language: Language) -> Vec<CreateButton> {
    let arena = view.arena.id;
    let standings = button(Button::Standings { arena }, t!(language, "standings"));
    if view.arena.is_called_off() {
        view.next.into_iter().flat_map(|next| upcoming_controls(next.id, language)).collect()
    } else if view.is_upcoming() {
        upcoming_controls(arena, language).into()
    } else if view.is_over() {
        let next = view.next.into_iter().flat_map(|next| upcoming_controls(next.id, language));
        [standings].into_iter().chain(next).collect()
    } else {
        let end = button(Button::End { arena }, t!(language, "end-arena"));
        vec![play_button(arena, language), standings, end]
    }
}

fn upcoming_controls(arena: ArenaId, language: Language) -> [CreateButton; 2] {
    let remind = button(Button::Remind { arena, turn_on: true }, t!(language, "remind-me"));
    let call_off = button(Button::End { arena }, t!(language, "call-off"));
    [remind.style(ButtonStyle::Primary), call_off]
}

fn play_button(arena: ArenaId, language: Language) -> CreateButton {
    button(Button::Play { arena }, t!(language, "play")).style(ButtonStyle::Success)
}

/// For a message that has to stay as it is.
pub fn standings_button(arena: ArenaId, language: Language) -> CreateButton {
    button(Button::Page { arena, page: Page::default() }, t!(language, "standings"))
}

/// The message cannot change when the wait lapses, so it has to be true afterwards too.
pub fn waiting(
    arena: ArenaId,
    until: Timestamp,
    passed_over_last: bool,
    language: Language,
) -> Screen {
    let mut text = vec![Line::Plain(t!(language, "arena-waiting", when = countdown(until)))];
    text.extend(passed_over_last.then(|| Line::Aside(t!(language, "arena-same-opponent"))));
    Screen::lines(&text).with_buttons([
        play_button(arena, language),
        button(Button::Standings { arena }, t!(language, "standings")),
        button(Button::Leave { arena }, t!(language, "leave")),
    ])
}

pub fn not_waiting(arena: ArenaId, note: MessageId, language: Language) -> Screen {
    Screen::text(language.text(note)).with_buttons([play_button(arena, language)])
}

pub fn reminder(arena: &Arena, is_on: bool, language: Language) -> Screen {
    if !is_on {
        return Screen::text(t!(language, "arena-reminder-off"));
    }
    let off = Button::Remind { arena: arena.id, turn_on: false };
    let id = if arena.series.is_some() {
        msg!("arena-reminder-weekly")
    } else {
        msg!("arena-reminder-on")
    };
    Screen::text(t!(language, id, when = countdown(arena.starts)))
        .with_buttons([button(off, t!(language, "remind-me-not"))])
}

pub fn end_question(view: &ArenaView, language: Language) -> Screen {
    let arena = view.arena.id;
    let yes = |id: Button, label| button(id, language.text(label)).style(ButtonStyle::Danger);
    let (question, answers) = match (view.is_upcoming(), view.arena.weekly_end) {
        (false, _) => (
            msg!("arena-end-question"),
            vec![yes(Button::ConfirmEnd { arena }, msg!("end-arena-yes"))],
        ),
        (true, None) => (
            msg!("arena-call-off-question"),
            vec![yes(Button::CallOff { arena }, msg!("call-off-yes"))],
        ),
        (true, Some(_)) => {
            let skip = button(Button::Skip { arena }, t!(language, "skip-this-one"));
            (
                msg!("arena-call-off-weekly-question"),
                vec![skip, yes(Button::CallOff { arena }, msg!("end-series"))],
            )
        }
    };
    Screen::text(language.text(question))
        .with_buttons(answers)
        .with_buttons([Link::Cancel.button(language)])
}

pub fn called_off(view: &ArenaView, reminded: &[UserId], writer: Writer) -> Screen {
    let language = writer.language;
    let mut text = vec![title(&view.arena, writer), state(view, language)];
    text.extend(next_arena(view, language));
    let has_series_ended = view.arena.series.is_some() && view.next.is_none();
    text.extend(has_series_ended.then(|| Line::Plain(t!(language, "arena-series-ended"))));
    text.extend((!reminded.is_empty()).then(|| Line::Plain(format!("🔕 {}", mentions(reminded)))));
    Screen { pings: reminded.to_vec(), ..Screen::lines(&text) }
        .with_buttons(controls(view, language))
}
