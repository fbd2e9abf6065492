//! `/score [against] [player] [variant] [period]`.

use serenity::all::CreateButton;
use serenity::async_trait;
use strum::VariantArray;

use super::{Command, Context, Definition, Handled};
use crate::app::{Leaderboard, Page};
use crate::discord::interaction::{
    CustomId, Options, Person, Placement, Press, Screen, button, pager,
};
use crate::game::{Against, Ladder, Month, Refusal, UserId};
use crate::i18n::{Language, MessageId, msg, t};
use crate::text::{Writer, opponent_name};

/// With the ladder, the page and the person who asked for the table.
const PAGE: &str = "page";
/// With the period and that person.
const PERIOD: &str = "period";

pub struct Score;

#[derive(Clone, Copy, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Period {
    AllTime,
    Month,
    LastMonth,
}

#[async_trait]
impl Command for Score {
    fn name(&self) -> &'static str {
        "score"
    }

    fn definition(&self) -> Definition {
        let opponents: Vec<_> = Against::all().collect();
        Definition::new(msg!("command-score"))
            .choice("against", msg!("option-against"), &opponents, |it| opponent_name(it, None))
            .user("player", msg!("option-player"))
            .variant(msg!("option-score-variant"))
            .choice("period", msg!("option-period"), Period::VARIANTS, Period::label)
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
        let (variant, against) = (options.choice("variant")?, options.choice("against")?);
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
            (Period::AllTime, None) => {
                show_table(context, Placement::Public, ladder, Page(0)).await
            }
            (period, None) => {
                show_table(context, Placement::Public, period.ladder(month(context)), Page(0)).await
            }
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[PAGE, PERIOD]
    }

    async fn press(&self, context: &Context<'_>, Press { id, .. }: &Press) -> Handled {
        let (ladder, page, reader) = match id.name() {
            PAGE => (id.argument(0)?, id.argument(1)?, id.argument(2)?),
            _ => (id.argument::<Period>(0)?.ladder(month(context)), 0, id.argument(1)?),
        };
        // Anyone else gets a copy, so that the table does not turn under its reader.
        let is_reader = UserId(reader) == context.caller.user;
        let placement = if is_reader { Placement::InPlace } else { Placement::Private };
        show_table(context, placement, ladder, Page(page)).await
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

    fn id(self, reader: UserId) -> CustomId {
        CustomId::new(PERIOD).with(self).with(reader.0)
    }
}

pub fn open_button(reader: UserId, language: Language) -> CreateButton {
    button(Period::AllTime.id(reader), t!(language, "leaderboard"))
}

fn month(context: &Context<'_>) -> Month {
    context.caller.clock.now.day().month()
}

async fn show_card(context: &Context<'_>, ladder: Ladder, person: &Person) -> Handled {
    let mut card = context.app.card(context.caller, person.id, ladder).await?;
    card.player.profile.clone_from(&person.profile);
    Ok(context.reply(Placement::Public, move |writer| Screen::lines(&writer.card(&card))))
}

async fn show_table(
    context: &Context<'_>,
    placement: Placement,
    ladder: Ladder,
    page: Page,
) -> Handled {
    let leaderboard = context.app.leaderboard(context.caller, ladder, page).await?;
    let reader = context.caller.user;
    Ok(context.reply(placement, move |writer| table(&leaderboard, reader, writer)))
}

async fn show_ratings(context: &Context<'_>) -> Handled {
    let (tables, reader) = (context.app.ratings(context.caller).await?, context.caller.user);
    Ok(context.reply(Placement::Public, move |writer| {
        if let [only] = &tables[..] {
            return table(only, reader, writer);
        }
        let in_full = tables.iter().filter_map(|Leaderboard { ladder, .. }| {
            Some(button(page_id(*ladder, 0, reader), writer.variant(ladder.variant()?)))
        });
        Screen::lines(&writer.ratings(&tables)).with_buttons(in_full)
    }))
}

fn table(leaderboard: &Leaderboard, reader: UserId, writer: Writer) -> Screen {
    let Leaderboard { ladder, page, has_more, this_month, .. } = *leaderboard;
    let switch = |period: &Period| {
        button(period.id(reader), writer.language.text(period.label()))
            .disabled(period.ladder(this_month) == ladder)
    };
    let is_narrowed = ladder.variant().is_some() || ladder.against().is_some();
    Screen::lines(&writer.leaderboard(leaderboard))
        .with_buttons(pager(page, has_more, writer.language, |page| page_id(ladder, page, reader)))
        .with_buttons(Period::VARIANTS.iter().filter(|_| !is_narrowed).map(switch))
}

fn page_id(ladder: Ladder, page: u32, reader: UserId) -> CustomId {
    CustomId::new(PAGE).with(ladder).with(page).with(reader.0)
}
