//! The property for launch specs.

use rivet_clouds::Outcome;
use rivet_clouds::spot::{Readings, route};
use rivet_testkit::Vendor;
use rivet_testkit::manifest::reference;
use serde_json::Value;

use super::launch_specs::{Author, shape};
use super::spot_wire::{meaning, nodes_still_fit, read};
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

        let mut updates = cloud.calls_to(route::UPDATE);
        // Under this reading, an update that clears one key of the profile is sent again without that.
        if readings.refuses_null_profile_key && held["iamInstanceProfile"] != before["iamInstanceProfile"] {
            updates.retain(|update| update.outcome == Outcome::Done);
        }
        assert!(updates.len() <= edit.min(1), "edit {edit} took {updates:?}");
        let policy = &author.whole["updatePolicy"];
        let keep_old_tags = policy["autoApplyTags"] == false && held["tags"] != before["tags"];
        let rolls = policy["shouldRoll"] == true && (keep_old_tags || !nodes_still_fit(&before, &held));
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
