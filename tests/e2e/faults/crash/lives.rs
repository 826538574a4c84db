//! The life of each kind, and what each stage of it may cost. A new kind needs a [`Life`] and two tests.

use std::ops::Add;
use std::time::Duration;

use rivet_clouds::spot;
use rivet_clouds::tencent::{self, MetaDbState, Role};
use rivet_testkit::World;
use rivet_testkit::manifest::merged;
use serde_json::{Value, json};

use crate::faults::kinds::{EmrClusters, Kind, LaunchSpecs};
use crate::faults::parameters::{core_nodes, rolling, with_meta_database};

/// Long enough for Rivet to see the cloud at work, and to be restarted meanwhile.
const WORK: Duration = Duration::from_millis(500);

pub struct Life {
    pub kind: &'static dyn Kind,
    /// As `--providers` takes it.
    pub provider: &'static str,
    pub prepare: fn(&World),
    /// Merged into the kind's usual `forProvider`.
    pub parameters: Value,
    pub stages: Vec<Stage>,
    pub bill: fn(&World) -> Bill,
    /// How many things there are in the cloud.
    pub leftovers: fn(&World) -> usize,
}

pub struct Stage {
    pub name: &'static str,
    pub step: Step,
    pub costs: Bill,
}

#[derive(Clone, Copy)]
pub enum Step {
    Create,
    /// Both take the id of the cloud object.
    Change {
        ask: fn(&World, &str) -> Value,
        shows: fn(&World, &str) -> bool,
    },
    Delete,
}

/// What must happen exactly once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bill {
    objects: usize,
    nodes_bought: usize,
    nodes_removed: usize,
    rolls: usize,
}

const FREE: Bill = Bill { objects: 0, nodes_bought: 0, nodes_removed: 0, rolls: 0 };

impl Add for Bill {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            objects: self.objects + other.objects,
            nodes_bought: self.nodes_bought + other.nodes_bought,
            nodes_removed: self.nodes_removed + other.nodes_removed,
            rolls: self.rolls + other.rolls,
        }
    }
}

pub fn launch_spec() -> Life {
    let retag = Step::Change {
        ask: |_, _| LaunchSpecs.with_team("ops"),
        shows: |world, id| LaunchSpecs.team(world, id) == "ops",
    };
    let new_image = Step::Change {
        ask: |_, _| json!({"imageId": "ami-67890"}),
        shows: |world, id| world.spot.launch_spec(id).is_some_and(|group| group["imageId"] == "ami-67890"),
    };
    let options = json!({"createOptions": [{"initialNodes": 2}], "deleteOptions": [{"deleteNodes": true}]});
    Life {
        kind: &LaunchSpecs,
        provider: "spot",
        prepare: |world| world.spot.set_timing(spot::Timing { roll: WORK, lag: WORK }),
        parameters: merged(rolling(), options),
        stages: vec![
            Stage { name: "create", step: Step::Create, costs: Bill { objects: 1, nodes_bought: 2, ..FREE } },
            Stage { name: "update", step: retag, costs: FREE },
            Stage { name: "roll", step: new_image, costs: Bill { rolls: 1, ..FREE } },
            Stage { name: "delete", step: Step::Delete, costs: Bill { nodes_removed: 2, ..FREE } },
        ],
        bill: |world| {
            let spot::Totals { groups_created, nodes_bought, nodes_removed, rolls, .. } = world.spot.totals();
            Bill {
                objects: groups_created,
                nodes_bought,
                nodes_removed,
                rolls: rolls.values().flatten().count(),
            }
        },
        leftovers: |world| world.spot.launch_specs().len(),
    }
}

pub fn emr_cluster() -> Life {
    let rename_and_retag = Step::Change {
        ask: |_, _| merged(EmrClusters.with_team("ops"), json!({"instanceName": "renamed"})),
        shows: |world, id| {
            let cluster = world.tencent.cluster(id).unwrap_or_default();
            let both_copies =
                EmrClusters.team(world, id) == "ops" && cluster["Tags"].to_string().contains("ops");
            both_copies && cluster["ClusterName"] == "renamed"
        },
    };
    let grow = Step::Change {
        ask: |_, _| core_nodes(4),
        shows: |world, id| world.tencent.node_ids(id, Role::Core).len() == 4,
    };
    let shrink = Step::Change {
        ask: |world, id| {
            // Two are named and one must go, so a repeat could take the other.
            let named = &world.tencent.node_ids(id, Role::Core)[2..];
            merged(
                core_nodes(3),
                json!({"terminateNodeInfo": [{"nodeFlag": "CORE", "cvmInstanceIds": named}]}),
            )
        },
        shows: |world, id| world.tencent.node_ids(id, Role::Core).len() == 3,
    };
    Life {
        kind: &EmrClusters,
        provider: "tencentcloud",
        // The first read must find the cluster unfinished in every life, or its Secret takes one write less.
        prepare: |world| {
            world.tencent.set_timing(tencent::Timing { create: WORK * 5, ..tencent::Timing::all(WORK) })
        },
        parameters: with_meta_database(),
        stages: vec![
            Stage { name: "create", step: Step::Create, costs: Bill { objects: 1, nodes_bought: 3, ..FREE } },
            Stage { name: "update", step: rename_and_retag, costs: FREE },
            Stage { name: "scale out", step: grow, costs: Bill { nodes_bought: 2, ..FREE } },
            Stage { name: "scale in", step: shrink, costs: Bill { nodes_removed: 1, ..FREE } },
            Stage { name: "delete", step: Step::Delete, costs: FREE },
        ],
        bill: |world| {
            let tencent::Totals { clusters_created, nodes_bought, nodes_removed, .. } =
                world.tencent.totals();
            Bill { objects: clusters_created, nodes_bought, nodes_removed, rolls: 0 }
        },
        leftovers: |world| {
            let databases = world.tencent.meta_dbs().into_values().filter(|db| *db != MetaDbState::Offline);
            world.tencent.clusters().len() + databases.count()
        },
    }
}
