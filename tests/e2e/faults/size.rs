//! Resources near the size that the API server can store.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rivet_testkit::Vendor;
use serde_json::json;

use crate::support::{importing, launch_spec, make_ready, seed, with_parameters, world};

#[tokio::test]
async fn conditions_get_through_beside_900_kb_of_user_data() {
    let world = world().await;
    let script = "#!/bin/sh\n".to_owned() + &"echo 0123456789abcdef\n".repeat(41_000);
    let id = seed(&world, Vendor::Spot, "huge");
    world.spot.edit(&id, |group| group["userData"] = BASE64_STANDARD.encode(&script).into());
    let group = with_parameters(importing(launch_spec("huge"), &id), json!({"userData": script}));

    let reported = &make_ready(&world, &group).await["status"]["atProvider"];

    assert!(reported["id"] == id && reported["imageId"] == "ami-12345" && reported["userData"].is_null());
}
