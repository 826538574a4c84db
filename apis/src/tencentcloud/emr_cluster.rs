//! The top level of an EmrCluster.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use secrecy::SecretString;
use serde::Deserialize;

use super::{NodeSelection, Nodes};
use crate::managed::{SecretKey, SecretName};
use crate::shape::{Attribute::*, is};

/// A Tencent Cloud Elastic MapReduce cluster on CVM instances.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
#[schemars(transform = is![
    FromTerraform,
    Rule(
        "!has($.payMode) || !has($.timeUnit) || $.timeUnit != ($.payMode == 0.0 ? 'm' : 's')",
        "payMode 0 goes with timeUnit s, and payMode 1 with timeUnit m",
    ),
    Rule(
        "!has($.multiZone) || $.multiZone || !has($.multiZoneSetting) || size($.multiZoneSetting) <= 1",
        "multiZoneSetting needs multiZone to be true, unless it has only one zone",
    ),
    Rule(
        "!has($.multiZoneSetting) || size($.multiZoneSetting) <= 3",
        "multiZoneSetting takes at most three zones: primary, standby and arbiter",
    ),
])]
pub struct EmrCluster {
    /// 1 renews the nodes of a prepaid cluster when they expire, and 0 does not. Hourly clusters ignore it.
    #[schemars(transform = is![Between(0.0, 1.0), AbsentIsZero])]
    pub auto_renew: Option<i64>,
    /// What else goes when the resource is deleted. By default, whatever can still be restored stays.
    #[schemars(transform = is![Block, Local])]
    pub delete_options: Option<DeleteOptions>,
    /// Accepted and ignored.
    #[schemars(transform = is![Local, Effect("none")])]
    pub display_strategy: Option<String>,
    /// An outside file system for the cluster to use.
    #[schemars(transform = is![CreateOnly])]
    pub extend_fs_field: Option<String>,
    /// The cluster's name: 6 to 36 letters, Chinese characters, digits, hyphens or underscores.
    #[schemars(transform = is![
        Required,
        Kept,
        Matches(r"[\p{Han}A-Za-z0-9_-]{6,36}", "6 to 36 letters, Chinese characters, digits, - or _"),
    ])]
    pub instance_name: Option<String>,
    /// A Secret with the keys password, public_key_id or both, for logging in to the nodes as root. It
    /// is needed to create the cluster.
    #[schemars(transform = is![SecretRef, CreateOnly])]
    pub login_settings_secret_ref: Option<SecretName>,
    /// Whether the cluster spans zones. Two or three zones in multiZoneSetting imply it.
    #[schemars(transform = is![Immutable])]
    pub multi_zone: Option<bool>,
    /// The zones of a multi-zone cluster, in the order primary, standby, arbiter.
    #[schemars(transform = is![Kept, Excludes("resourceSpec")])]
    pub multi_zone_setting: Vec<ZoneSetting>,
    /// Whether master nodes get a public address. Unset means that they do not.
    #[schemars(transform = is![Immutable, OneOf("NEED_MASTER_WAN NOT_NEED_MASTER_WAN")])]
    pub need_master_wan: Option<String>,
    /// 0 pays by the hour, and 1 pays in advance by the month.
    #[schemars(transform = is![Required, Immutable, LateInit, Between(0.0, 1.0)])]
    pub pay_mode: Option<i64>,
    /// The older spelling of placementInfo, with the keys zone and project_id. placementInfo wins.
    #[schemars(transform = is![Immutable])]
    pub placement: BTreeMap<String, String>,
    /// The cluster's zone and project.
    #[schemars(transform = is![Block, Immutable, LateInit])]
    pub placement_info: Option<Placement>,
    /// Scripts from COS to run on the nodes while the cluster is built.
    #[schemars(transform = is![CreateOnly])]
    pub pre_executed_file_settings: Vec<Script>,
    /// The EMR release by its number, such as 44 for EMR-V3.5.0.
    #[schemars(transform = is![Required, Immutable, LateInit])]
    pub product_id: Option<i64>,
    /// The number and size of the nodes of each role.
    #[schemars(transform = is![Block, Kept])]
    pub resource_spec: Option<Nodes>,
    /// The use that the cluster is set up for, such as Hadoop-Hbase; Hadoop-Default if unset.
    #[schemars(transform = is![Immutable, LateInit])]
    pub scene_name: Option<String>,
    /// The nodes' security group. If unset the cloud makes one, with SSH open.
    #[schemars(transform = is![Immutable, LateInit])]
    pub sg_id: Option<String>,
    /// The components to install, each as name-version, such as hdfs-3.2.2. Each release requires
    /// some: most need hdfs, yarn, zookeeper, openldap and knox.
    #[schemars(transform = is![MergedSet, Required, Immutable, LateInit])]
    pub softwares: Vec<String>,
    /// 1 runs the master services twice for high availability, and 0 once.
    #[schemars(transform = is![Required, Immutable, LateInit, Between(0.0, 1.0)])]
    pub support_ha: Option<i64>,
    /// The cluster's tags. Tags that others have put on it are left alone.
    pub tags: BTreeMap<String, String>,
    /// The nodes that Rivet may remove when a count is lowered. It removes no others.
    #[schemars(transform = is![Local])]
    pub terminate_node_info: Vec<NodeSelection>,
    /// How long nodes are bought for: months if prepaid, where it is required, and 3600 if hourly.
    #[schemars(transform = is![Local, Effect("applies to nodes bought later")])]
    pub time_span: Option<i64>,
    /// The unit of timeSpan: m if prepaid, s if hourly. Unset follows payMode.
    #[schemars(transform = is![Local, OneOf("s m"), Effect("applies to nodes bought later")])]
    pub time_unit: Option<String>,
    /// The cluster's network, with the keys vpc_id and subnet_id.
    #[schemars(transform = is![RequiredUnless("multiZoneSetting"), Immutable, LateInit])]
    pub vpc_settings: BTreeMap<String, String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeleteOptions {
    /// Also destroys the cluster's meta database, unless another cluster shares it. This cannot be undone.
    pub delete_meta_db: Option<bool>,
    /// Destroys a prepaid cluster at once. Otherwise it can be restored from the recycle bin for 7 days.
    pub release_from_recycle_bin: Option<bool>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// The project that owns the cluster; the default project, 0, if unset.
    pub project_id: Option<i64>,
    /// The zone, such as ap-guangzhou-3.
    pub zone: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ZoneSetting {
    /// Which zone this is.
    #[schemars(transform = is![Block, Immutable])]
    pub placement: Option<Zone>,
    /// The number and size of the nodes in this zone.
    #[schemars(transform = is![Block])]
    pub resource_spec: Option<Nodes>,
    /// The network in this zone, with the keys vpc_id and subnet_id.
    #[schemars(transform = is![Immutable])]
    pub vpc_settings: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Zone {
    /// The zone, such as ap-guangzhou-3.
    pub zone: Option<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Script {
    /// The script's arguments, in order.
    #[schemars(transform = is![MayBeEmpty])]
    pub args: Vec<String>,
    /// The script's file name.
    pub cos_file_name: Option<String>,
    /// The script's address in COS.
    pub cos_file_uri: Option<String>,
    /// The id of a key that may read the script.
    pub cos_secret_id: Option<String>,
    /// That key's secret, in plain text. Prefer cosSecretKeySecretRef.
    #[schemars(with = "Option<String>")]
    #[schemars(transform = is![Sensitive, Unreported, Excludes("cosSecretKeySecretRef")])]
    pub cos_secret_key: Option<SecretString>,
    /// Where that key's secret is kept.
    #[schemars(transform = is![SecretRef])]
    pub cos_secret_key_secret_ref: Option<SecretKey>,
    /// A note for people.
    pub remark: Option<String>,
    /// The script's place in the order of running.
    pub run_order: Option<i64>,
    /// resourceAfter runs it once the machines are up, and clusterAfter once the services are.
    pub when_run: Option<String>,
}

#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EmrClusterReport {
    /// The MySQL instance that holds Hive's metadata. It may be another cluster's metaDb.
    pub hive_meta_db: Option<String>,
    /// The cluster's id, which is also the external name.
    pub id: Option<String>,
    /// The same as id.
    pub instance_id: Option<String>,
    /// The MySQL instance that the cloud bought for the cluster's metadata.
    pub meta_db: Option<String>,
    /// The nodes' public addresses. Those that are elastic IPs outlive the cluster.
    pub public_ips: Vec<String>,
    /// What the cluster is doing, in words.
    pub state: Option<String>,
    /// The cloud's number for that state.
    pub status: Option<i64>,
}
