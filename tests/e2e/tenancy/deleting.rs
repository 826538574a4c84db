//! Deletions that only a real control plane carries out or refuses.

use rivet_testkit::manifest::{self, items, merged, text};
use rivet_testkit::{Vendor, checkout, eventually};
use serde_json::{Value, json};

use super::tenants::{add_tenant, config_and_user, from_secret};
use crate::support::{
    annotation, cloud_names, cloud_writes, id_of, launch_spec, make_all_ready, namespaced, sample, with_spec,
    world, world_with,
};

const POLICY: &str = "examples/admission/deletion-protection.yaml";
const PROTECTION: &str = "rivet.crossplane.io/deletion-protection";

#[tokio::test]
async fn a_namespace_goes_with_its_own_credentials_and_its_cloud_objects() {
    let world = world().await;
    add_tenant(&world, "team").await;
    let mut resources = Vec::new();
    for (vendor, name) in Vendor::ALL.into_iter().zip(["spot", "tencent"]) {
        world.apply(&manifest::secret("team", name, &[("credentials", &vendor.credentials())])).await;
        let [config, user] = config_and_user(vendor, "team", name, from_secret(name));
        world.apply(&config).await;
        resources.push(user);
    }
    make_all_ready(&world, &resources).await;

    world.delete(&manifest::namespace("team")).await;

    world.until("the cloud objects are gone", || cloud_names(&world).is_empty()).await;
    for object in resources.iter().chain([&manifest::namespace("team")]) {
        world.until_gone(object).await;
    }
}

#[tokio::test]
async fn a_secret_outlasts_the_resources_that_its_namespace_has_not_deleted_yet() {
    let world = world_with(|world| world.single_use()).await;
    world.apply_yaml(&policy()).await;
    add_tenant(&world, "team").await;
    let secret = manifest::secret("team", "spot", &[("credentials", &Vendor::Spot.credentials())]);
    let [config, user] = config_and_user(Vendor::Spot, "team", "pool", from_secret("spot"));
    world.apply(&secret).await;
    world.apply(&config).await;
    make_all_ready(&world, &[merged(user.clone(), annotation(PROTECTION, "true"))]).await;

    world.delete(&manifest::namespace("team")).await;
    let is_deleted = |found: &Value| found["metadata"]["deletionTimestamp"].is_string();
    world.until_object(&secret, "is being deleted", is_deleted).await;
    let probes = || world.proxy.requests().iter().filter(|request| request.is_dry_run()).count();
    world.until("Rivet has asked whether the namespace is going", || probes() == 1).await;
    world.settle().await;
    assert!(world.try_get(&secret).await.is_some() && !is_deleted(&world.get(&user).await));

    world.patch(&user, annotation(PROTECTION, Value::Null)).await;
    world.until("the group is gone", || cloud_names(&world).is_empty()).await;
    world.until_gone(&secret).await;
}

#[tokio::test]
async fn deleting_the_crds_leaves_the_cloud_objects() {
    let world = world_with(|world| world.single_use()).await;
    add_tenant(&world, "team").await;
    let resources =
        make_all_ready(&world, &[sample(Vendor::Tencent, "etl"), namespaced(Vendor::Spot, "team", "pool")])
            .await;
    let writes = cloud_writes(&world);

    let crds = [
        "emrclusters.emr.tencentcloud.crossplane.io",
        "oceanawslaunchspecs.oceanawslaunchspec.spot.m.upbound.io",
    ];
    world.kubectl(&["delete", "crd", crds[0], crds[1]]).await;

    assert_eq!((cloud_names(&world).len(), cloud_writes(&world)), (2, writes));
    for resource in &resources {
        let event = world.until_event(resource, "OrphanedExternalResource").await;
        assert!(text(&event["message"]).contains(&id_of(resource)), "{event}");
    }
}

fn policy() -> String {
    let objects = checkout::manifests(POLICY).unwrap();
    objects.iter().map(Value::to_string).collect::<Vec<_>>().join("\n---\n")
}

#[tokio::test]
async fn the_admission_policy_refuses_to_delete_a_protected_resource_unless_it_is_orphaned() {
    let world = world_with(|world| world.without_rivet().single_use()).await;
    world.apply_yaml(&policy()).await;
    add_tenant(&world, "team").await;
    let protected = |resource, value: &str| merged(resource, annotation(PROTECTION, value));
    let refusal = async |resource: &Value| {
        let delete = ["delete", "--dry-run=server", "--filename=-"];
        world.try_kubectl(&delete, &resource.to_string()).await.err()
    };
    let first = protected(launch_spec("first"), "true");
    world.apply(&first).await;
    let message = eventually(async || refusal(&first).await).await.expect("the policy comes into force");
    assert!(message.contains(PROTECTION) && message.contains("orphan it"), "{message}");

    let policies = |name, list: &[&str]| {
        with_spec(
            protected(namespaced(Vendor::Tencent, "team", name), "yes"),
            json!({"managementPolicies": list}),
        )
    };
    for (resource, is_refused) in [
        (protected(sample(Vendor::Tencent, "cluster"), "True"), true),
        (protected(namespaced(Vendor::Spot, "team", "twin"), "true"), true),
        (policies("deletes", &["Observe", "Delete"]), true),
        (policies("paused", &[]), true),
        (policies("observes", &["Observe"]), false),
        (with_spec(protected(launch_spec("orphan"), "true"), json!({"deletionPolicy": "Orphan"})), false),
        (protected(launch_spec("off"), "False"), false),
        (protected(launch_spec("blank"), " "), false),
        (launch_spec("plain"), false),
    ] {
        world.apply(&resource).await;
        assert_eq!(refusal(&resource).await.is_some(), is_refused, "{}", manifest::title(&resource));
    }
}

#[test]
fn the_admission_policy_covers_every_managed_kind() {
    let policy = checkout::manifests(POLICY).unwrap().remove(0);
    let rule = &policy["spec"]["matchConstraints"]["resourceRules"][0];
    for definition in rivet_apis::KINDS {
        for resource in rivet_apis::Scope::ALL.map(|scope| definition.resource(scope)) {
            for (list, name) in [("apiGroups", resource.group), ("resources", resource.plural)] {
                assert!(items(&rule[list]).iter().any(|one| text(one) == name), "{POLICY} lacks {name}");
            }
        }
    }
}
