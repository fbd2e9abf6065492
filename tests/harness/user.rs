//! Someone on Discord, and the interactions that they cause.

use std::fmt;

use serde_json::{Value, json};

use super::stand_in::{APPLICATION, StandIn};
use super::{Answer, Pending};

#[derive(Clone)]
pub struct User {
    discord: StandIn,
    pub id: u64,
    pub name: String,
    pub username: String,
    /// `None` in a direct message.
    pub guild: Option<u64>,
    pub channel: u64,
    pub locale: String,
    pub permissions: u64,
    pub roles: Vec<u64>,
    /// Fields to set on each of their interactions.
    pub extras: Value,
}

impl User {
    pub const GUILD: u64 = 1 << 60;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    /// View Channel, Send Messages, Attach Files and Use Application Commands.
    pub const USUAL: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 31;

    pub fn new(discord: &StandIn, name: &str) -> Self {
        Self::with_id(discord, name, discord.snowflake())
    }

    pub fn with_id(discord: &StandIn, name: &str, id: u64) -> Self {
        let user = Self {
            discord: discord.clone(),
            id,
            name: name.to_owned(),
            username: "someone".to_owned(),
            guild: Some(Self::GUILD),
            channel: Self::GUILD + 1,
            locale: "en-US".to_owned(),
            permissions: Self::USUAL,
            roles: Vec::new(),
            extras: json!({}),
        };
        discord.set_up().users.insert(user.id, (user.account(), user.permissions));
        user
    }

    pub fn with_username(mut self, username: &str) -> Self {
        self.username = username.to_owned();
        self.discord.set_up().users.insert(self.id, (self.account(), self.permissions));
        self
    }

    pub fn as_manager(&self) -> Self {
        self.but(|user| user.permissions |= Self::MANAGE_SERVER)
    }

