//! Every field of both kinds, on the wire and back in `atProvider`.
//!
//! The cases are in the YAML files beside this one, by name. Each has:
//!
//! - `forProvider`: the manifest's parameters;
//! - `wire`: the request that the vendor's API asks for;
//! - `atProvider`: the fields that come back other than as written, with `null` for those that never do.

use std::collections::{BTreeMap, BTreeSet};

use rivet_apis::{Shape, Type};
use rivet_clouds::Call;
use rivet_clouds::spot::{self, route};
use rivet_testkit::manifest::{self, merged};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World};
use serde_json::{Map, Value, json};

use crate::support::{apply_all, id_of, make_all_ready, managed_resource, remove_all, world};

/// The lists whose order matters, in either spelling.
const ORDERED: [&str; 8] = [
    "blockDeviceMappings",
    "preferredSpotTypes",
    "preferredOdTypes",
    "preferredOnDemandTypes",
    "multiZoneSetting",
    "MultiZoneSettings",
    "PreExecutedFileSettings",
    "Args",
];

fn cases(vendor: Vendor) -> Map<String, Value> {
    let yaml = match vendor {
        Vendor::Spot => include_str!("launch_spec.yaml"),
        Vendor::Tencent => include_str!("emr_cluster.yaml"),
    };
    serde_json::from_value(manifest::yaml(yaml)).unwrap()
}

/// Sorts each list that is a set.
fn canonical(value: &Value, name: &str) -> Value {
    match value {
        Value::Object(members) => {
            members.iter().map(|(name, value)| (name, canonical(value, name))).collect()
        }
        Value::Array(items) => {
            let mut items = Vec::from_iter(items.iter().map(|item| canonical(item, "")));
            if !ORDERED.contains(&name) {
                items.sort_by_key(Value::to_string);
            }
            items.into()
        }
        other => other.clone(),
    }
}

#[track_caller]
fn assert_same(case: &str, found: &Value, wanted: &Value) {
    let [found, wanted] = [found, wanted].map(|value| canonical(value, ""));
    for field in [&found, &wanted].into_iter().flat_map(|object| object.as_object().unwrap().keys()) {
        assert_eq!(
            found.get(field).map(Value::to_string),
            wanted.get(field).map(Value::to_string),
            "{case}: {field}"
        );
    }
}

/// Brings every case to Ready, checks `atProvider`, and returns the resources in the cases' order.
async fn create(world: &World, vendor: Vendor) -> Vec<Value> {
    let cases = cases(vendor);
    let manifests =
        cases.iter().map(|(name, case)| managed_resource(vendor, name, case["forProvider"].clone()));
    let stored = make_all_ready(world, &Vec::from_iter(manifests)).await;

    for ((name, case), resource) in cases.iter().zip(&stored) {
        let (mut found, mut wanted) = (json!({}), json!({}));
        for (field, written) in case["forProvider"].as_object().unwrap() {
            found[field] = resource["status"]["atProvider"][field].clone();
            wanted[field] = case["atProvider"].get(field).unwrap_or(written).clone();
        }
        assert_same(name, &found, &wanted);
        assert!(Condition::is_true("UpToDate").holds_for(resource), "{}", resource["status"]["conditions"]);
    }
    world.assert_quiet().await;
    stored
}

/// A call's query, without the account that each one names.
fn options(call: &Call) -> Value {
    assert_eq!(call.query["accountId"], spot::ACCOUNT);
    merged(json!(call.query), json!({"accountId": null}))
}

#[track_caller]
fn only(calls: Vec<Call>, is_wanted: impl Fn(&Call) -> bool) -> Call {
    let [call] = Vec::from_iter(calls.into_iter().filter(is_wanted)).try_into().unwrap();
    call
}

