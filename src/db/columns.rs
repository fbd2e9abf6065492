//! Writing wide rows, with each column named once beside its value.

use sqlx::{Postgres, Sqlite};

use super::query::{Bindable, Query, parameters};
use crate::ids::{Scope, UserId};

/// Setting all the columns again adds another row.
#[derive(Default)]
pub struct Columns {
    names: Vec<&'static str>,
    values: Query,
}

impl Columns {
    pub fn set<'q, V>(mut self, name: &'static str, value: V) -> Self
    where
        V: Bindable<'q, Sqlite> + Bindable<'q, Postgres>,
    {
        if !self.names.contains(&name) {
            self.names.push(name);
        }
        Self { values: self.values.bind(value), ..self }
    }

    /// Goes on with only those columns in which `after` differs from `before`, or else with all.
    pub const fn changed<'a, T>(self, before: Option<&'a T>, after: &'a T) -> Changed<'a, T> {
        Changed { columns: self, before, after }
    }

    pub const fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// A conflict if a unique key is taken.
    pub fn insert_into(self, table: &'static str) -> Query {
        let names = self.names.join(", ");
        let width = self.names.len();
        let starts = (0..self.values.len()).step_by(width);
        let rows: Vec<_> = starts.map(|start| parameters(start..start + width)).collect();
        let values = rows.join("), (");
        let sql = format!("INSERT INTO {table} ({names}) VALUES ({values}) ON CONFLICT DO NOTHING");
        self.values.with_sql(sql).guard(rows.len())
    }

    /// The same for one row, which is added only while that player's own row is there.
    pub fn insert_for_player(self, table: &'static str, user: UserId, scope: Scope) -> Query {
        let names = self.names.join(", ");
        let last = self.names.len();
        let values = parameters(0..last);
        let sql = format!(
            "INSERT INTO {table} ({names}) SELECT {values} FROM players WHERE (player, scope) = ({})",
            parameters(last..last + 2)
        );
        self.values.with_sql(sql).bind(user).bind(scope).guard_against_forgetting()
    }

    /// A conflict unless the row whose `key` is `id` still has that revision, which this moves on.
    pub fn update(self, table: &'static str, key: &'static str, id: i64, revision: i64) -> Query {
        let set = |(name, number)| format!(", {name} = ${number}");
        let columns: String = self.names.iter().zip(1_usize..).map(set).collect();
        let sql = format!(
            "UPDATE {table} SET revision = revision + 1{columns}
            WHERE {key} = CAST(${} AS BIGINT) AND revision = CAST(${} AS BIGINT)",
            self.names.len() + 1,
            self.names.len() + 2,
        );
        self.values.with_sql(sql).bind(id).bind(revision).guard(1)
    }
}

pub struct Changed<'a, T> {
    pub columns: Columns,
    before: Option<&'a T>,
    after: &'a T,
}

impl<T> Changed<'_, T> {
    pub fn column<'q, V>(self, name: &'static str, value_of: impl Fn(&T) -> V) -> Self
    where
        V: PartialEq + Bindable<'q, Sqlite> + Bindable<'q, Postgres>,
    {
        let value = value_of(self.after);
        if self.before.is_some_and(|before| value_of(before) == value) {
            return self;
        }
        Self { columns: self.columns.set(name, value), ..self }
    }
}
