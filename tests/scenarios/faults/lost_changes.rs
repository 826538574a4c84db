//! Scale-outs and rolls whose outcome is unknown.

use futures::future::join_all;
use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_clouds::{Fault, Moment};
use rivet_testkit::{Condition, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::case::Case;
use super::kinds::{EmrClusters, LaunchSpecs, for_provider};
use super::lost_creates::{after_the_effect, before_the_effect, contrary_world};
use super::parameters::{core_nodes, rolling};
use super::time::{HOURS, promptly, unhurried_world};
use crate::support::world;

const SCALE_OUT: &str = "ScaleOutInstance";

async fn until_up_to_date(case: &Case<'_>) {
    case.world.until_condition(&case.resource, Condition::is_true("UpToDate")).await;
}

/// Asks for a change whose `action` meets the fault, and waits until the change is through.
async fn change_despite(case: &Case<'_>, change: Value, action: &str, fault: &Fault) {
    let injected = case.inject(fault.clone().on(action));
    case.patch(for_provider(change)).await;
    case.until_hit(injected).await;
    match before_the_effect().iter().any(|(_, harmless)| harmless == fault) {
        true => until_up_to_date(case).await,
        false => promptly(until_up_to_date(case)).await,
    }
}

async fn assert_each_change_happens_once(world: &World) {
    let faults = [&after_the_effect()[..], &before_the_effect()].concat();
    let scale = faults.iter().map(async |(name, fault)| {
        let case = Case::new(world, &EmrClusters, name).await;
        let id = case.create().await;
        change_despite(&case, core_nodes(4), SCALE_OUT, fault).await;
        assert_eq!(world.tencent.node_ids(&id, Role::Core).len(), 4, "{name}");
    });
    let roll = faults.iter().map(async |(name, fault)| {
        let case = Case::new(world, &LaunchSpecs, name).await.with(for_provider(rolling()));
        let id = case.create().await;
        change_despite(&case, json!({"imageId": "ami-67890"}), route::CREATE_ROLL, fault).await;
        assert_eq!(world.spot.totals().rolls.get(&id).map(Vec::len), Some(1), "{name}");
    });
    tokio::join!(join_all(scale), join_all(roll));

    world.assert_quiet().await;
    assert_eq!(world.tencent.totals().nodes_bought, faults.len() * 5);
    assert_eq!(world.spot.totals().rolls.values().flatten().count(), faults.len());
}

#[tokio::test(start_paused = true)]
async fn a_scale_out_or_a_roll_in_doubt_happens_once() {
    assert_each_change_happens_once(&world().await).await;
}

#[tokio::test(start_paused = true)]
async fn a_scale_out_or_a_roll_in_doubt_happens_once_although_reads_lag_and_tokens_are_refused() {
    assert_each_change_happens_once(&contrary_world().await).await;
}

#[tokio::test(start_paused = true)]
async fn a_scale_out_is_settled_by_the_nodes_once_its_token_has_expired() {
    let world = unhurried_world().await;
    for (name, moment, attempts) in [("was-bought", Moment::After, 1), ("not-bought", Moment::Before, 2)] {
        let case = Case::new(&world, &EmrClusters, name).await;
        let id = case.create().await;
        case.crash_at(moment, SCALE_OUT, case.patch(for_provider(core_nodes(4)))).await;
        sleep(HOURS).await;
        world.start_rivet().await;
        // A flow may have only just ended, so the node list gets time to catch up.
        until_up_to_date(&case).await;

        assert_eq!(world.tencent.node_ids(&id, Role::Core).len(), 4);
        let orders =
            world.tencent.calls_to(SCALE_OUT).into_iter().filter(|call| call.body["InstanceId"] == id);
        let mut tokens: Vec<_> = orders.map(|call| call.body["ClientToken"].clone()).collect();
        assert_eq!(tokens.len(), attempts);
        tokens.dedup();
        assert_eq!(tokens.len(), attempts, "an expired token was sent again");
    }
}
