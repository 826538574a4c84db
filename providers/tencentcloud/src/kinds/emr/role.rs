//! The roles of nodes, and how each part of the API spells them.

use rivet_apis::tencentcloud::{NodeSize, Nodes};
use serde::{Deserialize, Serialize};

use super::wire::{Config, Node, Size};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Master,
    Core,
    Task,
    Common,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Master, Role::Core, Role::Task, Role::Common];

    /// As the spec's fields begin. `Debug` gives the API's members.
    pub fn name(self) -> &'static str {
        ["master", "core", "task", "common"][self as usize]
    }

    pub fn has(self, node: &Node) -> bool {
        node.flag == Some([1, 2, 3, 0][self as usize])
    }

    pub fn wanted(self, nodes: &Nodes) -> (Option<i64>, Option<&NodeSize>) {
        match self {
            Role::Master => (nodes.master_count, nodes.master_resource_spec.as_ref()),
            Role::Core => (nodes.core_count, nodes.core_resource_spec.as_ref()),
            Role::Task => (nodes.task_count, nodes.task_resource_spec.as_ref()),
            Role::Common => (nodes.common_count, nodes.common_resource_spec.as_ref()),
        }
    }

    pub fn configured(self, config: &Config) -> (Option<i64>, &Size) {
        match self {
            Role::Master => (config.master_node_size, &config.master_resource),
            Role::Core => (config.core_node_size, &config.core_resource),
            Role::Task => (config.task_node_size, &config.task_resource),
            Role::Common => (config.com_node_size, &config.com_resource),
        }
    }
}
