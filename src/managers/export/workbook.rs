//! The workbook: everything that `/score-reset` deletes, with a sheet for each kind of record.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, ensure};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use strum::VariantArray;

use super::records::{DayBestRecord, Records, RivalryRecord, name, ranking, rating, username};
use crate::arena::ArenaRecord;
use crate::db::room_in;
use crate::discord::{Choice, Name};
use crate::ids::UserId;
use crate::rules::Variant;
use crate::scores::{Against, Ladder, Standings};
use crate::time::{Month, Timestamp};

type Result<T = ()> = std::result::Result<T, XlsxError>;

/// At the default level, compressing would take most of a large export's time.
const COMPRESSION: u8 = 2;
const RESULT_COLUMNS: [&str; 5] = ["wins", "draws", "losses", "streak", "best_streak"];

pub fn workbook(records: &Records, now: Timestamp) -> anyhow::Result<Vec<u8>> {
    // The library panics if it cannot write its temporary files, so the room is checked first.
    let folder = env::temp_dir();
    let needed = temporary_bytes(records);
    let advice = "Make room there, or name another folder in TMPDIR";
    let full = || format!("the disk of {} is full. {advice}", folder.display());
    ensure!(room_in(&folder) >= needed, full());
    let written =
        catch_unwind(AssertUnwindSafe(|| write_workbook(records, now))).ok().with_context(full)?;
    Ok(written?)
}

/// More than its sheets take before they are compressed.
fn temporary_bytes(records: &Records) -> u64 {
    const BYTES_PER_RECORD: usize = 1000;
    let Records { standings, players, rivalries, arenas, day_bests, .. } = records;
    let ladders: usize = standings.values().map(|standings| standings.0.len()).sum();
    let rows = players.len() + 2 * rivalries.len() + arenas.len() + day_bests.len();
    (1 << 20) + ((ladders / 2 + rows) * BYTES_PER_RECORD) as u64
}

fn write_workbook(records: &Records, now: Timestamp) -> Result<Vec<u8>> {
    let in_use = ladders_in_use(records);
    let seasons = season_rows(records, &in_use, now.day().month());
    let arenas = arena_rows(records, now);
    let mut book = Workbook::new();
    write_players(&mut book, records, &all_time_ladders(&in_use), &seasons, &arenas)?;
    write_seasons(&mut book, records, &seasons)?;
    write_arenas(&mut book, records, &arenas)?;
    write_rivalries(&mut book, records)?;
    write_day_bests(&mut book, records)?;
    book.set_zip_compression_level(COMPRESSION).save_to_buffer()
}

/// A place in a season or an arena.
struct Placed<T> {
    of: T,
    user: UserId,
    /// `None` for a hidden player.
    rank: Option<i64>,
    has_title: bool,
}

/// Those that anyone is on.
fn ladders_in_use(records: &Records) -> HashSet<Ladder> {
    let standings = records.standings.values().flat_map(|standings| &standings.0);
    standings.map(|&(ladder, _)| ladder).collect()
}

fn season_rows(
    records: &Records,
    in_use: &HashSet<Ladder>,
    this_month: Month,
) -> Vec<Placed<Month>> {
    let month_of = |&ladder: &Ladder| if let Ladder::Season(it) = ladder { Some(it) } else { None };
    let months: BTreeSet<_> = in_use.iter().filter_map(month_of).collect();
    let mut rows = Vec::new();
    for month in months.into_iter().rev() {
        for (user, rank) in ranking(records, Ladder::Season(month)) {
            let has_title = rank == Some(1) && month < this_month;
            rows.push(Placed { of: month, user, rank, has_title });
        }
    }
    rows
}

