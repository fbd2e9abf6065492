//! The buttons and the menu under the cells.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenuOption};

use super::ids::*;
use crate::app::GameView;
use crate::discord::commands::arena;
use crate::discord::interaction::{CustomId, button, menu};
use crate::game::{Game, Mode, UserId};
use crate::i18n::{msg, t};
use crate::rules::Cell;
use crate::text::{Line, Seats, Writer, restart_label};

pub fn buttons(view: &GameView, picked: Option<Cell>) -> Vec<CreateButton> {
    let game = &view.game;
    let action = |name, label| button(at_step(name, game), game.language.text(label));
    let tool = |name, label| button(for_game(name, game.id), game.language.text(label));
    let mut buttons = Vec::new();
    let inviting = if game.is_over() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    if game.solo().is_some() {
        buttons.push(action(RESTART, restart_label(game)).style(inviting));
    } else if !game.is_over() {
        buttons.extend([action(RESIGN, msg!("resign")), action(CLAIM, msg!("claim-win"))]);
    } else if let Some(part) = game.arena() {
        buttons.push(arena::next_button(part.arena, game.language).style(inviting));
    } else if game.mark_of(UserId::FORGOTTEN).is_none() {
        buttons.push(action(REMATCH, msg!("rematch")).style(inviting));
    }
    if let Some(boards) = game.record.position().boards()
        && !game.is_over()
        && boards.focus(picked) != boards.focus(None)
    {
        buttons.push(action(BACK, msg!("other-board")));
    }
    if game.offers_hint() {
        buttons.push(tool(HINT, msg!("hint-button")));
    }
    if game.is_over() && !game.record.moves().is_empty() {
        buttons.push(tool(REVIEW, msg!("review")));
    }
    if let Some(part) = game.arena().filter(|_| game.no_show_time().is_some()) {
        buttons.push(arena::next_button(part.arena, game.language));
    }
    if !view.settings.names_off {
        buttons.push(tool(NAME, msg!("change-name")));
    }
    if game.is_over() {
        buttons.push(button(CustomId::new(MORE).with(game.variant()), t!(game.language, "more")));
    }
    buttons
}

pub fn mode_menu(game: &Game, writer: Writer) -> Option<CreateActionRow> {
    let solo = game.solo()?;
    let option = |mode: Mode| {
        CreateSelectMenuOption::new(writer.mode(mode, game.variant()), mode.to_string())
            .default_selection(mode == solo.next_mode)
    };
    Some(menu(&at_step(MODE, game), t!(game.language, "level-menu"), Mode::all().map(option)))
}

pub fn question(game: &Game, user: UserId, seats: &Seats) -> Line {
    let name = seats.of(game.mark_of(user).unwrap_or(game.host_mark), game);
    Line::Strong(match game.solo() {
        Some(_) => t!(game.language, "restart-question"),
        None => t!(game.language, "resign-question", name = name),
    })
}

/// Cancel takes the place of the button that asked, so that a double tap does no harm.
pub fn answers(game: &Game, user: UserId) -> [CreateActionRow; 2] {
    let label = if game.solo().is_some() { msg!("restart-yes") } else { msg!("resign-yes") };
    let yes = button(at_step(GIVE_UP, game).with(user.0), game.language.text(label));
    [button(for_game(SHOW, game.id), t!(game.language, "cancel")), yes.style(ButtonStyle::Danger)]
        .map(|button| CreateActionRow::Buttons(vec![button]))
}
