//! `/score`: the tables, and a player's card.

mod card;
mod screen;
mod table;

pub use screen::table_text;
use serenity::all::CreateButton;
use strum::VariantArray;
pub use table::read;

use crate::db::Fault;
use crate::discord::{
    Access, Choice, Command, Context, Given, Handled, Page, Person, Placement, arguments, button,
    buttons, options, refusal,
};
use crate::game::players;
use crate::i18n::{Language, MessageId, msg, t};
use crate::ids::UserId;
use crate::rules::Variant;
use crate::scores::{Against, Ladder, season};
use crate::time::Month;

const SEASONS_PER_PAGE: usize = 6;

pub const COMMAND: Command = Command {
    name: "score",
    description: msg!("command-score"),
    options: Options::definitions,
    access: Access::Everyone,
    is_private: false,
    run: |context, given| Box::pin(run(context, given)),
};

options! {
    pub struct Options {
        against: Against = "option-against",
        player: Person = "option-player",
        variant: Variant = "option-score-variant",
        period: Period = "option-period",
    }
}

buttons! {
    /// `reader` is whoever asked for the table.
    pub enum Button {
        "page" => Page { ladder: Ladder, page: Page, reader: UserId },
        "period" => Period { period: Period, reader: UserId },
        /// Of the months before that one.
        "champions" => Champions { before: Month, reader: UserId },
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    AllTime,
    Month,
    LastMonth,
}

arguments!(Period => Some, |period| period);

impl Choice for Period {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> MessageId {
        match self {
            Self::AllTime => msg!("period-all-time"),
            Self::Month => msg!("period-month"),
            Self::LastMonth => msg!("period-last-month"),
        }
    }
}

impl Period {
    const fn ladder(self, this_month: Month) -> Ladder {
        match self {
            Self::AllTime => Ladder::OVERALL,
            Self::Month => Ladder::Season(this_month),
            Self::LastMonth => Ladder::Season(this_month.previous()),
        }
    }
}

async fn run(context: &Context, given: &Given) -> Handled {
    let Options { against, player, variant, period } = Options::read(given)?;
    let ladder = Ladder::AllTime { variant, against };
    let period = period.unwrap_or(Period::AllTime);
    if period != Period::AllTime && (ladder != Ladder::OVERALL || player.is_some()) {
        return Err(refusal!("refusal-period-with-filter").into());
    }
    refresh_profile(context).await?;
    match (player, period) {
        (Some(person), _) => card::show(context, ladder, &person).await,
        _ if (variant, against) == (None, Some(Against::People)) => {
            let tables = table::ratings(context).await?;
            let reader = context.caller.user;
            Ok(context
                .reply(Placement::Public, move |writer| screen::ratings(&tables, reader, writer)))
        }
        (None, Period::AllTime) => show_table(context, Placement::Public, ladder, Page(0)).await,
        (None, period) => {
            show_table(context, Placement::Public, period.ladder(month(context)), Page(0)).await
        }
    }
}

pub async fn press(context: &Context, button: Button) -> Handled {
    refresh_profile(context).await?;
    // Anyone else gets a private copy, so that the page does not turn while its reader is reading.
    let place_for = |reader| {
        if reader == context.caller.user { Placement::InPlace } else { Placement::Private }
    };
    match button {
        Button::Page { ladder, page, reader } => {
            show_table(context, place_for(reader), ladder, page).await
        }
        Button::Period { period, reader } => {
            show_table(context, place_for(reader), period.ladder(month(context)), Page(0)).await
        }
        Button::Champions { before, reader } => {
            show_champions(context, place_for(reader), before).await
        }
    }
}

pub fn open_button(reader: UserId, language: Language) -> CreateButton {
    button(Button::Period { period: Period::AllTime, reader }, t!(language, "leaderboard"))
}

fn month(context: &Context) -> Month {
    context.caller.clock.now.day().month()
}

async fn show_table(
    context: &Context,
    placement: Placement,
    ladder: Ladder,
    page: Page,
) -> Handled {
    let leaderboard = read(context, ladder, page).await?;
    Ok(context.reply(placement, move |writer| screen::table(&leaderboard, writer)))
}

/// A page of the months before that one, latest first.
async fn show_champions(context: &Context, placement: Placement, mut before: Month) -> Handled {
    let Context { db, caller, .. } = context;
    let mut seasons = Vec::new();
    let mut next_page = None;
    while let Some(month) = season::before(db, caller.place.scope, before).await? {
        if seasons.len() == SEASONS_PER_PAGE {
            next_page = Some(before);
            break;
        }
        seasons.extend(season::champions(db, caller.place.scope, month).await?);
        before = month;
    }
    let reader = caller.user;
    Ok(context
        .reply(placement, move |writer| screen::champions(&seasons, next_page, reader, writer)))
}

/// Keeps up with a new name on Discord.
async fn refresh_profile(Context { db, caller, .. }: &Context) -> Result<(), Fault> {
    let mut player = players::find(db, caller.place.scope, caller.user).await?;
    if player.has_played() { db.commit(player.refresh(caller, None)).await } else { Ok(()) }
}
