//! The nodes' instance profile: one text in the spec, and an `arn` or a `name` on the wire.
//!
//! A reply may give both. They then name the same profile, unless Spot has kept an old key beside a new one.

use serde_json::{Value, json};

/// The field, in the spec and on the wire.
pub const FIELD: &str = "iamInstanceProfile";

/// The profile's name, which ends its ARN.
pub fn name(arn_or_name: &str) -> &str {
    arn_or_name.rsplit('/').next().unwrap_or(arn_or_name)
}

pub fn to_wire(profile: &str) -> Value {
    json!({keys(profile).0: profile})
}

pub fn from_wire(wire: &Value) -> Option<&str> {
    text(wire, "arn").or(text(wire, "name"))
}

/// Whether the two keys name different profiles, so that nodes may get either.
pub fn is_torn(wire: &Value) -> bool {
    text(wire, "arn").zip(text(wire, "name")).is_some_and(|(arn, other)| !is_same(arn, other))
}

/// What Spot has, in the spec's own spelling if that means the same.
pub fn align<'a>(ours: &'a str, wire: &'a Value) -> Option<&'a str> {
    let (key, other_key) = keys(ours);
    match (text(wire, key), text(wire, other_key)) {
        (Some(theirs), other) if theirs == ours && is_torn(wire) => other,
        (Some(theirs), _) => Some(theirs),
        (None, other) => other.map(|other| if is_same(other, ours) { ours } else { other }),
    }
}

/// Has an update that sets one key clear the other, if the group has it.
pub fn clear_other_key(changes: &mut Value, wire: &Value) {
    let Some(Value::Object(new)) = changes.get_mut(FIELD) else { return };
    for key in ["arn", "name"].into_iter().filter(|key| text(wire, key).is_some()) {
        new.entry(key).or_insert(Value::Null);
    }
}

/// The same update with only the key that it sets. `None` if it clears no key.
pub fn with_one_key(changes: &Value) -> Option<Value> {
    let mut plain = changes.clone();
    plain.get_mut(FIELD)?.as_object_mut()?.retain(|_, value| !value.is_null());
    (plain != *changes).then_some(plain)
}

/// The key that takes this text, and the other one.
fn keys(profile: &str) -> (&'static str, &'static str) {
    if profile.starts_with("arn:") { ("arn", "name") } else { ("name", "arn") }
}

/// IAM tells no two names apart by case.
fn is_same(one: &str, other: &str) -> bool {
    name(one).eq_ignore_ascii_case(name(other))
}

fn text<'a>(wire: &'a Value, key: &str) -> Option<&'a str> {
    wire[key].as_str().filter(|text| !text.is_empty())
}
