//! What a launch spec says about each machine: its image, type, disks and network.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::shape::{Attribute::*, is};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    /// The AMI's id.
    pub image_id: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BlockDevice {
    /// Where the volume attaches, such as /dev/xvda.
    pub device_name: Option<String>,
    /// The EBS volume to attach.
    #[schemars(transform = is![Block])]
    pub ebs: Option<Ebs>,
    /// Set to "" on a device without ebs to leave out a volume that the AMI brings.
    #[schemars(transform = is![MayBeEmpty, TextSentinel("unset")])]
    pub no_device: Option<String>,
    /// The instance-store disk to attach, such as ephemeral0.
    pub virtual_name: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(transform = is![
    Rule(
        "!has($.throughput) || $.throughput == 0.0 || has($.volumeType) && $.volumeType == 'gp3'",
        "throughput needs volumeType gp3",
    ),
    Rule(
        "!has($.dynamicVolumeSize) || size($.dynamicVolumeSize) == 0 || \
         !has($.dynamicVolumeSize[0].baseSize) || has($.volumeType) && $.volumeType != ''",
        "dynamicVolumeSize needs a volumeType",
    ),
    Rule(
        "!has($.dynamicIops) || size($.dynamicIops) == 0 || \
         !has($.dynamicIops[0].baseSize) || has($.volumeType) && $.volumeType != ''",
        "dynamicIops needs a volumeType",
    ),
])]
pub struct Ebs {
    /// Whether the volume is deleted with its node. Unset leaves the choice to AWS and the AMI.
    pub delete_on_termination: Option<bool>,
    /// Scales the volume's IOPS with the size of the node.
    #[schemars(transform = is![Block])]
    pub dynamic_iops: Option<DynamicIops>,
    /// Scales the volume's size with the size of the node.
    #[schemars(transform = is![Block])]
    pub dynamic_volume_size: Option<DynamicSize>,
    /// Whether the volume is encrypted.
    pub encrypted: Option<bool>,
    /// Provisioned input and output operations a second.
    #[schemars(transform = is![Sentinel(0), AtLeast(0.0), Excludes("dynamicIops")])]
    pub iops: Option<i64>,
    /// The KMS key that encrypts the volume.
    pub kms_key_id: Option<String>,
    /// The snapshot that the volume starts from.
    pub snapshot_id: Option<String>,
    /// Provisioned throughput in MiB a second, for gp3 volumes.
    #[schemars(transform = is![Sentinel(0), Between(125.0, 1000.0)])]
    pub throughput: Option<i64>,
    /// The volume's size in GiB.
    #[schemars(transform = is![Sentinel(0), Excludes("dynamicVolumeSize")])]
    pub volume_size: Option<i64>,
    /// The EBS volume type.
    #[schemars(transform = is![OneOf("standard io1 io2 gp2 gp3 st1 sc1")])]
    pub volume_type: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DynamicSize {
    /// GiB that every node gets.
    #[schemars(transform = is![Required])]
    pub base_size: Option<i64>,
    /// What the size grows with.
    #[schemars(transform = is![Required, OneOf("CPU")])]
    pub resource: Option<String>,
    /// GiB added for each unit of that resource.
    #[schemars(transform = is![Required])]
    pub size_per_resource_unit: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DynamicIops {
    /// IOPS that every node gets.
    #[schemars(transform = is![Required])]
    pub base_size: Option<i64>,
    /// What the IOPS grow with.
    #[schemars(transform = is![Required, OneOf("CPU memory")])]
    pub resource: Option<String>,
    /// IOPS added for each unit of that resource.
    #[schemars(transform = is![Required])]
    pub size_per_resource_unit: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ElasticIpPool {
    /// Picks the Elastic IPs by one of their tags.
    #[schemars(transform = is![Block])]
    pub tag_selector: Option<TagSelector>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TagSelector {
    /// The tag that an address must have.
    #[schemars(transform = is![Required])]
    pub tag_key: Option<String>,
    /// The value that the tag must have; any value if unset.
    pub tag_value: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EphemeralStorage {
    /// The device, as blockDeviceMappings or the AMI names it.
    pub ephemeral_storage_device_name: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(transform = is![Rule("!has($.sharing) || size($.sharing) <= 1", "sharing takes one item")])]
pub struct Gpu {
    /// The way of sharing. Spot takes one.
    pub sharing: Option<Vec<GpuSharing>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GpuSharing {
    /// Settings for this way of sharing.
    #[schemars(transform = is![Block])]
    pub config: Option<GpuSharingConfig>,
    /// How the GPU is divided.
    #[schemars(transform = is![OneOf("timeSlicing")])]
    pub gpu_sharing_type: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct GpuSharingConfig {
    /// How many pods may use one GPU.
    #[schemars(transform = is![AtLeast(1.0)])]
    pub replicas: Option<i64>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MetadataOptions {
    /// How many network hops a metadata token may travel. Pods need 2 to reach the service.
    #[schemars(transform = is![Sentinel(0), Sentinel(1_357_997_531), Between(1.0, 64.0)])]
    pub http_put_response_hop_limit: Option<i64>,
    /// Whether callers need a session token; required allows only IMDSv2.
    #[schemars(transform = is![Required, OneOf("optional required")])]
    pub http_tokens: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct InstanceStorePolicy {
    /// RAID0 joins the local disks into one volume for ephemeral storage.
    #[schemars(transform = is![OneOf("RAID0")])]
    pub instance_store_policy_type: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(transform = is![
    Rule("!has($.type) || $.type != 'CLASSIC' || has($.name)", "a CLASSIC load balancer needs its name"),
    Rule("!has($.type) || $.type != 'TARGET_GROUP' || has($.arn)", "a TARGET_GROUP needs its arn"),
])]
pub struct LoadBalancer {
    /// The target group's ARN.
    #[schemars(transform = is![Excludes("name")])]
    pub arn: Option<String>,
    /// The classic load balancer's name.
    pub name: Option<String>,
    /// Which of arn and name applies.
    #[schemars(transform = is![Required, OneOf("CLASSIC TARGET_GROUP")])]
    pub r#type: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct InstanceFilters {
    /// The purposes that a type may be built for.
    #[schemars(transform = is![
        MergedSet,
        OneOf("Accelerated_computing Compute_optimized General_purpose Memory_optimized Storage_optimized"),
    ])]
    pub categories: Vec<String>,
    /// The kinds of disk that a type may have.
    #[schemars(transform = is![MergedSet, OneOf("NVMe EBS SSD HDD")])]
    pub disk_types: Vec<String>,
    /// Whether a type must, or must not, encrypt traffic between instances.
    pub encryption_in_transit_supported: Option<bool>,
    /// Families to leave out, such as t2. An asterisk matches any characters.
    #[schemars(transform = is![MergedSet])]
    pub exclude_families: Vec<String>,
    /// Generations to leave out, such as "4".
    #[schemars(transform = is![MergedSet])]
    pub exclude_generations: Vec<String>,
    /// Leaves out bare-metal types.
    #[schemars(transform = is![AbsentIsZero])]
    pub exclude_metal: Option<bool>,
    /// The hypervisors that a type may run on.
    #[schemars(transform = is![MergedSet, OneOf("nitro xen")])]
    pub hypervisor: Vec<String>,
    /// The only families to choose from, such as m6i. An asterisk matches any characters.
    #[schemars(transform = is![MergedSet])]
    pub include_families: Vec<String>,
    /// The only generations to choose from, such as "7".
    #[schemars(transform = is![MergedSet])]
    pub include_generations: Vec<String>,
    /// "true" or "false": whether a type must, or must not, have an Elastic Network Adapter. Other text
    /// means unset.
    #[schemars(transform = is![UnsetUnless("true false")])]
    pub is_ena_supported: Option<String>,
    /// The most GPUs.
    #[schemars(transform = is![Sentinel(-1), AtLeast(1.0)])]
    pub max_gpu: Option<i64>,
    /// The highest on-demand price, in dollars an hour.
    #[schemars(transform = is![Sentinel(-1), Rule("$ > 0.0 || $ == -1.0", "give a price above 0")])]
    pub max_instance_price: Option<f64>,
    /// The most memory, in GiB.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub max_memory_gib: Option<f64>,
    /// The most network bandwidth, in gigabits a second.
    #[schemars(transform = is![Sentinel(-1), AtLeast(1.0)])]
    pub max_network_performance: Option<i64>,
    /// The most vCPUs.
    #[schemars(transform = is![Sentinel(-1), AtLeast(1.0)])]
    pub max_vcpu: Option<i64>,
    /// The fewest network interfaces.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_enis: Option<i64>,
    /// The fewest GPUs.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_gpu: Option<i64>,
    /// The lowest on-demand price, in dollars an hour.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_instance_price: Option<f64>,
    /// The least memory, in GiB.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_memory_gib: Option<f64>,
    /// The least network bandwidth, in gigabits a second.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_network_performance: Option<i64>,
    /// The fewest vCPUs.
    #[schemars(transform = is![Sentinel(-1), AtLeast(0.0)])]
    pub min_vcpu: Option<i64>,
    /// Where a type may keep its root device.
    #[schemars(transform = is![MergedSet, OneOf("ebs instance-store")])]
    pub root_device_types: Vec<String>,
    /// The kinds of virtualisation that a type may use.
    #[schemars(transform = is![MergedSet, OneOf("hvm paravirtual")])]
    pub virtualization_types: Vec<String>,
}
