//! Resources that came from Git, and whose specs a peer has filled in: the swap, a restore and the next apply.

use rivet_clouds::spot::{self, route};
use rivet_testkit::manifest::{self, merged, text};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};

use crate::support::{
    FINALIZER, LOGIN_PASSWORD, LOGIN_SECRET, assert_no_cloud_writes, cloud_writes, has_finalizer, id_of,
    importing, namespaced, sample, seed, with_parameters, world_with,
};

const GUIDE: &str = include_str!("../../../docs/migrating.md");
const CLIENT_SIDE: &[&str] = &["apply", "--filename=-"];
const SERVER_SIDE: &[&str] = &["apply", "--filename=-", "--server-side", "--field-manager=gitops"];

/// A resource as Git has it, and its cloud object.
struct Inherited {
    manifest: Value,
    id: String,
}

/// A group and a cluster in each scope, as a peer has left them.
struct Fleet {
    world: World,
    apply: &'static [&'static str],
    groups: Vec<Inherited>,
    clusters: Vec<Inherited>,
}

impl Fleet {
    async fn new(apply: &'static [&'static str], vendors: &[Vendor]) -> Self {
        let world = world_with(|world| world.without_rivet()).await;
        world.apply(&manifest::namespace("team-a")).await;
        world.apply(&manifest::secret("team-a", LOGIN_SECRET, &[("password", LOGIN_PASSWORD)])).await;
        let mut fleet = Self { world, apply, groups: Vec::new(), clusters: Vec::new() };
        for &vendor in vendors {
            for resource in [sample(vendor, "shared"), namespaced(vendor, "team-a", "tenant")] {
                match vendor {
                    Vendor::Spot => fleet.groups.push(fleet.imported_group(resource).await),
                    Vendor::Tencent => fleet.clusters.push(fleet.created_cluster(resource).await),
                }
            }
        }
        fleet
    }

    /// Git names the group and its taints, and the peer has copied all the rest.
    async fn imported_group(&self, mut resource: Value) -> Inherited {
        let name = text(&resource["metadata"]["name"]).to_owned();
        let taints = json!([{"key": "pool", "value": name, "effect": "NoSchedule"}]);
        let profile = "arn:aws:iam::123456789012:instance-profile/nodes";
        let id = seed(&self.world, Vendor::Spot, &name);
        let alike = json!({
            "userData": "ZWNobyBoaQ==",
            "rootVolumeSize": 40,
            "instanceTypes": ["c5.large", "c5.xlarge"],
        });
        let in_cloud = json!({
            "taints": taints,
            "iamInstanceProfile": {"arn": profile},
            "autoScale": {"headrooms": [{"cpuPerUnit": 512, "numOfUnits": 2}]},
            "instanceMetadataOptions": {"httpTokens": "required", "httpPutResponseHopLimit": 3},
            "resourceLimits": {"maxInstanceCount": 6},
            "strategy": {"spotPercentage": 60, "utilizeCommitments": false, "utilizeReservedInstances": true},
        });
        self.world.spot.edit(&id, |group| *group = merged(merged(group.take(), in_cloud), alike.clone()));
        self.world.spot.set_group_nodes(&id, 2);

        let copied = json!({
            "iamInstanceProfile": profile,
            "autoscaleHeadrooms": [{"cpuPerUnit": 512, "numOfUnits": 2}],
            "instanceMetadataOptions": [{"httpTokens": "required", "httpPutResponseHopLimit": 3}],
            "resourceLimits": [{"maxInstanceCount": 6, "minInstanceCount": -1}],
            "strategy": [{"spotPercentage": 60, "drainingTimeout": -1}],
        });
        let copied = merged(merged(resource["spec"]["forProvider"].take(), copied), alike);
        resource["spec"]["forProvider"] = json!({
            "oceanId": spot::OCEAN,
            "name": name,
            "taints": taints,
            "updatePolicy": [{"shouldRoll": true, "rollConfig": [{"batchSizePercentage": 50}]}],
        });
        self.reconciled_by_peer(importing(resource, &id), id, copied, json!({})).await
    }

    /// Git has no external name and one tag. The peer has copied the other.
    async fn created_cluster(&self, resource: Value) -> Inherited {
        let id = seed(&self.world, Vendor::Tencent, text(&resource["metadata"]["name"]));
        self.world.tencent.edit_tags(&id, |tags| drop(tags.insert("cost.centre".into(), "42".into())));
        let copied = json!({"tags": {"cost.centre": "42"}, "sceneName": "Hadoop-Default"});
        let stamps = json!({
            "crossplane.io/external-create-pending": "2025-03-04T05:06:07Z",
            "crossplane.io/external-create-succeeded": "2025-03-04T05:06:08Z",
            "crossplane.io/external-name": id,
        });
        self.reconciled_by_peer(resource, id, copied, stamps).await
    }

    /// The API server itself works out `managedFields`, from the same writes that it gets from a user and a peer.
    async fn reconciled_by_peer(
        &self,
        manifest: Value,
        id: String,
        copied: Value,
        stamps: Value,
    ) -> Inherited {
        self.world.try_kubectl(self.apply, &manifest.to_string()).await.unwrap();
        let annotations = merged(stamps, json!({"upjet.crossplane.io/provider-meta": "null"}));
        let patch = json!({
            "metadata": {"annotations": annotations, "finalizers": [FINALIZER]},
            "spec": {"forProvider": copied, "initProvider": {}},
        });
        self.patch(&manifest, &["--type=merge", "--field-manager=provider"], &patch.to_string()).await;
        let conditions =
            [("Ready", "Available"), ("Synced", "ReconcileSuccess"), ("AsyncOperation", "Finished")];
        let conditions = conditions.map(|(kind, reason)| {
            json!({"type": kind, "status": "True", "reason": reason, "lastTransitionTime": "2025-03-04T05:06:09Z"})
        });
        self.world.patch_status(&manifest, json!({"atProvider": {"id": id}, "conditions": conditions})).await;
        Inherited { manifest, id }
    }

    async fn patch(&self, resource: &Value, flags: &[&str], patch: &str) {
        let arguments = [&["patch", "--filename=-", "--patch", patch], flags].concat();
        self.world.try_kubectl(&arguments, &resource.to_string()).await.unwrap();
    }

    fn all(&self) -> impl Iterator<Item = &Inherited> {
        self.groups.iter().chain(&self.clusters)
    }

    /// As the guide takes it.
    async fn backup(&self) -> String {
        let assigned = |line: &&str| line.starts_with("    resourceVersion:") || line.starts_with("    uid:");
        let all = self.world.kubectl(&["get", "managed", "--all-namespaces", "--output=yaml"]).await;
        all.lines().filter(|line| !assigned(line)).collect::<Vec<_>>().join("\n")
    }

    fn git(&self) -> String {
        self.all().map(|one| format!("---\n{}\n", one.manifest)).collect()
    }

    async fn apply(&self, manifests: &str) {
        self.world.try_kubectl(self.apply, manifests).await.unwrap();
        self.until_current().await;
    }

    async fn swap(&self) {
        self.world.start_rivet().await;
        self.until_current().await;
    }

    async fn until_current(&self) {
        for Inherited { manifest, id } in self.all() {
            let is_current = |found: &Value| {
                Condition::is_true("UpToDate").holds_for(found) && has_finalizer(found, FINALIZER)
            };
            assert_eq!(&id_of(&self.world.until_object(manifest, "up to date", is_current).await), id);
        }
        self.world.settle().await;
    }

    /// Loses every resource while no controller runs.
    async fn lose(&self) {
        self.world.rivet().kill();
        for Inherited { manifest, .. } in self.all() {
            self.world.patch(manifest, json!({"metadata": {"finalizers": null}})).await;
            self.world.delete(manifest).await;
            self.world.until_gone(manifest).await;
        }
    }

    /// Drops the taints and the declared tag from Git, and checks that exactly those leave the cloud.
    async fn assert_declared_fields_are_cleared(&mut self) {
        let groups_before = self.world.spot.launch_specs();
        for one in self.groups.iter_mut().chain(&mut self.clusters) {
            one.manifest = with_parameters(one.manifest.take(), json!({"taints": null, "tags": null}));
        }
        self.apply(&self.git()).await;

        for before in groups_before {
            let unstamped = |group| merged(group, json!({"updatedAt": null}));
            let after = self.world.spot.launch_spec(text(&before["id"])).unwrap();
            assert_eq!(unstamped(after), unstamped(merged(before, json!({"taints": null}))));
        }
        for cluster in &self.clusters {
            assert_eq!(Vec::from_iter(self.world.tencent.tags(&cluster.id).into_keys()), ["cost.centre"]);
        }
    }
}

