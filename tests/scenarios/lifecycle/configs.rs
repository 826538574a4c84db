//! Usages, and the finalizer that keeps a ProviderConfig while it has users.

use rivet_testkit::manifest::{reference, text};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};

use crate::support::{
    cloud_names, has_finalizer, launch_spec, make_all_ready, make_ready, remove_all, sample, world,
};

async fn until_users(world: &World, config: &Value, users: i64) {
    let counted = |found: &Value| {
        found["status"]["users"].as_i64().unwrap_or(0) == users
            && has_finalizer(found, "in-use.crossplane.io")
    };
    world.until_object(config, &format!("is held, with {users} users"), counted).await;
}

fn usage_of(vendor: Vendor, resource: &Value) -> Value {
    reference(vendor.config_api_version(), "ProviderConfigUsage", None, text(&resource["metadata"]["uid"]))
}

#[tokio::test(start_paused = true)]
async fn a_deleted_config_stays_until_its_last_user_has_gone() {
    let world = world().await;
    for vendor in Vendor::ALL {
        let config = vendor.provider_config("default");
        let users = make_all_ready(&world, &["first", "last"].map(|name| sample(vendor, name))).await;
        until_users(&world, &config, 2).await;

        let usage = world.get(&usage_of(vendor, &users[0])).await;
        let owner = &usage["metadata"]["ownerReferences"][0];
        assert_eq!(usage["metadata"]["labels"], json!({"crossplane.io/provider-config": "default"}));
        assert_eq!((&owner["uid"], &owner["controller"]), (&users[0]["metadata"]["uid"], &json!(true)));
        assert_eq!(usage["providerConfigRef"], json!({"name": "default"}));
        let user = json!({"apiVersion": vendor.api_version(), "kind": vendor.kind(), "name": "first"});
        assert_eq!(usage["resourceRef"], user);

        world.delete(&config).await;
        world.until_condition(&config, Condition::is_true("Terminating").reason("InUse")).await;
        world.until_event(&config, "UsageAccounting").await;
        remove_all(&world, &users[..1]).await;
        until_users(&world, &config, 1).await;

        remove_all(&world, &users[1..]).await;
        world.until_gone(&config).await;
    }
    assert!(cloud_names(&world).is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_usage_follows_its_resource_to_another_config_and_comes_back_if_deleted() {
    let world = world().await;
    let [old, new] = ["default", "new"].map(|name| Vendor::Spot.provider_config(name));
    world.apply(&new).await;
    let resource = make_ready(&world, &launch_spec("moved")).await;
    until_users(&world, &old, 1).await;

    world.patch(&resource, json!({"spec": {"providerConfigRef": {"name": "new"}}})).await;
    until_users(&world, &new, 1).await;
    until_users(&world, &old, 0).await;
    remove_all(&world, &[old]).await;

    let usage = world.get(&usage_of(Vendor::Spot, &resource)).await;
    world.delete(&usage).await;
    world
        .until_object(&usage, "is made again", |found| found["metadata"]["uid"] != usage["metadata"]["uid"])
        .await;
    until_users(&world, &new, 1).await;
    world.until_ready(&resource).await;
}
