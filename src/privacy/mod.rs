//! Forgetting a person or a server.

mod census;
#[cfg(test)]
mod tests;

use serenity::all::ButtonStyle;

use crate::db::{Db, Fault, sql};
use crate::discord::{
    Access, Caller, Command, Context, Failure, Handled, Link, Placement, Screen, Writer, button,
    buttons, until_settled,
};
use crate::game::restrictions;
use crate::i18n::{msg, t};
use crate::ids::UserId;
use crate::scores::upkeep;
use crate::{arena, duel, puzzle, solo};
pub use census::{Holdings, forget_server, holdings_of_server, holdings_of_user};

pub const COMMAND: Command = Command {
    name: "forget-me",
    description: msg!("command-forget-me"),
    options: Vec::new,
    access: Access::Everyone,
    is_private: false,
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
    let is_restricted = forget(context).await?;
    let done = if is_restricted { msg!("forget-done-but-restricted") } else { msg!("forget-done") };
    Ok(context.note(Placement::InPlace, done))
}

/// Resigns the caller's duels and removes them from every table, in all servers. Says if a
/// restriction still holds their id.
pub async fn forget(context: &Context) -> Result<bool, Failure> {
    let context = &Context { db: context.db.for_long_work(), ..context.clone() };
    let user = context.caller.user;
    // Twice, because someone may accept their challenge during the first pass.
    for _ in 0..2 {
        while until_settled(|| resign_one(context)).await? {}
        remove(&context.db, user).await?;
    }
    Ok(restrictions::is_restricted_anywhere(&context.db, user).await?)
}

/// Says if there was a duel to resign.
async fn resign_one(context: &Context) -> Result<bool, Failure> {
    let Some(view) = duel::store::under_way(&context.db, context.caller.user).await?.pop() else {
        return Ok(false);
    };
    // It is resigned in its own server, which may not be the one that the caller is in.
    let caller = Caller { place: view.game.place, ..context.caller.clone() };
    let context = &Context { caller, ..context.clone() };
    let step = view.game.step;
    let update = duel::Update::decide(context, view, step, duel::Action::Resign).await?;
    arena::commit(context, update).await.map(|_| true)
}

/// From every table but `restrictions`. Their duels under way are left.
pub async fn remove(db: &Db, user: UserId) -> Result<(), Fault> {
    // This goes first. A click that read it earlier then fails its guard, and stores nothing.
    db.commit([sql!("DELETE FROM players WHERE player = $1", user)]).await?;
    puzzle::forget(db, user).await?;
    arena::forget(db, user).await?;
    solo::forget(db, user).await?;
    duel::store::forget(db, user).await?;
    upkeep::forget(db, user).await?;
    db.scrub().await
}
