//! `/score-export`.

use std::sync::Arc;

use serenity::all::CreateButton;
use serenity::async_trait;

use super::{Command, Context, Definition, Handled};
use crate::app::Export;
use crate::discord::interaction::{CustomId, Options, Placement, Press, Reply, Screen, button};
use crate::i18n::{Language, msg, t};

const EXPORT: &str = "export";

pub struct ScoreExport;

#[async_trait]
impl Command for ScoreExport {
    fn name(&self) -> &'static str {
        "score-export"
    }

    fn definition(&self) -> Definition {
        Definition::new(msg!("command-score-export"))
    }

    fn is_for_managers(&self) -> bool {
        true
    }

    async fn run(&self, context: &Context<'_>, _: &Options) -> Handled {
        export(context).await
    }

    fn buttons(&self) -> &'static [&'static str] {
        &[EXPORT]
    }

    async fn press(&self, context: &Context<'_>, _: &Press) -> Handled {
        export(context).await
    }
}

pub fn export_button(language: Language) -> CreateButton {
    button(CustomId::new(EXPORT), t!(language, "export-first"))
}

async fn export(context: &Context<'_>) -> Handled {
    let (caller, limit) = (context.caller, context.interaction.file_limit);
    let (day, language) = (caller.clock.now.day(), caller.language);
    let Export { csv, rows, is_cut } =
        context.app.export(Some(caller.place.scope), day.month(), limit).await?;
    let csv: Arc<[u8]> = csv.into();
    Ok(Reply::new(Placement::Private, move |style| {
        let text = match (style.files, is_cut) {
            (false, _) => return Screen::text(t!(language, "export-no-files")),
            (true, false) => t!(language, "export-done", rows = rows),
            (true, true) => t!(language, "export-cut", rows = rows),
        };
        Screen { file: Some((format!("scores-{day}.csv"), Arc::clone(&csv))), ..Screen::text(text) }
    }))
}
