//! Lasting changes that others make to the objects that Rivet manages.

use std::time::Duration;

use rivet_testkit::Vendor;
use rivet_testkit::manifest::{condition, items};

use crate::kinds::{emr, launch_spec};
use crate::world::World;

/// After this, no earlier change of a cluster's tags is still on its way to overwrite the drift.
const TAGS_SETTLE: Duration = Duration::from_mins(4);

#[derive(Clone, Copy, Debug)]
pub enum Drift {
    Image,
    Tag,
    NodeRemoved,
    Deleted,
}

impl Drift {
    pub const ALL: [Self; 4] = [Self::Image, Self::Tag, Self::NodeRemoved, Self::Deleted];

    pub fn of(vendor: Vendor) -> &'static [Self] {
        match vendor {
            Vendor::Spot => &[Self::Image, Self::Image, Self::Tag, Self::Deleted],
            Vendor::Tencent => &[Self::NodeRemoved, Self::NodeRemoved, Self::Tag, Self::Deleted],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Image => "changes an image",
            Self::Tag => "changes a tag",
            Self::NodeRemoved => "removes a node",
            Self::Deleted => "deletes an object",
        }
    }
}

impl World {
    /// Does nothing if the resource's object is in no state for it.
    pub fn drift(&mut self, at: usize, drift: Drift) {
        self.undo_brief_drift(true);
        let Some(id) = self.resources[at].id.clone() else { return };
        let happened = match (drift, self.resources[at].vendor) {
            (Drift::Deleted, _) => self.delete_object(at, &id),
            (_, Vendor::Spot) if self.spot.launch_spec(&id).is_none() => false,
            (_, Vendor::Tencent) if !self.is_running(&id) => false,
            (Drift::Image, _) => self.change_image(&id),
            (Drift::Tag, Vendor::Spot) => self.retag_group(at, &id),
            (Drift::Tag, Vendor::Tencent) => self.retag_cluster(at, &id),
            (Drift::NodeRemoved, _) => self.remove_node(&id),
        };
        if happened {
            self.object_mut(&id).was_altered = true;
            self.upset("stranger", drift.name(), id);
        }
    }

    fn is_running(&self, id: &str) -> bool {
        self.tencent.cluster(id).is_some_and(|cluster| cluster["Status"] == emr::RUNNING)
    }

    fn change_image(&mut self, id: &str) -> bool {
        let image = format!("ami-{}", 100 + self.journal.lines.len());
        self.spot.edit(id, |group| group["imageId"] = image.into());
        let settings = launch_spec::launch_settings(&self.spot.launch_spec(id).unwrap_or_default());
        self.object_mut(id).drift_to(settings);
        true
    }

    /// Tags that Rivet has never set are not its to mend.
    fn retag_group(&mut self, at: usize, id: &str) -> bool {
        let group = self.spot.launch_spec(id).unwrap_or_default();
        let is_managed = !items(&group["tags"]).is_empty()
            && launch_spec::difference(&group, self.resources[at].wanted()).is_none();
        if is_managed {
            self.spot.edit(id, |group| group["tags"][0]["tagValue"] = "stranger".into());
        }
        is_managed
    }

    fn retag_cluster(&mut self, at: usize, id: &str) -> bool {
        let is_managed = self.objects[id].written.elapsed() > TAGS_SETTLE
            && self
                .tencent
                .tags(id)
                .get("team")
                .is_some_and(|team| self.resources[at].wanted()["tags"]["team"] == **team);
        if is_managed {
            self.tencent.edit_tags(id, |tags| drop(tags.insert("team".into(), "stranger".into())));
        }
        is_managed
    }

    fn remove_node(&mut self, id: &str) -> bool {
        let pools = emr::POOLS.map(|pool| self.tencent.node_ids(id, pool.role));
        let [core, task] = &pools;
        let Some(node) = task.first().or(core.get(1)) else { return false };
        self.tencent.remove_node(id, node);
        self.object_mut(id).lose_node();
        true
    }

    /// Rivet replaces only an object that it has seen, and not one whose id the manifest names.
    fn delete_object(&mut self, at: usize, id: &str) -> bool {
        let resource = &self.resources[at];
        let stored = self.store.get(&resource.address).unwrap_or_default();
        let is_ready = condition(&stored, "Ready").is_some_and(|ready| ready["status"] == "True");
        if !is_ready
            || resource.former_id.is_some()
            || resource.names_its_object
            || self.has_twin(&resource.design)
        {
            return false;
        }
        match resource.vendor {
            Vendor::Spot => self.spot.remove(id),
            Vendor::Tencent => self.tencent.remove(id),
        }
        let resource = &mut self.resources[at];
        resource.former_id = resource.id.take();
        true
    }
}
