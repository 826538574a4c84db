//! Credentials other than fixed keys.

use std::time::Duration;

use rivet_clouds::tencent::{REGION, UIN, credentials_json, sample_order};
use rivet_testkit::manifest::{merged, secret};
use rivet_testkit::{NAMESPACE, World};
use serde_json::{Value, json};

use super::cluster::{Cluster, with_config};

const OTHER_UIN: &str = "100000000002";

scenarios! {
    an_expired_token_is_reported_and_a_new_one_taken_up,
    new_keys_for_the_same_account_still_see_a_cluster_go,
}

/// Stores credentials, and gives the patch of a ProviderConfig that reads them.
async fn store(world: &World, name: &str, credentials: &str) -> Value {
    world.apply(&secret(NAMESPACE, name, &[("credentials", credentials)])).await;
    json!({"credentials": {"secretRef": {"name": name}}})
}

async fn an_expired_token_is_reported_and_a_new_one_taken_up(world: &World) {
    let issue = async |seconds| {
        let key = world.tencent.temporary_key(UIN, Duration::from_secs(seconds));
        let credentials =
            json!({"secret_id": key.secret_id, "secret_key": key.secret_key, "token": key.token});
        store(world, "token", &credentials.to_string()).await
    };
    let mut cluster = Cluster::converge(world, with_config(world, "token", issue(3600).await).await).await;

    issue(0).await;
    cluster.until_not("Synced", &["AuthFailure.TokenFailure"]).await;
    issue(3600).await;

    cluster.change(json!({"instanceName": "with-a-new-token"})).await;
    assert_eq!(cluster.writes(), ["ModifyInstanceBasic"]);
}

async fn new_keys_for_the_same_account_still_see_a_cluster_go(world: &World) {
    let rotate = async |id: &str| {
        world.tencent.set_account(OTHER_UIN, id, "rotating-secret-key");
        store(world, "rotated", &credentials_json(id, "rotating-secret-key", REGION)).await
    };
    let id = world.tencent.seed_in(OTHER_UIN, REGION, &sample_order("rotated"));
    let observing = json!({
        "metadata": {"annotations": {"crossplane.io/external-name": id}},
        "spec": {"managementPolicies": ["Observe"]},
    });
    let manifest = merged(with_config(world, "rotated", rotate("first-id").await).await, observing);
    let cluster = Cluster::start(world, manifest).await;
    world.until_ready(&cluster.manifest).await;

    world.tencent.remove(&id);
    rotate("second-id").await;
    cluster.resync().await;

    cluster.until_not("Synced", &["does not exist", "does not allow Create"]).await;
    cluster.delete().await;
}
