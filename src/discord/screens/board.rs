//! A game's message: the text, the cells and the controls under them.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::challenge::challenge;
use super::{button, cells, countdown, lines};
use crate::app::Board;
use crate::discord::control::{Control, Gesture};
use crate::discord::reply::{Screen, Style};
use crate::game::{Clock, Duel, Game, Mode, RATED_PER_DAY, Solo, UserId};
use crate::i18n::t;
use crate::rules::{Cell, Position, Variant};
use crate::text::drawing::Drawing;
use crate::text::{Line, Seats, Writer, restart_label};

pub fn board(board: &Board, picked: Option<Cell>, clock: Clock, style: Style) -> Screen {
    let game = &board.table.game;
    let writer = style.writer(game.language);
    if game.is_challenge() {
        return challenge(board, writer);
    }
    let seats = writer.seats(&board.table);
    let mut text = writer.board(board, &seats, picked);
    if let Some(duel) = game.duel() {
        text.extend(duel_lines(game, duel, &seats, clock));
    }
    let mut screen = lines(&text);
    if game.variant() == Variant::Ultimate {
        screen = screen.with_drawing(Drawing::of_game(game, picked), game.language, style);
    }
    screen.rows.extend(cells::rows(game, picked));
    screen = screen.with_buttons(controls(game, picked));
    screen.rows.extend(game.solo().map(|solo| mode_menu(game, solo, writer)));
    screen
}

fn duel_lines(game: &Game, duel: Duel, seats: &Seats, clock: Clock) -> Vec<Line> {
    let language = game.language;
    if !game.is_over() {
        let when = countdown(game.move_deadline(clock));
        return vec![Line::Aside(t!(language, "move-deadline", when = when))];
    }
    let rating = game.outcome().map(|_| match duel.rating_change {
        Some(change) => Line::Plain(t!(
            language,
            "rating-changes",
            host = &seats.host,
            host_change = format!("{change:+}"),
            guest = &seats.guest,
            guest_change = format!("{:+}", -change),
        )),
        None => Line::Aside(t!(language, "unrated", most = RATED_PER_DAY)),
    });
    let asker = duel.rematch_by.and_then(|asker| game.mark_of(asker));
    let rematch =
        asker.map(|mark| Line::Plain(t!(language, "wants-rematch", name = seats.of(mark, game))));
    rating.into_iter().chain(rematch).collect()
}

fn controls(game: &Game, picked: Option<Cell>) -> Vec<CreateButton> {
    let labelled = |control, id: &str| button(control, t!(game.language, id));
    let gesture = |gesture, id| labelled(Control::Board(game.id, game.step, gesture), id);
    let mut buttons = Vec::new();
    if let Position::Ultimate(boards) = game.record.position()
        && !game.is_over()
        && boards.focus(picked) != boards.focus(None)
    {
        buttons.push(gesture(Gesture::Back, "other-board"));
    }
    let inviting = if game.is_over() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    if game.solo().is_some() {
        buttons.push(gesture(Gesture::Restart, restart_label(game)).style(inviting));
    } else if !game.is_over() {
        buttons.extend([gesture(Gesture::Resign, "resign"), gesture(Gesture::Claim, "claim-win")]);
    } else if game.mark_of(UserId::FORGOTTEN).is_none() {
        buttons.push(gesture(Gesture::Rematch, "rematch").style(inviting));
    }
    if game.offers_hint() {
        buttons.push(labelled(Control::AskHint(game.id), "hint-button"));
    }
    if game.is_over() && !game.record.moves().is_empty() {
        buttons.push(labelled(Control::OpenReview(game.id), "review"));
    }
    buttons.push(labelled(Control::Name(Some(game.id)), "change-name"));
    buttons
}

fn mode_menu(game: &Game, solo: Solo, writer: Writer) -> CreateActionRow {
    let option = |mode: Mode| {
        CreateSelectMenuOption::new(writer.mode(mode, game.variant()), mode.to_string())
            .default_selection(mode == solo.next_mode)
    };
    let id = Control::Board(game.id, game.step, Gesture::Mode).to_string();
    let kind = CreateSelectMenuKind::String { options: Mode::all().map(option).collect() };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id, kind).placeholder(t!(game.language, "level-menu")),
    )
}
