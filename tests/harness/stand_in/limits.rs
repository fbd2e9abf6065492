//! Discord's documented limits, and the rules that its published schema leaves out.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

type Checked = Result<(), String>;

pub fn message(message: &Value, files: &[Vec<u8>]) -> Checked {
    text(message, "content", 1..=2000)?;
    // By default, any name that looks like a mention would ping.
    require(
        message["allowed_mentions"]["parse"] == Value::Array(Vec::new()),
        "mentions are parsed",
    )?;
    let attachments = list(message, "attachments", files.len()..=files.len())?;
    for (id, (attachment, file)) in attachments.iter().zip(files).enumerate() {
        require(attachment["id"] == id, "an attachment has another file's id")?;
        let magic: &[u8] =
            match attachment["filename"].as_str().and_then(|it| it.rsplit('.').next()) {
                Some("csv" | "xlsx") => continue,
                Some("gif") => b"GIF89a",
                _ => b"\x89PNG",
            };
        require(file.starts_with(magic), "the file is no picture")?;
        text(attachment, "description", 1..=1024)?;
    }
    list(&message["allowed_mentions"], "users", 0..=100)?;
    let mut ids = HashSet::new();
    for row in list(message, "components", 0..=5)? {
        let components = list(row, "components", 1..=5)?;
        for component in components {
            text(component, "custom_id", 1..=100)?;
            require(ids.insert(component["custom_id"].as_str()), "a custom id is used twice")?;
            match component["type"].as_u64() {
                Some(2) if component["emoji"].is_object() => text(component, "label", 0..=80)?,
                Some(2) => text(component, "label", 1..=80)?,
                Some(3) if components.len() == 1 => menu(component)?,
                Some(5 | 6) if components.len() == 1 => text(component, "placeholder", 0..=150)?,
                _ => return Err(format!("a row cannot hold {component}")),
            }
        }
    }
    Ok(())
}

fn menu(menu: &Value) -> Checked {
    text(menu, "placeholder", 0..=150)?;
    let options = list(menu, "options", 1..=25)?;
    require(
        options.iter().filter(|option| option["default"] == true).count() <= 1,
        "two defaults",
    )?;
    options
        .iter()
        .try_for_each(|option| text(option, "label", 1..=100).and(text(option, "value", 1..=100)))
}

pub fn post(post: &Value, files: &[Vec<u8>]) -> Checked {
    text(post, "nonce", 0..=25)?;
    message(post, files)
}

pub fn form(form: &Value) -> Checked {
    text(form, "title", 1..=45)?;
    text(form, "custom_id", 1..=100)?;
    list(form, "components", 1..=5)?.iter().try_for_each(|row| {
        let input = &list(row, "components", 1..=1)?[0];
        text(input, "label", 1..=45)?;
        text(input, "placeholder", 0..=100)?;
        text(input, "value", 0..=input["max_length"].as_u64().unwrap_or(4000) as usize)
    })
}

pub fn commands(commands: &Value, application: &Value, is_global: bool) -> Checked {
    for command in commands.as_array().ok_or("not a list")? {
        if command["type"] == 2 {
            user_command(command)?;
        } else {
            require(described(command)? <= 8000, "a command is too long")?;
        }
        let installs = list(command, "integration_types", if is_global { 1..=2 } else { 0..=0 })?;
        let is_on = |install: &Value| {
            !application["integration_types_config"][install.to_string()].is_null()
        };
        require(installs.iter().all(is_on), "an install type is off in the portal")?;
        let contexts = list(command, "contexts", if is_global { 1..=3 } else { 0..=0 })?;
        require(
            !contexts.contains(&2.into()) || installs.contains(&1.into()),
            "context 2 needs user install",
        )?;
    }
    Ok(())
}

fn user_command(command: &Value) -> Checked {
    text(command, "description", 0..=0)?;
    list(command, "options", 0..=0)?;
    let names = &command["name_localizations"];
    let mut locales = names.as_object().into_iter().flat_map(|names| names.keys());
    locales.try_for_each(|locale| text(names, locale, 1..=32))?;
    text(command, "name", 1..=32)
}

/// Checks a command or an option, and returns its size as Discord counts it.
fn described(item: &Value) -> Result<usize, String> {
    text(item, "name", 1..=32)?;
    let name = item["name"].as_str().unwrap_or_default();
    require(name.chars().all(|c| c.is_lowercase() || c.is_numeric() || "-_".contains(c)), name)?;
    let mut size = name.len() + translated(item, "description")?;
    for option in list(item, "options", 0..=25)? {
        size += described(option)?;
    }
    for choice in list(item, "choices", 0..=25)? {
        text(choice, "value", 1..=100)?;
        size += translated(choice, "name")? + length(&choice["value"]);
    }
    Ok(size)
}

fn translated(item: &Value, field: &str) -> Result<usize, String> {
    text(item, field, 1..=100)?;
    let translations = &item[format!("{field}_localizations")];
    let mut longest = length(&item[field]);
    for (locale, translation) in translations.as_object().into_iter().flatten() {
        text(translations, locale, 1..=100)?;
        longest = longest.max(length(translation));
    }
    Ok(longest)
}

/// In UTF-16 units, the strictest reading of the limits.
fn length(text: &Value) -> usize {
    text.as_str().unwrap_or_default().encode_utf16().count()
}

fn text(owner: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked {
    let is_blank = owner[field].as_str().is_none_or(|text| text.trim().is_empty());
    let fits = allowed.contains(&if is_blank { 0 } else { length(&owner[field]) });
    fits.then_some(())
        .ok_or_else(|| format!("{field} must have {allowed:?} characters: {}", owner[field]))
}

fn list<'a>(
    owner: &'a Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], String> {
    let items = owner[field].as_array().map_or(&[][..], Vec::as_slice);
    allowed
        .contains(&items.len())
        .then_some(items)
        .ok_or_else(|| format!("{field} must have {allowed:?} items"))
}

fn require(holds: bool, or_else: &str) -> Checked {
    holds.then_some(()).ok_or_else(|| or_else.to_owned())
}
