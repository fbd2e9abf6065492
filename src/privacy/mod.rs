//! Forgetting a person or a server.

mod census;
#[cfg(test)]
mod tests;

pub use census::{Holdings, forget_server, holdings_of_server, holdings_of_user};
use serenity::all::ButtonStyle;

use crate::db::{Db, Fault, sql};
use crate::discord::{
    Access, Caller, Command, Context, Failure, Handled, Link, Placement, Screen, Sequel, Writer,
    button, buttons, until_settled,
};
use crate::game::{self, GameView, restrictions};
use crate::i18n::{msg, t};
use crate::ids::{GameId, UserId};
use crate::scores::upkeep;
use crate::{arena, champion_role, duel, puzzle, solo};

pub const COMMAND: Command = Command {
    name: "forget-me",
    description: msg!("command-forget-me"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: true,
    run: |context, _| Box::pin(run(context)),
};

buttons! {
    pub enum Button {
        "forget" => Confirm,
    }
}

async fn run(context: &Context) -> Handled {
    Ok(context.reply(Placement::Private, |Writer { language, .. }| {
        let yes = button(Button::Confirm, t!(language, "delete")).style(ButtonStyle::Danger);
        Screen::text(t!(language, "forget-question"))
            .with_buttons([yes, Link::Cancel.button(language)])
    }))
}

pub async fn press(context: &Context, Button::Confirm: Button) -> Handled {
    let Forgotten { is_restricted, news } = forget(context).await?;
    let done = if is_restricted { msg!("forget-done-but-restricted") } else { msg!("forget-done") };
    Ok(context.note(Placement::InPlace, done).then(news))
}

pub struct Forgotten {
    /// Whether a restriction still holds their id.
    pub is_restricted: bool,
    /// For their opponents in this channel.
    news: Vec<Sequel>,
}

/// Resigns the caller's duels and removes them from every table, in all servers.
pub async fn forget(context: &Context) -> Result<Forgotten, Failure> {
    let context = &Context { db: context.db.for_long_work(), ..context.clone() };
    let Context { db, caller, .. } = context;
    let mut news = Vec::new();
    // Twice, because someone may accept their challenge during the first pass.
    for _ in 0..2 {
        for view in duel::store::under_way(db, caller.user).await? {
            news.extend(until_settled(|| resign(context, view.game.id)).await?);
        }
        remove(db, caller.user).await?;
    }
    let is_restricted = restrictions::is_restricted_anywhere(db, caller.user).await?;
    Ok(Forgotten { is_restricted, news })
}

async fn resign(context: &Context, id: GameId) -> Result<Option<Sequel>, Failure> {
    let view = game::store::find(&context.db, id).await?.and_then(GameView::into_duel);
    let Some(view) = view.filter(|view| !view.game.is_over()) else { return Ok(None) };
    // It is resigned in its own server, which may not be the one that the caller is in.
    let caller = Caller { place: view.game.place, ..context.caller.clone() };
    let there = &Context { caller, ..context.clone() };
    let step = view.game.step;
    let mut update = duel::Update::decide(there, view, step, duel::Action::Resign).await?;
    let news = duel::desertion::announce(&mut update, &context.caller);
    arena::commit(there, update).await.map(|_| news)
}

/// From every table but `restrictions`, and `role_holders` until their role is taken. Their duels under way are left.
pub async fn remove(db: &Db, user: UserId) -> Result<(), Fault> {
    let with_roles = champion_role::servers_of(db, user).await?;
    // This goes first. A click that read it earlier then fails its guard, and stores nothing.
    db.commit([sql!("DELETE FROM players WHERE player = $1", user)]).await?;
    puzzle::forget(db, user).await?;
    arena::forget(db, user).await?;
    solo::forget(db, user).await?;
    duel::store::forget(db, user).await?;
    upkeep::forget(db, user).await?;
    db.commit(with_roles.into_iter().map(champion_role::review)).await?;
    db.scrub().await
}
