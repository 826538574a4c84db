//! What differs between the kinds, so that each test is written once.

use futures::FutureExt;
use futures::future::BoxFuture;
use rivet_clouds::spot::{self, route};
use rivet_clouds::{Call, Cloud, FaultId, Injection, Sim, Verdict, WritePoint, tencent};
use rivet_testkit::manifest::{items, merged, text};
use rivet_testkit::{Vendor, World};
use serde_json::{Value, json};

use crate::support::{emr_cluster, launch_spec};

pub const KINDS: [&dyn Kind; 2] = [&LaunchSpecs, &EmrClusters];

/// Every request of an account holds this number, so a fault can be aimed at it.
pub type Account = u32;

pub trait Kind: Sync {
    fn vendor(&self) -> Vendor;
    fn cloud<'a>(&self, world: &'a World) -> &'a dyn Controls;
    fn actions(&self) -> Actions;
    /// Opens the account or replaces its key, and gives the text for a credentials Secret.
    fn set_key(&self, world: &World, account: Account, key: &str) -> String;
    fn manifest(&self, account: Account, name: &str) -> Value;
    /// The ids of the cloud objects that are named as that manifest asks.
    fn objects(&self, world: &World, name: &str) -> Vec<String>;
    /// Makes the object that the manifest describes, as a peer or a stranger would.
    fn seed(&self, world: &World, account: Account, name: &str) -> String;
    fn remove(&self, world: &World, id: &str);
    /// The `forProvider` that sets the tag `team`, which stands for any change in place.
    fn with_team(&self, team: &str) -> Value;
    fn team(&self, world: &World, id: &str) -> String;
    #[allow(dead_code, reason = "only the end-to-end tests use it")]
    fn set_team(&self, world: &World, id: &str, team: &str);
}

pub struct Actions {
    pub create: &'static str,
    pub delete: &'static str,
    /// Reads one object.
    pub get: &'static str,
    /// Looks for an object whose id is not known.
    pub search: &'static str,
}

/// The controls that all simulators have.
pub trait Controls {
    fn inject(&self, injection: Injection) -> FaultId;
    fn hits(&self, fault: FaultId) -> u32;
    fn lift(&self, fault: FaultId);
    fn calls(&self) -> Vec<Call>;
    fn on_write(&self, hook: Hook);
}

type Hook = Box<dyn Fn(WritePoint) -> BoxFuture<'static, Verdict> + Send + Sync>;

pub fn hook<F>(hook: impl Fn(WritePoint) -> F + Send + Sync + 'static) -> Hook
where
    F: Future<Output = Verdict> + Send + 'static,
{
    Box::new(move |point| hook(point).boxed())
}

impl<C: Cloud> Controls for Sim<C> {
    fn inject(&self, injection: Injection) -> FaultId {
        Sim::inject(self, injection)
    }

    fn hits(&self, fault: FaultId) -> u32 {
        Sim::hits(self, fault)
    }

    fn lift(&self, fault: FaultId) {
        Sim::lift(self, fault);
    }

    fn calls(&self) -> Vec<Call> {
        Sim::calls(self)
    }

    fn on_write(&self, hook: Hook) {
        Sim::on_write(self, hook);
    }
}

pub fn for_provider(parameters: Value) -> Value {
    json!({"spec": {"forProvider": parameters}})
}

pub struct LaunchSpecs;

fn ocean(account: Account) -> String {
    format!("o-{account}")
}

impl Kind for LaunchSpecs {
    fn vendor(&self) -> Vendor {
        Vendor::Spot
    }

    fn cloud<'a>(&self, world: &'a World) -> &'a dyn Controls {
        &world.spot
    }

    fn actions(&self) -> Actions {
        Actions { create: route::CREATE, delete: route::DELETE, get: route::GET, search: route::LIST }
    }

    fn set_key(&self, world: &World, account: Account, key: &str) -> String {
        let id = format!("act-{account}");
        world.spot.set_account(&id, key);
        world.spot.add_ocean(&id, &ocean(account));
        spot::credentials_json(&id, key)
    }

    fn manifest(&self, account: Account, name: &str) -> Value {
        merged(launch_spec(name), for_provider(json!({"oceanId": ocean(account)})))
    }

    fn objects(&self, world: &World, name: &str) -> Vec<String> {
        let groups = world.spot.launch_specs().into_iter().filter(|group| group["name"] == name);
        groups.map(|group| text(&group["id"]).to_owned()).collect()
    }

    fn seed(&self, world: &World, account: Account, name: &str) -> String {
        let spec = &self.manifest(account, name)["spec"]["forProvider"];
        let respelled = json!({
            "securityGroups": null,
            "securityGroupIds": spec["securityGroups"],
            "tags": [{"tagKey": "team", "tagValue": "data"}],
        });
        world.spot.seed(merged(spec.clone(), respelled))
    }

    fn remove(&self, world: &World, id: &str) {
        world.spot.remove(id);
    }

    fn with_team(&self, team: &str) -> Value {
        json!({"tags": [{"key": "team", "value": team}]})
    }

    fn team(&self, world: &World, id: &str) -> String {
        let group = world.spot.launch_spec(id).expect("the group exists");
        items(&group["tags"]).iter().map(|tag| text(&tag["tagValue"])).collect()
    }

    fn set_team(&self, world: &World, id: &str, team: &str) {
        world.spot.edit(id, |group| group["tags"][0]["tagValue"] = team.into());
    }
}

