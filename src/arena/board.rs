//! An arena's games: duels that also score arena points, and whose boards lead to the next opponent.

use std::time::Duration;

use serenity::all::{ButtonStyle, CreateButton};

use super::lobby::Entrant;
use super::rules::Arena;
use super::{Button, entrants, screen, store};
use crate::db::{Db, quotas};
use crate::discord::{
    Context, Failure, Handled, Line, Placement, Reply, Screen, Sequel, Writer, button, countdown,
    drawn_in, mention,
};
use crate::duel;
use crate::game::{
    ArenaGame, BoardText, Duel, Focus, Game, GameView, Names, Uncounted, restrictions, walkover,
};
use crate::i18n::{Language, t};
use crate::ids::{ArenaId, GameId, UserId};
use crate::time::{Clock, Timestamp};

/// How long a pair's count of games is kept. It only has to outlast the longest arena.
const PAIR_COUNT_KEPT: Duration = Duration::from_hours(3);

/// Where the players of a finished arena game stand.
#[derive(Clone, Copy, Debug)]
struct Placings {
    /// The owner's and the guest's, from 1.
    places: [Option<usize>; 2],
    players: usize,
    /// `None` once the arena is over.
    time_left: Option<Duration>,
}

pub async fn click(context: &Context, view: GameView<Duel>, click: duel::Click) -> Handled {
    let update = duel::Update::decide(context, view, click.step, click.action).await?;
    let shown = commit(context, update).await?;
    let focus = click.focus.unless_moved_on((click.game, click.step), &shown.view.game);
    Ok(reply(context, click.placement, shown, focus).await)
}

/// Ends the caller's game if their opponent has never moved, and has had their time.
pub async fn leave_no_show(context: &Context, id: GameId) -> Result<duel::Shown, Failure> {
    let mut update = duel::Update::of(duel::load(context, id).await?);
    let clock = context.waiting_for(update.game.mover()).caller.clock;
    update.game.leave_no_show(context.caller.user, clock);
    commit(context, update).await
}

/// A game counts even after its arena has ended, until the podium is final.
pub async fn commit(context: &Context, mut update: duel::Update) -> Result<duel::Shown, Failure> {
    let Context { db, caller, .. } = context;
    let now = caller.clock.now;
    let has_ended = update.has_ended();
    let game = &mut update.game;
    let (Some(part), Some(guest), true) = (game.kind.arena, game.guest, has_ended) else {
        return update.commit(context).await;
    };
    let id = part.arena;
    let pair = [game.owner, guest];
    let (stored, entrants) = tokio::try_join!(store::find(db, id), entrants::read(db, id, &pair))?;
    let is_late = stored.is_none_or(|stored| now >= stored.arena.final_time());
    game.kind.arena =
        Some(ArenaGame { is_late, walkover: game.walkover_winner(caller.user), ..part });
    for player in pair {
        if restrictions::is_hidden(db, game.place.scope, player).await? {
            game.kind.uncounted = Some(Uncounted::Hidden);
        }
    }
    if let Some(owners) = game.arena_result() {
        let mut results = [(game.owner, owners), (guest, owners.opposite())];
        results.sort_by_key(|&(user, _)| user);
        update.changes.extend(results.map(|(user, result)| entrants::score(id, user, result, now)));
        let pair = pair_digest(db, id, pair.map(|user| Entrant::among(&entrants, user)));
        update.changes.push(quotas::add(pair, now + PAIR_COUNT_KEPT));
    }
    update.commit(context).await
}

/// Stands for two players in an arena. A reset of either's points makes it another, so their
/// count of games starts afresh too.
pub fn pair_digest(db: &Db, arena: ArenaId, [one, other]: [Entrant; 2]) -> quotas::Digest {
    let mut numbers = vec![arena.0, one.user.min(other.user).0, one.user.max(other.user).0];
    numbers.extend(Some(one.resets + other.resets).filter(|&resets| resets > 0));
    quotas::digest(db, "arena", &numbers)
}

pub async fn reply(
    context: &Context,
    placement: Placement,
    shown: duel::Shown,
    focus: Focus,
) -> Reply {
    let clock = context.caller.clock;
    let placings = placings(&context.db, &shown.view.game, clock.now).await;
    let drawn = shown.clone();
    duel::screen::reply_with(placement, shown, move |writer| match drawn.view.game.is_over() {
        true => finished(&drawn, placings, writer),
        false => under_way(&drawn, None, focus, clock, writer),
    })
}

/// It calls the guest, who was waiting.
pub fn new_game(view: GameView<Duel>, clock: Clock) -> Reply {
    let shown = duel::Shown { view, notice: None };
    let drawn = shown.clone();
    duel::screen::reply_with(Placement::Public, shown, move |writer| {
        let guest = drawn.view.game.guest;
        Screen {
            pings: Vec::from_iter(guest),
            ..under_way(&drawn, guest, Focus::Board, clock, writer)
        }
    })
}

