//! Telling someone that their opponent's `/forget-me` has ended their duel.

use std::time::Duration;

use super::update::Update;
use crate::db::{Db, Fault, sql};
use crate::discord::{Caller, Screen, Sequel, Writer, button, drawn_in, mention};
use crate::game::{self, BoardButton, Game};
use crate::i18n::t;
use crate::ids::{GameId, UserId};
use crate::posts::{self, Plan, Post};

/// The kind of the post.
pub const POST: &str = "deserted";
/// By then the leaver's id has gone from the game.
const POST_DELAY: Duration = Duration::from_secs(10);

/// For a duel that the caller is resigning. Returns what follows the reply, if the opponent can be
/// told by that. Otherwise the bot will try a post.
pub fn announce(update: &mut Update, caller: &Caller) -> Option<Sequel> {
    let Game { id, mut place, language, owner, kind, .. } = update.game;
    place.channel = kind.guest_channel.filter(|_| caller.user == owner).unwrap_or(place.channel);
    update.changes.push(sql!("UPDATE games SET deserted = 1 WHERE id = $1", id));
    let opponent = update.lineup.opponent_of(caller.user).filter(|it| !it.is_muted)?.id;
    if place == caller.place && caller.check_visible().is_ok() {
        return Some(Sequel::FollowUp(drawn_in(language, move |it| screen(id, opponent, it))));
    }
    let post = Post::new(POST, id.0, caller.clock.now + POST_DELAY, caller);
    update.changes.push(posts::add(&Post { place, language: Some(language), ..post }));
    None
}

pub async fn plan_post(db: &Db, post: &Post) -> Result<Plan, Fault> {
    let mut plan = Plan { is_unannounced: true, ..Plan::default() };
    let id = GameId(post.subject);
    if let Some(view) = game::store::find(db, id).await?
        && view.game.mark_of(UserId::FORGOTTEN).is_some()
        && let Some(opponent) = view.lineup.opponent_of(UserId::FORGOTTEN).map(|it| it.id)
    {
        plan.news = Some(Box::new(move |writer| screen(id, opponent, writer)));
    }
    Ok(plan)
}

fn screen(game: GameId, player: UserId, Writer { language, .. }: Writer) -> Screen {
    let text = t!(language, "duel-deserted", name = mention(player));
    Screen { pings: vec![player], ..Screen::text(text) }
        .with_buttons([button(BoardButton::Show { game }, t!(language, "show-board"))])
}
