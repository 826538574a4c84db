//! The promises, judged from what the clouds hold and from what the user asked.

mod rest;
mod writes;

use std::collections::BTreeMap;

use rivet_clouds::spot;
use rivet_testkit::Vendor;
use rivet_testkit::manifest::{external_name, text};
use serde_json::Value;
use tokio::time::Instant;

use crate::kinds::{emr, launch_spec};
use crate::user::Resource;
use crate::world::World;

pub struct CloudObject {
    design: String,
    /// Rivet made it, and not a stranger.
    is_ours: bool,
    /// The launch settings of a group, and of its nodes.
    group_settings: Value,
    node_settings: Value,
    /// The settings have changed since the last roll, even if they then changed back.
    may_roll: bool,
    /// The client tokens of a cluster's scale-outs.
    orders: Vec<String>,
    rolls: usize,
    /// How often a stranger has changed a group's launch settings for good.
    drifts: usize,
    /// A stranger has changed it, so its content no longer shows which create made it.
    pub was_altered: bool,
    /// When a stranger removed each of a cluster's nodes.
    nodes_lost: Vec<Instant>,
    /// A group as Rivet's last update left it.
    updated_to: Value,
    /// When the cloud last accepted a write of Rivet's.
    pub written: Instant,
}

impl CloudObject {
    /// Nodes may be launched with the stranger's settings from now on, so mending them takes a roll.
    pub fn drift_to(&mut self, settings: Value) {
        self.drifts += 1;
        self.node_settings = settings.clone();
        self.group_settings = settings;
    }

    pub fn lose_node(&mut self) {
        self.nodes_lost.push(Instant::now());
    }
}

pub type Verdict = Result<(), String>;

fn require(holds: bool, breach: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(breach()) }
}

impl World {
    fn existing(&self, vendor: Vendor) -> BTreeMap<String, Value> {
        let (objects, id) = match vendor {
            Vendor::Spot => (self.spot.launch_specs(), "id"),
            Vendor::Tencent => (self.tencent.clusters(), "ClusterId"),
        };
        objects.into_iter().map(|object| (text(&object[id]).to_owned(), object)).collect()
    }

    pub fn is_rolling(&self) -> bool {
        self.spot.rolls(spot::OCEAN).iter().any(|roll| roll["status"] == "IN_PROGRESS")
    }

    /// Takes note of the object that has just been made, if one has.
    pub fn discover(&mut self, vendor: Vendor, is_ours: bool) -> Option<String> {
        let (id, object) =
            self.existing(vendor).into_iter().find(|(id, _)| !self.objects.contains_key(id))?;
        let design = if vendor == Vendor::Spot { launch_spec::design(&object) } else { emr::design(&object) };
        let settings = launch_spec::launch_settings(&object);
        let object = CloudObject {
            design: design.to_owned(),
            is_ours,
            group_settings: settings.clone(),
            node_settings: settings,
            may_roll: false,
            orders: Vec::new(),
            rolls: 0,
            drifts: 0,
            was_altered: false,
            nodes_lost: Vec::new(),
            updated_to: Value::Null,
            written: Instant::now(),
        };
        self.objects.insert(id.clone(), object);
        Some(id)
    }

    /// A resource gets one external name for good: of an object made to its design, which no other has.
    pub fn judge_external_names(&mut self) {
        for at in 0..self.resources.len() {
            let resource = &self.resources[at];
            let Some(stored) = self.store.get(&resource.address) else { continue };
            let is_excused = match external_name(&stored) {
                // It has to be back by the time that all is at rest.
                None => resource.was_replaced,
                name => resource.id.is_none() && name == resource.former_id.as_deref(),
            };
            if is_excused || external_name(&stored) == resource.id.as_deref() {
                continue;
            }
            let (name, id) = (&resource.address.name, external_name(&stored).unwrap_or_default());
            let fits = self.objects.get(id).is_some_and(|one| one.is_ours && one.design == resource.design);
            if let Some(former) = &resource.id {
                self.journal.broken(format!("forgotten: {name} had {former}, and now has {id:?}"));
            } else if !fits || self.is_claimed(id) {
                self.journal.broken(format!("stolen: {name} has taken {id}, which is another's"));
            }
            self.resources[at].id = external_name(&stored).map(str::to_owned);
        }
    }

    fn is_claimed(&self, id: &str) -> bool {
        self.resources.iter().any(|resource| resource.id.as_deref() == Some(id))
    }

    /// The resource's own object, if the cloud cannot show which that is and `complaint` names all that it could be.
    pub fn true_ambiguity(&self, resource: &Resource, complaint: &str) -> Option<String> {
        // A crash and a replace can leave only the record of the create, and none of its result.
        let is_unrecognisable = |id: &&String| {
            resource.was_replaced
                && self.objects[*id].was_altered
                && complaint.contains(&format!("may have made {id}"))
        };
        if let Some(id) = resource.id.as_ref().filter(is_unrecognisable) {
            return Some(id.clone());
        }
        let mut candidates: Vec<_> = self.existing(resource.vendor).into_keys().collect();
        candidates.retain(|id| self.objects[id].design == resource.design && !self.is_claimed(id));
        let is_ambiguous = resource.id.is_none()
            && candidates.len() > 1
            && candidates.iter().all(|id| complaint.contains(id));
        candidates.into_iter().find(|id| is_ambiguous && self.objects[id].is_ours)
    }

    pub fn object_mut(&mut self, id: &str) -> &mut CloudObject {
        self.objects.get_mut(id).expect("the object has been discovered")
    }
}
