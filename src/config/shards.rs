//! Which of Discord's shards this process serves.

use std::collections::BTreeSet;
use std::num::NonZero;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sharding {
    /// `None` takes Discord's recommendation.
    count: Option<NonZero<u16>>,
    /// `None` takes them all.
    ids: Option<BTreeSet<u16>>,
}

impl Sharding {
    pub fn new(count: Option<NonZero<u16>>, ids: Option<&str>) -> Result<Self, String> {
        let ids = match (count, ids) {
            (_, None) => None,
            (Some(count), Some(ids)) => Some(parse_ids(ids, count.get())?),
            (None, Some(_)) => {
                return Err("it needs SHARD_COUNT, so that all processes agree on it.".to_owned());
            }
        };
        Ok(Self { count, ids })
    }

    /// Shard 0's process registers the commands, so that processes never fight over them.
    pub fn has_first_shard(&self) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.contains(&0))
    }

    pub fn resolve(&self, recommended: u32) -> Shards {
        let total = self.count.map_or(recommended.max(1), |count| count.get().into());
        let chosen = self.ids.as_ref().map(|ids| ids.iter().copied().map(u32::from).collect());
        Shards { ids: chosen.unwrap_or_else(|| (0..total).collect()), total }
    }
}

/// The shards that this process serves, and how many all processes have.
pub struct Shards {
    pub ids: Vec<u32>,
    pub total: u32,
}

fn parse_ids(list: &str, count: u16) -> Result<BTreeSet<u16>, String> {
    let mut ids = BTreeSet::new();
    for item in list.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (Ok(first), Ok(last)) = (first.trim().parse::<u16>(), last.trim().parse()) else {
            return Err("it must list numbers or ranges, such as 0, 0-3 or 0,2.".to_owned());
        };
        if first > last {
            return Err(format!("the range {first}-{last} runs backwards. Write {last}-{first}."));
        }
        if last >= count {
            let highest = count - 1;
            return Err(format!(
                "there is no shard {last}. With SHARD_COUNT={count} the last is {highest}."
            ));
        }
        if let Some(repeated) = (first..=last).find(|&id| !ids.insert(id)) {
            return Err(format!("shard {repeated} is listed twice. List each one once."));
        }
    }
    Ok(ids)
}
