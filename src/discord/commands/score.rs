//! `/score [against] [player] [variant]`.

use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::app::{Leaderboard, Page};
use crate::discord::interaction::{CustomId, Options, Person, Placement, Press, Screen, pager};
use crate::game::{Against, Ladder, UserId};
use crate::i18n::msg;
use crate::text::{Writer, opponent_name};

/// With the ladder, the page and the person who asked for the table.
const PAGE: &str = "page";

pub struct Score;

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
    }

    async fn run(&self, context: &Context<'_>, options: &Options) -> Handled {
        let ladder =
            Ladder { variant: options.choice("variant")?, against: options.choice("against")? };
        match context.person(options.user("player")?)? {
            Some(person) => show_card(context, ladder, person).await,
            None => show_table(context, Placement::Public, ladder, Page::default()).await,
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[PAGE]
    }

    async fn press(&self, context: &Context<'_>, Press { id, .. }: &Press) -> Handled {
        // Anyone else gets a copy, so that the table does not turn under its reader.
        let is_reader = UserId(id.argument(2)?) == context.caller.user;
        let placement = if is_reader { Placement::InPlace } else { Placement::Private };
        show_table(context, placement, id.argument(0)?, Page(id.argument(1)?)).await
    }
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

fn table(leaderboard: &Leaderboard, reader: UserId, writer: Writer) -> Screen {
    let id_of = |page| CustomId::new(PAGE).with(leaderboard.ladder).with(page).with(reader.0);
    Screen::lines(&writer.leaderboard(leaderboard)).with_buttons(pager(
        leaderboard.page,
        leaderboard.has_more,
        writer.language,
        id_of,
    ))
}
