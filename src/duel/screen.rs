//! A challenge or a duel as a message, and the pings that call a player to it.

use serenity::all::{ButtonStyle, CreateButton};

use super::update::{Notice, Shown};
use super::{Button, store};
use crate::discord::{
    Choice, Line, Link, Placement, Reply, Screen, Sequel, Writer, button, countdown, drawn_in,
    mention, mentions,
};
use crate::game::{
    BoardButton, BoardText, Duel, Ending, Focus, Game, GameView, Names, Pace, Phase, Tally,
    Uncounted, Warning, status,
};
use crate::i18n::{Language, msg, t};
use crate::ids::UserId;
use crate::rules::{Mark, Variant};
use crate::scores::{DUELS_PER_DAY, season};
use crate::time::Clock;

pub fn reply(placement: Placement, shown: Shown, focus: Focus, clock: Clock) -> Reply {
    let drawn = shown.clone();
    reply_with(placement, shown, move |writer| match drawn.view.game.is_challenge() {
        true => challenge_screen(&drawn, writer),
        false => duel_screen(&drawn, focus, clock, writer),
    })
}

/// Sends that screen of the game to where it has to go, with whatever has to follow it.
pub fn reply_with(
    placement: Placement,
    Shown { view, notice }: Shown,
    draw: impl Fn(Writer) -> Screen + Send + Sync + 'static,
) -> Reply {
    let Game { id, step, language, .. } = view.game;
    if let Some(Notice::Late(_)) = notice {
        // Only a new message pings.
        let note = move |now| store::note_warning_shown(id, step, now);
        return Reply::new(Placement::Public, language, draw)
            .counts_once_seen(msg!("hidden-warning"), note);
    }
    let mut reply = Reply::new(placement, language, draw);
    if placement == Placement::Public {
        let is_challenge = view.game.is_challenge();
        reply = reply.must_be_seen(if is_challenge {
            msg!("hidden-post")
        } else {
            msg!("hidden-board")
        });
    }
    let Some(Notice::Away(player)) = notice else { return reply };
    reply.then([Sequel::FollowUp(drawn_in(language, move |writer| ping(&view, player, writer)))])
}

fn duel_screen(shown: &Shown, focus: Focus, clock: Clock, writer: Writer) -> Screen {
    let language = writer.language;
    let GameView { game, lineup } = &shown.view;
    let Game { id, step, .. } = *game;
    let names = Names::new(lineup, None, writer);
    let mut text = text(game, &names, focus, writer);
    let uncounted = why_uncounted(game, language);
    if game.series().games() > 0 {
        let Tally { wins, draws, losses } = game.series();
        let Names { owner, guest } = &names;
        text.score.insert(
            0,
            t!(
                language,
                "series-score",
                host = owner,
                wins = wins,
                guest = guest,
                losses = losses,
                draws = draws
            ),
        );
    }
    if game.is_over() {
        text.earned.extend(uncounted);
        if let Some((asker, lapses)) = game.rematch_offer(clock.now)
            && let Some(side) = game.mark_of(asker)
        {
            text.details.push(t!(language, "wants-rematch", name = names.of(side, game)));
            text.notes.push(t!(language, "challenge-expires", when = countdown(lapses)));
        }
        let rematch = button(Button::Rematch { game: id, step }, t!(language, "rematch"));
        let rematch = (!game.has_forgotten_player()).then_some(rematch);
        let controls = rematch.into_iter().chain(game.review_button()).chain([more(game)]);
        return board(shown, text, focus, controls.collect(), writer);
    }
    let remark = match shown.notice {
        Some(Notice::TermsIgnored) => Some(t!(language, "options-ignored")),
        Some(Notice::Taken(owner)) => Some(t!(language, "challenge-taken", name = mention(owner))),
        _ => None,
    };
    let warning = last_chance(shown, clock);
    let is_futile = warning.is_some() && !game.have_both_moved();
    text.notes.extend(is_futile.then(|| t!(language, "claim-wins-nothing")));
    text.details.extend(remark);
    text.notes.extend(uncounted);
    text.alert = question(game, &names, focus).or(warning);
    board(shown, text, focus, during_the_game(game, claim_button(game), focus), writer)
}

