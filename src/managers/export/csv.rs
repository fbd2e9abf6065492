//! The CSV: a row for each player who is in the rankings, best first.

use std::collections::HashSet;
use std::io;

use csv::{Terminator, Writer, WriterBuilder};
use strum::VariantArray;

use super::records::{Records, name, ranking, rating, username};
use crate::ids::UserId;
use crate::rules::Variant;
use crate::scores::Ladder;
use crate::time::Month;

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Ids and names are wrapped, so that they stay text.
    Spreadsheet,
    /// Values are as they are.
    Script,
}

pub struct Csv {
    writer: Writer<Vec<u8>>,
    purpose: Purpose,
    month: Month,
}

impl Csv {
    /// Scripts read the header, so columns may be added but never changed.
    pub fn new(purpose: Purpose, month: Month) -> io::Result<Self> {
        let start = if purpose == Purpose::Spreadsheet { BYTE_ORDER_MARK } else { "" };
        let mut writer =
            WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start.into());
        let fixed = ["server", "rank", "user", "name", "username", "wins", "draws", "losses"];
        let mut header = fixed.map(str::to_owned).to_vec();
        header.extend(Variant::VARIANTS.iter().map(|variant| format!("rating_{variant}")));
        header.extend([month, month.previous()].map(|month| format!("season_{month}")));
        writer.write_record(header)?;
        Ok(Self { writer, purpose, month })
    }

    pub fn add(&mut self, records: &Records) -> io::Result<()> {
        let mut listed = HashSet::new();
        // Someone who has only solved puzzles is on no table but a season's.
        let seasons = [self.month, self.month.previous()].map(Ladder::Season);
        for ladder in [Ladder::OVERALL].into_iter().chain(seasons) {
            for (user, rank) in ranking(records, ladder) {
                if rank.is_some() && listed.insert(user) {
                    let row = self.row(records, user, rank.filter(|_| ladder == Ladder::OVERALL));
                    self.writer.write_record(row)?;
                }
            }
        }
        Ok(())
    }

    /// The header and each row are one line, since a name has no line break.
    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        self.writer.into_inner().map_err(|failed| failed.into_error())
    }

    fn row(&self, records: &Records, user: UserId, rank: Option<i64>) -> Vec<String> {
        let or_empty = |number: Option<i64>| number.map(|it| it.to_string()).unwrap_or_default();
        let standings = &records.standings[&user];
        let tally = standings.on(Ladder::OVERALL).unwrap_or_default().tally;
        let mut cells = vec![self.id(records.scope.0), or_empty(rank), self.id(user.0)];
        cells.extend([name(records, user), username(records, user)].map(|it| self.text(it)));
        cells.extend([tally.wins, tally.draws, tally.losses].map(|count| count.to_string()));
        cells.extend(Variant::VARIANTS.iter().map(|&it| or_empty(rating(standings, it))));
        let points = |month| standings.on(Ladder::Season(month))?.season_points;
        cells.extend([self.month, self.month.previous()].map(points).map(or_empty));
        cells
    }

    fn id(&self, id: i64) -> String {
        let id = id.cast_unsigned();
        match self.purpose {
            // A spreadsheet would round a number to 15 digits. This formula gives them as text.
            Purpose::Spreadsheet => format!("=\"{id}\""),
            Purpose::Script => id.to_string(),
        }
    }

    fn text(&self, name: &str) -> String {
        match self.purpose {
            Purpose::Spreadsheet => kept_as_text(name),
            Purpose::Script => name.to_owned(),
        }
    }
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date. It may divide
/// columns at a semicolon, a space or any other sign, so a cell could also begin inside the name.
fn kept_as_text(name: &str) -> String {
    let is_truth = ["true", "false"].iter().any(|truth| name.eq_ignore_ascii_case(truth));
    let mut text = String::new();
    let mut previous: Option<char> = None;
    for c in name.chars() {
        let is_sign = FORMULA_SIGNS.contains(c);
        let needs_guard = match previous {
            None => is_sign || is_truth || c.is_ascii_punctuation() || c.is_numeric(),
            // So Jean-Luc keeps his name.
            Some(letter) if letter.is_alphanumeric() => is_sign && c != '-',
            Some(_) => is_sign,
        };
        text.extend(needs_guard.then_some('\''));
        text.push(c);
        previous = Some(c);
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_separator_leaves_a_formula(name in r#"[a1;,|: "=+@＝-]{1,12}"#) {
            let text = kept_as_text(&name);
            prop_assert_eq!(&text.replace('\'', ""), &name);
            for cell in text.split([';', ',', '|', ':', ' ', '"']) {
                prop_assert!(!cell.starts_with(|c| FORMULA_SIGNS.contains(c)), "{}", text);
            }
        }
    }
}
