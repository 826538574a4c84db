//! How `initProvider` fills the gaps in `forProvider`.

use rivet_apis::{Shape, Type};
use serde_json::Value;

/// `value` with whatever only `filler` has. Objects merge by key, and the objects of a list by position;
/// the filler's surplus items are dropped.
pub(crate) fn fill(shape: &Shape, value: &Value, filler: &Value) -> Value {
    match (&shape.ty, value, filler) {
        (Type::Object(_) | Type::Map | Type::Any(_), Value::Object(members), Value::Object(fillers)) => {
            let mut merged = members.clone();
            for (name, filler) in fillers {
                match (members.get(name), shape.field(name)) {
                    (Some(value), Some(field)) => merged.insert(name.clone(), fill(field, value, filler)),
                    (None, _)
                        if !shape.excluded_by(name).any(|(excluded, _)| members.contains_key(excluded)) =>
                    {
                        merged.insert(name.clone(), filler.clone())
                    }
                    _ => None,
                };
            }
            merged.into()
        }
        (Type::List(item), Value::Array(items), Value::Array(_)) => {
            items.iter().enumerate().map(|(index, value)| fill(item, value, &filler[index])).collect()
        }
        (Type::Any(_), Value::Array(items), Value::Array(_)) => {
            items.iter().enumerate().map(|(index, value)| fill(shape, value, &filler[index])).collect()
        }
        _ => value.clone(),
    }
}
