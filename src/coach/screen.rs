//! Finished games as messages: their list, their reviews, and what Share posts.

use serenity::all::{ButtonStyle, CreateButton};

use super::Button;
use super::review::Review;
use crate::ai::{Chance, Mistake, Verdict};
use crate::discord::{Line, Link, Screen, Writer, button, countdown};
use crate::game::{
    BoardText, Duel, Focus, Game, GameResult, GameView, Kind, Names, Pace, status, walkover,
};
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::UserId;
use crate::picture::{Drawing, Picture};
use crate::rules::Mark;

pub const NEXT_MISTAKE: MessageId = msg!("next-mistake");

pub fn recent(games: &[GameView<Kind>], reader: UserId, writer: Writer) -> Screen {
    let language = writer.language;
    let everyone = || games.iter().filter_map(|view| view.lineup.opponent_of(reader));
    let mut text = vec![Line::Heading(t!(language, "recent-title"))];
    let mut buttons = Vec::new();
    for (GameView { game, lineup }, number) in games.iter().zip(1..) {
        let opponent = match lineup.opponent_of(reader) {
            Some(opponent) => opponent.name_among(everyone(), writer),
            None => t!(language, "bot-name"),
        };
        let mut parts = vec![number.to_string()];
        parts.extend(game.side_of(reader).zip(game.outcome()).map(|(side, outcome)| {
            match GameResult::of(side, outcome) {
                GameResult::Win => t!(language, "recent-won", name = opponent),
                GameResult::Draw => t!(language, "recent-drew", name = opponent),
                GameResult::Loss => t!(language, "recent-lost", name = opponent),
            }
        }));
        parts.push(writer.variant(game.variant()));
        parts.extend(game.kind.mode().map(|mode| mode.name(game.variant(), writer)));
        parts.extend(game.ended.map(|ended| countdown(ended.into())));
        text.push(Line::Plain(parts.join(" · ")));
        buttons.push(button(Link::Review { game: game.id }, number.to_string()));
    }
    text.push(match games.is_empty() {
        true => Line::Plain(t!(language, "recent-none")),
        false => Line::Aside(t!(language, "recent-open")),
    });
    Screen::lines(&text).with_buttons(buttons)
}

pub fn review(review: &Review, reader: UserId, is_following: bool, writer: Writer) -> Screen {
    let language = writer.language;
    let number = review.turn.number;
    let drawing = Drawing { advised: review.judgement.better, ..Drawing::of_turn(&review.turn) };
    let graph = standing_by_move(&review.chances, writer);
    let mut text = review_text(review, writer);
    let screen = if writer.style.pictures {
        let picture = Picture::Review { drawing, chances: review.chances.clone(), number };
        Screen::lines(&text).with_picture(picture, format!("{} {graph}", writer.describe(&drawing)))
    } else {
        text.push(Line::Aside(graph));
        Screen::lines(&text).with_diagram(&drawing)
    };
    let game = review.view.game.id;
    let step_to = |to: usize, label: MessageId| {
        let id = Button::Step { game, number: to, label: Some(label.0.into()) };
        button(id, language.text(label)).disabled(to == number)
    };
    let mistake = review
        .next_mistake(is_following)
        .map(|to| step_to(to, NEXT_MISTAKE).style(ButtonStyle::Primary));
    let share = (review.view.game.mark_of(reader))
        .map(|_| button(Button::Share { game }, t!(language, "share")));
    screen
        .with_buttons([
            step_to(1, msg!("first")),
            step_to((number - 1).max(1), msg!("previous")),
            step_to((number + 1).min(review.moves()), msg!("next")),
            step_to(review.moves(), msg!("last")),
        ])
        .with_buttons(mistake.into_iter().chain(retry_button(review, reader, language)))
        .with_buttons(share)
}

/// Where the reader had a better move, it starts from before theirs, so that they can try it.
fn retry_button(review: &Review, reader: UserId, language: Language) -> Option<CreateButton> {
    let Review { view: GameView { game, .. }, turn, judgement, .. } = review;
    let is_readers = game.side_of(reader).is_none_or(|side| side == turn.before.turn());
    let moves = turn.number - usize::from(is_readers && judgement.better.is_some());
    let open = button(Button::RetryFrom { game: game.id, moves }, t!(language, "play-from-here"));
    turn.after.outcome().is_none().then_some(open)
}

pub fn review_text(review: &Review, writer: Writer) -> Vec<Line> {
    let language = writer.language;
    let turn = review.turn;
    let game = &review.view.game;
    let variant = game.variant();
    let mover = turn.before.turn();
    let names = Names::new(&review.view.lineup, game.kind.mode(), writer);
    let name = format!("{} {}", names.of(mover, game), writer.mark(mover));
    let played =
        t!(language, "last-move", name = name, square = writer.square(turn.played, variant));
    let number = t!(language, "review-move", number = turn.number, moves = review.moves());
    let judgement = language.text(verdict(review.judgement.verdict));
    let summary = match review.side {
        Some(side) => Some(own_mistakes(review, side, writer)),
        None => review.loser.map(|loser| how_it_was_lost(review, loser, writer)),
    };
    let mut lines = vec![Line::Plain(summary.unwrap_or_else(|| result(game, &names, writer)))];
    lines.extend([Line::bold(number, [played]), Line::Plain(judgement)]);
    if let Some(better) = review.judgement.better {
        let better = t!(language, "review-better", square = writer.square(better, variant));
        lines.push(Line::Plain(format!("★ {better}")));
    }
    if !variant.is_solved() {
        lines.push(Line::Aside(t!(language, "review-estimate")));
    }
    lines
}

