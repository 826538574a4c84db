//! Fills in what the selector terms choose in EC2, and checks what is about to be sent to Spot.

mod checks;
mod images;
mod network;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rivet_apis::spot::Selected;
use rivet_runtime::{Cx, Desired, Error, Resolution, Result};
use serde_json::{Value, json};

pub use self::images::Pin;
use super::mapping::{self, put, take};
use super::{LaunchSpecs, Observed, automation};
use crate::ec2::{Ec2, Network};

/// The oldest answer that a write or a complaint may rest on.
pub const RECENT: Duration = Duration::from_secs(10);

/// The two ways of naming images.
pub const IMAGE_FIELDS: &[&str] = &["imageId", "images"];

const SUBNETS: Selector = Selector { terms: "subnetSelectorTerms", fields: &["subnetIds"] };
const GROUPS: Selector = Selector { terms: "securityGroupSelectorTerms", fields: &["securityGroups"] };
const IMAGES: Selector = Selector { terms: "imageSelectorTerms", fields: IMAGE_FIELDS };

/// A field of terms, and the fields of which it fills one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Selector {
    terms: &'static str,
    fields: &'static [&'static str],
}

impl Selector {
    fn ids(self, parameters: &Value) -> BTreeSet<String> {
        let values = self.fields.iter().map(|field| &parameters[field]);
        let items =
            values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        items.filter_map(|item| item.as_str().or(item["imageId"].as_str())).map(str::to_owned).collect()
    }
}

/// What one attempt works from.
#[derive(Clone, Copy)]
struct Inquiry<'a> {
    ec2: Option<&'a Result<Ec2>>,
    max_age: Duration,
    /// `forProvider` or, before a create, all that the create would send.
    wanted: &'a Value,
    /// The group's parameters; null before a create.
    actual: &'a Value,
    pin: Option<&'a Pin>,
    automation: Option<&'a automation::Memory>,
}

#[derive(Default)]
struct Findings {
    /// With the field to fill, and its value.
    chosen: BTreeMap<Selector, (&'static str, Value)>,
    failed: BTreeMap<Selector, Error>,
    selected: Selected,
    refused: BTreeMap<&'static str, String>,
    /// Whether something that EC2 can vouch for is to be sent to Spot.
    writes: bool,
}

/// The images that these parameters name, in either way.
pub fn image_ids(parameters: &Value) -> BTreeSet<String> {
    IMAGES.ids(parameters)
}

/// Whether terms in these parameters choose the field's value.
pub fn chooses(parameters: &Value, field: &str) -> bool {
    [SUBNETS, GROUPS, IMAGES]
        .iter()
        .any(|one| one.fields.contains(&field) && parameters.get(one.terms).is_some())
}

pub async fn resolve(
    ec2: Option<&Result<Ec2>>,
    cx: &mut Cx<'_, LaunchSpecs>,
    observed: Option<&Observed>,
) -> Resolution {
    let Cx { desired, memory, .. } = cx;
    let wanted = if observed.is_some() { &desired.managed } else { &desired.initial };
    let selects = [SUBNETS, GROUPS, IMAGES].iter().any(|selector| wanted.get(selector.terms).is_some());
    if wanted.get(IMAGES.terms).is_none() {
        memory.images = None;
    }
    if ec2.is_none() && !selects {
        return Resolution::default();
    }

    let actual = observed.map(|observed| mapping::parameters(observed.group.body())).unwrap_or_default();
    let max_age = ec2.and_then(|ec2| ec2.as_ref().ok()).map_or(RECENT, |ec2| ec2.refresh);
    let (pin, automation) = (memory.images.as_ref(), memory.automation.as_ref());
    let mut inquiry = Inquiry { ec2, max_age, wanted, actual: &actual, pin, automation };
    let mut findings = inquiry.run().await;
    if inquiry.max_age > RECENT && (findings.writes || !findings.failed.is_empty()) {
        inquiry.max_age = RECENT;
        findings = inquiry.run().await;
    }
    let fresh_for = (selects || findings.writes).then_some(inquiry.max_age);

    let mut desired = (*desired).clone();
    findings.apply(&mut desired, &actual);
    // A choice that was refused must not displace the one in use, or undoing the edit would choose anew.
    if observed.is_some() && IMAGES.fields.iter().all(|field| !findings.refused.contains_key(field)) {
        memory.images = Pin::of(&desired.managed).or(memory.images.take());
    }
    let troubles = findings.failed.iter().map(|(selector, error)| format!("{}: {error}", selector.terms));
    Resolution {
        desired: Some(desired),
        report: [("selected".to_owned(), json!(findings.selected))].into_iter().collect(),
        refused: findings.refused,
        trouble: troubles.reduce(|all, one| format!("{all}; {one}")),
        fresh_for,
    }
}

impl Inquiry<'_> {
    async fn run(self) -> Findings {
        let (subnets, groups, images) = tokio::join!(
            network::choose(self, SUBNETS, Network::Subnets),
            network::choose(self, GROUPS, Network::SecurityGroups),
            images::choose(self),
        );
        let mut findings = Findings::default();
        let mut ids = |selector: Selector, choice| {
            let ids: Vec<String> = findings.accept(selector, choice)?;
            findings.chosen.insert(selector, (selector.fields[0], json!(ids)));
            Some(ids)
        };
        let (subnet_ids, security_groups) = (ids(SUBNETS, subnets), ids(GROUPS, groups));
        findings.selected.subnet_ids = subnet_ids.unwrap_or_default();
        findings.selected.security_groups = security_groups.unwrap_or_default();
        if let Some(choice) = findings.accept(IMAGES, images) {
            findings.chosen.insert(IMAGES, choice.spelling(self.actual));
            (findings.selected.images, findings.selected.newer_images) = choice.report();
        }

        if self.ec2.is_some() {
            let mut wanted = self.wanted.clone();
            findings.fill(&mut wanted);
            // An image that will not be sent needs no check, and may well be gone from EC2.
            if self.automation.is_some_and(|memory| memory.leaves_image(&wanted, self.actual)) {
                IMAGE_FIELDS.iter().for_each(|field| drop(take(&mut wanted, field)));
            }
            checks::run(Inquiry { wanted: &wanted, ..self }, &mut findings).await;
        }
        findings
    }

    fn ec2(&self) -> Result<&Ec2> {
        let block = self.ec2.ok_or_else(|| Error::refused("the ProviderConfig has no aws block"))?;
        block.as_ref().map_err(Error::clone)
    }
}

impl Findings {
    fn fill(&self, parameters: &mut Value) {
        for (selector, (field, value)) in &self.chosen {
            // Terms that only `initProvider` has choose once, and what they chose is not managed.
            if parameters.get(selector.terms).is_some() {
                selector.fields.iter().for_each(|excluded| drop(take(parameters, excluded)));
                put(parameters, field, value.clone());
            }
        }
    }

    fn apply(&self, desired: &mut Desired, actual: &Value) {
        self.fill(&mut desired.managed);
        self.fill(&mut desired.initial);
        // A field of `initProvider` is neither changed nor cleared, and Rivet stops owning it.
        for field in self.failed.keys().flat_map(|selector| selector.fields) {
            put(&mut desired.init_only, field, actual[field].clone());
        }
    }

    /// The choice, if there is one. Otherwise its fields stay as they are.
    fn accept<T>(&mut self, selector: Selector, choice: Option<Result<T>>) -> Option<T> {
        choice?.map_err(|error| self.failed.insert(selector, error)).ok()
    }
}