async fn swap_restore_and_apply(apply: &'static [&'static str]) {
    let mut fleet = Fleet::new(apply, &Vendor::ALL).await;
    let backup = fleet.backup().await;

    fleet.swap().await;
    fleet.apply(&backup).await;
    fleet.apply(&fleet.git()).await;
    assert_no_cloud_writes(&fleet.world);

    fleet.lose().await;
    fleet.world.try_kubectl(apply, &backup).await.unwrap();
    fleet.swap().await;
    fleet.apply(&fleet.git()).await;
    for group in &fleet.groups {
        let stored = fleet.world.get(&group.manifest).await;
        assert_eq!(
            stored["spec"]["forProvider"], group.manifest["spec"]["forProvider"],
            "the copies have gone"
        );
    }
    fleet.world.assert_quiet().await;
    assert_no_cloud_writes(&fleet.world);

    fleet.assert_declared_fields_are_cleared().await;
}

#[tokio::test]
async fn the_swap_a_restore_and_the_next_client_side_apply_make_no_cloud_write() {
    swap_restore_and_apply(CLIENT_SIDE).await;
}

#[tokio::test]
async fn the_swap_a_restore_and_the_next_server_side_apply_make_no_cloud_write() {
    swap_restore_and_apply(SERVER_SIDE).await;
}

