//! What Spot's own tasks change is reported and left alone, and edits still go through.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::Condition;
use serde_json::{Value, json};

use super::group::{Group, object};
use super::scene::Scene;
use crate::support::annotation;

scenario!(an_image_from_the_clusters_task: [
    stays_until_the_field_is_edited,
    stays_in_a_list_of_one,
    stays_after_the_task_is_turned_off_until_apply_now,
    stays_in_a_group_that_is_adopted,
    is_replaced_by_the_first_image_that_the_spec_names,
    is_not_assumed_without_an_enabled_task,
    stays_while_the_cluster_cannot_be_read,
    is_not_what_an_update_with_a_lost_reply_wrote,
]);
scenario!(headroom_from_the_groups_task: [
    stays_until_the_spec_changes_it,
    ends_with_the_task,
    is_not_assumed_for_another_value,
]);
scenario!(across_a_restart: [an_edit_is_told_from_the_tasks_work]);

fn set_task(scene: &Scene, group: &Group<'_>, is_enabled: bool) {
    let task = json!({"taskType": "amiAutoUpdate", "isEnabled": is_enabled, "parameters": {"amiAutoUpdate": {"patch": true}}});
    scene.spot.set_cluster(group.ocean(), json!({"scheduling": {"tasks": [task]}}));
}

/// A group with this spec, after the cluster's task has given it `ami-patched`.
async fn patched<'a>(scene: &'a Scene, name: &str, spec: &str) -> Group<'a> {
    let group = Group::rolling(scene, name).create(spec).await;
    set_task(scene, &group, true);
    scene.spot.update_images(group.ocean(), "ami-patched");
    group
}

/// Shows that the field is named with its task, and that Rivet has sent this many updates and no roll.
async fn assert_left_alone(scene: &Scene, group: &Group<'_>, field: &str, task: &str, updates: usize) {
    let reported = || Condition::is_false("UpToDate").message(field).message(task).message("has replaced");
    group.until(reported()).await;
    scene.wait_polls(30).await;
    let found = group.until(reported()).await;
    assert!(["Ready", "Synced"].iter().all(|kind| Condition::is_true(kind).holds_for(&found)));
    assert_eq!((group.updates().len(), group.rolls()), (updates, 0));
}

fn cluster_reads(scene: &Scene, group: &Group<'_>) -> usize {
    scene.spot.calls_to(route::GET_CLUSTER).iter().filter(|call| call.path.ends_with(group.ocean())).count()
}

async fn stays_until_the_field_is_edited(scene: &Scene) {
    let group = patched(scene, "patched", "imageId: ami-1").await;
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 0).await;

    group.apply("imageId: ami-1, reservedEnis: 1").await;
    group.until_holds(&object("imageId: ami-patched, reservedENIs: 1")).await;
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 1).await;
    scene.spot.update_images(group.ocean(), "ami-next-day");
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 1).await;
    assert_eq!(cluster_reads(scene, &group), 2, "one for each image");

    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;
    group.assert_holds("imageId: ami-2");
    assert_eq!(cluster_reads(scene, &group), 2, "an edit needs none");
}

async fn stays_in_a_list_of_one(scene: &Scene) {
    let group = patched(scene, "listed", "images: [{imageId: ami-1}]").await;
    if scene.readings.auto_updates_image_lists {
        assert_left_alone(scene, &group, "images", "amiAutoUpdate", 0).await;
    } else {
        group.assert_never_rolled().await;
    }
}

async fn stays_after_the_task_is_turned_off_until_apply_now(scene: &Scene) {
    let group = patched(scene, "overruled", "imageId: ami-1").await;
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 0).await;
    set_task(scene, &group, false);
    scene.patch(&group.resource, annotation("crossplane.io/reconcile-requested-at", "now")).await;
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 0).await;

    scene.patch(&group.resource, annotation("rivet.crossplane.io/apply-now", "1")).await;
    group.complete_roll(1).await;
    group.assert_holds("imageId: ami-1");

    // That value is used up.
    set_task(scene, &group, true);
    scene.spot.update_images(group.ocean(), "ami-next-day");
    scene.wait_polls(30).await;
    group.assert_holds("imageId: ami-next-day");
}

async fn stays_in_a_group_that_is_adopted(scene: &Scene) {
    let group = Group::rolling(scene, "adopted").existing("imageId: ami-patched");
    set_task(scene, &group, true);
    group.apply("imageId: ami-1").await;
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 0).await;
}

async fn is_replaced_by_the_first_image_that_the_spec_names(scene: &Scene) {
    let group = Group::rolling(scene, "named-later").existing("imageId: ami-patched").create("").await;
    set_task(scene, &group, true);
    group.apply("imageId: ami-1").await;
    group.complete_roll(1).await;
    group.assert_holds("imageId: ami-1");
}