fn arena_rows(records: &Records, now: Timestamp) -> Vec<Placed<&ArenaRecord>> {
    let mut rows = Vec::new();
    for arena in records.arenas.chunk_by(|one, other| one.arena == other.arena).rev() {
        let mut ranks = 1..;
        for of in arena {
            let rank = if records.hidden.contains(&of.player) { None } else { ranks.next() };
            let has_title = rank == Some(1) && of.points > 0 && of.ends <= now;
            rows.push(Placed { of, user: of.player, rank, has_title });
        }
    }
    rows
}

fn titles<T>(rows: &[Placed<T>]) -> HashMap<UserId, i64> {
    let mut titles = HashMap::new();
    for row in rows.iter().filter(|row| row.has_title) {
        *titles.entry(row.user).or_default() += 1;
    }
    titles
}

/// From the widest to the narrowest.
fn all_time_ladders(in_use: &HashSet<Ladder>) -> Vec<Ladder> {
    let variants = [None].into_iter().chain(Variant::VARIANTS.iter().copied().map(Some));
    let ladders = variants.flat_map(|variant| {
        let opponents = [None].into_iter().chain(Against::all().into_iter().map(Some));
        opponents.map(move |against| Ladder::AllTime { variant, against })
    });
    ladders.filter(|ladder| in_use.contains(ladder)).collect()
}

fn write_players(
    book: &mut Workbook,
    records: &Records,
    ladders: &[Ladder],
    seasons: &[Placed<Month>],
    arenas: &[Placed<&ArenaRecord>],
) -> Result {
    let fixed = ["hidden", "username", "chosen_name", "rank", "season_titles", "arena_titles"];
    let mut header = Vec::from_iter(["user", "name"].into_iter().chain(fixed).map(str::to_owned));
    header.extend(Variant::VARIANTS.iter().map(|variant| format!("rating_{variant}")));
    for &ladder in ladders {
        let prefix = if ladder == Ladder::OVERALL { String::new() } else { format!("{ladder} ") };
        header.extend(RESULT_COLUMNS.map(|column| format!("{prefix}{column}")));
    }
    let mut sheet = Sheet::new(book, "Players", &header)?;

    let mut everyone = ranking(records, Ladder::OVERALL);
    let listed: HashSet<_> = everyone.iter().map(|&(user, _)| user).collect();
    let known: BTreeSet<_> = records.players.keys().chain(records.standings.keys()).collect();
    everyone.extend(known.into_iter().filter(|it| !listed.contains(it)).map(|&user| (user, None)));
    let titles = [titles(seasons), titles(arenas)];
    let no_standings = Standings::default();
    for (user, rank) in everyone {
        let standings = records.standings.get(&user).unwrap_or(&no_standings);
        let chosen = records.players.get(&user).and_then(|player| player.chosen_name.as_ref());
        let row = sheet.next_row().person(records, user)?.text(username(records, user))?;
        row.text(chosen.map_or("", Name::as_str))?;
        row.numbers([rank])?.numbers(titles.iter().map(|titles| titles.get(&user).copied()))?;
        row.numbers(Variant::VARIANTS.iter().map(|&variant| rating(standings, variant)))?;
        for &ladder in ladders {
            let results = standings.on(ladder).map(|it| {
                [it.tally.wins, it.tally.draws, it.tally.losses, it.streak, it.best_streak]
            });
            row.numbers(results.map_or([None; 5], |results| results.map(Some)))?;
        }
    }
    Ok(())
}

fn write_seasons(book: &mut Workbook, records: &Records, rows: &[Placed<Month>]) -> Result {
    let header = ["user", "name", "hidden", "month", "rank", "points", "title"];
    let mut sheet = Sheet::new(book, "Seasons", &header)?;
    for &Placed { of: month, user, rank, has_title } in rows {
        let standing = records.standings[&user].on(Ladder::Season(month)).unwrap_or_default();
        let row = sheet.next_row().person(records, user)?;
        row.text(&month.to_string())?.numbers([rank, standing.season_points])?.flag(has_title)?;
    }
    Ok(())
}

