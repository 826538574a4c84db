//! The property for launch specs.

use rivet_apis::Attribute;
use rivet_clouds::spot::{Readings, route};
use rivet_testkit::Vendor;
use rivet_testkit::manifest::reference;
use serde_json::Value;

use super::launch_specs::{Author, shape};
use super::spot_wire::{meaning, read};
use super::{POLL, converge, for_seeds};
use crate::support::{id_of, with_spec, world_with};

const EDITS: usize = 4;

#[tokio::test(start_paused = true)]
async fn any_edit_of_any_launch_spec_takes_one_update_and_at_most_one_roll() {
    for_seeds(0..150, converges).await;
}

async fn converges(seed: u64) {
    let readings = Readings::random(seed);
    let world = world_with(|world| world.spot_readings(readings).poll(POLL)).await;
    let cloud = &world.spot;
    let resource = reference(Vendor::Spot.api_version(), Vendor::Spot.kind(), None, "random");
    let mut author = Author::new(!seed);
    let meant = |value: &Value| meaning("", shape(), value, readings.echoes_defaults).unwrap();

    let mut spec = author.spec(false);
    let mut before = meant(&author.whole);
    for edit in 0..=EDITS {
        cloud.take_calls();
        let id = id_of(&converge(&world, &with_spec(resource.clone(), spec.clone())).await);

        let (held, mut expected) =
            (meant(&read("", shape(), &cloud.launch_spec(&id).unwrap())), meant(&author.whole));
        for (name, stays) in [("name", true), ("securityGroups", readings.null_keeps_security_groups)] {
            if stays && expected[name].is_null() {
                expected[name] = before[name].clone();
            }
        }
        for (name, _) in shape().fields() {
            assert_eq!(
                held[name], expected[name],
                "{name} after edit {edit}, from {}\nof {spec}",
                before[name]
            );
        }

        let updates = cloud.calls_to(route::UPDATE);
        assert!(updates.len() <= edit.min(1), "edit {edit} took {updates:?}");
        let needs_new_nodes =
            shape().fields().any(|(name, field)| field.is(Attribute::NewNodes) && held[name] != before[name]);
        let rolls = needs_new_nodes && author.whole["updatePolicy"]["shouldRoll"] == true;
        assert_eq!(
            cloud.calls_to(route::CREATE_ROLL).len(),
            usize::from(rolls),
            "rolls for {updates:?}\nfrom {before}"
        );

        before = held;
        assert_eq!(cloud.totals().groups_created, 1);
        author.edit();
        spec = author.spec(true);
    }
}
