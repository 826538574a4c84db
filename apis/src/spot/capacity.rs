//! What a launch spec says about how many nodes run, and when.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Attribute;
use crate::shape::{Attribute::*, is};

const WINDOW: &str = concat!(
    r"(?i)(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d-",
    r"(mon|tue|wed|thu|fri|sat|sun):([01]?\d|2[0-4]):[0-5]\d",
);
const CRON: Attribute = Matches(r"\s*(@\w+|\S+(\s+\S+){4,5})\s*", "a cron line such as '0 1 * * *'");

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScaleDown {
    /// Removes idle nodes without the usual wait.
    #[schemars(transform = is![AbsentIsZero])]
    pub is_aggressive_scale_down_enabled: Option<bool>,
    /// The share of nodes, in percent, that may be removed at once. The cluster must leave it unset.
    #[schemars(transform = is![Sentinel(-1), Between(0.1, 100.0)])]
    pub max_scale_down_percentage: Option<f64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Headroom {
    /// Millicores in one unit.
    #[schemars(transform = is![AbsentIsZero])]
    pub cpu_per_unit: Option<i64>,
    /// GPUs in one unit.
    #[schemars(transform = is![AbsentIsZero])]
    pub gpu_per_unit: Option<i64>,
    /// MiB of memory in one unit.
    #[schemars(transform = is![AbsentIsZero])]
    pub memory_per_unit: Option<i64>,
    /// How many units to keep free.
    #[schemars(transform = is![Required, AbsentIsZero])]
    pub num_of_units: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AutomaticHeadroom {
    /// Spare capacity in percent of the running workload. The cluster must have isAutoConfig on.
    #[schemars(transform = is![Sentinel(-1), Between(0.0, 200.0)])]
    pub auto_headroom_percentage: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(transform = is![Rule(
    "!has($.minInstanceCount) || !has($.maxInstanceCount) || $.maxInstanceCount < 0.0 || \
     $.minInstanceCount <= $.maxInstanceCount",
    "minInstanceCount is above maxInstanceCount; lower it",
)])]
pub struct ResourceLimits {
    /// The most nodes that the group may have.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub max_instance_count: Option<i64>,
    /// The fewest nodes that the group keeps.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_instance_count: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Strategy {
    /// Seconds that a node may take to drain before it is shut down.
    #[schemars(transform = is![Sentinel(-1), AtLeast(300.0)])]
    pub draining_timeout: Option<i64>,
    /// What Ocean favours when it chooses spot markets.
    #[schemars(transform = is![Block])]
    pub orientation: Option<Orientation>,
    /// The share of spot nodes, in percent. The cluster must leave it unset.
    #[schemars(transform = is![Sentinel(-1), Between(0.0, 100.0)])]
    pub spot_percentage: Option<i64>,
    /// Whether to use up Savings Plans before buying spot. Unset follows the cluster.
    pub utilize_commitments: Option<bool>,
    /// Whether to use up Reserved Instances before buying spot. Unset follows the cluster.
    pub utilize_reserved_instances: Option<bool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Orientation {
    /// The balance between few interruptions and a low price.
    #[schemars(transform = is![OneOf("costOriented balanced cheapest")])]
    pub availability_vs_cost: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ShutdownHours {
    /// Whether the windows apply.
    #[schemars(transform = is![AbsentIsZero])]
    pub is_enabled: Option<bool>,
    /// Windows in UTC that do not overlap, such as Fri:20:00-Mon:06:00.
    #[schemars(transform = is![
        Set,
        Required,
        Matches(WINDOW, "windows such as Fri:20:00-Mon:06:00"),
    ])]
    pub time_windows: Vec<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ScheduledTask {
    /// When the task runs, as a Unix cron line in UTC.
    #[schemars(transform = is![Required, CRON])]
    pub cron_expression: Option<String>,
    /// Whether the task runs at all.
    #[schemars(transform = is![Required, AbsentIsZero])]
    pub is_enabled: Option<bool>,
    /// The headroom that the task sets.
    #[schemars(transform = is![Set])]
    pub task_headroom: Vec<Headroom>,
    /// What the task does.
    #[schemars(transform = is![Required, OneOf("manualHeadroomUpdate")])]
    pub task_type: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
#[schemars(transform = is![Rule(
    "!has($.isEnabled) || !$.isEnabled || has($.windows) && size($.windows) > 0",
    "isEnabled needs at least one item in windows",
)])]
pub struct OptimizationWindows {
    /// Whether the windows apply.
    #[schemars(transform = is![Required, AbsentIsZero])]
    pub is_enabled: Option<bool>,
    /// The windows.
    #[schemars(transform = is![Set])]
    pub windows: Vec<OptimizationWindow>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct OptimizationWindow {
    /// When the window opens, as a Unix cron line in UTC.
    #[schemars(transform = is![Required, CRON])]
    pub cron_expression: Option<String>,
    /// How long it stays open, such as 30m, 5h or 2d.
    #[schemars(transform = is![Required, Matches(r"\d+[mhd]", "a number followed by m, h or d")])]
    pub duration: Option<String>,
    /// What Ocean may ignore meanwhile.
    #[schemars(transform = is![Set, Required, OneOf("ignorePdb ignoreRestrictScaleDown")])]
    pub effects: Vec<String>,
}
