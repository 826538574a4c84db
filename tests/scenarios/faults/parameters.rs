//! Parameters that give a resource more to lose.

use serde_json::{Value, json};

use crate::support::{emr_cluster, with_disposable_hive};

/// Hive brings a meta database, which outlives the cluster unless it is deleted too.
pub fn with_meta_database() -> Value {
    with_disposable_hive()
}

/// The `forProvider` that asks for this many core nodes.
pub fn core_nodes(count: usize) -> Value {
    let mut nodes = emr_cluster("")["spec"]["forProvider"]["resourceSpec"].take();
    nodes[0]["coreCount"] = count.into();
    json!({"resourceSpec": nodes})
}

/// The `forProvider` that turns rolls on.
pub fn rolling() -> Value {
    json!({"updatePolicy": [{"shouldRoll": true, "rollConfig": [{"batchSizePercentage": 50}]}]})
}
