//! The name and renewal.

use rivet_clouds::tencent::Role;
use rivet_testkit::{NAMESPACE, World, manifest};
use serde_json::json;

use super::cluster::{Cluster, each, prepaid};

scenarios! {
    a_rename_keeps_the_cluster_and_is_kept_up,
    renewal_is_switched_on_and_cleared,
    only_a_node_that_has_drifted_is_told_to_renew,
    an_hourly_cluster_ignores_renewal,
    a_changed_or_missing_login_secret_blocks_nothing,
}

const RENEW: &str = "ModifyAutoRenewFlag";

/// The peer plans a replacement, and sticks.
async fn a_rename_keeps_the_cluster_and_is_kept_up(world: &World) {
    let mut cluster = Cluster::create(world, "old", json!({})).await;

    let renamed = cluster.change(json!({"instanceName": "夜间-etl_2"})).await;
    assert_eq!(manifest::external_name(&renamed), Some(&*cluster.id));
    cluster.until_event_says(r#"instanceName from "cluster-old" to "夜间-etl_2""#).await;

    world.tencent.edit(&cluster.id, |settings| settings.name = "by-the-console".into());
    cluster.until_named("夜间-etl_2").await;
    assert_eq!(cluster.writes(), ["ModifyInstanceBasic"; 2]);
}

/// The peer answers a change of `autoRenew` with an error.
async fn renewal_is_switched_on_and_cleared(world: &World) {
    let mut cluster = Cluster::create(world, "renewal", prepaid(0)).await;

    cluster.change(json!({"autoRenew": 1})).await;
    assert_eq!(cluster.of_nodes("IsAutoRenew"), [1; 3]);
    cluster.change(json!({"autoRenew": null})).await;
    assert_eq!(cluster.of_nodes("IsAutoRenew"), [0; 3]);

    world.tencent.edit_node(&cluster.id, &cluster.nodes(Role::Core)[0], |node| node.auto_renew = true);
    cluster.resync().await;
    cluster.until_converged().await;
    assert_eq!(cluster.writes(), [RENEW; 2], "a field is cleared once, and then left alone");
}

async fn only_a_node_that_has_drifted_is_told_to_renew(world: &World) {
    let cluster = Cluster::create(world, "drifted", prepaid(1)).await;
    world.tencent.add_autoscaler_nodes(&cluster.id, 1);

    world.tencent.edit_node(&cluster.id, &cluster.nodes(Role::Core)[0], |node| node.auto_renew = false);
    cluster.resync().await;
    cluster.until_converged().await;

    assert_eq!(
        each(&cluster.accepted(RENEW), "ResourceIds"),
        json!([[cluster.of_nodes("EmrResourceId")[0]]])
    );
}

async fn an_hourly_cluster_ignores_renewal(world: &World) {
    let mut cluster = Cluster::create(world, "hourly", json!({"autoRenew": 0})).await;

    cluster.change(json!({"autoRenew": 1})).await;
    cluster.change(json!({"autoRenew": null})).await;

    cluster.assert_untouched();
}

/// The peer fails every update once the password has changed.
async fn a_changed_or_missing_login_secret_blocks_nothing(world: &World) {
    let secret = |password| manifest::secret(NAMESPACE, "own-login", &[("password", password)]);
    world.apply(&secret("First@12345")).await;
    let mut cluster =
        Cluster::create(world, "login", json!({"loginSettingsSecretRef": {"name": "own-login"}})).await;

    let secret = world.apply(&secret("Second@12345")).await;
    cluster.change(json!({"instanceName": "after-the-change"})).await;
    world.delete(&secret).await;
    cluster.change(json!({"instanceName": "after-the-loss"})).await;
    cluster.delete().await;

    assert_eq!(cluster.writes(), ["ModifyInstanceBasic", "ModifyInstanceBasic", "TerminateInstance"]);
}
