//! The pretend server and its members, as Discord would describe them.

use serde::Serialize;
use serde_json::{Value, json};

use crate::ids::UserId;

pub const SERVER: &str = "100";
pub const CHANNEL: &str = "101";

const VIEW_CHANNEL: u64 = 1 << 10;
const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_ROLES: u64 = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Member {
    pub id: u8,
    name: &'static str,
    avatar: char,
    manages: bool,
}

pub const MEMBERS: [Member; 4] = [
    Member { id: 11, name: "Ada", avatar: '🦊', manages: true },
    Member { id: 12, name: "Bo", avatar: '🐻', manages: false },
    Member { id: 13, name: "Cleo", avatar: '🐱', manages: false },
    Member { id: 14, name: "Dev", avatar: '🐸', manages: false },
];
pub const BOT: Member = Member { id: 10, name: "tictactoe", avatar: '🤖', manages: false };

impl Member {
    pub fn with_id(id: u8) -> Option<Self> {
        MEMBERS.into_iter().find(|member| member.id == id)
    }

    pub fn user_id(self) -> UserId {
        UserId(self.id.into())
    }

    pub fn to_json(self) -> Value {
        let permissions =
            VIEW_CHANNEL | if self.manages { MANAGE_SERVER | MANAGE_ROLES } else { 0 };
        let user = json!({
            "id": self.id.to_string(),
            "username": self.name.to_lowercase(),
            "global_name": self.name,
            "bot": self == BOT,
        });
        json!({"user": user, "permissions": permissions.to_string()})
    }
}

/// Everyone whom an option or a menu could name.
pub fn resolved() -> Value {
    let mut resolved = json!({});
    for member in MEMBERS.into_iter().chain([BOT]) {
        let id = member.id.to_string();
        let described = member.to_json();
        resolved["users"][&id] = described["user"].clone();
        resolved["members"][&id] = described;
    }
    resolved
}
