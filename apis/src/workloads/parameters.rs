//! The four kinds' `forProvider`.

use schemars::JsonSchema;

use super::{RemediationSpec, ScaledJobSpec, ScheduleSpec, SparkSpec, Texts};
use crate::managed::{Reference, Selector};
use crate::shape::{Attribute::*, is};

#[derive(JsonSchema)]
pub struct Metadata {
    /// The object's namespace on the target. A namespaced resource's own is the default; a cluster-scoped
    /// resource must give one.
    #[schemars(transform = is![Immutable, Matches("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?", "a namespace's name")])]
    pub namespace: Option<String>,
    /// Labels for the object. Those that others set are left alone.
    pub labels: Option<Texts>,
    /// Annotations for the object. Those that others set are left alone.
    pub annotations: Option<Texts>,
}

#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NodeGroup {
    #[schemars(transform = is![Unstored, RefersTo("OceanAwsLaunchSpec", "nodeGroup")])]
    pub node_group: Option<String>,
    /// The OceanAwsLaunchSpec whose nodes the pods run on. Its labels become their node selector, and its
    /// taints their tolerations.
    #[schemars(transform = is![Local, Unreported])]
    pub node_group_ref: Option<Reference>,
    /// Chooses nodeGroupRef by labels.
    #[schemars(transform = is![Local, Unreported])]
    pub node_group_selector: Option<Selector>,
}

#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SparkNodeGroups {
    #[serde(flatten)]
    pub both: NodeGroup,
    #[schemars(transform = is![Unstored, RefersTo("OceanAwsLaunchSpec", "driverNodeGroup")])]
    pub driver_node_group: Option<String>,
    /// The driver's group, in place of nodeGroupRef.
    #[schemars(transform = is![Local, Unreported])]
    pub driver_node_group_ref: Option<Reference>,
    /// Chooses driverNodeGroupRef by labels.
    #[schemars(transform = is![Local, Unreported])]
    pub driver_node_group_selector: Option<Selector>,
    #[schemars(transform = is![Unstored, RefersTo("OceanAwsLaunchSpec", "executorNodeGroup")])]
    pub executor_node_group: Option<String>,
    /// The executors' group, in place of nodeGroupRef.
    #[schemars(transform = is![Local, Unreported])]
    pub executor_node_group_ref: Option<Reference>,
    /// Chooses executorNodeGroupRef by labels.
    #[schemars(transform = is![Local, Unreported])]
    pub executor_node_group_selector: Option<Selector>,
}

/// One run of a Spark job on a target cluster. It runs again only when its spec is edited or the
/// annotation rivet.crossplane.io/rerun takes a new value.
#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SparkApplication {
    #[serde(flatten)]
    pub metadata: Metadata,
    #[serde(flatten)]
    pub node_groups: SparkNodeGroups,
    /// When the resource becomes Ready; Running if unset.
    #[schemars(transform = is![Local, Unreported, OneOf("Running Completed")])]
    pub ready_when: Option<String>,
    /// The spec of a sparkoperator.k8s.io/v1beta2 SparkApplication.
    #[schemars(transform = is![Verbatim, Required, Sensitive, Unreported, Effect("runs the job again")])]
    pub spec: Option<SparkSpec>,
}

/// A Spark job that the operator of a target cluster starts on a schedule.
#[derive(JsonSchema)]
pub struct ScheduledSparkApplication {
    #[serde(flatten)]
    pub metadata: Metadata,
    #[serde(flatten)]
    pub node_groups: SparkNodeGroups,
    /// The spec of a sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication.
    #[schemars(transform = is![Verbatim, Required, Sensitive, Unreported, Effect("applies to later runs")])]
    pub spec: Option<ScheduleSpec>,
}

/// Jobs that KEDA starts on a target cluster as events arrive.
#[derive(JsonSchema)]
pub struct ScaledJob {
    #[serde(flatten)]
    pub metadata: Metadata,
    #[serde(flatten)]
    pub node_group: NodeGroup,
    /// The spec of a keda.sh/v1alpha1 ScaledJob.
    #[schemars(transform = is![Verbatim, Required, Sensitive, Unreported])]
    #[schemars(transform = is![Effect("deletes running Jobs, unless the rollout is gradual")])]
    pub spec: Option<ScaledJobSpec>,
}

/// The settings of self node remediation on a target cluster. Rivet adopts the operator's one object, and
/// on deletion gives it back with its defaults.
#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SelfNodeRemediationConfig {
    #[serde(flatten)]
    pub metadata: Metadata,
    #[schemars(transform = is![Unstored, RefersTo("OceanAwsLaunchSpec", "nodeGroup")])]
    pub node_groups: Option<Vec<String>>,
    /// The OceanAwsLaunchSpecs whose taints the agents tolerate. Their labels are not used, since a
    /// selector would take remediation off every other node.
    #[schemars(transform = is![Local, Unreported])]
    pub node_group_refs: Option<Vec<Reference>>,
    /// Chooses nodeGroupRefs by labels: all that match.
    #[schemars(transform = is![Local, Unreported])]
    pub node_group_selector: Option<Selector>,
    /// The spec of a self-node-remediation.medik8s.io/v1alpha1 SelfNodeRemediationConfig.
    #[schemars(transform = is![Verbatim, Sensitive, Unreported, Effect("restarts the agent on every node")])]
    pub spec: Option<RemediationSpec>,
}
