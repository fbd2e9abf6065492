//! `/score [against] [player] [variant] [period]`.

use serenity::all::CreateButton;
use strum::VariantArray;

use super::{Context, Definition, Handled};
use crate::app::{Card, Leaderboard, Page};
use crate::discord::interaction::buttons::{Period, ScoreButton};
use crate::discord::interaction::{
    Options, Person, Placement, Reply, Screen, Style, button, countdown, pager,
};
use crate::game::{Against, Ladder, Month, Refusal, UserId};
use crate::i18n::{Language, MessageId, msg, t};
use crate::picture::Picture;
use crate::text::{Line, Writer, opponent_name};

pub fn definition() -> Definition {
    let opponents: Vec<_> = Against::all().collect();
    Definition::new(msg!("command-score"))
        .choice("against", msg!("option-against"), &opponents, |it| opponent_name(it, None))
        .user("player", msg!("option-player"))
        .variant(msg!("option-score-variant"))
        .choice("period", msg!("option-period"), Period::VARIANTS, Period::label)
}

pub async fn run(context: &Context<'_>, options: &Options) -> Handled {
    let variant = options.choice("variant")?;
    let against = options.choice("against")?;
    let ladder = Ladder::AllTime { variant, against };
    let person = context.person(options.user("player")?)?;
    match (options.choice("period")?.unwrap_or(Period::AllTime), person) {
        (Period::Month | Period::LastMonth, person)
            if ladder != Ladder::OVERALL || person.is_some() =>
        {
            Err(Refusal::PeriodWithFilter.into())
        }
        (_, Some(person)) => show_card(context, ladder, person).await,
        (Period::AllTime, None) if (variant, against) == (None, Some(Against::People)) => {
            show_ratings(context).await
        }
        (Period::AllTime, None) => show_table(context, Placement::Public, ladder, Page(0)).await,
        (period, None) => {
            show_table(context, Placement::Public, period.ladder(month(context)), Page(0)).await
        }
    }
}

pub async fn press(context: &Context<'_>, button: ScoreButton) -> Handled {
    // Anyone else gets a private copy, so that the page does not turn while its reader is reading.
    let place_for = |reader| {
        if reader == context.caller.user { Placement::InPlace } else { Placement::Private }
    };
    match button {
        ScoreButton::Page { ladder, page, reader } => {
            show_table(context, place_for(reader), ladder, page).await
        }
        ScoreButton::Period { period, reader } => {
            show_table(context, place_for(reader), period.ladder(month(context)), Page(0)).await
        }
        ScoreButton::Champions { before, reader } => {
            show_champions(context, place_for(reader), before).await
        }
    }
}

impl Period {
    const fn label(self) -> MessageId {
        match self {
            Self::AllTime => msg!("period-all-time"),
            Self::Month => msg!("period-month"),
            Self::LastMonth => msg!("period-last-month"),
        }
    }

    const fn ladder(self, this_month: Month) -> Ladder {
        match self {
            Self::AllTime => Ladder::OVERALL,
            Self::Month => Ladder::Season(this_month),
            Self::LastMonth => Ladder::Season(this_month.previous()),
        }
    }
}

pub fn open_button(reader: UserId, language: Language) -> CreateButton {
    button(ScoreButton::Period { period: Period::AllTime, reader }, t!(language, "leaderboard"))
}

fn month(context: &Context<'_>) -> Month {
    context.caller.clock.now.day().month()
}

async fn show_card(context: &Context<'_>, ladder: Ladder, person: &Person) -> Handled {
    let mut card = context.app.card(&context.caller, person.id, ladder).await?;
    card.player.profile.clone_from(&person.profile);
    let language = context.caller.language;
    Ok(Reply::new(Placement::Public, move |style| card_screen(&card, language, style)))
}

fn card_screen(card: &Card, language: Language, style: Style) -> Screen {
    let writer = style.writer(language);
    let mut text = writer.card(card);
    let Some(history) = card.rating_history.as_ref().filter(|_| !card.is_hidden) else {
        return Screen::lines(&text);
    };
    let subject = writer.rating_history(history);
    let ratings: Vec<_> = history.ratings.iter().map(i64::to_string).collect();
    let in_full = format!("{subject} {}", ratings.join(", "));
    if !style.pictures {
        text.push(Line::Aside(in_full));
        return Screen::lines(&text);
    }
    text.push(Line::Aside(format!("{subject} {} → {}", ratings[0], ratings[ratings.len() - 1])));
    Screen::lines(&text).with_picture(Picture::Ratings(history.ratings.clone()), in_full)
}

async fn show_table(
    context: &Context<'_>,
    placement: Placement,
    ladder: Ladder,
    page: Page,
) -> Handled {
    let leaderboard = context.app.leaderboard(&context.caller, ladder, page).await?;
    Ok(context.reply(placement, move |writer| table(&leaderboard, writer)))
}

async fn show_champions(context: &Context<'_>, placement: Placement, before: Month) -> Handled {
    let (seasons, next) = context.app.past_champions(context.caller.place.scope, before).await?;
    let reader = context.caller.user;
    Ok(context.reply(placement, move |writer| {
        let language = writer.language;
        let earlier = next.map(|before| {
            button(ScoreButton::Champions { before, reader }, t!(language, "earlier"))
        });
        let back =
            button(ScoreButton::Period { period: Period::Month, reader }, t!(language, "back"));
        Screen::lines(&writer.past_champions(&seasons))
            .with_buttons([back].into_iter().chain(earlier))
    }))
}

async fn show_ratings(context: &Context<'_>) -> Handled {
    let tables = context.app.ratings(&context.caller).await?;
    let reader = context.caller.user;
    Ok(context.reply(Placement::Public, move |writer| {
        if let [only] = &tables[..] {
            return table(only, writer);
        }
        let in_full = tables.iter().filter_map(|Leaderboard { ladder, .. }| {
            let id = ScoreButton::Page { ladder: *ladder, page: Page(0), reader };
            Some(button(id, writer.variant(ladder.variant()?)))
        });
        Screen::lines(&writer.ratings(&tables)).with_buttons(in_full)
    }))
}

fn table(leaderboard: &Leaderboard, writer: Writer) -> Screen {
    let Leaderboard { reader, ladder, page, has_more, this_month, .. } = *leaderboard;
    let switch = |&period: &Period| {
        button(ScoreButton::Period { period, reader }, writer.language.text(period.label()))
            .disabled(period.ladder(this_month) == ladder)
    };
    let is_narrowed = ladder.variant().is_some() || ladder.against().is_some();
    let turn_to = |page| ScoreButton::Page { ladder, page, reader };
    let mut text = writer.leaderboard(leaderboard);
    if ladder == Ladder::Season(this_month) {
        let when = countdown(leaderboard.month_ends);
        text.push(Line::Aside(t!(writer.language, "season-ends", when = when)));
    }
    let champions = ScoreButton::Champions { before: this_month, reader };
    let champions = matches!(ladder, Ladder::Season(_))
        .then(|| button(champions, t!(writer.language, "past-champions")));
    Screen::lines(&text)
        .with_buttons(champions)
        .with_buttons(pager(page, has_more, writer.language, turn_to))
        .with_buttons(Period::VARIANTS.iter().filter(|_| !is_narrowed).map(switch))
}