#[tokio::test]
async fn every_field_of_a_launch_spec_is_created_reported_updated_and_deleted_as_spot_spells_it() {
    let world = world().await;
    let stored = create(&world, Vendor::Spot).await;
    let cases = cases(Vendor::Spot);
    let by_id: BTreeMap<_, _> = stored.iter().map(id_of).zip(&cases).collect();
    let call_about = |action, id: &str| only(world.spot.calls_to(action), |call| call.path.ends_with(id));

    for (id, (name, case)) in &by_id {
        let create =
            only(world.spot.calls_to(route::CREATE), |call| call.body["launchSpec"]["name"] == **name);
        assert_same(name, &create.body["launchSpec"], &case["wire"]);
        assert_same(name, &options(&create), &case["queries"]["create"]);

        // With nothing left of the group, the repair has to send every field.
        world.spot.edit(id, |group| *group = json!({"id": id, "oceanId": spot::OCEAN}));
        world.until("the group is restored", || world.spot.launch_spec(id).unwrap()["name"] == **name).await;
        let update = call_about(route::UPDATE, id);
        assert_same(name, &options(&update), &case["queries"]["update"]);
        let restored = merged(
            world.spot.launch_spec(id).unwrap(),
            json!({"id": null, "createdAt": null, "updatedAt": null}),
        );
        assert_same(name, &restored, &case["wire"]);
    }

    let (id, (name, case)) = by_id.iter().find(|(_, (_, case))| case.get("roll").is_some()).unwrap();
    world.until("a roll starts", || world.spot.counts().of(route::CREATE_ROLL) > 0).await;
    world.settle().await;
    let roll = only(world.spot.calls_to(route::CREATE_ROLL), |_| true).body["roll"].take();
    assert_same(
        name,
        &merged(roll, json!({"comment": null})),
        &merged(case["roll"].clone(), json!({"launchSpecIds": [id]})),
    );

    remove_all(&world, &stored).await;
    for (id, (name, case)) in &by_id {
        assert_same(name, &options(&call_about(route::DELETE, id)), &case["queries"]["delete"]);
    }
}

#[tokio::test]
async fn every_field_of_an_emr_cluster_is_ordered_and_reported_as_tencent_spells_it() {
    let world = world().await;
    let secrets = [
        manifest::secret(
            NAMESPACE,
            "both",
            &[("password", "Harbour@2290"), ("public_key_id", "skey-a1b2c3d4")],
        ),
        manifest::secret(NAMESPACE, "key-only", &[("public_key_id", "skey-e5f6a7b8")]),
        manifest::secret(NAMESPACE, "cos", &[("key", "cos-key-from-secret")]),
    ];
    apply_all(&world, &secrets).await;

    let stored = create(&world, Vendor::Tencent).await;

    for ((name, case), resource) in cases(Vendor::Tencent).iter().zip(stored) {
        let mut order = only(world.tencent.writes(), |call| call.body["InstanceName"] == *name).body;
        // The token and the tag are Rivet's own, for finding a create whose reply was lost.
        order.as_object_mut().unwrap().remove("ClientToken").unwrap();
        let uid = &resource["metadata"]["uid"];
        let mut wanted = case["wire"].clone();
        wanted["Tags"].as_array_mut().unwrap().push(json!({"TagKey": "rivet-owner", "TagValue": uid}));
        assert_same(name, &order, &wanted);

        let said = format!("{}{}", resource["status"], resource["metadata"]["annotations"]);
        assert!(!said.contains("cos-key") && !said.contains("Harbour@"), "{said}");
    }
}

/// Adds the path of each field of `shape` that none of `values` sets.
fn find_unset(shape: &Shape, values: Vec<&Value>, path: &str, unset: &mut BTreeSet<String>) {
    // Blocks are lists in a manifest, and objects in a shape.
    let values: Vec<_> = values
        .into_iter()
        .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice))
        .collect();
    if values.is_empty() {
        unset.insert(path.to_owned());
    } else if let Type::List(item) = &shape.ty {
        find_unset(item, values, path, unset);
    } else {
        for (name, field) in shape.fields() {
            let members = values.iter().filter_map(|value| value.get(name)).collect();
            find_unset(field, members, &format!("{path}.{name}"), unset);
        }
    }
}

#[test]
fn the_cases_set_every_field() {
    let mut unset = BTreeSet::new();
    for vendor in Vendor::ALL {
        let definition =
            rivet_apis::KINDS.iter().find(|definition| definition.kind == vendor.kind()).unwrap();
        let cases = cases(vendor);
        let manifests = cases.values().map(|case| &case["forProvider"]).collect();
        find_unset(&definition.parameters, manifests, definition.kind, &mut unset);
    }
    // These steer look-ups and reach no wire of Spot's. The tests in `ec2` cover them.
    unset.retain(|path| !path.ends_with("SelectorTerms") && !path.ends_with(".takeNewerImages"));
    assert!(unset.is_empty(), "add these to a case: {unset:#?}");
}
