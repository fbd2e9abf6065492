//! Where a setting's text comes from.

use std::collections::HashMap;
use std::env;

use anyhow::{Result, anyhow};

use super::env_file;

/// These may also be given as `NAME_FILE`, as Docker secrets and systemd credentials do it.
const SECRETS: [&str; 2] = [super::TOKEN, super::DATABASE];

pub struct Sources {
    file: HashMap<String, String>,
}

pub struct Given {
    pub value: String,
    pub source: String,
}

impl Sources {
    pub fn load() -> Result<Self> {
        Ok(Self { file: env_file::load()? })
    }

    /// The environment wins over `.env`. An empty value counts as none, so it never hides a real one.
    pub fn get(&self, name: &str) -> Result<Option<Given>> {
        let pointer = format!("{name}_FILE");
        for (place, file) in [("the environment", None), (".env", Some(&self.file))] {
            let look_up = |name: &str| match file {
                Some(file) => file.get(name).cloned(),
                None => raw(name).map(|value| env_file::unwrap(&value)),
            };
            let find = |name| {
                look_up(name).map(|it: String| it.trim().to_owned()).filter(|it| !it.is_empty())
            };
            // First, because an image may have a default under the plain name.
            if let Some(path) = find(&pointer).filter(|_| SECRETS.contains(&name)) {
                let value =
                    read_secret(&path).map_err(|why| anyhow!("{pointer} is wrong: {why}"))?;
                return Ok(Some(Given {
                    value,
                    source: format!("the file that {pointer} names in {place}"),
                }));
            }
            if let Some(value) = find(name) {
                return Ok(Some(Given { value, source: place.to_owned() }));
            }
        }
        Ok(None)
    }
}

/// From the environment, with any quotes and comment still on it.
pub fn raw(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().into_owned())
}

/// The path is not repeated, in case the secret itself was put there.
fn read_secret(path: &str) -> Result<String> {
    let text = env_file::read_text(path.as_ref()).map_err(|error| {
        anyhow!("its file cannot be read: {error}. It must be the path of a file that this user may read.")
    })?;
    let secret = env_file::unwrap(text.trim());
    if secret.is_empty() {
        Err(anyhow!("its file is empty. Put the secret in it."))
    } else {
        Ok(secret)
    }
}
