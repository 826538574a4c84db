//! `kubectl replace` drops annotations and finalizers, and keeps the status.

use futures::future::join_all;
use rivet_testkit::Vendor;
use rivet_testkit::manifest::external_name;

use crate::support::{FINALIZER, cloud_names, has_finalizer, id_of, make_ready, sample, world};

#[tokio::test]
async fn a_replaced_resource_keeps_its_object() {
    let world = world().await;
    join_all(Vendor::ALL.map(async |vendor| {
        let manifest = sample(vendor, "replaced");
        let id = id_of(&make_ready(&world, &manifest).await);

        world.try_kubectl(&["replace", "--filename=-"], &manifest.to_string()).await.unwrap();

        let is_whole = |found: &_| external_name(found) == Some(&id) && has_finalizer(found, FINALIZER);
        world.until_object(&manifest, "has its name and finalizer", is_whole).await;
        world.until_ready(&manifest).await;
    }))
    .await;
    assert_eq!(cloud_names(&world).len(), Vendor::ALL.len());
}