/// The graph in words, such as "1-4 even, 5-6 O". `chances` starts before the first move.
fn standing_by_move(chances: &[Chance], writer: Writer) -> String {
    let leaders: Vec<_> = chances.iter().map(|it| it.leader()).enumerate().skip(1).collect();
    let mut spans = Vec::new();
    for span in leaders.chunk_by(|one, next| one.1 == next.1) {
        let (first, leader) = span[0];
        let leader = leader.map_or_else(|| t!(writer.language, "even"), |it| it.to_string());
        spans.push(match span.len() {
            1 => format!("{first} {leader}"),
            moves => format!("{first}-{} {leader}", first + moves - 1),
        });
    }
    t!(writer.language, "review-graph", spans = spans.join(", "))
}

pub fn shared_game(GameView { game, lineup }: &GameView<Kind>, writer: Writer) -> Screen {
    let language = writer.language;
    let names = Names::new(lineup, game.kind.mode(), writer);
    let BoardText { versus, mut setting, .. } = BoardText::new(game, &names, Focus::Board, writer);
    setting.extend(match game.kind {
        Kind::Solo(solo) => Some(solo.mode.name(game.variant(), writer)),
        Kind::Duel(Duel { arena: Some(_), .. }) => Some(t!(language, "arena")),
        Kind::Duel(duel) => (duel.pace == Pace::Relaxed).then(|| t!(language, "relaxed")),
    });
    let moves = t!(language, "move-count", moves = game.record.moves().len());
    setting.push(moves);
    setting.extend(
        matches!(game.kind, Kind::Solo(solo) if solo.hinted).then(|| t!(language, "with-a-hint")),
    );
    let text = [
        Line::Plain(versus),
        Line::Strong(result(game, &names, writer)),
        Line::Aside(setting.join(" · ")),
    ];
    let screen =
        Screen::lines(&text).with_buttons([Link::Review { game: game.id }.button(language)]);
    let end = Drawing::of(&game.record, None, false);
    if !writer.style.pictures {
        return screen.with_diagram(&end);
    }
    let alt_text = format!("{} {}", t!(language, "alt-replay"), writer.describe(&end));
    screen.with_picture(Picture::Replay(game.record.clone()), alt_text)
}

fn result(game: &Game<Kind>, names: &Names, writer: Writer) -> String {
    let walkover =
        if let Kind::Duel(duel) = game.kind { walkover(game, duel, names, writer) } else { None };
    walkover.unwrap_or_else(|| status(game, names, writer))
}

fn own_mistakes(review: &Review, side: Mark, writer: Writer) -> String {
    let Some(worst) = Mistake::worst(&review.mistakes, side) else {
        let none = t!(writer.language, "review-no-mistakes");
        let loss = (review.loser == Some(side)).then(|| how_it_was_lost(review, side, writer));
        return Vec::from_iter([none].into_iter().chain(loss)).join(" ");
    };
    let count = review.mistakes.iter().filter(|it| it.by == side).count();
    let played = writer.square(worst.played, review.view.game.variant());
    t!(writer.language, "review-mistakes", count = count, number = worst.number, played = played)
}

fn how_it_was_lost(review: &Review, loser: Mark, writer: Writer) -> String {
    let variant = review.view.game.variant();
    let mark = loser.to_string();
    let is_estimate = !variant.is_solved();
    let blunder =
        Mistake::worst(&review.mistakes, loser).filter(|it| it.verdict != Verdict::MissesWin);
    let id = match blunder {
        _ if is_estimate => msg!("lesson-estimate"),
        Some(Mistake { had_a_win: true, .. }) => msg!("lesson-had-a-win"),
        _ => msg!("lesson"),
    };
    match blunder {
        None if is_estimate => t!(writer.language, "lesson-gradual", mark = mark),
        None => t!(writer.language, "lesson-from-the-start", mark = mark),
        Some(point) => t!(
            writer.language,
            id,
            mark = mark,
            number = point.number,
            played = writer.square(point.played, variant),
            better = writer.square(point.better, variant),
        ),
    }
}

const fn verdict(verdict: Verdict) -> MessageId {
    match verdict {
        Verdict::Wins => msg!("verdict-wins"),
        Verdict::KeepsWin => msg!("verdict-keeps-win"),
        Verdict::HoldsDraw => msg!("verdict-holds-draw"),
        Verdict::AlreadyLost => msg!("verdict-already-lost"),
        Verdict::MissesWin => msg!("verdict-misses-win"),
        Verdict::Loses => msg!("verdict-loses"),
        Verdict::LooksGood => msg!("verdict-looks-good"),
        Verdict::LooksLost => msg!("verdict-looks-lost"),
        Verdict::LooksDoubtful => msg!("verdict-looks-doubtful"),
        Verdict::LooksBad => msg!("verdict-looks-bad"),
    }
}
