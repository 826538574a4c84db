//! Which fields Rivet has set, and so must clear when the spec drops them.

use std::collections::BTreeMap;

use rivet_apis::{Attribute, Shape, Type};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::canonical;

/// A tree of field names. An item of a list is named by its key, or else by its position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Owned(pub(super) BTreeMap<String, Owned>);

impl Owned {
    /// The fields of `value` that Rivet would clear if they were removed.
    pub fn of(shape: &Shape, value: &Value) -> Self {
        super::compare(shape, value, &Value::Null, value, &Self::default()).owned
    }

    /// The same, with the top-level fields that are never cleared but can be read back.
    pub(crate) fn readable(shape: &Shape, value: &Value) -> Self {
        let mut owned = Self::of(shape, value);
        let is_read_back = |(name, field): &(&str, &Shape)| field.is_readable() && value.get(name).is_some();
        for (name, _) in shape.fields().filter(is_read_back) {
            owned.0.entry(name.to_owned()).or_default();
        }
        owned
    }

    /// Forgets the field at `path`, and any object that this leaves empty.
    pub(crate) fn release(&mut self, path: &[String]) {
        let Some((first, rest)) = path.split_first() else { return };
        if let Some(child) = self.0.get_mut(first) {
            child.release(rest);
            if rest.is_empty() || child.0.is_empty() {
                self.0.remove(first);
            }
        }
    }

    /// These fields of `value` and no others, in canonical spelling.
    pub fn select(&self, shape: &Shape, value: &Value) -> Option<Value> {
        let children: Vec<(String, &Shape, &Value)> = match (&shape.ty, value) {
            (Type::Object(_), _) => shape
                .fields()
                .filter_map(|(name, field)| Some((name.to_owned(), field, value.get(name)?)))
                .collect(),
            (Type::List(item), Value::Array(items)) if is_paired(shape) => labels(shape, items)
                .into_iter()
                .zip(items)
                .map(|(label, value)| (label, &**item, value))
                .collect(),
            _ => return canonical(shape, value),
        };
        let selected = children.into_iter().filter_map(|(name, shape, value)| {
            let value = self.0.get(&name)?.select(shape, value)?;
            Some((name, value))
        });
        Some(selected.collect::<Map<_, _>>()).filter(|map| !map.is_empty()).map(Value::from)
    }
}

/// Whether a list's items are objects that are owned field by field, and not as a whole.
pub(super) fn is_paired(shape: &Shape) -> bool {
    matches!(&shape.ty, Type::List(item) if matches!(item.ty, Type::Object(_))) && !shape.is_set()
}

/// What each item of a paired list is called. A missing or repeated key gives way to the position.
pub(super) fn labels(list: &Shape, items: &[Value]) -> Vec<String> {
    let mut labels = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let key = list.key().and_then(|key| item[key].as_str()).map(str::to_owned);
        labels.push(key.filter(|key| !labels.contains(key)).unwrap_or_else(|| index.to_string()));
    }
    labels
}

/// Whether removing this field, or anything below it, only stops managing it.
pub(super) fn is_kept(shape: &Shape) -> bool {
    shape.is(Attribute::Kept) || shape.is(Attribute::Immutable)
}
