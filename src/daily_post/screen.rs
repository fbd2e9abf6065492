//! The daily post as a message, and its lines in `/settings`.

use super::DailyNews;
use crate::discord::{Line, Screen, Writer, channel_link, time_of_day};
use crate::game::some_of;
use crate::i18n::t;
use crate::posts::Announcements;
use crate::puzzle;
use crate::scores::medal;

pub fn post(news: &DailyNews, writer: Writer) -> Screen {
    let language = writer.language;
    let mut everyone: Vec<_> = news.leaders.iter().map(|row| &row.player).collect();
    everyone.extend(news.solvers.iter().flat_map(|solvers| &solvers.named));
    everyone.extend(news.champions.iter().flat_map(|champions| &champions.named));

    let mut lines = vec![
        puzzle::daily_title(news.day, news.puzzle.start.variant(), writer),
        Line::Plain(t!(language, "puzzle-task", moves = news.puzzle.win_in)),
    ];
    let by_try = news.solvers.iter().map(|solvers| {
        let names = some_of(&solvers.named, solvers.others, &everyone, writer);
        t!(language, "post-try", number = solvers.try_number, names = names)
    });
    let by_try = by_try.collect::<Vec<_>>().join(" · ");
    if !by_try.is_empty() {
        lines.push(Line::Plain(t!(language, "post-solvers", solvers = by_try)));
    }
    if let Some(champions) = &news.champions {
        let names = some_of(&champions.named, champions.others, &everyone, writer);
        lines.push(Line::Strong(t!(language, "champion", names = names)));
    }
    let mut season = vec![t!(language, "season", month = news.day.month().to_string())];
    season.extend(news.leaders.iter().map(|row| {
        let name = row.player.name_among(everyone.iter().copied(), writer);
        let points = row.standing.season_points.unwrap_or_default();
        format!("{}{name} {points}", medal(row.rank))
    }));
    season.extend(news.leaders.is_empty().then(|| t!(language, "post-no-leaders")));
    lines.push(Line::Plain(season.join(" · ")));
    Screen::lines(&lines).with_buttons([puzzle::daily_button(language)])
}

pub fn status(announcements: Announcements, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let mut lines = vec![Line::Plain(match announcements.channel {
        Some(channel) => {
            let time = time_of_day(announcements.since);
            t!(language, "settings-post-on", channel = channel_link(channel), time = time)
        }
        None => t!(language, "settings-post-off"),
    })];
    lines.extend(announcements.stopped.map(|(channel, obstacle)| {
        let stopped = t!(language, "settings-posts-stopped", channel = channel_link(channel));
        Line::Plain(format!("{stopped} {}", obstacle.reason(language)))
    }));
    lines
}
