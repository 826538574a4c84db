//! A deletion destroys no more than it must, and no state of the cluster keeps it from being sent.

use std::time::Duration;

use rivet_clouds::tencent::{MetaDbState, Readings};
use rivet_clouds::{Fault, Omission};
use rivet_testkit::World;
use rivet_testkit::manifest::text;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::cluster::{Cluster, TERMINATE, and, prepaid};
use super::world_under;
use crate::support::with_hive;

scenarios! {
    a_prepaid_cluster_is_left_in_the_recycle_bin,
    a_lost_reply_does_not_empty_the_recycle_bin,
    a_cluster_that_is_in_the_recycle_bin_already_gets_no_call,
    one_stale_status_does_not_empty_the_recycle_bin,
    an_unknown_status_after_our_termination_may_be_the_recycle_bin,
    what_stays_behind_is_reported_and_named,
    a_stuck_cluster_is_sent_its_termination,
    a_cluster_with_an_unreadable_member_is_terminated,
    a_cluster_that_lists_no_nodes_is_terminated;
    also lags_after_terminate, terminated_id_is_unauthorized
}

under_each_reading!(lost_rights_do_not_end_a_deletion);
under_each_reading!(a_recycle_bin_that_lists_hide_is_emptied_only_on_request);
under_each_reading!(one_stale_read_after_an_outage_does_not_empty_the_recycle_bin);

#[track_caller]
fn assert_in_recycle_bin(cluster: &Cluster<'_>, terminations: usize) {
    assert_eq!(cluster.writes(), vec![TERMINATE; terminations]);
    assert!(matches!(cluster.in_cloud()["Status"].as_i64(), Some(23 | 201)), "{}", cluster.in_cloud());
}

/// The peer releases it, and takes its meta database offline.
async fn a_prepaid_cluster_is_left_in_the_recycle_bin(world: &World) {
    let cluster = Cluster::create(world, "restorable", and(with_hive(), prepaid(1))).await;
    let database = text(&cluster.in_cloud()["MetaDb"]).to_owned();

    cluster.delete().await;

    assert_in_recycle_bin(&cluster, 1);
    assert_eq!(world.tencent.meta_dbs()[&database], MetaDbState::Isolated);
    cluster.until_event_says(&format!("{} is left in the recycle bin", cluster.id)).await;
}

async fn a_lost_reply_does_not_empty_the_recycle_bin(world: &World) {
    let cluster = Cluster::create(world, "unanswered", prepaid(0)).await;
    world.tencent.inject(Fault::LoseReply.on(TERMINATE).containing(&cluster.id));

    cluster.delete().await;

    assert_in_recycle_bin(&cluster, 1);
}

async fn a_cluster_that_is_in_the_recycle_bin_already_gets_no_call(world: &World) {
    let cluster = Cluster::create(world, "expired", prepaid(0)).await;
    world.tencent.set_status(&cluster.id, 23);

    cluster.delete().await;

    assert_in_recycle_bin(&cluster, 0);
}

async fn one_stale_status_does_not_empty_the_recycle_bin(world: &World) {
    let cluster = Cluster::create(world, "stale", prepaid(0)).await;
    world.tencent.set_status(&cluster.id, 23);
    cluster.until_not("Ready", &["isolated"]).await;

    world.delete(&cluster.manifest).await;
    world.tencent.garble(&cluster.id, "Status", json!(2));
    sleep(Duration::from_mins(1)).await;
    world.tencent.ungarble(&cluster.id);
    world.until_gone(&cluster.manifest).await;

    assert_in_recycle_bin(&cluster, 0);
}

async fn an_unknown_status_after_our_termination_may_be_the_recycle_bin(world: &World) {
    let cluster = Cluster::create(world, "unheard-of", prepaid(0)).await;
    world.delete(&cluster.manifest).await;
    world.until("the termination is sent", || !cluster.writes().is_empty()).await;

    world.tencent.garble(&cluster.id, "Status", json!(999));
    cluster.until_not("Synced", &["status 999", "releaseFromRecycleBin"]).await;
    world.tencent.ungarble(&cluster.id);
    world.until_gone(&cluster.manifest).await;

    assert_in_recycle_bin(&cluster, 1);
}

async fn what_stays_behind_is_reported_and_named(world: &World) {
    let public = json!({"needMasterWan": "NEED_MASTER_WAN"});
    let cluster = Cluster::create(world, "leftovers", and(with_hive(), public)).await;
    world.tencent.edit(&cluster.id, |settings| settings.shared_hive_db = Some("cdb-central1".into()));
    let [database, address] =
        ["MetaDb", "MasterIp"].map(|member| text(&cluster.in_cloud()[member]).to_owned());
    let reported = cluster.until("Hive's database shows", |found| {
        found["status"]["atProvider"]["hiveMetaDb"] == "cdb-central1"
    });
    assert_eq!(reported.await["status"]["atProvider"]["publicIps"], json!([address]));

    cluster.delete().await;

    assert_eq!(
        (cluster.in_cloud(), world.tencent.meta_dbs()[&database]),
        (Value::Null, MetaDbState::Isolated)
    );
    cluster.until_event_says(&format!("the meta database {database} is left to the cloud")).await;
    cluster.until_event_says("Hive's database cdb-central1").await;
    cluster.until_event_says(&format!("any elastic IP among {address} outlives the cluster")).await;
}

