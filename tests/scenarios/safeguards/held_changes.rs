//! A costly difference that is already there when Rivet takes a resource over waits for a person.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_testkit::manifest::merged;
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{
    FINALIZER, annotation, assert_no_cloud_writes, drift, has_drifted, id_of, importing, launch_spec, seed,
    with_parameters,
};

/// A resource that someone else managed, and whose cloud object differs in one costly way.
struct Takeover {
    world: World,
    resource: Value,
    id: String,
    /// The field that differs.
    field: &'static str,
    /// The writes that remove the difference.
    writes: &'static [&'static str],
}

const ROLL: &[&str] = &[route::UPDATE, route::CREATE_ROLL];

impl Takeover {
    async fn of_a_peers_group() -> Self {
        let world = world_without_rivet().await;
        let id = seed(&world, Vendor::Spot, "web");
        let resource = importing(with_image(&rolling_group("web"), "ami-67890"), &id);
        store_as_a_peer(&world, &resource).await;
        Self { world, resource, id, field: "imageId", writes: ROLL }
    }

    async fn of_a_peers_cluster() -> Self {
        let world = world_without_rivet().await;
        let id = seed(&world, Vendor::Tencent, "etl");
        let resource = importing(sized_cluster("etl", 3, 0), &id);
        store_as_a_peer(&world, &resource).await;
        Self { world, resource, id, field: "coreCount", writes: &[SCALE_OUT] }
    }

    async fn of_a_namespaced_group_in_format_1() -> Self {
        let Fixture { world, resource } = Fixture::load("launch-spec-namespaced").await;
        let id = id_of(&world.get(&resource).await);
        set_image(&world, &id, "ami-by-hand");
        Self { world, resource, id, field: "imageId", writes: ROLL }
    }

    async fn of_a_cluster_in_format_1() -> Self {
        let Fixture { world, resource } = Fixture::load("cluster-settled").await;
        let id = id_of(&world.get(&resource).await);
        let resource = expendable(&world, resized(&resource, 2, 1), &id, Role::Task);
        world.apply(&resource).await;
        Self { world, resource, id, field: "taskCount", writes: &[SCALE_IN] }
    }

    /// One of each costly step, from both origins and in both scopes.
    async fn each(test: impl AsyncFn(Self)) {
        test(Self::of_a_peers_group().await).await;
        test(Self::of_a_peers_cluster().await).await;
        test(Self::of_a_namespaced_group_in_format_1().await).await;
        test(Self::of_a_cluster_in_format_1().await).await;
    }

    async fn start(&self) {
        self.world.start_rivet().await;
        self.assert_held().await;
        assert_no_cloud_writes(&self.world);
    }

    async fn assert_held(&self) {
        sleep(15 * MINUTE).await;
        assert_condition(&self.world, &self.resource, held().message(self.field)).await;
        assert_condition(&self.world, &self.resource, Condition::is_true("Synced")).await;
    }

