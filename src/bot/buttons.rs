//! Which feature gets each button that is not one of a board's own.

use super::{click_duel, press_board};
use crate::discord::{Context, Failure, Handled, Input, Link, Placement, Refusal, refusal};
use crate::game::{BoardButton, language};
use crate::i18n::msg;
use crate::{
    arena, champion_role, coach, duel, games_list, help, leaderboard, managers, menu, privacy,
    puzzle, rename, solo,
};

pub async fn press(context: &Context, id: &str, input: &Input) -> Handled {
    if let Some(button) = solo::Button::parse(id) {
        return solo::press(context, button, input).await;
    } else if let Some(button) = duel::Button::parse(id) {
        if let duel::Button::Take { game, .. } = button
            && let Some(list) = games_list::redraw_if_over(context, game).await?
        {
            return Ok(list);
        }
        return match duel::Click::of(&button, context.caller.user) {
            Some(click) => click_duel(context, duel::load(context, click.game).await?, click).await,
            None => duel::press(context, button).await,
        };
    } else if let Some(button) = menu::Button::parse(id) {
        return menu::press(context, button, input).await;
    }
    let context = &language::fixed_for(context).await?;
    if let Some(link) = Link::parse(id) {
        follow(context, link, input).await
    } else if let Some(button) = coach::Button::parse(id) {
        coach::press(context, button).await
    } else if let Some(button) = puzzle::DailyButton::parse(id) {
        puzzle::press_daily(context, button).await
    } else if let Some(button) = puzzle::PracticeButton::parse(id) {
        puzzle::press_practice(context, button).await
    } else if let Some(button) = puzzle::LessonButton::parse(id) {
        puzzle::press_lesson(context, button).await
    } else if let Some(button) = arena::Button::parse(id) {
        arena::press(context, button).await
    } else if let Some(button) = games_list::Button::parse(id) {
        games_list::press(context, button).await
    } else if let Some(button) = leaderboard::Button::parse(id) {
        leaderboard::press(context, button).await
    } else if let Some(button) = managers::settings::Button::parse(id) {
        managers::settings::press(context, button, input).await
    } else if let Some(button) = managers::moderate::Button::parse(id) {
        managers::moderate::press(context, button, input).await
    } else if let Some(button) = managers::reset::Button::parse(id) {
        managers::reset::press(context, button).await
    } else if let Some(button) = managers::export::Button::parse(id) {
        managers::export::press(context, button).await
    } else if let Some(button) = champion_role::Button::parse(id) {
        champion_role::press(context, button, input).await
    } else if let Some(button) = privacy::Button::parse(id) {
        privacy::press(context, button).await
    } else if let Some(button) = rename::Button::parse(id) {
        rename::press(context, button).await
    } else if let Some(button) = help::Button::parse(id) {
        Ok(help::press(context, button))
    } else {
        Err(Refusal::unknown().into())
    }
}

async fn follow(context: &Context, link: Link, input: &Input) -> Handled {
    match (link, input) {
        (Link::Hint { game }, _) => coach::hint(context, game, false).await,
        (Link::Review { game }, _) => coach::open_review(context, game).await,
        (Link::Rules { variant }, _) => Ok(help::rules(context, variant)),
        (Link::More { variant, mode }, _) => {
            menu::more(context, variant, mode.and_then(|it| it.parse().ok())).await
        }
        (Link::Settings, _) => managers::settings::show(context, Placement::InPlace).await,
        (Link::Cancel, _) => Ok(context.note(Placement::InPlace, msg!("cancelled"))),
        (Link::Name { .. }, Input::Form(None)) => Err(refusal!("name-unreadable").into()),
        (Link::Name { game }, Input::Form(Some(typed))) => {
            rename::save(context, typed).await?;
            let Some(game) = game else {
                return Ok(context.note(Placement::InPlace, msg!("name-saved")));
            };
            match press_board(context, BoardButton::Show { game }).await {
                // The game went while the form was open.
                Err(Failure::Refused(_) | Failure::GameGone) => {
                    Ok(context.note(Placement::Private, msg!("name-saved")))
                }
                redrawn => redrawn,
            }
        }
        (Link::Name { game }, _) => rename::open(context, game).await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_features_have_a_button_of_one_name() {
        let mut names = [
            BoardButton::NAMES,
            Link::NAMES,
            solo::Button::NAMES,
            duel::Button::NAMES,
            menu::Button::NAMES,
            coach::Button::NAMES,
            puzzle::DailyButton::NAMES,
            puzzle::PracticeButton::NAMES,
            puzzle::LessonButton::NAMES,
            arena::Button::NAMES,
            games_list::Button::NAMES,
            leaderboard::Button::NAMES,
            managers::settings::Button::NAMES,
            managers::moderate::Button::NAMES,
            managers::reset::Button::NAMES,
            managers::export::Button::NAMES,
            privacy::Button::NAMES,
            champion_role::Button::NAMES,
            rename::Button::NAMES,
            help::Button::NAMES,
        ]
        .concat();
        names.sort_unstable();
        let shared: Vec<_> = names.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]).collect();
        assert_eq!(shared, ["review"], "its link has one argument, and its steps have more");
    }
}
