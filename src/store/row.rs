//! What a query returns, from either database.

use std::str::FromStr;
use std::sync::Arc;

use super::Fault;
use super::statement::Value;
use crate::game::Tally;
use crate::rules::{Move, Record};

pub struct Row {
    pub columns: Arc<[String]>,
    pub values: Vec<Value>,
}

/// What a column can be read as.
pub trait FromValue<'a>: Sized {
    fn from_value(value: &'a Value) -> Option<Self>;
}

impl FromValue<'_> for i64 {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Integer(integer) = value { *integer } else { None }
    }
}

impl<'a> FromValue<'a> for &'a str {
    fn from_value(value: &'a Value) -> Option<Self> {
        if let Value::Text(text) = value { text.as_deref() } else { None }
    }
}

impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {
    fn from_value(value: &'a Value) -> Option<Self> {
        match value {
            Value::Integer(None) | Value::Text(None) => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}

impl Row {
    pub fn get<'a, T: FromValue<'a>>(&'a self, column: &'static str) -> Result<T, Fault> {
        let value = self.columns.iter().zip(&self.values).find(|(name, _)| *name == column);
        value.and_then(|(_, value)| T::from_value(value)).ok_or(Fault::Unreadable(column))
    }

    pub fn parse<T>(
        &self,
        column: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.parse_optional(column, parse)?.ok_or(Fault::Unreadable(column))
    }

    pub fn parse_optional<T>(
        &self,
        column: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let text: Option<&str> = self.get(column)?;
        text.map(|text| parse(text).ok_or(Fault::Unreadable(column))).transpose()
    }

    /// A value that is stored by its name.
    pub fn named<T: FromStr>(&self, column: &'static str) -> Result<T, Fault> {
        self.parse(column, |name| name.parse().ok())
    }

    pub fn optional<T: FromStr>(&self, column: &'static str) -> Result<Option<T>, Fault> {
        self.parse_optional(column, |name| name.parse().ok())
    }

    /// NULL, as from a join that found nothing, is not set.
    pub fn flag(&self, column: &'static str) -> Result<bool, Fault> {
        Ok(self.get::<Option<i64>>(column)?.is_some_and(|value| value != 0))
    }

    pub fn moves(&self) -> Result<Vec<Move>, Fault> {
        let number = |text: &str| text.parse().ok().map(Move::numbered);
        self.parse("moves", |moves| moves.split_whitespace().map(number).collect())
    }

    /// From the columns `variant` and `moves`.
    pub fn record(&self) -> Result<Record, Fault> {
        Record::replay(self.named("variant")?, self.moves()?).or(Err(Fault::Unreadable("moves")))
    }

    pub fn tally(&self) -> Result<Tally, Fault> {
        Ok(Tally {
            wins: self.get("wins")?,
            draws: self.get("draws")?,
            losses: self.get("losses")?,
        })
    }
}
