//! What people do: apply, edit, replace, delete and restore resources, and answer Rivet when it stops to ask.

use std::time::Duration;

use bytes::Bytes;
use fastrand::Rng;
use http::Request;
use rivet_clouds::Call;
use rivet_clouds::tencent::sample_order;
use rivet_testkit::manifest::{condition, items, merged, reference, text};
use rivet_testkit::{NAMESPACE, Vendor};
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::api::Address;
use crate::kinds::{emr, launch_spec};
use crate::weather::pick;
use crate::world::{TENANT, World, ask};

const MOST_RESOURCES: usize = 6;
const EXTERNAL_NAME: &str = "crossplane.io/external-name";
const RECREATE: &str = "rivet.crossplane.io/recreate";
const RECORD: &str = "rivet.crossplane.io/record";

pub struct Resource {
    pub vendor: Vendor,
    pub address: Address,
    /// Shows in the cloud object, whatever is edited. Twins share one, and so cannot be told apart there.
    pub design: String,
    /// Each `forProvider` that it has had, and since when.
    pub wishes: Vec<(Instant, Value)>,
    pub is_deleted: bool,
    /// The first external name that it was given.
    pub id: Option<String>,
    /// The id of an object that a stranger has deleted. The resource is then owed another.
    pub former_id: Option<String>,
    /// The user has put the external name in the manifest.
    pub names_its_object: bool,
    /// `kubectl replace` has at some time dropped its annotations and finalizers.
    pub was_replaced: bool,
    /// A restore has at some time dropped its status.
    was_restored: bool,
    /// The manifest's `spec`, but for `forProvider`.
    spec: Value,
}

impl Resource {
    pub fn wanted(&self) -> &Value {
        &self.wishes[self.wishes.len() - 1].1
    }

    /// Each `forProvider` that stood at some time in the last `span`.
    pub fn wanted_within(&self, span: Duration) -> impl Iterator<Item = &Value> {
        let first = self.wishes.iter().rposition(|(since, _)| since.elapsed() > span).unwrap_or_default();
        self.wishes[first..].iter().map(|(_, wish)| wish)
    }

    fn whole_spec(&self) -> Value {
        merged(self.spec.clone(), json!({"forProvider": self.wanted()}))
    }

    pub fn connection_secret(&self) -> Value {
        let namespace = self.address.namespace.as_deref().unwrap_or(NAMESPACE);
        reference("v1", "Secret", Some(namespace), &format!("{}-connection", self.address.name))
    }
}

impl World {
    /// One random deed, or none.
    pub fn act_as_user(&mut self, dice: &mut Rng, at: usize) {
        match dice.u8(..26) {
            0..2 => self.apply(dice),
            2..4 => self.delete(at),
            4..6 => self.restore(at),
            6..9 => self.replace(at),
            9..12 => self.revert(at),
            12..25 => self.edit(dice, at),
            _ => {}
        }
    }

    /// Applies a resource, at times with a twin or a namesake.
    pub fn apply(&mut self, dice: &mut Rng) {
        if self.resources.len() >= MOST_RESOURCES {
            return;
        }
        let vendor = pick(dice, &Vendor::ALL);
        let design = format!("design{:02}", self.resources.len());
        let name = format!("shared-{design}");
        let draw = |dice: &mut Rng, design: &str| match vendor {
            Vendor::Spot => launch_spec::parameters(dice, &name, design),
            Vendor::Tencent => emr::parameters(dice, &name, design),
        };
        let parameters = draw(dice, &design);
        let may_share = vendor == Vendor::Tencent || !self.spot_readings.refuses_duplicate_names;
        match dice.u8(..8) {
            0 if may_share => self.add(dice, "twin", vendor, &design, parameters.clone()),
            1 if may_share => {
                let other = design.replace("design", "second");
                let parameters = draw(dice, &other);
                self.add(dice, "namesake", vendor, &other, parameters);
            }
            2 if may_share => {
                let id = match vendor {
                    Vendor::Spot => self.spot.seed(launch_spec::namesake(&name)),
                    Vendor::Tencent => self.tencent.seed(&sample_order(&name)),
                };
                self.journal.deed("stranger", "has a namesake", id);
                self.discover(vendor, false);
            }
            _ => {}
        }
        self.add(dice, "apply", vendor, &design, parameters);
    }

