//! `tictactoe export`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::Console;
use crate::db::Db;
use crate::ids::Scope;
use crate::managers::export::{self, Csv, Purpose};
use crate::scores::standings;
use crate::time::Timestamp;

pub async fn export(
    db: &Db,
    server: Option<u64>,
    is_plain: bool,
    workbook: Option<PathBuf>,
) -> Result<()> {
    let now = Timestamp::from(SystemTime::now());
    let server = server.map(|id| Scope(id.cast_signed()));
    let mut scopes = standings::scopes(db).await?;
    scopes.retain(|&scope| server.is_none_or(|server| server == scope));
    ensure!(
        server.is_none() || !scopes.is_empty(),
        "that server has no scores. Leave out --server to see the ids of those that have."
    );
    if let Some((scope, file)) = server.zip(workbook) {
        let bytes =
            export::export(db, scope, now.day(), move |it| export::workbook(&it, now)).await??;
        fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
        return Ok(Console.say(&format!("Wrote {}.", file.display()))?);
    }
    let purpose = if is_plain { Purpose::Script } else { Purpose::Spreadsheet };
    let mut csv = Csv::new(purpose, now.day().month())?;
    for scope in scopes {
        csv = export::export(db, scope, now.day(), move |records| csv.add(&records).map(|()| csv))
            .await??;
    }
    Ok(io::stdout().write_all(&csv.into_bytes()?)?)
}
