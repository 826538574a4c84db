//! What a cluster's status number means.

use rivet_runtime::Health;

use super::wire::Cluster;

/// In no table of Tencent's. Its Terraform provider waits for it after a first TerminateInstance.
pub const TERMINATED: i64 = 201;
/// The cloud is undoing an order. Whether the cluster goes with it is unconfirmed.
pub const REVERSING: i64 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The one state known to accept changes.
    Running,
    Creating,
    /// Usable, while a flow runs.
    Busy,
    /// Its services are down, while a flow runs.
    Paused,
    Leaving,
    /// Isolated, refunded or closed: it can only be deleted.
    Dormant,
    CreateFailed,
    ScaleOutFailed,
    Deleted,
    Unknown,
}

impl Phase {
    pub fn has_nodes(self) -> bool {
        matches!(self, Phase::Running | Phase::Busy | Phase::Paused | Phase::ScaleOutFailed)
    }
}

pub fn of(cluster: &Cluster) -> (Phase, &'static str) {
    of_number(cluster.status)
}

pub fn of_number(status: Option<i64>) -> (Phase, &'static str) {
    use Phase::*;
    match status.unwrap_or(i64::MIN) {
        2 => (Running, "running"),
        0 => (Creating, "being provisioned"),
        3 => (Creating, "creating"),
        4 => (Busy, "scaling out"),
        5 => (Busy, "adding routers"),
        6 => (Busy, "installing components"),
        7 => (Busy, "running a command"),
        8 => (Busy, "restarting services"),
        13 => (Busy, "pushing configuration"),
        15 => (Busy, "removing core nodes"),
        16 => (Busy, "removing task nodes"),
        17 => (Busy, "removing router nodes"),
        18 => (Busy, "changing the web proxy password"),
        22 => (Busy, "waiting for a resize"),
        24 => (Busy, "scaling in"),
        9 => (Paused, "entering maintenance"),
        10 => (Paused, "pausing services"),
        11 => (Paused, "leaving maintenance"),
        12 => (Paused, "resuming services"),
        14 => (Leaving, "terminating"),
        19 => (Leaving, "being isolated"),
        REVERSING => (Leaving, "reversing an order"),
        21 => (Leaving, "being reclaimed"),
        33 => (Leaving, "waiting for a refund"),
        23 | TERMINATED => (Dormant, "isolated"),
        34 => (Dormant, "refunded"),
        -1 => (Dormant, "closed"),
        301 => (CreateFailed, "creation failed"),
        302 => (ScaleOutFailed, "scale-out failed"),
        -2 => (Deleted, "deleted"),
        _ => (Unknown, "unknown"),
    }
}

/// The status in words, with the cloud's reason for a failure.
pub fn describe(cluster: &Cluster) -> String {
    let (phase, words) = of(cluster);
    let number = cluster.status.map_or_else(|| "none".to_owned(), |status| status.to_string());
    let failed =
        matches!(phase, Phase::CreateFailed | Phase::ScaleOutFailed) && !cluster.alarm_info.is_empty();
    let reason = if failed { format!(": {}", cluster.alarm_info) } else { String::new() };
    format!("the cluster's state is {words} (status {number}){reason}")
}

pub fn health(cluster: &Cluster) -> Health {
    match of(cluster).0 {
        Phase::Running | Phase::Busy => Health::Available,
        Phase::Creating => Health::Creating,
        Phase::Leaving | Phase::Deleted => Health::Deleting,
        Phase::Paused | Phase::Dormant | Phase::CreateFailed | Phase::ScaleOutFailed | Phase::Unknown => {
            Health::Unavailable(describe(cluster))
        }
    }
}
