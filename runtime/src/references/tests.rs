use rivet_apis::Attribute::{Block, KeyRefersTo, RefersTo};
use rivet_apis::is;
use schemars::JsonSchema;

use super::*;

#[derive(JsonSchema)]
#[schemars(rename_all = "camelCase")]
#[expect(dead_code, reason = "only its shape is used")]
struct Parameters {
    #[schemars(transform = is![RefersTo("VPC", "vpcId")])]
    vpc_id: Option<String>,
    #[schemars(transform = is![RefersTo("VPC", "peerId")])]
    peer_ids: Option<Vec<String>>,
    #[schemars(transform = is![Block])]
    primary: Option<Zone>,
    zones: Option<Vec<Zone>>,
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its shape is used")]
struct Zone {
    #[schemars(transform = is![KeyRefersTo("vpc_id", "VPC", "vpcId")])]
    network: Option<std::collections::BTreeMap<String, String>>,
}

/// Every selector matches `a` and `b`. The resource `new` has no cloud object yet.
struct Networks;

impl Lookup for Networks {
    fn select(&self, _: &str, _: &Selector) -> Result<Vec<Reference>, Unresolved> {
        Ok(["a", "b"].map(|name| Reference { name: name.into(), namespace: None, policy: None }).into())
    }

    fn target(&self, _: &str, Reference { name, .. }: &Reference) -> Result<Option<Target>, Unresolved> {
        match name.as_str() {
            "new" => Err(Unresolved::Waiting("VPC new".into())),
            "missing" => Ok(None),
            _ => Ok(Some(Target { name: name.clone(), id: format!("vpc-{name}"), parameters: Value::Null })),
        }
    }
}

fn patch_for(mut spec: Value) -> Result<Value, Unresolved> {
    let (shape, mut patch) = (Shape::of::<Parameters>(), Value::Null);
    resolve(&sites(&shape, &spec), &Networks, &mut spec, &mut patch).map(|_| patch)
}

#[test]
fn ids_and_choices_are_saved_where_they_were_asked_for() {
    let [a, b] = ["a", "b"].map(|name| json!({"name": name}));
    let always = json!({"name": "b", "policy": {"resolve": "Always"}});
    let optional = json!({"name": "missing", "policy": {"resolution": "Optional"}});
    for (why, spec, expected) in [
        ("a reference", json!({"forProvider": {"vpcIdRef": b}}), json!({"forProvider": {"vpcId": "vpc-b"}})),
        (
            "a selector takes the first",
            json!({"forProvider": {"vpcIdSelector": {}}}),
            json!({"forProvider": {"vpcIdRef": a, "vpcId": "vpc-a"}}),
        ),
        (
            "a list takes all",
            json!({"forProvider": {"peerIdSelector": {}}}),
            json!({"forProvider": {"peerIdRefs": [a, b], "peerIds": ["vpc-a", "vpc-b"]}}),
        ),
        (
            "initProvider keeps its own",
            json!({"initProvider": {"vpcIdSelector": {}}}),
            json!({"initProvider": {"vpcIdRef": a, "vpcId": "vpc-a"}}),
        ),
        (
            "forProvider wins",
            json!({"forProvider": {"vpcId": "vpc-x"}, "initProvider": {"vpcIdRef": a}}),
            Value::Null,
        ),
        ("an id stands", json!({"forProvider": {"vpcId": "vpc-x", "vpcIdRef": b}}), Value::Null),
        (
            "unless the policy is Always",
            json!({"forProvider": {"vpcId": "vpc-x", "vpcIdRef": always}}),
            json!({"forProvider": {"vpcId": "vpc-b"}}),
        ),
        ("an optional target may be missing", json!({"forProvider": {"vpcIdRef": optional}}), Value::Null),
        (
            "within a block",
            json!({"forProvider": {"primary": [{"vpcIdRef": a}]}}),
            json!({"forProvider": {"primary": [{"vpcIdRef": a, "network": {"vpc_id": "vpc-a"}}]}}),
        ),
        (
            "within a list, beside other keys",
            json!({"forProvider": {"zones": [{}, {"vpcIdRef": b, "network": {"subnet_id": "s"}}]}}),
            json!({"forProvider": {"zones": [{}, {"vpcIdRef": b, "network": {"subnet_id": "s", "vpc_id": "vpc-b"}}]}}),
        ),
    ] {
        assert_eq!(patch_for(spec).unwrap(), expected, "{why}");
    }
}

#[test]
fn a_missing_target_is_an_error_and_one_that_is_not_in_the_cloud_yet_is_waited_for() {
    let naming = |name: &str| patch_for(json!({"forProvider": {"vpcIdRef": {"name": name}}})).unwrap_err();
    assert!(
        matches!(naming("missing"), Unresolved::Failed(error) if error.message == "cannot resolve vpcIdRef: VPC missing does not exist")
    );
    assert!(matches!(naming("new"), Unresolved::Waiting(why) if why.contains("VPC new")));
}
