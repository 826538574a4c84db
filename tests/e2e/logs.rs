//! What the log says of a call to a cloud.

use rivet_clouds::spot::route;
use rivet_testkit::Vendor;
use rivet_testkit::manifest::{self, text};
use serde_json::Value;

use crate::support::{emr_cluster, make_all_ready, namespaced, world_with};

#[tokio::test]
async fn the_log_line_of_a_cloud_call_names_its_resource() {
    let world = world_with(|world| world.flags(&["--debug", "--log-format=json"])).await;
    world.apply(&manifest::namespace("team-a")).await;

    make_all_ready(&world, &[namespaced(Vendor::Spot, "team-a", "web"), emr_cluster("etl")]).await;

    let lines: Vec<Value> =
        world.rivet_log().lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    for (operation, kind, resource) in
        [(route::CREATE, "OceanAwsLaunchSpec", "team-a/web"), ("CreateInstance", "EmrCluster", "etl")]
    {
        let line = lines.iter().find(|line| line["operation"] == operation);
        let line = line.unwrap_or_else(|| panic!("no line tells of {operation}"));
        assert_eq!([&line["span"]["kind"], &line["span"]["resource"]].map(text), [kind, resource], "{line}");
    }
    world.assert_quiet().await;
}
