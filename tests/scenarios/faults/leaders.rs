//! Leader election, among Rivets and with a peer.

use std::time::Duration;

use futures::future::join_all;
use rivet_testkit::manifest::{merged, reference, text};
use rivet_testkit::{ApiFault, ApiRequest, NAMESPACE, Rivet, Vendor, World};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::case::{Case, each_kind};
use super::kinds::KINDS;
use crate::support::world_with;

const LEASE_DURATION: Duration = Duration::from_secs(60);
const PEER: &str = "provider-7d9c8b6f5-x2k4q_0b1f6d0e-5c1a-4f0b-9a57-3f1c2d4e5a6b";

fn lease(case: &Case<'_>) -> Value {
    let name = match case.kind.vendor() {
        Vendor::Spot => "crossplane-leader-election-crossplane-provider-spot",
        Vendor::Tencent => "crossplane-leader-election-provider-tencentcloud",
    };
    reference("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), name)
}

/// As client-go writes it, on a machine whose clock is years behind.
fn held_by_peer() -> Value {
    let time = "2020-01-02T03:04:05.678901Z";
    json!({"spec": {
        "holderIdentity": PEER,
        "leaseDurationSeconds": 60,
        "acquireTime": time,
        "renewTime": time,
        "leaseTransitions": 7,
    }})
}

/// What client-go leaves when it steps down.
fn released() -> Value {
    json!({"spec": {"holderIdentity": "", "leaseDurationSeconds": 1}})
}

async fn electing_world() -> World {
    world_with(|world| world.flags(&["--leader-election"]).without_rivet()).await
}

/// Waits until this Rivet has read the lease twice more, and so has acted on the first reading.
async fn until_read_twice(case: &Case<'_>, rivet: &Rivet) {
    let lease = lease(case);
    let is_read = |request: &&ApiRequest| {
        request.rivet == rivet.number()
            && !request.is_write()
            && request.path.ends_with(text(&lease["metadata"]["name"]))
    };
    let reads = || case.world.proxy.requests().iter().filter(is_read).count();
    let before = reads();
    case.world.until("the lease is read twice", || reads() >= before + 2).await;
}

/// Asks for a change, and shows that Rivet leaves both the cloud and the resource alone.
async fn assert_stands_by(case: &Case<'_>, id: &str) {
    case.ask_for_team("waiting").await;
    let asked = case.get().await;
    until_read_twice(case, &case.world.rivet()).await;
    assert_eq!(case.writes_to(id), [""; 0]);
    assert_eq!(case.get().await, asked);
}

#[tokio::test(start_paused = true)]
async fn only_the_leader_acts_and_it_hands_over_when_it_is_stopped() {
    let world = electing_world().await;
    let old = world.start_rivet().await;
    let cases = join_all(KINDS.map(|kind| Case::new(&world, kind, "led"))).await;
    let ids = join_all(cases.iter().map(Case::create)).await;

    // A standby is ready, or a rolling update would never stop the old pod.
    let new = world.start_rivet().await;
    for (case, id) in cases.iter().zip(&ids) {
        tokio::join!(until_read_twice(case, &new), case.assert_manages(id));
    }
    assert!(
        world.proxy.requests().iter().all(|request| request.rivet == old.number() || !request.is_write())
    );

    // As when a renewal that the signal cut short lands after all.
    let vacates = |request: &ApiRequest| request.json()["spec"]["holderIdentity"] == "";
    world.proxy.fail_next(1, ApiFault::Refuse(409), vacates);
    old.terminate();
    assert!(old.until_exited().await.success());
    for (case, id) in cases.iter().zip(&ids) {
        let released = |request: &ApiRequest| {
            request.path.ends_with(text(&lease(case)["metadata"]["name"]))
                && vacates(request)
                && request.fault.is_none()
        };
        assert!(world.proxy.requests().iter().any(released), "the lease was left to expire");
        case.assert_manages(id).await;
        case.assert_objects(&[id]);
    }
}

#[tokio::test(start_paused = true)]
async fn rivet_waits_for_a_peers_lease_until_it_is_released_or_expires() {
    let world = electing_world().await;
    let cases = join_all(KINDS.map(|kind| Case::new(&world, kind, "contested"))).await;
    for case in &cases {
        world.apply(&merged(lease(case), held_by_peer())).await;
        case.apply().await;
    }
    let rivet = world.start_rivet().await;
    join_all(cases.iter().map(|case| until_read_twice(case, &rivet))).await;
    assert!(!world.proxy.requests().iter().any(ApiRequest::is_write));
    assert_eq!(world.spot.counts().calls + world.tencent.counts().calls, 0);

    let expiring = json!({"spec": {"leaseDurationSeconds": 2}});
    for (case, end) in cases.iter().zip([released(), expiring]) {
        world.patch(&lease(case), end).await;
        let id = timeout(LEASE_DURATION / 2, case.until_ready()).await.expect("Rivet leads without delay");
        case.assert_objects(&[&id]);

        // A peer that comes back must find the lease held, on its own terms.
        let terms = world.get(&lease(case)).await["spec"].take();
        assert!(!["", PEER].contains(&text(&terms["holderIdentity"])));
        assert_eq!((&terms["leaseDurationSeconds"], &terms["leaseTransitions"]), (&json!(60), &json!(8)));
        let renewed = |lease: &Value| lease["spec"]["renewTime"] != terms["renewTime"];
        world.until_object(&lease(case), "is renewed", renewed).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_leader_whose_lease_is_taken_stops_writing_until_it_leads_again() {
    let world = electing_world().await;
    let rivet = world.start_rivet().await;
    each_kind(&world, "deposed", async |case| {
        let id = case.create().await;
        world.patch(&lease(&case), held_by_peer()).await;
        until_read_twice(&case, &rivet).await;

        assert_stands_by(&case, &id).await;

        world.patch(&lease(&case), released()).await;
        case.until_team(&id, "waiting").await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_leader_that_cannot_renew_stops_writing_before_its_lease_expires() {
    let world = electing_world().await;
    let rivet = world.start_rivet().await;
    let cases = join_all(KINDS.map(|kind| Case::new(&world, kind, "cut-off"))).await;
    let ids = join_all(cases.iter().map(Case::create)).await;

    world.proxy.fail(ApiFault::Refuse(500), ApiRequest::is_lease);
    let given_up = || rivet.log().matches("lost the lease").count() == cases.len();
    let in_time = timeout(LEASE_DURATION, world.until("both leases are given up", given_up)).await;
    assert!(in_time.is_ok(), "Rivet still led when another could have taken the lease");
    join_all(cases.iter().zip(&ids).map(|(case, id)| assert_stands_by(case, id))).await;

    world.proxy.clear_faults();
    join_all(cases.iter().zip(&ids).map(|(case, id)| case.until_team(id, "waiting"))).await;
}
