//! One resource in an account of its own, so that many cases can share a world and not their faults.

use std::future::ready;
use std::sync::atomic::{AtomicU32, Ordering};

use futures::future::join_all;
use rivet_clouds::{Call, FaultId, Injection, Moment, Verdict, WritePoint};
use rivet_testkit::manifest::{self, external_name, merged, text};
use rivet_testkit::{Condition, NAMESPACE, World, eventually};
use serde_json::{Value, json};

use super::kinds::{Account, Controls, KINDS, Kind, for_provider, hook};

pub const EXTERNAL_NAME: &str = "crossplane.io/external-name";
pub const RECORD: &str = "rivet.crossplane.io/record";
pub const FINALIZER: &str = "finalizer.managedresource.crossplane.io";

static SERIAL: AtomicU32 = AtomicU32::new(700_000_000);

#[derive(Clone)]
pub struct Case<'a> {
    pub world: &'a World,
    pub kind: &'static dyn Kind,
    pub account: Account,
    pub resource: Value,
    /// What the cloud object is named after.
    name: String,
}

/// Runs the test for every kind, side by side.
pub async fn each_kind<'a>(world: &'a World, name: &str, test: impl AsyncFn(Case<'a>)) {
    join_all(KINDS.map(async |kind| test(Case::new(world, kind, name).await).await)).await;
}

/// Runs the test for every kind and every named variant, side by side.
pub async fn each_variant<'a, T>(world: &'a World, variants: &[(&str, T)], test: impl AsyncFn(Case<'a>, &T)) {
    let runs =
        variants.iter().map(|(name, variant)| each_kind(world, name, async |case| test(case, variant).await));
    join_all(runs).await;
}

pub fn annotated(annotations: Value) -> Value {
    json!({"metadata": {"annotations": annotations}})
}

pub fn named(id: &str) -> Value {
    annotated(json!({EXTERNAL_NAME: id}))
}

pub fn orphaning() -> Value {
    json!({"spec": {"deletionPolicy": "Orphan"}})
}

pub fn observing() -> Value {
    json!({"spec": {"managementPolicies": ["Observe"]}})
}

impl<'a> Case<'a> {
    /// Opens the account and applies its config, but not the resource.
    pub async fn new(world: &'a World, kind: &'static dyn Kind, name: &str) -> Self {
        let case = Self::unconfigured(world, kind, name);
        world.apply(&case.new_credentials()).await;
        world.apply(&case.config()).await;
        case
    }

    pub fn unconfigured(world: &'a World, kind: &'static dyn Kind, name: &str) -> Self {
        let account = SERIAL.fetch_add(1, Ordering::Relaxed);
        Self { world, kind, account, resource: Value::Null, name: String::new() }.sibling(name)
    }

    /// Another resource of the same account.
    pub fn sibling(&self, name: &str) -> Self {
        let config = json!({"spec": {"providerConfigRef": {"name": self.config_name()}}});
        let resource = merged(self.kind.manifest(self.account, name), config);
        Self { resource, name: name.to_owned(), ..*self }
    }

    /// Another resource with the same spec, and so the same name in the cloud.
    pub fn twin(&self, name: &str) -> Self {
        self.clone().with(json!({"metadata": {"name": name}}))
    }

    /// A twin in a namespace, under a ClusterProviderConfig for the same account.
    pub async fn in_namespace(&self, namespace: &str, name: &str) -> Self {
        let (vendor, kind) = (self.kind.vendor(), "ClusterProviderConfig");
        let config = json!({"apiVersion": vendor.namespaced_config_api_version(), "kind": kind});
        self.world.apply(&merged(self.config(), config)).await;
        let mut twin = self.twin(name).with(json!({
            "apiVersion": vendor.namespaced_api_version(),
            "metadata": {"namespace": namespace},
            "spec": {"providerConfigRef": {"kind": kind}},
        }));
        if let Some(login) = twin.resource.pointer_mut("/spec/forProvider/loginSettingsSecretRef") {
            *login = json!({"name": login["name"]});
        }
        twin
    }

    pub fn with(self, patch: Value) -> Self {
        Self { resource: merged(self.resource, patch), ..self }
    }

    pub fn with_connection_secret(self) -> Self {
        let secret = self.connection_secret();
        self.with(json!({"spec": {"writeConnectionSecretToRef": secret["metadata"]}}))
    }

    pub fn connection_secret(&self) -> Value {
        let name = format!("{}-{}", text(&self.resource["metadata"]["name"]), self.account);
        manifest::reference("v1", "Secret", Some(NAMESPACE), &name)
    }

    /// The values in the connection Secret.
    pub async fn published(&self) -> Vec<String> {
        let secret = self.connection_secret();
        self.world.secret_data(NAMESPACE, text(&secret["metadata"]["name"])).await.into_values().collect()
    }

    pub fn config_name(&self) -> String {
        format!("account-{}", self.account)
    }

    pub fn config(&self) -> Value {
        let secret = json!({"spec": {"credentials": {"secretRef": {"name": self.config_name()}}}});
        merged(self.kind.vendor().provider_config(&self.config_name()), secret)
    }

    pub fn credentials(&self, text: &str) -> Value {
        manifest::secret(NAMESPACE, &self.config_name(), &[("credentials", text)])
    }

    /// Gives the account a new key, which voids the old one, and returns the Secret that holds it.
    pub fn new_credentials(&self) -> Value {
        let key = format!("key-{:x}", SERIAL.fetch_add(1, Ordering::Relaxed));
        self.credentials(&self.kind.set_key(self.world, self.account, &key))
    }

