//! Watches that fail: Rivet asks less and less often, and warns in plain words only if it lasts.

use std::time::Duration;

use rivet_testkit::{ApiFault, ApiRequest, World};
use tokio::time::sleep;

use crate::support::{launch_spec, make_ready, world, world_with};

const GROUPS: &str = "/apis/oceanawslaunchspec.spot.upbound.io/v1alpha1/oceanawslaunchspecs";
const MINUTE: Duration = Duration::from_mins(1);

async fn requests_during(world: &World, time: Duration) -> usize {
    let before = world.proxy.requests().len();
    sleep(time).await;
    world.proxy.requests().len() - before
}

/// A world in which discovery denies one CRD, and these watches of CRDs end with an error event.
async fn lacking_a_crd(fails: fn(&ApiRequest) -> bool) -> World {
    let world = world_with(|world| world.without_rivet()).await;
    let group = "/apis/oceanawslaunchspec.spot.upbound.io/v1alpha1";
    world.proxy.fail(ApiFault::Refuse(404), move |request| request.path == group);
    let is_of_crds = |request: &ApiRequest| request.path.ends_with("/customresourcedefinitions");
    world.proxy.fail(ApiFault::ExpireWatch, move |request| is_of_crds(request) && fails(request));
    world.start_rivet().await;
    sleep(Duration::from_secs(2)).await;
    world
}

#[tokio::test(start_paused = true)]
async fn a_missing_crd_is_awaited_in_silence_on_a_server_that_cannot_stream_lists() {
    let world = lacking_a_crd(|watch| watch.query.split('&').any(|one| one == "resourceVersion=0")).await;

    assert_eq!(requests_during(&world, 4 * MINUTE).await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_missing_crd_whose_watch_always_fails_is_asked_for_less_and_less_often() {
    let world = lacking_a_crd(|_| true).await;

    let (first, later) = (requests_during(&world, MINUTE).await, requests_during(&world, 3 * MINUTE).await);
    assert!(first <= 12 && (1..=21).contains(&later), "{first} requests, and then {later}");
    assert!(!world.rivet_log().contains("WARN"), "{}", world.rivet_log());

    world.proxy.clear_faults();
    make_ready(&world, &launch_spec("late")).await;
}

#[tokio::test(start_paused = true)]
async fn a_watch_that_always_ends_with_an_error_lists_less_and_less_often() {
    let world = world().await;
    sleep(MINUTE).await;
    world.proxy.fail(ApiFault::ExpireWatch, |request| request.path == GROUPS);
    world.proxy.end_watches();
    sleep(MINUTE).await;

    let requests = requests_during(&world, 2 * MINUTE).await;

    assert!(requests <= 15, "{requests} requests");
    make_ready(&world, &launch_spec("seen-in-a-list")).await;
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_still_filling_its_caches_causes_no_warning() {
    let world = world_with(|world| world.without_rivet()).await;
    world.proxy.fail(ApiFault::Refuse(429), |_| true);
    let rivet = world.spawn_rivet(&[]);
    sleep(Duration::from_secs(1)).await;
    world.proxy.clear_faults();
    world.proxy.fail_next(20, ApiFault::Refuse(429), ApiRequest::is_watch);

    rivet.until_ready().await;
    make_ready(&world, &launch_spec("web")).await;

    assert!(world.proxy.requests().iter().any(|request| request.is_watch() && request.fault.is_some()));
    assert!(!world.rivet_log().contains("WARN"), "{}", world.rivet_log());
}

#[tokio::test(start_paused = true)]
async fn a_watch_that_keeps_failing_is_warned_of_in_plain_words_once_a_minute() {
    let world = world().await;
    sleep(MINUTE).await;
    world.proxy.fail(ApiFault::Refuse(403), |request| request.path == GROUPS);
    world.proxy.end_watches();

    sleep(3 * MINUTE).await;

    let log = world.rivet_log();
    let warnings: Vec<_> = log.lines().filter(|line| line.contains("WARN")).collect();
    assert_eq!(warnings.len(), 3, "{log}");
    let plain = "error=the API server answered 403: injected by the test";
    assert!(warnings.iter().all(|line| line.ends_with(plain)), "{log}");
}
