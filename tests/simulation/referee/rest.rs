//! What must hold once all has come to rest.

use std::collections::BTreeMap;

use rivet_testkit::Vendor;
use rivet_testkit::manifest::{condition, external_name, items, text};
use serde_json::Value;

use super::{Verdict, require};
use crate::api::{Address, conditions};
use crate::kinds::{emr, launch_spec};
use crate::user::Resource;
use crate::world::World;

impl World {
    /// The failed roll that the resource has to report.
    pub fn failed_roll(&self, resource: &Resource) -> Option<String> {
        if resource.is_deleted || !launch_spec::should_roll(resource.wanted()) {
            return None;
        }
        launch_spec::failed_roll(&self.spot, resource.id.as_ref()?)
    }

    /// Everything is as it should be for good.
    pub fn judge_rest(&self) -> Verdict {
        let existing: BTreeMap<_, _> = Vendor::ALL.into_iter().flat_map(|one| self.existing(one)).collect();
        for resource in &self.resources {
            let stored = self.store.get(&resource.address);
            let verdict = match &stored {
                Some(_) if resource.is_deleted => Err("not deleted".to_owned()),
                Some(stored) => self.judge_living(resource, stored, &existing),
                None => require(resource.is_deleted, || "vanished".to_owned()),
            };
            verdict.map_err(|breach| {
                let status = stored.as_deref().map(conditions).unwrap_or_default();
                format!("{breach}; {} says {status}", resource.address.name)
            })?;
        }
        let is_wanted = |id| self.resources.iter().any(|one| !one.is_deleted && one.id.as_ref() == Some(id));
        for (id, object) in self.objects.iter().filter(|(_, object)| object.is_ours) {
            require(is_wanted(id) || existing.get(id).is_none_or(emr::is_in_recycle_bin), || {
                format!("leaked: {id} of {}", object.design)
            })?;
        }
        require(!self.is_rolling(), || "a roll is running".to_owned())
    }

    fn judge_living(
        &self,
        resource: &Resource,
        stored: &Value,
        existing: &BTreeMap<String, Value>,
    ) -> Verdict {
        let found = resource.id.as_ref().and_then(|id| existing.get_key_value(id));
        let (id, actual) = found.ok_or("no cloud object")?;
        let (wanted, object) = (resource.wanted(), &self.objects[id]);
        let difference = match resource.vendor {
            Vendor::Spot => launch_spec::difference(actual, wanted),
            Vendor::Tencent => emr::difference(&self.tencent, actual, wanted),
        };
        difference.map_or(Ok(()), |difference| Err(format!("differs: {difference}")))?;
        require(!launch_spec::should_roll(wanted) || object.node_settings == object.group_settings, || {
            format!("roll lost: the nodes of {id} have {}", object.node_settings)
        })?;
        require(external_name(stored) == Some(id), || format!("forgotten: the external name is not {id}"))?;
        require(!items(&stored["metadata"]["finalizers"]).is_empty(), || "no finalizer".to_owned())?;
        judge_conditions(stored, self.failed_roll(resource).as_deref())?;
        let secret = self.store.get(&Address::of(&resource.connection_secret())).unwrap_or_default();
        let owner = &secret["metadata"]["ownerReferences"][0]["uid"];
        require(*owner == stored["metadata"]["uid"], || "no connection Secret of its own".to_owned())
    }
}

/// All are true, except that two must be false and name a failed roll.
fn judge_conditions(stored: &Value, failed_roll: Option<&str>) -> Verdict {
    for kind in ["Ready", "Synced", "UpToDate"] {
        let is_current = |one: &&Value| one["observedGeneration"] == stored["metadata"]["generation"];
        let current = condition(stored, kind).filter(is_current).ok_or_else(|| format!("not {kind}"))?;
        match failed_roll {
            Some(roll) if kind != "Ready" => {
                let names_it = current["status"] == "False" && text(&current["message"]).contains(roll);
                require(names_it, || format!("failure hidden: {kind} does not name {roll}"))?;
            }
            _ => require(current["status"] == "True", || format!("not {kind}"))?,
        }
    }
    Ok(())
}
