//! What a test can do behind the client's back, and what it can see.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::{
    ACCOUNT, Account, Ocean, Readings, RollEnd, SpotSim, Timing, Totals, groups::stored, limit::RateLimit,
    route,
};

impl SpotSim {
    pub fn set_readings(&self, readings: Readings) {
        self.cloud().readings = readings;
    }

    pub fn set_timing(&self, timing: Timing) {
        self.cloud().timing = timing;
    }

    /// Puts the times in replies this far ahead of the true time.
    pub fn set_clock_skew(&self, skew: SignedDuration) {
        self.cloud().skew = skew;
    }

    /// Sets the calls that each route allows in a minute. There is no limit at first.
    pub fn set_rate_limit(&self, per_minute: Option<usize>) {
        self.cloud().limit = per_minute.map(RateLimit::new);
    }

    /// Adds an account, or rotates its token. Accounts may share a token.
    pub fn set_account(&self, id: &str, token: &str) {
        let accounts = &mut self.cloud().accounts;
        match accounts.iter_mut().find(|account| account.id == id) {
            Some(account) => account.token = token.into(),
            None => accounts.push(Account { id: id.into(), token: token.into() }),
        }
    }

    /// Adds an Ocean cluster with two nodes that belong to no group, so that it can be rolled.
    pub fn add_ocean(&self, account: &str, id: &str) {
        let mut cloud = self.cloud();
        let ocean = cloud.oceans.entry(id.into()).or_insert_with(|| Ocean::new(account));
        assert_eq!(ocean.account, account, "{id} belongs to another account");
    }

    /// Replaces the cluster's own settings with these, in wire form.
    pub fn set_cluster(&self, ocean: &str, settings: Value) {
        self.cloud().ocean_mut(ocean).settings = settings;
    }

    /// Adds anything at all to the cluster's [`route::LIST`] or [`route::LIST_ROLLS`].
    pub fn add_odd_item(&self, ocean: &str, route: &'static str, item: Value) {
        self.cloud().ocean_mut(ocean).odd_items.entry(route).or_default().push(item);
    }

    /// Makes deleting the cluster's last group need `forceDelete`.
    pub fn use_as_template_only(&self, ocean: &str) {
        self.cloud().ocean_mut(ocean).template_only = true;
    }

    /// Stores a `launchSpec` object, unchecked, in the Ocean cluster that it names, and returns its id.
    pub fn seed(&self, launch_spec: Value) -> String {
        self.cloud().insert(stored(&launch_spec)).spec["id"].as_str().unwrap_or_default().into()
    }

    /// Every account's groups as stored: in wire form, but with no reading applied.
    pub fn launch_specs(&self) -> Vec<Value> {
        let cloud = self.cloud();
        cloud
            .oceans
            .values()
            .flat_map(|ocean| ocean.groups.values())
            .map(|group| group.spec.clone())
            .collect()
    }

    pub fn launch_spec(&self, id: &str) -> Option<Value> {
        let cloud = self.cloud();
        Some(cloud.oceans[cloud.ocean_of_group.get(id)?].groups[id].spec.clone())
    }

    /// Changes a group, unchecked and with no lag. Setting a member to `null` removes it.
    pub fn edit(&self, id: &str, change: impl FnOnce(&mut Value)) {
        let mut cloud = self.cloud();
        let now = json!(cloud.stamp(cloud.now));
        let group = cloud.group_mut(id);
        group.spec["updatedAt"] = now;
        change(&mut group.spec);
        group.spec = stored(&group.spec);
        group.stale.clear();
    }

    pub fn remove(&self, id: &str) {
        self.cloud().remove(id);
    }

    /// The nodes of an Ocean cluster, in groups or not.
    pub fn ocean_nodes(&self, ocean: &str) -> usize {
        self.cloud().ocean_mut(ocean).nodes()
    }

    /// Leaves the cluster with nothing to roll.
    pub fn remove_all_nodes(&self, ocean: &str) {
        let mut cloud = self.cloud();
        let ocean = cloud.ocean_mut(ocean);
        ocean.groupless_nodes = 0;
        ocean.groups.values_mut().for_each(|group| group.nodes.clear());
    }

    /// Starts nodes, or stops the oldest. A group begins with its `initialNodes`, or else with two.
    pub fn set_group_nodes(&self, id: &str, count: usize) {
        let now = self.now();
        self.cloud().group_mut(id).scale_to(count, now);
    }

    /// Puts a pod with a PodDisruptionBudget that allows no eviction on the group's oldest node.
    pub fn protect_node(&self, id: &str) {
        self.cloud().group_mut(id).nodes[0].is_protected = true;
    }

    /// The `tags` on a group's running nodes, which change only by `autoApplyTags` or a completed roll.
    pub fn node_tags(&self, id: &str) -> Value {
        self.cloud().group_mut(id).node_tags.clone()
    }

    /// The cluster's rolls in wire form, oldest first, with all their details.
    pub fn rolls(&self, ocean: &str) -> Vec<Value> {
        let cloud = self.cloud();
        cloud.oceans[ocean].rolls.iter().map(|roll| cloud.render_roll(ocean, roll)).collect()
    }

    /// Starts someone else's roll from a `roll` object. Unlike the other controls, it shows in the totals.
    pub fn start_roll(&self, ocean: &str, roll: Value) {
        let mut cloud = self.cloud();
        let account = cloud.oceans[ocean].account.clone();
        cloud.start_roll(&account, ocean, &json!({ "roll": roll })).expect("the roll is accepted");
    }

    /// Decides how the next roll to start will end. Repeated calls queue up.
    pub fn end_next_roll(&self, end: RollEnd) {
        self.cloud().next_roll_ends.push_back(end);
    }

    /// Ends the cluster's running roll now. With a long [`Timing::roll`], a test then sets the pace.
    pub fn end_roll(&self, ocean: &str, end: RollEnd) {
        assert!(self.cloud().end_running_roll(ocean, end), "{ocean} has no running roll");
    }

    /// Carries out a create, an update or a roll that a client once sent, and returns the reply's item. It
    /// shows in the totals, but not in the call log.
    pub fn replay(&self, action: &str, path: &str, body: &Value) -> Value {
        let mut cloud = self.cloud();
        let id = path.trim_end_matches("/roll").rsplit('/').next().unwrap_or_default();
        let reply = match action {
            route::CREATE => cloud.create(ACCOUNT, body, 0),
            route::UPDATE => cloud.update(ACCOUNT, id, body, false),
            route::CREATE_ROLL => cloud.start_roll(ACCOUNT, id, body),
            _ => panic!("{action} cannot be replayed"),
        };
        reply.expect("the call is accepted").remove(0)
    }

    pub fn totals(&self) -> Totals {
        self.cloud().totals.clone()
    }
}
