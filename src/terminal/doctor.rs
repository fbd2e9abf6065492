//! `tictactoe doctor`.

use anyhow::{Result, ensure};

use super::Console;
use crate::config::Settings;
use crate::discord::transport::{self, Api};
use crate::finding::Finding;
use crate::store;

pub async fn doctor() -> Result<()> {
    Console.say(concat!("tictactoe ", env!("CARGO_PKG_VERSION")))?;
    let findings = match Settings::load() {
        Ok(settings) => examine(&settings).await?,
        Err(error) => vec![Finding::of_error(".env", error)],
    };
    for Finding { subject, text, fix } in &findings {
        match fix {
            None => Console.say(&format!("ok    {subject}: {text}"))?,
            Some(fix) => Console.say(&format!("FAIL  {subject}: {text}\n      Fix: {fix}"))?,
        }
    }
    let failures = findings.iter().filter(|finding| finding.fix.is_some()).count();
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
        findings.push(store::inspect(&database).await);
    }
    Ok(findings)
}
