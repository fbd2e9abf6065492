//! A line of a table. Its figures come before the name, in a font of fixed width, so that they line up.

/// Discord may drop ordinary spaces at the start of a code span.
const PADDING: &str = "\u{a0}";

/// One player in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub rank: i64,
    /// Whether they have done enough for a medal, if their rank has one.
    pub may_have_medal: bool,
    pub name: String,
    /// Each word of it is a column.
    pub figures: String,
    pub is_readers: bool,
}

impl Row {
    pub const fn medal(&self) -> Option<&'static str> {
        match self.rank {
            _ if !self.may_have_medal => None,
            1 => Some("🥇"),
            2 => Some("🥈"),
            3 => Some("🥉"),
            _ => None,
        }
    }

    /// Of each column of figures, in characters.
    pub fn widths<'a>(rows: impl Iterator<Item = &'a Self>) -> Vec<usize> {
        let mut widths = Vec::new();
        for (column, figure) in rows.flat_map(|row| row.figures.split(' ').enumerate()) {
            widths.resize(widths.len().max(column + 1), 0);
            widths[column] = widths[column].max(figure.chars().count());
        }
        widths
    }

    pub fn marked_up(&self, widths: &[usize]) -> String {
        // Two digits are about as wide as a medal.
        let number = || format!("`{}`", padded(&self.rank.to_string(), 2));
        let place = self.medal().map_or_else(number, str::to_owned);
        let figures = self.figures.split(' ').zip(widths).map(|(it, &width)| padded(it, width));
        let line = format!("{place} `{}` {}", Vec::from_iter(figures).join(" "), self.name);
        if self.is_readers { format!("**{line}**") } else { line }
    }
}

fn padded(text: &str, width: usize) -> String {
    PADDING.repeat(width.saturating_sub(text.chars().count())) + text
}
