//! Asks a new host for the bot's token.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

use super::Console;
use crate::config::{self, Token};

const STEPS: &str = "\
The bot needs a Discord token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Open its Bot page, choose Reset Token and copy the token.";

/// Asks until a token passes the check, then saves it. `None` if they want the preview instead.
pub async fn ask_for_token(
    is_accepted: impl AsyncFn(&Token) -> Result<bool>,
) -> Result<Option<Token>> {
    if let Some(stray) = config::stray_token() {
        ensure!(io::stdin().is_terminal(), "DISCORD_TOKEN is not set. {stray}");
        Console.say(&format!("There is no token yet. {stray}"))?;
    }
    ensure!(
        io::stdin().is_terminal(),
        "DISCORD_TOKEN is not set.\n{STEPS}\n  \
         3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env here.\n\
         To try it with no token, run: tictactoe demo (in a browser) or tictactoe play"
    );
    Console.say(STEPS)?;
    Console.say("Or just press Enter, to play in a preview in your browser with no token.")?;
    loop {
        let typed = rpassword::prompt_password("Paste the token (it stays hidden): ")
            .context("no token was given. Set DISCORD_TOKEN in the environment or in .env")?;
        if typed.trim().is_empty() {
            return Ok(None);
        }
        match typed.parse() {
            Ok(token) if is_accepted(&token).await? => {
                config::save_token(&token)?;
                Console.say("Saved the token in .env.")?;
                return Ok(Some(token));
            }
            Ok(_) => {
                Console.say("Discord rejected that token. Copy a new one from the Bot page.")?
            }
            Err(why) => Console.say(&format!("That is not a token: {why}"))?,
        }
    }
}

/// Windows closes the window of a program that was double-clicked as soon as that ends. A service
/// has no such window, and must not wait.
pub fn keep_window_open() {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        Console.ask("Press Enter to close.").ok();
    }
}
