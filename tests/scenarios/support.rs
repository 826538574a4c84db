//! What most tests start from.

use std::collections::BTreeMap;

use rivet_clouds::spot;
use rivet_testkit::manifest::{self, items, merged, text};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World, WorldBuilder};
use serde_json::{Value, json};

/// The Secret in [`NAMESPACE`] that [`emr_cluster`] takes its login settings from.
pub const LOGIN_SECRET: &str = "emr-login";
pub const LOGIN_PASSWORD: &str = "Lantern@4071";

/// What the release of [`emr_cluster`] requires.
pub const SOFTWARE: [&str; 5] =
    ["hdfs-2.8.5", "yarn-2.8.5", "zookeeper-3.6.3", "openldap-2.4.44", "knox-1.6.1"];

pub const FINALIZER: &str = "finalizer.managedresource.crossplane.io";

/// A world with Rivet running, `default` ProviderConfigs and the login Secret.
pub async fn world() -> World {
    world_with(|builder| builder).await
}

/// Such as `world_with(|world| world.flags(&["--debug"]))`.
pub async fn world_with(configure: impl FnOnce(WorldBuilder) -> WorldBuilder) -> World {
    let world = configure(crate::world_builder()).start().await;
    world.apply(&login_secret()).await;
    world
}

pub fn login_secret() -> Value {
    manifest::secret(NAMESPACE, LOGIN_SECRET, &[("password", LOGIN_PASSWORD)])
}

/// A small, valid launch spec. Vary it with [`manifest::merged`].
pub fn launch_spec(name: &str) -> Value {
    managed_resource(
        Vendor::Spot,
        name,
        json!({
            "oceanId": spot::OCEAN,
            "name": name,
            "imageId": "ami-12345",
            "securityGroups": ["sg-12345"],
            "subnetIds": ["subnet-12345", "subnet-54321"],
            "labels": [{"key": "pool", "value": name}],
            "tags": [{"key": "team", "value": "data"}],
        }),
    )
}

/// An hourly cluster of one master and two core nodes. Its name in the cloud is `cluster-<name>`,
/// because EMR wants at least six characters.
pub fn emr_cluster(name: &str) -> Value {
    let node = json!([{
        "spec": "CVM.S5",
        "cpu": 4,
        "memSize": 8192,
        "storageType": 5,
        "rootSize": 50,
        "diskType": "CLOUD_PREMIUM",
        "diskSize": 100,
    }]);
    managed_resource(
        Vendor::Tencent,
        name,
        json!({
            "instanceName": format!("cluster-{name}"),
            "productId": 38,
            "softwares": SOFTWARE,
            "supportHa": 0,
            "payMode": 0,
            "timeUnit": "s",
            "timeSpan": 3600,
            "placementInfo": [{"zone": "ap-guangzhou-3"}],
            "vpcSettings": {"vpc_id": "vpc-a1b2c3d4", "subnet_id": "subnet-a1b2c3d4"},
            "loginSettingsSecretRef": {"namespace": NAMESPACE, "name": LOGIN_SECRET},
            "resourceSpec": [{"masterCount": 1, "masterResourceSpec": node, "coreCount": 2, "coreResourceSpec": node}],
            "tags": {"team": "data"},
        }),
    )
}

/// The parameter that gives [`emr_cluster`] Hive, and so a meta database.
pub fn with_hive() -> Value {
    let software = [&SOFTWARE[..], &["hive-2.3.9"]].concat();
    json!({"softwares": software})
}

/// The same, with leave to delete that database.
pub fn with_disposable_hive() -> Value {
    merged(with_hive(), json!({"deleteOptions": [{"deleteMetaDb": true}]}))
}

/// [`launch_spec`] or [`emr_cluster`].
pub fn sample(vendor: Vendor, name: &str) -> Value {
    match vendor {
        Vendor::Spot => launch_spec(name),
        Vendor::Tencent => emr_cluster(name),
    }
}

pub fn managed_resource(vendor: Vendor, name: &str, for_provider: Value) -> Value {
    json!({
        "apiVersion": vendor.api_version(),
        "kind": vendor.kind(),
        "metadata": {"name": name},
        "spec": {"forProvider": for_provider},
    })
}

pub fn with_spec(resource: Value, spec: Value) -> Value {
    merged(resource, json!({"spec": spec}))
}

pub fn with_parameters(resource: Value, for_provider: Value) -> Value {
    with_spec(resource, json!({"forProvider": for_provider}))
}

/// A merge patch that sets one annotation, or removes it if the value is `null`.
pub fn annotation(name: &str, value: impl Into<Value>) -> Value {
    json!({"metadata": {"annotations": {name: value.into()}}})
}

pub fn importing(resource: Value, id: &str) -> Value {
    merged(resource, annotation("crossplane.io/external-name", id))
}

