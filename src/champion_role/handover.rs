//! Makes a server's role follow its champions. Every step can be repeated, so a crash is harmless.

use std::time::Duration;

use super::rules::{Server, Trouble};
use super::store;
use crate::db::{Db, Fault};
use crate::discord::{ServerError, Servers};
use crate::game::players;
use crate::ids::{RoleId, Scope, UserId};
use crate::scores::{Ladder, standings};
use crate::time::{DAY, Timestamp};

/// A tie among more than this many is cut off.
const MOST_CHAMPIONS: i64 = 50;
/// After a month's end, for its last games to be stored. It is also the first wait when Discord is silent.
const PAUSE: Duration = Duration::from_mins(1);

struct Handover<'a> {
    db: &'a Db,
    discord: &'a dyn Servers,
    scope: Scope,
}

/// In each server where it is due.
pub async fn hand_over(
    db: &Db,
    discord: &dyn Servers,
    bot: UserId,
    now: Timestamp,
) -> Result<(), Fault> {
    for due in store::due(db, now).await? {
        if !db.try_commit([store::claim(&due, now)]).await? {
            continue;
        }
        let trouble = Handover { db, discord, scope: due.scope }.run(due.role, bot, now).await?;
        let month_end = now.day().last_of_month().end() + PAUSE;
        let next_try = match trouble {
            Some(Trouble::NoAnswer) if due.trouble != trouble => now + PAUSE,
            Some(_) => month_end.min(now + DAY),
            None => month_end,
        };
        db.commit([store::finish(&due, next_try, trouble)]).await?;
    }
    Ok(())
}

impl Handover<'_> {
    async fn run(
        &self,
        role: Option<RoleId>,
        bot: UserId,
        now: Timestamp,
    ) -> Result<Option<Trouble>, Fault> {
        let season = Ladder::Season(now.day().month().previous());
        let top = standings::ranking(self.db, self.scope, season, 0..MOST_CHAMPIONS).await?;
        let champions = Vec::from_iter(top.iter().filter(|it| it.rank == 1).map(|it| it.player.id));
        let mut trouble = None;
        for (holder, held) in store::holders(self.db, self.scope).await? {
            if Some(held) != role || !champions.contains(&holder) {
                trouble = trouble.or(self.take(holder, held).await?);
            }
        }
        let Some(role) = role else { return Ok(trouble) };
        let server = Server::read(self.discord, self.scope, bot).await;
        if let Err(found) = server.and_then(|it| it.check_bot_may_give(it.harmless(role)?)) {
            return Ok(Some(found));
        }
        for champion in champions {
            trouble = trouble.or(self.give(champion, role).await?);
        }
        Ok(trouble)
    }

    async fn take(&self, user: UserId, role: RoleId) -> Result<Option<Trouble>, Fault> {
        let trouble = match self.discord.set(self.scope, user, role, false).await {
            Ok(()) | Err(ServerError::MemberGone | ServerError::RoleGone) => None,
            Err(ServerError::NoAnswer) => return Ok(Some(Trouble::NoAnswer)),
            Err(error) => Some(error.into()),
        };
        // The id of someone who has been forgotten is not kept for a role that cannot be taken.
        if trouble.is_none() || !players::find(self.db, self.scope, user).await?.has_played() {
            self.db.commit([store::remove_holder(self.scope, user, role)]).await?;
        }
        Ok(trouble)
    }

    async fn give(&self, user: UserId, role: RoleId) -> Result<Option<Trouble>, Fault> {
        match self.discord.of_member(self.scope, user).await {
            // If someone else has given it to them, it is not the bot's to take later.
            Ok(held) if held.contains(&role) => return Ok(None),
            Err(ServerError::MemberGone) => return Ok(None),
            Err(error) => return Ok(Some(error.into())),
            Ok(_) => {}
        }
        // This goes first, so that no crash can leave a role that the bot does not know of.
        self.db.commit([store::add_holder(self.scope, user, role)]).await?;
        let trouble = match self.discord.set(self.scope, user, role, true).await {
            Ok(()) => return Ok(None),
            Err(ServerError::NoAnswer) => return Ok(Some(Trouble::NoAnswer)),
            Err(ServerError::MemberGone) => None,
            Err(error) => Some(error.into()),
        };
        self.db.commit([store::remove_holder(self.scope, user, role)]).await.map(|()| trouble)
    }
}
