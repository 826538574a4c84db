//! The other tests are only as good as the harness, so it has tests of its own.

use rivet_clouds::{Moment, Verdict};
use rivet_testkit::{ApiFault, Condition, NAMESPACE, manifest};
use serde_json::json;

use crate::support::{emr_cluster, launch_spec, world, world_with};

#[tokio::test]
async fn a_world_holds_nothing_of_an_earlier_one() {
    let held = json!({"metadata": {"finalizers": ["example.org/held"]}});
    let leftovers = [
        manifest::namespace("tenant"),
        manifest::merged(manifest::secret("tenant", "held", &[]), held.clone()),
        manifest::merged(launch_spec("held"), held),
        emr_cluster("plain"),
    ];
    for _ in 0..2 {
        let world = world_with(|world| world.without_rivet()).await;
        for object in &leftovers {
            assert_eq!(world.try_get(object).await, None);
            world.apply(object).await;
        }
    }
}

#[tokio::test]
async fn rivet_has_only_the_rights_that_crossplane_grants() {
    let world = world_with(|world| world.without_rivet()).await;
    let rivet = format!("--as=system:serviceaccount:{NAMESPACE}:rivet");
    for (verb, resource, allowed) in [
        ("patch", "emrclusters.emr.tencentcloud.crossplane.io", true),
        ("watch", "customresourcedefinitions", true),
        ("delete", "secrets", true),
        ("delete", "providerconfigusages.tencentcloud.crossplane.io", false),
        ("create", "events.events.k8s.io", false),
        ("get", "namespaces", false),
    ] {
        let answer = world.try_kubectl(&["auth", "can-i", &rivet, verb, resource], "").await;
        assert_eq!(answer.is_ok(), allowed, "{verb} {resource}: {answer:?}");
    }
}

#[tokio::test]
async fn garbage_is_collected() {
    let world = world_with(|world| world.without_rivet()).await;
    let owner = launch_spec("owner");
    world.kubectl_apply(&owner).await;
    let uid = &world.get(&owner).await["metadata"]["uid"];
    let owners =
        json!([{"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": "owner", "uid": uid}]);
    let owned = manifest::secret(NAMESPACE, "owned", &[]);
    world.apply(&manifest::merged(owned.clone(), json!({"metadata": {"ownerReferences": owners}}))).await;
    world.delete(&owner).await;
    world.until_gone(&owned).await;
}

#[tokio::test]
async fn a_write_hook_can_kill_rivet_before_the_server_sees_the_write() {
    let world = world().await;
    world.settle().await;
    let rivet = world.rivet();
    world.proxy.on_write(move |moment, _| {
        assert_eq!(moment, Moment::Before);
        rivet.kill();
        async { Verdict::Cut }
    });

    let applied = world.apply(&launch_spec("interrupted")).await;
    world.rivet().until_exited().await;
    assert_eq!(world.get(&applied).await, applied);

    world.proxy.clear_write_hook();
    world.proxy.fail_next(1, ApiFault::Refuse(403), |request| request.is_write());
    world.restart_rivet().await;
    world.until_condition(&applied, Condition::is_true("Ready").reason("Available")).await;
    assert!(world.proxy.writes().iter().any(|write| write.rivet == 1 && write.status == Some(403)));
}
