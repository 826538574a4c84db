//! A cloud's error reaches the user readable, and without secrets.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use serde_json::json;

use crate::support::{failure, launch_spec, with_parameters, world};

#[tokio::test(start_paused = true)]
async fn an_error_that_shares_words_with_the_script_is_readable_and_its_secret_is_not() {
    let world = world().await;
    let script = "#!/bin/sh\n# Stops if the security group sg-12345 does not exist.\nPASS=swordfish\n";
    let error = "The security group sg-12345 does not exist in the VPC; also swordfish";
    world.spot.inject(Fault::refuse("ValidationError", error).on(route::CREATE).until_lifted());
    let group = with_parameters(launch_spec("web"), json!({"userData": script}));

    world.apply(&group).await;

    world.until_condition(&group, failure(&[&error.replace("swordfish", "[redacted]")])).await;
}
