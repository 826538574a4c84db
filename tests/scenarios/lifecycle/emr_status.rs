//! Every status that EMR documents, and one that it does not.

use rivet_testkit::manifest::external_name;
use rivet_testkit::{Condition, Vendor};

use crate::support::{
    annotation, assert_no_cloud_writes, drift, emr_cluster, failure, id_of, importing, make_all_ready,
    make_ready, seed, until_repaired, world,
};

/// The reason of the Ready condition in each status but 2, the only one that accepts changes.
const STATUSES: [(&str, &[i64]); 4] = [
    // Busy, with its services up.
    ("Available", &[4, 5, 6, 7, 8, 13, 15, 16, 17, 18, 22, 24]),
    ("Creating", &[0, 3]),
    ("Deleting", &[14, 19, 20, 21, 33]),
    ("Unavailable", &[9, 10, 11, 12, 23, 34, 201, -1, 301, 302, 999]),
];
const FAILED: [i64; 2] = [301, 302];
const ALARM: &str = "the zone has run out of disks";

#[tokio::test(start_paused = true)]
async fn ready_follows_the_status_and_drift_waits_until_the_cluster_runs_again() {
    let world = world().await;
    let statuses =
        STATUSES.iter().flat_map(|(reason, statuses)| statuses.iter().map(move |status| (*status, *reason)));
    let manifest = |(status, _)| {
        let name = format!("in-{status}");
        importing(emr_cluster(&name), &seed(&world, Vendor::Tencent, &name))
    };
    let clusters = make_all_ready(&world, &Vec::from_iter(statuses.clone().map(manifest))).await;
    let cases = Vec::from_iter(statuses.zip(&clusters));

    for ((status, _), cluster) in &cases {
        let id = id_of(cluster);
        world.tencent.edit(&id, |settings| settings.alarm = ALARM.into());
        world.tencent.set_status(&id, *status);
        drift(&world, Vendor::Tencent, &id);
    }
    for &((status, reason), cluster) in &cases {
        // A cluster that is being created reports half of itself, so nothing is compared.
        let field = if reason == "Creating" { "" } else { "instanceName" };
        let held_up = Condition::is_false("UpToDate").message(&format!("(status {status})")).message(field);
        let stored = world.until_condition(cluster, held_up).await;
        assert_eq!(stored["status"]["atProvider"]["status"], status);
        let ready =
            if reason == "Available" { Condition::is_true("Ready") } else { Condition::is_false("Ready") };
        world.until_condition(cluster, ready.reason(reason)).await;
        if FAILED.contains(&status) {
            world.until_condition(cluster, failure(&[&status.to_string(), ALARM])).await;
        }
    }
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);

    clusters.iter().for_each(|cluster| world.tencent.set_status(&id_of(cluster), 2));
    for cluster in &clusters {
        until_repaired(&world, &id_of(cluster)).await;
        world.until_ready(cluster).await;
    }
    assert_eq!(world.tencent.totals().clusters_created, 0);
}

#[tokio::test(start_paused = true)]
async fn a_cluster_whose_status_says_deleted_is_gone_and_is_bought_again_with_consent() {
    let world = world().await;
    let id = seed(&world, Vendor::Tencent, "deleted");
    let cluster = make_ready(&world, &importing(emr_cluster("deleted"), &id)).await;

    world.tencent.set_status(&id, -2);

    world.until_condition(&cluster, failure(&[&id, "no longer exists"])).await;
    world.patch(&cluster, annotation("rivet.crossplane.io/recreate", &*id)).await;
    world.until_object(&cluster, "has a new id", |found| external_name(found) != Some(&id)).await;
    world.until_ready(&cluster).await;
    assert_eq!(world.tencent.totals().clusters_created, 1);
}