    async fn assert_released(&self) {
        until_converged(&self.world, &self.resource).await;
        assert_eq!(accepted_writes(&self.world), self.writes);
        self.world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_costly_difference_is_held_in_silence_until_apply_now() {
    Takeover::each(async |takeover| {
        let Takeover { world, resource, .. } = &takeover;
        takeover.start().await;
        assert_condition(world, resource, Condition::is_true("Ready")).await;
        world.assert_quiet().await;
        sleep(3 * HOUR).await;
        assert_no_cloud_writes(world);

        world.patch(resource, annotation(APPLY_NOW, "1")).await;

        takeover.assert_released().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_hold_survives_a_restart_a_restore_and_a_replace() {
    Takeover::each(async |takeover| {
        let Takeover { world, resource, .. } = &takeover;
        takeover.start().await;

        world.restart_rivet().await;
        takeover.assert_held().await;
        restore(world, resource).await;
        takeover.assert_held().await;
        replace(world, resource).await;
        takeover.assert_held().await;
        assert_no_cloud_writes(world);

        world.patch(resource, annotation(APPLY_NOW, "1")).await;
        takeover.assert_released().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_difference_is_held_although_the_cloud_was_down_at_the_takeover() {
    let takeover = Takeover::of_a_peers_group().await;
    let world = &takeover.world;
    world.spot.inject(Fault::ErrorBefore(503).on_any().until_lifted());

    world.start_rivet().await;
    sleep(5 * MINUTE).await;
    world.restart_rivet().await;
    lift_faults(world);

    takeover.assert_held().await;
    assert_no_cloud_writes(world);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn any_one_sign_of_an_earlier_controller_makes_a_takeover() {
    let stamp = "2026-03-01T10:00:00Z";
    let ready =
        json!({"type": "Ready", "status": "True", "reason": "Available", "lastTransitionTime": stamp});
    let signs = [
        json!({"metadata": {"finalizers": [FINALIZER]}}),
        annotation("crossplane.io/external-create-succeeded", stamp),
        json!({"status": {"conditions": [ready]}}),
    ];
    for sign in signs {
        let world = world_without_rivet().await;
        let id = seed(&world, Vendor::Spot, "web");
        let resource = importing(with_image(&rolling_group("web"), "ami-67890"), &id);
        world.apply(&resource).await;
        match sign.get("status") {
            Some(status) => world.patch_status(&resource, status.clone()).await,
            None => world.patch(&resource, sign).await,
        };

        let takeover = Takeover { world, resource, id, field: "imageId", writes: ROLL };
        takeover.start().await;
        takeover.world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_fresh_import_is_no_takeover() {
    let world = world().await;
    let group_id = seed(&world, Vendor::Spot, "web");
    let cluster_id = seed(&world, Vendor::Tencent, "etl");

    establish(&world, &importing(with_image(&rolling_group("web"), "ami-67890"), &group_id)).await;
    establish(&world, &importing(sized_cluster("etl", 3, 0), &cluster_id)).await;

    assert_eq!(accepted_writes(&world), [route::UPDATE, route::CREATE_ROLL, SCALE_OUT]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_new_value_for_the_held_image_releases_it() {
    let takeover = Takeover::of_a_peers_group().await;
    takeover.start().await;

    takeover.world.apply(&with_image(&takeover.resource, "ami-newest")).await;

    takeover.assert_released().await;
    assert_eq!(stored_group(&takeover.world, &takeover.id)["imageId"], "ami-newest");
}

#[tokio::test(start_paused = true)]
async fn a_new_value_for_the_held_count_releases_it() {
    let takeover = Takeover::of_a_peers_cluster().await;
    takeover.start().await;

    takeover.world.apply(&resized(&takeover.resource, 4, 0)).await;

    takeover.assert_released().await;
    assert_eq!(node_counts(&takeover.world, &takeover.id), [4, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_hold_ends_with_no_write_when_the_spec_is_made_to_match() {
    let takeover = Takeover { writes: &[], ..Takeover::of_a_peers_group().await };
    takeover.start().await;

    takeover.world.apply(&with_image(&takeover.resource, "ami-12345")).await;

    takeover.assert_released().await;
}

#[tokio::test(start_paused = true)]
async fn a_harmless_difference_is_mended_without_the_held_one() {
    for (vendor, write) in [(Vendor::Spot, route::UPDATE), (Vendor::Tencent, "ModifyInstanceBasic")] {
        let takeover = match vendor {
            Vendor::Spot => Takeover::of_a_peers_group().await,
            Vendor::Tencent => Takeover::of_a_peers_cluster().await,
        };
        let Takeover { world, id, .. } = &takeover;
        drift(world, vendor, id);

        world.start_rivet().await;
        takeover.assert_held().await;

        assert!(!has_drifted(world, id));
        assert_eq!(accepted_writes(world), [write]);
        assert!(world.spot.launch_specs().iter().all(|group| group["imageId"] == "ami-12345"));
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_costly_edit_of_another_field_rolls_without_the_held_image() {
    let takeover = Takeover::of_a_peers_group().await;
    let Takeover { world, resource, id, .. } = &takeover;
    takeover.start().await;

    world.apply(&with_parameters(resource.clone(), json!({"rootVolumeSize": 40}))).await;
    takeover.assert_held().await;

    let group = stored_group(world, id);
    assert_eq!(group["rootVolumeSize"], 40);
    assert_eq!(group["imageId"], "ami-12345");
    assert_eq!(rolls(world, id), 1);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn an_edit_of_another_count_buys_without_the_held_one() {
    let takeover = Takeover::of_a_peers_cluster().await;
    let Takeover { world, resource, id, .. } = &takeover;
    takeover.start().await;

    world.apply(&resized(resource, 3, 2)).await;
    takeover.assert_held().await;

    assert_eq!(node_counts(world, id), [2, 2]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_the_record_owes_goes_on_without_a_held_difference() {
    let Fixture { world, resource } = Fixture::load("roll-owed-after-update").await;
    let id = id_of(&world.get(&resource).await);
    world.spot.edit(&id, |group| group["rootVolumeSize"] = 99.into());

    world.start_rivet().await;
    sleep(15 * MINUTE).await;

    assert_condition(&world, &resource, held().message("rootVolumeSize")).await;
    assert_eq!(accepted_writes(&world), [route::CREATE_ROLL]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_new_image_that_rolls_no_node_is_not_held() {
    let world = world_without_rivet().await;
    let id = seed(&world, Vendor::Spot, "web");
    let group = importing(with_image(&launch_spec("web"), "ami-67890"), &id);
    store_as_a_peer(&world, &group).await;

    world.start_rivet().await;
    sleep(MINUTE).await;

    until_converged(&world, &group).await;
    assert_eq!(accepted_writes(&world), [route::UPDATE]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn drift_that_comes_after_the_takeover_is_mended() {
    let Fixture { world, resource } = Fixture::load("launch-spec-settled").await;
    world.start_rivet().await;
    sleep(5 * MINUTE).await;

    set_image(&world, &id_of(&world.get(&resource).await), "ami-by-hand");
    sleep(5 * MINUTE).await;

    assert_eq!(accepted_writes(&world), ROLL);
    until_converged(&world, &resource).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn drift_in_a_field_that_was_held_and_released_is_mended() {
    let takeover = Takeover::of_a_peers_group().await;
    let Takeover { world, resource, id, .. } = &takeover;
    takeover.start().await;
    world.patch(resource, annotation(APPLY_NOW, "1")).await;
    takeover.assert_released().await;
    forget_calls(world);

    set_image(world, id, "ami-12345");
    sleep(5 * MINUTE).await;

    takeover.assert_released().await;
}

/// Shows that nothing is created until `apply-now`, and then one object.
async fn assert_holds_the_create(Fixture { world, resource }: Fixture) {
    let earlier = objects_created(&world);
    world.start_rivet().await;
    sleep(HOUR).await;
    assert_no_cloud_writes(&world);
    assert_condition(&world, &resource, held()).await;
    assert_condition(&world, &resource, Condition::is_false("Ready")).await;
    assert_condition(&world, &resource, Condition::is_true("Synced")).await;
    world.restart_rivet().await;
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);

    world.patch(&resource, annotation(APPLY_NOW, "1")).await;

    until_converged(&world, &resource).await;
    assert_eq!(objects_created(&world), earlier + 1);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_group_that_was_gone_at_the_takeover_is_not_created_until_apply_now() {
    let fixture = Fixture::load("launch-spec-settled").await;
    fixture.world.spot.remove(&id_of(&fixture.world.get(&fixture.resource).await));

    assert_holds_the_create(fixture).await;
}

#[tokio::test(start_paused = true)]
async fn a_cluster_whose_create_had_been_refused_is_not_bought_until_apply_now() {
    assert_holds_the_create(Fixture::load("cluster-create-refused").await).await;
}

#[tokio::test(start_paused = true)]
async fn an_apply_now_that_the_resource_already_carries_releases_nothing() {
    let takeover = Takeover::of_a_peers_group().await;
    let Takeover { world, resource, .. } = &takeover;
    world.patch(resource, annotation(APPLY_NOW, "from-git")).await;

    takeover.start().await;

    world.patch(resource, annotation(APPLY_NOW, "now")).await;
    takeover.assert_released().await;
}

#[tokio::test(start_paused = true)]
async fn apply_now_does_nothing_on_a_new_resource_or_when_nothing_is_held() {
    let world = world().await;
    let group = merged(rolling_group("web"), annotation(APPLY_NOW, "1"));
    establish(&world, &group).await;

    world.patch(&group, annotation(APPLY_NOW, "2")).await;
    sleep(15 * MINUTE).await;

    assert_eq!(accepted_writes(&world), [route::CREATE]);
    until_converged(&world, &group).await;
    world.assert_quiet().await;
}
