//! Holds request bodies against Discord's OpenAPI description, if `DISCORD_OPENAPI_PATH` names it.

use std::collections::HashMap;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

pub const CALLBACK: (&str, &str) =
    ("/interactions/{interaction_id}/{interaction_token}/callback", "post");
pub const EDIT: (&str, &str) =
    ("/webhooks/{webhook_id}/{webhook_token}/messages/@original", "patch");
pub const FOLLOW_UP: (&str, &str) = ("/webhooks/{webhook_id}/{webhook_token}", "post");
pub const POST: (&str, &str) = ("/channels/{channel_id}/messages", "post");
pub const COMMANDS: (&str, &str) = ("/applications/{application_id}/commands", "put");
pub const GUILD_COMMANDS: (&str, &str) =
    ("/applications/{application_id}/guilds/{guild_id}/commands", "put");

static VALIDATORS: LazyLock<Option<HashMap<(&str, &str), Validator>>> = LazyLock::new(|| {
    let file = std::fs::read(std::env::var_os("DISCORD_OPENAPI_PATH")?).expect("the spec");
    let spec: Value = serde_json::from_slice(&file).expect("JSON");
    let compile = |operation @ (path, method): (&'static str, &'static str)| {
        let schema =
            &spec["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"];
        assert!(schema.is_object(), "the spec has no {method} {path}");
        let schema = json!({"allOf": [schema], "components": spec["components"]});
        (operation, jsonschema::validator_for(&schema).expect("a valid schema"))
    };
    Some([CALLBACK, EDIT, FOLLOW_UP, POST, COMMANDS, GUILD_COMMANDS].map(compile).into())
});

/// Compiles the schemas before any interaction's three seconds are running.
pub fn prepare() {
    LazyLock::force(&VALIDATORS);
}

pub fn check(operation: (&'static str, &'static str), body: &Value) -> Result<(), String> {
    let Some(validators) = &*VALIDATORS else { return Ok(()) };
    let body = as_the_spec_has_it(body.clone());
    let is_valid = validators[&operation].is_valid(&body);
    is_valid.then_some(()).ok_or_else(|| format!("{operation:?} breaks the spec: {body}"))
}

/// In two places the documentation and the spec differ on a type. The bot follows the former.
fn as_the_spec_has_it(mut body: Value) -> Value {
    for pointer in ["/attachments", "/data/attachments"] {
        for file in body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten() {
            file["id"] = file["id"].to_string().into();
        }
    }
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command["default_member_permissions"].as_str() {
            command["default_member_permissions"] = bits.parse::<u64>().expect("a bit set").into();
        }
    }
    body
}
