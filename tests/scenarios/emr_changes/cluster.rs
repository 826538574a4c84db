//! One resource and its cluster, among the others of a world.

use rivet_clouds::tencent::{FlowEnd, Role, sample_order};
use rivet_clouds::{Call, Outcome};
use rivet_testkit::manifest::{external_name, items, merged, text};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};

use crate::support::emr_cluster;

pub const SCALE_OUT: &str = "ScaleOutInstance";
pub const SCALE_IN: &str = "TerminateClusterNodes";
pub const TERMINATE: &str = "TerminateInstance";

pub struct Cluster<'w> {
    world: &'w World,
    pub manifest: Value,
    pub id: String,
    /// How many of the cloud's writes came before those that the scenario looks at.
    earlier_writes: usize,
}

impl<'w> Cluster<'w> {
    /// Has Rivet create [`emr_cluster`] with this patch of `forProvider`, and waits until it is done.
    pub async fn create(world: &'w World, name: &str, parameters: Value) -> Self {
        Self::converge(world, manifest(name, parameters)).await
    }

    pub async fn converge(world: &'w World, manifest: Value) -> Self {
        let mut cluster = Self::start(world, manifest).await;
        cluster.until_converged().await;
        cluster.earlier_writes = world.tencent.writes().len();
        cluster
    }

    /// Waits only until the cloud has given an id.
    pub async fn start(world: &'w World, manifest: Value) -> Self {
        world.apply(&manifest).await;
        let named =
            world.until_object(&manifest, "it has an id", |found| external_name(found).is_some()).await;
        let id = external_name(&named).unwrap().to_owned();
        Self { world, manifest, id, earlier_writes: 0 }
    }

    /// Takes over a cluster of [`sample_order`], with this patch of `spec`.
    pub async fn import(world: &'w World, name: &str, spec: Value) -> Self {
        let id = world.tencent.seed(&sample_order(&format!("cluster-{name}")));
        let parameters = json!({
            "productId": 44,
            "softwares": ["hdfs-3.2.2", "yarn-3.2.2", "zookeeper-3.6.3", "openldap-2.4.44", "knox-1.6.1"],
            "vpcSettings": {"vpc_id": "vpc-12345678", "subnet_id": "subnet-12345678"},
            "resourceSpec": [{"masterCount": 1, "coreCount": 2}],
            "tags": null,
        });
        let patch = json!({"metadata": {"annotations": {"crossplane.io/external-name": id}}, "spec": spec});
        Self::start(world, merged(manifest(name, parameters), patch)).await
    }

    /// Patches `forProvider` in the manifest, and applies that.
    pub async fn edit(&mut self, parameters: Value) {
        self.manifest = merged(self.manifest.take(), json!({"spec": {"forProvider": parameters}}));
        self.world.apply(&self.manifest).await;
    }

    /// The same, and waits until the cloud has followed.
    pub async fn change(&mut self, parameters: Value) -> Value {
        self.edit(parameters).await;
        self.until_converged().await
    }

    /// Makes Rivet read the nodes, as otherwise only a change of the cluster itself or `--sync` does.
    pub async fn resync(&self) {
        let request = self.world.tencent.now().to_string();
        let annotations = json!({"crossplane.io/reconcile-requested-at": request});
        self.world.patch(&self.manifest, json!({"metadata": {"annotations": annotations}})).await;
        self.until("the request is handled", |found| found["status"]["lastHandledReconcileAt"] == request)
            .await;
    }

    pub async fn until_converged(&self) -> Value {
        let all = ["Ready", "Synced", "UpToDate"].map(Condition::is_true);
        self.until("it has converged", |found| all.iter().all(|one| one.holds_for(found))).await
    }

    /// Waits until `kind` is false, with all of these in its message.
    pub async fn until_not(&self, kind: &str, fragments: &[&str]) -> Value {
        let condition = fragments.iter().fold(Condition::is_false(kind), |all, one| all.message(one));
        self.world.until_condition(&self.manifest, condition).await
    }

    pub async fn until(&self, description: &str, predicate: impl FnMut(&Value) -> bool) -> Value {
        self.world.until_object(&self.manifest, description, predicate).await
    }

    pub async fn until_named(&self, name: &str) {
        self.until("it is renamed", |_| self.in_cloud()["ClusterName"] == name).await;
    }

    pub async fn until_event_says(&self, fragment: &str) {
        let says = |event: &Value| text(&event["message"]).contains(fragment);
        let found = rivet_testkit::eventually(async || {
            self.world.events(&self.manifest).await.into_iter().find(says)
        });
        assert!(
            found.await.is_some(),
            "no event says {fragment:?}:\n{}",
            self.world.describe(&self.manifest).await
        );
    }

    pub async fn delete(&self) {
        self.world.delete(&self.manifest).await;
        self.world.until_gone(&self.manifest).await;
    }

