//! Standings as CSV that Excel and Google Sheets open rightly.

use std::collections::HashSet;

use strum::VariantArray;

use super::App;
use crate::game::{Ladder, Month, Name, Scope};
use crate::rules::Variant;
use crate::store::{Entry, Fault};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug)]
pub struct Export {
    pub csv: Vec<u8>,
    pub rows: usize,
    /// Whether rows were left out to keep to the limit.
    pub is_cut: bool,
}

impl App {
    /// One server or all, best first, in at most `limit` bytes.
    pub async fn export(
        &self,
        only: Option<Scope>,
        month: Month,
        limit: usize,
    ) -> Result<Export, Fault> {
        let mut export = Export {
            csv: [BYTE_ORDER_MARK, &line(header(month))].concat(),
            rows: 0,
            is_cut: false,
        };
        let scopes = if let Some(scope) = only { vec![scope] } else { self.store.scopes().await? };
        for scope in scopes {
            let mut listed = HashSet::new();
            // Someone who has only solved puzzles is on no table but a season's.
            for ladder in [Ladder::OVERALL, Ladder::Season(month), Ladder::Season(month.previous())]
            {
                let (mut last, mut rank) = (None::<Entry>, 0);
                loop {
                    let entries = self.store.entries(scope, ladder, last.as_ref()).await?;
                    if entries.is_empty() {
                        break;
                    }
                    for entry in entries {
                        let key =
                            |entry: &Entry| entry.on(ladder).map(|standing| standing.sort_key());
                        if last.as_ref().is_none_or(|last| key(last) != key(&entry)) {
                            rank = listed.len() + 1;
                        }
                        let rank = (ladder == Ladder::OVERALL).then_some(rank);
                        if listed.insert(entry.player.id)
                            && !export.add(row(scope, rank, &entry, month), limit)
                        {
                            return Ok(export);
                        }
                        last = Some(entry);
                    }
                }
            }
        }
        Ok(export)
    }
}

impl Export {
    /// Says if there was room.
    fn add(&mut self, cells: Vec<String>, limit: usize) -> bool {
        let line = line(cells);
        self.is_cut = self.csv.len() + line.len() > limit;
        if !self.is_cut {
            self.csv.extend(line);
            self.rows += 1;
        }
        !self.is_cut
    }
}

/// Scripts read these, so columns may be added but never changed.
fn header(month: Month) -> Vec<String> {
    let mut cells = ["server", "rank", "user", "name", "username", "wins", "draws", "losses"]
        .map(str::to_owned)
        .to_vec();
    cells.extend(Variant::VARIANTS.iter().map(|variant| format!("rating_{variant}")));
    cells.extend([month, month.previous()].map(|month| format!("season_{month}")));
    cells
}

fn row(scope: Scope, rank: Option<usize>, entry: &Entry, month: Month) -> Vec<String> {
    let or_empty = |number: Option<i64>| number.map(|it| it.to_string()).unwrap_or_default();
    let (player, tally) = (&entry.player, entry.on(Ladder::OVERALL).unwrap_or_default().tally);
    let mut cells = vec![id(scope.0), or_empty(rank.map(|rank| rank as i64)), id(player.id.0)];
    cells.extend([player.name(), player.profile.username.as_ref()].map(text));
    cells.extend([tally.wins, tally.draws, tally.losses].map(|count| count.to_string()));
    let rating = |&variant| Some(entry.on(Ladder::ratings(variant))?.rating?.points());
    cells.extend(Variant::VARIANTS.iter().map(rating).map(or_empty));
    let points = |month| entry.on(Ladder::Season(month))?.season_points;
    cells.extend([month, month.previous()].map(points).map(or_empty));
    cells
}

/// A spreadsheet would round a number to 15 digits. This formula gives the digits as text.
fn id(id: i64) -> String {
    format!("=\"{}\"", id.cast_unsigned())
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date.
fn text(name: Option<&Name>) -> String {
    let name = name.map(Name::as_str).unwrap_or_default();
    let is_sign = |c: char| c.is_ascii_punctuation() || c.is_numeric() || "＝＋－＠".contains(c);
    let is_truth = ["true", "false"].iter().any(|truth| name.eq_ignore_ascii_case(truth));
    if name.starts_with(is_sign) || is_truth { format!("'{name}") } else { name.to_owned() }
}

fn line(cells: Vec<String>) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.terminator(csv::Terminator::CRLF).buffer_capacity(256).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells);
    writer.into_inner().unwrap_or_default()
}
