//! What a test can do behind the client's back, and what it can see.

use std::{collections::BTreeMap, time::Duration};

use serde_json::Value;

use super::{
    FlowEnd, MetaDbState, NodeFlags, REGION, Readings, Role, Settings, TemporaryKey, TencentSim, Timing,
    Totals, Trust, UIN,
    cluster::Home,
    identity::Principal,
    model::check_body,
    wire::{Action, Caller},
};

impl TencentSim {
    pub fn set_readings(&self, readings: Readings) {
        self.cloud().readings = readings;
    }

    pub fn set_timing(&self, timing: Timing) {
        self.cloud().timing = timing;
    }

    /// Switches the limit of 20 calls a second for each account and action. It is on at first.
    pub fn set_rate_limit(&self, enabled: bool) {
        self.cloud().recent_calls = enabled.then(BTreeMap::new);
    }

    /// Takes orders that lack a release's required components, as recordings of older clients do.
    pub fn waive_required_software(&self) {
        self.cloud().requires_software = false;
    }

    /// Lists show this in place of one member of the cluster or node with this id.
    pub fn garble(&self, id: &str, member: &str, value: Value) {
        self.cloud().odd_members.insert(id.into(), (member.into(), value));
    }

    /// Ends [`Self::garble`].
    pub fn ungarble(&self, id: &str) {
        self.cloud().odd_members.remove(id);
    }

    /// Adds an account, or rotates its key.
    pub fn set_account(&self, uin: &str, secret_id: &str, secret_key: &str) {
        self.cloud().identities.set_account(uin, secret_id, secret_key);
    }

    /// Adds a role to an account, or changes whom it trusts. Returns its ARN.
    pub fn set_role(&self, uin: &str, name: &str, trust: Trust) -> String {
        let arn = format!("qcs::cam::uin/{uin}:roleName/{name}");
        self.cloud().identities.roles.insert(arn.clone(), (uin.into(), trust));
        arn
    }

    /// Cuts every later role session short, whatever lifetime is asked for.
    pub fn set_longest_session(&self, lifetime: Duration) {
        self.cloud().identities.longest_session = Some(lifetime);
    }

    pub fn temporary_key(&self, uin: &str, lifetime: Duration) -> TemporaryKey {
        self.cloud().issue_key(Principal::account(uin), lifetime)
    }

    /// Makes a running cluster in the default account and region from a CreateInstance body. Returns its id.
    pub fn seed(&self, order: &Value) -> String {
        self.seed_in(UIN, REGION, order)
    }

    pub fn seed_in(&self, uin: &str, region: &str, order: &Value) -> String {
        let mut cloud = self.cloud();
        let draft =
            check_body("CreateInstance", order).and_then(|()| cloud.draft(&Home::new(uin, region), order));
        let (id, work) = cloud.establish(draft.expect("a valid order"), order);
        cloud.complete(&id, work);
        id
    }

    /// The clusters of every account and region as items of DescribeInstances, with no lag.
    pub fn clusters(&self) -> Vec<Value> {
        let cloud = self.cloud();
        cloud.fleet.all().map(|cluster| cloud.render_cluster(cluster)).collect()
    }

    pub fn cluster(&self, id: &str) -> Option<Value> {
        let cloud = self.cloud();
        cloud.fleet.get(id).map(|cluster| cloud.render_cluster(cluster))
    }

    pub fn edit(&self, id: &str, change: impl FnOnce(&mut Settings)) {
        change(&mut self.cloud().fleet.known(id).settings);
    }

    /// The status stays until the cluster's running flow, or its next one, changes it.
    pub fn set_status(&self, id: &str, status: i64) {
        self.cloud().fleet.known(id).status = status;
    }

    pub fn remove(&self, id: &str) {
        self.cloud().remove(id);
    }

    /// The tag service's copy of the tags. EMR's copy is in [`Self::cluster`].
    pub fn tags(&self, id: &str) -> BTreeMap<String, String> {
        self.cloud().fleet.known(id).tags.clone()
    }

    /// Changes the tags, unchecked, and makes both copies agree.
    pub fn edit_tags(&self, id: &str, change: impl FnOnce(&mut BTreeMap<String, String>)) {
        let mut cloud = self.cloud();
        let cluster = cloud.fleet.known(id);
        change(&mut cluster.tags);
        cluster.emr_tags = cluster.tags.clone();
        let (home, tags) = (cluster.home.clone(), cluster.tags.clone());
        cloud.learn_tags(&home, &tags);
    }

