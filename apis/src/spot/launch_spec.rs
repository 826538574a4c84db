//! The top level of an OceanAwsLaunchSpec.

use schemars::JsonSchema;
use serde::Deserialize;

use super::*;
use crate::Attribute;
use crate::shape::{Attribute::*, is};

const RESERVED_LABELS: &str = "kubernetes.io/hostname kubernetes.io/os kubernetes.io/arch \
    beta.kubernetes.io/os beta.kubernetes.io/arch beta.kubernetes.io/instance-type \
    node.kubernetes.io/instance-type topology.kubernetes.io/zone topology.kubernetes.io/region \
    failure-domain.beta.kubernetes.io/zone failure-domain.beta.kubernetes.io/region spotinst.io/node-lifecycle";

const NARROWING_ROLLS: Attribute = Effect("in place; rolls under `shouldRoll`, unless it only allows more");

/// A virtual node group of a Spot Ocean cluster on AWS. Whatever it leaves unset is inherited from the
/// cluster.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
#[schemars(transform = is![FromTerraform])]
pub struct LaunchSpec {
    /// Whether nodes get a public IP address. Unset follows the cluster, so it differs from false.
    #[schemars(transform = is![NewNodes])]
    pub associate_public_ip_address: Option<bool>,
    /// How fast the autoscaler may remove nodes.
    #[schemars(transform = is![Block])]
    pub autoscale_down: Option<ScaleDown>,
    /// Spare capacity to keep ready, in units of a fixed size.
    #[schemars(transform = is![Set])]
    pub autoscale_headrooms: Vec<Headroom>,
    /// Spare capacity to keep ready, as a share of what is running.
    #[schemars(transform = is![Block])]
    pub autoscale_headrooms_automatic: Option<AutomaticHeadroom>,
    /// The volumes that each node starts with.
    #[schemars(transform = is![KeyedBy("deviceName"), NewNodes])]
    pub block_device_mappings: Vec<BlockDevice>,
    /// What to do when the group is created.
    #[schemars(transform = is![Block, CreateOnly])]
    pub create_options: Option<CreateOptions>,
    /// What to do when the group is deleted.
    #[schemars(transform = is![Block, Local])]
    pub delete_options: Option<DeleteOptions>,
    /// Gives nodes addresses from your Elastic IPs.
    #[schemars(transform = is![Block, NewNodes])]
    pub elastic_ip_pool: Option<ElasticIpPool>,
    /// Tells Ocean which volume holds pods' ephemeral storage, when the root volume does not.
    #[schemars(transform = is![Block])]
    pub ephemeral_storage: Option<EphemeralStorage>,
    /// How pods share a GPU.
    #[schemars(transform = is![Block])]
    pub gpu: Option<Gpu>,
    /// The nodes' IAM instance profile, by ARN or by name.
    #[schemars(transform = is![NewNodes])]
    pub iam_instance_profile: Option<String>,
    /// The AMI that nodes boot from.
    #[schemars(transform = is![NewNodes, Excludes("images")])]
    pub image_id: Option<String>,
    /// Chooses the newest AMI of each architecture among those that match any term, and keeps to it until
    /// the terms are edited or takeNewerImages is set. Needs the ProviderConfig's aws block.
    #[schemars(transform = is![Local, Excludes("imageId"), Excludes("images"), Effect("sets `imageId` or `images`")])]
    pub image_selector_terms: Vec<ImageTerm>,
    /// The AMIs that nodes boot from, one for each processor architecture.
    #[schemars(transform = is![Set, NewNodes, NARROWING_ROLLS])]
    pub images: Vec<Image>,
    /// How the EC2 instance metadata service answers on the nodes.
    #[schemars(transform = is![Block, NewNodes])]
    pub instance_metadata_options: Option<MetadataOptions>,
    /// How the nodes' local instance-store disks are used.
    #[schemars(transform = is![Block])]
    pub instance_store_policy: Option<InstanceStorePolicy>,
    /// The EC2 instance types that Ocean may choose from.
    #[schemars(transform = is![Set, NewNodes, NARROWING_ROLLS, Excludes("instanceTypesFilters")])]
    pub instance_types: Vec<String>,
    /// Lets Ocean choose from every instance type that passes all of these filters.
    #[schemars(transform = is![Block, NewNodes, NARROWING_ROLLS])]
    pub instance_types_filters: Option<InstanceFilters>,
    /// The node labels that Ocean matches pods against. userData must put them on the node as well.
    #[schemars(transform = is![Set])]
    pub labels: Vec<Label>,
    /// The load balancers that nodes join.
    #[schemars(transform = is![Set, NewNodes])]
    pub load_balancers: Vec<LoadBalancer>,
    /// The group's name in Spot.
    #[schemars(transform = is![Kept])]
    pub name: Option<String>,
    /// The Ocean cluster that the group belongs to, such as o-1a2b3c4d.
    #[schemars(transform = is![Required, Immutable, LateInit])]
    pub ocean_id: Option<String>,
    /// Times at which Ocean may ignore what normally keeps it from replacing nodes.
    #[schemars(transform = is![Block])]
    pub optimization_windows: Option<OptimizationWindows>,
    /// Instance types to try first for on-demand nodes, best first.
    pub preferred_od_types: Vec<String>,
    /// Instance types to try first for spot nodes, best first.
    pub preferred_spot_types: Vec<String>,
    /// How many network interfaces of each node Ocean should count as unavailable to pods.
    #[schemars(transform = is![Sentinel(0)])]
    pub reserved_enis: Option<i64>,
    /// Bounds on the number of nodes.
    #[schemars(transform = is![Block])]
    pub resource_limits: Option<ResourceLimits>,
    /// Keeps the autoscaler from removing a node until it has no pods of its own. Rolls ignore this.
    #[schemars(transform = is![AbsentIsZero])]
    pub restrict_scale_down: Option<bool>,
    /// The root volume's size in GiB.
    #[schemars(transform = is![Sentinel(0), NewNodes, Excludes("blockDeviceMappings")])]
    pub root_volume_size: Option<i64>,
    /// Times of the week at which the group has no nodes.
    #[schemars(transform = is![Block])]
    pub scheduling_shutdown_hours: Option<ShutdownHours>,
    /// Changes of headroom on a schedule.
    #[schemars(transform = is![Set])]
    pub scheduling_task: Vec<ScheduledTask>,
    /// Chooses every security group that matches any term. Needs the ProviderConfig's aws block.
    #[schemars(transform = is![Local, Excludes("securityGroups"), Effect("sets `securityGroups`")])]
    pub security_group_selector_terms: Vec<TagTerm>,
    /// The ids of the nodes' security groups.
    #[schemars(transform = is![Set, NewNodes])]
    pub security_groups: Vec<String>,
    /// Taints that a node has only while it starts. userData must put them on the node as well.
    #[schemars(transform = is![Set])]
    pub startup_taints: Vec<Taint>,
    /// The mix of spot and on-demand nodes, and how nodes are drained.
    #[schemars(transform = is![Block])]
    pub strategy: Option<Strategy>,
    /// The ids of the subnets that nodes may start in.
    #[schemars(transform = is![Set, NewNodes, NARROWING_ROLLS])]
    pub subnet_ids: Vec<String>,
    /// Chooses every subnet that matches any term. Needs the ProviderConfig's aws block.
    #[schemars(transform = is![Local, Excludes("subnetIds"), Effect("sets `subnetIds`")])]
    pub subnet_selector_terms: Vec<TagTerm>,
    /// EC2 tags for the nodes. Setting any hides all of the cluster's tags from this group.
    #[schemars(transform = is![Set, Effect("in place; under `shouldRoll`, retags running nodes or rolls")])]
    pub tags: Vec<Tag>,
    /// The node taints that Ocean matches pods against. userData must put them on the node as well.
    #[schemars(transform = is![Set])]
    pub taints: Vec<Taint>,
    /// Whether and how changes reach the nodes that are already running.
    #[schemars(transform = is![Block, Local])]
    pub update_policy: Option<UpdatePolicy>,
    /// The nodes' start-up script. Text that is valid base64 is taken as already encoded.
    #[schemars(transform = is![Sensitive, NewNodes])]
    pub user_data: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Label {
    /// The label's key. The labels that Kubernetes and Spot set themselves are refused.
    #[schemars(transform = is![Required, NoneOf(RESERVED_LABELS)])]
    pub key: Option<String>,
    /// The label's value.
    #[schemars(transform = is![MayBeEmpty, AbsentIsZero])]
    pub value: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Tag {
    /// The tag's key.
    #[schemars(transform = is![Required])]
    pub key: Option<String>,
    /// The tag's value.
    #[schemars(transform = is![MayBeEmpty, AbsentIsZero])]
    pub value: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Taint {
    /// What happens to pods that do not tolerate the taint.
    #[schemars(transform = is![Required, OneOf("NoSchedule PreferNoSchedule NoExecute")])]
    pub effect: Option<String>,
    /// The taint's key.
    #[schemars(transform = is![Required])]
    pub key: Option<String>,
    /// The taint's value.
    #[schemars(transform = is![MayBeEmpty, AbsentIsZero])]
    pub value: Option<String>,
}

#[derive(JsonSchema)]
pub struct LaunchSpecReport {
    /// The group's id in Spot, which is also the external name.
    pub id: Option<String>,
    /// The last roll that Rivet owes or started for this group.
    pub roll: Option<RollReport>,
    /// What the selector terms chose in EC2.
    pub selected: Option<Selected>,
}

#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RollReport {
    /// The batch being replaced, counted from 1.
    pub current_batch: Option<i64>,
    /// The roll's id in Spot.
    pub id: Option<String>,
    /// How many nodes a finished roll left running, for a PodDisruptionBudget or another reason.
    pub nodes_not_replaced: Option<i64>,
    /// How many batches the roll has.
    pub num_of_batches: Option<i64>,
    /// How far the roll has come, in percent.
    pub progress: Option<f64>,
    /// PENDING until the roll starts, then Spot's own word: IN_PROGRESS, COMPLETED, PARTIALLY_COMPLETED,
    /// FAILED or STOPPED. UNKNOWN means that Spot no longer has the roll.
    pub status: Option<String>,
}
