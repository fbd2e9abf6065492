//! Which language a message is in.

use super::players::Player;
use super::settings;
use crate::db::{Db, Fault, sql};
use crate::discord::{Caller, Context};
use crate::i18n::Language;
use crate::ids::{Scope, UserId};

/// The same context, in the server's fixed language if it has one.
pub async fn fixed_for(context: &Context) -> Result<Context, Fault> {
    let mut context = context.clone();
    if let Some(fixed) = settings::of(&context.db, context.caller.place.scope).await?.language {
        context.caller.language = fixed;
        context.caller.server_language = Some(fixed);
    }
    Ok(context)
}

/// For the whole channel: the server's, or else the caller's if all others who have played here
/// use it too, or else English.
pub async fn shared(db: &Db, caller: &Caller) -> Result<Language, Fault> {
    if let Some(servers) = caller.server_language {
        return Ok(servers);
    }
    let is_shared = caller.language != Language::english()
        && common(db, caller.place.scope, Some(caller.user)).await? == Some(caller.language);
    Ok(if is_shared { caller.language } else { Language::english() })
}

/// The same for what is the whole channel's, and must not change with whoever taps it.
pub async fn of_channel(
    db: &Db,
    scope: Scope,
    servers: Option<Language>,
) -> Result<Language, Fault> {
    let language = match servers {
        Some(servers) => Some(servers),
        None => common(db, scope, None).await?,
    };
    Ok(language.unwrap_or_else(Language::english))
}

/// For the caller and one other. The server's comes first here too.
pub async fn of_pair(db: &Db, caller: &Caller, other: Option<&Player>) -> Result<Language, Fault> {
    match (caller.server_language, other.and_then(|other| other.profile.language)) {
        (None, Some(theirs)) if theirs == caller.language => Ok(theirs),
        (None, Some(_)) => Ok(Language::english()),
        _ => shared(db, caller).await,
    }
}

/// The one language that everyone in that scope is known to use, leaving `except` out.
async fn common(db: &Db, scope: Scope, except: Option<UserId>) -> Result<Option<Language>, Fault> {
    // Two looks into the index, where `DISTINCT` would read all of it.
    let select = "WITH known AS NOT MATERIALIZED (SELECT locale FROM players
            WHERE scope = $1 AND locale IS NOT NULL AND player <> $2)
        SELECT (SELECT locale FROM known ORDER BY locale LIMIT 1),
            (SELECT locale FROM known ORDER BY locale DESC LIMIT 1)";
    let select = sql!(select, scope, except.unwrap_or(UserId::FORGOTTEN));
    let (first, last): (Option<Language>, Option<Language>) = db.fetch_one(select).await?;
    Ok(first.filter(|_| first == last))
}