/// What any game between two people says.
pub fn text(game: &Game<Duel>, names: &Names, focus: Focus, writer: Writer) -> BoardText {
    let language = writer.language;
    let mut text = BoardText::new(game, names, focus, writer);
    text.setting.extend((game.kind.pace == Pace::Relaxed).then(|| t!(language, "relaxed")));
    text.score.extend((!game.is_over()).then(|| move_deadline(game)));
    if let Some(change) = game.kind.rating_change {
        let changes = t!(
            language,
            "rating-changes",
            host = &names.owner,
            host_change = format!("{change:+}"),
            guest = &names.guest,
            guest_change = format!("{:+}", -change),
        );
        text.earned.insert(0, changes);
        if game.season_points.is_none() && game.is_cut_short() {
            text.earned.push(t!(language, "season-cut-short", moves = season::LEAST_MOVES));
        }
    }
    text
}

/// The text, the cells and one row of buttons.
pub fn board(
    shown: &Shown,
    text: BoardText,
    focus: Focus,
    controls: Vec<CreateButton>,
    writer: Writer,
) -> Screen {
    let game = &shown.view.game;
    let pings = match shown.notice {
        Some(Notice::Late(player) | Notice::Taken(player)) => vec![player],
        _ => Vec::new(),
    };
    let screen = Screen { pings, ..Screen::lines(&text.lines()) };
    // The cells stay open under a question, since the other player may move.
    let screen = game.with_cells(screen, focus, !game.is_over(), writer);
    match focus {
        Focus::GivingUp(user) => {
            screen.with_buttons(game.give_up_buttons(user, msg!("resign-yes")))
        }
        Focus::Board | Focus::Small(_) => screen.with_buttons(controls),
    }
}

/// Three at most, which fit a phone. `way_out` is for a player who is kept waiting.
pub fn during_the_game(
    game: &Game<Duel>,
    way_out: CreateButton,
    focus: Focus,
) -> Vec<CreateButton> {
    let resign =
        button(Button::Resign { game: game.id, step: game.step }, t!(game.language, "resign"));
    vec![
        resign,
        way_out,
        game.back_button(focus).or(game.rules_button()).unwrap_or_else(|| more(game)),
    ]
}

pub fn claim_button(game: &Game<Duel>) -> CreateButton {
    button(Button::Claim { game: game.id, step: game.step }, t!(game.language, "claim-win"))
}

fn more(game: &Game<Duel>) -> CreateButton {
    Link::More { variant: game.variant(), mode: None }.button(game.language)
}

pub fn question(game: &Game<Duel>, names: &Names, focus: Focus) -> Option<String> {
    let Focus::GivingUp(user) = focus else { return None };
    let name = names.of(game.mark_of(user)?, game);
    Some(t!(game.language, "resign-question", name = name))
}

/// The warning to a late player, if there is one.
pub fn last_chance(Shown { view, notice }: &Shown, clock: Clock) -> Option<String> {
    let game = &view.game;
    let is_warned = matches!(game.kind.warning, Some(Warning::Shown(_)))
        || matches!(notice, Some(Notice::Late(_)));
    let (due, late) = game.last_deadline(clock).zip(game.mover()).filter(|_| is_warned)?;
    Some(t!(game.language, "last-chance", name = mention(late), when = countdown(due)))
}

fn move_deadline(game: &Game<Duel>) -> String {
    t!(game.language, "move-deadline", when = countdown(game.deadline()))
}

