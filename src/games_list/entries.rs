//! What belongs on the list, and in which order.

use std::cmp::Reverse;
use std::fmt::Display;
use std::time::Duration;

use serenity::all::ButtonStyle;

use crate::db::{Db, Fault, sql};
use crate::discord::{Caller, Page, channel_link, countdown};
use crate::game::{self, BoardButton, Duel, Game, GameView, Kind, Pace, Player, Solo, Sorted};
use crate::i18n::{MessageId, msg, t};
use crate::ids::{Place, Scope, UserId};
use crate::rules::Variant;
use crate::time::{Clock, Timestamp};
use crate::{arena, duel};

/// For how long a challenge that was missed, or a duel that was deserted, is listed.
const OFFER_TIME: Duration = Duration::from_hours(7 * 24);

/// One line, and the button that has its number.
pub struct Entry {
    pub subject: Subject,
    pub variant: Variant,
    /// What else there is to say of it, in the reader's language.
    pub details: Vec<String>,
    pub custom_id: String,
    pub style: ButtonStyle,
}

pub enum Subject {
    Opponent(Player),
    Other(MessageId),
}

/// The caller's games in this server, then what they could join, then the challenges they missed.
pub async fn all(db: &Db, caller: &Caller) -> Result<Vec<Entry>, Fault> {
    let Caller { user, place, clock: Clock { now, .. }, .. } = *caller;
    let (own, open, arenas) = tokio::try_join!(
        unsettled_games(db, place.scope, user, now - OFFER_TIME),
        duel::store::open_challenges(db, place.channel, now),
        arena::open(db, place.channel, now),
    )?;
    let (mut entries, missed) = own_entries(own, caller);
    for view in open {
        let Game { id: game, step, owner, .. } = view.game;
        if owner != user && view.game.is_on_offer(duel::Terms::default(), now) {
            let entry =
                duel_entry(&view, msg!("games-open"), duel::Button::Take { game, step }, caller);
            entries.push(Entry { style: ButtonStyle::Success, ..entry });
        }
    }
    entries.extend(arenas.iter().map(|arena| arena_entry(arena, caller)));
    entries.extend(missed);
    Ok(entries)
}

/// Live games and offers of a rematch, and apart from those the challenges that were missed. The
/// caller's turn comes first, and duels before games against AiBot.
fn own_entries(games: Vec<GameView<Kind>>, caller: &Caller) -> (Vec<Entry>, Vec<Entry>) {
    let Caller { user, clock, .. } = *caller;
    let mut games: Vec<_> = games.into_iter().map(GameView::sorted).collect();
    for game in &mut games {
        if let Sorted::Duel(view) = game {
            view.game.expire_challenge(clock);
        }
    }
    games.sort_by_key(|game| match game {
        Sorted::Duel(GameView { game, .. }) => {
            (game.is_over(), game.mover() != Some(user), false, Reverse(game.since), game.id.0)
        }
        Sorted::Solo(GameView { game, .. }) => (false, false, true, Reverse(game.since), game.id.0),
    });
    let mut entries = Vec::new();
    let mut missed = Vec::new();
    // Someone who is listed already needs no older offer beside that.
    let mut listed = Vec::new();
    for sorted in games {
        let view = match sorted {
            Sorted::Duel(view) => view,
            Sorted::Solo(view) => {
                entries.push(solo_entry(&view.game, caller));
                continue;
            }
        };
        let game = &view.game;
        let opponent = view.lineup.opponent_of(user).map(|opponent| opponent.id);
        let is_news = opponent.is_some_and(|opponent| !listed.contains(&opponent));
        let bring = BoardButton::Bring { game: game.id };
        if !game.is_over() {
            entries.push(duel_entry(&view, own_state(game, user), bring, caller));
        } else if game.has_forgotten_player() {
            let state = if game.outcome().is_some() {
                msg!("games-deserted-won")
            } else {
                msg!("games-deserted")
            };
            missed.push(duel_entry(&view, state, BoardButton::Show { game: game.id }, caller));
        } else if is_news && game.rematch_offer(clock.now).is_some() {
            entries.push(duel_entry(&view, msg!("games-rematch"), bring, caller));
        } else if is_news
            && game.is_challenge()
            && game.owner != user
            && clock.now < game.deadline() + OFFER_TIME
        {
            missed.push(duel_entry(
                &view,
                msg!("games-missed"),
                duel::Button::ChallengeBack { game: game.id },
                caller,
            ));
        } else {
            continue;
        }
        listed.extend(opponent);
    }
    (entries, missed)
}

