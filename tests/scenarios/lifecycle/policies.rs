//! Every list of management policies, against an object that matches, has drifted or is missing.
//!
//! A list is spelled by the initials of its actions, with `x` for `*`.

use rivet_testkit::manifest::{self, title};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World};
use serde_json::{Value, json};

use crate::support::{
    FINALIZER, apply_all, cloud_names, cloud_writes, drift, failure, has_drifted, has_finalizer, id_of,
    importing, namespaced, remove_all, sample, seed, with_spec, world, world_with,
};

const ACTIONS: [(char, &str); 6] = [
    ('o', "Observe"),
    ('c', "Create"),
    ('u', "Update"),
    ('d', "Delete"),
    ('l', "LateInitialize"),
    ('x', "*"),
];

/// What Crossplane supports, besides `*` and the empty list.
const SUPPORTED: [&str; 13] =
    ["o", "od", "oc", "ocd", "ocl", "ocdl", "ocu", "ocud", "ocul", "ocudl", "ou", "ol", "oul"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cloud {
    Matching,
    Drifted,
    Missing,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Paused,
    Refused,
    /// These actions.
    Allows(&'static str),
    /// Every action, but `deletionPolicy` may orphan.
    Everything,
}

fn meaning(list: &str) -> Meaning {
    let same = |other: &&str| {
        other.chars().all(|one| list.contains(one)) && list.chars().all(|one| other.contains(one))
    };
    match SUPPORTED.into_iter().find(same) {
        Some(actions) => Meaning::Allows(actions),
        None if list.is_empty() => Meaning::Paused,
        None if same(&"x") => Meaning::Everything,
        None => Meaning::Refused,
    }
}

struct Case {
    resource: Value,
    meaning: Meaning,
    cloud: Cloud,
    seeded: Option<String>,
}

impl Case {
    fn allows(&self, action: char) -> bool {
        match self.meaning {
            Meaning::Paused | Meaning::Refused => false,
            Meaning::Allows(actions) => actions.contains(action),
            Meaning::Everything => action != 'd' || self.resource["spec"]["deletionPolicy"] != "Orphan",
        }
    }

    fn writes_to_cloud(&self) -> bool {
        self.cloud == Cloud::Missing && self.allows('c') || self.cloud == Cloud::Drifted && self.allows('u')
    }

    fn has_object(&self) -> bool {
        self.allows('o') && (self.cloud != Cloud::Missing || self.allows('c'))
    }

    fn conditions(&self) -> Vec<Condition> {
        let (ready, synced) = (Condition::is_true("Ready"), Condition::is_true("Synced"));
        let restricted = Condition::is_false("UpToDate").reason("UpdateRestricted");
        match self.meaning {
            Meaning::Paused => vec![Condition::is_false("Synced").reason("ReconcilePaused")],
            Meaning::Refused => vec![failure(&["managementPolicies"])],
            Meaning::Allows("od" | "ol") if !self.has_object() => vec![synced, Condition::is_false("Ready")],
            _ if !self.has_object() => vec![failure(&["external resource does not exist"])],
            // The field is `name` or `instanceName`.
            _ if self.cloud == Cloud::Drifted && !self.allows('u') => {
                vec![ready, synced, restricted.message("ame")]
            }
            _ => vec![Condition::is_true("UpToDate"), ready, synced],
        }
    }
}

/// A case for each state of the cloud, under each `deletionPolicy` that the scope has.
fn cases(world: &World, vendor: Vendor, namespace: Option<&str>, list: &str, meaning: Meaning) -> Vec<Case> {
    let word = |initial| ACTIONS.iter().find(|(known, _)| *known == initial).unwrap().1;
    let policies = json!({"managementPolicies": Vec::from_iter(list.chars().map(word))});
    let deletion_policies = if namespace.is_some() { &[None][..] } else { &[Some("Delete"), Some("Orphan")] };
    let mut cases = Vec::new();
    for deletion in deletion_policies {
        for cloud in [Cloud::Matching, Cloud::Drifted, Cloud::Missing] {
            let name = format!("{cloud:?}-{list}-{}", deletion.unwrap_or("twin")).to_lowercase();
            let resource =
                namespace.map_or_else(|| sample(vendor, &name), |space| namespaced(vendor, space, &name));
            let mut resource =
                with_spec(with_spec(resource, policies.clone()), json!({"deletionPolicy": deletion}));
            let seeded = (cloud != Cloud::Missing).then(|| seed(world, vendor, &name));
            if let Some(id) = &seeded {
                resource = importing(resource, id);
                if cloud == Cloud::Drifted {
                    drift(world, vendor, id);
                }
            }
            cases.push(Case { resource, meaning, cloud, seeded });
        }
    }
    cases
}

/// Takes all the cases through apply and deletion, side by side.
async fn check(world: &World, cases: impl Iterator<Item = Case>) {
    let cases = Vec::from_iter(cases);
    let resources = Vec::from_iter(cases.iter().map(|case| case.resource.clone()));
    apply_all(world, &resources).await;

    let mut survivors = Vec::new();
    for case in &cases {
        let conditions = case.conditions();
        let description = Vec::from_iter(conditions.iter().map(ToString::to_string)).join(", ");
        let holds = |found: &Value| conditions.iter().all(|condition| condition.holds_for(found));
        let stored = world.until_object(&case.resource, &description, holds).await;
        let name = title(&stored);

        assert_eq!(
            manifest::external_name(&stored).is_some(),
            case.has_object() || case.seeded.is_some(),
            "{name}"
        );
        assert_eq!(stored["status"]["atProvider"]["id"].is_string(), case.has_object(), "{name}");
        if case.has_object() {
            assert!(has_finalizer(&stored, FINALIZER), "{name}");
        }
        if let Some(id) = &case.seeded {
            assert_eq!(has_drifted(world, id), case.cloud == Cloud::Drifted && !case.allows('u'), "{name}");
        }
        if stored["kind"] == Vendor::Tencent.kind() {
            let filled_in = stored["spec"]["forProvider"]["sgId"].is_string();
            assert_eq!(filled_in, case.has_object() && case.allows('l'), "{name}");
        }
        if (case.has_object() || case.seeded.is_some()) && !case.allows('d') {
            survivors.push(id_of(&stored));
        }
    }
    world.assert_quiet().await;
    assert_eq!(cloud_writes(world).len(), cases.iter().filter(|case| case.writes_to_cloud()).count());

    remove_all(world, &resources).await;
    let mut names = cloud_names(world);
    for id in survivors {
        assert!(names.remove(&id).is_some(), "{id} was deleted against its policies");
    }
    assert!(names.is_empty(), "these were not deleted: {names:?}");
}

#[tokio::test(start_paused = true)]
async fn each_of_the_32_lists_and_each_mix_with_a_star_does_what_crossplane_says() {
    let world = world().await;
    let subset = |bits: u32| {
        "ocudl".char_indices().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, one)| one).collect()
    };
    let stars_orders_and_repeats = ["x", "xx", "xo", "dx", "xocudl", "ducoo"].map(String::from);
    let lists = (0..32).map(subset).chain(stars_orders_and_repeats);

    check(&world, lists.flat_map(|list| cases(&world, Vendor::Spot, None, &list, meaning(&list)))).await;
}

