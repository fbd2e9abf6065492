//! Locking a player's name, and hiding them from the rankings.

use super::{App, Caller, Page};
use crate::game::{Member, Restriction, Scope, UserId};
use crate::store::{Changes, Fault};

/// With the longest names, more would not fit in a message.
const MEMBERS_PER_PAGE: u8 = 8;

#[derive(Clone, Debug)]
pub struct Members {
    pub rows: Vec<Member>,
    pub page: Page,
    pub has_more: bool,
}

impl App {
    pub async fn member(&self, caller: &Caller, user: UserId) -> Result<Member, Fault> {
        self.store.member(caller.place.scope, user).await
    }

    /// Those with a chosen name or a restriction.
    pub async fn members(&self, caller: &Caller, page: Page) -> Result<Members, Fault> {
        let size = i64::from(MEMBERS_PER_PAGE);
        let mut rows =
            self.store.members(caller.place.scope, i64::from(page.0) * size, size + 1).await?;
        let has_more = rows.len() > MEMBERS_PER_PAGE.into();
        rows.truncate(MEMBERS_PER_PAGE.into());
        Ok(Members { rows, page, has_more })
    }

    pub async fn restrict(
        &self,
        caller: &Caller,
        user: UserId,
        kind: Restriction,
        is_on: bool,
    ) -> Result<(), Fault> {
        let mut changes = Changes::default();
        changes.restrict(caller.place.scope, user, kind, is_on);
        self.store.commit(changes).await
    }

    pub(super) async fn is_hidden(&self, scope: Scope, user: UserId) -> Result<bool, Fault> {
        Ok(self.store.member(scope, user).await?.restrictions.contains(&Restriction::Hidden))
    }
}
