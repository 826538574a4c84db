//! An API server that is forgetful or unwilling.

use std::collections::BTreeSet;

use futures::future::join_all;
use rivet_testkit::{ApiFault, ApiRequest};

use super::case::{Case, EXTERNAL_NAME, each_kind, established};
use crate::support::world;

#[tokio::test(start_paused = true)]
async fn what_happened_while_the_watches_had_expired_is_caught_up_with() {
    let world = world().await;
    let cases = established(&world).await;
    let doomed: Vec<_> = cases.iter().map(|(case, _)| case.sibling("doomed")).collect();
    join_all(doomed.iter().map(Case::create)).await;
    let paths = |expired: bool| -> BTreeSet<_> {
        let watches = world.proxy.requests().into_iter().filter(ApiRequest::is_watch);
        watches.filter(|watch| watch.fault.is_some() == expired).map(|watch| watch.path).collect()
    };

    world.proxy.fail(ApiFault::ExpireWatch, |_| true);
    // The lists that follow fail too, so that Rivet is blind for a while.
    world.proxy.fail(ApiFault::Refuse(503), |request| request.query.contains("limit="));
    world.proxy.end_watches();
    world.until("every watch has expired", || paths(true) == paths(false)).await;
    for ((case, _), doomed) in cases.iter().zip(&doomed) {
        world.apply(&case.new_credentials()).await;
        case.ask_for_team("unseen").await;
        case.sibling("new").apply().await;
        doomed.delete().await;
    }
    world.proxy.clear_faults();

    for ((case, id), doomed) in cases.iter().zip(&doomed) {
        case.until_team(id, "unseen").await;
        let new = case.sibling("new");
        new.assert_objects(&[&new.until_ready().await]);
        doomed.until_deleted().await;
    }
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_create_happens_once_whatever_becomes_of_the_writes_that_record_it() {
    let world = world().await;
    let faults = [("lost", ApiFault::LoseReply), ("cut", ApiFault::Cut), ("denied", ApiFault::Refuse(403))];
    let writes = [("intent", "external-create-pending"), ("result", EXTERNAL_NAME)];
    let variants = faults.iter().flat_map(|fault| writes.iter().map(move |write| (*fault, *write)));
    join_all(variants.map(async |((how, fault), (what, annotation))| {
        let name = format!("{what}-{how}");
        each_kind(&world, &name, async |case| {
            let path = format!("{}s/{name}", case.kind.vendor().kind().to_lowercase());
            let aimed = move |request: &ApiRequest| {
                request.path.ends_with(&path) && request.json()["metadata"].to_string().contains(annotation)
            };
            world.proxy.fail_next(1, fault, aimed.clone());
            case.apply().await;

            case.assert_objects(&[&case.until_ready().await]);
            assert!(world.proxy.writes().iter().any(|write| aimed(write) && write.fault.is_some()));
        })
        .await;
    }))
    .await;
}
