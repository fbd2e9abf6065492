use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use serde_json::Value;

use crate::game::{Refusal, UserId};

/// The options given to a command. A value that no definition offers is refused as unknown.
#[derive(Default, Deserialize)]
pub struct Options(Vec<Given>);

#[derive(Deserialize)]
struct Given {
    name: String,
    #[serde(default)]
    value: Value,
}

impl Options {
    pub fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>, Refusal> {
        self.read(name, |value| value.as_str()?.parse().ok())
    }

    pub fn flag(&self, name: &str) -> Result<bool, Refusal> {
        Ok(self.read(name, Value::as_bool)?.unwrap_or_default())
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Refusal> {
        self.read(name, |value| value.as_u64().filter(|number| range.contains(number)))
    }

    pub fn user(&self, name: &str) -> Result<Option<UserId>, Refusal> {
        Ok(self.choice(name)?.map(|id: u64| UserId(id.cast_signed())))
    }

    fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let given = self.0.iter().find(|given| given.name == name);
        given.map(|given| read(&given.value).ok_or(Refusal::Unknown)).transpose()
    }
}
