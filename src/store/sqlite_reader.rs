//! Reads from SQLite.

use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::statement::Value;
use super::{Fault, Row, Statement};

/// `None` once closed.
pub struct Reader(Arc<Mutex<Option<Connection>>>);

impl Reader {
    pub fn new(connection: Connection) -> Self {
        Self(Arc::new(Mutex::new(Some(connection))))
    }

    pub async fn fetch(&self, query: Statement) -> Result<Vec<Row>, Fault> {
        let (connection, is_quick) = (Arc::clone(&self.0).lock_owned().await, query.is_by_key());
        let fetch = move || fetch(connection.as_ref().ok_or(Fault::Closed)?, &query);
        if is_quick { fetch() } else { spawn_blocking(fetch).await.or(Err(Fault::Closed))? }
    }

    pub async fn close(&self) {
        self.0.lock().await.take();
    }
}

pub fn fetch(connection: &Connection, query: &Statement) -> Result<Vec<Row>, Fault> {
    let mut prepared = query.for_sqlite(connection)?;
    let columns: Arc<[_]> = prepared.column_names().map(str::to_owned).collect();
    let read_row = |row: &rusqlite::Row| {
        let value = |index| match row.get_ref(index)? {
            ValueRef::Text(_) => row.get(index).map(Value::Text),
            _ => row.get(index).map(Value::Integer),
        };
        let values = (0..columns.len()).map(value).collect::<Result<_, _>>()?;
        Ok(Row { columns: Arc::clone(&columns), values })
    };
    Ok(prepared.raw_query().mapped(read_row).collect::<Result<_, _>>()?)
}