fn why_uncounted(game: &Game<Duel>, language: Language) -> Option<String> {
    match game.kind.uncounted? {
        Uncounted::Hidden => Some(t!(language, "uncounted-hidden")),
        // It will most likely end on another day, and count then.
        Uncounted::DailyCap if game.kind.pace == Pace::Relaxed && game.outcome().is_none() => None,
        Uncounted::DailyCap => Some(format!(
            "{} {}",
            t!(language, "uncounted", most = DUELS_PER_DAY),
            game.next_day(language)
        )),
    }
}

/// Calls someone who is away to their turn, or to the result.
fn ping(GameView { game, lineup }: &GameView<Duel>, player: UserId, writer: Writer) -> Screen {
    let language = writer.language;
    let name = mention(player);
    let names = Names::new(lineup, None, writer);
    let opponent = if player == game.owner { &names.guest } else { &names.owner };
    let text = match game.is_over() {
        true => [
            Line::Plain(t!(language, "end-ping", name = name, opponent = opponent)),
            Line::Strong(status(game, &names, writer)),
        ],
        false => [
            Line::Plain(t!(language, "turn-ping", name = name, opponent = opponent)),
            Line::Aside(move_deadline(game)),
        ],
    };
    Screen { pings: vec![player], ..Screen::lines(&text) }.with_buttons([
        button(BoardButton::Show { game: game.id }, t!(language, "show-board"))
            .style(ButtonStyle::Primary),
        button(Button::Mute, t!(language, "pings-turn-off")),
    ])
}

fn challenge_screen(shown: &Shown, writer: Writer) -> Screen {
    let GameView { game, lineup } = &shown.view;
    let language = writer.language;
    let owner = lineup.owner.name_among(&lineup.guest, writer);
    if let Phase::Over(ending, _) = game.phase {
        let text = match ending {
            Ending::Declined => t!(language, "challenge-declined", host = owner),
            Ending::Withdrawn => t!(language, "challenge-withdrawn", host = owner),
            _ => t!(language, "challenge-expired", host = owner),
        };
        let label =
            if lineup.guest.is_some() { msg!("challenge-back") } else { msg!("challenge-host") };
        let back = (ending == Ending::Expired)
            .then(|| button(Button::ChallengeBack { game: game.id }, language.text(label)));
        return Screen::text(text).with_buttons(back);
    }
    let guest = lineup.guest.as_ref().map(|guest| mention(guest.id));
    let invitation = match &guest {
        Some(guest) => t!(language, "challenge", host = &owner, guest = guest),
        None => t!(language, "challenge-anyone", host = &owner),
    };
    let first = match game.owner_mark {
        _ if game.kind.is_by_lot => t!(language, "lots-move-first"),
        Mark::X => t!(language, "host-moves-first", host = owner),
        Mark::O => t!(language, "guest-moves-first", host = owner),
    };
    let when = countdown(game.deadline());
    let pace = language.text(Choice::label(game.kind.pace));
    let mut text = vec![
        Line::Strong(invitation),
        Line::Plain(format!("{} · {first}", writer.variant(game.variant()))),
        Line::Plain(pace),
    ];
    if game.variant() != Variant::Classic {
        text.push(Line::Aside(writer.rule(game.variant())));
    }
    text.push(Line::Aside(t!(language, "challenge-expires", when = when)));
    let Game { id: game, step, .. } = *game;
    let buttons = [
        Some(
            button(Button::Accept { game, step }, t!(language, "accept"))
                .style(ButtonStyle::Success),
        ),
        guest.map(|_| button(Button::Decline { game, step }, t!(language, "decline"))),
        Some(button(Button::Withdraw { game, step }, t!(language, "withdraw"))),
    ];
    let pings = match &shown.notice {
        Some(Notice::Challenged(guest)) => vec![*guest],
        Some(Notice::Alerted(users)) => {
            text.push(Line::Aside(t!(language, "challenge-alerts", names = mentions(users))));
            users.clone()
        }
        _ => Vec::new(),
    };
    Screen { pings, ..Screen::lines(&text) }.with_buttons(buttons.into_iter().flatten())
}
