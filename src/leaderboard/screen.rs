//! The tables as messages.

use strum::VariantArray;

use super::table::Leaderboard;
use super::{Button, Period};
use crate::ai::Level;
use crate::discord::{Choice, Line, Page, Screen, Writer, button, countdown, pager};
use crate::game::{Player, Tally, some_of};
use crate::i18n::{msg, t};
use crate::ids::UserId;
use crate::rules::Variant;
use crate::scores::{Against, Ladder, Ranked, Standing, season};
use crate::time::Month;

pub fn table(leaderboard: &Leaderboard, writer: Writer) -> Screen {
    let Leaderboard { reader, ladder, page, has_more, this_month, .. } = *leaderboard;
    let switch = |&period: &Period| {
        button(Button::Period { period, reader }, writer.language.text(Choice::label(period)))
            .disabled(period.ladder(this_month) == ladder)
    };
    let is_narrowed = ladder.variant().is_some() || ladder.against().is_some();
    let turn_to = |page| Button::Page { ladder, page, reader };
    let mut text = table_text(leaderboard, writer);
    if ladder == Ladder::Season(this_month) {
        let when = countdown(leaderboard.month_ends);
        text.push(Line::Aside(t!(writer.language, "season-ends", when = when)));
    }
    let champions = Button::Champions { before: this_month, reader };
    let champions = matches!(ladder, Ladder::Season(_))
        .then(|| button(champions, t!(writer.language, "past-champions")));
    Screen::lines(&text)
        .with_buttons(champions)
        .with_buttons(pager(page, has_more, writer.language, turn_to))
        .with_buttons(Period::VARIANTS.iter().filter(|_| !is_narrowed).map(switch))
}

pub fn table_text(board: &Leaderboard, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let subject = match board.ladder {
        Ladder::AllTime { .. } => t!(language, "leaderboard"),
        Ladder::Season(month) => t!(language, "season", month = month.to_string()),
    };
    let everyone = || {
        let champions = board.champions.iter().flat_map(|champions| &champions.named);
        board.rows.iter().chain(&board.own_row).map(|row| &row.player).chain(champions)
    };
    let mut lines = vec![Line::Heading(title(subject, board.ladder, writer))];
    if let Some(champions) = &board.champions {
        let names =
            some_of(&champions.named, champions.others, &Vec::from_iter(everyone()), writer);
        lines.push(Line::Plain(t!(language, "champion", names = names)));
    }
    lines.extend(board.rows.iter().map(|row| row_line(row, board.reader, everyone(), writer)));
    if let Some(own) = &board.own_row {
        lines
            .extend([Line::Plain("…".to_owned()), row_line(own, board.reader, everyone(), writer)]);
    }
    let (empty, rule) = match board.ladder {
        Ladder::Season(month) if month < board.this_month => (msg!("season-was-empty"), None),
        Ladder::Season(_) => (msg!("no-games-yet"), None),
        ladder if ladder.is_rated() => (msg!("no-duels-yet"), Some(msg!("ranked-by-rating"))),
        Ladder::AllTime { .. } => (msg!("no-games-yet"), Some(msg!("ranked-by-wins"))),
    };
    lines.extend(board.rows.is_empty().then(|| Line::Plain(t!(language, empty))));
    match rule {
        Some(rule) => {
            lines.extend((!board.rows.is_empty()).then(|| Line::Aside(t!(language, rule))))
        }
        None => lines.extend(season_rule(writer)),
    }
    lines.extend(provisional_note(board.rows.iter().chain(&board.own_row), writer));
    lines
}

/// With a question mark while it is provisional.
pub fn rating(standing: Standing) -> Option<String> {
    let mark = if standing.is_provisional() { "?" } else { "" };
    Some(format!("{}{mark}", standing.rating?.points()))
}