    pub fn in_cloud(&self) -> Value {
        self.world.tencent.cluster(&self.id).unwrap_or_default()
    }

    pub fn nodes(&self, role: Role) -> Vec<String> {
        self.world.tencent.node_ids(&self.id, role)
    }

    /// One member of each of the cluster's nodes.
    pub fn of_nodes(&self, member: &str) -> Vec<Value> {
        self.world.tencent.nodes(&self.id).iter().map(|node| node[member].clone()).collect()
    }

    pub fn end_next_flow(&self, action: &str, end: FlowEnd) {
        self.world.tencent.end_next_flow_of(text(&self.in_cloud()["ClusterName"]), action, end);
    }

    /// The CreateInstance body that made the cluster.
    pub fn order(&self) -> Value {
        let name = &self.manifest["spec"]["forProvider"]["instanceName"];
        let mut calls = self.world.tencent.calls_to("CreateInstance").into_iter();
        calls.find(|call| call.outcome == Outcome::Done && call.body["InstanceName"] == *name).unwrap().body
    }

    /// The bodies of the calls that the cloud took since the cluster was set up.
    pub fn accepted(&self, action: &str) -> Vec<Value> {
        let taken = |call: &Call| call.action == action && call.outcome == Outcome::Done;
        self.calls().filter(taken).map(|call| call.body).collect()
    }

    /// The actions of all writes since the cluster was set up, refused ones too.
    pub fn writes(&self) -> Vec<String> {
        self.calls().map(|call| call.action).collect()
    }

    #[track_caller]
    pub fn assert_untouched(&self) {
        assert_eq!(self.writes(), [""; 0], "{} was written to", self.manifest["metadata"]["name"]);
    }

    /// EMR's copy of the tags and the tag service's, Rivet's own tag aside.
    pub fn tags(&self) -> [Value; 2] {
        let cluster = self.in_cloud();
        let emr = items(&cluster["Tags"]).iter().map(|tag| (text(&tag["TagKey"]), text(&tag["TagValue"])));
        [emr.collect(), json!(self.world.tencent.tags(&self.id))]
            .map(|tags| merged(tags, json!({"rivet-owner": null})))
    }

    #[track_caller]
    pub fn assert_tags(&self, wanted: &Value) {
        assert_eq!(self.tags(), [wanted.clone(), wanted.clone()]);
    }

    fn calls(&self) -> impl Iterator<Item = Call> {
        let writes = self.world.tencent.writes().into_iter().skip(self.earlier_writes);
        writes.filter(|call| call.body.to_string().contains(&self.id))
    }
}

pub fn manifest(name: &str, parameters: Value) -> Value {
    merged(emr_cluster(name), json!({"spec": {"forProvider": parameters}}))
}

/// The node size of [`emr_cluster`], patched.
pub fn size(patch: Value) -> Value {
    let usual = emr_cluster("")["spec"]["forProvider"]["resourceSpec"][0]["coreResourceSpec"][0].take();
    json!([merged(usual, patch)])
}

/// Parameters for one master, two core nodes and a size for task nodes, with this patch of `resourceSpec[0]`.
pub fn nodes(patch: Value) -> Value {
    let size = size(json!({}));
    let usual = json!({
        "masterCount": 1, "masterResourceSpec": size,
        "coreCount": 2, "coreResourceSpec": size,
        "taskResourceSpec": size,
    });
    json!({"resourceSpec": [merged(usual, patch)]})
}

pub fn tasks(count: usize) -> Value {
    nodes(json!({"taskCount": count}))
}

/// Parameters that pay three months in advance.
pub fn prepaid(auto_renew: u8) -> Value {
    json!({"payMode": 1, "timeUnit": "m", "timeSpan": 3, "autoRenew": auto_renew})
}

/// Parameters that let these nodes go.
pub fn naming(role: &str, ids: &[impl AsRef<str>]) -> Value {
    let ids: Vec<_> = ids.iter().map(AsRef::as_ref).collect();
    json!({"terminateNodeInfo": [{"nodeFlag": role, "cvmInstanceIds": ids}]})
}

/// Both sets of parameters. Unlike `merged`, it keeps the nulls that remove a field.
pub fn and(mut one: Value, other: Value) -> Value {
    one.as_object_mut().unwrap().extend(other.as_object().cloned().unwrap());
    one
}

/// One member of each body.
pub fn each(bodies: &[Value], member: &str) -> Value {
    bodies.iter().map(|body| body[member].clone()).collect()
}

/// A resource with a ProviderConfig of its own, whose `spec` has this patch.
pub async fn with_config(world: &World, name: &str, spec: Value) -> Value {
    world.apply(&merged(Vendor::Tencent.provider_config(name), json!({"spec": spec}))).await;
    merged(manifest(name, json!({})), json!({"spec": {"providerConfigRef": {"name": name}}}))
}
