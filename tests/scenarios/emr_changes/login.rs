//! The connection Secret holds the login that works, whatever becomes of the login Secret.

use rivet_testkit::manifest::{merged, reference, secret};
use rivet_testkit::{NAMESPACE, World};
use serde_json::{Value, json};

use super::cluster::{Cluster, manifest};

scenarios! {
    a_rotated_password_is_named_and_not_published,
    deleting_the_connection_secret_accepts_the_new_password,
    a_password_that_is_added_later_is_not_published,
    another_public_key_is_named_with_no_connection_secret,
    a_secret_from_another_cluster_does_not_count,
}

const FIRST: &str = "First@12345";
const SECOND: &str = "Second@12345";
const CHANGED: [&str; 2] = ["loginSettingsSecretRef", "the login Secret has changed"];

async fn set_login(world: &World, name: &str, data: &[(&str, &str)]) {
    world.apply(&secret(NAMESPACE, &format!("{name}-login"), data)).await;
}

fn with_own_login(name: &str) -> Value {
    manifest(name, json!({"loginSettingsSecretRef": {"name": format!("{name}-login")}}))
}

/// A cluster whose connection Secret has its name.
async fn create<'w>(world: &'w World, name: &str, login: &[(&str, &str)]) -> Cluster<'w> {
    set_login(world, name, login).await;
    let destination = json!({"spec": {"writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": name}}});
    Cluster::converge(world, merged(with_own_login(name), destination)).await
}

async fn published_password(world: &World, name: &str) -> Option<String> {
    world.secret_data(NAMESPACE, name).await.remove("attribute.login_setting.password")
}

/// The peer publishes whatever the login Secret holds.
async fn a_rotated_password_is_named_and_not_published(world: &World) {
    let cluster = create(world, "rotated", &[("password", FIRST)]).await;

    set_login(world, "rotated", &[("password", SECOND)]).await;
    let stored = cluster.until_not("UpToDate", &CHANGED).await;
    assert_eq!(published_password(world, "rotated").await.unwrap(), FIRST);
    assert!(!stored.to_string().contains("@12345"), "{stored}");
    world.until_ready(&cluster.manifest).await;

    set_login(world, "rotated", &[("password", FIRST)]).await;
    cluster.until_converged().await;
    cluster.assert_untouched();
}

async fn deleting_the_connection_secret_accepts_the_new_password(world: &World) {
    let cluster = create(world, "accepted", &[("password", FIRST)]).await;
    set_login(world, "accepted", &[("password", SECOND)]).await;
    cluster.until_not("UpToDate", &CHANGED).await;

    world.delete(&reference("v1", "Secret", Some(NAMESPACE), "accepted")).await;

    cluster.until_converged().await;
    assert_eq!(published_password(world, "accepted").await.unwrap(), SECOND);
}

async fn a_password_that_is_added_later_is_not_published(world: &World) {
    let key = ("public_key_id", "skey-11111111");
    let cluster = create(world, "keyed", &[key]).await;

    set_login(world, "keyed", &[key, ("password", FIRST)]).await;

    cluster.until_not("UpToDate", &CHANGED).await;
    assert_eq!(published_password(world, "keyed").await, None);
}

async fn another_public_key_is_named_with_no_connection_secret(world: &World) {
    set_login(world, "rekeyed", &[("public_key_id", "skey-11111111")]).await;
    let cluster = Cluster::converge(world, with_own_login("rekeyed")).await;

    set_login(world, "rekeyed", &[("public_key_id", "skey-22222222")]).await;

    cluster.until_not("UpToDate", &CHANGED).await;
}

async fn a_secret_from_another_cluster_does_not_count(world: &World) {
    let old = secret(
        NAMESPACE,
        "reused",
        &[("clusterId", "emr-longgone"), ("attribute.login_setting.password", FIRST)],
    );
    world.apply(&merged(old, json!({"type": "connection.crossplane.io/v1alpha1"}))).await;

    create(world, "reused", &[("password", SECOND)]).await;

    assert_eq!(published_password(world, "reused").await.unwrap(), SECOND);
}
