//! Showing that nothing more happens.

use std::time::Duration;

use rivet_clouds::Counts;
use serde_json::Value;
use tokio::time::Instant;

use super::World;
use super::clouds::Vendor;
use super::waiting::is_ready_and_synced;
use crate::wait::{eventually, is_time_virtual, patience};

/// Writes count as having stopped after this many poll intervals without one.
const SETTLING_POLLS: u32 = 3;
/// Longer than a busy machine keeps Rivet between two writes that belong together.
const SHORTEST_CALM: Duration = Duration::from_secs(2);
/// In real time, a longer gap between two looks is a stall of the test, which stops the proxy too and is no calm.
const LONGEST_LOOK: Duration = Duration::from_millis(250);
/// Usages that a test has made by hand may never be counted.
const LONGEST_COUNT: Duration = Duration::from_secs(15);
const QUIET_POLLS: u32 = 10;

/// Resources with these are not polled at the world's interval.
const OWN_SCHEDULE: [&str; 2] = ["crossplane.io/paused", "crossplane.io/poll-interval"];

impl World {
    /// Waits until writes have stopped, then shows that ten more polls make no write to a cloud or to
    /// Kubernetes, leases aside.
    pub async fn assert_quiet(&self) {
        let counted = eventually(async || self.are_users_counted().await.then_some(()));
        let _ = tokio::time::timeout(LONGEST_COUNT, counted).await;
        self.until_calm_for(self.poll_intervals(SETTLING_POLLS).max(SHORTEST_CALM)).await;
        let writes = self.writes_during_polls(QUIET_POLLS).await;
        assert!(writes.is_empty(), "Rivet had gone quiet, but then wrote:\n{}", writes.join("\n"));
    }

    pub async fn assert_no_warning(&self, object: &Value) {
        let is_calm = self.events(object).await.iter().all(|event| event["type"] == "Normal");
        assert!(is_calm, "Rivet warned of something:\n{}", self.describe(object).await);
    }

    /// Waits until Rivet has written nothing for a few poll intervals.
    pub async fn settle(&self) {
        self.until_calm_for(self.poll_intervals(SETTLING_POLLS)).await;
    }

    async fn until_calm_for(&self, enough: Duration) {
        let (mut seen, mut looked, mut calm) = (self.writes().len(), Instant::now(), Duration::ZERO);
        let longest_look = if is_time_virtual() { Duration::MAX } else { LONGEST_LOOK };
        let settled = eventually(async || {
            let now = self.writes().len();
            let is_calm = now == seen && !self.proxy.is_writing();
            calm = if is_calm { calm + looked.elapsed().min(longest_look) } else { Duration::ZERO };
            (seen, looked) = (now, Instant::now());
            (calm >= enough).then_some(())
        });
        if settled.await.is_none() {
            let latest = self.write_logs().map(|log| log[log.len().saturating_sub(5)..].join("\n"));
            panic!("Rivet never stopped writing. The latest writes:\n{}", latest.join("\n"));
        }
    }

    /// The configs' counts of users follow the garbage collector, which can be seconds late.
    async fn are_users_counted(&self) -> bool {
        let list = async |version, kind| self.api.list(version, kind).await.unwrap_or_default();
        for vendor in Vendor::ALL {
            let (mut usages, mut configs, mut resources) = (Vec::new(), Vec::new(), Vec::new());
            for version in [vendor.config_api_version(), vendor.namespaced_config_api_version()] {
                usages.extend(list(version, "ProviderConfigUsage").await);
                configs.extend(list(version, "ProviderConfig").await);
            }
            configs.extend(list(vendor.namespaced_config_api_version(), "ClusterProviderConfig").await);
            for version in [vendor.api_version(), vendor.namespaced_api_version()] {
                resources.extend(list(version, vendor.kind()).await);
            }
            let users: u64 = configs.iter().filter_map(|config| config["status"]["users"].as_u64()).sum();
            let is_used = |usage: &Value| {
                resources.iter().any(|one| one["metadata"]["uid"] == usage["metadata"]["name"])
            };
            if users != usages.len() as u64 || !usages.iter().all(is_used) {
                return false;
            }
        }
        true
    }

    /// Lets this many polls pass, and describes the writes that were made meanwhile.
    pub async fn writes_during_polls(&self, polls: u32) -> Vec<String> {
        let before = self.write_logs().map(|log| log.len());
        self.wait_polls(polls).await;
        self.write_logs().into_iter().zip(before).flat_map(|(log, old)| log.into_iter().skip(old)).collect()
    }

    /// Lets this many poll intervals pass. A cloud that holds a healthy resource must also be read that
    /// many times, so that a Rivet that is stalled or starved does not pass for a quiet one.
    pub async fn wait_polls(&self, polls: u32) {
        let rivets = self.rivets.lock().clone();
        assert!(rivets.iter().any(|rivet| rivet.exit_status().is_none()), "no Rivet is running to poll");

        let before = Vendor::ALL.map(|vendor| self.cloud_counts(vendor));
        tokio::time::sleep(self.poll_intervals(polls)).await;
        for (vendor, old) in Vendor::ALL.into_iter().zip(before) {
            let polled = eventually(async || {
                let enough = polls_between(&old, &self.cloud_counts(vendor)) >= polls.into();
                (enough || !self.resources_in(vendor).await.iter().any(is_polled)).then_some(())
            });
            assert!(polled.await.is_some(), "Rivet did not poll {vendor:?} {polls} times");
        }
    }

    fn poll_intervals(&self, count: u32) -> Duration {
        let duration = self.poll * count;
        assert!(duration < patience(), "polls are too far apart in this world to wait for {count} of them");
        duration
    }

    fn writes(&self) -> Vec<String> {
        self.write_logs().concat()
    }

    fn write_logs(&self) -> [Vec<String>; 3] {
        let kubernetes = self.proxy.writes().iter().map(ToString::to_string).collect();
        [kubernetes, self.cloud_writes(Vendor::Spot), self.cloud_writes(Vendor::Tencent)]
    }
}

/// One poll can take several different calls, so polls are counted by the action that comes most often.
fn polls_between(before: &Counts, after: &Counts) -> u64 {
    after.by_action.iter().map(|(action, count)| count - before.of(action)).max().unwrap_or_default()
}

/// A resource that is failing backs off instead.
fn is_polled(resource: &Value) -> bool {
    let annotations = &resource["metadata"]["annotations"];
    is_ready_and_synced(resource) && OWN_SCHEDULE.iter().all(|name| annotations.get(name).is_none())
}
