//! Launch specs under `kubectl`.

use std::time::Duration;

use futures::future::join_all;
use rivet_clouds::spot::{OCEAN, Readings, Timing};
use rivet_testkit::World;
use serde_json::{Value, json};

use crate::group::Group;
use crate::support::world_with;

#[tokio::test]
async fn default_readings() {
    all_under(Readings::default()).await;
}

#[tokio::test]
async fn contrary_readings() {
    all_under(Readings::contrary()).await;
}

async fn all_under(readings: Readings) {
    let world = world_with(|world| world.spot_readings(readings)).await;
    world.spot.set_timing(Timing { roll: Duration::from_mins(10), lag: Duration::from_secs(1) });
    tokio::join!(
        applying_again_leaves_the_generation_still_and_a_removal_still_clears(&world),
        applying_again_does_not_undo_late_initialisation(&world),
        kubectl_get_shows_the_cluster_the_roll_and_the_limits(&world),
    );
    world.assert_quiet().await;
}

/// Unsorted sets, sentinels, empty forms and plain text: all that a provider might be tempted to tidy.
const FIELDS: &str =
    "subnetIds: [subnet-2, subnet-1], userData: echo hi, iamInstanceProfile: nodes, labels: [],
    strategy: [{spotPercentage: 50, drainingTimeout: -1}], resourceLimits: [{}],
    instanceTypesFilters: [{hypervisor: [xen, nitro], minVcpu: -1}]";

async fn applying_again_leaves_the_generation_still_and_a_removal_still_clears(world: &World) {
    let run = async |(tool, origin): (&str, &str)| {
        let apply = async |manifest| apply_with(world, tool, &manifest).await;
        let mut group = Group::new(world, &format!("{tool}-{origin}")).always(FIELDS);
        if origin == "initial" {
            group =
                group.always(json!({"forProvider": {"oceanId": null}, "initProvider": {"oceanId": OCEAN}}));
        }
        apply(group.manifest("imageId: ami-1")).await;
        let group = group.created().await;
        let before = world.get(&group.resource).await;

        for _ in 0..2 {
            apply(group.manifest("imageId: ami-1")).await;
            world.wait_polls(2).await;
        }
        let after = group.until_current().await;
        assert_eq!(after["metadata"]["generation"], 1);
        assert_eq!(after["metadata"]["annotations"], before["metadata"]["annotations"]);
        assert!(group.updates().is_empty());

        apply(group.manifest("")).await;
        assert_eq!(group.until_current().await["metadata"]["generation"], 2);
        assert_eq!(group.stored()["imageId"], Value::Null);
    };
    let cases = [("client", "plain"), ("server", "plain"), ("client", "initial"), ("server", "initial")];
    join_all(cases.map(run)).await;
}

async fn applying_again_does_not_undo_late_initialisation(world: &World) {
    for tool in ["client", "server"] {
        let group = Group::new(world, &format!("{tool}-late")).existing("imageId: ami-1");
        let policies = ["Observe", "LateInitialize"];
        let manifest =
            group.manifest(json!({"managementPolicies": policies, "forProvider": {"oceanId": null}}));
        for _ in 0..2 {
            apply_with(world, tool, &manifest).await;
            let found = group.until_current().await;
            assert_eq!(found["spec"]["forProvider"]["oceanId"], OCEAN);
            assert_eq!(found["metadata"]["generation"], 2);
        }
    }
}

/// Conflicts are not forced, so the server side fails if Rivet has taken over a field of the manifest's.
async fn apply_with(world: &World, tool: &str, manifest: &Value) {
    let side = format!("--server-side={}", tool == "server");
    world.try_kubectl(&["apply", &side, "--filename=-"], &manifest.to_string()).await.unwrap();
}

async fn kubectl_get_shows_the_cluster_the_roll_and_the_limits(world: &World) {
    let limits = "resourceLimits: [{minInstanceCount: 1, maxInstanceCount: 7}]";
    let group = Group::rolling(world, "columns").in_ocean(OCEAN).always(limits).create("").await;
    group.apply("imageId: ami-1").await;
    group.complete_roll(1).await;

    let kind = "oceanawslaunchspecs.oceanawslaunchspec.spot.upbound.io";
    let table = world.kubectl(&["get", kind, "columns", "--output=wide"]).await;
    let (head, row) = table.split_once('\n').unwrap();
    let cells: Vec<_> = head.split_whitespace().zip(row.split_whitespace()).collect();
    let expected = [
        ("SYNCED", "True"),
        ("READY", "True"),
        ("EXTERNAL-NAME", &*group.id),
        ("OCEAN", OCEAN),
        ("ROLL", "COMPLETED"),
        ("MIN", "1"),
        ("MAX", "7"),
    ];
    assert!(expected.iter().all(|cell| cells.contains(cell)), "{table}");
}