    pub async fn apply(&self) -> Value {
        self.world.apply(&self.resource).await
    }

    /// Applies the resource, and gives its id once it is ready.
    pub async fn create(&self) -> String {
        self.apply().await;
        self.until_ready().await
    }

    pub async fn get(&self) -> Value {
        self.world.get(&self.resource).await
    }

    pub async fn patch(&self, patch: Value) {
        self.world.patch(&self.resource, patch).await;
    }

    pub async fn delete(&self) {
        self.world.delete(&self.resource).await;
    }

    pub async fn until_ready(&self) -> String {
        external_name(&self.world.until_ready(&self.resource).await).expect("an external name").to_owned()
    }

    /// Waits until the resource is not synced, for a reason that mentions all of these.
    pub async fn until_failing(&self, fragments: &[&str]) {
        let condition = fragments.iter().fold(Condition::is_false("Synced"), |all, one| all.message(one));
        self.world.until_condition(&self.resource, condition).await;
    }

    /// Waits until the resource is gone, and checks that its cloud object went first.
    pub async fn until_deleted(&self) {
        self.world.until_gone(&self.resource).await;
        self.assert_objects(&[]);
    }

    /// Makes Rivet look at the resource once more, which shows that what it has not done it will not do.
    pub async fn reconcile(&self) {
        let request = SERIAL.fetch_add(1, Ordering::Relaxed).to_string();
        let asking = annotated(json!({"crossplane.io/reconcile-requested-at": request}));
        // A resource that is being deleted may go at any moment.
        let _ = self.world.try_patch(&self.resource, asking).await;
        let handled = eventually(async || {
            let found = self.world.try_get(&self.resource).await;
            found.is_none_or(|found| found["status"]["lastHandledReconcileAt"] == request).then_some(())
        });
        assert!(handled.await.is_some(), "no pass came:\n{}", self.world.describe(&self.resource).await);
    }

    pub async fn ask_for_team(&self, team: &str) {
        self.patch(for_provider(self.kind.with_team(team))).await;
    }

    pub async fn until_team(&self, id: &str, team: &str) {
        self.world.until(&format!("{id} has the team {team}"), || self.team(id) == team).await;
    }

    /// Shows that the resource manages this object, by changing it.
    pub async fn assert_manages(&self, id: &str) {
        let team = format!("team-{}", SERIAL.fetch_add(1, Ordering::Relaxed));
        self.ask_for_team(&team).await;
        self.until_team(id, &team).await;
        assert_eq!(self.until_ready().await, id);
    }

    pub fn team(&self, id: &str) -> String {
        self.kind.team(self.world, id)
    }

    pub fn seed(&self) -> String {
        self.kind.seed(self.world, self.account, &self.name)
    }

    pub fn objects(&self) -> Vec<String> {
        self.kind.objects(self.world, &self.name)
    }

    #[track_caller]
    pub fn assert_objects(&self, ids: &[&str]) {
        let (mut found, mut ids) = (self.objects(), ids.to_vec());
        found.sort();
        ids.sort();
        assert_eq!(found, ids, "the cloud objects of {}", manifest::title(&self.resource));
    }

    pub fn cloud(&self) -> &'a dyn Controls {
        self.kind.cloud(self.world)
    }

    /// Aims the fault at this account alone.
    pub fn inject(&self, injection: Injection) -> FaultId {
        self.cloud().inject(injection.containing(&self.account.to_string()))
    }

    pub async fn until_hit(&self, fault: FaultId) {
        self.world.until("a call meets the fault", || self.cloud().hits(fault) > 0).await;
    }

    /// Every attempt to create the cloud object.
    pub fn creates(&self) -> Vec<Call> {
        let (action, name) = (self.kind.actions().create, format!("{}\"", self.name));
        let mut calls = self.cloud().calls();
        calls.retain(|call| call.action == action && call.body.to_string().contains(&name));
        calls
    }

    /// Every attempt to change or delete that object.
    pub fn writes_to(&self, id: &str) -> Vec<String> {
        let writes = self.cloud().calls().into_iter().filter(|call| call.is_write);
        let described = writes.map(|call| format!("{} {} {}", call.action, call.path, call.body));
        described.filter(|write| write.contains(id)).collect()
    }

    /// Kills Rivet at the next write of this action that `cause` leads to, and leaves it dead.
    pub async fn crash_at<T>(&self, moment: Moment, action: &'static str, cause: impl Future<Output = T>) {
        self.crash_if(move |write| write.moment == moment && write.action == action, cause).await;
    }

    pub async fn crash_if<T>(
        &self,
        is_fatal: impl Fn(&WritePoint) -> bool + Send + Sync + 'static,
        cause: impl Future<Output = T>,
    ) {
        let rivet = self.world.rivet();
        self.cloud().on_write(hook(move |write| {
            let fatal = is_fatal(&write) && rivet.exit_status().is_none();
            if fatal {
                rivet.kill();
            }
            ready(if fatal { Verdict::Cut } else { Verdict::Proceed })
        }));
        cause.await;
        self.world.rivet().until_exited().await;
    }
}

/// A ready resource of each kind, with its id.
pub async fn established(world: &World) -> Vec<(Case<'_>, String)> {
    join_all(KINDS.map(async |kind| {
        let case = Case::new(world, kind, "established").await;
        let id = case.create().await;
        (case, id)
    }))
    .await
}
