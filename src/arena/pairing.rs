//! Those who tap Play together are paired together, in one transaction, so a crowd takes no more
//! round trips to the database than one person does.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::batches::Batches;
use super::lobby::{Lobby, Pairing};
use super::rules::Arena;
use super::view::ArenaView;
use super::{board, entrants, store};
use crate::db::{Changes, Db, Fault, quotas};
use crate::discord::{Caller, Context, Failure, Refusal, refusal, until_settled};
use crate::duel;
use crate::game::{
    Duel, Game, GameView, Lineup, Player, ServerSettings, Tally, language, players, restrictions,
    settings,
};
use crate::ids::{ArenaId, GameId, UserId};
use crate::time::{Clock, Timestamp};

/// Those who have tapped Play, by arena.
static QUEUES: LazyLock<Batches<Caller, Result<Answer, Failure>>> = LazyLock::new(Batches::default);

/// What someone who asks for a game is told.
pub enum Answer {
    Paired(Box<GameView<Duel>>),
    Waiting {
        until: Timestamp,
        passed_over_last: bool,
    },
    /// They have this one under way.
    InGame(GameId),
    /// The arena has not begun, or is over.
    Closed(Box<ArenaView>),
}

type Players = BTreeMap<UserId, Player>;

pub async fn ask(context: &Context, id: ArenaId) -> Result<Answer, Failure> {
    let serve = |callers| serve(&context.db, id, callers);
    QUEUES.ask(id.0, context.caller.clone(), serve).await.ok_or(Fault::TimedOut)?
}

async fn serve(db: &Db, id: ArenaId, callers: Vec<Caller>) -> Vec<Result<Answer, Failure>> {
    match until_settled(|| pair_all(db, id, &callers)).await {
        Ok(answers) => answers.into_iter().map(|answer| Ok(answer?)).collect(),
        Err(failure) => callers.iter().map(|_| Err(failure.clone())).collect(),
    }
}

async fn pair_all(
    db: &Db,
    id: ArenaId,
    callers: &[Caller],
) -> Result<Vec<Result<Answer, Refusal>>, Failure> {
    let now = callers.iter().map(|caller| caller.clock.now).max().unwrap_or_default();
    // It is read first, since its revision guards all that is read after it.
    let stored = store::find(db, id).await?.ok_or_else(|| refusal!("refusal-arena-gone"))?;
    let arena = stored.arena;
    let (mut lobby, mut players, settings) = read_lobby(db, arena, callers).await?;
    let before = lobby.entrants.clone();
    let closed = match arena.is_running(now) {
        true => None,
        false => Some(ArenaView::of(db, arena, now).await?),
    };

    let mut renamed = Vec::new();
    let mut answers = Vec::new();
    for caller in callers {
        answers.push(match (players.get_mut(&caller.user), lobby.game_of(caller.user), &closed) {
            _ if caller.place.scope != arena.place.scope => Err(refusal!("refusal-arena-gone")),
            (_, Some(own), _) => Ok(Answer::InGame(own)),
            (_, None, Some(view)) => Ok(Answer::Closed(Box::new(view.clone()))),
            (None, None, None) => Err(refusal!("refusal-hidden-from-arena")),
            (Some(player), None, None) => {
                if player.profile != caller.profile {
                    player.profile = caller.profile.clone();
                    renamed.push(caller.user);
                }
                let pairing = lobby.pair(caller, now, &mut rand::rng());
                Ok(answer(db, pairing, caller, &players, settings).await?)
            }
        });
    }

    let mut games: Vec<_> = answers.iter_mut().flatten().filter_map(new_game).collect();
    apply_pair_limit(db, &lobby, &mut games, now).await?;
    let renamed: Vec<_> = players.values().filter(|it| renamed.contains(&it.id)).collect();
    let mut changes = Changes::from_iter(players::save_all(arena.place.scope, &renamed));
    lobby.entrants.retain(|entrant| !before.contains(entrant));
    if !lobby.entrants.is_empty() {
        changes.push(store::update(&stored));
        changes.extend(duel::store::insert(games.iter().map(|game| &**game)));
        let paired = Vec::from_iter(
            games.iter().flat_map(|game| game.guest.into_iter().chain([game.owner])),
        );
        if !paired.is_empty() {
            changes.extend(duel::store::end_live_offers(&paired, Clock::at(now.into())));
        }
        changes.push(entrants::save(&arena, &lobby.entrants));
    }
    db.commit(changes).await?;
    Ok(answers)
}

/// Whoever is hidden from the rankings is left out.
async fn read_lobby(
    db: &Db,
    arena: Arena,
    callers: &[Caller],
) -> Result<(Lobby, Players, ServerSettings), Fault> {
    let mut users: Vec<_> = callers.iter().map(|caller| caller.user).collect();
    let (mut entrants, games, settings) = tokio::try_join!(
        entrants::read(db, arena.id, &users),
        store::live_games(db, arena.id),
        settings::of(db, arena.place.scope),
    )?;
    users.extend(entrants.iter().map(|entrant| entrant.user));
    let players = restrictions::ranked_players(db, arena.place.scope, &users).await?;
    let players: Players = players.into_iter().map(|player| (player.id, player)).collect();
    entrants.retain(|entrant| players.contains_key(&entrant.user));
    Ok((Lobby { arena, entrants, games }, players, settings))
}

async fn answer(
    db: &Db,
    pairing: Pairing,
    caller: &Caller,
    players: &Players,
    settings: ServerSettings,
) -> Result<Answer, Fault> {
    let game = match pairing {
        Pairing::Playing(game) => *game,
        Pairing::Waiting { until, passed_over_last } => {
            return Ok(Answer::Waiting { until, passed_over_last });
        }
    };
    let owner = players[&caller.user].clone();
    let guest = game.guest.and_then(|guest| players.get(&guest)).cloned();
    let language = language::of_pair(db, caller, guest.as_ref()).await?;
    let lineup = Lineup { owner, guest, tally: Tally::default(), settings };
    Ok(Answer::Paired(Box::new(GameView { game: Game { language, ..game }, lineup })))
}

async fn apply_pair_limit(
    db: &Db,
    lobby: &Lobby,
    games: &mut [&mut Game<Duel>],
    now: Timestamp,
) -> Result<(), Fault> {
    let digest = |game: &&mut Game<Duel>| {
        let pair = game.pair();
        board::pair_digest(db, lobby.arena.id, pair.map(|user| lobby.entrant(user)))
    };
    let digests: Vec<_> = games.iter().map(digest).collect();
    let played = quotas::in_use(db, &digests, now).await?;
    for (part, digest) in games.iter_mut().filter_map(|game| game.kind.arena.as_mut()).zip(digests)
    {
        part.counts = played.get(&digest).is_none_or(|&games| games < Arena::GAMES_PER_PAIR);
    }
    Ok(())
}

fn new_game(answer: &mut Answer) -> Option<&mut Game<Duel>> {
    if let Answer::Paired(view) = answer { Some(&mut view.game) } else { None }
}