    pub fn add(
        &mut self,
        dice: &mut Rng,
        deed: &'static str,
        vendor: Vendor,
        design: &str,
        parameters: Value,
    ) {
        let name =
            format!("{}{}", if vendor == Vendor::Spot { "group" } else { "emr" }, self.resources.len());
        let (api_version, namespace, config) = match dice.bool() {
            true => (vendor.api_version(), None, json!({"name": "default"})),
            false => {
                let config = json!({"kind": "ClusterProviderConfig", "name": "default"});
                (vendor.namespaced_api_version(), Some(TENANT), config)
            }
        };
        let mut object = reference(api_version, vendor.kind(), namespace, &name);
        let mut resource = Resource {
            vendor,
            address: Address::of(&object),
            design: design.to_owned(),
            wishes: vec![(Instant::now(), parameters.clone())],
            is_deleted: false,
            id: None,
            former_id: None,
            names_its_object: false,
            was_replaced: false,
            was_restored: false,
            spec: Value::Null,
        };
        self.journal.deed("user", deed, format_args!("{name} in {namespace:?} {parameters}"));
        resource.spec = json!({
            "providerConfigRef": config,
            "managementPolicies": ["*"],
            "writeConnectionSecretToRef": resource.connection_secret()["metadata"],
        });
        object["spec"] = resource.whole_spec();
        self.store.create(object).expect("the name is free");
        self.resources.push(resource);
    }

    fn edit(&mut self, dice: &mut Rng, at: usize) {
        let resource = &self.resources[at];
        let name = &resource.address.name;
        let (deed, patch) = match resource.vendor {
            Vendor::Spot => launch_spec::edit(dice, name),
            Vendor::Tencent => emr::edit(dice, name, resource.wanted(), |pool| self.nodes(resource, pool)),
        };
        self.patch(at, deed, patch);
    }

    pub fn patch(&mut self, at: usize, deed: &'static str, patch: Value) {
        let resource = &mut self.resources[at];
        let wanted = merged(resource.wanted().clone(), patch.clone());
        let change = json_patch::diff(resource.wanted(), &wanted);
        self.journal.deed("user", deed, format_args!("{} {change}", resource.address.name));
        resource.wishes.push((Instant::now(), wanted));
        self.patch_object(at, json!({"spec": {"forProvider": patch}}));
    }

    pub fn patch_object(&mut self, at: usize, patch: Value) {
        let patched = self.store.update(&self.resources[at].address, |object| {
            json_patch::merge(object, &patch);
            Ok(())
        });
        patched.expect("the resource exists");
    }

    fn revert(&mut self, at: usize) {
        if let [.., (_, earlier), (_, latest)] = &self.resources[at].wishes[..] {
            self.patch(at, "revert", undoing(earlier, latest));
        }
    }

    /// After a replace, the user waits for the finalizer. Without one, the resource would go unseen.
    pub fn delete(&mut self, at: usize) {
        let resource = &mut self.resources[at];
        let stored = self.store.get(&resource.address).expect("the resource exists");
        if resource.was_replaced && items(&stored["metadata"]["finalizers"]).is_empty() {
            return;
        }
        resource.is_deleted = true;
        self.journal.deed("user", "delete", &resource.address.name);
        self.store.delete(&resource.address);
    }

    /// Only a backup that has the annotations of a finished create is promised to work.
    fn restore(&mut self, at: usize) {
        let resource = &mut self.resources[at];
        let stored = self.store.get(&resource.address).expect("the resource exists");
        let is_annotated =
            [EXTERNAL_NAME, RECORD].iter().all(|key| stored["metadata"]["annotations"][key].is_string());
        if resource.id.is_some() && is_annotated {
            resource.was_restored = true;
            self.store.restore(&resource.address);
            let name = resource.address.name.clone();
            self.upset("user", "restore", name);
        }
    }