/// `None` unless the game is over. It is stored by now, so if this read fails its board is shown
/// without them.
async fn placings(db: &Db, game: &Game<Duel>, now: Timestamp) -> Option<Placings> {
    let id = game.kind.arena.filter(|_| game.is_over())?.arena;
    let arena = store::find(db, id).await.ok()??.arena;
    let rows = entrants::table(db, &arena).await.ok()?;
    let place = |user: UserId| Some(rows.iter().position(|row| row.player.id == user)? + 1);
    Some(Placings {
        places: [place(game.owner), game.guest.and_then(place)],
        players: rows.len(),
        time_left: (!arena.is_over(now)).then(|| now.until(arena.ends)),
    })
}

fn under_way(
    shown: &duel::Shown,
    paired: Option<UserId>,
    focus: Focus,
    clock: Clock,
    writer: Writer,
) -> Screen {
    let language = writer.language;
    let GameView { game, lineup } = &shown.view;
    let names = Names::new(lineup, None, writer);
    let mut text = text(game, &names, focus, writer);
    // Until both have moved, a claim would win nothing.
    let mut way_out = duel::screen::claim_button(game);
    if let Some((time, part)) = game.no_show_time().zip(game.kind.arena) {
        text.score = vec![t!(language, "arena-no-show", when = countdown(time))];
        way_out = next_button(part.arena, language);
    }
    let paired = paired.map(|player| t!(language, "arena-paired", name = mention(player)));
    text.details.extend(paired);
    text.notes.extend(why_uncounted(game));
    text.alert =
        duel::screen::question(game, &names, focus).or(duel::screen::last_chance(shown, clock));
    duel::screen::board(
        shown,
        text,
        focus,
        duel::screen::during_the_game(game, way_out, focus),
        writer,
    )
}

fn finished(shown: &duel::Shown, placings: Option<Placings>, writer: Writer) -> Screen {
    let language = writer.language;
    let GameView { game, lineup } = &shown.view;
    let names = Names::new(lineup, None, writer);
    let mut text = text(game, &names, Focus::Board, writer);
    text.notes.extend(placings.map(|placings| placings_line(placings, &names, language)));
    let mut controls = Vec::from_iter(game.review_button());
    if let Some(ArenaGame { arena, .. }) = game.kind.arena {
        controls.insert(0, next_button(arena, language));
        controls.push(screen::standings_button(arena, language));
    }
    duel::screen::board(shown, text, Focus::Board, controls, writer)
}

fn text(game: &Game<Duel>, names: &Names, focus: Focus, writer: Writer) -> BoardText {
    let language = writer.language;
    let mut text = duel::screen::text(game, names, focus, writer);
    text.setting.push(t!(language, "arena"));
    text.status = walkover(game, game.kind, names, writer).unwrap_or(text.status);
    let gains = game
        .arena_result()
        .and_then(|it| names.gains(it.arena_points(), it.opposite().arena_points()));
    text.earned.splice(..0, gains.map(|gains| t!(language, "arena-gains", gains = gains)));
    text.earned.extend(why_uncounted(game).filter(|_| game.is_over()));
    text
}

/// An arena has its own cap, so the day's is not named: it would seem to deny the arena's points.
fn why_uncounted(game: &Game<Duel>) -> Option<String> {
    let language = game.language;
    let part = game.kind.arena?;
    if game.kind.uncounted == Some(Uncounted::Hidden) {
        Some(t!(language, "uncounted-hidden"))
    } else if part.is_late {
        Some(t!(language, "arena-too-late"))
    } else {
        (!part.counts).then(|| t!(language, "arena-uncounted", most = Arena::GAMES_PER_PAIR))
    }
}

/// As in "Ada 3rd of 20 · Bo 7th of 20 · 8 minutes left".
fn placings_line(
    Placings { places, players, time_left }: Placings,
    names: &Names,
    language: Language,
) -> String {
    let placed =
        [&names.owner, &names.guest].into_iter().zip(places).filter_map(|(name, place)| {
            Some(t!(language, "arena-place", name = name, place = place?, players = players))
        });
    let time = match time_left {
        Some(time) => t!(language, "arena-time-left", minutes = time.as_secs().div_ceil(60)),
        None => t!(language, "arena-over"),
    };
    placed.chain([time]).collect::<Vec<_>>().join(" · ")
}

fn next_button(arena: ArenaId, language: Language) -> CreateButton {
    button(Button::Next { arena }, t!(language, "next-opponent"))
}

/// For both players, since the board of a game that was left cannot be changed.
pub fn walkover_notice(GameView { game, lineup }: GameView<Duel>) -> Option<Sequel> {
    let arena = game.kind.arena.filter(|part| part.walkover.is_some())?.arena;
    Some(Sequel::FollowUp(drawn_in(game.language, move |writer| {
        let language = writer.language;
        let BoardText { status, earned, .. } =
            text(&game, &Names::new(&lineup, None, writer), Focus::Board, writer);
        let mut lines = vec![Line::Plain(status)];
        lines.extend((!earned.is_empty()).then(|| Line::Aside(earned.join(" · "))));
        lines.push(Line::Aside(t!(language, "arena-come-back")));
        let play = button(Button::Next { arena }, t!(language, "play"));
        Screen::lines(&lines).with_buttons([play.style(ButtonStyle::Success)])
    })))
}
