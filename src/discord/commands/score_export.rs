//! `/score-export`.

use std::io;
use std::sync::Arc;

use tracing::warn;

use super::{Context, Handled};
use crate::app::{Caller, Fault, Records};
use crate::discord::interaction::buttons::ExportButton;
use crate::discord::interaction::{Placement, Reply, Screen};
use crate::game::{Day, Timestamp};
use crate::i18n::{Language, msg, t};
use crate::spreadsheet::{self, Csv, Purpose};
use crate::text::Line;

pub async fn press(context: &Context<'_>, ExportButton::Export: ExportButton) -> Handled {
    context.check_manager()?;
    run(context).await
}

pub async fn run(context: &Context<'_>) -> Handled {
    let Caller { place, language, clock, .. } = context.caller;
    let limit = context.interaction.file_limit;
    let write = move |records| Export::of(&records, clock.now, limit);
    let export = context.app.export(place.scope, clock.now.day(), write).await?;
    let export = export.map_err(|why| Fault::Database(format!("cannot write an export: {why}")))?;
    Ok(Reply::new(Placement::Private, move |style| match style.files {
        true => export.screen(clock.now.day(), language),
        false => Screen::text(t!(language, "export-no-files")),
    }))
}

/// Each file is within Discord's limit.
struct Export {
    csv: Arc<[u8]>,
    rows: usize,
    is_cut: bool,
    workbook: Option<Arc<[u8]>>,
}

impl Export {
    fn of(records: &Records, now: Timestamp, limit: usize) -> io::Result<Self> {
        let mut csv = Csv::new(Purpose::Spreadsheet, now.day().month())?;
        csv.add(records)?;
        let whole = csv.into_bytes()?;
        let fitting = &whole[..limit.min(whole.len())];
        let whole_lines = fitting.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let csv = &fitting[..whole_lines];
        let lines = csv.iter().filter(|&&byte| byte == b'\n').count();
        let workbook = spreadsheet::workbook(records, now)
            .inspect_err(|why| warn!("cannot make a workbook: {why:#}"));
        Ok(Self {
            csv: csv.into(),
            rows: lines.saturating_sub(1),
            is_cut: csv.len() < whole.len(),
            workbook: workbook.ok().filter(|bytes| bytes.len() <= limit).map(Arc::from),
        })
    }

    fn screen(&self, day: Day, language: Language) -> Screen {
        let id = if self.is_cut { msg!("export-cut") } else { msg!("export-done") };
        let mut text = vec![Line::Plain(t!(language, id, rows = self.rows))];
        let mut files = vec![(format!("scores-{day}.csv"), Arc::clone(&self.csv))];
        match &self.workbook {
            Some(workbook) => {
                text.push(Line::Aside(t!(language, "export-workbook")));
                files.push((format!("scores-{day}.xlsx"), Arc::clone(workbook)));
            }
            None => text.push(Line::Plain(t!(language, "export-no-workbook"))),
        }
        Screen { files, ..Screen::lines(&text) }
    }
}