    /// The same person, changed in some way.
    pub fn but(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// Runs a command that is written as `/score against:easy player:@123`. In a value, `␣` is a space.
    #[track_caller]
    pub fn run(&self, line: &str) -> Answer {
        self.send(self.command(line)).answer()
    }

    #[track_caller]
    pub fn click(&self, message: &Answer, label: &str) -> Answer {
        self.send(self.press(message, label)).answer()
    }

    #[track_caller]
    pub fn choose(&self, message: &Answer, label: &str) -> Answer {
        let offered = |menu: &Value| {
            let option =
                menu["options"].as_array()?.iter().find(|option| option["label"] == label)?;
            Some((menu.clone(), option["value"].clone()))
        };
        let (menu, value) = message.components().find_map(offered).expect(label);
        let data = json!({"custom_id": menu["custom_id"], "component_type": 3, "values": [value]});
        self.send(self.interaction(3, data)).answer()
    }

    /// From a menu of people.
    #[track_caller]
    pub fn pick(&self, message: &Answer, other: &Self) -> Answer {
        let menu = message.components().find(|component| component["type"] == 5).expect("a menu");
        let id = other.id.to_string();
        let resolved = json!({"users": {&id: other.account()}, "members": {&id: {"roles": []}}});
        let data = json!({"custom_id": menu["custom_id"], "component_type": 5, "values": [id], "resolved": resolved});
        self.send(self.interaction(3, data)).answer()
    }

    #[track_caller]
    pub fn pick_role(&self, message: &Answer, role: u64) -> Answer {
        let menu = message.components().find(|component| component["type"] == 6).expect("a menu");
        let data = json!({"custom_id": menu["custom_id"], "component_type": 6, "values": [role.to_string()]});
        self.send(self.interaction(3, data)).answer()
    }

    /// Runs a command from the Apps menu on a member.
    #[track_caller]
    pub fn run_on(&self, other: &Self, name: &str) -> Answer {
        let id = other.id.to_string();
        let resolved = json!({"users": {&id: other.account()}, "members": {&id: {"roles": []}}});
        let data =
            json!({"id": "1", "type": 2, "name": name, "target_id": id, "resolved": resolved});
        self.send(self.interaction(2, data)).answer()
    }

    #[track_caller]
    pub fn submit(&self, form: &Answer, text: &str) -> Answer {
        let input = form.components().next().expect("a text input");
        let row = json!({"type": 1, "components": [{"type": 4, "custom_id": input["custom_id"], "value": text}]});
        let data = json!({"custom_id": form.data["custom_id"], "components": [row]});
        self.send(self.interaction(5, data)).answer()
    }

    pub fn send(&self, interaction: Value) -> Pending {
        self.discord.dispatch(interaction)
    }

    #[track_caller]
    pub fn press(&self, message: &Answer, label: &str) -> Value {
        let button = message.button(label);
        assert_ne!(button["disabled"], true, "{label} is disabled in\n{message}");
        self.press_id(button["custom_id"].as_str().expect("an id"))
    }

    /// A tap that is made that long after the message has changed.
    #[track_caller]
    pub fn press_after(&self, millis: u64, message: &Answer, label: &str) -> Value {
        let mut tap = self.press(message, label);
        let id: u64 = tap["id"].as_str().and_then(|id| id.parse().ok()).expect("an id");
        let changed = (id >> 22) + 1_420_070_400_000 - millis;
        let changed = jiff::Timestamp::from_millisecond(changed as i64).expect("a time");
        tap["message"]["edited_timestamp"] = changed.to_string().into();
        tap
    }

    /// Sends an interaction that is to be acknowledged with nothing shown.
    #[track_caller]
    pub fn is_ignored(&self, interaction: Value) {
        let id = interaction["id"].as_str().and_then(|id| id.parse().ok()).expect("an id");
        let _pending = self.send(interaction);
        let is_acknowledged = || self.discord.is_only_acknowledged(id);
        super::wait_until("it is acknowledged", is_acknowledged);
    }

    pub fn press_id(&self, custom_id: &str) -> Value {
        self.interaction(3, json!({"custom_id": custom_id, "component_type": 2}))
    }

    #[track_caller]
    pub fn command(&self, line: &str) -> Value {
        let mut words = line.trim_start_matches('/').split_whitespace();
        let name = words.next().expect("a command");
        let mut data = json!({"id": "1", "type": 1, "name": name});
        let mut options = Vec::new();
        for (option, typed) in words.map(|word| word.split_once(':').expect("option:value")) {
            let kind = self.discord.option_type(name, option, typed);
            let typed = &*typed.replace('␣', " ");
            let mut value = match kind {
                4 => json!(typed.parse::<i64>().expect("a number")),
                5 => json!(typed == "True"),
                _ => json!(typed),
            };
            if let Some(id) = typed.strip_prefix('@') {
                let (account, permissions) =
                    self.discord.set_up().users[&id.parse().expect("an id")].clone();
                data["resolved"]["users"][id] = account;
                if self.guild.is_some() {
                    data["resolved"]["members"][id] =
                        json!({"roles": [], "permissions": permissions.to_string()});
                }
                value = json!(id);
            }
            options.push(json!({"name": option, "type": kind, "value": value}));
        }
        data["options"] = options.into();
        self.interaction(2, data)
    }

    fn account(&self) -> Value {
        json!({"id": self.id.to_string(), "username": self.username, "global_name": self.name, "discriminator": "0", "avatar": null})
    }

    fn interaction(&self, kind: u8, data: Value) -> Value {
        let mut interaction = json!({
            "type": kind, "id": self.discord.snowflake().to_string(), "version": 1,
            "application_id": APPLICATION.to_string(), "channel_id": self.channel.to_string(),
            "locale": self.locale, "entitlements": [], "attachment_size_limit": 10_485_760,
            "app_permissions": Self::USUAL.to_string(),
        });
        interaction["data"] = data;
        if let Some(guild) = self.guild {
            interaction["guild_id"] = guild.to_string().into();
            interaction["context"] = 0.into();
            interaction["guild_locale"] = self.locale.clone().into();
            interaction["authorizing_integration_owners"] = json!({"0": guild.to_string()});
            interaction["member"] = json!({
                "user": self.account(), "roles": Vec::from_iter(self.roles.iter().map(u64::to_string)),
                "deaf": false, "mute": false, "flags": 0,
                "permissions": self.permissions.to_string(),
            });
        } else {
            interaction["user"] = self.account();
            interaction["context"] = 2.into();
            interaction["authorizing_integration_owners"] = json!({"1": self.id.to_string()});
        }
        if kind != 2 {
            interaction["message"] = json!({
                "id": "1", "channel_id": self.channel.to_string(), "type": 20, "content": "",
                "author": {"id": APPLICATION.to_string(), "username": "tictactoe", "bot": true},
                "timestamp": "2026-01-01T00:00:00+00:00", "tts": false, "pinned": false,
                "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
            });
        }
        for (field, value) in self.extras.as_object().expect("an object") {
            interaction[field] = value.clone();
        }
        interaction
    }
}

/// As the value of an option.
impl fmt::Display for User {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@{}", self.id)
    }
}
