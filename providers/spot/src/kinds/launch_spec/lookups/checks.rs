//! Refuses what Spot would accept, and then fail on when it starts a node.
//!
//! Only what is about to change is checked, and fields that must fit together are refused together.

use std::collections::{BTreeMap, BTreeSet};

use rivet_runtime::Result;
use serde_json::Value;

use super::{Findings, GROUPS, IMAGES, Inquiry, SUBNETS, Selector};
use crate::ec2::{Image, Network};

const NETWORK_FIELDS: &[&str] = &["subnetIds", "securityGroups"];
const BOOT_FIELDS: &[&str] = &["imageId", "images", "rootVolumeSize", "blockDeviceMappings"];

/// What is wrong, if EC2 could be asked.
type Verdict = Result<Option<String>>;

pub async fn run(inquiry: Inquiry<'_>, findings: &mut Findings) {
    let Inquiry { wanted, actual, .. } = inquiry;
    let [subnets, groups, images] = [SUBNETS, GROUPS, IMAGES].map(|selector| Ids::of(selector, inquiry));
    let sizes = Sizes::of(wanted);
    let network_changes = subnets.change() || groups.change();
    let boot_changes = images.change() || !sizes.are_among(&Sizes::of(actual));
    findings.writes = network_changes || boot_changes;
    let (network, boot) = tokio::join!(
        async { if network_changes { check_network(inquiry, &subnets, &groups).await } else { Ok(None) } },
        async { if boot_changes { check_boot(inquiry, &images, &sizes).await } else { Ok(None) } },
    );
    for (fields, verdict) in [(NETWORK_FIELDS, network), (BOOT_FIELDS, boot)] {
        let Some(why) = verdict.unwrap_or_else(|error| Some(format!("it cannot be checked in EC2: {error}")))
        else {
            continue;
        };
        // Any one refusal stops a create, and its reason need be given only once.
        let named = fields.iter().filter(|field| !actual.is_null() || wanted.get(field).is_some());
        let named = named.take(if actual.is_null() { 1 } else { fields.len() });
        findings.refused.extend(named.map(|field| (*field, why.clone())));
    }
}

/// The ids that a group has, and those that it would have after the write.
struct Ids {
    before: BTreeSet<String>,
    after: BTreeSet<String>,
}

impl Ids {
    fn of(selector: Selector, inquiry: Inquiry<'_>) -> Self {
        let (before, wanted) = (selector.ids(inquiry.actual), selector.ids(inquiry.wanted));
        Self { after: if wanted.is_empty() { before.clone() } else { wanted }, before }
    }

    fn change(&self) -> bool {
        self.before != self.after
    }

    /// An id that the group already has is no reason to hold up a change.
    fn missing(&self, what: &str, exists: impl Fn(&str) -> bool) -> Option<String> {
        let missing: Vec<_> = self.after.difference(&self.before).filter(|id| !exists(id)).cloned().collect();
        (!missing.is_empty()).then(|| format!("EC2 has no {what} {}", missing.join(", ")))
    }
}

async fn check_network(inquiry: Inquiry<'_>, subnets: &Ids, groups: &Ids) -> Verdict {
    let mut by_vpc = BTreeMap::<String, BTreeSet<String>>::new();
    for (ids, kind, what) in
        [(subnets, Network::Subnets, "subnet"), (groups, Network::SecurityGroups, "security group")]
    {
        if ids.after.is_empty() {
            continue;
        }
        let mut found = inquiry.ec2()?.network(kind, inquiry.max_age).await?;
        found.retain(|one| ids.after.contains(&one.id));
        if let Some(fault) = ids.missing(what, |id| found.iter().any(|one| one.id == id)) {
            return Ok(Some(fault));
        }
        for one in found {
            by_vpc.entry(one.vpc.clone()).or_default().insert(one.id.clone());
        }
    }
    if by_vpc.len() <= 1 {
        return Ok(None);
    }
    let places: Vec<_> = by_vpc
        .iter()
        .map(|(vpc, ids)| format!("{vpc} has {}", Vec::from_iter(ids.clone()).join(", ")))
        .collect();
    let fault = format!("subnets and security groups must share a VPC, but {}", places.join(" and "));

    // A security group also serves the VPCs that it is associated with. Few do, so only now is EC2 asked.
    let associations = match inquiry.ec2()?.network(Network::Associations, inquiry.max_age).await {
        Ok(associations) => associations,
        Err(error) => return Ok(Some(format!("{fault}, and their other VPCs cannot be read: {error}"))),
    };
    let all: BTreeSet<String> = by_vpc.values().flatten().cloned().collect();
    for one in associations {
        by_vpc.entry(one.vpc.clone()).or_default().insert(one.id.clone());
    }
    Ok((!by_vpc.values().any(|ids| ids.is_superset(&all))).then_some(fault))
}

async fn check_boot(inquiry: Inquiry<'_>, ids: &Ids, sizes: &Sizes<'_>) -> Verdict {
    if ids.after.is_empty() {
        return Ok(None);
    }
    let images = inquiry.ec2()?.images(&ids.after, inquiry.max_age).await?;
    let missing = ids.missing("available image", |id| images.iter().any(|image| image.id == id));
    let twins = images.iter().enumerate().find_map(|(index, image)| {
        let twin = images[..index].iter().find(|other| other.architecture == image.architecture)?;
        Some(format!(
            "{} and {} are both for {}; give one image for each architecture",
            twin.id, image.id, image.architecture
        ))
    });
    let cramped = images.iter().find_map(|image| {
        let size = sizes.root(image, Sizes::of(inquiry.actual)).filter(|size| *size < image.root_gib)?;
        Some(format!("the root volume has {size} GiB, but {} needs {}", image.id, image.root_gib))
    });
    Ok(missing.or(twins.filter(|_| ids.change())).or(cramped))
}

/// What parameters say of volumes: the root's size in GiB, or the `ebs` of each device.
struct Sizes<'a> {
    root: Option<i64>,
    devices: Option<BTreeMap<&'a str, &'a Value>>,
}

impl<'a> Sizes<'a> {
    fn of(parameters: &'a Value) -> Self {
        let ebs = |device: &'a Value| Some((device["deviceName"].as_str()?, &device["ebs"]));
        let devices = parameters["blockDeviceMappings"].as_array();
        Self {
            root: parameters["rootVolumeSize"].as_i64(),
            devices: devices.map(|devices| devices.iter().filter_map(ebs).collect()),
        }
    }

    fn device(&self, name: &str) -> Option<i64> {
        self.devices.as_ref()?.get(name)?["volumeSize"].as_i64()
    }

    fn are_among(&self, others: &Sizes<'_>) -> bool {
        let same = |own: Option<i64>, other| own.is_none() || own == other;
        let mut names = self.devices.iter().flat_map(BTreeMap::keys);
        same(self.root, others.root) && names.all(|name| same(self.device(name), others.device(name)))
    }

    /// The root volume that a node of this image would get, once these sizes are laid over the `present` ones.
    fn root(&self, image: &Image, present: Sizes<'_>) -> Option<i64> {
        let name = image.root_device.as_str();
        match (self.root, &self.devices) {
            (Some(size), _) => Some(size),
            (None, None) => present.root.or(present.device(name)),
            // A size that grows with the node is not known until there is one.
            (None, Some(devices)) if devices.get(name)?.get("dynamicVolumeSize").is_some() => None,
            (None, Some(_)) => self.device(name).or(present.device(name)),
        }
    }
}
