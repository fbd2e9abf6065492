//! The screens that page back and forth: leaderboards and reviews.

use super::{button, lines};
use crate::app::{Leaderboard, Page, Review};
use crate::discord::control::Control;
use crate::discord::reply::{Screen, Style};
use crate::game::UserId;
use crate::i18n::{Language, t};
use crate::text::Writer;
use crate::text::drawing::Drawing;

pub fn leaderboard(table: &Leaderboard, caller: UserId, writer: Writer) -> Screen {
    let (screen, Page(page)) = (lines(&writer.leaderboard(table)), table.page);
    if page == 0 && !table.has_more {
        return screen;
    }
    let turn_to = |page, id: &str| {
        button(Control::Page(table.ladder, Page(page), caller), t!(writer.language, id))
    };
    screen.with_buttons([
        turn_to(page.saturating_sub(1), "previous").disabled(page == 0),
        turn_to(page.saturating_add(1), "next").disabled(!table.has_more),
    ])
}

pub fn review(review: &Review, language: Language, style: Style) -> Screen {
    let number = review.turn.number;
    let step_to =
        |number, id: &str| button(Control::ReviewMove(review.game, number), t!(language, id));
    lines(&style.writer(language).review(review))
        .with_drawing(Drawing::of_turn(&review.turn), language, style)
        .with_buttons([
            step_to(number - 1, "previous").disabled(number == 1),
            step_to(number + 1, "next").disabled(number == review.moves),
        ])
}
