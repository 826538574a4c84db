//! Opens a record of format 1. Each kind upgrades its own memory, in [`crate::Kind::upgrade`].

use serde_json::{Value, json};

use super::FORMAT;

/// `record` is a JSON object.
pub(super) fn upgrade(mut record: Value) -> Value {
    record["v"] = FORMAT.into();
    record["takeover"] = true.into();
    record["location"] = record["home"].take();
    let create = record["create"].take();
    if !create.is_null() {
        record["call"] = json!({
            "at": create["at"],
            "token": create["token"],
            "intent": create["sought"],
            "answer": create["answer"],
            "create": {
                "location": create["home"],
                "slot": create["slot"],
                "parameters": create["digest"],
                "known": create["known"],
            },
        });
    }
    record
}
