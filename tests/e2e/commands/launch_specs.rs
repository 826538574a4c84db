//! What the commands say about launch specs in particular.

use rivet_clouds::spot::{OCEAN, Readings, SpotSim, route};
use rivet_testkit::manifest::{self, items, text};
use serde_json::json;

use super::{Shell, stream};
use crate::support::{importing, launch_spec, with_parameters};

#[tokio::test]
async fn an_import_names_what_does_not_decode_and_writes_words_as_admission_takes_them() {
    let spot = SpotSim::default();
    spot.set_readings(Readings { upper_case_volume_types: true, ..Readings::default() });
    let devices = json!([{"deviceName": "/dev/xvda", "ebs": {"volumeType": "gp3"}}]);
    spot.seed(json!({"oceanId": OCEAN, "name": "sound", "blockDeviceMappings": devices}));
    let odd = spot.seed(json!({"oceanId": OCEAN, "name": 7}));
    spot.add_odd_item(OCEAN, route::LIST, json!({"name": "stray"}));
    let server = spot.serve().await.unwrap();
    let shell = Shell::new(server.url(), server.url()).with_vendor_variables();

    let run = shell.run(&["import", "spot", "--no-cluster"], "").await;

    assert!(run.code == 0 && run.err.contains(&odd) && run.err.contains("stray"), "{run:?}");
    let [sound] = manifest::parse(&run.out).unwrap().try_into().unwrap();
    assert_eq!(sound["spec"]["forProvider"]["blockDeviceMappings"][0]["ebs"][0]["volumeType"], "gp3");
}

#[tokio::test]
async fn a_plan_notes_the_labels_and_taints_that_plain_user_data_never_mentions() {
    let spot = SpotSim::default();
    let id = spot.seed(json!({"oceanId": OCEAN}));
    let server = spot.serve().await.unwrap();
    let shell = Shell::new(server.url(), server.url()).with_vendor_variables();
    let group = |name, user_data: &str| {
        let labels = json!([{"key": "pool", "value": "web"}, {"key": "tier", "value": "gold"}]);
        let taints = json!([{"key": "dedicated", "effect": "NoSchedule"}]);
        with_parameters(launch_spec(name), json!({"labels": labels, "taints": taints, "userData": user_data}))
    };
    let partial = "join --node-labels=pool=web --token=Zebra";
    let groups = [
        group("a-new", partial),
        importing(group("b-changed", partial), &id),
        group(
            "c-complete",
            "join --node-labels=pool=web,tier=gold --register-with-taints=dedicated:NoSchedule",
        ),
        group("d-compressed", "H4sIAAAAAAAA/w=="),
    ];

    let run = shell.run(&["plan", "-f", "-", "-o", "json", "--no-cluster"], stream(&groups.each_ref())).await;

    let plan = run.json();
    for (index, is_noted) in [true, true, false, false].into_iter().enumerate() {
        let notes: Vec<_> = items(&plan["resources"][index]["notes"])
            .iter()
            .filter_map(|note| text(note).split(';').next())
            .collect();
        let expected =
            ["userData never mentions the labels tier=gold", "userData never mentions the taints dedicated="];
        assert_eq!(notes, if is_noted { &expected[..] } else { &[] }, "{run:?}");
    }
    assert!(run.code == 2 && !run.out.contains("Zebra"), "{run:?}");
}
