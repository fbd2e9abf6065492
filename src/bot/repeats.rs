//! Taps that are to do nothing: half of a double tap, and a request that has been seen before.

use std::time::Duration;

use crate::db::{Db, Fault, quotas};
use crate::discord::{Interaction, Request};
use crate::game::BoardButton;
use crate::{arena, coach, games_list, leaderboard, managers, puzzle};

/// Nobody sees a message and answers it in less.
const REACTION_TIME: Duration = Duration::from_millis(400);

/// How long an interaction's id is remembered. By then its signature is too old to be accepted.
const REPLAY_TIME: Duration = Duration::from_mins(15);

/// The second half of a double tap lands on whatever the first has put there. Only those who are
/// turning pages can mean to tap that fast.
pub fn is_unmeant(Interaction { request, message_age, .. }: &Interaction) -> bool {
    let Request::Press(id, _) = request else { return false };
    message_age.is_some_and(|age| age < REACTION_TIME) && !turns_a_page(id)
}

fn turns_a_page(id: &str) -> bool {
    use leaderboard::Button::{Champions, Page};
    matches!(leaderboard::Button::parse(id), Some(Page { .. } | Champions { .. }))
        || matches!(games_list::Button::parse(id), Some(games_list::Button::Page { .. }))
        || matches!(
            managers::moderate::Button::parse(id),
            Some(managers::moderate::Button::List { .. })
        )
        || matches!(arena::Button::parse(id), Some(arena::Button::Page { .. }))
        || matches!(coach::Button::parse(id), Some(coach::Button::Step { .. }))
        || puzzle::steps_through_a_solution(id)
}

/// Whether some process has been given this interaction before.
pub async fn is_replay(db: &Db, interaction: &Interaction) -> Result<bool, Fault> {
    // A move names the step that it is for, so a second copy of it changes nothing.
    let is_move = |id| matches!(BoardButton::parse(id), Some(BoardButton::Play { .. }));
    if !interaction.may_be_replayed
        || matches!(&interaction.request, Request::Press(id, _) if is_move(id))
    {
        return Ok(false);
    }
    let now = interaction.caller.clock.now;
    let digest = quotas::digest(db, "interaction", &[interaction.id]);
    let first_use = quotas::QuotaUse { digest, used: 0, expires: now + REPLAY_TIME };
    Ok(!db.try_commit([quotas::take(first_use, now)]).await?)
}
