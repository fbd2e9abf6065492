use std::path::PathBuf;
use std::str::FromStr;
use std::{env, fmt};

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

/// Where the data lives. It has no `Debug`, which would print the password.
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLocation {
    #[error("it must start with sqlite: or postgres://, as in sqlite:data/tictactoe.db")]
    Scheme,
    #[error("it must name a file, as in sqlite:data/tictactoe.db, or games would be lost on exit")]
    NoFile,
    #[error(
        "write it as postgres://user:password@host:5432/database, and percent-encode any of \
         / ? # @ % in the password"
    )]
    Postgres,
    #[error("that ~ is not this user's home folder. Write the whole path")]
    NoHome,
    #[error("its sslmode must be disable, prefer, require, verify-ca or verify-full")]
    SslMode,
    #[error("its path begins with a variable, which nothing has expanded. Write the whole path")]
    Variable,
    #[error("its path begins with a quote or a space. Write the path straight after sqlite:")]
    Quoted,
    #[error("its path is one for Windows, and this is another system. Write a path of this one")]
    WindowsPath,
    #[error("SQLite cannot take its parameter `{0}`. Remove that")]
    Parameter(String),
}

impl Location {
    /// The SQLite file of exactly that name, with no `~` expanded, if there is one.
    pub fn existing_file(url: &str) -> Option<PathBuf> {
        let path = file_name(url).filter(|path| url.starts_with("sqlite:") && path.is_file())?;
        std::path::absolute(path).ok()
    }
}

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(url: &str) -> Result<Self, BadLocation> {
        match url.split_once(':') {
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err(BadLocation::NoFile)
            }
            Some(("sqlite", rest)) => sqlite_path(url, rest).map(Self::Sqlite),
            Some(("postgres" | "postgresql", rest)) if rest.starts_with("//") => {
                postgres_options(url).map(|options| Self::Postgres(Box::new(options)))
            }
            _ => Err(BadLocation::Scheme),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            // In a mistyped URL, any part may be a piece of the password.
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

/// `rest` is what follows the scheme.
fn sqlite_path(url: &str, rest: &str) -> Result<PathBuf, BadLocation> {
    let (written, parameters) = rest.split_once('?').unwrap_or((rest, ""));
    let is_refused = |pair: &&str| file_name(&format!("sqlite:any?{pair}")).is_none();
    if let Some(pair) = parameters.split('&').find(is_refused) {
        let is_plain = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
        return Err(BadLocation::Parameter(pair.chars().take_while(is_plain).take(20).collect()));
    }
    let first_part = written.split(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
    if first_part.starts_with(['"', '\'', ' ']) {
        return Err(BadLocation::Quoted);
    }
    if is_variable(first_part) {
        return Err(BadLocation::Variable);
    }
    let path = file_name(url).ok_or(BadLocation::NoFile)?;
    // People write three slashes before any path, as in `sqlite:///C:/bot/scores.db`.
    let text = path.to_string_lossy();
    let unrooted = text.trim_start_matches(['/', '\\']);
    let path = match first_part.as_bytes() {
        [drive, b':'] if drive.is_ascii_alphabetic() && cfg!(windows) => unrooted.into(),
        [drive, b':'] if drive.is_ascii_alphabetic() => return Err(BadLocation::WindowsPath),
        b"~" => {
            let in_home = unrooted.trim_start_matches('~').trim_start_matches(['/', '\\']);
            env::home_dir().ok_or(BadLocation::NoHome)?.join(in_home)
        }
        [b'~', ..] => return Err(BadLocation::NoHome),
        _ => path.clone(),
    };
    std::path::absolute(path).or(Err(BadLocation::NoFile))
}

/// As shells, Windows and systemd write them: `$HOME`, `%APPDATA%` and `%h`.
fn is_variable(part: &str) -> bool {
    match part.as_bytes() {
        [b'$', ..] => true,
        [b'%', letter] | [b'%', letter, .., b'%'] => {
            letter.is_ascii_alphabetic() || *letter == b'_'
        }
        // A percent-encoded letter, such as `%C3%A9`, begins a name.
        [b'%', high, low, ..] => !(high.is_ascii_hexdigit() && low.is_ascii_hexdigit()),
        _ => false,
    }
}

fn file_name(url: &str) -> Option<PathBuf> {
    SqliteConnectOptions::from_str(url).ok().map(|options| options.get_filename().to_owned())
}

/// Also takes the spellings of other clients, which hosted databases hand out.
fn postgres_options(url: &str) -> Result<PgConnectOptions, BadLocation> {
    // psql takes `user@/database?host=/socket`, but a URL needs a host after a user.
    let mut url: Url =
        url.replacen("@/", "@localhost/", 1).parse().or(Err(BadLocation::Postgres))?;
    let mut parameters: Vec<_> = url.query_pairs().into_owned().collect();
    let ssl_mode = ssl_mode(&parameters)?;
    parameters.retain(|(name, value)| !is_ssl_mode(name) && !is_system_root(name, value));
    url.query_pairs_mut().clear().extend_pairs(parameters);
    let options = PgConnectOptions::from_url(&url).or(Err(BadLocation::Postgres))?;
    Ok(match ssl_mode {
        Some(mode) => options.ssl_mode(mode),
        None => options,
    })
}

/// sqlx checks a certificate only if `sslmode` says so, but other parameters ask for that too.
fn ssl_mode(parameters: &[(String, String)]) -> Result<Option<PgSslMode>, BadLocation> {
    let has = |test: fn(&str, &str) -> bool| parameters.iter().any(|(name, it)| test(name, it));
    let written = parameters.iter().rfind(|(name, _)| is_ssl_mode(name)).map(|(_, it)| it.as_str());
    let mode = match written {
        Some("no-verify") => Some(PgSslMode::Require),
        other => other.map(str::parse).transpose().or(Err(BadLocation::SslMode))?,
    };
    // sqlx has no channel binding. A full check keeps out the same impostor.
    if has(is_system_root) || has(|name, value| name == "channel_binding" && value == "require") {
        return Ok(Some(PgSslMode::VerifyFull));
    }
    let names_authority = has(|name, _| is_root(name)) || env::var_os("PGSSLROOTCERT").is_some();
    let is_required = matches!(mode, Some(PgSslMode::Require)) && written != Some("no-verify");
    let is_unsaid = mode.is_none() && env::var_os("PGSSLMODE").is_none();
    Ok(if names_authority && (is_required || is_unsaid) { Some(PgSslMode::VerifyCa) } else { mode })
}

fn is_ssl_mode(name: &str) -> bool {
    matches!(name, "sslmode" | "ssl-mode")
}

fn is_root(name: &str) -> bool {
    matches!(name, "sslrootcert" | "ssl-root-cert" | "ssl-ca")
}

fn is_system_root(name: &str, value: &str) -> bool {
    is_root(name) && value == "system"
}
