//! A step waits for the step that it must follow, and for no other.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_clouds::tencent::{FlowEnd, Readings, Role};
use rivet_testkit::{Condition, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::helpers::*;
use crate::support::with_parameters;

fn sold_out() -> Fault {
    Fault::refuse("ResourcesSoldOut.CvmSoldOut", "The instance type is sold out.")
}

/// Makes a cluster of two core and four task nodes. Returns its id, and an edit to four and one.
async fn prepare_trade(world: &World) -> (String, Value) {
    let id = establish(world, &sized_cluster("etl", 2, 4)).await;
    forget_calls(world);
    let edited = expendable(world, sized_cluster("etl", 4, 1), &id, Role::Task);
    (id, edited)
}

#[tokio::test(start_paused = true)]
async fn no_node_is_removed_while_the_purchase_of_the_same_edit_is_sold_out() {
    let world = world().await;
    let (id, edited) = prepare_trade(&world).await;
    world.tencent.inject(sold_out().on(SCALE_OUT).until_lifted());

    world.apply(&edited).await;
    sleep(10 * MINUTE).await;

    assert_eq!(node_counts(&world, &id), [2, 4]);
    assert_condition(&world, &edited, Condition::is_false("Synced").message("sold out")).await;
    assert_condition(&world, &edited, Condition::is_false("UpToDate").message("taskCount")).await;

    lift_faults(&world);
    until_converged(&world, &edited).await;
    assert_eq!(accepted_writes(&world), [SCALE_OUT, SCALE_IN]);
    assert_eq!(node_counts(&world, &id), [4, 1]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_purchase_that_fails_once_still_comes_before_the_removal() {
    for fault in [Fault::Throttle, sold_out(), Fault::Unauthorized, Fault::Cut, Fault::LoseReply] {
        let world = world().await;
        let (id, edited) = prepare_trade(&world).await;
        world.tencent.inject(fault.clone().on(SCALE_OUT));

        world.apply(&edited).await;
        until_converged(&world, &edited).await;

        let mut writes = accepted_writes(&world);
        writes.dedup();
        assert_eq!(writes, [SCALE_OUT, SCALE_IN], "after {fault:?}");
        assert_eq!(node_counts(&world, &id), [4, 1], "after {fault:?}");
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn no_node_is_removed_until_a_purchase_whose_flow_failed_has_been_made() {
    let world = world().await;
    world.tencent.set_readings(Readings { failed_scale_out_clears: true, ..Readings::default() });
    let (id, edited) = prepare_trade(&world).await;
    world.tencent.end_next_flow(SCALE_OUT, FlowEnd::Failed("disks ran out".into()));

    world.apply(&edited).await;
    sleep(15 * MINUTE).await;

    assert_eq!(accepted_writes(&world), [SCALE_OUT, SCALE_OUT, SCALE_IN]);
    assert_eq!(node_counts(&world, &id), [4, 1]);
    world.assert_quiet().await;
}

/// An order holds at most 20 task nodes.
#[tokio::test(start_paused = true)]
async fn no_node_is_removed_until_the_last_order_of_a_large_purchase_is_done() {
    let world = world().await;
    let id = establish(&world, &sized_cluster("etl", 3, 1)).await;
    let edited = expendable(&world, sized_cluster("etl", 2, 26), &id, Role::Core);
    world.tencent.inject(sold_out().on(SCALE_OUT).containing(r#""TaskCount":5"#).until_lifted());

    world.apply(&edited).await;
    sleep(10 * MINUTE).await;
    assert_eq!(node_counts(&world, &id), [3, 21]);

    lift_faults(&world);
    until_converged(&world, &edited).await;
    assert_eq!(node_counts(&world, &id), [2, 26]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_refused_rename_does_not_hold_up_scaling_or_change_its_order() {
    let world = world().await;
    let (id, edited) = prepare_trade(&world).await;
    let edited = with_parameters(edited, json!({"instanceName": "cluster-renamed"}));
    let refusal = Fault::refuse("InvalidParameter.InvalidInstanceName", "The name is not allowed.");
    world.tencent.inject(refusal.on("ModifyInstanceBasic").until_lifted());

    world.apply(&edited).await;
    sleep(10 * MINUTE).await;
    assert_eq!(accepted_writes(&world), [SCALE_OUT, SCALE_IN]);
    assert_eq!(node_counts(&world, &id), [4, 1]);

    lift_faults(&world);
    until_converged(&world, &edited).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_sold_out_purchase_does_not_hold_up_a_rename() {
    let world = world().await;
    let (_, edited) = prepare_trade(&world).await;
    world.tencent.inject(sold_out().on(SCALE_OUT).until_lifted());
    world.apply(&edited).await;
    sleep(5 * MINUTE).await;

    world.apply(&with_parameters(edited, json!({"instanceName": "cluster-renamed"}))).await;
    sleep(2 * MINUTE).await;

    assert_eq!(accepted_writes(&world), ["ModifyInstanceBasic"]);
}

#[tokio::test(start_paused = true)]
async fn a_group_is_not_rolled_until_its_update_is_accepted() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    forget_calls(&world);
    let refusal = Fault::refuse("CANT_UPDATE_OCEAN_LAUNCH_SPEC", "The image is not available.");
    world.spot.inject(refusal.on(route::UPDATE).until_lifted());

    world.apply(&with_image(&group, "ami-67890")).await;
    sleep(10 * MINUTE).await;
    assert_eq!(rolls(&world, &id), 0);

    lift_faults(&world);
    until_converged(&world, &group).await;
    assert_eq!(accepted_writes(&world), [route::UPDATE, route::CREATE_ROLL]);
    world.assert_quiet().await;
}
