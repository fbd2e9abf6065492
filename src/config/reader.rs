//! Finds each setting's text, and keeps track of where it came from and what was wrong with it.

use std::collections::HashMap;
use std::env;
use std::num::ParseIntError;
use std::str::FromStr;

use super::{BadSetting, CONTACT, DATABASE, ListenAddress, TOKEN, env_file};

pub struct Reader {
    file: HashMap<String, String>,
    pub sources: Vec<(&'static str, String)>,
    pub mistakes: Vec<BadSetting>,
}

impl Reader {
    pub const fn new(file: HashMap<String, String>) -> Self {
        Self { file, sources: Vec::new(), mistakes: Vec::new() }
    }

    pub fn parse<T: FromStr<Err: ToString>>(&mut self, name: &'static str) -> Option<T> {
        let text = self.text(name)?;
        self.accept(name, text.parse())
    }

    /// A number's own error would not say what the setting takes, so `fix` stands in for it.
    pub fn number<T: FromStr<Err = ParseIntError>>(
        &mut self,
        name: &'static str,
        fix: &str,
    ) -> Option<T> {
        let text = self.text(name)?;
        self.accept(name, text.parse().or(Err(fix)))
    }

    pub fn address(&mut self, name: &'static str, default_host: &str) -> Option<ListenAddress> {
        self.parse(name).map(|address: ListenAddress| address.or_on(default_host))
    }

    /// The value, or else a note of what is wrong with that setting.
    pub fn accept<T>(&mut self, name: &'static str, parsed: Result<T, impl ToString>) -> Option<T> {
        let bad = |fix: String| BadSetting { name, written_as: name.to_owned(), fix };
        parsed.map_err(|fix| self.mistakes.push(bad(fix.to_string()))).ok()
    }

    /// The environment wins over `.env`. An empty value counts as none, so it never hides a real one.
    fn text(&mut self, name: &'static str) -> Option<String> {
        let pointer = format!("{name}_FILE");
        let in_environment = [&pointer, name].map(from_environment);
        let in_file = [&pointer, name].map(|name| self.file.get(name).cloned());
        for (place, found) in [("the environment", in_environment), (".env", in_file)] {
            let [path, value] =
                found.map(|text| Some(text?.trim().to_owned()).filter(|text| !text.is_empty()));
            // A secret's file comes first, because an image may have a default under the plain name.
            if let Some(path) = path.filter(|_| [TOKEN, DATABASE].contains(&name)) {
                self.sources.push((name, format!("the file that {pointer} names in {place}")));
                let bad = |fix| BadSetting { name, written_as: pointer, fix };
                return env_file::read_secret(&path)
                    .map_err(|fix| self.mistakes.push(bad(fix)))
                    .ok();
            }
            if value.is_some() {
                self.sources.push((name, place.to_owned()));
                return value;
            }
        }
        None
    }
}

pub fn variable(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().into_owned())
}

/// systemd and `docker run --env-file` leave a line's quotes and comment on its value. But in free
/// text, a `#` is more likely a channel than a comment.
fn from_environment(name: &str) -> Option<String> {
    let value = variable(name)?;
    let is_free_text = name == CONTACT && !value.trim_start().starts_with(['"', '\'', '“', '‘']);
    Some(if is_free_text { value } else { env_file::unquote(&value) })
}
