//! Stopping the binary in good order.

use std::time::Duration;

use futures::future::join_all;
use rivet_clouds::{Moment, Verdict};
use rivet_testkit::manifest::external_name;
use tokio::sync::watch;

use super::case::Case;
use super::kinds::{KINDS, hook};
use crate::support::world_with;

#[tokio::test]
async fn sigterm_lets_a_create_in_flight_record_its_id() {
    let world = world_with(|world| world.poll(Duration::from_hours(1))).await;
    let (release, released) = watch::channel(false);
    let cases = join_all(KINDS.map(|kind| Case::new(&world, kind, "in-flight"))).await;
    for case in &cases {
        let released = released.clone();
        case.cloud().on_write(hook(move |write| {
            let mut released = released.clone();
            async move {
                drop(released.wait_for(|released| *released || write.moment == Moment::Before).await);
                Verdict::Proceed
            }
        }));
        case.apply().await;
        world.until("the cloud has made the object", || !case.objects().is_empty()).await;
    }

    let rivet = world.rivet();
    rivet.terminate();
    world.until("Rivet has heard the signal", || rivet.log().contains("finishing the passes")).await;
    release.send_replace(true);

    assert!(rivet.until_exited().await.success());
    for case in &cases {
        let stored = case.get().await;
        case.assert_objects(&[external_name(&stored).expect("the id is recorded")]);
    }
}