fn provisional_note<'a>(
    mut rows: impl Iterator<Item = &'a Ranked>,
    writer: Writer,
) -> Option<Line> {
    let duels = Standing::DUELS_FOR_A_RATING;
    rows.any(|row| row.standing.is_provisional())
        .then(|| Line::Aside(t!(writer.language, "provisional", duels = duels)))
}

fn season_rule(writer: Writer) -> [Line; 2] {
    let by_level = |variant| {
        let points = |&level| season::win_points(Against::Bot(level), variant).to_string();
        Vec::from_iter(Level::VARIANTS.iter().map(points)).join("/")
    };
    let points = t!(
        writer.language,
        "season-points-rule",
        solved = by_level(Variant::Classic),
        ultimate = by_level(Variant::Ultimate),
        person = season::win_points(Against::People, Variant::Classic),
        puzzle = [1, 2, 3].map(|it| season::puzzle_points(it).to_string()).join("/"),
    );
    [t!(writer.language, "season-rule"), points].map(Line::Aside)
}

pub fn title(subject: String, ladder: Ladder, writer: Writer) -> String {
    let mut parts = vec![subject];
    parts.extend(ladder.variant().map(|variant| writer.variant(variant)));
    parts.extend(
        ladder.against().map(|against| writer.language.text(against.name(ladder.variant()))),
    );
    parts.join(" · ")
}

fn row_line<'a>(
    row: &Ranked,
    reader: UserId,
    others: impl Iterator<Item = &'a Player>,
    writer: Writer,
) -> Line {
    // Where there is no question mark, a space keeps the digits in line.
    let filler = if row.standing.is_provisional() { "" } else { "\u{a0}" };
    let mut figures = Vec::from_iter(rating(row.standing).map(|rating| rating + filler));
    figures.push(match row.standing.season_points {
        Some(points) => points.to_string(),
        None => tally(row.standing.tally, writer),
    });
    row.row(row.player.name_among(others, writer), figures.join(" "), Some(reader))
}

pub fn tally(Tally { wins, draws, losses }: Tally, writer: Writer) -> String {
    t!(writer.language, "tally", wins = wins, draws = draws, losses = losses)
}

/// The tops of several variants' tables.
pub fn ratings(boards: &[Leaderboard], reader: UserId, writer: Writer) -> Screen {
    if let [only] = boards {
        return table(only, writer);
    }
    let everyone = || boards.iter().flat_map(|board| &board.rows).map(|row| &row.player);
    let mut lines = Vec::new();
    for board in boards {
        lines.push(Line::Heading(title(t!(writer.language, "leaderboard"), board.ladder, writer)));
        lines.extend(board.rows.iter().map(|row| row_line(row, reader, everyone(), writer)));
    }
    lines.push(Line::Aside(t!(writer.language, "ranked-by-rating")));
    lines.extend(provisional_note(boards.iter().flat_map(|board| &board.rows), writer));
    let in_full = boards.iter().filter_map(|&Leaderboard { ladder, .. }| {
        Some(button(
            Button::Page { ladder, page: Page(0), reader },
            writer.variant(ladder.variant()?),
        ))
    });
    Screen::lines(&lines).with_buttons(in_full)
}

/// `next_page` is the month that the next page is before.
pub fn champions(
    seasons: &[season::Champions],
    next_page: Option<Month>,
    reader: UserId,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let everyone: Vec<_> = seasons.iter().flat_map(|season| &season.named).collect();
    let mut lines = vec![Line::Heading(t!(language, "past-champions"))];
    lines.extend(seasons.iter().map(|season| {
        let names = some_of(&season.named, season.others, &everyone, writer);
        Line::Plain(format!("🏆 {} · {names} · {}", season.month, season.points))
    }));
    lines.extend(seasons.is_empty().then(|| Line::Plain(t!(language, "no-champions"))));
    let back = button(Button::Period { period: Period::Month, reader }, t!(language, "back"));
    let earlier = next_page
        .map(|before| button(Button::Champions { before, reader }, t!(language, "earlier")));
    Screen::lines(&lines).with_buttons([back].into_iter().chain(earlier))
}
