//! Creating, reading, updating and deleting launch specs.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    Ocean, Readings, Spot,
    model::{check_against_cluster, check_body, check_group, check_members},
    nodes::{AUTOSCALED, Node},
    route,
    wire::{Refusal, Reply},
};
use crate::schema::Members;

const LIST_CAP: usize = 1000;

pub(super) struct Group {
    /// The object as stored: no nulls, and no defaults.
    pub spec: Value,
    /// What lagging reads show instead, and until when. Oldest first; `None` is "not created yet".
    pub stale: Vec<(Timestamp, Option<Value>)>,
    /// Oldest first.
    pub nodes: Vec<Node>,
    /// The tags on the running nodes, which trail the group's.
    pub node_tags: Value,
}

impl Group {
    fn as_read(&self, now: Timestamp) -> Option<&Value> {
        self.stale.iter().find(|(until, _)| now < *until).map_or(Some(&self.spec), |(_, old)| old.as_ref())
    }

    pub fn retag_nodes(&mut self) {
        self.node_tags = self.spec["tags"].clone();
    }
}

impl Spot {
    pub(super) fn create(&mut self, account: &str, body: &Value, initial_nodes: usize) -> Reply {
        check_body("Create", body)?;
        check_members(&body["launchSpec"], self.readings)?;
        let spec = stored(&body["launchSpec"]);
        check_group(&spec)?;
        let ocean = self.ocean(account, spec.text("oceanId")).map_err(|refusal| {
            let other = Refusal::coded("CANT_CREATE_OCEAN_LAUNCH_SPEC", "No such Ocean cluster");
            if self.readings.other_missing_codes { other } else { refusal }
        })?;
        check_against_cluster(&spec, &ocean.settings)?;
        self.check_name(ocean, &spec, "CANT_CREATE_OCEAN_LAUNCH_SPEC")?;

        let unreadable = self.readings.lags_after_create.then(|| (self.now + self.timing.lag, None));
        let now = self.now;
        let group = self.insert(spec);
        if initial_nodes > 0 {
            group.scale_to(initial_nodes, now);
        }
        group.stale.extend(unreadable);
        let spec = group.spec.clone();
        self.totals.groups_created += 1;
        self.totals.nodes_bought += initial_nodes;
        Ok(vec![self.render(spec)])
    }

    pub(super) fn insert(&mut self, mut spec: Value) -> &mut Group {
        let id = self.random.id("ols");
        let ocean = spec.text("oceanId").to_owned();
        spec["id"] = json!(id);
        spec["createdAt"] = self.stamp(self.now).into();
        spec["updatedAt"] = spec["createdAt"].clone();
        let mut group = Group { node_tags: spec["tags"].clone(), spec, stale: Vec::new(), nodes: Vec::new() };
        group.scale_to(AUTOSCALED, self.now);
        self.ocean_of_group.insert(id.clone(), ocean.clone());
        self.ocean_mut(&ocean).groups.entry(id).or_insert(group)
    }

    pub(super) fn list(&mut self, account: &str, ocean: Option<&String>) -> Reply {
        let oceans: Vec<_> = match ocean.map(|id| self.ocean(account, id)) {
            Some(Err(_)) if self.readings.other_missing_codes => Vec::new(),
            Some(ocean) => vec![ocean?],
            None => self.oceans.values().filter(|ocean| ocean.account == account).collect(),
        };
        let cap = if self.readings.caps_lists { LIST_CAP } else { usize::MAX };
        let groups = oceans.iter().flat_map(|ocean| ocean.groups.values());
        let mut specs: Vec<_> =
            groups.filter_map(|group| group.as_read(self.now)).take(cap).cloned().collect();
        let odd: Vec<_> = oceans.iter().flat_map(|ocean| ocean.odd_items(route::LIST)).collect();
        if self.readings.reorders_replies {
            self.random.shuffle(&mut specs);
        }
        Ok(specs.into_iter().map(|spec| self.render_read(spec)).chain(odd).collect())
    }

    pub(super) fn get(&mut self, account: &str, id: &str) -> Reply {
        match self.find(account, id).and_then(|(_, group)| group.as_read(self.now)).cloned() {
            Some(spec) => Ok(vec![self.render_read(spec)]),
            None if self.readings.gone_is_empty => Ok(Vec::new()),
            None => Err(self.gone("CANT_GET_OCEAN_LAUNCH_SPEC", id)),
        }
    }

    pub(super) fn update(&mut self, account: &str, id: &str, body: &Value, retag_nodes: bool) -> Reply {
        const REFUSED: &str = "CANT_UPDATE_OCEAN_LAUNCH_SPEC";
        check_body("Update", body)?;
        check_members(&body["launchSpec"], self.readings)?;
        let missing = if self.readings.other_missing_codes { "CANT_GET_OCEAN_LAUNCH_SPEC" } else { REFUSED };
        let (ocean, group) = self.find(account, id).ok_or_else(|| self.gone(missing, id))?;
        let mut spec = updated(&group.spec, &body["launchSpec"], self.readings);
        check_group(&spec)?;
        check_against_cluster(&spec, &ocean.settings)?;
        self.check_name(ocean, &spec, REFUSED)?;
        spec["updatedAt"] = self.stamp(self.now).into();

        let now = self.now;
        let stale_until = self.readings.lags_after_update.then(|| now + self.timing.lag);
        let group = self.group_mut(id);
        let old = std::mem::replace(&mut group.spec, spec.clone());
        group.stale.retain(|(until, _)| now < *until);
        group.stale.extend(stale_until.map(|until| (until, Some(old))));
        if retag_nodes {
            group.retag_nodes();
        }
        Ok(vec![self.render(spec)])
    }

