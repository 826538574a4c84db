//! The items of Spot's replies. Each is decoded by itself, so that one odd item spoils no list.

use std::collections::BTreeMap;
use std::fmt;

use jiff::{SignedDuration, Timestamp};
use rivet_runtime::{Error, Result};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// What a list can hold.
pub trait Item: Sized {
    fn decode(json: Box<RawValue>) -> Result<Self, Unreadable>;
}

/// The reply to a list call.
#[derive(Clone)]
pub struct List<T> {
    pub items: Vec<T>,
    /// They exist all the same, so no caller may take them for absent.
    pub unreadable: Vec<Unreadable>,
    /// How far Spot's clock is ahead of ours.
    pub skew: SignedDuration,
}

impl<T: Item> List<T> {
    pub fn of(items: Vec<T>) -> Self {
        Self { items, unreadable: Vec::new(), skew: SignedDuration::ZERO }
    }

    pub(super) fn decode(items: Vec<Box<RawValue>>, skew: SignedDuration) -> Self {
        let mut list = Self { skew, ..Self::of(Vec::new()) };
        for json in items {
            match T::decode(json) {
                Ok(item) => list.items.push(item),
                Err(unreadable) => list.unreadable.push(unreadable),
            }
        }
        list
    }
}

/// An item that does not decode, with the JSON text of each member that it has.
#[derive(Clone)]
pub struct Unreadable(BTreeMap<String, Box<RawValue>>);

impl Unreadable {
    fn of(json: &RawValue) -> Self {
        Self(serde_json::from_str(json.get()).unwrap_or_default())
    }

    /// The member, if it is text.
    pub fn text(&self, member: &str) -> Option<String> {
        serde_json::from_str(self.0.get(member)?.get()).ok()
    }

    /// Whether the member could stand for this text. `None` if the item has no such member.
    pub fn has(&self, member: &str, text: &str) -> Option<bool> {
        let json = self.0.get(member).map(|json| json.get()).filter(|json| *json != "null")?;
        Some(self.text(member).map_or_else(|| json.contains(text), |own| own == text))
    }

    /// The error that names it.
    pub fn error(&self) -> Error {
        Error::unreadable(format!("Spot's reply has an item that does not decode: {self}"))
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.text("id"), self.text("name")) {
            (Some(id), _) => write!(f, "{}", id.escape_debug()),
            (None, Some(name)) => write!(f, "{name:?}, which has no id"),
            (None, None) => f.write_str("one with neither an id nor a name"),
        }
    }
}

/// A launch spec as Spot sent it. Most are only ever compared with their last read, so the body stays text.
#[derive(Clone)]
pub struct Group {
    pub id: String,
    pub name: Option<String>,
    pub ocean_id: String,
    /// By Spot's clock.
    pub created_at: Option<Timestamp>,
    pub json: Box<RawValue>,
}

impl Item for Group {
    fn decode(json: Box<RawValue>) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Head {
            id: String,
            name: Option<String>,
            ocean_id: Option<String>,
            #[serde(default)]
            created_at: Value,
        }
        let Head { id, name, ocean_id, created_at } =
            serde_json::from_str(json.get()).map_err(|_| Unreadable::of(&json))?;
        Ok(Self {
            id,
            name: name.filter(|name| !name.is_empty()),
            ocean_id: ocean_id.unwrap_or_default(),
            created_at: time(&created_at),
            json,
        })
    }
}

impl Group {
    /// Null if only the members above decode.
    pub fn body(&self) -> Value {
        serde_json::from_str(self.json.get()).unwrap_or_default()
    }

    /// The group, if all of it decodes. Otherwise it would seem to have lost every field.
    pub fn whole(self) -> Result<Self> {
        if self.body().is_object() { Ok(self) } else { Err(Unreadable::of(&self.json).error()) }
    }
}

/// A roll. Only its id must decode.
#[derive(Clone)]
pub struct Roll {
    pub id: String,
    pub body: Value,
}

impl Item for Roll {
    fn decode(json: Box<RawValue>) -> Result<Self, Unreadable> {
        let body: Value = serde_json::from_str(json.get()).unwrap_or_default();
        let id = body["id"].as_str().ok_or_else(|| Unreadable::of(&json))?.to_owned();
        Ok(Self { id, body })
    }
}

impl Roll {
    /// How it ended. A word that Spot has not documented is taken for a stage on the way.
    pub fn end(&self) -> Option<&'static str> {
        ["COMPLETED", "PARTIALLY_COMPLETED", "FAILED", "STOPPED"].into_iter().find(|end| is(&self.body, end))
    }

    pub fn is_running(&self) -> bool {
        is(&self.body, "IN_PROGRESS")
    }

    /// Whether its comment holds the token.
    pub fn carries(&self, token: &str) -> bool {
        self.body["comment"].to_string().contains(token)
    }

    /// Spot calls a roll complete although it has skipped nodes. `None` if the reply does not say.
    pub fn nodes_not_replaced(&self) -> Option<usize> {
        let old = self.body["progress"]["detailedStatus"]["oldInstances"].as_array()?.iter();
        Some(
            old.filter(|node| is(node, "COULD_NOT_BE_REPLACED") || is(node, "NOT_REPLACED_DUE_TO_PDB"))
                .count(),
        )
    }
}

/// A running node.
pub struct Node {
    /// By Spot's clock.
    created_at: Option<Timestamp>,
}

impl Node {
    /// `None` for a node of another group. An item that does not decode counts as one of this group's.
    pub(super) fn of(group: &str, json: &RawValue) -> Option<Self> {
        let body: Value = serde_json::from_str(json.get()).unwrap_or_default();
        let is_ours = body["launchSpecId"].as_str().is_none_or(|id| id == group);
        is_ours.then(|| Self { created_at: time(&body["createdAt"]) })
    }

    /// Whether it is known to have started after this time of Spot's.
    pub fn is_newer_than(&self, time: Option<Timestamp>) -> bool {
        self.created_at.zip(time).is_some_and(|(created, time)| created > time)
    }

    /// Whether it is known to have started before.
    pub fn is_older_than(&self, time: Option<Timestamp>) -> bool {
        self.created_at.zip(time).is_some_and(|(created, time)| created < time)
    }
}

/// One of Spot's timestamps.
pub fn time(text: &Value) -> Option<Timestamp> {
    text.as_str()?.parse().ok()
}

fn is(item: &Value, status: &str) -> bool {
    item["status"].as_str().is_some_and(|own| own.eq_ignore_ascii_case(status))
}
