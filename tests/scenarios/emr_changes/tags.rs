//! Tags, of which EMR and the tag service each keep a copy.

use rivet_clouds::Fault;
use rivet_clouds::tencent::{FlowEnd, Readings};
use rivet_testkit::World;
use rivet_testkit::manifest::merged;
use serde_json::{Value, json};

use super::cluster::{Cluster, and, manifest, nodes};
use super::world_under;

scenarios! {
    more_than_ten_tags_are_added_changed_and_removed,
    foreign_tags_stay_and_ours_are_put_back,
    tags_that_the_create_refuses_are_attached_afterwards,
    a_full_cluster_can_swap_its_tags,
    an_illegal_tag_blocks_nothing_and_clears_on_revert,
    a_change_that_fails_halfway_is_finished,
    a_failed_tag_flow_is_tried_again;
    also stale_cluster_tags, late_tags
}

under_each_reading!(an_empty_map_applied_on_the_server_side_removes_the_tags);

fn numbered(prefix: &str, count: usize, value: Value) -> Value {
    (0..count).map(|number| (format!("{prefix}{number}"), value.clone())).collect()
}

/// The peer omits two members that the API's model requires. The simulator insists on them.
async fn more_than_ten_tags_are_added_changed_and_removed(world: &World) {
    let mut cluster = Cluster::create(world, "many", json!({"tags": null})).await;

    for value in ["one", "two"] {
        let tags = numbered("key", 23, value.into());
        cluster.change(json!({"tags": tags})).await;
        cluster.assert_tags(&tags);
    }
    cluster.change(json!({"tags": null})).await;

    cluster.assert_tags(&json!({}));
}

async fn foreign_tags_stay_and_ours_are_put_back(world: &World) {
    let mut cluster = Cluster::create(world, "foreign", json!({"tags": {"tier": "gold"}})).await;

    world.tencent.edit_tags(&cluster.id, |tags| {
        tags.extend([("billing".into(), "finance".into()), ("team".into(), "other".into())]);
        tags.remove("tier");
    });
    let restored = json!({"billing": "finance", "team": "data", "tier": "gold"});
    cluster.until("the tags are back", |_| cluster.tags().iter().all(|tags| *tags == restored)).await;
    cluster.change(json!({"tags": {"tier": null}})).await;

    cluster.assert_tags(&json!({"billing": "finance", "team": "data"}));
    cluster.until_event_says("tier cleared").await;
}

async fn tags_that_the_create_refuses_are_attached_afterwards(world: &World) {
    let refusal = Fault::refuse("ResourceNotFound.TagsNotFound", "No such tag.").on("CreateInstance");
    world.tencent.inject(refusal.containing("cluster-held-back"));
    let initial = json!({"spec": {"initProvider": {"tags": {"born": "today"}}}});

    let cluster = Cluster::converge(world, merged(manifest("held-back", json!({})), initial)).await;

    assert_eq!(cluster.order()["Tags"], Value::Null);
    cluster.assert_tags(&json!({"born": "today", "team": "data"}));
}

async fn a_full_cluster_can_swap_its_tags(world: &World) {
    let mut cluster = Cluster::create(world, "full", json!({"tags": numbered("old", 49, "x".into())})).await;
    let new = numbered("new", 49, "x".into());

    cluster.change(json!({"tags": and(numbered("old", 49, Value::Null), new.clone())})).await;

    cluster.assert_tags(&merged(new, json!({"team": "data"})));
}

async fn an_illegal_tag_blocks_nothing_and_clears_on_revert(world: &World) {
    let mut cluster = Cluster::create(world, "illegal", json!({})).await;

    cluster.edit(json!({"tags": {"project": "reserved"}})).await;
    cluster.until_not("Synced", &["ReservedTagKey"]).await;
    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    cluster.until("it has grown", |_| cluster.of_nodes("Flag").len() == 4).await;
    cluster.change(json!({"tags": {"project": null}})).await;

    cluster.assert_tags(&json!({"team": "data"}));
}

async fn a_change_that_fails_halfway_is_finished(world: &World) {
    let mut cluster = Cluster::create(world, "halfway", json!({})).await;
    let outage = Fault::ErrorBefore(200).on("ModifyResourceTags").containing(&cluster.id).until_lifted();
    let outage = world.tencent.inject(outage);
    let wanted = json!({"tier": "gold"});

    cluster.edit(json!({"tags": {"team": null, "tier": "gold"}})).await;
    cluster.until("EMR's copy has changed", |_| cluster.tags()[0] == wanted).await;
    world.tencent.lift(outage);

    cluster.until_converged().await;
    cluster.assert_tags(&wanted);
}

async fn a_failed_tag_flow_is_tried_again(world: &World) {
    let mut cluster = Cluster::create(world, "flow", json!({})).await;
    cluster.end_next_flow("ModifyResourcesTags", FlowEnd::Failed("no luck".into()));

    cluster.change(json!({"tags": {"team": "search"}})).await;

    cluster.until_event_says("could not change all tags").await;
    cluster.assert_tags(&json!({"team": "search"}));
}

/// The API server's merge leaves a null where the last key was, and the schema must allow that.
async fn an_empty_map_applied_on_the_server_side_removes_the_tags(readings: Readings) {
    let world = world_under(readings, |world| world).await;
    let mut cluster = Cluster::create(&world, "emptied", json!({})).await;

    cluster.change(json!({"tags": {"team": null}})).await;

    cluster.assert_tags(&json!({}));
    world.assert_quiet().await;
}