    pub(super) fn delete(&mut self, account: &str, id: &str, delete_nodes: bool, force: bool) -> Reply {
        const REFUSED: &str = "CANT_DELETE_OCEAN_LAUNCH_SPEC";
        let (ocean, group) = self.find(account, id).ok_or_else(|| self.gone(REFUSED, id))?;
        if ocean.template_only && ocean.groups.len() == 1 && !force {
            return Err(Refusal::coded(
                REFUSED,
                "The last group of a template-only cluster needs forceDelete",
            ));
        }
        if delete_nodes {
            self.totals.nodes_removed += group.nodes.len();
            self.group_mut(id).nodes.clear();
        }
        self.remove(id);
        self.totals.groups_deleted += 1;
        Ok(Vec::new())
    }

    pub(super) fn remove(&mut self, id: &str) {
        let ocean = self.ocean_of_group.remove(id).unwrap_or_else(|| panic!("no group {id}"));
        let ocean = self.ocean_mut(&ocean);
        ocean.groupless_nodes += ocean.groups.remove(id).map_or(0, |group| group.nodes.len());
    }

    pub(super) fn get_cluster(&self, account: &str, id: &str) -> Reply {
        let mut cluster = self.ocean(account, id)?.settings.clone();
        cluster["id"] = id.into();
        Ok(vec![cluster])
    }

    pub(super) fn ocean(&self, account: &str, id: &str) -> Result<&Ocean, Refusal> {
        let ocean = self.oceans.get(id).filter(|ocean| ocean.account == account);
        ocean.ok_or_else(|| {
            Refusal::coded("CANT_GET_OCEAN_CLUSTER", format!("Ocean cluster {id} does not exist"))
        })
    }

    pub(super) fn ocean_mut(&mut self, id: &str) -> &mut Ocean {
        self.oceans.get_mut(id).unwrap_or_else(|| panic!("no Ocean cluster {id}"))
    }

    pub(super) fn group_mut(&mut self, id: &str) -> &mut Group {
        let ocean = self.ocean_of_group.get(id).and_then(|ocean| self.oceans.get_mut(ocean));
        ocean.and_then(|ocean| ocean.groups.get_mut(id)).unwrap_or_else(|| panic!("no group {id}"))
    }

    fn find(&self, account: &str, id: &str) -> Option<(&Ocean, &Group)> {
        let ocean = self.ocean(account, self.ocean_of_group.get(id)?).ok()?;
        Some((ocean, ocean.groups.get(id)?))
    }

    fn gone(&self, code: &str, id: &str) -> Refusal {
        let status = if self.readings.gone_is_404 { 404 } else { 400 };
        Refusal::coded(code, format!("Launch spec {id} does not exist")).with_status(status)
    }

    fn check_name(&self, ocean: &Ocean, spec: &Value, code: &str) -> Result<(), Refusal> {
        let clashes = |other: &Group| other.spec["name"] == spec["name"] && other.spec["id"] != spec["id"];
        if self.readings.refuses_duplicate_names && spec.has("name") && ocean.groups.values().any(clashes) {
            return Err(Refusal::coded(code, format!("The name {} is taken", spec["name"])));
        }
        Ok(())
    }
}

fn updated(spec: &Value, changes: &Value, readings: Readings) -> Value {
    let mut spec = spec.clone();
    for (name, change) in changes.as_object().into_iter().flatten() {
        let slot = &mut spec[name];
        match name.as_str() {
            "securityGroupIds" if change.is_null() && readings.null_keeps_security_groups => {}
            "name" if change.is_null() && readings.null_keeps_name => {}
            "autoScale" | "scheduling" => merge(slot, change),
            "iamInstanceProfile" if readings.merges_profile_keys => merge(slot, change),
            // Its two members name one thing, so a new one displaces the other.
            "iamInstanceProfile" => *slot = change.clone(),
            _ if readings.replaces_objects => *slot = change.clone(),
            _ => merge(slot, change),
        }
    }
    stored(&spec)
}

fn merge(slot: &mut Value, change: &Value) {
    match change {
        Value::Object(members) if slot.is_object() => {
            members.iter().for_each(|(name, change)| merge(&mut slot[name], change));
        }
        _ => *slot = change.clone(),
    }
}

/// Drops nulls, but keeps the objects that this empties. `20.0` becomes `20`, as it does in JavaScript.
pub(super) fn stored(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            let set = members.iter().filter(|(_, value)| !value.is_null());
            set.map(|(name, value)| (name.clone(), stored(value))).collect()
        }
        Value::Array(items) => items.iter().map(stored).collect(),
        _ => match value.as_f64() {
            Some(number) if value.is_f64() && number.fract() == 0.0 => json!(number as i64),
            _ => value.clone(),
        },
    }
}
