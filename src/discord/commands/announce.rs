//! The daily post, and its part of `/settings`.

use serenity::all::CreateButton;

use super::{Context, daily};
use crate::app::DailyNews;
use crate::discord::interaction::buttons::{QuestionButton, SettingsButton};
use crate::discord::interaction::{Placement, Reply, Screen, button, time_of_day};
use crate::game::{Announcements, ChannelId};
use crate::i18n::{Language, t};
use crate::text::{Line, Writer, channel_link};

pub fn post(news: &DailyNews, writer: Writer) -> Screen {
    Screen::lines(&writer.daily_news(news)).with_buttons([daily::open_button(writer.language)])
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
        Line::Plain(format!("{stopped} {}", writer.obstacle(obstacle)))
    }));
    lines
}

/// Once it is on here, the button leads to a question, so that a double tap cannot turn it off.
pub fn control(announcements: Announcements, here: ChannelId, language: Language) -> CreateButton {
    match announcements.channel == Some(here) {
        true => button(SettingsButton::StopAnnouncing, t!(language, "stop-announcing")),
        false => button(SettingsButton::AnnounceHere, t!(language, "announce-here")),
    }
}

pub fn ask_to_stop(context: &Context<'_>) -> Reply {
    context.reply(Placement::Private, |Writer { language, .. }| {
        let yes = button(SettingsButton::ConfirmStop, t!(language, "stop-announcing-yes"));
        Screen::text(t!(language, "announce-stop-question"))
            .with_buttons([yes])
            .with_buttons([button(QuestionButton::Cancel, t!(language, "cancel"))])
    })
}
