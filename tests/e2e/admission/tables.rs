//! Manifests that must be refused or admitted: the rows of the two YAML files, and those made from the types.

use kube::api::{Patch, PatchParams};
use kube::core::Request;
use rivet_apis::{Attribute, Definition, KINDS, Shape, Type};
use rivet_testkit::manifest::{items, merged, text, yaml};
use rivet_testkit::{NAMESPACE, Vendor, World};
use serde_json::{Value, json};

use crate::support::{emr_cluster, launch_spec};

pub struct Case {
    /// What to merge into a valid `spec`.
    pub patch: Value,
    /// What the refusal must say, if there must be one.
    pub refusal: Option<String>,
}

impl Case {
    fn new(block: &str, fields: &Value, refusal: Option<&str>) -> Self {
        Self { patch: json!({block: fields}), refusal: refusal.map(str::to_owned) }
    }

    pub fn manifest(&self, vendor: Vendor, name: &str) -> Value {
        let base = match vendor {
            Vendor::Spot => merged(launch_spec(name), json!({"spec": {"forProvider": {"imageId": null}}})),
            // The two scopes spell the reference differently, and no rule is about it.
            Vendor::Tencent => {
                merged(emr_cluster(name), json!({"spec": {"forProvider": {"loginSettingsSecretRef": null}}}))
            }
        };
        merged(base, json!({"spec": self.patch}))
    }
}

fn definition(vendor: Vendor) -> &'static Definition {
    KINDS.into_iter().find(|kind| kind.kind == vendor.kind()).unwrap()
}

fn section(vendor: Vendor, name: &str) -> Vec<Value> {
    let file = match vendor {
        Vendor::Spot => include_str!("spot.yaml"),
        Vendor::Tencent => include_str!("emr.yaml"),
    };
    let rows = items(&yaml(file)[name]).to_vec();
    assert!(!rows.is_empty(), "{vendor:?} has no section {name}");
    rows
}

/// The cases that are about values, in `forProvider` or `initProvider`.
pub fn values(vendor: Vendor, block: &str) -> Vec<Case> {
    let invalid =
        section(vendor, "invalid").into_iter().map(|row| Case::new(block, &row[0], row[1].as_str()));
    let valid = section(vendor, "valid").into_iter().map(|row| Case::new(block, &row, None));
    let mut cases: Vec<_> = invalid.chain(valid).collect();
    for row in section(vendor, "ranges") {
        cases.extend(range(block, &row));
    }
    walk(&definition(vendor).parameters, &mut Vec::new(), &mut |path, field| {
        let (name, parents) = path.split_last().unwrap();
        let mut add = |value: Value, refusal: Option<&str>| {
            let mut fields = nested(parents, json!({*name: value}));
            if parents.first() == Some(&"multiZoneSetting") {
                fields["resourceSpec"] = Value::Null;
            }
            cases.push(Case::new(block, &fields, refusal));
        };
        if field.is(Attribute::Block) {
            add(json!([{}, {}]), Some(&format!("{name} takes one item; merge the items into one")));
        }
        // An item of these lists is incomplete when empty, or makes the object around it so.
        let is_strict =
            |list: &&str| ["windows", "taskHeadroom"].contains(list) || list.ends_with("SelectorTerms");
        if !parents.iter().any(is_strict) {
            empty_forms(field).into_iter().for_each(|empty| add(empty, None));
        }
    });
    cases
}

/// Each required field left out: refused, unless the resource only observes.
pub fn omissions(vendor: Vendor) -> Vec<Case> {
    let both = |row: Value| {
        let refusal = format!("{} is a required parameter", text(&row[1]));
        let observer = json!({"managementPolicies": ["Observe"], "forProvider": row[0]});
        [Case::new("forProvider", &row[0], Some(&refusal)), Case { patch: observer, refusal: None }]
    };
    section(vendor, "incomplete").into_iter().flat_map(both).collect()
}

/// Both ends and the sentinels pass, and the nearest other values outside do not.
fn range(block: &str, row: &Value) -> Vec<Case> {
    let (least, most, sentinels) = (&row[1], &row[2], items(&row[3]));
    let path: Vec<_> = text(&row[0]).split('.').collect();
    let (name, parents) = path.split_last().unwrap();
    let case = |value: &Value, refusal: Option<&str>| {
        let mut fields = json!({*name: value});
        row[4].as_object().into_iter().flatten().for_each(|(sibling, value)| fields[sibling] = value.clone());
        Case::new(block, &nested(parents, fields), refusal)
    };
    let demand = match most {
        Value::Null => format!("{name} must be at least {least}"),
        _ => format!("{name} must be from {least} to {most}"),
    };
    let below = (1..).map(|step| json!(least.as_f64().unwrap().ceil() as i64 - step));
    let below = below.into_iter().find(|value| !sentinels.contains(value));
    let outside = below.into_iter().chain(most.as_i64().map(|most| json!(most + 1)));
    let inside = [least, most].into_iter().filter(|end| !end.is_null()).chain(sentinels);
    inside.map(|value| case(value, None)).chain(outside.map(|value| case(&value, Some(&demand)))).collect()
}

fn nested(parents: &[&str], fields: Value) -> Value {
    parents.iter().rev().fold(fields, |inner, parent| json!({*parent: [inner]}))
}

/// Visits every field that is reached through blocks and lists.
fn walk(shape: &Shape, path: &mut Vec<&'static str>, visit: &mut dyn FnMut(&[&str], &Shape)) {
    let object = if let Type::List(item) = &shape.ty { item } else { shape };
    for (name, field) in object.fields().filter(|(_, field)| !field.is(Attribute::SecretRef)) {
        path.push(name);
        visit(path, field);
        walk(field, path, visit);
        path.pop();
    }
}

fn empty_forms(field: &Shape) -> Vec<Value> {
    match &field.ty {
        // Whether these may be empty is a matter of the rule that requires them.
        _ if field.is(Attribute::Required) => Vec::new(),
        Type::Text => vec![json!("")],
        Type::Map => vec![json!({})],
        Type::Object(_) => vec![json!([]), json!([{}])],
        Type::List(_) => vec![json!([])],
        _ => Vec::new(),
    }
}

/// The API server's reason for refusing the manifest, from a dry run.
pub async fn dry_run(world: &World, vendor: Vendor, manifest: &Value) -> Option<String> {
    let api_version = text(&manifest["apiVersion"]);
    let scope =
        if api_version == vendor.api_version() { String::new() } else { format!("namespaces/{NAMESPACE}/") };
    let route = Request::new(format!("/apis/{api_version}/{scope}{}s", vendor.kind().to_lowercase()));
    let parameters = PatchParams::apply("admission").dry_run().validation_strict();
    let request =
        route.patch(text(&manifest["metadata"]["name"]), &parameters, &Patch::Apply(manifest)).unwrap();
    match world.api().client().request::<Value>(request).await {
        Ok(_) => None,
        Err(kube::Error::Api(status)) => Some(status.message),
        Err(error) => panic!("cannot ask the API server: {error}"),
    }
}
