//! The daily post in words.

use super::{Line, Writer, medal};
use crate::app::DailyNews;
use crate::i18n::t;

impl Writer {
    pub fn daily_news(self, news: &DailyNews) -> Vec<Line> {
        let language = self.language;
        let mut everyone: Vec<_> = news.leaders.iter().map(|row| &row.player).collect();
        everyone.extend(news.solvers.iter().flat_map(|solvers| &solvers.named));
        everyone.extend(news.champions.iter().flat_map(|champions| &champions.named));

        let mut lines = vec![
            self.daily_title(news.day, news.puzzle.start.variant()),
            Line::Plain(t!(language, "puzzle-task", moves = news.puzzle.win_in)),
        ];
        let by_try = news.solvers.iter().map(|solvers| {
            let names = self.some_of(&solvers.named, solvers.others, &everyone);
            t!(language, "post-try", number = solvers.try_number, names = names)
        });
        let by_try = by_try.collect::<Vec<_>>().join(" · ");
        if !by_try.is_empty() {
            lines.push(Line::Plain(t!(language, "post-solvers", solvers = by_try)));
        }
        if let Some(champions) = &news.champions {
            let names = self.champions(champions, &everyone);
            lines.push(Line::Strong(t!(language, "champion", names = names)));
        }
        let mut season = vec![t!(language, "season", month = news.day.month().to_string())];
        season.extend(news.leaders.iter().map(|row| {
            let name = self.name_among(&row.player, everyone.iter().copied());
            let points = row.standing.season_points.unwrap_or_default();
            format!("{}{name} {points}", medal(row.rank))
        }));
        season.extend(news.leaders.is_empty().then(|| t!(language, "post-no-leaders")));
        lines.push(Line::Plain(season.join(" · ")));
        lines
    }
}
