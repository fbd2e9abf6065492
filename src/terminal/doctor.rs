//! `tictactoe doctor`.

use std::env;

use anyhow::{Result, ensure};

use super::Console;
use crate::config::Settings;
use crate::discord::transport::{self, Api};
use crate::finding::{Finding, Health, Problem};
use crate::store::{self, Backups};

pub async fn doctor() -> Result<()> {
    Console.say(concat!("tictactoe ", env!("CARGO_PKG_VERSION")))?;
    let findings = match Settings::load() {
        Ok(settings) => examine(&settings).await?,
        Err(problem) => vec![Finding::of(".env", Err(problem))],
    };
    for Finding { subject, health } in &findings {
        Console.say(&match health {
            Health::Fine(text) => format!("ok    {subject}: {text}"),
            Health::Note(text) => format!("note  {subject}: {text}"),
            Health::Bad(Problem { cause, fix }) => {
                format!("FAIL  {subject}: {cause}\n      Fix: {}", fix.replace('\n', "\n      "))
            }
        })?;
    }
    let failures = findings.iter().filter(|it| matches!(it.health, Health::Bad(_))).count();
    ensure!(failures == 0, "{failures} of {} checks failed.", findings.len());
    Ok(())
}

/// A setting that is wrong has its own finding, so what depends on it is left out.
async fn examine(settings: &Settings) -> Result<Vec<Finding>> {
    let mut findings = settings.findings();
    if let (Ok(Some(token)), Ok(origin)) = (settings.token(), settings.api_origin()) {
        let has_endpoint = !matches!(settings.interactions_address(), Ok(None));
        let guild = settings.guild().ok().flatten();
        findings.extend(transport::examine(&Api::new(&token, origin)?, guild, has_endpoint).await);
    }
    if let Ok(database) = settings.database() {
        findings.push(Finding::of("Database", store::inspect(&database).await));
        findings.extend(database.backups().iter().flat_map(Backups::findings));
    }
    if let Err(full) = store::check_room(&env::temp_dir()) {
        findings.push(Finding::of("Temporary folder, for exports", Err(full)));
    }
    Ok(findings)
}