fn write_arenas(book: &mut Workbook, records: &Records, rows: &[Placed<&ArenaRecord>]) -> Result {
    let header =
        ["user", "name", "hidden", "arena", "day", "variant", "rank", "points", "wins", "title"];
    let mut sheet = Sheet::new(book, "Arenas", &header)?;
    for &Placed { of, user, rank, has_title } in rows {
        let row = sheet.next_row().person(records, user)?;
        row.text(&of.arena.0.to_string())?.text(&of.ends.day().to_string())?;
        row.text(&of.variant.to_string())?;
        row.numbers([rank, Some(of.points), Some(of.wins)])?.flag(has_title)?;
    }
    Ok(())
}

fn write_rivalries(book: &mut Workbook, records: &Records) -> Result {
    let header = [
        "user",
        "name",
        "hidden",
        "opponent",
        "opponent_name",
        "opponent_hidden",
        "variant",
        "wins",
        "draws",
        "losses",
    ];
    let mut sheet = Sheet::new(book, "Head to head", &header)?;
    for RivalryRecord { low, high, variant, tally } in &records.rivalries {
        let row = sheet.next_row().person(records, *low)?.person(records, *high)?;
        row.text(variant)?.numbers([tally.wins, tally.draws, tally.losses].map(Some))?;
    }
    Ok(())
}

fn write_day_bests(book: &mut Workbook, records: &Records) -> Result {
    let mut sheet =
        Sheet::new(book, "Today", &["user", "name", "hidden", "day", "against", "best_points"])?;
    for DayBestRecord { player, day, opponent, points } in &records.day_bests {
        // A person is stored only as a digest.
        let against = if opponent.parse::<Variant>().is_ok() { opponent } else { "a person" };
        let row = sheet.next_row().person(records, *player)?.text(&day.to_string())?;
        row.text(against)?.numbers([Some(*points)])?;
    }
    Ok(())
}

/// A worksheet that is written from left to right, and row by row.
struct Sheet<'a> {
    cells: &'a mut Worksheet,
    row: u32,
    column: u16,
}

impl<'a> Sheet<'a> {
    /// The header stays in view, and so do the first two columns, which say whose row it is.
    fn new(book: &'a mut Workbook, name: &str, header: &[impl AsRef<str>]) -> Result<Self> {
        // Its rows go to a temporary file, or a large server's would take a gigabyte.
        let cells = book.add_worksheet_with_constant_memory()?;
        cells.set_name(name)?.set_freeze_panes(1, 2)?;
        let bold = Format::new().set_bold();
        for (column, title) in (0..).zip(header.iter().map(AsRef::as_ref)) {
            let is_wide = title.ends_with("name") || ["user", "opponent", "arena"].contains(&title);
            let width = if is_wide { 21 } else { (title.len() as u32 + 2).max(11) };
            cells.set_column_width(column, width)?.write_with_format(0, column, title, &bold)?;
        }
        Ok(Self { cells, row: 0, column: 0 })
    }

    const fn next_row(&mut self) -> &mut Self {
        self.row += 1;
        self.column = 0;
        self
    }

    /// Their id, their name and whether they are hidden.
    fn person(&mut self, records: &Records, user: UserId) -> Result<&mut Self> {
        self.text(&user.0.cast_unsigned().to_string())?.text(name(records, user))?;
        self.flag(records.hidden.contains(&user))
    }

    fn flag(&mut self, is_set: bool) -> Result<&mut Self> {
        self.text(if is_set { "yes" } else { "" })
    }

    /// A text cell is never read as a formula or a number. An empty one is left out.
    fn text(&mut self, text: &str) -> Result<&mut Self> {
        self.cells.write_string(self.row, self.column, text)?;
        self.column += 1;
        Ok(self)
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = Option<i64>>) -> Result<&mut Self> {
        for number in numbers {
            if let Some(number) = number {
                self.cells.write_number(self.row, self.column, number as f64)?;
            }
            self.column += 1;
        }
        Ok(self)
    }
}