pub struct EmrClusters;

fn uin(account: Account) -> String {
    format!("100{account}")
}

impl Kind for EmrClusters {
    fn vendor(&self) -> Vendor {
        Vendor::Tencent
    }

    fn cloud<'a>(&self, world: &'a World) -> &'a dyn Controls {
        &world.tencent
    }

    fn actions(&self) -> Actions {
        Actions {
            create: "CreateInstance",
            delete: "TerminateInstance",
            get: "DescribeInstances",
            search: "DescribeInstancesList",
        }
    }

    fn set_key(&self, world: &World, account: Account, key: &str) -> String {
        let id = format!("id-{account}-{key}");
        world.tencent.set_account(&uin(account), &id, key);
        tencent::credentials_json(&id, key, tencent::REGION)
    }

    fn manifest(&self, _: Account, name: &str) -> Value {
        emr_cluster(name)
    }

    fn objects(&self, world: &World, name: &str) -> Vec<String> {
        let name = &emr_cluster(name)["spec"]["forProvider"]["instanceName"];
        let clusters = world.tencent.clusters().into_iter().filter(|cluster| cluster["ClusterName"] == *name);
        clusters.map(|cluster| text(&cluster["ClusterId"]).to_owned()).collect()
    }

    fn seed(&self, world: &World, account: Account, name: &str) -> String {
        let spec = &emr_cluster(name)["spec"]["forProvider"];
        let (network, disks) = (&spec["vpcSettings"], json!({"DiskSize": 100, "RootSize": 50}));
        let as_specified = json!({
            "ProductId": spec["productId"],
            "Software": spec["softwares"],
            "VPCSettings": {"VpcId": network["vpc_id"], "SubnetId": network["subnet_id"]},
            "ResourceSpec": {"MasterResourceSpec": disks, "CoreResourceSpec": disks},
            "Tags": [{"TagKey": "team", "TagValue": "data"}],
        });
        let order = merged(tencent::sample_order(text(&spec["instanceName"])), as_specified);
        world.tencent.seed_in(&uin(account), tencent::REGION, &order)
    }

    fn remove(&self, world: &World, id: &str) {
        world.tencent.remove(id);
    }

    fn with_team(&self, team: &str) -> Value {
        json!({"tags": {"team": team}})
    }

    fn team(&self, world: &World, id: &str) -> String {
        world.tencent.tags(id).remove("team").unwrap_or_default()
    }

    fn set_team(&self, world: &World, id: &str, team: &str) {
        world.tencent.edit_tags(id, |tags| drop(tags.insert("team".into(), team.into())));
    }
}
