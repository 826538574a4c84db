//! A scale-out names no size: it buys the role's default. So that is checked, and set, before each order.

use rivet_apis::tencentcloud::{Disks, NodeSize};
use rivet_runtime::{Class, Error, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::request;
use super::role::Role;
use super::size::fits;
use crate::client::{Client, EMR};

/// For each role and payment mode.
const MOST_SIZES: usize = 3;
pub const NO_DEFAULT: &str = "ResourceUnavailable.ResourceSpecNotDefaultSpec";
const NO_SIZES: &str = "ResourceUnavailable.ResourceSpecNotExist";

/// The sizes that one order chooses from.
pub struct Sizes<'a> {
    pub client: &'a Client,
    pub cluster: &'a str,
    pub role: Role,
    pub prepaid: bool,
    pub zone_number: Option<i64>,
}

/// One of them.
struct Entry {
    id: Value,
    is_default: bool,
    is_wanted: bool,
}

impl Sizes<'_> {
    /// Succeeds only once a read shows `wanted` as the default.
    pub async fn make_default(&self, wanted: &NodeSize) -> Result<()> {
        let mut entries = self.read(wanted).await?;
        if !entries.iter().any(|entry| entry.is_wanted) {
            self.add(wanted, entries.len()).await?;
            entries = self.read(wanted).await?;
        }
        // The same call takes the default away from a size that has it.
        if !entries.iter().any(|entry| entry.is_wanted && entry.is_default)
            && let Some(entry) = entries.iter().find(|entry| entry.is_wanted)
        {
            let request = json!({"InstanceId": self.cluster, "ResourceType": self.flag(), "ResourceConfigId": entry.id});
            self.client.call::<IgnoredAny>(EMR, "SetNodeResourceConfigDefault", request).await?;
            entries = self.read(wanted).await?;
        }
        let mut defaults = entries.iter().filter(|entry| entry.is_default).peekable();
        if defaults.peek().is_some() && defaults.all(|entry| entry.is_wanted) {
            return Ok(());
        }
        let role = self.role.name();
        let message =
            format!("the cloud does not show {role}ResourceSpec as the default size of {role} nodes yet");
        Err(Error::new(Class::Transient, message))
    }

    async fn add(&self, wanted: &NodeSize, held: usize) -> Result<()> {
        let role = self.role.name();
        let size = request::resource(wanted, &format!("{role}ResourceSpec[0]"));
        let request = json!({
            "InstanceId": self.cluster,
            "ResourceType": self.flag(),
            "ResourceConfig": size.map_err(|error| needs_a_size(self.role, error))?,
            "PayMode": u8::from(self.prepaid),
            "IsDefault": "DEFAULT",
            "ZoneId": self.zone_number,
        });
        match self.client.call::<IgnoredAny>(EMR, "AddNodeResourceConfig", request).await {
            // It has the size after all, and the next read will show it.
            Err(error) if error.code.ends_with(".RepeatSpec") => Ok(()),
            // The other sizes may be what the cloud's autoscaler buys, so Rivet removes none.
            Err(error) if error.class == Class::Refused && held >= MOST_SIZES => Err(error.within(format_args!(
                "{role} nodes have {held} other sizes, and a role holds {MOST_SIZES}; remove one in the console"
            ))),
            added => added.map(drop),
        }
    }

    async fn read(&self, wanted: &NodeSize) -> Result<Vec<Entry>> {
        let request = json!({
            "InstanceId": self.cluster,
            "ResourceType": self.flag(),
            "PayMode": u8::from(self.prepaid),
            "ZoneId": self.zone_number,
        });
        let reply: Value = match self.client.call(EMR, "DescribeNodeResourceConfigFast", request).await {
            Err(error) if [NO_DEFAULT, NO_SIZES].contains(&error.code.as_str()) => Value::Null,
            reply => reply?,
        };
        let of_role = items(&reply["Data"]).filter(|group| group["ResourceType"] == self.flag());
        let entry = |entry: &Value| Entry {
            id: entry["ResourceConfigId"].clone(),
            is_default: entry["IsDefault"] == "DEFAULT",
            is_wanted: Resource::deserialize(&entry["Resource"]).is_ok_and(|size| fits(wanted, &size.into())),
        };
        Ok(of_role.flat_map(|group| items(&group["ResourceData"])).map(entry).collect())
    }

    fn flag(&self) -> String {
        self.role.name().to_uppercase()
    }
}

/// Says what the spec lacks for a scale-out.
pub fn needs_a_size(role: Role, error: Error) -> Error {
    error.within(format_args!("new nodes need a complete {}ResourceSpec", role.name()))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Resource {
    spec: Option<String>,
    cpu: Option<i64>,
    mem_size: Option<i64>,
    disk_type: Option<String>,
    disk_size: Option<i64>,
    storage_type: Option<i64>,
    root_size: Option<i64>,
    #[serde(default)]
    multi_disks: Vec<MultiDisk>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct MultiDisk {
    disk_type: Option<String>,
    volume: Option<i64>,
    count: Option<i64>,
}

impl From<Resource> for NodeSize {
    fn from(resource: Resource) -> Self {
        let Resource { spec, cpu, mem_size, disk_type, disk_size, storage_type, root_size, multi_disks } =
            resource;
        let disks = |MultiDisk { disk_type, volume, count }| Disks { disk_type, volume, count };
        let multi_disks = multi_disks.into_iter().map(disks).collect();
        Self { spec, cpu, mem_size, disk_type, disk_size, storage_type, root_size, multi_disks }
    }
}
