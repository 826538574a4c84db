//! Orders for a cluster or for nodes, and the answers that they can get.

use std::collections::BTreeSet;
use std::time::Duration;

use rivet_clouds::tencent::{Readings, Role, Timing, sample_order};
use rivet_clouds::{Call, Fault, Moment, Verdict};
use rivet_testkit::manifest::{items, merged, text};
use rivet_testkit::{Vendor, World, checkout};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::cluster::{Cluster, SCALE_OUT, each, manifest, nodes};
use super::world_under;
use crate::support::{FINALIZER, emr_cluster, failure, id_of, make_ready, seed};

scenarios! {
    each_refused_create_carries_the_same_mark,
    a_cluster_without_its_required_components_is_refused_by_the_cloud,
    an_internal_error_names_its_likely_cause_while_the_create_is_in_doubt,
    an_internal_error_names_its_likely_cause_while_the_scale_out_is_in_doubt,
    new_nodes_get_the_clusters_tags;
    also no_match_is_error
}

under_each_reading!(the_cloud_takes_every_cluster_that_we_show);
under_each_reading!(a_purchase_may_take_longer_than_other_calls);

const CREATE: &str = "CreateInstance";
const MAY_NOT_PAY: &str = "QcloudCVMFinanceAccess";

fn marks(calls: &[Call]) -> BTreeSet<&str> {
    let tags = calls.iter().flat_map(|call| items(&call.body["Tags"]));
    tags.filter(|tag| tag["TagKey"] == "rivet-owner").map(|tag| text(&tag["TagValue"])).collect()
}

async fn each_refused_create_carries_the_same_mark(world: &World) {
    let sold_out = Fault::refuse("ResourcesSoldOut.CvmSoldOut", "None left.").on(CREATE);
    world.tencent.inject(sold_out.containing("cluster-persistent").times(5));

    Cluster::create(world, "persistent", json!({})).await;

    let mut creates = world.tencent.calls_to(CREATE);
    creates.retain(|call| call.body["InstanceName"] == "cluster-persistent");
    assert!(creates.len() > 5);
    assert_eq!(marks(&creates).len(), 1);
}

async fn a_cluster_without_its_required_components_is_refused_by_the_cloud(world: &World) {
    let lacking = manifest("lacking", json!({"softwares": ["hdfs-2.8.5", "yarn-2.8.5", "zookeeper-3.6.3"]}));
    world.apply(&lacking).await;

    world.until_condition(&lacking, failure(&["NotContainMustSelectSoftware"])).await;

    Cluster::create(world, "lacking", json!({})).await;
}

async fn an_internal_error_names_its_likely_cause_while_the_create_is_in_doubt(world: &World) {
    let denied =
        world.tencent.inject(Fault::ErrorBefore(200).on(CREATE).containing("cluster-unpaid").until_lifted());
    let unpaid = world.apply(&manifest("unpaid", json!({}))).await;

    world.until_condition(&unpaid, failure(&["cannot determine creation result", MAY_NOT_PAY])).await;
    world.until_condition(&unpaid, failure(&["looking for the object", MAY_NOT_PAY])).await;

    world.tencent.lift(denied);
    world.until_ready(&unpaid).await;
}

async fn an_internal_error_names_its_likely_cause_while_the_scale_out_is_in_doubt(world: &World) {
    let mut cluster = Cluster::create(world, "short-of-rights", json!({})).await;
    let denied =
        world.tencent.inject(Fault::ErrorBefore(200).on(SCALE_OUT).containing(&cluster.id).until_lifted());

    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    // The token has expired by then, so no call fails any more.
    sleep(Duration::from_mins(8)).await;
    let stored = world.get(&cluster.manifest).await;
    assert!(failure(&[MAY_NOT_PAY]).holds_for(&stored), "{}", stored["status"]["conditions"]);

    world.tencent.lift(denied);
    cluster.until_converged().await;
}

async fn new_nodes_get_the_clusters_tags(world: &World) {
    let mut cluster = Cluster::create(world, "billed", json!({})).await;
    let theirs = [("billing", "finance"), ("qcs:tag:createdBy", "someone"), ("note", "has spaces")];
    world
        .tencent
        .edit_tags(&cluster.id, |tags| tags.extend(theirs.map(|(key, value)| (key.into(), value.into()))));

    cluster.change(nodes(json!({"coreCount": 3}))).await;

    let tags = json!([{"TagKey": "billing", "TagValue": "finance"}, {"TagKey": "team", "TagValue": "data"}]);
    assert_eq!(each(&cluster.accepted(SCALE_OUT), "Tags"), json!([tags]));
}