    /// `kubectl replace`. After a restore, the user waits for the status, since nothing else would be left.
    pub fn replace(&mut self, at: usize) {
        let resource = &mut self.resources[at];
        let Some(stored) = self.store.get(&resource.address) else { return };
        if resource.is_deleted || resource.was_restored && condition(&stored, "Synced").is_none() {
            return;
        }
        resource.was_replaced = true;
        let replaced = self.store.update(&resource.address, |object| {
            object["spec"] = resource.whole_spec();
            json_patch::merge(object, &json!({"metadata": {"annotations": null, "finalizers": null}}));
            if resource.names_its_object {
                object["metadata"]["annotations"] = json!({EXTERNAL_NAME: resource.id});
            }
            Ok(())
        });
        replaced.expect("the resource exists");
        let name = resource.address.name.clone();
        self.upset("user", "replace", name);
    }

    pub fn replace_all(&mut self) {
        (0..self.resources.len()).for_each(|at| self.replace(at));
    }

    pub fn has_twin(&self, design: &str) -> bool {
        self.resources.iter().filter(|resource| resource.design == design).count() > 1
    }

    /// At times a stranger makes the very same group while a reply is lost, which nobody can untangle.
    pub fn perhaps_imitate(&mut self, request: &Request<Bytes>, call: &Call) {
        let design = launch_spec::design(&call.body["launchSpec"]);
        if !self.has_twin(design) && self.weather.dice.u8(..8) == 0 {
            let (_, copy) = ask(&self.spot, request, None);
            self.journal.deed("stranger", "makes the same group", format_args!("{:?}", copy.outcome));
            self.discover(Vendor::Spot, false);
        }
    }

    /// Answers each resource that has stopped for a person, where the cloud shows that it had to.
    pub fn attend(&mut self) {
        for at in 0..self.resources.len() {
            let resource = &self.resources[at];
            let Some(object) = self.store.get(&resource.address) else { continue };
            let complaint = condition(&object, "Synced").map_or("", |synced| text(&synced["message"]));
            if complaint.contains(EXTERNAL_NAME)
                && let Some(id) = self.true_ambiguity(resource, complaint)
            {
                self.journal.deed("user", "names the object", format_args!("{} {id}", resource.address.name));
                self.patch_object(at, json!({"metadata": {"annotations": {EXTERNAL_NAME: id}}}));
                self.resources[at].names_its_object = true;
                self.judge_external_names();
            } else if let (true, Some(dead)) = (complaint.contains(RECREATE), resource.former_id.clone()) {
                self.journal.deed(
                    "user",
                    "agrees to buy again",
                    format_args!("{} {dead}", resource.address.name),
                );
                self.patch_object(at, json!({"metadata": {"annotations": {RECREATE: dead}}}));
            } else if complaint.contains("terminateNodeInfo") && !resource.is_deleted {
                self.name_surplus_nodes(at);
            } else if self.gives_up_rolling
                && self.failed_roll(resource).is_some_and(|roll| complaint.contains(&roll))
            {
                let mut policy = resource.wanted()["updatePolicy"].clone();
                policy[0]["shouldRoll"] = false.into();
                self.patch(at, "turns rolling off", json!({"updatePolicy": policy}));
            }
        }
    }

    /// A count was lowered, and too few of the cluster's nodes are named.
    fn name_surplus_nodes(&mut self, at: usize) {
        for pool in emr::POOLS {
            let resource = &self.resources[at];
            let (nodes, wanted) = (self.nodes(resource, pool), resource.wanted());
            let unnamed = nodes.iter().filter(|node| !emr::is_named(wanted, node)).count();
            if unnamed > pool.wanted(wanted) {
                self.patch(at, "names surplus nodes", pool.naming(wanted, &nodes[pool.wanted(wanted)..]));
            }
        }
    }

    pub fn nodes(&self, resource: &Resource, pool: emr::Pool) -> Vec<String> {
        let id = resource.id.as_deref().filter(|id| self.tencent.cluster(id).is_some());
        id.map(|id| self.tencent.node_ids(id, pool.role)).unwrap_or_default()
    }
}

/// The merge patch that turns `latest` back into `earlier`.
fn undoing(earlier: &Value, latest: &Value) -> Value {
    let mut patch = earlier.clone();
    if earlier.is_object() {
        for (key, value) in latest.as_object().into_iter().flatten() {
            patch[key] = undoing(&earlier[key], value);
        }
    }
    patch
}