#[tokio::test(start_paused = true)]
async fn emr_clusters_follow_the_same_policies_and_are_late_initialised_only_if_allowed() {
    let world = world().await;
    world.tencent.set_rate_limit(false);
    let lists = ["x", "o", "od", "ol", "oc", "ou", "ocud", "ocul"].into_iter();

    check(&world, lists.flat_map(|list| cases(&world, Vendor::Tencent, None, list, meaning(list)))).await;
}

#[tokio::test(start_paused = true)]
async fn namespaced_resources_are_deleted_by_their_management_policies_alone() {
    let world = world().await;
    let lists = SUPPORTED.into_iter().chain(["x", "", "oud"]);

    check(&world, lists.flat_map(|list| cases(&world, Vendor::Spot, Some(NAMESPACE), list, meaning(list))))
        .await;
}

#[tokio::test(start_paused = true)]
async fn with_the_feature_off_only_a_star_and_the_empty_list_pass_and_deletion_policy_decides() {
    let world = world_with(|world| world.flags(&["--enable-management-policies=false"])).await;
    let lists = [
        ("x", Meaning::Everything),
        ("", Meaning::Everything),
        ("o", Meaning::Refused),
        ("ocudl", Meaning::Refused),
    ];

    let all = lists.into_iter().flat_map(|(list, meaning)| cases(&world, Vendor::Spot, None, list, meaning));
    check(&world, all).await;
}