async fn the_cloud_takes_every_cluster_that_we_show(readings: Readings) {
    let world = world_under(readings, |world| world).await;
    let example = checkout::manifests("examples/tencentcloud/emrcluster.yaml").unwrap().remove(1);
    let composition =
        checkout::manifests("examples/compositions/analytics-cluster/composition.yaml").unwrap();
    let mut composed = composition[0]["spec"]["pipeline"][0]["input"]["resources"][0]["base"].clone();
    composed["spec"]["forProvider"]["resourceSpec"][0]["coreCount"] = 2.into();
    let manual = std::fs::read_to_string(checkout::root().unwrap().join("docs/emrcluster.md")).unwrap();
    let documented =
        rivet_testkit::manifest::yaml(manual.split("```").nth(1).unwrap().trim_start_matches("yaml"));

    for (name, shown) in [("example", example), ("composed", composed), ("documented", documented)] {
        let mut parameters = shown["spec"]["forProvider"].clone();
        parameters["instanceName"] = format!("cluster-{name}").into();
        parameters["loginSettingsSecretRef"] =
            emr_cluster("")["spec"]["forProvider"]["loginSettingsSecretRef"].take();
        Cluster::converge(&world, crate::support::managed_resource(Vendor::Tencent, name, parameters)).await;
    }
}

async fn a_purchase_may_take_longer_than_other_calls(readings: Readings) {
    let world = world_under(Readings { tags_not_found: false, ..readings }, |world| world).await;
    world.tencent.on_write(async |write| {
        if write.moment == Moment::After {
            sleep(Duration::from_secs(50)).await;
        }
        Verdict::Proceed
    });

    let mut cluster = Cluster::create(&world, "slow", json!({})).await;
    cluster.change(nodes(json!({"coreCount": 3}))).await;

    world.assert_no_warning(&cluster.manifest).await;
}

#[tokio::test(start_paused = true)]
async fn a_bare_failed_operation_may_follow_a_placed_order() {
    let readings = Readings { lags_after_create: true, ..Readings::default() };
    let world = world_under(readings, |world| world).await;
    // Each order is done, or out of sight, by the time that Rivet looks again.
    world.tencent.set_timing(Timing { lag: Duration::from_mins(1), ..Timing::all(Duration::ZERO) });
    let failed = Fault::RefuseAfter { code: "FailedOperation".into(), message: "It failed.".into() };
    for action in [CREATE, SCALE_OUT] {
        world.tencent.inject(failed.clone().on(action));
    }
    let mut cluster = Cluster::create(&world, "placed", json!({})).await;

    let cloud = world.tencent.clone();
    world.tencent.on_write(move |write| {
        if write.moment == Moment::After && cloud.calls_to(SCALE_OUT).len() == 1 {
            let stale = Fault::Omit(rivet_clouds::Omission::ItemsAndTheirCount(1));
            cloud.inject(stale.on("DescribeClusterNodes").times(4));
        }
        async { Verdict::Proceed }
    });
    world.tencent.set_readings(Readings { stale_node_sizes: true, ..readings });
    cluster.change(nodes(json!({"coreCount": 3}))).await;

    assert_eq!((world.tencent.totals().clusters_created, cluster.nodes(Role::Core).len()), (1, 3));
}

#[tokio::test(start_paused = true)]
async fn a_cluster_goes_without_its_mark_once_the_account_has_no_value_left() {
    let world = world_under(Readings::default(), |world| world).await;
    let other = world.tencent.seed(&sample_order("long-lived"));
    for value in 0..1000 {
        world.tencent.edit_tags(&other, |tags| drop(tags.insert("rivet-owner".into(), value.to_string())));
    }

    let cluster = Cluster::create(&world, "late-comer", json!({})).await;

    assert_eq!(cluster.order()["Tags"], json!([{"TagKey": "team", "TagValue": "data"}]));
}

#[tokio::test(start_paused = true)]
async fn a_lost_create_is_not_made_again_because_the_clouds_times_are_behind_ours() {
    let world = world_under(Readings { times_west_of_utc: true, ..Readings::default() }, |world| world).await;
    world.tencent.lose_next_reply(CREATE);
    make_ready(&world, &emr_cluster("ours")).await;

    // A peer's create has no mark, so only its name and its time tell of it.
    let id = seed(&world, Vendor::Tencent, "peers");
    let pending = json!({"crossplane.io/external-create-pending": format!("{:.0}", world.now())});
    let left: Value = merged(
        emr_cluster("peers"),
        json!({"metadata": {"annotations": pending, "finalizers": [FINALIZER]}}),
    );
    world.apply(&left).await;
    sleep(Duration::from_mins(25)).await;

    assert_eq!(world.tencent.clusters().len(), 2);
    world.until_condition(&left, failure(&[&format!("it may have made {id}")])).await;
    let answered = make_ready(&world, &crate::support::importing(left, &id)).await;
    assert_eq!(id_of(&answered), id);
}
