//! Logs go to standard error.

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::LogFilter;

pub fn start(wanted: Option<LogFilter>) {
    let wanted = wanted.map_or_else(|| Targets::new().with_default(Level::INFO), |filter| filter.0);
    let printer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let printer = printer.log_internal_errors(false).with_filter(wanted.and(filter_fn(is_ours)));
    tracing_subscriber::registry().with(printer).init();
}

/// Whatever `RUST_LOG` says: the libraries' own lines can hold tokens and passwords.
fn is_ours(metadata: &Metadata) -> bool {
    metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
}
