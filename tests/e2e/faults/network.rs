//! Replies that are too large or lead elsewhere, which only the real HTTP client meets.

use std::time::Duration;

use futures::future::join_all;
use rivet_clouds::{Fault, SpotSim};
use rivet_testkit::Vendor;

use super::case::each_kind;
use crate::support::{world, world_with};

const TOO_LARGE: usize = (32 << 20) + 1;

#[tokio::test]
async fn a_list_that_is_too_large_falls_back_to_single_reads() {
    let world = world_with(|world| world.poll(Duration::from_secs(2))).await;
    each_kind(&world, "drifting", async |case| {
        let other = case.sibling("other");
        let mut ids = join_all([case.create(), other.create()]).await;
        let (id, actions) = (ids[0].clone(), case.kind.actions());
        ids.sort();
        let oversized = case.cloud().inject(match case.kind.vendor() {
            Vendor::Spot => Fault::Oversized(TOO_LARGE).on(actions.search).until_lifted(),
            Vendor::Tencent => {
                Fault::Oversized(TOO_LARGE).on(actions.get).containing(&ids.join("\",\"")).until_lifted()
            }
        });
        case.until_hit(oversized).await;

        case.kind.set_team(&world, &id, "drifted");
        case.until_team(&id, "data").await;
        case.cloud().lift(oversized);

        let oversized = case.inject(Fault::Oversized(TOO_LARGE).on(actions.get).until_lifted());
        case.reconcile().await;
        case.until_failing(&["32 MiB"]).await;
        case.cloud().lift(oversized);
        assert_eq!((case.creates().len(), other.creates().len()), (1, 1));
    })
    .await;
}

#[tokio::test]
async fn credentials_follow_no_redirect() {
    let world = world().await;
    let elsewhere = SpotSim::default();
    let server = elsewhere.serve().await.expect("a loopback port");
    each_kind(&world, "redirected", async |case| {
        let id = case.create().await;
        let redirect = case.inject(Fault::Redirect(server.url().to_owned()).on_any().until_lifted());
        case.until_failing(&["307"]).await;
        case.cloud().lift(redirect);
        case.assert_manages(&id).await;
    })
    .await;
    assert_eq!(elsewhere.counts().calls, 0);
}
