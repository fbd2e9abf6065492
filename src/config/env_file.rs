//! Reads and writes `.env` as people save it.
//!
//! dotenvy's errors quote the line, token and all, so it is given one line at a time and only the
//! line's number is reported.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::finding::Problem;

/// Never a parent folder's, which could hold another bot's token.
const FILE: &str = ".env";

pub fn load() -> Result<HashMap<String, String>, Problem> {
    settings_in(&read()?)
}

/// Of two values for one name, the later wins unless it is empty.
fn settings_in(text: &str) -> Result<HashMap<String, String>, Problem> {
    let mut settings = HashMap::new();
    for (line, number) in lines(text).zip(1..).filter(|(line, _)| !is_comment(line)) {
        let (name, value) = parse(line).ok_or_else(|| {
            let fix = "Write it as NAME=value on one line with any quotes closed, or start it with # \
                to skip it. Save the file as UTF-8.";
            Problem::new(format!("line {number} of {FILE} is not a setting"), fix)
        })?;
        if !value.trim().is_empty() {
            settings.insert(name, value);
        }
    }
    Ok(settings)
}

/// Keeps the other lines. The file is replaced in one step, and only its owner can read it.
pub fn save(name: &str, value: &str) -> anyhow::Result<()> {
    let old = read()?;
    let setting = format!("{name}={value}");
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

/// Takes off any quotes and comment, as from a value in the file.
pub fn unquote(value: &str) -> String {
    parse(&format!("NAME={value}")).map_or_else(|| value.to_owned(), |(_, value)| value)
}

/// A file beside `.env` that sets this name, and so was probably meant to be it.
pub fn stray_file(name: &str) -> Option<String> {
    let sets_it = |(known, value): (String, String)| known == name && !value.trim().is_empty();
    let has_it = |text: String| lines(&text).filter_map(parse).any(sets_it);
    let files = fs::read_dir(".").ok()?.flatten().filter(|entry| entry.path().is_file());
    files
        .map(|file| file.file_name().to_string_lossy().into_owned())
        .find(|file| file.to_lowercase().contains("env") && read_text(file).is_ok_and(has_it))
}

/// The error does not repeat the path, in case the secret itself was put there.
pub fn read_secret(path: &str) -> Result<String, String> {
    match read_text(path).map(|text| unquote(text.trim())) {
        Ok(secret) if secret.is_empty() => Err("its file is empty. Put the secret in it.".into()),
        Ok(secret) => Ok(secret),
        Err(error) => {
            Err(format!("{error}. It must be the path of a file that this user may read."))
        }
    }
}

fn read_text(path: &str) -> io::Result<String> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // A byte order mark overrides UTF-8, as in what Windows PowerShell writes.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // Files that were joined together have a mark in the middle too.
    Ok(text.replace('\u{feff}', "").replace("\r\n", "\n"))
}

fn read() -> Result<String, Problem> {
    match read_text(FILE) {
        Ok(text) => Ok(text),
        // A folder by that name is usually a Python environment.
        Err(error) if error.kind() == ErrorKind::NotFound || Path::new(FILE).is_dir() => {
            Ok(String::new())
        }
        Err(error) => Err(Problem::new(
            format!("cannot read {FILE}: {error}"),
            "Check its owner and permissions.",
        )),
    }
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
    let in_quotes = |text: &str| format!("\"{}\"", escape(text).replace('"', "\\\""));
    match straight.trim() {
        // Left in single quotes, a last `\` would hide the closing one from dotenvy.
        quoted if quoted.starts_with('\'') => match quoted[1..].split_once('\'') {
            Some((inside, rest)) => in_quotes(inside) + rest,
            None => quoted.to_owned(),
        },
        quoted if quoted.starts_with('"') => escape(quoted),
        _ => {
            let is_comment = |&(at, _): &(usize, _)| value[..at].ends_with(char::is_whitespace);
            let end = value.match_indices('#').find(is_comment).map_or(value.len(), |(at, _)| at);
            in_quotes(value[..end].trim())
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_value_is_the_same_however_its_line_is_typed(
            value in r"[a-zé0-9$\\:/@=%{}#]{1,12}( [a-z$\\]{1,5})?",
            start in select(&["", "  ", "export ", "# A comment\n\n", "NAME=earlier\n"]),
            space in select(&["", " ", "\t"]),
            (open, close) in select(&[("", ""), ("\"", "\""), ("'", "'"), ("“", "”")]),
            end in select(&["", "\n", "\r", "  \n", " # why\n", "\nNAME=\n"]),
        ) {
            prop_assume!(!value.starts_with('#') || space.is_empty() || !open.is_empty());
            let text = format!("{start}NAME{space}={space}{open}{value}{close}{end}");
            let expected = HashMap::from([("NAME".to_owned(), value)]);
            prop_assert_eq!(settings_in(&text).ok(), Some(expected), "{:?}", text);
        }

        #[test]
        fn any_text_is_read_or_refused_without_being_repeated(
            before in r#"[A-Z=#'"“\\$ \n\r\x00é]{0,12}"#,
            after in r#"[A-Z=#'"”\\$ \n\r\x00é]{0,12}"#,
        ) {
            match settings_in(&format!("{before}hunter2{after}")) {
                Ok(settings) => prop_assert!(settings.values().all(|it| !it.trim().is_empty())),
                Err(problem) => prop_assert!(!problem.to_string().contains("hunter2")),
            }
        }
    }
}
