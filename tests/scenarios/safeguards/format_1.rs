//! A record in format 1 opens whole: its work is finished exactly once, and nothing else is done.

use std::time::Duration;

use rivet_clouds::spot::{self, route};
use rivet_clouds::tencent::Readings;
use rivet_testkit::manifest::{merged, text};
use rivet_testkit::{Condition, NAMESPACE, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{assert_no_cloud_writes, cloud_names, id_of, with_parameters};

const SETTLED: [&str; 3] = ["launch-spec-settled", "launch-spec-namespaced", "cluster-settled"];

/// Starts Rivet at once, and in another world after every client token has expired. Each time it must converge
/// with these writes, and `check` is given the object's id.
async fn finishes(name: &str, writes: &[&str], check: impl Fn(&World, &str)) {
    for downtime in [Duration::ZERO, HOUR] {
        let Fixture { world, resource } = Fixture::load(name).await;
        sleep(downtime).await;

        world.start_rivet().await;
        sleep(HOUR).await;

        let stored = until_converged(&world, &resource).await;
        let mut sent = accepted_writes(&world);
        // An order may be repeated under its token. The totals show whether it took effect twice.
        sent.retain(|action| !matches!(action.as_str(), "CreateInstance" | SCALE_OUT));
        assert_eq!(sent, writes, "{name}, after {downtime:?}");
        assert_eq!(objects_created(&world), 1, "{name}, after {downtime:?}");
        check(&world, &id_of(&stored));
        world.assert_quiet().await;
    }
}

fn is_never_rolled(world: &World, id: &str) {
    assert_eq!(rolls(world, id), 0);
}

fn is_rolled_once(world: &World, id: &str) {
    assert_eq!(stored_group(world, id)["imageId"], "ami-67890");
    assert_eq!(rolls(world, id), 1);
}

/// The fixtures' cluster was created with one master, two core nodes and two task nodes.
fn has_nodes(core: usize, task: usize) -> impl Fn(&World, &str) {
    move |world, id| {
        assert_eq!(node_counts(world, id), [core, task]);
        let totals = world.tencent.totals();
        assert_eq!([totals.nodes_bought, totals.nodes_removed], [1 + core + 2, 2 - task]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_settled_resource_gets_no_cloud_write() {
    for name in SETTLED {
        let Fixture { world, resource } = Fixture::load(name).await;
        let before = world.get(&resource).await;

        world.start_rivet().await;
        sleep(2 * HOUR).await;

        let after = until_converged(&world, &resource).await;
        assert_no_cloud_writes(&world);
        assert_eq!(id_of(&after), id_of(&before));
        assert_eq!(after["spec"], before["spec"]);
        world.assert_no_warning(&resource).await;
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_settled_record_is_rewritten_in_format_2_and_mirrored() {
    for name in SETTLED {
        let Fixture { world, resource } = Fixture::load(name).await;

        world.start_rivet().await;
        sleep(MINUTE).await;

        let stored = world.get(&resource).await;
        assert_eq!(record(&stored)["v"], 2);
        assert_eq!(stored["status"]["record"], stored["metadata"]["annotations"][RECORD]);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_connection_secret_stays_as_it_was() {
    for name in ["launch-spec-settled", "cluster-settled"] {
        let Fixture { world, resource } = Fixture::load(name).await;
        let before = world.secret_data(NAMESPACE, "connection").await;

        world.start_rivet().await;
        sleep(5 * MINUTE).await;

        until_converged(&world, &resource).await;
        assert_eq!(world.secret_data(NAMESPACE, "connection").await, before);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_groups_fields_are_still_cleared_when_they_leave_the_spec() {
    let Fixture { world, resource } = Fixture::load("launch-spec-settled").await;
    world.start_rivet().await;
    sleep(5 * MINUTE).await;

    let edit = json!({"rootVolumeSize": null, "resourceLimits": [{"maxInstanceCount": 5}]});
    world.apply(&with_parameters(resource.clone(), edit)).await;
    let id = id_of(&until_converged(&world, &resource).await);

    let group = stored_group(&world, &id);
    assert_eq!(group["rootVolumeSize"], Value::Null);
    assert_eq!(group["resourceLimits"], json!({"maxInstanceCount": 5}));
    assert_eq!(rolls(&world, &id), 1);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_clusters_tag_is_still_removed_when_it_left_the_spec_during_the_upgrade() {
    let Fixture { world, resource } = Fixture::load("cluster-settled").await;
    world.apply(&with_parameters(resource.clone(), json!({"tags": {"stage": null}}))).await;

    world.start_rivet().await;
    let id = id_of(&until_converged(&world, &resource).await);

    assert_eq!(world.tencent.tags(&id).into_keys().collect::<Vec<_>>(), ["rivet-owner", "team"]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_settled_resource_is_still_deleted_with_its_object() {
    for name in SETTLED {
        let Fixture { world, resource } = Fixture::load(name).await;
        world.delete(&resource).await;

        world.start_rivet().await;
        world.until_gone(&resource).await;

        assert!(cloud_names(&world).is_empty());
        world.assert_quiet().await;
    }
}

/// Format 1 has no record of a termination, and a second one would release the cluster.
#[tokio::test(start_paused = true)]
async fn a_prepaid_cluster_whose_deletion_had_begun_stays_in_the_recycle_bin() {
    for downtime in [Duration::ZERO, MINUTE, HOUR] {
        let Fixture { world, resource } = Fixture::load("cluster-settled").await;
        let id = id_of(&world.get(&resource).await);
        world.tencent.edit(&id, |settings| settings.prepaid = true);
        world.tencent.set_readings(Readings { lags_after_terminate: true, ..Readings::default() });
        world.tencent.set_timing(rivet_clouds::tencent::Timing { lag: 3 * MINUTE, ..Default::default() });
        world.delete(&resource).await;
        world.tencent.replay("TerminateInstance", &json!({"InstanceId": id}));
        sleep(downtime).await;

        world.start_rivet().await;
        world.until_gone(&resource).await;

        assert_no_cloud_writes(&world);
        assert_eq!(world.tencent.cluster(&id).unwrap()["Status"], 23);
    }
}

#[tokio::test(start_paused = true)]
async fn a_group_whose_create_was_not_answered_is_found() {
    finishes("launch-spec-create-unanswered", &[], is_never_rolled).await;
}

#[tokio::test(start_paused = true)]
async fn a_group_whose_create_never_arrived_is_created_once() {
    finishes("launch-spec-create-never-arrived", &[route::CREATE], is_never_rolled).await;
}

#[tokio::test(start_paused = true)]
async fn a_cluster_whose_create_was_not_answered_is_found() {
    finishes("cluster-create-unanswered", &[], has_nodes(2, 2)).await;
}

#[tokio::test(start_paused = true)]
async fn a_cluster_whose_create_never_arrived_is_created_once() {
    finishes("cluster-create-never-arrived", &[], has_nodes(2, 2)).await;
}

#[tokio::test(start_paused = true)]
async fn a_create_in_doubt_still_makes_a_namesake_wait() {
    // A cluster's create is repeated at once while its token lasts, which would end the doubt.
    let cases =
        [("launch-spec-create-never-arrived", Duration::ZERO), ("cluster-create-never-arrived", 5 * MINUTE)];
    for (name, downtime) in cases {
        let Fixture { world, resource } = Fixture::load(name).await;
        let differences =
            json!({"metadata": {"name": "namesake"}, "spec": {"writeConnectionSecretToRef": null}});
        let namesake = merged(resource.clone(), differences);
        sleep(downtime).await;
        world.apply(&namesake).await;

        world.start_rivet().await;
        sleep(MINUTE).await;
        assert_no_cloud_writes(&world);
        let waiting = Condition::is_false("Ready").message(text(&resource["metadata"]["name"]));
        assert_condition(&world, &namesake, waiting).await;

        sleep(HOUR).await;
        let first = id_of(&until_converged(&world, &resource).await);
        assert_ne!(id_of(&until_converged(&world, &namesake).await), first);
        assert_eq!(objects_created(&world), 2);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_was_owed_before_its_update_follows_that_update() {
    finishes("roll-owed-before-update", &[route::UPDATE, route::CREATE_ROLL], is_rolled_once).await;
}

#[tokio::test(start_paused = true)]
async fn a_roll_whose_update_was_not_answered_is_started() {
    finishes("roll-owed-update-unanswered", &[route::CREATE_ROLL], is_rolled_once).await;
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_was_owed_after_its_update_is_started() {
    finishes("roll-owed-after-update", &[route::CREATE_ROLL], is_rolled_once).await;
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_never_arrived_is_sent_again() {
    finishes("roll-never-arrived", &[route::CREATE_ROLL], is_rolled_once).await;
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_was_not_answered_is_recognised() {
    finishes("roll-unanswered", &[], is_rolled_once).await;
}

#[tokio::test(start_paused = true)]
async fn a_running_roll_is_followed_to_its_end() {
    let Fixture { world, resource } = Fixture::load("roll-running").await;

    world.start_rivet().await;
    sleep(MINUTE).await;
    assert_condition(&world, &resource, Condition::is_false("UpToDate").message("roll")).await;

    let stored = until_converged(&world, &resource).await;
    assert_eq!(stored["status"]["atProvider"]["roll"]["status"], "COMPLETED");
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_failed_roll_is_still_reported_and_not_repeated() {
    let Fixture { world, resource } = Fixture::load("roll-failed").await;

    world.start_rivet().await;
    sleep(HOUR).await;

    assert_condition(&world, &resource, Condition::is_false("Synced").message("FAILED")).await;
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_cleared_key_that_reads_still_show_is_not_sent_back_by_the_next_edit() {
    let Fixture { world, resource } = Fixture::load("cleared-key-lagging").await;
    world.spot.set_readings(spot::Readings::default());
    world
        .apply(&with_parameters(resource.clone(), json!({"resourceLimits": [{"maxInstanceCount": 6}]})))
        .await;

    world.start_rivet().await;
    sleep(5 * MINUTE).await;

    let id = id_of(&until_converged(&world, &resource).await);
    assert_eq!(stored_group(&world, &id)["resourceLimits"], json!({"maxInstanceCount": 6}));
    assert_eq!(accepted_writes(&world), [route::UPDATE]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_cleared_key_that_reads_still_show_is_not_cleared_again() {
    finishes("cleared-key-lagging", &[], is_never_rolled).await;
}

#[tokio::test(start_paused = true)]
async fn a_scale_out_that_never_arrived_is_made_once() {
    finishes("scale-out-never-arrived", &[], has_nodes(4, 2)).await;
}

#[tokio::test(start_paused = true)]
async fn a_scale_out_that_was_not_answered_is_not_made_twice() {
    finishes("scale-out-unanswered", &[], has_nodes(4, 2)).await;
}

#[tokio::test(start_paused = true)]
async fn a_running_scale_out_is_followed_to_its_end() {
    finishes("scale-out-running", &[], has_nodes(4, 2)).await;
}

#[tokio::test(start_paused = true)]
async fn a_running_scale_in_is_followed_to_its_end() {
    finishes("scale-in-running", &[], has_nodes(2, 1)).await;
}

#[tokio::test(start_paused = true)]
async fn the_pause_after_a_failed_scale_out_is_still_in_force() {
    let Fixture { world, resource } = Fixture::load("scale-out-failed").await;
    world.tencent.set_readings(Readings { failed_scale_out_accepts_changes: true, ..Readings::default() });

    world.start_rivet().await;
    sleep(4 * MINUTE).await;
    assert_no_cloud_writes(&world);
    assert_condition(&world, &resource, Condition::is_false("Synced").message("disks ran out")).await;
    assert_condition(&world, &resource, Condition::is_false("UpToDate").message("trying again")).await;

    sleep(5 * MINUTE).await;
    let id = id_of(&until_converged(&world, &resource).await);
    assert_eq!(accepted_writes(&world), [SCALE_OUT]);
    assert_eq!(node_counts(&world, &id), [4, 2]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn tags_that_only_emr_has_been_given_reach_the_tag_service() {
    finishes("tags-owed", &["ModifyResourceTags"], |world, id| {
        assert_eq!(world.tencent.tags(id)["team"], "ml")
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_tag_that_is_being_removed_is_waited_for() {
    let Fixture { world, resource } = Fixture::load("tags-leaving").await;

    world.start_rivet().await;
    sleep(10 * SECOND).await;
    assert_condition(&world, &resource, Condition::is_false("UpToDate").message("tags")).await;

    let id = id_of(&until_converged(&world, &resource).await);
    assert!(!world.tencent.tags(&id).contains_key("stage"));
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}