async fn a_stuck_cluster_is_sent_its_termination(world: &World) {
    let stuck = async |status: i64, payment: Value| {
        let cluster = Cluster::create(world, &format!("stuck-in-{status}"), payment).await;
        world.tencent.set_status(&cluster.id, status);

        world.delete(&cluster.manifest).await;
        cluster.until_not("Synced", &[TERMINATE, "ResourceInUse.InstanceInProcess"]).await;
        world.tencent.set_status(&cluster.id, 2);

        world.until_gone(&cluster.manifest).await;
        assert_eq!(cluster.accepted(TERMINATE).len(), 1, "in status {status}");
    };
    let cases = [
        (3, json!({})),
        (4, json!({})),
        (10, prepaid(0)),
        (20, json!({})),
        (998, prepaid(0)),
        (999, json!({})),
    ];
    futures::future::join_all(cases.map(|(status, payment)| stuck(status, payment))).await;
}

async fn a_cluster_that_lists_no_nodes_is_terminated(world: &World) {
    let cluster = Cluster::create(world, "hollow", json!({})).await;
    let no_nodes = Fault::Omit(Omission::ListAndCount).on("DescribeClusterNodes");
    world.tencent.inject(no_nodes.containing(&cluster.id).until_lifted());

    cluster.delete().await;

    assert_eq!(cluster.in_cloud(), Value::Null);
}

async fn a_cluster_with_an_unreadable_member_is_terminated(world: &World) {
    let cluster = Cluster::create(world, "garbled", json!({})).await;
    world.tencent.garble(&cluster.id, "Tags", json!(7));

    cluster.delete().await;

    assert_eq!(cluster.in_cloud(), Value::Null);
}

async fn a_recycle_bin_that_lists_hide_is_emptied_only_on_request(readings: Readings) {
    for releases in [false, true] {
        let world = world_under(readings, |world| world).await;
        let options = json!({"deleteOptions": [{"releaseFromRecycleBin": releases}]});
        let cluster = Cluster::create(&world, "hidden", and(prepaid(0), options)).await;
        world.delete(&cluster.manifest).await;
        world.until("the termination is sent", || !cluster.writes().is_empty()).await;
        for action in ["DescribeInstances", "DescribeInstancesList"] {
            world.tencent.inject(Fault::EmptyList.on(action).until_lifted());
        }

        world.until_gone(&cluster.manifest).await;
        sleep(Duration::from_mins(1)).await;
        if releases {
            assert_eq!(cluster.in_cloud(), Value::Null);
        } else {
            assert_in_recycle_bin(&cluster, 1);
            cluster.until_event_says("is left in the recycle bin").await;
        }
    }
}

async fn one_stale_read_after_an_outage_does_not_empty_the_recycle_bin(readings: Readings) {
    let world = world_under(readings, |world| world).await;
    let cluster = Cluster::create(&world, "outage", prepaid(0)).await;
    world.tencent.garble(&cluster.id, "Status", json!(2));
    world.delete(&cluster.manifest).await;
    world.until("the termination is sent", || !cluster.writes().is_empty()).await;
    world.rivet().kill();
    sleep(Duration::from_mins(10)).await;

    world.start_rivet().await;
    sleep(Duration::from_secs(20)).await;
    world.tencent.ungarble(&cluster.id);
    world.until_gone(&cluster.manifest).await;

    assert_in_recycle_bin(&cluster, 1);
}

/// Without a termination of ours, a list that lacks the cluster may only be hiding it.
async fn lost_rights_do_not_end_a_deletion(readings: Readings) {
    let world = world_under(readings, |world| world).await;
    let cluster = Cluster::create(&world, "forbidden", json!({})).await;
    world
        .tencent
        .inject(Fault::refuse("UnauthorizedOperation", "No.").on("DescribeInstances").until_lifted());
    world.tencent.inject(Fault::EmptyList.on("DescribeInstancesList").until_lifted());

    world.delete(&cluster.manifest).await;
    sleep(Duration::from_mins(20)).await;
    cluster.until_not("Synced", &["UnauthorizedOperation"]).await;
    world.tencent.lift_all();

    world.until_gone(&cluster.manifest).await;
    assert_eq!(cluster.in_cloud(), Value::Null);
}