#[tokio::test]
async fn a_replace_from_git_clears_no_copy_and_a_declared_field_is_still_cleared() {
    for apply in [CLIENT_SIDE, SERVER_SIDE] {
        let mut fleet = Fleet::new(apply, &Vendor::ALL).await;
        fleet.swap().await;
        fleet.assert_declared_fields_are_cleared().await;
        let writes = cloud_writes(&fleet.world);

        fleet.world.try_kubectl(&["replace", "--filename=-"], &fleet.git()).await.unwrap();

        fleet.until_current().await;
        assert_eq!(cloud_writes(&fleet.world), writes);
    }
}

#[tokio::test]
async fn a_copy_becomes_the_users_once_it_is_declared_or_edited() {
    let fleet = Fleet::new(CLIENT_SIDE, &[Vendor::Spot]).await;
    fleet.swap().await;

    for Inherited { manifest, id } in &fleet.groups {
        let labels = fleet.world.get(manifest).await["spec"]["forProvider"]["labels"].take();
        fleet.apply(&with_parameters(manifest.clone(), json!({"labels": labels})).to_string()).await;
        for limits in [json!([{"maxInstanceCount": 7}]), Value::Null] {
            fleet.world.patch(manifest, json!({"spec": {"forProvider": {"resourceLimits": limits}}})).await;
            fleet.until_current().await;
        }
        fleet.apply(&manifest.to_string()).await;

        let group = fleet.world.spot.launch_spec(id).unwrap();
        assert!(
            group["labels"].is_null() && group["resourceLimits"]["maxInstanceCount"].is_null(),
            "{group}"
        );
    }
}

#[tokio::test]
async fn the_patch_in_a_refusal_over_a_field_that_git_lacks_leaves_the_cloud_alone() {
    let fleet = Fleet::new(SERVER_SIDE, &[Vendor::Spot]).await;
    let world = &fleet.world;
    fleet.swap().await;
    // Rivet owns this one, though Git lacks it too.
    world.patch(&fleet.groups[1].manifest, json!({"spec": {"forProvider": {"imageId": "ami-pinned"}}})).await;
    fleet.until_current().await;

    for Inherited { manifest, id } in &fleet.groups {
        world.spot.take_calls();
        let switched =
            with_parameters(manifest.clone(), json!({"images": [{"imageId": "ami-new"}]})).to_string();
        let refusal = world.try_kubectl(SERVER_SIDE, &switched).await.unwrap_err();
        fleet.patch(manifest, &["--type=json"], patch_after(&refusal, "--type=json -p '")).await;
        fleet.until_current().await;
        assert_no_cloud_writes(world);

        fleet.apply(&switched).await;

        let group = world.spot.launch_spec(id).unwrap();
        assert_eq!([&group["imageId"], &group["images"]], [&Value::Null, &json!([{"id": "ami-new"}])]);
        assert_eq!(cloud_writes(world), [route::UPDATE, route::CREATE_ROLL]);
    }
}

#[tokio::test]
async fn the_guides_way_back_turns_rolling_off_first_and_with_no_cloud_write() {
    let (_, way_back) = GUIDE.split_once("## The way back").unwrap();
    let (before_the_peer_runs, _) = way_back.split_once("`spec.package`").unwrap();
    let patch = patch_after(before_the_peer_runs, "--type=merge -p '");
    let fleet = Fleet::new(CLIENT_SIDE, &[Vendor::Spot]).await;
    fleet.swap().await;

    for Inherited { manifest, .. } in &fleet.groups {
        fleet.patch(manifest, &["--type=merge"], patch).await;
        let stored = fleet.world.get(manifest).await;
        assert_eq!(stored["spec"]["forProvider"]["updatePolicy"][0]["shouldRoll"], false);
    }
    fleet.until_current().await;
    assert_no_cloud_writes(&fleet.world);
}

/// The quoted argument that follows `start`.
fn patch_after<'a>(advice: &'a str, start: &str) -> &'a str {
    let patch = advice.split_once(start).and_then(|(_, rest)| rest.split_once('\''));
    patch.unwrap_or_else(|| panic!("no patch in: {advice}")).0
}
