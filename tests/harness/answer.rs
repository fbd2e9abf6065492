//! What a user ends up seeing.

use std::fmt;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;

use super::TIMEOUT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Publicly,
    Privately,
    InPlace,
    AsForm,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub shown: Shown,
    pub data: Value,
    pub files: Vec<Vec<u8>>,
    /// Whether it is a new message, which is the only kind that notifies anyone.
    pub is_new: bool,
    pub was_deferred: bool,
    /// When each request for it arrived, counted from the interaction.
    pub requests: Vec<Duration>,
    /// What the same interaction has shown since.
    pub follow_ups: Arc<Mutex<Vec<Self>>>,
}

pub struct Pending(pub Receiver<Answer>);

impl Pending {
    #[track_caller]
    pub fn answer(self) -> Answer {
        self.outcome().expect("an answer")
    }

    /// `None` if the bot went away first.
    pub fn outcome(self) -> Option<Answer> {
        self.0.recv_timeout(TIMEOUT).ok()
    }
}

impl Answer {
    /// A message that was shown at some other time.
    pub fn of_message(data: Value) -> Self {
        Self {
            shown: Shown::Publicly,
            data,
            files: Vec::new(),
            is_new: false,
            was_deferred: false,
            requests: Vec::new(),
            follow_ups: Arc::default(),
        }
    }

    pub fn file(&self) -> Option<Vec<u8>> {
        self.files.first().cloned()
    }

    pub fn follow_ups(&self) -> Vec<Self> {
        self.follow_ups.lock().expect("no panic").clone()
    }

    #[track_caller]
    pub fn follow_up(&self) -> Self {
        super::wait_until("a follow-up comes", || !self.follow_ups().is_empty());
        self.follow_ups().remove(0)
    }

    pub fn text(&self) -> &str {
        self.data["content"].as_str().unwrap_or_default()
    }

    pub fn components(&self) -> impl Iterator<Item = &Value> {
        self.rows().flatten()
    }

    fn rows(&self) -> impl Iterator<Item = &Vec<Value>> {
        self.data["components"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|row| row["components"].as_array())
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> &Value {
        let found = self.components().find(|button| button["label"] == label);
        found.unwrap_or_else(|| panic!("no button {label:?} in\n{self}"))
    }

    pub fn offers(&self, label: &str) -> bool {
        self.components().any(|button| button["label"] == label && button["disabled"] != true)
    }

    /// The nine cells in a row, such as `X234O6789`. A mark that vanishes next is in brackets.
    pub fn cells(&self) -> String {
        let glyph = |cell: &Value| match cell["label"].as_str().unwrap_or_default() {
            mark @ ("X" | "O") if cell["disabled"] == true => format!("({mark})"),
            other => other.to_owned(),
        };
        self.components().take(9).map(glyph).collect()
    }

    /// The text, with each line of a table written as `place · name · figures`.
    pub fn reading(&self) -> String {
        let read = |line: &str| {
            let bold = if line.starts_with("**") { "**" } else { "" };
            let parts = line.strip_prefix(bold)?.strip_suffix(bold)?.replace('\u{a0}', "");
            let (place, rest) = parts.split_once(" `")?;
            let (figures, name) = rest.split_once("` ")?;
            let place = place.trim_matches('`');
            let is_place = place.parse::<u32>().is_ok() || ["🥇", "🥈", "🥉"].contains(&place);
            is_place.then(|| format!("{bold}{place} · {name} · {figures}{bold}"))
        };
        let lines = self.text().lines().map(|line| read(line).unwrap_or_else(|| line.to_owned()));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn free_cells(&self) -> Vec<String> {
        ('1'..='9').map(String::from).filter(|label| self.offers(label)).collect()
    }

    /// The id of the game whose board or challenge this is.
    pub fn game(&self) -> String {
        let id = self.components().next().and_then(|button| button["custom_id"].as_str());
        id.and_then(|id| id.split(':').nth(2)).expect("a game's button").to_owned()
    }

    pub fn pings(&self) -> Vec<u64> {
        let allowed = self.data["allowed_mentions"]["users"].as_array().into_iter().flatten();
        let ids = allowed.filter_map(|id| id.as_str()?.parse().ok());
        ids.filter(|id| self.is_new && self.text().contains(&format!("<@{id}>"))).collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.reading().contains(text), "{text:?} is not in\n{self}");
        self
    }

    #[track_caller]
    pub fn omits(&self, text: &str) -> &Self {
        assert!(!self.reading().contains(text), "{text:?} is in\n{self}");
        self
    }

    #[track_caller]
    pub fn is(&self, shown: Shown) -> &Self {
        assert_eq!(self.shown, shown, "\n{self}");
        self
    }

    #[track_caller]
    pub fn whispers(&self, text: &str) -> &Self {
        self.is(Shown::Privately).says(text)
    }
}

/// A sketch of the message: `[enabled]` and `{disabled}` buttons, and `<menus>`.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let sketch = |component: &Value| match component["options"].as_array() {
            Some(options) => {
                let option = |it: &Value| {
                    text(&it["label"]) + if it["default"] == true { " ✓" } else { "" }
                };
                format!("<{}>", options.iter().map(option).collect::<Vec<_>>().join(" | "))
            }
            None if component["type"] != 2 => format!("<{}>", text(&component["placeholder"])),
            None => {
                let label = text(&component["label"]);
                if component["disabled"] == true {
                    format!("{{{label}}}")
                } else {
                    format!("[{label}]")
                }
            }
        };
        writeln!(f, "{}{}", text(&self.data["title"]), self.text())?;
        if self.data["attachments"][0]["description"].is_string() {
            writeln!(f, "(picture: {})", text(&self.data["attachments"][0]["description"]))?;
        }
        self.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(sketch).collect::<Vec<_>>().join(" "))
        })
    }
}
