//! The one row of buttons under the cells, and the level menu.
//!
//! A message grows upwards, so a double tap lands on whatever is then as far from the bottom. The
//! rows are laid out so that this is harmless.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenuOption};

use crate::ai::Level;
use crate::app::{GameView, Page};
use crate::discord::interaction::buttons::{ArenaButton, GameButton, ReviewButton};
use crate::discord::interaction::{button, menu};
use crate::game::{Game, Mode, UserId};
use crate::i18n::{msg, t};
use crate::rules::{Cell, Variant};
use crate::text::{Line, Seats, Writer};

pub fn buttons(view: &GameView, picked: Option<Cell>, writer: Writer) -> Vec<CreateButton> {
    if view.game.is_over() {
        after_the_game(&view.game, writer)
    } else {
        during_the_game(view, picked)
    }
}

/// Three at most, which fit a phone.
fn during_the_game(
    GameView { game: live, settings, .. }: &GameView,
    picked: Option<Cell>,
) -> Vec<CreateButton> {
    let Game { id: game, step, language, .. } = *live;
    let labelled = |id: GameButton, label| button(id, language.text(label));
    let back = (live.record.position().has_picked(picked))
        .then(|| labelled(GameButton::BackToBoards { game, step }, msg!("other-board")));
    let rules = live.needs_its_rule().then(|| {
        labelled(GameButton::Rules { variant: Some(live.variant()) }, msg!("topic-rules"))
    });
    let restart = labelled(GameButton::Restart { game, step }, msg!("restart"));
    if live.bot_level().is_some() {
        let name = labelled(GameButton::Name { game: Some(game) }, msg!("change-name"));
        // Before the first move there is nothing to restart.
        return vec![
            rules.unwrap_or(restart),
            back.unwrap_or(labelled(GameButton::Hint { game }, msg!("hint-button"))),
            if settings.names_off { more(live) } else { name },
        ];
    }
    let last = back.or(rules).unwrap_or(more(live));
    if live.solo().is_some() {
        return vec![restart, last];
    }
    // Until both have moved, a claim would win nothing.
    let way_out = match live.arena().filter(|_| live.no_show_time().is_some()) {
        Some(part) => {
            button(ArenaButton::Next { arena: part.arena }, t!(language, "next-opponent"))
        }
        None => labelled(GameButton::Claim { game, step }, msg!("claim-win")),
    };
    vec![labelled(GameButton::Resign { game, step }, msg!("resign")), way_out, last]
}

fn after_the_game(ended: &Game, writer: Writer) -> Vec<CreateButton> {
    let Game { id: game, step, language, .. } = *ended;
    let again = match ended.arena() {
        Some(part) => {
            Some(button(ArenaButton::Next { arena: part.arena }, t!(language, "next-opponent")))
        }
        None if ended.solo().is_some() => {
            Some(button(GameButton::Restart { game, step }, t!(language, "new-game")))
        }
        None if ended.mark_of(UserId::FORGOTTEN).is_some() => None,
        None => Some(button(GameButton::Rematch { game, step }, t!(language, "rematch"))),
    };
    let mut buttons = Vec::from_iter(again.map(|again| again.style(ButtonStyle::Primary)));
    buttons.extend(ended.level_to_try().map(|level| {
        let label =
            t!(language, "try-level", level = writer.mode(Mode::Bot(level), ended.variant()));
        button(GameButton::TryLevel { game, step, level }, label).style(ButtonStyle::Success)
    }));
    // "Try Unbeatable" fills the row on a phone. It follows a win, which least needs a review.
    let is_full =
        ended.level_to_try() == Some(Level::Unbeatable) && ended.variant() == Variant::Classic;
    if !is_full && !ended.record.moves().is_empty() {
        let review = ReviewButton::Step { game, number: None, label: None };
        buttons.push(button(review, t!(language, "review")));
    }
    buttons.push(match ended.arena() {
        Some(part) => {
            let standings = ArenaButton::Page { arena: part.arena, page: Page::default() };
            button(standings, t!(language, "standings"))
        }
        None => more(ended),
    });
    buttons
}

fn more(game: &Game) -> CreateButton {
    let mode = game.solo().map(|solo| solo.next_mode).filter(|&mode| mode == Mode::TwoPlayers);
    button(GameButton::More { variant: game.variant(), mode }, t!(game.language, "more"))
}

pub fn mode_menu(game: &Game, writer: Writer) -> Option<CreateActionRow> {
    let solo = game.solo()?;
    let option = |mode: Mode| {
        CreateSelectMenuOption::new(writer.mode(mode, game.variant()), mode.to_string())
            .default_selection(mode == solo.next_mode)
    };
    let id = GameButton::ModeMenu { game: game.id, step: game.step };
    Some(menu(id, t!(game.language, "level-menu"), Mode::all().map(option)))
}

pub fn question(game: &Game, user: UserId, seats: &Seats) -> Line {
    let name = seats.of(game.mark_of(user).unwrap_or(game.host_mark), game);
    Line::Strong(match game.solo().map(|solo| solo.mode) {
        Some(Mode::Bot(_)) => t!(game.language, "restart-question"),
        Some(Mode::TwoPlayers) => t!(game.language, "restart-unscored-question"),
        None => t!(game.language, "resign-question", name = name),
    })
}

/// Cancel appears where the button that asked was, and the cells stay where they were.
pub fn answers(game: &Game, user: UserId) -> Vec<CreateActionRow> {
    let label = if game.solo().is_some() { msg!("restart-yes") } else { msg!("resign-yes") };
    let yes = GameButton::GiveUp { game: game.id, step: game.step, asked: user };
    let yes = button(yes, game.language.text(label)).style(ButtonStyle::Danger);
    let cancel = button(GameButton::Show { game: game.id }, t!(game.language, "cancel"));
    if game.solo().is_some() {
        // Yes takes the place of the level menu.
        vec![CreateActionRow::Buttons(vec![cancel]), CreateActionRow::Buttons(vec![yes])]
    } else {
        vec![CreateActionRow::Buttons(vec![cancel, yes])]
    }
}
