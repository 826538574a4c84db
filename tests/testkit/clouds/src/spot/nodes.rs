//! The running nodes of a group.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Spot, groups::Group, wire::Reply};

/// How many nodes the autoscaler starts in a group that was given none, so that there is something to roll.
pub(super) const AUTOSCALED: usize = 2;

pub(super) struct Node {
    pub started: Timestamp,
    /// A PodDisruptionBudget forbids draining it.
    pub is_protected: bool,
}

impl Group {
    /// Starts nodes, or stops the oldest.
    pub fn scale_to(&mut self, count: usize, now: Timestamp) {
        self.nodes.drain(..self.nodes.len().saturating_sub(count));
        self.nodes.resize_with(count, || Node { started: now, is_protected: false });
    }
}

impl Spot {
    pub(super) fn list_nodes(&self, account: &str, ocean: &str, group: Option<&String>) -> Reply {
        let is_asked =
            |id: &String| self.readings.ignores_node_filter || group.is_none_or(|asked| asked == id);
        let groups = self.ocean(account, ocean)?.groups.iter().filter(|(id, _)| is_asked(id));
        Ok(groups.flat_map(|(id, group)| self.render_nodes(id, group)).collect())
    }

    fn render_nodes(&self, id: &str, group: &Group) -> Vec<Value> {
        let render = |(index, node): (usize, &Node)| {
            json!({
                "instanceId": format!("i-{}{index:09x}", id.trim_start_matches("ols-")),
                "launchSpecId": id,
                "lifeCycle": "Spot",
                "registrationStatus": "Registered",
                "createdAt": self.stamp(node.started),
            })
        };
        group.nodes.iter().enumerate().map(render).collect()
    }
}
