use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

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
}

impl Location {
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
                let options = SqliteConnectOptions::from_str(url).or(Err(BadLocation::NoFile))?;
                let path = std::path::absolute(options.get_filename());
                path.map(Self::Sqlite).or(Err(BadLocation::NoFile))
            }
            Some(("postgres" | "postgresql", rest)) if rest.starts_with("//") => {
                // psql takes `user@/database?host=/socket`, but a URL needs a host after a user.
                let options = url.replacen("@/", "@localhost/", 1).parse();
                options
                    .map(|options| Self::Postgres(Box::new(options)))
                    .or(Err(BadLocation::Postgres))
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
