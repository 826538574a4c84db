//! Rate limits and fairness.

use std::time::Duration;

use futures::future::join_all;
use rivet_clouds::Fault;
use rivet_testkit::manifest::condition;

use super::case::{Case, each_kind, named, observing};
use super::kinds::{EmrClusters, KINDS, Kind, LaunchSpecs};
use crate::support::{world, world_with};

/// Applies resources of one account, one after the other.
async fn apply_many<'a>(account: &Case<'a>, name: &str, count: usize) -> Vec<Case<'a>> {
    let cases: Vec<_> = (0..count).map(|number| account.sibling(&format!("{name}-{number}"))).collect();
    for case in &cases {
        case.apply().await;
    }
    cases
}

async fn until_all_ready(cases: &[Case<'_>]) {
    for case in cases {
        case.assert_objects(&[&case.until_ready().await]);
    }
}

#[tokio::test(start_paused = true)]
async fn spot_never_has_to_block_a_call_and_one_spent_route_holds_up_no_other() {
    const PER_MINUTE: usize = 10;
    let world = world_with(|world| world.poll(Duration::from_hours(1))).await;
    let early = Case::new(&world, &LaunchSpecs, "early").await;
    world.spot.set_rate_limit(Some(PER_MINUTE));
    let id = early.create().await;

    let cases = apply_many(&early, "group", PER_MINUTE + 4).await;
    world.until("the quota is spent", || world.spot.totals().groups_created == PER_MINUTE).await;
    early.assert_manages(&id).await;

    until_all_ready(&cases).await;
    assert_eq!(world.spot.totals().blocked, 0);
}

#[tokio::test(start_paused = true)]
async fn a_throttled_route_is_left_alone_for_a_second_and_nothing_is_doubled() {
    let world = world().await;
    each_kind(&world, "throttled", async |case| {
        case.inject(Fault::Throttle.on(case.kind.actions().create).times(2));
        case.assert_objects(&[&case.create().await]);

        let creates = case.creates();
        assert_eq!(creates.len(), 3);
        assert!(creates.windows(2).all(|pair| pair[0].at + Duration::from_secs(1) <= pair[1].at));
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_burst_of_clusters_stays_within_tencents_twenty_calls_a_second() {
    let world = world_with(|world| world.without_rivet().poll(Duration::from_secs(2))).await;
    let cases = apply_many(&Case::new(&world, &EmrClusters, "account").await, "burst", 80).await;
    let start = world.tencent.now();
    world.start_rivet().await;
    until_all_ready(&cases).await;

    for action in [EmrClusters.actions().search, EmrClusters.actions().create, EmrClusters.actions().get] {
        for (earlier, call) in (0..).zip(world.tencent.calls_to(action)) {
            assert!(start + Duration::from_millis(50) * earlier <= call.at, "{action} came too fast");
        }
    }
    let (blocked, calls) = (world.tencent.totals().blocked, world.tencent.counts().calls);
    assert!(blocked as u64 * 10 < calls, "{blocked} of {calls} calls were blocked");
}

/// Keys do not tell their account, so the first calls are made before the client knows whose limit they use.
#[tokio::test(start_paused = true)]
async fn tencent_blocks_no_call_while_a_client_learns_its_account() {
    let world = world_with(|world| world.without_rivet()).await;
    let cloud = &world.tencent;
    cloud.set_latency(Duration::from_millis(50));
    let account = Case::new(&world, &EmrClusters, "much-read").await;
    let id = account.seed();
    let observer = |number| account.twin(&format!("observer-{number}")).with(named(&id)).with(observing());
    let observers: Vec<_> = (0..40).map(observer).collect();
    join_all(observers.iter().map(Case::apply)).await;
    world.start_rivet().await;

    for observer in &observers {
        assert_eq!(observer.until_ready().await, id);
    }
    join_all(observers.iter().map(Case::reconcile)).await;

    assert_eq!((cloud.calls_to("GetCallerIdentity").len(), cloud.totals().blocked), (1, 0));
}

#[tokio::test(start_paused = true)]
async fn fifty_failing_resources_do_not_hold_up_fifty_good_ones() {
    let world = world_with(|world| world.poll(Duration::from_secs(2))).await;
    for kind in KINDS {
        let account = Case::new(&world, kind, "account").await;
        let refusal = Fault::refuse("InvalidParameter", "Never this one").on(kind.actions().create);
        account.cloud().inject(refusal.containing("failing-").until_lifted());
        let failing = apply_many(&account, "failing", 50).await;
        for case in &failing {
            case.until_failing(&["Never this one"]).await;
        }

        let good = apply_many(&account, "good", 50).await;
        until_all_ready(&good).await;

        // Retries back off, so only a few rounds of them fit between the first good create and the last.
        let creates = account.cloud().calls().into_iter().filter(|call| call.action == kind.actions().create);
        let order: String = creates.map(|call| if call.fault.is_some() { 'f' } else { 'g' }).collect();
        let retries_meanwhile = order.trim_matches('f').matches('f').count();
        assert!(retries_meanwhile <= 3 * failing.len(), "the good ones waited for retries: {order}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_dead_account_does_not_hold_up_another() {
    /// More than there are workers.
    const STUCK: usize = 90;
    let world = world_with(|world| world.without_rivet()).await;
    for kind in KINDS {
        let (dead, alive) = (Case::new(&world, kind, "dead").await, Case::new(&world, kind, "alive").await);
        let silence = dead.inject(Fault::Hang.on_any().until_lifted());
        let stuck = apply_many(&dead, "stuck", STUCK).await;
        let rivet = world.start_rivet().await;
        dead.until_hit(silence).await;

        alive.create().await;

        let first = stuck[0].get().await;
        assert_eq!(condition(&first, "Synced"), None, "the other account had to wait for a call to time out");
        rivet.kill();
    }
}
