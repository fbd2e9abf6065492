use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Both folders are embedded by macros, which do not notice a new file by themselves.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");

    let code = msg_macro(&fs::read_to_string("locales/en.ftl")?)? + &catalogues()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), code)?)
}

/// `CATALOGUES`, with English first, so that a new language is only a new file.
fn catalogues() -> Result<String, Box<dyn Error>> {
    let mut tags = Vec::new();
    for file in fs::read_dir("locales")? {
        tags.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut code = format!("static CATALOGUES: [Catalogue; {}] = [", tags.len());
    for tag in tags {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl")"#);
        writeln!(code, "Catalogue::new({tag:?}, include_str!({path})),")?;
    }
    Ok(code + "];")
}

/// `msg!`, with a rule for each message, so that a misspelt id does not compile.
fn msg_macro(catalogue: &str) -> Result<String, std::fmt::Error> {
    let messages = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let mut rules = String::new();
    for (id, _) in messages.filter_map(|line| line.split_once('=')) {
        writeln!(rules, "({0:?}) => {{ $crate::i18n::MessageId({0:?}) }};", id.trim())?;
    }
    Ok(format!(
        r#"macro_rules! msg {{
            {rules}
            ($id:literal) => {{ compile_error!(concat!("locales/en.ftl has no message ", $id)) }};
            ($id:ident) => {{ $id }};
        }}"#
    ))
}
