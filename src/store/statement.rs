//! Statements and rows in a form that both databases take.

use std::str::FromStr;

use sqlx::postgres::PgRow;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Decode, Postgres, Row as _, Sqlite, Type};

use super::Fault;
use crate::game::Tally;
use crate::rules::{Move, Record};

pub struct Statement {
    sql: &'static str,
    values: Vec<Value>,
    is_guard: bool,
}

/// PostgreSQL needs the type even of a NULL.
enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl Statement {
    pub const fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), is_guard: false }
    }

    pub fn integer(mut self, value: impl Into<Option<i64>>) -> Self {
        self.values.push(Value::Integer(value.into()));
        self
    }

    pub fn flag(self, is_set: bool) -> Self {
        self.integer(i64::from(is_set))
    }

    pub fn moves(self, moves: &[Move]) -> Self {
        self.text(moves.iter().map(|made| made.number().to_string()).collect::<Vec<_>>().join(" "))
    }

    pub fn tally(self, tally: Tally) -> Self {
        self.integer(tally.wins).integer(tally.draws).integer(tally.losses)
    }

    pub fn text(self, value: impl ToString) -> Self {
        self.optional_text(Some(value))
    }

    pub fn optional_text(mut self, value: Option<impl ToString>) -> Self {
        self.values.push(Value::Text(value.map(|value| value.to_string())));
        self
    }

    /// Makes the whole transaction a conflict unless this statement changes a row.
    pub fn guard(self) -> Self {
        Self { is_guard: true, ..self }
    }

    pub const fn check(&self, rows_changed: u64) -> Result<(), Fault> {
        if self.is_guard && rows_changed == 0 { Err(Fault::Conflict) } else { Ok(()) }
    }

    pub fn query(&self) -> Query<'_, Sqlite, SqliteArguments> {
        self.values.iter().fold(sqlx::query(self.sql), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Text(text) => query.bind(text.as_deref()),
        })
    }

    /// With its values written in, so that several statements can share one round trip. A guard
    /// fails on the server, which takes the others back with it.
    pub fn for_postgres(&self) -> String {
        let mut pieces = self.sql.split('$');
        let mut sql = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse::<usize>().ok();
            sql.extend(number.and_then(|number| self.values.get(number - 1)).map(Value::literal));
            sql += rest;
        }
        match self.is_guard {
            true => format!("WITH changed AS ({sql} RETURNING 1) SELECT 1 / COUNT(*) FROM changed"),
            false => sql,
        }
    }
}

impl Value {
    /// Every byte of a text but a letter or a digit is written in hexadecimal, so nothing in it can
    /// end the literal.
    fn literal(&self) -> String {
        let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
            true => char::from(byte).to_string(),
            false => format!("\\x{byte:02x}"),
        };
        match self {
            Self::Integer(Some(integer)) => format!("'{integer}'::bigint"),
            Self::Integer(None) => "NULL::bigint".to_owned(),
            Self::Text(Some(text)) => {
                format!("E'{}'::text", text.bytes().map(escape).collect::<String>())
            }
            Self::Text(None) => "NULL::text".to_owned(),
        }
    }
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<'a, T>(&'a self, column: &'static str) -> Result<T, Fault>
    where
        T: Decode<'a, Sqlite> + Type<Sqlite> + Decode<'a, Postgres> + Type<Postgres>,
    {
        match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        }
        .or(Err(Fault::Unreadable(column)))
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
