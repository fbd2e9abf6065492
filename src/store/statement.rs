//! Statements in a form that both databases take.

use rusqlite::{CachedStatement, Connection};

use super::Fault;
use crate::game::Tally;
use crate::rules::Move;

#[derive(Clone)]
pub struct Statement {
    sql: &'static str,
    values: Vec<Value>,
    is_guard: bool,
    is_by_key: bool,
}

/// PostgreSQL needs the type even of a NULL.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl Statement {
    pub const fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), is_guard: false, is_by_key: false }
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

    /// For a read of a few rows by their keys, which is quicker than handing it to another thread.
    pub fn by_key(self) -> Self {
        Self { is_by_key: true, ..self }
    }

    pub const fn is_by_key(&self) -> bool {
        self.is_by_key
    }

    pub const fn check(&self, rows_changed: usize) -> Result<(), Fault> {
        if self.is_guard && rows_changed == 0 { Err(Fault::Conflict) } else { Ok(()) }
    }

    pub fn for_sqlite<'a>(
        &self,
        connection: &'a Connection,
    ) -> rusqlite::Result<CachedStatement<'a>> {
        let mut prepared = connection.prepare_cached(self.sql)?;
        // To SQLite, `$2` is a name, and its position is where it first appears.
        for position in 1..=prepared.parameter_count() {
            match prepared.parameter_name(position).and_then(|name| self.value(&name[1..])) {
                Some(Value::Integer(integer)) => prepared.raw_bind_parameter(position, integer)?,
                Some(Value::Text(text)) => prepared.raw_bind_parameter(position, text)?,
                None => return Err(rusqlite::Error::InvalidQuery),
            }
        }
        Ok(prepared)
    }

    fn value(&self, number: &str) -> Option<&Value> {
        self.values.get(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    /// With its values written in, so that several statements can share one round trip. A guard
    /// fails on the server, which takes the others back with it.
    pub fn for_postgres(&self) -> String {
        let mut pieces = self.sql.split('$');
        let mut sql = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            sql.extend(self.value(&piece[..piece.len() - rest.len()]).map(Value::literal));
            sql += rest;
        }
        match self.is_guard {
            true => format!("WITH changed AS ({sql} RETURNING 1) SELECT 1 / COUNT(*) FROM changed"),
            // Its joins are in the right order already, and trying others costs more than the read.
            false if self.is_by_key => format!("SET LOCAL join_collapse_limit = 1; {sql}"),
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
