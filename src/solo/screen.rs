//! A game of one person as a message: the text, the nine cells, a row of buttons and the level menu.

use serenity::all::{CreateActionRow, CreateButton, CreateSelectMenuOption};

use super::{Button, Notice, Shown};
use crate::ai::Level;
use crate::discord::{Line, Link, Placement, Reply, Screen, Writer, button, menu};
use crate::game::{BoardText, Focus, Game, GameView, Mode, Names, ServerSettings, Solo, Tally};
use crate::i18n::{msg, t};
use crate::rules::{Mark, Outcome, Variant};

pub fn reply(placement: Placement, shown: Shown, focus: Focus) -> Reply {
    let GameView { game, lineup } = &shown.view;
    let is_private =
        (game.is_private || lineup.settings.private_games) && placement == Placement::Public;
    let placement = if is_private { Placement::Private } else { placement };
    Reply::new(placement, shown.view.game.language, move |writer| screen(&shown, focus, writer))
}

fn screen(shown: &Shown, focus: Focus, writer: Writer) -> Screen {
    let GameView { game, lineup } = &shown.view;
    let names = Names::new(lineup, Some(game.kind.mode), writer);
    let screen = Screen::lines(&text(shown, &names, focus, writer));
    if let Focus::GivingUp(user) = focus {
        let answers = game.give_up_buttons(user, msg!("restart-yes"));
        return game.with_cells(screen, focus, true, writer).with_buttons(answers);
    }
    let controls = match game.is_over() {
        true => after_the_game(game, writer),
        false => during_the_game(game, lineup.settings, focus),
    };
    game.with_cells(screen, focus, !game.is_over(), writer)
        .with_buttons(controls)
        .with_rows([mode_menu(game, writer)])
}

/// Also for the terminal.
pub fn text(shown: &Shown, names: &Names, focus: Focus, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let game = &shown.view.game;
    let mut text = BoardText::new(game, names, focus, writer);
    text.setting.push(game.kind.mode.name(game.variant(), writer));
    text.score = score(&shown.view, names, writer);
    // Against AiBot, only AiBot's move is named: the player knows their own.
    let was_own_move = Mark::after(game.record.moves().len()) != game.owner_mark;
    text.last_move.take_if(|_| was_own_move && game.bot_level().is_some());
    match (focus, shown.notice) {
        (Focus::GivingUp(_), _) => {
            text.alert = Some(match game.kind.mode {
                Mode::Bot(_) => t!(language, "restart-question"),
                Mode::TwoPlayers => t!(language, "restart-unscored-question"),
            })
        }
        (_, Some(Notice::OptionsPostponed)) => text.details.push(t!(language, "options-ignored")),
        (_, Some(Notice::QuestionOutdated)) => text.details.push(t!(language, "question-outdated")),
        (_, Some(Notice::LevelBeaten(level))) if game.is_over() => {
            let is_draw = game.outcome() == Some(Outcome::Draw);
            let id = if is_draw { msg!("first-draw") } else { msg!("first-win") };
            text.details.push(t!(language, id, level = writer.level(level, game.variant())));
        }
        _ => {}
    }
    text.lines()
}

/// The round and the running score, unless there is something more pressing to say of them.
fn score(GameView { game, lineup }: &GameView<Solo>, names: &Names, writer: Writer) -> Vec<String> {
    let caveats = caveats(game, writer);
    let has_new_score = game.is_over() && game.bot_level().is_some();
    if !caveats.is_empty() && !has_new_score {
        return caveats;
    }
    let Tally { wins, draws, losses } = lineup.tally;
    let earlier_games = (lineup.tally.games() - i64::from(game.credit().is_some())).max(0);
    let round = t!(writer.language, "round", number = earlier_games + 1);
    let score = t!(
        writer.language,
        "running-score",
        host = &names.owner,
        wins = wins,
        guest = &names.guest,
        losses = losses,
        draws = draws,
    );
    [round, score].into_iter().chain(caveats).collect()
}

/// Why the game will not be scored, and how the next one will differ.
fn caveats(game: &Game<Solo>, writer: Writer) -> Vec<String> {
    let Solo { mode, next_mode, hinted, chosen_variant, .. } = game.kind;
    let mut caveats = Vec::from_iter(match mode {
        Mode::TwoPlayers => Some(t!(writer.language, "not-scored")),
        Mode::Bot(_) => hinted.then(|| t!(writer.language, "hint-taken")),
    });
    let variant = chosen_variant.unwrap_or(game.variant());
    let mut changes = Vec::from_iter((variant != game.variant()).then(|| writer.variant(variant)));
    changes.extend((next_mode != mode).then(|| next_mode.name(variant, writer)));
    if !changes.is_empty() {
        caveats.push(t!(writer.language, "next-game", level = changes.join(", ")));
    }
    caveats
}

/// Three at most, which fit a phone.
fn during_the_game(game: &Game<Solo>, settings: ServerSettings, focus: Focus) -> Vec<CreateButton> {
    let Game { id, step, language, .. } = *game;
    let restart = button(Button::Restart { game: id, step }, t!(language, "restart"));
    let back = game.back_button(focus);
    if game.kind.mode == Mode::TwoPlayers {
        return vec![restart, back.or(game.rules_button()).unwrap_or_else(|| more(game))];
    }
    vec![
        // The rules are offered before the first move, when there is nothing to restart.
        game.rules_button().unwrap_or(restart),
        back.unwrap_or_else(|| Link::Hint { game: id }.button(language)),
        if settings.names_off {
            more(game)
        } else {
            Link::Name { game: Some(id) }.button(language)
        },
    ]
}

fn after_the_game(game: &Game<Solo>, writer: Writer) -> Vec<CreateButton> {
    let Game { id, step, language, .. } = *game;
    let again = button(Button::Restart { game: id, step }, t!(language, "new-game"));
    let mut buttons = vec![again];
    buttons.extend(game.level_to_try().map(|level| {
        let label = t!(language, "try-level", level = writer.level(level, game.variant()));
        button(Button::TryLevel { game: id, step, level }, label)
    }));
    // "Try Unbeatable" fills the row on a phone. It follows a win, which least needs a review.
    let is_full =
        game.level_to_try() == Some(Level::Unbeatable) && game.variant() == Variant::Classic;
    buttons.extend(game.review_button().filter(|_| !is_full));
    buttons.push(more(game));
    buttons
}

fn more(game: &Game<Solo>) -> CreateButton {
    let mode = (game.kind.next_mode == Mode::TwoPlayers).then(|| Mode::TwoPlayers.to_string());
    Link::More { variant: game.variant(), mode }.button(game.language)
}

fn mode_menu(game: &Game<Solo>, writer: Writer) -> CreateActionRow {
    let option = |mode: Mode| {
        CreateSelectMenuOption::new(mode.name(game.variant(), writer), mode.to_string())
            .default_selection(mode == game.kind.next_mode)
    };
    let id = Button::ModeMenu { game: game.id, step: game.step };
    menu(id, t!(writer.language, "level-menu"), Mode::all().map(option))
}
