//! Adding and removing nodes.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    Role, Tencent,
    cluster::{Cluster, status},
    create::check_payment,
    flows::Work,
    tags,
    wire::{Caller, Refusal, Reply, require},
};
use crate::schema::Members;

const MAX_TASK_NODES_PER_ORDER: usize = 20;

impl Tencent {
    pub(super) fn scale_out(&mut self, caller: &Caller, body: &Value) -> Reply {
        let flags = check_payment(body)?;
        let counts = Role::ALL.map(|role| (role, body.count(&format!("{}Count", role.name()))));
        let wanted: Vec<_> = counts.into_iter().filter(|(_, count)| *count > 0).collect();
        let [(role, count)] = wanted[..] else {
            return Err(Refusal::new(
                "InvalidParameter.InvalidCountNum",
                "An order adds nodes of exactly one role.",
            ));
        };
        let is_modest = role != Role::Task || count <= MAX_TASK_NODES_PER_ORDER;
        require(is_modest, "InvalidParameter.InvalidTaskCount", "An order adds at most 20 task nodes.")?;

        let cluster = self.idle(caller, body)?;
        let can_pay = cluster.settings.prepaid || !flags.prepaid;
        require(can_pay, "InvalidParameter.InvalidPaymode", "An hourly cluster takes no prepaid nodes.")?;
        let zone = named_zone(cluster, body)?;
        let subnet = body["SubnetId"].as_str().unwrap_or(&cluster.zones[0].subnet);
        require(
            subnet == cluster.zones[zone].subnet,
            "InvalidParameter.InvalidSubnetId",
            "Not this zone's subnet.",
        )?;
        self.check_order_tags(&caller.home, &tags::parse(body.list("Tags"))?)?;
        let default =
            cluster.sizes.iter().find(|size| size.is_of((role, zone), flags.prepaid) && size.is_default);
        let spec = default.map(|size| size.spec.clone()).ok_or_else(|| {
            Refusal::new("ResourceUnavailable.ResourceSpecNotDefaultSpec", "The role has no default spec.")
        })?;

        let id = body.text("InstanceId");
        let nodes = self.make_nodes((role, zone), &spec, count, flags);
        self.fleet.known(id).status =
            if role == Role::Router { status::ADDING_ROUTERS } else { status::SCALING_OUT };
        let flow = self.start_flow(id, Work::ScaleOut(nodes));
        Ok(json!({
            "InstanceId": id,
            "ClientToken": body.text("ClientToken"),
            "FlowId": 0,
            "TraceId": flow.trace_id,
            "BillId": format!("9{:022}", flow.id),
            "DealNames": [format!("8{:022}", flow.id)],
        }))
    }

    pub(super) fn scale_in(&mut self, caller: &Caller, body: &Value) -> Reply {
        let cluster = self.idle(caller, body)?;
        let role = named_role(body, "NodeFlag");
        let ids: BTreeSet<_> = body.texts("CvmInstanceIds").into_iter().map(String::from).collect();
        for id in &ids {
            let node = cluster.nodes.iter().find(|node| node.id == *id);
            let node = node.ok_or_else(|| {
                Refusal::new("ResourceNotFound.CvmInstanceNotFound", format!("No node {id}."))
            })?;
            require(
                node.role == role,
                "InvalidParameter.InvalidNodeFlag",
                &format!("{id} has another role."),
            )?;
            require(!node.flags.protected, "UnsupportedOperation", &format!("{id} cannot be destroyed."))?;
        }
        require(
            ids.len() <= cluster.spare(role),
            "InvalidParameter.InvalidNodeCount",
            "Too few nodes would remain.",
        )?;

        let id = body.text("InstanceId");
        self.fleet.known(id).status = match role {
            Role::Core => status::REMOVING_CORES,
            Role::Task => status::REMOVING_TASKS,
            Role::Router => status::REMOVING_ROUTERS,
            Role::Master | Role::Common => status::SCALING_IN,
        };
        Ok(json!({ "FlowId": self.start_flow(id, Work::ScaleIn(ids.into_iter().collect())).id }))
    }
}

pub(super) fn named_role(body: &Value, member: &str) -> Role {
    Role::named(body.text(member)).expect("the model allows only roles")
}

/// The index of the zone that `ZoneId` names, or of the primary one.
pub(super) fn named_zone(cluster: &Cluster, body: &Value) -> Result<usize, Refusal> {
    let Some(id) = body["ZoneId"].as_i64() else { return Ok(0) };
    let index = cluster.zones.iter().position(|zone| zone.id == id);
    index.ok_or_else(|| Refusal::new("InvalidParameter.InvalidZone", "The cluster is not in this zone."))
}