async fn is_not_assumed_without_an_enabled_task(scene: &Scene) {
    let group = Group::rolling(scene, "by-hand").create("imageId: ami-1").await;
    set_task(scene, &group, false);
    group.tamper("imageId: ami-by-hand");
    group.complete_roll(1).await;
    group.assert_holds("imageId: ami-1");
}

async fn stays_while_the_cluster_cannot_be_read(scene: &Scene) {
    let outage = Fault::ErrorBefore(503).on(route::GET_CLUSTER).containing("o-unread").until_lifted();
    let outage = scene.spot.inject(outage);
    let group = patched(scene, "unread", "imageId: ami-1").await;
    group.until(Condition::is_false("Synced").message("imageId").message("GetCluster")).await;
    scene.wait_polls(30).await;

    scene.spot.lift(outage);
    assert_left_alone(scene, &group, "imageId", "amiAutoUpdate", 0).await;
}

async fn is_not_what_an_update_with_a_lost_reply_wrote(scene: &Scene) {
    let group = Group::rolling(scene, "withdrawn").create("imageId: ami-1").await;
    set_task(scene, &group, true);
    let outage = scene.spot.inject(group.aim(Fault::LoseReply, route::UPDATE).until_lifted());
    let queue = scene
        .spot
        .inject(Fault::ErrorBefore(503).on(route::LIST_ROLLS).containing(group.ocean()).until_lifted());
    group.apply("imageId: ami-withdrawn").await;
    group.until_holds(&object("imageId: ami-withdrawn")).await;

    group.apply("imageId: ami-1").await;
    [outage, queue].into_iter().for_each(|fault| scene.spot.lift(fault));
    group.complete_roll(1).await;
    group.assert_holds("imageId: ami-1");
}

fn headroom(units: u8, task_units: u8, is_enabled: bool) -> String {
    format!(
        "autoscaleHeadrooms: [{{cpuPerUnit: 500, numOfUnits: {units}}}],
         schedulingTask: [{{isEnabled: {is_enabled}, cronExpression: '0 1 * * *', taskType: manualHeadroomUpdate,
            taskHeadroom: [{{cpuPerUnit: 500, numOfUnits: {task_units}}}]}}]"
    )
}

fn units(group: &Group<'_>) -> Value {
    group.stored()["autoScale"]["headrooms"][0]["numOfUnits"].take()
}

/// A group with two units of headroom, after its task has made that five.
async fn raised<'a>(scene: &'a Scene, name: &str) -> Group<'a> {
    let group = Group::rolling(scene, name).create(&*headroom(2, 5, true)).await;
    scene.spot.update_headroom(&group.id);
    assert_left_alone(scene, &group, "autoscaleHeadrooms", "manualHeadroomUpdate", 0).await;
    group
}

async fn stays_until_the_spec_changes_it(scene: &Scene) {
    let group = raised(scene, "raised").await;
    group.apply(&*headroom(2, 6, true)).await;
    group.until_reported("/schedulingTask/0/taskHeadroom/0/numOfUnits", 6).await;
    assert_left_alone(scene, &group, "autoscaleHeadrooms", "manualHeadroomUpdate", 1).await;
    assert_eq!(units(&group), 5);

    group.change(&*headroom(3, 6, true)).await;
    assert_eq!(units(&group), 3);
}

async fn ends_with_the_task(scene: &Scene) {
    let group = raised(scene, "unscheduled").await;
    group.change(&*headroom(2, 5, false)).await;
    assert_eq!((units(&group), group.updates().len()), (json!(2), 1));
}

async fn is_not_assumed_for_another_value(scene: &Scene) {
    let group = Group::rolling(scene, "tampered").create(&*headroom(2, 5, true)).await;
    group.tamper("autoScale: {headrooms: [{cpuPerUnit: 500, numOfUnits: 9}]}");
    scene.until("the headroom is mended", || units(&group) == 2).await;
    group.assert_never_rolled().await;
}

async fn an_edit_is_told_from_the_tasks_work(scene: &Scene) {
    let edited = Group::rolling(scene, "edited").create("imageId: ami-1").await;
    let untouched = Group::rolling(scene, "untouched").create("imageId: ami-1").await;
    scene.rivet().kill();
    for group in [&edited, &untouched] {
        set_task(scene, group, true);
        scene.spot.update_images(group.ocean(), "ami-patched");
    }
    edited.apply("imageId: ami-2").await;
    scene.start_rivet().await;

    edited.complete_roll(1).await;
    edited.assert_holds("imageId: ami-2");
    assert_left_alone(scene, &untouched, "imageId", "amiAutoUpdate", 0).await;
}
