//! Every field that Spot stores, through its whole life. The values are in `fields.yaml`.

use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_testkit::manifest::{merged, yaml};
use serde_json::{Value, json};

use super::group::Group;
use super::scene::{Scene, side_by_side};

scenario!(every_field: [is_created_changed_repaired_and_cleared], and under echoes_defaults);
scenario!(under_should_roll: [
    each_field_that_needs_new_nodes_rolls_once,
    the_other_fields_roll_nothing,
    nothing_rolls_without_should_roll,
]);

struct Field {
    name: String,
    rolls: bool,
    first: Sample,
    second: Sample,
}

struct Sample {
    spec: Value,
    wire: Value,
}

fn fields() -> Vec<Field> {
    let field = |(name, row): (&String, &Value)| {
        let sample = |pair: &Value| Sample {
            spec: json!({"forProvider": {name: pair[0]}}),
            wire: pair.get(1).cloned().unwrap_or_else(|| json!({name: pair[0]})),
        };
        let (first, second) = (sample(&row["first"]), sample(&row["second"]));
        Field { name: name.clone(), rolls: row["rolls"] == true, first, second }
    };
    yaml(include_str!("fields.yaml")).as_object().unwrap().iter().map(field).collect()
}

#[test]
fn the_table_has_every_field_that_can_be_cleared() {
    let readable = OCEAN_AWS_LAUNCH_SPEC.parameters.fields().filter(|(_, field)| field.is_readable());
    let names = readable.map(|(name, _)| name).filter(|name| !["name", "oceanId"].contains(name));
    assert_eq!(names.collect::<Vec<_>>(), fields().iter().map(|field| &field.name).collect::<Vec<_>>());
}

/// The peer misses a field that vanishes from the reply, and copies a removed one back into the spec.
async fn is_created_changed_repaired_and_cleared(scene: &Scene) {
    let live = async |Field { name, first, second, .. }: &Field| {
        let group = Group::new(scene, &name.to_lowercase()).create(first.spec.clone()).await;
        assert_eq!(group.settings(), first.wire);

        group.change(second.spec.clone()).await;
        assert_eq!(group.settings(), second.wire);

        let members = second.wire.as_object().unwrap();
        scene.spot.edit(&group.id, |stored| members.keys().for_each(|key| stored[key] = Value::Null));
        group.until_holds(&second.wire).await;
        scene.wait_polls(5).await;
        group.until_current().await;

        let cleared = group.change("").await;
        let kept = name == "securityGroups" && scene.readings.null_keeps_security_groups;
        assert_eq!(group.settings(), if kept { second.wire.clone() } else { json!({}) });
        assert_eq!(cleared["spec"]["forProvider"], group.resource["spec"]["forProvider"]);

        let updates = group.updates();
        assert_eq!(updates.len(), 3, "{updates:?}");
        for update in updates {
            assert!(update.body["launchSpec"].as_object().unwrap().keys().eq(members.keys()), "{update:?}");
        }
    };
    side_by_side(fields().iter().map(|field| (&*field.name, live(field)))).await;
}

async fn each_field_that_needs_new_nodes_rolls_once(scene: &Scene) {
    let roll = async |Field { name, first, second, .. }: &Field| {
        let group = Group::rolling(scene, &name.to_lowercase()).create(first.spec.clone()).await;
        assert_eq!(group.rolls(), 0);
        group.apply(second.spec.clone()).await;
        group.complete_roll(1).await;
        assert_eq!(group.settings(), second.wire);
    };
    side_by_side(fields().iter().filter(|field| field.rolls).map(|field| (&*field.name, roll(field)))).await;
}

/// The first and the second values of all the fields that pass the filter, as two specs.
fn together(filter: impl Fn(&Field) -> bool) -> (Value, Value) {
    fields().into_iter().filter(filter).fold((json!({}), json!({})), |(first, second), field| {
        (merged(first, field.first.spec), merged(second, field.second.spec))
    })
}

async fn the_other_fields_roll_nothing(scene: &Scene) {
    let (first, second) = together(|field| !field.rolls);
    let group = Group::rolling(scene, "in-place").create(first).await;
    group.change(merged(second, json!({"forProvider": {"name": "renamed"}}))).await;
    group.change("").await;
    group.assert_never_rolled().await;
    group.assert_holds("");
}

async fn nothing_rolls_without_should_roll(scene: &Scene) {
    let rivals = ["images", "rootVolumeSize", "instanceTypes"];
    let (first, second) = together(|field| field.rolls && !rivals.contains(&&*field.name));
    let off = "updatePolicy: [{shouldRoll: false, rollConfig: [{batchSizePercentage: 25}]}]";
    for (name, policy) in [("no-policy", ""), ("policy-off", off)] {
        let group = Group::new(scene, name).always(policy).create(first.clone()).await;
        group.change(second.clone()).await;
        group.assert_never_rolled().await;
        assert_eq!(group.updates().len(), 1);
    }
}
