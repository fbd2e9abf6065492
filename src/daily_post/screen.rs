//! The daily post as a message, and its lines in `/settings`.

use serenity::all::ButtonStyle;

use super::DailyNews;
use crate::discord::{Line, Screen, Writer, channel_link, countdown, time_of_day};
use crate::game::{order_of_marks, some_of};
use crate::i18n::{msg, t};
use crate::picture::Drawing;
use crate::posts::{Announcements, Refused};
use crate::puzzle;

pub fn post(news: &DailyNews, writer: Writer) -> Screen {
    let language = writer.language;
    let mut everyone: Vec<_> = news.leaders.iter().map(|row| &row.player).collect();
    everyone.extend(news.solvers.iter().flat_map(|solvers| &solvers.named));
    everyone.extend(news.champions.iter().flat_map(|champions| &champions.named));

    let start = &news.puzzle.start;
    let mut lines = vec![
        puzzle::daily_title(news.day, start.variant(), writer),
        Line::Strong(t!(language, "puzzle-task", moves = news.puzzle.win_in)),
    ];
    let ends = t!(language, "puzzle-ends", when = countdown(news.day.end()));
    lines.extend(Line::small([ends].into_iter().chain(order_of_marks(start.position(), writer))));
    lines.extend((!news.solvers.is_empty()).then(|| Line::Aside(t!(language, "post-solvers"))));
    lines.extend(news.solvers.iter().map(|solvers| {
        let names = some_of(&solvers.named, solvers.others, &everyone, writer);
        Line::Plain(t!(language, "post-try", number = solvers.try_number, names = names))
    }));
    if let Some(champions) = &news.champions {
        let names = some_of(&champions.named, champions.others, &everyone, writer);
        lines.push(Line::Plain(t!(language, "champion", names = names)));
    }
    lines.push(Line::Aside(t!(language, "post-leaders", month = news.day.month().to_string())));
    lines.extend(news.leaders.iter().map(|leader| {
        let points = leader.standing.season_points.unwrap_or_default();
        leader.row(
            leader.player.name_among(everyone.iter().copied(), writer),
            points.to_string(),
            None,
        )
    }));
    lines.extend(news.leaders.is_empty().then(|| Line::Plain(t!(language, "post-no-leaders"))));
    Screen::lines(&lines)
        .with_drawing(Drawing::of(start, None, true), writer)
        .with_buttons([puzzle::daily_button(language).style(ButtonStyle::Primary)])
}

pub fn status(announcements: Announcements, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let time = announcements.post_at.map(|time| time.to_string());
    let mut lines = vec![Line::Plain(match (announcements.channel, time) {
        (Some(channel), time) => {
            let time = time.unwrap_or_else(|| time_of_day(announcements.since));
            t!(language, "settings-post-on", channel = channel_link(channel), time = time)
        }
        (None, Some(time)) => t!(language, "settings-post-ready", time = time),
        (None, None) => t!(language, "settings-post-off"),
    })];
    lines.extend(announcements.refused.map(|Refused { channel, obstacle, has_stopped }| {
        let id = if has_stopped {
            msg!("settings-posts-stopped")
        } else {
            msg!("settings-post-skipped")
        };
        Line::Plain(format!(
            "{} {}",
            t!(language, id, channel = channel_link(channel)),
            obstacle.reason(language)
        ))
    }));
    lines
}
