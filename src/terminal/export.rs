//! `tictactoe export`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::Console;
use crate::app::App;
use crate::game::{Scope, Timestamp};
use crate::spreadsheet::{self, Csv, Purpose};

pub async fn export(
    app: &App,
    server: Option<u64>,
    is_plain: bool,
    workbook: Option<PathBuf>,
) -> Result<()> {
    let now = Timestamp::from(SystemTime::now());
    let server = server.map(|id| Scope(id.cast_signed()));
    let mut scopes = app.scopes().await?;
    scopes.retain(|&scope| server.is_none_or(|server| server == scope));
    ensure!(
        server.is_none() || !scopes.is_empty(),
        "that server has no scores. Leave out --server to see the ids of those that have."
    );
    if let Some((scope, file)) = server.zip(workbook) {
        let bytes =
            app.export(scope, now.day(), move |it| spreadsheet::workbook(&it, now)).await??;
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
        return Ok(Console.say(&format!("Wrote {}.", file.display()))?);
    }
    let purpose = if is_plain { Purpose::Script } else { Purpose::Spreadsheet };
    let mut csv = Csv::new(purpose, now.day().month())?;
    for scope in scopes {
        csv =
            app.export(scope, now.day(), move |records| csv.add(&records).map(|()| csv)).await??;
    }
    Ok(io::stdout().write_all(&csv.into_bytes()?)?)
}
