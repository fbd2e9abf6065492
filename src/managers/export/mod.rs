//! `/score-export`: a server's scores as a workbook with everything, and a CSV of the main table.

mod csv;
mod records;
mod workbook;

use std::io;
use std::sync::{Arc, LazyLock};

use records::Records;
use tracing::warn;
pub use workbook::workbook;

pub use self::csv::{Csv, Purpose};
use crate::db::{Db, Fault};
use crate::discord::{
    Access, Caller, Command, Context, Handled, Line, Placement, Screen, Writer, buttons,
};
use crate::i18n::{Language, msg, t};
use crate::ids::Scope;
use crate::locks::Workers;
use crate::thinker;
use crate::time::{Clock, Day, Timestamp};

/// Held during an export, which takes much time and memory.
static EXPORTING: LazyLock<Workers> = LazyLock::new(Workers::one);

pub const COMMAND: Command = Command {
    name: "score-export",
    description: msg!("command-score-export"),
    options: Vec::new,
    access: Access::Managers,
    is_private: true,
    run: |context, _| Box::pin(run(context)),
};

buttons! {
    pub enum Button {
        "export" => Export,
    }
}

pub async fn press(context: &Context, Button::Export: Button) -> Handled {
    context.caller.check_manager()?;
    run(context).await
}

async fn run(context: &Context) -> Handled {
    let Caller { place, clock: Clock { now, .. }, file_limit, .. } = context.caller;
    let write = move |records| Export::of(&records, now, file_limit);
    let export = export(&context.db, place.scope, now.day(), write).await?;
    let export = export.map_err(|why| Fault::Database(format!("cannot write an export: {why}")))?;
    Ok(context.reply(Placement::Private, move |Writer { language, style }| match style.files {
        true => export.screen(now.day(), language),
        false => Screen::text(t!(language, "export-no-files")),
    }))
}

/// Has `write` make files of the records, on another thread. Exports run one at a time.
pub async fn export<Files: Send + 'static>(
    db: &Db,
    scope: Scope,
    today: Day,
    write: impl FnOnce(Records) -> Files + Send + 'static,
) -> Result<Files, Fault> {
    let _turn = EXPORTING.turn(scope.0).await?;
    let records = Records::read(&db.for_long_work(), scope, today).await?;
    Ok(thinker::off_thread(move || write(records)).await)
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
        let workbook =
            workbook(records, now).inspect_err(|why| warn!("cannot make a workbook: {why:#}"));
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
