//! Renaming, renewal and termination, and the meta database that outlives a cluster.

use serde_json::{Value, json};

use super::{
    Tencent,
    cluster::{Home, require_no_flow, status},
    create::check_name,
    flows::Event,
    wire::{Caller, Refusal, Reply, require},
};
use crate::schema::Members;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MetaDbState {
    InUse,
    /// Another cluster uses it too, so it is never isolated.
    Shared,
    Isolated,
    Offline,
}

pub(super) struct MetaDb {
    home: Home,
    pub state: MetaDbState,
}

impl Tencent {
    pub(super) fn rename(&mut self, caller: &Caller, body: &Value) -> Reply {
        check_name(body.text("ClusterName"))?;
        self.idle(caller, body)?;
        self.fleet.known(body.text("InstanceId")).settings.name = body.text("ClusterName").into();
        Ok(json!({}))
    }

    pub(super) fn set_auto_renew(&mut self, caller: &Caller, body: &Value) -> Reply {
        let cluster = self.idle(caller, body)?;
        let ids = body.texts("ResourceIds");
        for id in &ids {
            let node = cluster.nodes.iter().find(|node| node.resource_id == *id);
            let node = node.ok_or_else(|| {
                Refusal::new("InvalidParameter.InvalidResourceIds", format!("No node {id}."))
            })?;
            require(
                node.flags.prepaid,
                "InvalidParameter.InvalidInstanceChargeType",
                &format!("{id} is hourly."),
            )?;
        }
        let nodes = &mut self.fleet.known(body.text("InstanceId")).nodes;
        for node in nodes.iter_mut().filter(|node| ids.contains(&&*node.resource_id)) {
            node.flags.auto_renew = body["RenewFlag"] == "NOTIFY_AND_AUTO_RENEW";
        }
        Ok(json!({}))
    }

    pub(super) fn terminate(&mut self, caller: &Caller, body: &Value) -> Reply {
        let id = body.text("InstanceId");
        let cluster = self.existing(&caller.home, id)?;
        let is_at_rest =
            matches!(cluster.status, status::RUNNING | status::CREATE_FAILED | status::SCALE_OUT_FAILED);
        require_no_flow((is_at_rest || cluster.is_isolated()) && !cluster.runs_a_flow())?;
        let (status, event) = if cluster.is_isolated() {
            (status::RECLAIMING, Event::Gone)
        } else if cluster.settings.prepaid {
            (status::ISOLATING, Event::Isolated)
        } else {
            (status::TERMINATING, Event::Gone)
        };
        let stale_until = self.readings.lags_after_terminate.then(|| self.now + self.timing.lag);
        let cluster = self.fleet.known(id);
        cluster.stale_status = stale_until.map(|until| (cluster.status, until));
        cluster.status = status;
        self.terminated.insert(id.into());
        self.schedule(id, self.timing.terminate, event);
        Ok(json!({}))
    }

    pub(super) fn remove(&mut self, id: &str) {
        let cluster = self.fleet.remove(id).unwrap_or_else(|| panic!("no cluster {id}"));
        self.isolate_meta_db(cluster.meta_db);
    }

    pub(super) fn buy_meta_db(&mut self, home: &Home) -> String {
        let id = self.random.id("cdb");
        self.meta_dbs.insert(id.clone(), MetaDb { home: home.clone(), state: MetaDbState::InUse });
        id
    }

    pub(super) fn isolate_meta_db(&mut self, id: Option<String>) {
        if let Some(db) =
            id.and_then(|id| self.meta_dbs.get_mut(&id)).filter(|db| db.state == MetaDbState::InUse)
        {
            db.state = MetaDbState::Isolated;
        }
    }

    pub(super) fn take_meta_dbs_offline(&mut self, caller: &Caller, body: &Value) -> Reply {
        let ids = body.texts("InstanceIds");
        for id in &ids {
            let db = self
                .meta_dbs
                .get(*id)
                .filter(|db| db.home == caller.home && db.state != MetaDbState::Offline);
            let db = db.ok_or_else(|| {
                Refusal::new("InvalidParameter.InstanceNotFound", format!("No instance {id}."))
            })?;
            require(
                db.state == MetaDbState::Isolated,
                "OperationDenied.WrongStatus",
                &format!("{id} is not isolated."),
            )?;
        }
        for id in ids {
            self.meta_dbs.entry(id.into()).and_modify(|db| db.state = MetaDbState::Offline);
        }
        Ok(json!({}))
    }
}
