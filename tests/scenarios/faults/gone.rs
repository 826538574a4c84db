//! Only the cloud's own word means that an object is gone.

use std::time::Duration;

use futures::future::join_all;
use rivet_clouds::{Fault, Injection, spot, tencent};
use rivet_testkit::manifest::external_name;
use tokio::time::sleep;

use super::case::{Case, each_kind, each_variant};
use super::kinds::{Actions, KINDS};
use super::time::{HOURS, unhurried_world};
use crate::support::world_with;

type Misleading = fn(Actions) -> Injection;

const MISLEADING: &[(&str, Misleading)] = &[
    ("unauthorized", |_| Fault::Unauthorized.on_any().until_lifted()),
    // Each throttle doubles the pause before the next call.
    ("throttled", |_| Fault::Throttle.on_any().times(3)),
    ("html-404", |_| Fault::Html(404).on_any().until_lifted()),
    ("html-200", |_| Fault::Html(200).on_any().until_lifted()),
    ("internal-error", |_| Fault::ErrorBefore(500).on_any().until_lifted()),
    ("bare-404", |_| Fault::ErrorBefore(404).on_any().until_lifted()),
    ("cut", |_| Fault::Cut.on_any().until_lifted()),
    ("other-not-found", |_| {
        Fault::refuse("ResourceNotFound.SubnetNotFound", "Absent").on_any().until_lifted()
    }),
    ("empty-read", |actions| Fault::EmptyList.on(actions.get).until_lifted()),
    ("empty-list", |actions| Fault::EmptyList.on(actions.search).until_lifted()),
];

/// An object so old that no lag could explain its absence.
async fn create_long_ago(case: &Case<'_>) -> String {
    let id = case.create().await;
    sleep(HOURS).await;
    id
}

#[tokio::test(start_paused = true)]
async fn a_failed_read_never_leads_to_a_create() {
    let world = unhurried_world().await;
    each_variant(&world, MISLEADING, async |case, fault| {
        let id = create_long_ago(&case).await;
        let fault = case.inject(fault(case.kind.actions()));
        case.reconcile().await;
        case.cloud().lift(fault);

        case.assert_manages(&id).await;
        assert_eq!(case.creates().len(), 1);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_failed_read_never_drops_a_finalizer() {
    let world = unhurried_world().await;
    each_variant(&world, MISLEADING, async |case, fault| {
        create_long_ago(&case).await;
        let fault = case.inject(fault(case.kind.actions()));
        case.delete().await;
        case.reconcile().await;
        case.cloud().lift(fault);

        case.reconcile().await;
        case.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_read_that_lags_behind_a_create_leads_to_no_create_and_drops_no_finalizer() {
    const LAG: Duration = Duration::from_secs(8);
    let world = world_with(|world| {
        world
            .spot_readings(spot::Readings { lags_after_create: true, ..Default::default() })
            .tencent_readings(tencent::Readings { lags_after_create: true, ..Default::default() })
    })
    .await;
    world.spot.set_timing(spot::Timing { lag: LAG, ..Default::default() });
    world.tencent.set_timing(tencent::Timing { lag: LAG, ..Default::default() });
    let kept = join_all(KINDS.map(|kind| Case::new(&world, kind, "kept"))).await;
    let deleted: Vec<_> = kept.iter().map(|case| case.sibling("deleted")).collect();
    join_all(kept.iter().chain(&deleted).map(async |case| {
        case.apply().await;
        world.until_object(&case.resource, "has an id", |found| external_name(found).is_some()).await;
    }))
    .await;

    join_all(deleted.iter().map(Case::delete)).await;
    // What the process knew of its creates must not be needed.
    world.restart_rivet().await;

    for (kept, deleted) in kept.iter().zip(&deleted) {
        deleted.until_deleted().await;
        kept.assert_objects(&[&kept.until_ready().await]);
        assert_eq!((kept.creates().len(), deleted.creates().len()), (1, 1));
    }
}

#[tokio::test(start_paused = true)]
async fn an_object_that_comes_into_view_between_two_reads_raises_no_warning() {
    let world = world_with(|world| world.poll(Duration::from_hours(1))).await;
    each_kind(&world, "just-in-view", async |case| {
        case.create().await;
        let fault = case.inject(Fault::EmptyList.on(case.kind.actions().get));
        case.reconcile().await;

        assert_eq!(case.cloud().hits(fault), 1);
        case.reconcile().await;
        world.assert_no_warning(&case.resource).await;
    })
    .await;
}
