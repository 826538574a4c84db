//! One launch spec, seen from both sides: the resource, and the group in the simulator.

use rivet_clouds::spot::{ACCOUNT, OCEAN, RollEnd, route};
use rivet_clouds::{Call, Fault, Injection};
use rivet_testkit::manifest::{external_name, items, merged, reference, text, yaml};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};

const SHOULD_ROLL: &str = "updatePolicy: [{shouldRoll: true, rollConfig: [{batchSizePercentage: 25}]}]";

/// A resource's `spec`. Text is the YAML of its `forProvider`.
pub struct Spec(Value);

impl From<&str> for Spec {
    fn from(fields: &str) -> Self {
        Self(json!({"forProvider": object(fields)}))
    }
}

impl From<Value> for Spec {
    fn from(spec: Value) -> Self {
        Self(spec)
    }
}

/// The members of a YAML object, written without its braces.
pub fn object(members: &str) -> Value {
    yaml(&format!("{{{}}}", members.replace('\n', " ")))
}

pub struct Group<'a> {
    world: &'a World,
    /// What each of its manifests holds.
    pub resource: Value,
    /// Empty until the group exists.
    pub id: String,
}

impl<'a> Group<'a> {
    pub fn new(world: &'a World, name: &str) -> Self {
        let resource = reference(Vendor::Spot.api_version(), Vendor::Spot.kind(), None, name);
        let spec = json!({"spec": {"forProvider": {"oceanId": OCEAN, "name": name}}});
        Self { world, resource: merged(resource, spec), id: String::new() }
    }

    /// A group under `shouldRoll`, in an Ocean cluster of its own.
    pub fn rolling(world: &'a World, name: &str) -> Self {
        Self::new(world, name).in_ocean(&format!("o-{name}")).always(SHOULD_ROLL)
    }

    pub fn in_ocean(self, ocean: &str) -> Self {
        self.world.spot.add_ocean(ACCOUNT, ocean);
        self.always(&*format!("oceanId: {ocean}"))
    }

    /// Adds to each of its manifests.
    pub fn always(self, spec: impl Into<Spec>) -> Self {
        Self { resource: self.manifest(spec), ..self }
    }

    pub fn manifest(&self, spec: impl Into<Spec>) -> Value {
        merged(self.resource.clone(), json!({"spec": spec.into().0}))
    }

    pub fn ocean(&self) -> &str {
        text(&self.resource["spec"]["forProvider"]["oceanId"])
    }

    pub async fn create(self, spec: impl Into<Spec>) -> Self {
        self.apply(spec).await;
        self.created().await
    }

    /// Waits for a manifest that has been applied.
    pub async fn created(self) -> Self {
        let id = external_name(&self.until_current().await).expect("an external name").to_owned();
        Self { id, ..self }
    }

    /// Puts a group that someone else made into the simulator, and names it in each manifest.
    pub fn existing(self, wire: &str) -> Self {
        let identity = json!({"oceanId": self.ocean(), "name": self.resource["metadata"]["name"]});
        let id = self.world.spot.seed(merged(identity, object(wire)));
        let named = json!({"metadata": {"annotations": {"crossplane.io/external-name": id}}});
        Self { resource: merged(self.resource, named), id, ..self }
    }

    /// Applies a whole manifest on the server side, so what it leaves out is removed.
    pub async fn apply(&self, spec: impl Into<Spec>) {
        self.world.apply(&self.manifest(spec)).await;
    }

    /// Applies, waits until Rivet is content, and returns the resource.
    pub async fn change(&self, spec: impl Into<Spec>) -> Value {
        self.apply(spec).await;
        self.until_current().await
    }

    pub async fn until_current(&self) -> Value {
        let is_current = |found: &Value| {
            ["Ready", "Synced", "UpToDate"].iter().all(|kind| Condition::is_true(kind).holds_for(found))
        };
        self.world.until_object(&self.resource, "Ready, Synced and UpToDate", is_current).await
    }

