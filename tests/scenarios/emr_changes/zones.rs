//! Clusters that span zones.

use rivet_testkit::World;
use rivet_testkit::manifest::text;
use serde_json::{Value, json};

use super::cluster::{Cluster, SCALE_OUT, and, each, manifest, naming, size};
use crate::support::failure;

scenarios! {
    zones_are_ordered_as_listed_and_grow_one_by_one,
    a_zone_loses_only_its_own_nodes,
    a_change_of_zones_is_refused,
    one_zone_makes_an_ordinary_cluster,
    one_zone_is_too_few_for_multi_zone,
}

/// Not in the order of their names, which is how Rivet sorts what it reads.
const ZONES: [u8; 3] = [6, 7, 3];

fn zone(number: u8, core: usize, task: usize) -> Value {
    let size = size(json!({}));
    let mut nodes = json!({"commonCount": 1, "commonResourceSpec": size});
    if core > 0 {
        let workers = json!({
            "masterCount": 1, "masterResourceSpec": size,
            "coreCount": core, "coreResourceSpec": size,
            "taskCount": task, "taskResourceSpec": size,
        });
        nodes = and(nodes, workers);
    }
    json!({
        "placement": [{"zone": format!("ap-guangzhou-{number}")}],
        "vpcSettings": {"vpc_id": "vpc-a1b2c3d4", "subnet_id": format!("subnet-0000000{number}")},
        "resourceSpec": [nodes],
    })
}

/// With these counts of core and task nodes in the primary zone and in the standby.
fn zones(primary: (usize, usize), standby: (usize, usize)) -> Value {
    let settings =
        ZONES.iter().zip([primary, standby, (0, 0)]).map(|(at, (core, task))| zone(*at, core, task));
    json!({"multiZoneSetting": settings.collect::<Value>()})
}

async fn create<'w>(world: &'w World, name: &str, zones: Value) -> Cluster<'w> {
    let spread = json!({"multiZone": true, "supportHa": 1, "resourceSpec": null, "vpcSettings": null, "placementInfo": null});
    Cluster::create(world, name, and(spread, zones)).await
}

fn task_nodes(world: &World, cluster: &Cluster<'_>, number: u8) -> Vec<String> {
    let nodes = world.tencent.nodes(&cluster.id);
    let here =
        nodes.iter().filter(|node| node["Flag"] == 3 && node["Zone"] == format!("ap-guangzhou-{number}"));
    here.map(|node| text(&node["OrderNo"]).to_owned()).collect()
}

async fn zones_are_ordered_as_listed_and_grow_one_by_one(world: &World) {
    let mut cluster = create(world, "growing", zones((2, 0), (2, 0))).await;
    let order = cluster.order();
    let placed = [0, 1, 2].map(|place| order["MultiZoneSettings"][place]["Placement"]["Zone"].clone());
    assert_eq!(placed, ZONES.map(|number| format!("ap-guangzhou-{number}")));
    assert_eq!(order["VPCSettings"]["SubnetId"], "subnet-00000006");

    cluster.change(zones((3, 0), (2, 4))).await;

    let orders = cluster.accepted(SCALE_OUT);
    assert_eq!(each(&orders, "ZoneId"), json!([100_006, 100_007]));
    assert_eq!(each(&orders, "CoreCount"), json!([1, null]));
    assert_eq!(ZONES.map(|number| task_nodes(world, &cluster, number).len()), [0, 4, 0]);
}

async fn a_zone_loses_only_its_own_nodes(world: &World) {
    let mut cluster = create(world, "shrinking", zones((2, 2), (2, 2))).await;
    let [primary, standby] = [6, 7].map(|number| task_nodes(world, &cluster, number));

    cluster.edit(and(zones((2, 2), (2, 1)), naming("TASK", &primary))).await;
    cluster
        .until_not("Synced", &["multiZoneSetting[1].resourceSpec[0].taskCount is 1 in the spec but 2"])
        .await;
    cluster.assert_untouched();
    cluster.change(naming("TASK", &[&primary[0], &standby[1]])).await;

    assert_eq!(task_nodes(world, &cluster, 6), primary);
    assert_eq!(task_nodes(world, &cluster, 7), standby[..1]);
}

async fn a_change_of_zones_is_refused(world: &World) {
    let mut cluster = create(world, "moving", zones((2, 0), (2, 0))).await;

    cluster.edit(json!({"multiZoneSetting": [zone(6, 2, 0), zone(5, 3, 0), zone(3, 0, 0)]})).await;
    cluster
        .until_not("Synced", &["multiZoneSetting[1].placement[0].zone", "guangzhou-5", "guangzhou-7"])
        .await;
    cluster.edit(json!({"multiZoneSetting": [zone(6, 2, 0), zone(7, 2, 0)]})).await;
    cluster.until_not("Synced", &["zones cannot be changed"]).await;
    cluster.change(zones((2, 0), (2, 0))).await;

    cluster.assert_untouched();
}

fn one_zone(core: usize, task: usize) -> Value {
    json!({"multiZoneSetting": [zone(6, core, task)], "resourceSpec": null, "vpcSettings": null, "placementInfo": null})
}

async fn one_zone_makes_an_ordinary_cluster(world: &World) {
    let mut cluster = Cluster::create(world, "lonely", one_zone(2, 0)).await;
    assert_eq!(cluster.order()["MultiZone"], false);

    cluster.change(one_zone(2, 2)).await;
    let tasks = task_nodes(world, &cluster, 6);
    cluster.change(and(one_zone(2, 1), naming("TASK", &tasks))).await;

    assert_eq!(task_nodes(world, &cluster, 6), tasks[1..]);
}

async fn one_zone_is_too_few_for_multi_zone(world: &World) {
    let resource = world.apply(&manifest("too-few", and(one_zone(2, 0), json!({"multiZone": true})))).await;

    world.until_condition(&resource, failure(&["must list two or three zones"])).await;

    let creates = world.tencent.calls_to("CreateInstance");
    assert!(creates.iter().all(|call| call.body["InstanceName"] != "cluster-too-few"));
}
