//! What a launch spec says about its own creation, updates and deletion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shape::{Attribute::*, is};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CreateOptions {
    /// How many nodes to start at once, without waiting for pods that need them.
    pub initial_nodes: Option<i64>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeleteOptions {
    /// Also drains and removes the group's nodes. Otherwise they keep running, in no group.
    pub delete_nodes: Option<bool>,
    /// Allows deleting the last group of a cluster that serves only as a template.
    pub force_delete: Option<bool>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(transform = is![Rule(
    "!has($.shouldRoll) || !$.shouldRoll || \
     has($.rollConfig) && size($.rollConfig) > 0 && has($.rollConfig[0].batchSizePercentage)",
    "shouldRoll needs a rollConfig with batchSizePercentage",
)])]
pub struct UpdatePolicy {
    /// Whether a change of tags also retags running nodes. Unset follows shouldRoll. With false,
    /// shouldRoll replaces them instead.
    pub auto_apply_tags: Option<bool>,
    /// How a roll proceeds.
    #[schemars(transform = is![Block])]
    pub roll_config: Option<RollConfig>,
    /// Replaces the running nodes after a change that only new nodes can take, such as a new image.
    pub should_roll: Option<bool>,
    /// Moves to the newest AMIs that match imageSelectorTerms whenever they change. With shouldRoll, each
    /// such move rolls the group.
    pub take_newer_images: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RollConfig {
    /// The share of a batch, in percent, that must come up healthy for the roll to go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = is![Between(1.0, 100.0)])]
    pub batch_min_healthy_percentage: Option<i64>,
    /// The share of nodes, in percent, to replace at a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = is![Between(0.0, 100.0)])]
    pub batch_size_percentage: Option<i64>,
    /// Keeps this group from growing during the roll, so that replacements start in other groups.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disable_launch_spec_auto_scaling: Option<bool>,
    /// Ends a roll that replaced only some nodes as PARTIALLY_COMPLETED, not FAILED.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report_partial_completion: Option<bool>,
    /// Whether draining honours PodDisruptionBudgets; true if unset.
    pub respect_pdb: Option<bool>,
}
