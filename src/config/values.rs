//! Settings that have a type of their own.

use std::str::FromStr;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use url::{Host, Url};

/// A bot token. It has no `Debug` or `Display`, so that it cannot be logged by accident.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn authorization(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wrapping = |c: char| c.is_whitespace() || matches!(c, '"' | '\'');
        let text = text.trim_matches(wrapping);
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => {
                token.trim_matches(wrapping)
            }
            _ => text,
        };
        if token.is_empty() || !token.chars().all(|c| c.is_ascii_graphic()) {
            return Err("a token is one word of ASCII. Copy it again from the Bot page at \
                https://discord.com/developers/applications.");
        }
        Ok(Self(token.to_owned()))
    }
}

/// The scheme, host and port of a proxy or stand-in for Discord's API.
#[derive(Clone)]
pub struct ApiOrigin(Url);

impl ApiOrigin {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }
}

impl FromStr for ApiOrigin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == format!("{}/", url.origin().ascii_serialization())
        };
        let advice = "it must be only a scheme, host and port, such as http://127.0.0.1:8080.";
        text.parse().ok().filter(is_origin).map(Self).ok_or(advice)
    }
}

/// Which log lines to print. Warnings show unless it plainly says otherwise.
#[derive(Clone)]
pub struct LogFilter(pub Targets);

impl FromStr for LogFilter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace("warning", "warn").replace(' ', "");
        // An empty directive would stand for `error`.
        let text = text.split(',').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(",");
        let targets: Targets =
            text.parse().or(Err("it must be a level or a filter, such as tictactoe=debug."))?;
        let has_level = targets.default_level().is_some();
        Ok(Self(if has_level { targets } else { targets.with_default(Level::WARN) }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Requests to this machine must not go to the proxy that `HTTPS_PROXY` names.
    #[test]
    fn every_spelling_of_this_machine_is_loopback() {
        let is_loopback = |origin: &str| origin.parse::<ApiOrigin>().unwrap().is_loopback();
        for origin in ["http://127.0.0.1:80", "http://[::1]:80", "http://LOCALHOST"] {
            assert!(is_loopback(origin), "{origin}");
        }
        for origin in ["https://192.0.2.1", "https://[2001:db8::1]", "https://localhost.example"] {
            assert!(!is_loopback(origin), "{origin}");
        }
    }
}
