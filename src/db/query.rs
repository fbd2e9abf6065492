//! A query for both databases. sqlx ties a query to one, so this binds each value for each.

use std::ops::Range;

use sqlx::postgres::PgArguments;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Database, Encode, Postgres, Sqlite, Type};

use crate::db::fault::{Fault, Result};

/// `sql!(text, a, b)` is a query with `a` bound to `$1` and `b` to `$2`.
macro_rules! sql {
    ($text:expr $(, $value:expr)*) => {
        $crate::db::Query::default().push($text)$(.bind($value))*
    };
}
pub(crate) use sql;

pub trait Bindable<'q, DB: Database>: Encode<'q, DB> + Type<DB> {}
impl<'q, DB: Database, T: Encode<'q, DB> + Type<DB>> Bindable<'q, DB> for T {}

/// Its SQL is made of literals alone, so no value can get into it.
#[derive(Clone, Default)]
pub struct Query {
    sql: String,
    sqlite: SqliteArguments,
    postgres: PgArguments,
    /// How many rows it has to change, and the fault if it does not.
    guard: Option<(u64, Fault)>,
    pub(super) heavy_for: Option<i64>,
    /// To run in its place, if the database's encoding refuses the names in it.
    pub(super) without_names: Option<Box<Self>>,
}

impl Query {
    /// Gives the next of `$1`, `$2` and so on its value.
    pub fn bind<'q>(mut self, value: impl Bindable<'q, Sqlite> + Bindable<'q, Postgres>) -> Self {
        let bound = self.sqlite.add(&value).and(self.postgres.add(&value));
        bound.expect("numbers and short texts can always be encoded");
        self
    }

    pub fn push(mut self, sql: &'static str) -> Self {
        self.sql += sql;
        self
    }

    /// Adds `VALUES` with a row for each item. `bind_row` binds that row's columns in order.
    pub fn push_values<T>(
        mut self,
        items: impl IntoIterator<Item = T>,
        bind_row: impl Fn(Self, T) -> Self,
    ) -> Self {
        let mut rows = Vec::new();
        for item in items {
            let bound = self.sqlite.len();
            self = bind_row(self, item);
            rows.push(format!("({})", parameters(bound..self.sqlite.len())));
        }
        self.sql += &format!(" VALUES {} ", rows.join(", "));
        self
    }

    /// Calls the whole transaction off as a conflict, unless this changes that many rows.
    pub fn guard(self, rows: usize) -> Self {
        Self { guard: Some((rows as u64, Fault::Conflict)), ..self }
    }

    /// Calls the whole transaction off if its row is gone, which means that `/forget-me` came first.
    pub fn guard_against_forgetting(self) -> Self {
        Self { guard: Some((1, Fault::Forgotten)), ..self }
    }

    /// Marks a read whose cost grows with the data of that server or user. Those take turns.
    pub fn heavy(self, owner: i64) -> Self {
        Self { heavy_for: Some(owner), ..self }
    }

    pub fn or_without_names(self, plainer: Self) -> Self {
        Self { without_names: Some(Box::new(plainer)), ..self }
    }

    #[cfg(test)]
    pub fn sql(&self) -> &str {
        &self.sql
    }

    /// How many values are bound.
    pub(super) fn len(&self) -> usize {
        self.sqlite.len()
    }

    pub(super) fn with_sql(self, sql: String) -> Self {
        Self { sql, ..self }
    }

    pub(super) fn check(&self, rows_affected: u64) -> Result<u64> {
        match &self.guard {
            Some((rows, fault)) if *rows != rows_affected => Err(fault.clone()),
            _ => Ok(rows_affected),
        }
    }

    pub(super) fn bind_sqlite(&self) -> sqlx::query::Query<'_, Sqlite, SqliteArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql.as_str()), self.sqlite.clone())
    }

    pub(super) fn bind_postgres(&self) -> sqlx::query::Query<'_, Postgres, PgArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql.as_str()), self.postgres.clone())
    }
}

/// Those at these places, counted from 0, as in `$4, $5, $6`.
pub fn parameters(places: Range<usize>) -> String {
    let parameters: Vec<_> = places.map(|place| format!("${}", place + 1)).collect();
    parameters.join(", ")
}

/// Whether these need no transaction, since a failed guard would leave nothing to take back.
pub fn is_atomic(queries: &[Query]) -> bool {
    matches!(queries, [only] if matches!(only.guard, None | Some((1, _))))
}
