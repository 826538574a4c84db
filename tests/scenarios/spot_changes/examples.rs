//! The launch specs under `examples/` give their nodes what they promise Ocean.

use rivet_testkit::checkout;
use rivet_testkit::manifest::{items, text};
use serde_json::Value;

/// The `forProvider` of a Composition's resource, with the patches that combine a composite's names applied.
fn composed(resource: &Value) -> Value {
    let mut parameters = resource["base"]["spec"]["forProvider"].clone();
    for patch in items(&resource["patches"]).iter().filter(|patch| patch["type"] == "CombineFromComposite") {
        let format = text(&patch["combine"]["string"]["fmt"]);
        let combined = format.replace("%s.%s", "team.pool").replace("%[1]s.%[2]s", "team.pool");
        assert!(!combined.contains('%'), "{combined}");
        let path = text(&patch["toFieldPath"]).split(['.', '[', ']']).filter(|part| !part.is_empty()).skip(2);
        *path.fold(&mut parameters, |value, part| match part.parse::<usize>() {
            Ok(index) => &mut value[index],
            Err(_) => &mut value[part],
        }) = combined.into();
    }
    parameters
}

#[test]
fn each_puts_its_labels_and_taints_on_the_nodes_and_keeps_the_tag_that_eks_needs() {
    let is_group = |object: &Value| object["kind"] == "OceanAwsLaunchSpec";
    let mut groups = Vec::new();
    for object in
        ["examples/spot", "examples/compositions"].map(|path| checkout::manifests(path).unwrap()).concat()
    {
        let resources = items(&object["spec"]["pipeline"][0]["input"]["resources"]);
        groups.extend(resources.iter().filter(|resource| is_group(&resource["base"])).map(composed));
        groups.extend(is_group(&object).then(|| object["spec"]["forProvider"].clone()));
    }

    assert_eq!(groups.len(), 3);
    for group in &groups {
        let script = text(&group["userData"]);
        let pair = |one: &Value| format!("{}={}", text(&one["key"]), text(&one["value"]));
        let labels: Vec<_> = items(&group["labels"]).iter().map(pair).collect();
        let taints: Vec<_> = items(&group["taints"])
            .iter()
            .map(|one| format!("{}:{}", pair(one), text(&one["effect"])))
            .collect();
        for flag in [
            format!("--node-labels={}\n", labels.join(",")),
            format!("--register-with-taints={}\n", taints.join(",")),
        ] {
            assert!(script.contains(&flag), "{flag} in {script}");
        }
        // Any tag of a group's hides all of the cluster's.
        let tags = items(&group["tags"]);
        assert!(tags.is_empty() || tags.iter().any(|tag| tag["key"] == "kubernetes.io/cluster/analytics"));
    }
}
