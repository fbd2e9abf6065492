//! `tictactoe forget`.

use std::num::NonZero;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{AGAINST_THE_BOT, Console, context};
use crate::db::Db;
use crate::discord::Failure;
use crate::game::restrictions;
use crate::ids::{Scope, UserId};
use crate::privacy::{self, Holdings};

const CUT_SHORT: &str = "that was cut short, so only some of it is deleted. Run it again";

pub async fn forget(
    db: &Db,
    user: Option<NonZero<u64>>,
    server: Option<u64>,
    is_agreed: bool,
) -> Result<()> {
    match (user, server) {
        (Some(user), _) => forget_user(db, UserId(user.get().cast_signed()), is_agreed).await,
        (_, Some(server)) => forget_server(db, Scope(server.cast_signed()), is_agreed).await,
        (None, None) => bail!("give --user or --server."),
    }
}

async fn forget_user(db: &Db, user: UserId, is_agreed: bool) -> Result<()> {
    const RESTRICTED: &str = "Their id is kept only where a manager has locked or hidden them.";
    let holdings = privacy::holdings_of_user(db, user).await?;
    if holdings.is_empty() && restrictions::is_restricted_anywhere(db, user).await? {
        return Ok(Console.say(&format!("There is nothing to delete. {RESTRICTED}"))?);
    }
    let effect = "Duels under way count as resigned, and opponents keep their results.";
    confirm("user", &holdings, effect, is_agreed)?;
    let privacy::Forgotten { is_restricted, .. } =
        privacy::forget(&context(db, user, AGAINST_THE_BOT)).await.map_err(
            |failure| match failure {
                Failure::Fault(fault) => anyhow!(fault).context(CUT_SHORT),
                Failure::Refused(_) | Failure::GameGone => anyhow!(CUT_SHORT),
            },
        )?;
    Console.say("Deleted.")?;
    if is_restricted {
        Console.say(RESTRICTED)?;
    }
    Ok(())
}

async fn forget_server(db: &Db, scope: Scope, is_agreed: bool) -> Result<()> {
    let holdings = privacy::holdings_of_server(db, scope).await?;
    confirm("server", &holdings, "Its daily post and its arenas stop.", is_agreed)?;
    privacy::forget_server(db, scope).await.context(CUT_SHORT)?;
    Ok(Console.say("Deleted.")?)
}

fn confirm(kind: &str, holdings: &Holdings, effect: &str, is_agreed: bool) -> Result<()> {
    ensure!(!holdings.is_empty(), "that {kind} is unknown: nothing is stored under that id.");
    Console.say(&format!("This deletes for good what is stored about that {kind}:"))?;
    for (table, rows) in holdings {
        Console.say(&format!("  {table}: {rows}"))?;
    }
    Console.say(effect)?;
    let is_yes = |answer: String| matches!(answer.to_lowercase().as_str(), "y" | "yes");
    let is_agreed = is_agreed || Console.ask("Delete it? [y/N]").is_ok_and(is_yes);
    ensure!(is_agreed, "nothing was deleted. Answer y, or add --yes.");
    Ok(())
}
