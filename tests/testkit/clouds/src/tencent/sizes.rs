//! The sizes that each role holds for scaling out.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    Role, Tencent, catalog,
    cluster::{NodeSpec, Slot},
    render::render_resource,
    scale::{named_role, named_zone},
    wire::{Caller, Refusal, Reply, require},
};
use crate::schema::Members;

/// For each role, zone and payment mode.
const MAX_SIZES: usize = 3;

pub(super) struct Size {
    /// Counts from 1 in each cluster.
    pub id: usize,
    pub slot: Slot,
    pub prepaid: bool,
    pub spec: Arc<NodeSpec>,
    pub is_default: bool,
}

impl Size {
    pub fn is_of(&self, slot: Slot, prepaid: bool) -> bool {
        self.slot == slot && self.prepaid == prepaid
    }

    fn render(&self) -> Value {
        let mut disks = self.spec.disks.clone();
        let first = (catalog::disk_number(&self.spec.disk_type).unwrap_or_default(), self.spec.disk_gb);
        disks.entry(first).and_modify(|count| *count -= 1);
        let further = disks.into_iter().filter(|(_, count)| *count > 0).map(
            |((kind, size), count)| json!({ "DiskType": catalog::disk_name(kind), "Volume": size, "Count": count }),
        );
        let mut resource = render_resource(&self.spec);
        resource.as_object_mut().expect("an object").remove("SpecName");
        resource["MultiDisks"] = further.collect();
        json!({
            "ResourceConfigId": self.id, "Resource": resource, "MaxResourceNum": 0,
            "IsDefault": if self.is_default { "DEFAULT" } else { "BACKUP" },
        })
    }
}

impl Tencent {
    pub(super) fn describe_sizes(&mut self, caller: &Caller, body: &Value) -> Reply {
        let cluster = self.readable(&caller.home, body.text("InstanceId"))?;
        let zone = named_zone(cluster, body)?;
        let mut groups = Vec::new();
        for role in [Role::Core, Role::Task, Role::Router] {
            let name = role.name().to_uppercase();
            let sizes = cluster.sizes.iter().filter(|size| size.is_of((role, zone), body["PayMode"] == 1));
            let sizes: Vec<_> = sizes.map(Size::render).collect();
            if !sizes.is_empty() && ["ALL", name.as_str()].contains(&body.text("ResourceType")) {
                groups.push(json!({ "ResourceType": name, "ResourceData": sizes }));
            }
        }
        let is_error = groups.is_empty() && self.readings.no_sizes_is_error;
        require(!is_error, "ResourceUnavailable.ResourceSpecNotExist", "The role has no spec.")?;
        Ok(json!({ "Data": Some(groups).filter(|groups| !groups.is_empty()) }))
    }

    pub(super) fn add_size(&mut self, caller: &Caller, body: &Value) -> Reply {
        let cluster = self.idle(caller, body)?;
        let (slot, prepaid) =
            ((named_role(body, "ResourceType"), named_zone(cluster, body)?), body["PayMode"] == 1);
        let spec = self.node_spec(&body["ResourceConfig"])?;
        let held: Vec<_> = cluster.sizes.iter().filter(|size| size.is_of(slot, prepaid)).collect();
        let is_new = held.iter().all(|size| size.spec != spec);
        require(is_new, "ResourceUnavailable.RepeatSpec", "The role already has this spec.")?;
        require(held.len() < MAX_SIZES, "InvalidParameter", "A role holds three specs.")?;
        let stays_backup = self.readings.added_size_is_backup && held.iter().any(|size| size.is_default);

        let sizes = &mut self.fleet.known(body.text("InstanceId")).sizes;
        let id = sizes.len() + 1;
        sizes.push(Size { id, slot, prepaid, spec, is_default: false });
        if body["IsDefault"] == "DEFAULT" && !stays_backup {
            toggle_default(sizes, id)?;
        }
        Ok(json!({}))
    }

    pub(super) fn set_default_size(&mut self, caller: &Caller, body: &Value) -> Reply {
        self.idle(caller, body)?;
        let id = body.count("ResourceConfigId");
        toggle_default(&mut self.fleet.known(body.text("InstanceId")).sizes, id)?;
        Ok(json!({}))
    }
}

/// Makes the size its role's only default or, if it is that already, leaves the role without one.
fn toggle_default(sizes: &mut [Size], id: usize) -> Result<(), Refusal> {
    let unknown = || Refusal::new("ResourceUnavailable.ResourceSpecNotExist", "No such spec.");
    let Size { slot, prepaid, .. } = *sizes.iter().find(|size| size.id == id).ok_or_else(unknown)?;
    for size in sizes.iter_mut().filter(|size| size.is_of(slot, prepaid)) {
        size.is_default = size.id == id && !size.is_default;
    }
    Ok(())
}
