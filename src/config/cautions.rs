//! Settings that are allowed, but probably do not do what the host meant.

use super::DATABASE;
use super::reader::variable;
use crate::finding::Finding;

const KNOWN_PARAMETERS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert \
    ssl-cert sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password \
    application_name options channel_binding";

/// One for each parameter of a PostgreSQL URL that has no effect.
pub fn of_database_url(url: &str) -> Vec<Finding> {
    let query = url.split(['?', '#']).nth(1).filter(|_| url.starts_with("postgres"));
    let ignored = url::form_urlencoded::parse(query.unwrap_or_default().as_bytes()).filter(
        |(name, value)| {
            // Anything but a plain word may be a piece of a password.
            let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
            let is_known = KNOWN_PARAMETERS.split(' ').any(|known| known == name);
            is_word && !is_known && !value.is_empty() && !value.contains('@')
        },
    );
    ignored.map(|(name, _)| ignored_parameter(&name)).collect()
}

fn ignored_parameter(name: &str) -> Finding {
    let cause = format!("its parameter `{name}` is ignored");
    let schema = "To use a schema, create it and write options=-csearch_path=NAME instead. \
        Scores that are already stored stay where they are.";
    match name {
        "schema" => Finding::bad(DATABASE, cause, schema),
        "ssl" => Finding::bad(DATABASE, cause, "Write sslmode=require instead."),
        _ => Finding::note(DATABASE, cause),
    }
}

pub fn port_is_local() -> Finding {
    let cause = "another setting has this port, and listens only on this machine";
    Finding::bad(
        "PORT",
        cause,
        "Give MONITOR_ADDR another port, or INTERACTIONS_ADDR just the port.",
    )
}

pub fn proxy() -> Option<Finding> {
    let is_set = |name: &&str| variable(name).is_some_and(|value| !value.is_empty());
    let name = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"].into_iter().find(is_set)?;
    let fix = "Let this machine reach Discord's gateway directly, or set INTERACTIONS_ADDR.";
    Some(Finding::bad(name, "requests use this proxy, but the gateway does not", fix))
}
