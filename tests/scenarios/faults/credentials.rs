//! A credentials Secret outlasts the resources that are deleted with it, and no others.

use std::time::Duration;

use rivet_clouds::Fault;
use rivet_testkit::manifest::{self, items};
use rivet_testkit::{NAMESPACE, World};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::case::{Case, FINALIZER, each_kind, each_variant};
use super::kinds::KINDS;
use crate::support::{world, world_with};

const AT_ONCE: Duration = Duration::from_secs(5);

async fn until_held(world: &World, secret: &Value, is_held: bool) {
    let holds = |found: &Value| items(&found["metadata"]["finalizers"]).is_empty() != is_held;
    world.until_object(secret, if is_held { "has a finalizer" } else { "has none" }, holds).await;
}

/// Creates the resource, and gives its credentials Secret.
async fn in_use(case: &Case<'_>) -> Value {
    case.create().await;
    let secret = case.credentials("");
    until_held(case.world, &secret, true).await;
    secret
}

async fn assert_outlasts_its_users(world: &World) {
    each_variant(world, &[("secret-first", [0, 1, 2]), ("secret-last", [2, 1, 0])], async |case, order| {
        let case = case.with(json!({"metadata": {"labels": {"shard": "a"}}}));
        let objects = [in_use(&case).await, case.config(), case.resource.clone()];
        for index in order {
            world.delete(&objects[*index]).await;
            sleep(Duration::from_millis(300)).await;
        }
        case.until_deleted().await;
        for object in &objects {
            world.until_gone(object).await;
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn one_delete_of_a_secret_its_config_and_their_resource_removes_all_and_the_cloud_object() {
    assert_outlasts_its_users(&world().await).await;
}

#[tokio::test(start_paused = true)]
async fn an_idle_shard_does_not_let_the_secret_go() {
    let world = world_with(|world| world.without_rivet()).await;
    world.spawn_rivet(&["--watch-selector=shard=a"]).until_ready().await;
    world.spawn_rivet(&["--watch-selector=shard=idle"]).until_ready().await;
    assert_outlasts_its_users(&world).await;
}

#[tokio::test(start_paused = true)]
async fn a_secret_that_is_deleted_by_itself_goes_at_once_and_its_successor_is_held() {
    let world = world().await;
    world.apply(&manifest::namespace(NAMESPACE)).await;
    each_variant(&world, &[("cluster-scoped", false), ("beside-it", true)], async |case, is_beside_it| {
        let case = if *is_beside_it { case.in_namespace(NAMESPACE, "beside-it").await } else { case };
        let secret = in_use(&case).await;
        world.delete(&secret).await;
        timeout(AT_ONCE, world.until_gone(&secret)).await.expect("the Secret goes");

        world.apply(&case.new_credentials()).await;
        until_held(&world, &secret, true).await;
        case.assert_manages(&case.until_ready().await).await;
    })
    .await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn credentials_that_a_deletion_is_stuck_on_can_be_replaced() {
    let world = world().await;
    each_kind(&world, "stuck", async |case| {
        let secret = in_use(&case).await;
        let refusal = case.inject(Fault::Unauthorized.on_any().until_lifted());
        case.delete().await;
        case.until_failing(&[]).await;
        sleep(AT_ONCE).await;

        world.delete(&secret).await;
        timeout(AT_ONCE, world.until_gone(&secret)).await.expect("the Secret goes");
        case.cloud().lift(refusal);
        world.apply(&case.new_credentials()).await;
        case.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_secret_that_nothing_needs_any_more_keeps_no_finalizer() {
    let world = world().await;
    for kind in KINDS {
        let case = Case::new(&world, kind, "moved").await;
        let first = in_use(&case).await;
        world.rivet().kill();
        let mut second = case.new_credentials();
        second["metadata"]["name"] = format!("second-{}", case.account).into();
        world.apply(&second).await;
        let moved = json!({"spec": {"credentials": {"secretRef": {"name": second["metadata"]["name"]}}}});
        world.patch(&case.config(), moved).await;
        world.start_rivet().await;

        until_held(&world, &first, false).await;
        until_held(&world, &second, true).await;
        case.delete().await;
        case.until_deleted().await;
        until_held(&world, &second, false).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_failed_call_does_not_let_go_of_a_secret_that_followed_its_resource() {
    let world = world().await;
    each_kind(&world, "torn-down", async |case| {
        let secret = in_use(&case).await;
        case.patch(json!({"metadata": {"finalizers": [FINALIZER, "example.org/held"]}})).await;
        case.delete().await;
        sleep(2 * AT_ONCE).await;
        world.delete(&secret).await;
        sleep(AT_ONCE).await;

        let outage = case.inject(Fault::ErrorBefore(500).on_any().until_lifted());
        case.patch(json!({"metadata": {"finalizers": [FINALIZER]}})).await;
        sleep(Duration::from_mins(2)).await;
        case.until_failing(&[]).await;
        case.cloud().lift(outage);
        case.until_deleted().await;
        world.until_gone(&secret).await;
    })
    .await;
}
