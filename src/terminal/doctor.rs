//! `tictactoe doctor`.

use std::env;

use anyhow::{Result, ensure};

use super::Console;
use crate::config::{self, API_SETTINGS, Config, DATABASE_SETTINGS};
use crate::db;
use crate::db::admin;
use crate::finding::{Finding, Health, Problem};
use crate::transport::{self, Api};

pub async fn doctor() -> Result<()> {
    Console.say(concat!("tictactoe ", env!("CARGO_PKG_VERSION")))?;
    let findings = match Config::read() {
        Ok(config) => examine(config).await?,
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
async fn examine(config: Config) -> Result<Vec<Finding>> {
    let mut findings = settings(&config);
    if let (Some(token), Ok(())) = (&config.token, config.check(API_SETTINGS)) {
        let api = Api::new(token, config.api_origin.clone())?;
        let has_endpoint =
            config.interactions_address.is_some() || config.check(&["INTERACTIONS_ADDR"]).is_err();
        findings.extend(transport::examine(&api, config.guild, has_endpoint).await);
    }
    if config.check(DATABASE_SETTINGS).is_ok() {
        findings.push(Finding::of("Database", admin::inspect(&config.database).await));
        findings.extend(config.database.findings().await);
    }
    if let Err(full) = db::check_room(&env::temp_dir()) {
        findings.push(Finding::of("Temporary folder, for exports", Err(full)));
    }
    findings.extend(config.cautions);
    Ok(findings)
}

/// One for each setting that is given or needed.
fn settings(config: &Config) -> Vec<Finding> {
    let is_given = |wanted| config.sources.iter().any(|&(name, _)| name == wanted);
    let mut findings = Vec::new();
    if !is_given("DISCORD_TOKEN") {
        let usual = "Put it in the environment, or in .env in this folder.";
        findings.push(Finding::bad(
            "DISCORD_TOKEN",
            "not set",
            config::stray_token().unwrap_or(usual.into()),
        ));
    }
    if !is_given("DATABASE_URL") {
        findings.push(Finding::fine("DATABASE_URL", "the default"));
    }
    findings.extend(config.sources.iter().map(|(name, source)| match config.check(&[name]) {
        Ok(()) => Finding::fine(name, format!("from {source}")),
        Err(bad) if bad.written_as == *name => {
            Finding::bad(name, format!("wrong in {source}"), bad.fix)
        }
        Err(bad) => Finding::bad(name, format!("{} is wrong", bad.written_as), bad.fix),
    }));
    findings
}
