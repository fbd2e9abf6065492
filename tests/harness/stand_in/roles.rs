//! One server's roles.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::APPLICATION;

pub const MANAGE_ROLES: u64 = 1 << 28;
pub const CHAMPION: u64 = 21;
pub const BOTS: u64 = 22;
pub const STAFF: u64 = 23;

pub struct Roles {
    /// Ids and permissions, lowest first, without @everyone.
    pub list: Vec<(u64, u64)>,
    /// Members and their roles.
    pub held: BTreeSet<(u64, u64)>,
    pub left: HashSet<u64>,
    pub owner: u64,
}

impl Default for Roles {
    fn default() -> Self {
        let list = vec![(CHAMPION, 0), (BOTS, MANAGE_ROLES), (STAFF, MANAGE_ROLES)];
        Self { list, held: [(APPLICATION, BOTS)].into(), left: HashSet::new(), owner: 1 }
    }
}

impl Roles {
    /// `path` follows the server's id. An error is a status and a code.
    pub fn serve(&mut self, method: &str, guild: &str, path: &[&str]) -> Result<Value, (u16, u32)> {
        let number = |text: &str| text.parse::<u64>().expect("an id");
        let place = |role| self.list.iter().position(|it| it.0 == role);
        match (method, path) {
            ("GET", []) => Ok(json!({"owner_id": self.owner.to_string()})),
            ("GET", ["roles"]) => {
                let roles = [(number(guild), 1 << 10)].into_iter().chain(self.list.clone());
                let describe = |(position, (id, may)): (usize, (u64, u64))| json!({"id": id.to_string(), "position": position, "permissions": may.to_string(), "managed": id == BOTS});
                Ok(roles.enumerate().map(describe).collect())
            }
            (_, ["members", user, ..]) if self.left.contains(&number(user)) => Err((404, 10007)),
            ("GET", ["members", user]) => {
                let held = self.held.iter().filter(|it| it.0 == number(user));
                Ok(json!({"roles": Vec::from_iter(held.map(|it| it.1.to_string()))}))
            }
            (_, ["members", _, "roles", role]) if place(number(role)).is_none() => {
                Err((404, 10011))
            }
            (_, ["members", _, "roles", role]) if place(number(role)) >= place(BOTS) => {
                Err((403, 50013))
            }
            ("PUT", ["members", user, "roles", role]) => {
                Ok(self.held.insert((number(user), number(role))).into())
            }
            ("DELETE", ["members", user, "roles", role]) => {
                Ok(self.held.remove(&(number(user), number(role))).into())
            }
            _ => Err((404, 0)),
        }
    }
}
