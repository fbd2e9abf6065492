//! A server's scores as files: a workbook with everything, and a CSV of the main table.

mod csv;
mod workbook;

use std::cmp::Reverse;

pub use self::csv::{Csv, Purpose};
pub use workbook::workbook;

use crate::game::{Ladder, Name, Rating, Standings, UserId};
use crate::rules::Variant;
use crate::store::Records;

/// Everyone on that ladder, best first, with their rank. A hidden player has none.
fn ranking(records: &Records, ladder: Ladder) -> Vec<(UserId, Option<i64>)> {
    let key_of = |(&user, standings): (&UserId, &Standings)| {
        Some((Reverse(standings.on(ladder)?.sort_key()), user))
    };
    let mut keys: Vec<_> = records.standings.iter().filter_map(key_of).collect();
    keys.sort_unstable();
    let mut ranking = Vec::new();
    let mut ahead = 0;
    for tied in keys.chunk_by(|one, other| one.0 == other.0) {
        let rank = ahead + 1;
        for &(_, user) in tied {
            let is_ranked = !records.hidden.contains(&user);
            ahead += i64::from(is_ranked);
            ranking.push((user, is_ranked.then_some(rank)));
        }
    }
    ranking
}

/// As a leaderboard shows it.
fn name(records: &Records, user: UserId) -> &str {
    let name = records.players.get(&user).and_then(|player| match records.settings.names_off {
        true => player.profile.display_name.as_ref(),
        false => player.name(),
    });
    name.map_or("", Name::as_str)
}

fn username(records: &Records, user: UserId) -> &str {
    let player = records.players.get(&user);
    player.and_then(|player| player.profile.username.as_ref()).map_or("", Name::as_str)
}

fn rating(standings: &Standings, variant: Variant) -> Option<i64> {
    standings.on(Ladder::ratings(variant))?.rating.map(Rating::points)
}