    /// The cluster's nodes as items of DescribeClusterNodes. It has none until it has been created.
    pub fn nodes(&self, id: &str) -> Vec<Value> {
        let cloud = self.cloud();
        cloud.render_nodes(cloud.fleet.get(id).unwrap_or_else(|| panic!("no cluster {id}")))
    }

    /// The `ins-…` ids of one role's nodes, oldest first.
    pub fn node_ids(&self, id: &str, role: Role) -> Vec<String> {
        let mut cloud = self.cloud();
        cloud
            .fleet
            .known(id)
            .nodes
            .iter()
            .filter(|node| node.role == role)
            .map(|node| node.id.clone())
            .collect()
    }

    /// Adds nodes to the primary zone at once, and returns their ids.
    pub fn add_nodes(&self, id: &str, role: Role, count: usize) -> Vec<String> {
        self.add_flagged_nodes(id, role, count, NodeFlags::default())
    }

    /// Adds task nodes as the cloud's autoscaler would.
    pub fn add_autoscaler_nodes(&self, id: &str, count: usize) -> Vec<String> {
        self.add_flagged_nodes(id, Role::Task, count, NodeFlags { autoscaled: true, ..NodeFlags::default() })
    }

    pub fn edit_node(&self, id: &str, node_id: &str, change: impl FnOnce(&mut NodeFlags)) {
        let mut cloud = self.cloud();
        let node = cloud.fleet.known(id).nodes.iter_mut().find(|node| node.id == node_id);
        change(&mut node.unwrap_or_else(|| panic!("no node {node_id}")).flags);
    }

    pub fn remove_node(&self, id: &str, node_id: &str) {
        let mut cloud = self.cloud();
        let nodes = &mut cloud.fleet.known(id).nodes;
        let index = nodes.iter().position(|node| node.id == node_id);
        nodes.remove(index.unwrap_or_else(|| panic!("no node {node_id}")));
    }

    /// Decides how the next flow of CreateInstance, ScaleOutInstance, TerminateClusterNodes or
    /// ModifyResourcesTags will end. Repeated calls queue up.
    pub fn end_next_flow(&self, action: &str, end: FlowEnd) {
        self.cloud().next_flow_ends.entry((action.into(), None)).or_default().push_back(end);
    }

    /// The same, for the cluster of this name only.
    pub fn end_next_flow_of(&self, name: &str, action: &str, end: FlowEnd) {
        self.cloud().next_flow_ends.entry((action.into(), Some(name.into()))).or_default().push_back(end);
    }

    /// Lets the cluster's blocked flow succeed.
    pub fn unblock(&self, id: &str) {
        self.cloud().unblock(id);
    }

    /// Every meta database ever bought, by id.
    pub fn meta_dbs(&self) -> BTreeMap<String, MetaDbState> {
        self.cloud().meta_dbs.iter().map(|(id, db)| (id.clone(), db.state)).collect()
    }

    pub fn set_meta_db_state(&self, db_id: &str, state: MetaDbState) {
        self.cloud().meta_dbs.get_mut(db_id).unwrap_or_else(|| panic!("no meta database {db_id}")).state =
            state;
    }

    /// Carries out a call that a client once sent to the default account and region, and returns the reply.
    /// It shows in the totals and uses up its client token, but is not in the call log.
    pub fn replay(&self, action: &str, body: &Value) -> Value {
        let handler = Action::named(action).unwrap_or_else(|| panic!("no action {action}")).handler;
        let caller = Caller { home: Home::new(UIN, REGION), principal: Principal::account(UIN) };
        handler(&mut self.cloud(), &caller, body).expect("the call is accepted")
    }

    pub fn totals(&self) -> Totals {
        self.cloud().totals
    }

    fn add_flagged_nodes(&self, id: &str, role: Role, count: usize, flags: NodeFlags) -> Vec<String> {
        let mut cloud = self.cloud();
        let cluster = cloud.fleet.known(id);
        let ordered = cluster.ordered.get(&(role, 0)).or(cluster.ordered.values().next());
        let spec = ordered.expect("a cluster is ordered with nodes").0.clone();
        let nodes = cloud.make_nodes((role, 0), &spec, count, flags);
        let ids = nodes.iter().map(|node| node.id.clone()).collect();
        cloud.fleet.known(id).nodes.extend(nodes);
        ids
    }
}