/// The namespaced twin of a [`sample`]. It looks for its login Secret in that namespace.
pub fn namespaced(vendor: Vendor, namespace: &str, name: &str) -> Value {
    let twin = json!({"apiVersion": vendor.namespaced_api_version(), "metadata": {"namespace": namespace}});
    let mut resource = merged(sample(vendor, name), twin);
    if let Some(login) = resource.pointer_mut("/spec/forProvider/loginSettingsSecretRef") {
        *login = json!({"name": LOGIN_SECRET});
    }
    resource
}

/// The external name of a stored resource.
#[track_caller]
pub fn id_of(resource: &Value) -> String {
    manifest::external_name(resource).expect("the resource has an external name").to_owned()
}

pub fn has_finalizer(object: &Value, finalizer: &str) -> bool {
    items(&object["metadata"]["finalizers"]).contains(&finalizer.into())
}

/// `Synced=False`, with a message that holds each fragment.
pub fn failure(fragments: &[&str]) -> Condition {
    let failed = Condition::is_false("Synced").reason("ReconcileError");
    fragments.iter().fold(failed, |condition, fragment| condition.message(fragment))
}

/// Applies a resource, and returns it as stored once it is Ready and Synced.
pub async fn make_ready(world: &World, resource: &Value) -> Value {
    world.apply(resource).await;
    world.until_ready(resource).await
}

/// The same for several, side by side.
pub async fn make_all_ready(world: &World, resources: &[Value]) -> Vec<Value> {
    apply_all(world, resources).await;
    let mut stored = Vec::new();
    for resource in resources {
        stored.push(world.until_ready(resource).await);
    }
    stored
}

pub async fn apply_all(world: &World, objects: impl IntoIterator<Item = &Value>) {
    for object in objects {
        world.apply(object).await;
    }
}

/// Deletes the objects side by side, and waits until they are gone.
pub async fn remove_all(world: &World, objects: &[Value]) {
    for object in objects {
        world.delete(object).await;
    }
    for object in objects {
        world.until_gone(object).await;
    }
}

/// Puts into the cloud the object that the [`sample`] of this name describes, and returns its id.
pub fn seed(world: &World, vendor: Vendor, name: &str) -> String {
    match vendor {
        Vendor::Spot => world.spot.seed(json!({
            "oceanId": spot::OCEAN,
            "name": name,
            "imageId": "ami-12345",
            "securityGroupIds": ["sg-12345"],
            "subnetIds": ["subnet-12345", "subnet-54321"],
            "labels": [{"key": "pool", "value": name}],
            "tags": [{"tagKey": "team", "tagValue": "data"}],
        })),
        Vendor::Tencent => {
            let node = json!({"DiskSize": 100, "RootSize": 50});
            let differences = json!({
                "ProductId": 38,
                "Software": SOFTWARE,
                "VPCSettings": {"VpcId": "vpc-a1b2c3d4", "SubnetId": "subnet-a1b2c3d4"},
                "ResourceSpec": {"MasterResourceSpec": node, "CoreResourceSpec": node},
                "Tags": [{"TagKey": "team", "TagValue": "data"}],
            });
            let order = rivet_clouds::tencent::sample_order(&format!("cluster-{name}"));
            world.tencent.seed(&merged(order, differences))
        }
    }
}

/// What [`drift`] calls an object.
pub const DRIFTED_NAME: &str = "renamed-by-hand";

/// Renames a cloud object behind Rivet's back.
pub fn drift(world: &World, vendor: Vendor, id: &str) {
    match vendor {
        Vendor::Spot => world.spot.edit(id, |group| group["name"] = DRIFTED_NAME.into()),
        Vendor::Tencent => world.tencent.edit(id, |cluster| cluster.name = DRIFTED_NAME.into()),
    }
}

pub fn has_drifted(world: &World, id: &str) -> bool {
    cloud_names(world)[id] == DRIFTED_NAME
}

pub async fn until_repaired(world: &World, id: &str) {
    world.until(&format!("{id} has its name back"), || !has_drifted(world, id)).await;
}

/// The name of each object in both clouds, by id.
pub fn cloud_names(world: &World) -> BTreeMap<String, String> {
    let named = |object: Value, id, name| (text(&object[id]).to_owned(), text(&object[name]).to_owned());
    let groups = world.spot.launch_specs().into_iter().map(|group| named(group, "id", "name"));
    let clusters = world.tencent.clusters().into_iter().map(|one| named(one, "ClusterId", "ClusterName"));
    groups.chain(clusters).collect()
}

/// The action of each attempt to write to a cloud so far, Spot's first.
pub fn cloud_writes(world: &World) -> Vec<String> {
    world.spot.writes().into_iter().chain(world.tencent.writes()).map(|call| call.action).collect()
}

#[track_caller]
pub fn assert_no_cloud_writes(world: &World) {
    assert_eq!(cloud_writes(world), [""; 0]);
}
