//! Into the normal form, and back to how manifests are written.

use rivet_apis::{Attribute, Shape, Type};
use serde_json::{Map, Value};

use super::escapes;

/// Stands in for a sensitive value.
pub(crate) const MASK: &str = "(sensitive)";
/// The largest whole number that Kubernetes, which holds numbers as floats, keeps exactly.
const LARGEST_WHOLE: f64 = 9_007_199_254_740_992.0;

/// The normal form of an object, and what is wrong with the fields that had to be left out.
pub(crate) fn normalise(shape: &Shape, raw: &Value, path: &str) -> (Value, Vec<String>) {
    let (value, faults) = with_gaps(shape, raw, path);
    (close_gaps(value), faults)
}

/// The same, with a null for each empty item of a list: `initProvider`'s items count by their position.
pub(crate) fn with_gaps(shape: &Shape, raw: &Value, path: &str) -> (Value, Vec<String>) {
    let mut faults = Vec::new();
    let value = read(shape, raw, &mut |below, fault| faults.push(format!("{path}{below} {fault}")));
    (value.unwrap_or_else(|| Map::new().into()), faults)
}

pub(crate) fn close_gaps(mut value: Value) -> Value {
    fn close(value: &mut Value) {
        match value {
            Value::Object(members) => members.values_mut().for_each(close),
            Value::Array(items) => {
                items.retain(|item| !item.is_null());
                items.iter_mut().for_each(close);
            }
            _ => {}
        }
    }
    close(&mut value);
    value
}

/// The normal form of what a cloud said. Whatever does not fit the shape is left out.
pub fn observed(shape: &Shape, raw: &Value) -> Value {
    normalise(shape, raw, "").0
}

/// `fault` is told the path below this value, and what is wrong there.
fn read(shape: &Shape, raw: &Value, fault: &mut dyn FnMut(&str, &str)) -> Option<Value> {
    let value = match (&shape.ty, raw) {
        (_, Value::Null) => return None,
        (Type::Any(_), _) => return Some(without_nulls(raw)),
        // Like the peers, use the first item of a block that was stored with more.
        (Type::Object(_), Value::Array(items)) if shape.is(Attribute::Block) => {
            return read(shape, items.first()?, &mut |below, why| fault(&format!("[0]{below}"), why));
        }
        (Type::Object(fields), Value::Object(members)) => {
            let member = |(name, raw): (&String, _)| {
                let field = fields.get(name.as_str())?;
                Some((
                    name.clone(),
                    read(field, raw, &mut |below, why| fault(&format!(".{name}{below}"), why))?,
                ))
            };
            Value::Object(members.iter().filter_map(member).collect())
        }
        (Type::List(item), Value::Array(items)) => {
            let item = |(index, raw): (usize, &Value)| match (&item.ty, raw) {
                (Type::Text, Value::String(_)) if shape.is(Attribute::MayBeEmpty) => Some(raw.clone()),
                _ => read(item, raw, &mut |below, why| fault(&format!("[{index}]{below}"), why)),
            };
            let items: Vec<_> = items.iter().enumerate().map(item).collect();
            items
                .iter()
                .any(Option::is_some)
                .then(|| items.into_iter().map(Option::unwrap_or_default).collect())?
        }
        (Type::Map, Value::Object(members)) => members
            .iter()
            .filter(|(_, value)| value.is_string())
            .map(|(k, v)| (k.clone(), v.clone()))
            .collect(),
        (Type::Whole | Type::Number, Value::Number(number)) => {
            let number = number.as_f64()?;
            if number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE {
                Some(number as i64).filter(|whole| !shape.is(Attribute::Sentinel(*whole)))?.into()
            } else if matches!(shape.ty, Type::Number) {
                number.into()
            } else {
                let size = if number.fract() == 0.0 { " of at most 15 digits" } else { "" };
                fault("", &format!("is {raw}, but must be a whole number{size}"));
                return None;
            }
        }
        (Type::Text | Type::Choice(_) | Type::Time, Value::String(_)) | (Type::Bool, Value::Bool(_)) => {
            raw.clone()
        }
        _ => {
            fault("", "has the wrong type");
            return None;
        }
    };
    let empty = match &value {
        Value::String(text) => {
            let stands_for_unset =
                |one: &Attribute| matches!(one, Attribute::TextSentinel(word) if word == text);
            let unlisted = |one: &Attribute| matches!(one, Attribute::UnsetUnless(words) if words.split(' ').all(|word| word != text));
            text.is_empty() && !shape.is(Attribute::MayBeEmpty)
                || shape.attributes.iter().any(|one| unlisted(one) || stands_for_unset(one))
        }
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty() && !shape.is(Attribute::MayBeEmpty),
        _ => false,
    };
    (!empty).then_some(value)
}

fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(members) => members
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(k, v)| (k.clone(), without_nulls(v)))
            .collect(),
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        _ => value.clone(),
    }
}

/// One spelling for all values that mean the same to the cloud.
pub fn canonical(shape: &Shape, value: &Value) -> Option<Value> {
    match (&shape.ty, value) {
        (Type::Object(fields), Value::Object(members)) => {
            let member = |(name, value): (&String, _)| {
                Some((name.clone(), canonical(fields.get(name.as_str())?, value)?))
            };
            Some(members.iter().filter_map(member).collect::<Map<_, _>>())
                .filter(|map| !map.is_empty())
                .map(Value::from)
        }
        (Type::List(item), Value::Array(items)) => Some(sorted_if_set(
            shape,
            items.iter().map(|value| canonical(item, value).unwrap_or_default()).collect(),
        )),
        _ if shape.is(Attribute::AbsentIsZero) && (*value == 0 || *value == false || *value == "") => None,
        _ => Some(value.clone()),
    }
}

/// A value in normal form as `atProvider` shows it.
pub(crate) fn present(shape: &Shape, value: &Value) -> Value {
    write(shape, value, &|field| field.is(Attribute::Unreported).then_some(Value::Null))
}

/// A kind's parameters in normal form as a manifest writes them.
pub(crate) fn manifest(shape: &Shape, value: &Value) -> Value {
    escapes::write(shape, write(shape, value, &|_| None))
}

/// The same in the cloud's own text, with no sensitive value in it.
pub(crate) fn masked(shape: &Shape, value: &Value) -> Value {
    write(shape, value, &|field| field.is(Attribute::Sensitive).then(|| MASK.into()))
}

/// `stand_in` replaces a field's value, and with null leaves the field out. Sets are sorted, so that a
/// cloud that shuffles them causes no write.
fn write(shape: &Shape, value: &Value, stand_in: &dyn Fn(&Shape) -> Option<Value>) -> Value {
    match (&shape.ty, value) {
        (Type::Object(fields), Value::Object(members)) => {
            let member = |(name, value): (&String, _)| {
                let field = fields.get(name.as_str())?;
                let value = stand_in(field).unwrap_or_else(|| write(field, value, stand_in));
                (!value.is_null()).then(|| (name.clone(), value))
            };
            let object = Value::Object(members.iter().filter_map(member).collect());
            if shape.is(Attribute::Block) { Value::Array(vec![object]) } else { object }
        }
        (Type::List(item), Value::Array(items)) => {
            sorted_if_set(shape, items.iter().map(|value| write(item, value, stand_in)).collect())
        }
        _ => value.clone(),
    }
}

fn sorted_if_set(list: &Shape, mut items: Vec<Value>) -> Value {
    if list.is_set() && items.len() > 1 {
        items.sort_by_cached_key(Value::to_string);
        items.dedup();
    }
    items.into()
}

/// Every value, at any depth, whose field has the attribute.
pub(crate) fn marked<'a>(shape: &Shape, value: &'a Value, mark: Attribute) -> Vec<&'a Value> {
    match (&shape.ty, value) {
        _ if shape.is(mark) => vec![value],
        (Type::List(item), Value::Array(items)) => {
            items.iter().flat_map(|value| marked(item, value, mark)).collect()
        }
        (Type::Object(_), Value::Object(members)) => members
            .iter()
            .filter_map(|(name, value)| Some(marked(shape.field(name)?, value, mark)))
            .flatten()
            .collect(),
        _ => Vec::new(),
    }
}
