use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::game::Refusal;

const VERSION: &str = "1:";

/// What a button, menu or form stands for: `1:name:argument:argument`.
///
/// Ids live on in old messages, so a released name and its arguments keep their meaning for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomId(String);

impl CustomId {
    pub fn new(name: &str) -> Self {
        const USUAL_LENGTH: usize = 48;
        Self(String::with_capacity(USUAL_LENGTH) + name)
    }

    pub fn with(mut self, argument: impl Display) -> Self {
        write!(self.0, ":{argument}").ok();
        self
    }

    pub fn with_optional(self, argument: Option<impl Display>) -> Self {
        argument.into_iter().fold(self, Self::with)
    }

    pub fn parse(id: &str) -> Option<Self> {
        id.strip_prefix(VERSION).map(Self::new)
    }

    pub fn name(&self) -> &str {
        self.0.split(':').next().unwrap_or_default()
    }

    /// Counted from 0.
    pub fn argument<T: FromStr>(&self, index: usize) -> Result<T, Refusal> {
        self.optional(index)?.ok_or(Refusal::Unknown)
    }

    pub fn optional<T: FromStr>(&self, index: usize) -> Result<Option<T>, Refusal> {
        self.0.split(':').nth(index + 1).map(str::parse).transpose().or(Err(Refusal::Unknown))
    }
}

impl Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}{}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_comes_back_as_it_was_written() {
        let id = CustomId::new("page").with("all/all").with(2).with_optional(None::<u8>);
        assert_eq!(id.to_string(), "1:page:all/all:2");
        let id = CustomId::parse("1:page:all/all:2").unwrap();
        assert_eq!((id.name(), id.argument(1), id.optional::<u8>(2)), ("page", Ok(2), Ok(None)));
    }

    #[test]
    fn garbled_ids_mean_nothing() {
        assert_eq!(["", "1", "2:cancel"].map(CustomId::parse), [None, None, None]);
        let id = CustomId::parse("1:play:x:256").unwrap();
        assert_eq!([0, 1, 2].map(|index| id.argument::<u8>(index)), [Err(Refusal::Unknown); 3]);
    }
}
