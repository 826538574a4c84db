//! What Spot changes by itself. A test says when a task fires, and the cloud decides what it touches.

use serde_json::{Value, json};

use super::SpotSim;
use crate::schema::Members;

impl SpotSim {
    /// Fires the cluster's `amiAutoUpdate` task, if it has one. Groups with exactly one image get this one.
    pub fn update_images(&self, ocean: &str, image: &str) {
        let (groups, rewrites_lists) = {
            let mut cloud = self.cloud();
            let rewrites_lists = cloud.readings.auto_updates_image_lists;
            let ocean = cloud.ocean_mut(ocean);
            if enabled_task(&ocean.settings, "amiAutoUpdate").is_none() {
                return;
            }
            (Vec::from_iter(ocean.groups.values().map(|group| group.spec.clone())), rewrites_lists)
        };
        for group in groups {
            if group.has("imageId") {
                self.edit(group.text("id"), |group| group["imageId"] = image.into());
            } else if rewrites_lists && group.list("images").len() == 1 {
                self.edit(group.text("id"), |group| group["images"] = json!([{ "id": image }]));
            }
        }
    }

    /// Fires the group's first `manualHeadroomUpdate` task, if it has one.
    pub fn update_headroom(&self, id: &str) {
        let group = self.launch_spec(id).expect("the group exists");
        if let Some(task) = enabled_task(&group, "manualHeadroomUpdate") {
            self.edit(id, |group| group["autoScale"]["headrooms"] = task["config"]["headrooms"].clone());
        }
    }
}

fn enabled_task<'a>(owner: &'a Value, kind: &str) -> Option<&'a Value> {
    owner["scheduling"]
        .list("tasks")
        .iter()
        .find(|task| task["taskType"] == kind && task["isEnabled"] == true)
}
