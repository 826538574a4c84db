//! Spot changes two fields by itself: a cluster's `amiAutoUpdate` task writes newer images into its groups, and a
//! group's `manualHeadroomUpdate` task replaces its headroom. Someone asked for that, so Rivet reports it and does
//! not undo it. An edit of the field still goes through, and so does `apply-now`.

use std::collections::BTreeSet;

use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_runtime::http::DEADLINE;
use rivet_runtime::{Cx, Planned, Resolution, Standing, Update, digest, fields};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lookups::{self, IMAGE_FIELDS, image_ids};
use super::{LaunchSpecs, Observed, mapping};
use crate::client::{Client, Group};

const HEADROOMS: &str = "autoscaleHeadrooms";
const APPLY_NOW: &str = "apply-now";

/// What tells an edit of the spec from the work of a task.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Memory {
    #[serde(skip_serializing_if = "Field::is_empty")]
    image: Field,
    #[serde(skip_serializing_if = "Field::is_empty")]
    headrooms: Field,
    /// A digest of the image in an update whose outcome is not known. Whenever it turns up, it is not the task's.
    #[serde(skip_serializing_if = "Option::is_none")]
    sent_image: Option<String>,
    /// A digest of the last `apply-now` that was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    apply_now: Option<String>,
}

/// Digests of one field's values.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Field {
    /// The spec's value when Spot last had it. Any other value in the spec is an edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    applied: Option<String>,
    /// The value that a task has written since.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<String>,
}

impl Field {
    fn applied(value: Option<String>) -> Self {
        Self { applied: value, written: None }
    }

    fn is_empty(&self) -> bool {
        self.applied.is_none() && self.written.is_none()
    }

    fn is_unedited(&self, wanted: &Option<String>) -> bool {
        wanted.is_some() && self.applied == *wanted
    }

    fn was_written(&self, actual: &Option<String>) -> bool {
        actual.is_some() && self.written == *actual
    }
}

impl Memory {
    /// For a group that Rivet meets for the first time. What differs then is no edit that it knows of.
    pub fn new(cx: &Cx<'_, LaunchSpecs>, wanted: &Value) -> Self {
        Self {
            image: Field::applied(image(wanted)),
            headrooms: Field::applied(headrooms(&wanted[HEADROOMS])),
            sent_image: None,
            apply_now: cx.annotation(APPLY_NOW).map(digest),
        }
    }

    /// Whether the group keeps an image that the cluster's task gave it.
    pub fn leaves_image(&self, wanted: &Value, actual: &Value) -> bool {
        self.image.is_unedited(&image(wanted)) && self.image.was_written(&image(actual))
    }

    /// Notes an update that gives these fields the spec's values, before it is sent and again once it has arrived.
    pub fn note_update(&mut self, fields: &BTreeSet<String>, spec: &Value, has_arrived: bool) {
        let sent = if has_arrived { spec } else { &Value::Null };
        if IMAGE_FIELDS.iter().any(|field| fields.contains(*field)) {
            self.image.applied = image(sent);
            self.sent_image = if has_arrived { None } else { image(spec) };
        }
        if fields.contains(HEADROOMS) {
            self.headrooms.applied = headrooms(&sent[HEADROOMS]);
        }
    }
}

/// A new value of `apply-now` makes the spec's values count as edits. It comes before the look-ups, which check them.
pub fn take_apply_now(cx: &mut Cx<'_, LaunchSpecs>) {
    let apply_now = cx.annotation(APPLY_NOW).map(digest);
    if let Some(memory) = &mut cx.memory.automation
        && apply_now.is_some()
        && apply_now != memory.apply_now
    {
        *memory = Memory { apply_now, ..Memory::default() };
    }
}

