//! Server-side apply for a single field manager that forces conflicts.

use serde_json::{Map, Value};

use crate::manifest::items;

/// Lists that several managers share. Any other list is replaced whole.
const SHARED_LISTS: [&str; 2] = ["finalizers", "ownerReferences"];

/// Sets what `manifest` holds, and removes what only the `previous` manifest held.
pub(super) fn apply(stored: &mut Value, previous: &Value, manifest: &Value) {
    let (Some(members), Some(wanted)) = (stored.as_object_mut(), manifest.as_object()) else {
        *stored = manifest.clone();
        return;
    };
    withdraw(members, previous, manifest);
    for (name, value) in wanted.iter().filter(|(_, value)| !value.is_null()) {
        let member = members.entry(name).or_insert(Value::Null);
        match member.as_array_mut() {
            Some(list) if SHARED_LISTS.contains(&name.as_str()) => {
                list.retain(|item| !items(&previous[name]).contains(item) && !items(value).contains(item));
                list.extend_from_slice(items(value));
            }
            _ => apply(member, &previous[name], value),
        }
    }
}

/// Removes the members that `manifest` no longer has, but not what others have put inside them.
fn withdraw(members: &mut Map<String, Value>, previous: &Value, manifest: &Value) {
    members.retain(|name, member| {
        let was = &previous[name];
        if was.is_null() || !manifest[name].is_null() {
            return true;
        }
        match member {
            Value::Object(inner) => {
                withdraw(inner, was, &Value::Null);
                !inner.is_empty()
            }
            Value::Array(list) if SHARED_LISTS.contains(&name.as_str()) => {
                list.retain(|item| !items(was).contains(item));
                !list.is_empty()
            }
            _ => false,
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_a_manifest_drops_goes_and_what_others_wrote_stays() {
        let previous =
            json!({"labels": {"ours": "1"}, "finalizers": ["ours"], "spec": {"a": [1, 2], "b": 1}});
        let mut stored = json!({
            "labels": {"ours": "1", "theirs": "2"},
            "finalizers": ["ours", "theirs"],
            "spec": {"a": [1, 2], "b": 1, "c": 1},
        });
        apply(&mut stored, &previous, &json!({"spec": {"a": [3]}}));
        assert_eq!(
            stored,
            json!({"labels": {"theirs": "2"}, "finalizers": ["theirs"], "spec": {"a": [3], "c": 1}})
        );
    }
}