    pub async fn until(&self, condition: Condition) -> Value {
        self.world.until_condition(&self.resource, condition).await
    }

    /// Waits until `atProvider` has this value at a JSON pointer. `null` stands for none.
    pub async fn until_reported(&self, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        let shows = |found: &Value| {
            let reported = &found["status"]["atProvider"];
            reported.is_object() && *reported.pointer(pointer).unwrap_or(&Value::Null) == value
        };
        let found = self.world.until_object(&self.resource, &format!("{pointer} is {value}"), shows).await;
        found["status"]["atProvider"].clone()
    }

    /// The group as the simulator stores it.
    pub fn stored(&self) -> Value {
        self.world.spot.launch_spec(&self.id).expect("the group exists")
    }

    /// The same without its identity and times, and without objects that hold nothing.
    pub fn settings(&self) -> Value {
        let identity = object("id: null, oceanId: null, name: null, createdAt: null, updatedAt: null");
        pruned(merged(self.stored(), identity))
    }

    #[track_caller]
    pub fn assert_holds(&self, wire: &str) {
        assert_eq!(self.settings(), object(wire), "{}", self.resource["metadata"]["name"]);
    }

    pub async fn until_holds(&self, wire: &Value) {
        let mut last = Value::Null;
        rivet_testkit::eventually(async || {
            last = self.settings();
            (last == *wire).then_some(())
        })
        .await;
        assert_eq!(last, *wire, "{}", self.world.describe(&self.resource).await);
    }

    /// Changes the group behind Rivet's back, by a merge patch.
    pub fn tamper(&self, wire: &str) {
        self.world.spot.edit(&self.id, |group| *group = merged(group.take(), object(wire)));
    }

    /// Aims a fault at this group's next call of a route.
    pub fn aim(&self, fault: Fault, route: &str) -> Injection {
        fault.on(route).containing(&self.id)
    }

    pub fn updates(&self) -> Vec<Call> {
        let mut calls = self.world.spot.calls_to(route::UPDATE);
        calls.retain(|call| call.path.ends_with(&self.id));
        calls
    }

    /// Every request for a roll of this group, whatever came of it.
    pub fn roll_requests(&self) -> Vec<Call> {
        let mut calls = self.world.spot.calls_to(route::CREATE_ROLL);
        calls.retain(|call| items(&call.body["roll"]["launchSpecIds"]).contains(&json!(self.id)));
        calls
    }

    /// How many rolls of this group have started.
    pub fn rolls(&self) -> usize {
        self.world.spot.totals().rolls.get(&self.id).map_or(0, Vec::len)
    }

    /// Lets the group's `number`th roll start and complete, and shows that it is the last.
    pub async fn complete_roll(&self, number: usize) {
        self.end_roll(number, RollEnd::Completed).await;
        self.until_reported("/roll/status", "COMPLETED").await;
        self.until_current().await;
        assert_eq!(self.rolls(), number);
    }

    pub async fn end_roll(&self, number: usize, end: RollEnd) {
        self.until_rolling(number).await;
        self.world.spot.end_roll(self.ocean(), end);
    }

    pub async fn until_rolling(&self, number: usize) {
        let description = format!("roll {number} has started");
        self.world.until_object(&self.resource, &description, |_| self.rolls() >= number).await;
    }

    /// Lets a lagging read catch up and a roll that is owed start, and shows that there is none.
    pub async fn assert_never_rolled(&self) {
        self.world.wait_polls(6).await;
        let found = self.until_current().await;
        assert_eq!((self.rolls(), &found["status"]["atProvider"]["roll"]), (0, &Value::Null));
    }
}

fn pruned(value: Value) -> Value {
    let Value::Object(members) = value else { return value };
    let members = members.into_iter().map(|(name, member)| (name, pruned(member)));
    members.filter(|(_, member)| *member != json!({})).collect()
}
