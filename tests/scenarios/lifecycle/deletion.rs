//! Finalizers, and what a deletion needs.

use rivet_clouds::Fault;
use rivet_clouds::spot::{self, route};
use rivet_testkit::manifest::merged;
use rivet_testkit::{Condition, Vendor};
use serde_json::json;

use crate::support::{
    FINALIZER, cloud_names, cloud_writes, emr_cluster, failure, has_finalizer, id_of, launch_spec,
    login_secret, make_all_ready, make_ready, remove_all, with_parameters, with_spec, world,
};

#[tokio::test(start_paused = true)]
async fn other_finalizers_are_kept_and_hold_up_the_delete_in_the_cloud() {
    const FOREIGN: &str = "example.org/backup";
    let world = world().await;
    let held = |name| merged(launch_spec(name), json!({"metadata": {"finalizers": [FOREIGN]}}));
    let manifests = [held("deleted"), with_spec(held("orphaned"), json!({"deletionPolicy": "Orphan"}))];
    let [deleted, orphaned] = make_all_ready(&world, &manifests).await.try_into().unwrap();
    assert_eq!(deleted["metadata"]["finalizers"], json!([FOREIGN, FINALIZER]));

    world.delete(&deleted).await;
    world.delete(&orphaned).await;
    world
        .until_object(&orphaned, "is let go", |found| found["metadata"]["finalizers"] == json!([FOREIGN]))
        .await;
    world.until_condition(&deleted, Condition::is_false("Ready").reason("Deleting").message(FOREIGN)).await;
    world.settle().await;
    assert_eq!(cloud_writes(&world), [route::CREATE; 2]);

    world.patch(&deleted, json!({"metadata": {"finalizers": [FINALIZER]}})).await;
    world.until_gone(&deleted).await;
    assert_eq!(Vec::from_iter(cloud_names(&world).into_keys()), [id_of(&orphaned)]);
}

#[tokio::test(start_paused = true)]
async fn the_finalizer_stays_while_the_cloud_refuses_and_a_login_secret_is_not_needed() {
    let world = world().await;
    let cluster = make_ready(&world, &emr_cluster("stubborn")).await;
    let refusal = Fault::refuse("UnsupportedOperation", "not today").on("TerminateInstance");
    world.tencent.inject(refusal.until_lifted());
    remove_all(&world, &[login_secret()]).await;

    world.delete(&cluster).await;
    let stored = world.until_condition(&cluster, failure(&["delete failed: ", "UnsupportedOperation"])).await;
    assert!(has_finalizer(&stored, FINALIZER));
    assert!(Condition::is_false("Ready").reason("Deleting").holds_for(&stored));
    world.until_event(&cluster, "CannotDeleteExternalResource").await;

    world.tencent.lift_all();
    world.until_gone(&cluster).await;
    assert!(world.tencent.clusters().is_empty());
}

#[tokio::test(start_paused = true)]
async fn orphaning_needs_no_credentials_and_deleting_waits_for_them() {
    let world = world().await;
    let manifests =
        [launch_spec("deleted"), with_spec(launch_spec("orphaned"), json!({"deletionPolicy": "Orphan"}))];
    let [deleted, orphaned] = make_all_ready(&world, &manifests).await.try_into().unwrap();
    remove_all(&world, &[Vendor::Spot.credentials_secret()]).await;
    world.until_condition(&deleted, failure(&["spot-credentials"])).await;

    world.delete(&deleted).await;
    remove_all(&world, &manifests[1..]).await;
    world.until_condition(&deleted, failure(&["spot-credentials"])).await;
    assert_eq!(cloud_names(&world).len(), 2);

    world.apply(&Vendor::Spot.credentials_secret()).await;
    world.until_gone(&deleted).await;
    assert_eq!(Vec::from_iter(cloud_names(&world).into_keys()), [id_of(&orphaned)]);
}

#[tokio::test(start_paused = true)]
async fn delete_options_added_after_a_refusal_remove_the_last_group_and_its_nodes() {
    let world = world().await;
    world.spot.use_as_template_only(spot::OCEAN);
    let last = with_parameters(launch_spec("last"), json!({"createOptions": [{"initialNodes": 3}]}));
    make_ready(&world, &last).await;

    world.delete(&last).await;
    world.until_condition(&last, failure(&["delete failed: ", "CANT_DELETE_OCEAN_LAUNCH_SPEC"])).await;

    let options = json!({"deleteOptions": [{"forceDelete": true, "deleteNodes": true}]});
    world.patch(&last, with_parameters(json!({}), options)).await;
    world.until_gone(&last).await;
    let totals = world.spot.totals();
    assert_eq!((totals.groups_deleted, totals.nodes_bought, totals.nodes_removed), (1, 3, 3));
}