/// Asks the cluster about an image that no edit explains, once for each image that its task writes.
pub async fn resolve(
    client: &Client,
    cx: &mut Cx<'_, LaunchSpecs>,
    group: &Group,
    resolution: &mut Resolution,
) {
    let desired = cx.desired;
    let spec = &resolution.desired.as_ref().unwrap_or(desired).managed;
    let first = Memory::new(cx, spec);
    let Memory { image: memory, sent_image, .. } = cx.memory.automation.get_or_insert(first);
    let (wanted, actual) = (image(spec), image(&mapping::renamed(group.body())));
    let is_ours = actual == wanted || actual == *sent_image;
    if actual.is_none() || is_ours || !memory.is_unedited(&wanted) || memory.was_written(&actual) {
        return;
    }
    match client.updates_images(&group.ocean_id).await {
        Ok(true) => memory.written = actual,
        Ok(false) => {}
        Err(error) => {
            let why = format!("the cluster's amiAutoUpdate task may have written that: {error}");
            resolution.refused.extend(IMAGE_FIELDS.iter().map(|field| (*field, why.clone())));
            resolution.fresh_for = Some(resolution.fresh_for.unwrap_or(DEADLINE).min(DEADLINE));
        }
    }
}

/// Defers the changes that would undo a task's work.
pub fn plan(cx: &mut Cx<'_, LaunchSpecs>, update: &Update<'_, Observed>, changes: &mut [Planned]) {
    let (wanted, actual) = (&cx.desired.managed, update.actual);
    let current = Memory::new(cx, wanted);
    let memory = cx.memory.automation.get_or_insert_with(|| current.clone());
    // Terms that chose nothing this time have not changed their mind.
    let is_unchosen = image_ids(wanted).is_empty() && lookups::chooses(wanted, "imageId");

    if !differs(changes, IMAGE_FIELDS) && !is_unchosen {
        memory.image = current.image;
    } else if memory.leaves_image(wanted, actual) {
        defer(changes, IMAGE_FIELDS, "the cluster's amiAutoUpdate task, or a person, has replaced the image");
    }

    // A task that the spec is about to remove or turn off explains nothing any more.
    let now = headrooms(&actual[HEADROOMS]);
    let is_scheduled = enabled_tasks(update.target).next().is_some()
        && (memory.headrooms.was_written(&now)
            || enabled_tasks(actual).any(|task| headrooms(&task["taskHeadroom"]) == now));
    if !differs(changes, &[HEADROOMS]) {
        memory.headrooms = current.headrooms;
    } else if is_scheduled && memory.headrooms.is_unedited(&current.headrooms.applied) {
        memory.headrooms.written = now;
        defer(changes, &[HEADROOMS], "the group's manualHeadroomUpdate task has replaced the headroom");
    }
}

fn differs(changes: &[Planned], fields: &[&str]) -> bool {
    changes.iter().any(|planned| fields.contains(&planned.change.field()))
}

fn defer(changes: &mut [Planned], fields: &[&str], why: &str) {
    for planned in changes.iter_mut().filter(|planned| fields.contains(&planned.change.field())) {
        planned.standing = Standing::Deferred(format!(
            "{why}, and Rivet leaves it until that field is edited, or the annotation \
             rivet.crossplane.io/{APPLY_NOW} gets a new value"
        ));
    }
}

/// A digest of the image, if there is exactly one. The task passes over every other group.
fn image(parameters: &Value) -> Option<String> {
    let mut ids = image_ids(parameters);
    if ids.len() == 1 { ids.pop_first().map(digest) } else { None }
}

fn headrooms(list: &Value) -> Option<String> {
    if list.is_null() {
        return None;
    }
    let shape = OCEAN_AWS_LAUNCH_SPEC.parameters.field(HEADROOMS)?;
    Some(digest(fields::canonical(shape, list)?.to_string()))
}

fn enabled_tasks(parameters: &Value) -> impl Iterator<Item = &Value> {
    parameters["schedulingTask"].as_array().into_iter().flatten().filter(|task| task["isEnabled"] == true)
}
