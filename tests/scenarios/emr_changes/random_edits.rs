//! Any edit of any spec converges, with no node bought or removed that it did not ask for.

use futures::future::join_all;
use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use rivet_testkit::manifest::{items, merged};
use serde_json::{Value, json};

use super::cluster::{Cluster, SCALE_IN, SCALE_OUT, and, nodes, prepaid};

scenarios!(seeded_edits_converge);

const SEEDS: u64 = 6;
const EDITS: usize = 2;

async fn seeded_edits_converge(world: &World) {
    join_all((0..SEEDS).map(|seed| edit_at_random(world, seed))).await;
}

/// Values for everything that can change. A null removes a field.
fn draw(random: &mut fastrand::Rng, seed: u64) -> Value {
    let tags = ["team", "tier", "env"].map(|key| (key, random.choice([None, Some("a"), Some("b")]).unwrap()));
    let settings = json!({
        "instanceName": format!("seed-{seed}-{}", random.u8(..2)),
        "autoRenew": random.choice([None, Some(0), Some(1)]).unwrap(),
        "tags": and(Value::from_iter(tags), json!({"seed": seed.to_string()})),
    });
    and(settings, nodes(json!({"coreCount": random.u8(2..5), "taskCount": random.choice([0, 1, 3, 24])})))
}

async fn edit_at_random(world: &World, seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let is_prepaid = seed.is_multiple_of(2);
    let payment = if is_prepaid { prepaid(0) } else { json!({}) };
    let mut cluster =
        Cluster::create(world, &format!("seed-{seed}"), and(payment, draw(&mut random, seed))).await;
    let mut asked_to_move = 0;

    for _ in 0..EDITS {
        let wanted = draw(&mut random, seed);
        let before = [Role::Core, Role::Task].map(|role| cluster.nodes(role));
        let named = json!({"terminateNodeInfo": [{"cvmInstanceIds": before.concat()}]});
        cluster.change(and(wanted.clone(), named)).await;

        let after = [Role::Core, Role::Task].map(|role| cluster.nodes(role).len());
        let counts = ["coreCount", "taskCount"].map(|count| &wanted["resourceSpec"][0][count]);
        assert_eq!(json!(after), json!(counts), "seed {seed}");
        assert_eq!(cluster.in_cloud()["ClusterName"], wanted["instanceName"], "seed {seed}");
        cluster.assert_tags(&merged(json!({}), wanted["tags"].clone()));
        let renews = u8::from(!is_prepaid || wanted["autoRenew"] == 1);
        assert!(cluster.of_nodes("IsAutoRenew").iter().all(|flag| *flag == renews), "seed {seed}");
        asked_to_move +=
            before.iter().zip(after).map(|(ids, count)| ids.len().abs_diff(count)).sum::<usize>();
    }

    let size = |order: &Value| order["CoreCount"].as_u64().or(order["TaskCount"].as_u64()).unwrap() as usize;
    let bought: usize = cluster.accepted(SCALE_OUT).iter().map(size).sum();
    let removed: usize =
        cluster.accepted(SCALE_IN).iter().map(|call| items(&call["CvmInstanceIds"]).len()).sum();
    assert_eq!(bought + removed, asked_to_move, "seed {seed}");
}
