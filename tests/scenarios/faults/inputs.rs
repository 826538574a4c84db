//! Secrets and configs that change or come late. The poll is an hour, so it cannot be what notices.

use std::time::Duration;

use futures::future::join_all;
use rivet_testkit::{Condition, NAMESPACE, World, manifest};
use serde_json::json;

use super::case::{Case, each_kind};
use super::kinds::{EmrClusters, KINDS, for_provider};
use crate::support::world_with;

async fn slow_world() -> World {
    world_with(|world| world.poll(Duration::from_hours(1))).await
}

#[tokio::test(start_paused = true)]
async fn a_config_and_a_secret_that_come_late_are_noticed() {
    let world = slow_world().await;
    join_all(KINDS.map(async |kind| {
        let case = Case::unconfigured(&world, kind, "early");
        case.apply().await;
        case.until_failing(&["ProviderConfig", "does not exist"]).await;
        world.apply(&case.config()).await;
        case.until_failing(&["Secret", "does not exist"]).await;
        world.apply(&case.new_credentials()).await;
        case.assert_objects(&[&case.until_ready().await]);
    }))
    .await;
}

#[tokio::test(start_paused = true)]
async fn rotated_credentials_and_an_edited_config_are_noticed() {
    let world = slow_world().await;
    each_kind(&world, "rotated", async |case| {
        let id = case.create().await;

        // A resource at rest has no retry pending, so only a watch can tell Rivet of these two changes.
        let voided = case.new_credentials();
        let current = case.new_credentials();
        world.apply(&voided).await;
        case.until_failing(&["observe failed"]).await;
        world.apply(&current).await;
        assert_eq!(case.until_ready().await, id);

        let moved = json!({"name": format!("moved-{}", case.account)});
        world.patch(&case.config(), json!({"spec": {"credentials": {"secretRef": moved}}})).await;
        case.until_failing(&["moved-", "does not exist"]).await;
        world.apply(&manifest::merged(case.new_credentials(), json!({"metadata": moved}))).await;
        assert_eq!(case.until_ready().await, id);

        case.assert_manages(&id).await;
        assert_eq!(case.creates().len(), 1);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_login_secret_that_comes_late_or_changes_is_noticed() {
    let world = slow_world().await;
    let login = |password| manifest::secret(NAMESPACE, "late-login", &[("password", password)]);
    let case = Case::new(&world, &EmrClusters, "late").await.with_connection_secret();
    let case = case.with(for_provider(json!({"loginSettingsSecretRef": {"name": "late-login"}})));
    case.apply().await;
    case.until_failing(&["late-login"]).await;

    world.apply(&login("First@word1")).await;
    case.until_ready().await;
    assert_eq!(case.creates()[0].body["LoginSettings"]["Password"], "First@word1");

    world.apply(&login("Second@word2")).await;
    world
        .until_condition(&case.resource, Condition::is_false("UpToDate").message("loginSettingsSecretRef"))
        .await;
    assert!(case.published().await.contains(&"First@word1".to_owned()));
}