fn own_state(game: &Game<Duel>, reader: UserId) -> MessageId {
    match (game.is_challenge(), game.mover() == Some(reader)) {
        (false, true) => msg!("games-your-turn"),
        (false, false) => msg!("games-their-turn"),
        (true, true) => msg!("games-challenged"),
        (true, false) => msg!("games-challenging"),
    }
}

fn solo_entry(game: &Game<Solo>, caller: &Caller) -> Entry {
    let opponent =
        if game.bot_level().is_some() { msg!("bot-name") } else { msg!("second-player") };
    let state = t!(caller.language, "games-your-turn");
    Entry {
        subject: Subject::Other(opponent),
        variant: game.variant(),
        details: [state].into_iter().chain(elsewhere(game.place, caller)).collect(),
        custom_id: BoardButton::Bring { game: game.id }.to_string(),
        style: ButtonStyle::Primary,
    }
}

fn duel_entry(
    GameView { game, lineup }: &GameView<Duel>,
    state: MessageId,
    id: impl Display,
    caller: &Caller,
) -> Entry {
    let language = caller.language;
    let mut details =
        Vec::from_iter((game.kind.pace == Pace::Relaxed).then(|| t!(language, "relaxed")));
    details.push(language.text(state));
    if !game.is_over() {
        details.push(t!(language, "games-due", when = countdown(game.due(caller.clock))));
    }
    details.extend(elsewhere(game.place, caller));
    let opponent = lineup.opponent_of(caller.user).cloned();
    let is_waiting = game.mover() == Some(caller.user);
    Entry {
        subject: opponent.map_or(Subject::Other(msg!("games-anyone")), Subject::Opponent),
        variant: game.variant(),
        details,
        custom_id: id.to_string(),
        style: if is_waiting { ButtonStyle::Primary } else { ButtonStyle::Secondary },
    }
}

fn arena_entry(arena: &arena::Arena, caller: &Caller) -> Entry {
    let language = caller.language;
    let (state, id, style) = if arena.is_running(caller.clock.now) {
        let state = t!(language, "games-arena", when = countdown(arena.ends));
        (state, arena::Button::Next { arena: arena.id }, ButtonStyle::Success)
    } else {
        let state = t!(language, "games-arena-starts", when = countdown(arena.starts));
        (
            state,
            arena::Button::Page { arena: arena.id, page: Page::default() },
            ButtonStyle::Secondary,
        )
    };
    let subject = Subject::Other(msg!("arena"));
    Entry {
        subject,
        variant: arena.variant,
        details: vec![state],
        custom_id: id.to_string(),
        style,
    }
}

fn elsewhere(place: Place, caller: &Caller) -> Option<String> {
    (place.channel != caller.place.channel).then(|| channel_link(place.channel))
}

/// Their live games and challenges, the challenges that they let expire, and the rematches that
/// they have been offered since `recently`. An offer is left out once the two have played again.
async fn unsettled_games(
    db: &Db,
    scope: Scope,
    user: UserId,
    recently: Timestamp,
) -> Result<Vec<GameView<Kind>>, Fault> {
    let select = "WITH game AS (SELECT * FROM games own
        WHERE (host = $1 OR guest = $1) AND scope + 0 = $2
        AND (phase IN ('invited', 'playing') OR (phase = 'expired' AND guest = $1)
            OR (deserted = 1 AND ended_ms > 1000 * $3)
            OR (rematch_by <> $1 AND CASE rematch_by WHEN host THEN host_seen ELSE guest_seen END > $3))
        AND (phase = 'playing' OR deserted = 1 OR NOT EXISTS (SELECT 1 FROM games
            WHERE guest IN (own.host, own.guest) AND guest IS NOT NULL
                AND host + 0 IN (own.host, own.guest) AND channel = own.channel
                AND outcome IS NOT NULL AND arena IS NULL AND ended_ms >
                    CASE WHEN own.rematch_by IS NULL THEN 1000 * own.since + 999 ELSE own.ended_ms END)))";
    game::store::games(db, sql!(select, user, scope, recently).heavy(user.0)).await
}
