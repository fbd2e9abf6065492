use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

use super::OpenError;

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
}

impl Location {
    /// The SQLite file of exactly that name, if there is one.
    pub fn existing_file(url: &str) -> Option<Self> {
        let path = file_name(url).filter(|path| url.starts_with("sqlite:") && path.is_file())?;
        std::path::absolute(path).ok().map(Self::Sqlite)
    }

    /// For commands that should not make a new, empty database.
    pub fn check_exists(&self) -> Result<(), OpenError> {
        match self {
            Self::Sqlite(path) if !path.exists() => Err(OpenError::Missing(path.clone())),
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(url: &str) -> Result<Self, BadLocation> {
        match url.split_once(':') {
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err(BadLocation::NoFile)
            }
            Some(("sqlite", _)) => {
                let path = file_name(url).ok_or(BadLocation::NoFile)?;
                let path = match path.strip_prefix("~") {
                    Ok(rest) => std::env::home_dir().ok_or(BadLocation::NoHome)?.join(rest),
                    Err(_) if path.to_string_lossy().starts_with('~') => {
                        return Err(BadLocation::NoHome);
                    }
                    Err(_) => path,
                };
                std::path::absolute(path).map(Self::Sqlite).or(Err(BadLocation::NoFile))
            }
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

fn file_name(url: &str) -> Option<PathBuf> {
    SqliteConnectOptions::from_str(url).ok().map(|options| options.get_filename().to_owned())
}

fn parse_url(url: &str) -> Option<Url> {
    // psql takes `user@/database?host=/socket`, but a URL needs a host after a user.
    url.replacen("@/", "@localhost/", 1).parse().ok()
}

/// Also takes the spellings of other clients, which hosted databases hand out.
fn postgres_options(url: &str) -> Result<PgConnectOptions, BadLocation> {
    let mut url = parse_url(url).ok_or(BadLocation::Postgres)?;
    let mut parameters = Vec::new();
    for (name, value) in url.query_pairs() {
        let (name, value) = match (&*name, &*value) {
            ("sslmode", "no-verify") => ("sslmode", "require"),
            ("sslrootcert", "system") => ("sslmode", "verify-full"),
            ("sslmode", mode) if mode.parse::<PgSslMode>().is_err() => {
                return Err(BadLocation::SslMode);
            }
            other => other,
        };
        parameters.push((name.to_owned(), value.to_owned()));
    }
    url.query_pairs_mut().clear().extend_pairs(parameters);
    PgConnectOptions::from_url(&url).or(Err(BadLocation::Postgres))
}

/// The names of a PostgreSQL URL's parameters that have no effect.
pub fn ignored_parameters(url: &str) -> Vec<String> {
    const KNOWN: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert sslkey \
        ssl-key statement-cache-capacity host hostaddr port dbname user password application_name options";
    let is_known =
        |name: &str| KNOWN.split(' ').any(|known| known == name) || name.starts_with("options[");
    // Anything else may be a piece of a password.
    let is_word = |name: &str| name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
    let Some(url) = parse_url(url).filter(|url| url.scheme().starts_with("postgres")) else {
        return Vec::new();
    };
    let ignored = url.query_pairs().filter(|(name, value)| {
        !is_known(name) && is_word(name) && !value.is_empty() && !value.contains('@')
    });
    ignored.map(|(name, _)| name.into_owned()).collect()
}
