//! Reads and writes `.env` as people save it.
//!
//! dotenvy's errors quote the line, token and all, so it is given one line at a time and only the
//! line's number is reported.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tempfile::NamedTempFile;

/// Never a parent folder's, which could hold another bot's token.
const FILE: &str = ".env";

/// Of two values for one name, the later wins unless it is empty.
pub fn load() -> Result<HashMap<String, String>> {
    let mut settings = HashMap::new();
    for (line, number) in lines(&read()?).zip(1..).filter(|(line, _)| !is_comment(line)) {
        let (name, value) = parse(line).ok_or_else(|| {
            anyhow!(
                "line {number} of {FILE} is not a setting. Write it as NAME=value on one line \
                 with any quotes closed, or start it with # to skip it."
            )
        })?;
        if !value.trim().is_empty() {
            settings.insert(name, value);
        }
    }
    Ok(settings)
}

/// Keeps the other lines. The file is replaced in one step, and only its owner can read it.
pub fn save(name: &str, value: &str) -> Result<()> {
    let (old, setting) = (read()?, format!("{name}={value}"));
    let sets_it = |line: &str| parse(line).is_some_and(|(known, _)| known == name);
    let mut new: Vec<_> =
        lines(&old).map(|line| if sets_it(line) { &setting } else { line }).collect();
    if !new.contains(&setting.as_str()) {
        new.push(&setting);
    }
    let write = || {
        let path = fs::canonicalize(FILE).unwrap_or_else(|_| PathBuf::from(".").join(FILE));
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
        writeln!(draft, "{}", new.join("\n"))?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        anyhow::Ok(())
    };
    write()
        .with_context(|| format!("cannot write {FILE} here. Set {name} in the environment instead"))
}

/// Takes off the quotes and the comment that systemd and `docker run --env-file` leave on a value.
pub fn unwrap(value: &str) -> String {
    parse(&format!("NAME={value}")).map_or_else(|| value.to_owned(), |(_, value)| value)
}

/// A file near `.env` that sets this name, and so was probably meant to be it.
pub fn stray_file(name: &str) -> Option<&'static str> {
    const LIKELY: [&str; 9] = [
        ".env.txt",
        "env.txt",
        "env",
        ".env.local",
        ".env.example",
        ".env.example.txt",
        ".env.env",
        "token.env",
        "../.env",
    ];
    let sets_it = |(known, value): (String, String)| known == name && !value.trim().is_empty();
    let has_it = |text: String| lines(&text).filter_map(parse).any(sets_it);
    LIKELY.into_iter().find(|file| read_text(file.as_ref()).is_ok_and(has_it))
}

pub fn read_text(path: &Path) -> io::Result<String> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(decode(&bytes).replace('\u{feff}', "").replace("\r\n", "\n"))
}

fn read() -> Result<String> {
    match read_text(FILE.as_ref()) {
        Ok(text) => Ok(text),
        // A folder by that name is usually a Python environment.
        Err(error) if error.kind() == ErrorKind::NotFound || Path::new(FILE).is_dir() => {
            Ok(String::new())
        }
        Err(error) => Err(anyhow!("cannot read {FILE}: {error}. Check its owner and permissions.")),
    }
}

/// Windows PowerShell writes UTF-16, and older editors write comments in a local code page.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator(['\n', '\r'])
}

fn is_comment(line: &str) -> bool {
    line.trim().is_empty() || line.trim().starts_with('#')
}

fn parse(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=').filter(|_| !line.contains('\0'))?;
    let line = format!("{}={}", name.trim(), as_literal(value));
    dotenvy::from_read_iter(line.as_bytes()).next()?.ok()
}

/// Quotes a value so that dotenvy keeps its spaces, a password's `$` and a Windows path's `\`.
fn as_literal(value: &str) -> String {
    let straight = value.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    let escape = |text: &str| text.replace('\\', r"\\").replace('$', r"\$");
    match straight.trim() {
        quoted if quoted.starts_with('\'') => quoted.to_owned(),
        quoted if quoted.starts_with('"') => escape(quoted),
        _ => {
            let is_comment = |&(at, _): &(usize, _)| value[..at].ends_with(char::is_whitespace);
            let end = value.match_indices('#').find(is_comment).map_or(value.len(), |(at, _)| at);
            format!("\"{}\"", escape(value[..end].trim()).replace('"', "\\\""))
        }
    }
}
