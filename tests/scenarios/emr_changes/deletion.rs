//! Deleting a cluster, and what it leaves behind.

use rivet_clouds::Fault;
use rivet_clouds::tencent::{FlowEnd, MetaDbState};
use rivet_testkit::World;
use rivet_testkit::manifest::{external_name, text};
use serde_json::{Value, json};

use super::cluster::{Cluster, SCALE_OUT, TERMINATE, and, nodes, prepaid};
use crate::support::{annotation, with_disposable_hive};

scenarios! {
    a_prepaid_cluster_is_released_on_request_whatever_pay_mode_says,
    the_meta_database_goes_with_the_cluster_on_request,
    a_meta_database_that_is_gone_already_is_no_failure,
    a_shared_meta_database_stays_and_does_not_hold_the_resource,
    a_cluster_deleted_elsewhere_is_made_again_with_consent,
    a_cluster_deleted_elsewhere_lets_its_resource_go,
    an_hourly_cluster_that_stays_listed_as_terminated_is_gone,
    a_termination_that_meets_a_running_flow_is_reported_and_sent_again,
}

async fn with_hive<'w>(world: &'w World, name: &str, parameters: Value) -> (Cluster<'w>, String) {
    let cluster = Cluster::create(world, name, and(with_disposable_hive(), parameters)).await;
    let database = text(&cluster.in_cloud()["MetaDb"]).to_owned();
    (cluster, database)
}

/// The peer learns from the spec whether there is a second step.
async fn a_prepaid_cluster_is_released_on_request_whatever_pay_mode_says(world: &World) {
    let (mut cluster, database) = with_hive(world, "prepaid", prepaid(1)).await;
    let options = json!([{"releaseFromRecycleBin": true, "deleteMetaDb": true}]);
    cluster.edit(json!({"payMode": 0, "timeUnit": "s", "timeSpan": 3600, "deleteOptions": options})).await;

    cluster.delete().await;

    assert_eq!(cluster.writes(), [TERMINATE; 2]);
    assert_eq!(
        (cluster.in_cloud(), world.tencent.meta_dbs()[&database]),
        (Value::Null, MetaDbState::Offline)
    );
}

async fn the_meta_database_goes_with_the_cluster_on_request(world: &World) {
    let (cluster, database) = with_hive(world, "hive", json!({})).await;

    cluster.delete().await;

    assert_eq!(cluster.writes(), [TERMINATE]);
    assert_eq!(
        (cluster.in_cloud(), world.tencent.meta_dbs()[&database]),
        (Value::Null, MetaDbState::Offline)
    );
}

async fn a_meta_database_that_is_gone_already_is_no_failure(world: &World) {
    let (cluster, database) = with_hive(world, "dropped", json!({})).await;
    world.tencent.set_meta_db_state(&database, MetaDbState::Offline);

    cluster.delete().await;

    let events = world.events(&cluster.manifest).await;
    assert!(events.iter().all(|event| event["reason"] != "CannotDeleteExternalResource"), "{events:?}");
}

async fn a_shared_meta_database_stays_and_does_not_hold_the_resource(world: &World) {
    let (cluster, database) = with_hive(world, "shared", json!({})).await;
    world.tencent.set_meta_db_state(&database, MetaDbState::Shared);

    cluster.delete().await;

    assert_eq!(world.tencent.meta_dbs()[&database], MetaDbState::Shared);
    cluster.until_event_says(&format!("what it leaves behind is not: the meta database {database}")).await;
}

/// The peer goes on taking it for existing.
async fn a_cluster_deleted_elsewhere_is_made_again_with_consent(world: &World) {
    let spec = json!({"forProvider": nodes(json!({"masterResourceSpec": null, "coreResourceSpec": null}))});
    let mut cluster = Cluster::import(world, "remade", spec).await;
    cluster.until_converged().await;

    world.tencent.remove(&cluster.id);
    cluster.until_not("Synced", &["no longer exists"]).await;
    world.patch(&cluster.manifest, annotation("rivet.crossplane.io/recreate", &*cluster.id)).await;
    cluster.until_not("Synced", &["masterResourceSpec"]).await;
    world.patch(&cluster.manifest, json!({"spec": {"forProvider": nodes(json!({}))}})).await;

    let remade = cluster.until_converged().await;
    assert_ne!(external_name(&remade), Some(&*cluster.id));
    cluster.id = external_name(&remade).unwrap().to_owned();
    assert_eq!(cluster.in_cloud()["ClusterName"], "cluster-remade");
}

/// The peer fails to delete the resource.
async fn a_cluster_deleted_elsewhere_lets_its_resource_go(world: &World) {
    let cluster =
        Cluster::import(world, "vanished", json!({"managementPolicies": ["Observe", "Delete"]})).await;
    cluster.until_converged().await;

    world.tencent.remove(&cluster.id);
    cluster.until_not("Ready", &["does not exist"]).await;
    cluster.delete().await;

    cluster.assert_untouched();
}

async fn an_hourly_cluster_that_stays_listed_as_terminated_is_gone(world: &World) {
    let cluster = Cluster::create(world, "lingering", json!({})).await;
    world.tencent.set_status(&cluster.id, 201);
    let refusal = Fault::refuse("FailedOperation", "Terminated already.").on(TERMINATE);
    world.tencent.inject(refusal.containing(&cluster.id).until_lifted());

    cluster.delete().await;

    assert_eq!(cluster.writes(), [TERMINATE]);
}

async fn a_termination_that_meets_a_running_flow_is_reported_and_sent_again(world: &World) {
    let mut cluster = Cluster::create(world, "busy", json!({})).await;
    cluster.end_next_flow(SCALE_OUT, FlowEnd::Blocked("no stock yet".into()));
    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    cluster.until_not("Synced", &["no stock yet"]).await;

    world.delete(&cluster.manifest).await;
    cluster.until_not("Synced", &[TERMINATE, "ResourceInUse.InstanceInProcess"]).await;
    world.tencent.unblock(&cluster.id);
    world.until_gone(&cluster.manifest).await;

    assert_eq!([SCALE_OUT, TERMINATE].map(|action| cluster.accepted(action).len()), [1, 1]);
    assert_eq!(cluster.in_cloud(), Value::Null);
}
