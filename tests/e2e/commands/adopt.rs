//! `rivet.crossplane.io/adopt: by-name`.

use rivet_clouds::{spot, tencent};
use rivet_testkit::Condition;
use rivet_testkit::manifest::{external_name, merged};
use serde_json::{Value, json};

use super::Shell;
use crate::support::{emr_cluster, launch_spec, world};

fn adopting(manifest: Value, how: &str) -> Value {
    merged(manifest, json!({"metadata": {"annotations": {"rivet.crossplane.io/adopt": how}}}))
}

#[tokio::test]
async fn the_one_unclaimed_object_of_the_name_is_taken_over() {
    let world = world().await;
    let seed = |name: &str| world.spot.seed(json!({"oceanId": spot::OCEAN, "name": name}));
    let (single, twins, unasked) = (seed("single"), [seed("twin"), seed("twin")], seed("unasked"));
    let cluster = world.tencent.seed(&tencent::sample_order("cluster-etl"));
    world.tencent.seed(&tencent::sample_order("cluster-etl-2"));

    let pool = adopting(launch_spec("single"), "by-name");
    let plan = Shell::in_cluster(&world).plan(&[&pool]).await.json();
    assert_eq!(
        (&plan["resources"][0]["action"], &plan["resources"][0]["externalName"]),
        (&json!("update"), &json!(single))
    );
    world.apply(&pool).await;
    assert_eq!(
        external_name(&world.until_condition(&pool, Condition::is_true("UpToDate")).await),
        Some(&*single)
    );
    assert_eq!(world.spot.launch_spec(&single).unwrap()["imageId"], "ami-12345");

    let etl =
        merged(adopting(emr_cluster("etl"), "by-name"), json!({"spec": {"managementPolicies": ["Observe"]}}));
    world.apply(&etl).await;
    assert_eq!(external_name(&world.until_ready(&etl).await), Some(&*cluster));

    let (twin, typo) = (adopting(launch_spec("twin"), "by-name"), adopting(launch_spec("typo"), "true"));
    world.apply(&twin).await;
    world.until_condition(&twin, Condition::is_false("Synced").message(&twins[0]).message(&twins[1])).await;
    world.apply(&typo).await;
    world.until_condition(&typo, Condition::is_false("Synced").message("must be \"by-name\"")).await;
    assert_eq!(world.spot.totals().groups_created + world.tencent.totals().clusters_created, 0);

    // A claimed object is not taken, a missing one is created, and nothing is adopted unasked.
    let second = merged(pool.clone(), json!({"metadata": {"name": "second"}}));
    world.apply(&second).await;
    let holder = Condition::is_false("Synced").message(&single).message("OceanAwsLaunchSpec single");
    world.until_condition(&second, holder).await;
    world.delete(&second).await;
    for manifest in [adopting(launch_spec("missing"), "by-name"), launch_spec("unasked")] {
        world.apply(&manifest).await;
        let id = external_name(&world.until_ready(&manifest).await).unwrap().to_owned();
        assert!(id != single && id != unasked);
    }
    world.assert_quiet().await;
    assert_eq!(world.spot.totals().groups_created, 2);
}
