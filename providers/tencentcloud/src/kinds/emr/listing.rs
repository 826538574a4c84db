//! Reads a list in a reply strictly, and item by item, so that an item that does not decode harms only itself.

use std::collections::BTreeSet;

use rivet_runtime::{Class, Error, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::wire::{Cluster, Node};

/// What EMR lists.
pub trait Listable: Default + DeserializeOwned {
    /// Empty if the reply lacks it.
    fn id(&self) -> &str;
    /// Whether it has the other members that EMR's model requires and that Rivet decides by.
    fn is_complete(&self) -> bool;
}

impl Listable for Cluster {
    fn id(&self) -> &str {
        &self.cluster_id
    }

    fn is_complete(&self) -> bool {
        self.status.is_some() && self.charge_type.is_some()
    }
}

impl Listable for Node {
    fn id(&self) -> &str {
        &self.order_no
    }

    fn is_complete(&self) -> bool {
        self.flag.is_some() && self.auto_flag.is_some() && (self.zone_id.is_some() || !self.zone.is_empty())
    }
}

/// One item of a list.
pub struct Item<T> {
    /// As much of it as decodes.
    pub value: T,
    /// What is wrong with it. Such an item shows that something exists, and nothing more.
    pub fault: Option<Error>,
}

impl<T: Listable> Item<T> {
    fn read(action: &str, mut raw: Value) -> Self {
        let mut broken = Vec::new();
        let value = T::deserialize(&raw).unwrap_or_else(|_| {
            if let Some(members) = raw.as_object_mut() {
                broken.extend(members.keys().filter(|name| !decodes::<T>(name, &members[*name])).cloned());
                members.retain(|name, _| !broken.contains(name));
            }
            T::deserialize(&raw).unwrap_or_default()
        });
        let name = if value.id().is_empty() { "an item" } else { value.id() };
        let fault = if !broken.is_empty() {
            Some(format!("{action} gave {name}, whose {} does not decode", broken.join(" and ")))
        } else if value.id().is_empty() || !value.is_complete() {
            Some(format!("{action} gave {name}, which lacks a required member"))
        } else {
            None
        };
        Self { value, fault: fault.map(Error::unreadable) }
    }

    /// Whether its id and the required members decode.
    pub fn has_the_essentials(&self) -> bool {
        !self.value.id().is_empty() && self.value.is_complete()
    }

    /// The item, if nothing is wrong with it.
    pub fn whole(self) -> Result<T> {
        self.fault.map_or(Ok(self.value), Err)
    }
}

fn decodes<T: DeserializeOwned>(name: &str, member: &Value) -> bool {
    T::deserialize(json!({name: member})).is_ok()
}

/// The reply to any of the actions that list clusters or nodes.
#[derive(Deserialize)]
pub struct Listing {
    #[serde(rename = "TotalCnt")]
    total: Option<usize>,
    #[serde(default, rename = "ClusterList", alias = "InstancesList", alias = "NodeList")]
    items: Vec<Value>,
}

impl Listing {
    /// A short list taken for whole would have Rivet buy what it already has. So the count must be there and fit
    /// the list.
    pub fn items<T: Listable>(self, action: &str) -> Result<Vec<Item<T>>> {
        let items: Vec<Item<T>> = self.items.into_iter().map(|raw| Item::read(action, raw)).collect();
        let ids = || items.iter().map(|item| item.value.id()).filter(|id| !id.is_empty());
        let fault = match self.total {
            None => "no count of its items".to_owned(),
            Some(total) if items.len() != total => format!("{} of {total} items", items.len()),
            Some(_) if BTreeSet::from_iter(ids()).len() != ids().count() => "an item twice".to_owned(),
            Some(_) => return Ok(items),
        };
        Err(Error::new(Class::Transient, format!("{action} gave {fault}")))
    }
}
