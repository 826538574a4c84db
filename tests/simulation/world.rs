//! Everything outside Rivet.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use fastrand::Rng;
use futures::FutureExt;
use http::{Request, Response};
use parking_lot::Mutex;
use rivet_clouds::{Call, Cloud, Cut, Fault, Outcome, Setup, Sim, SpotSim, TencentSim, spot, tencent};
use rivet_testkit::manifest::{reference, text};
use rivet_testkit::{NAMESPACE, Vendor};
use serde_json::Value;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::api::{self, Store};
use crate::climate::Climate;
use crate::journal::Journal;
use crate::kinds::emr::{self, LOGIN_SECRET};
use crate::referee::CloudObject;
use crate::replies::{Lag, Liar, Spell};
use crate::user::Resource;
use crate::weather::{Fate, Peer, Weather};

/// Where namespaced resources live.
pub const TENANT: &str = "analytics";

pub type Shared = Arc<Mutex<World>>;

pub struct World {
    pub store: Store,
    pub spot: SpotSim,
    pub tencent: TencentSim,
    pub spot_readings: spot::Readings,
    pub tencent_readings: tencent::Readings,
    pub weather: Weather,
    pub journal: Journal,
    pub resources: Vec<Resource>,
    /// Every object that a cloud has ever had, by id.
    pub objects: BTreeMap<String, CloudObject>,
    /// Cancelling it kills the running process.
    pub death: CancellationToken,
    pub is_calm: bool,
    /// When Rivet last tried to write anything, anywhere.
    pub last_write: Instant,
    /// When Rivet last met anything that could excuse a repeated write.
    pub last_upset: Option<Instant>,
    /// How long Rivet stays down after the crash that has just happened, if that is not left to chance.
    pub next_downtime: Option<Duration>,
    /// Rivet has at some time failed to learn which Tencent account it is in.
    pub withheld_identity: bool,
    /// The user answers a failed roll by turning `shouldRoll` off.
    pub gives_up_rolling: bool,
    pub lag: Lag,
    pub spell: Option<Spell>,
    pub liar: Liar,
    /// How long a scale-out takes.
    scale_time: Duration,
}

impl World {
    pub fn new(climate: &Climate, dice: &mut Rng) -> Self {
        let epoch = "2026-03-01T09:00:00Z".parse().expect("a time");
        let Climate { spot_readings, tencent_readings, .. } = *climate;
        let spot = SpotSim::new(Setup { seed: dice.u64(..), epoch, readings: spot_readings });
        let tencent = TencentSim::new(Setup { seed: dice.u64(..), epoch, readings: tencent_readings });
        spot.set_timing(climate.spot_timing);
        spot.set_rate_limit(climate.rate_limit);
        tencent.set_timing(climate.tencent_timing);

        let mut journal = Journal::start();
        journal.note("world", format_args!("{climate:?}"));
        let mut store = Store::new(epoch);
        for object in prerequisites() {
            store.create(object).expect("the name is free");
        }
        Self {
            store,
            spot,
            tencent,
            spot_readings,
            tencent_readings,
            weather: Weather::draw(dice.fork()),
            journal,
            resources: Vec::new(),
            objects: BTreeMap::new(),
            death: CancellationToken::new(),
            is_calm: false,
            last_write: Instant::now(),
            last_upset: None,
            next_downtime: None,
            withheld_identity: false,
            gives_up_rolling: dice.bool(),
            lag: Lag::new(climate.node_list_lag, climate.roll_list_lag),
            spell: None,
            liar: Liar::default(),
            scale_time: climate.tencent_timing.scale,
        }
    }

    /// Notes and counts a trouble that may make Rivet unsure of what it has done.
    pub fn upset(&mut self, actor: &'static str, trouble: &'static str, detail: impl Display) {
        self.last_upset = Some(Instant::now());
        self.journal.deed(actor, trouble, detail);
    }

    pub fn kill(&mut self, how: &'static str) {
        if !self.death.is_cancelled() {
            self.upset("rivet", how, "killed");
            self.death.cancel();
        }
    }

    pub fn calm_down(&mut self) {
        self.weather.clear();
        self.liar.drop_plans();
        self.spell = None;
        self.is_calm = true;
        self.journal.note("world", "the faults stop");
    }

    pub fn count_request(&mut self, peer: Peer, is_write: bool) {
        self.journal.tally.count(peer.name(), if is_write { "requests: writes" } else { "requests: reads" });
        if is_write {
            self.last_write = Instant::now();
        }
    }

    pub fn ask_kube(&mut self, request: &Request<Bytes>, fault: Option<Fault>) -> Result<api::Answer, Cut> {
        let version = self.store.version();
        let answer = api::answer(&mut self.store, &mut self.journal, request, fault);
        if self.store.version() != version {
            self.judge_external_names();
        }
        answer
    }

    pub fn ask_cloud(
        &mut self,
        peer: Peer,
        request: &Request<Bytes>,
        fate: &Fate,
    ) -> Result<Response<Bytes>, Cut> {
        self.undo_brief_drift(peer == Peer::Spot && !request.method().is_safe());
        let (vendor, (reply, call)) = match peer {
            Peer::Spot => (Vendor::Spot, ask(&self.spot, request, fate.fault())),
            _ => (Vendor::Tencent, ask(&self.tencent, request, fate.fault())),
        };
        if !call.is_write {
            return reply.map(|reply| self.distort(&call, fate, reply));
        }
        if call.outcome != Outcome::Intercepted {
            let body = if call.body.is_null() { String::new() } else { call.body.to_string() };
            let account = format_args!("{} {} {:?} {body:.200}", call.action, call.path, call.outcome);
            self.journal.note(peer.name(), account);
        }
        if call.outcome == Outcome::Done {
            let is_new_order = call.action == emr::SCALE_OUT && !self.is_repeated_order(&call);
            self.judge_write(vendor, &call, fate.one_way);
            if is_new_order {
                let id = text(&call.body["InstanceId"]);
                let nodes =
                    self.tencent.nodes(id).iter().map(|node| text(&node["OrderNo"]).to_owned()).collect();
                self.lag.hide_purchase(id, nodes, self.scale_time);
            }
            if call.fault.is_some() && call.action == spot::route::CREATE {
                self.perhaps_imitate(request, &call);
            }
        }
        reply
    }
}

/// The simulators have no latency of their own here, so a request takes effect at once.
pub fn ask<C: Cloud>(
    cloud: &Sim<C>,
    request: &Request<Bytes>,
    fault: Option<Fault>,
) -> (Result<Response<Bytes>, Cut>, Call) {
    if let Some(fault) = fault {
        cloud.inject(fault.on_any());
    }
    let reply = cloud.handle(request.clone()).now_or_never().expect("an answer at once");
    (reply, cloud.take_calls().pop().expect("the call is logged"))
}

fn prerequisites() -> Vec<Value> {
    let secret = |namespace, name: &str, key: &str, value: &str| {
        let mut secret = reference("v1", "Secret", Some(namespace), name);
        secret["data"][key] = BASE64_STANDARD.encode(value).into();
        secret
    };
    let logins =
        [NAMESPACE, TENANT].map(|namespace| secret(namespace, LOGIN_SECRET, "password", "Harbour@5182"));
    let configs = Vendor::ALL.into_iter().flat_map(|vendor| {
        let config = vendor.provider_config("default");
        let name = text(&config["spec"]["credentials"]["secretRef"]["name"]);
        let credentials = secret(NAMESPACE, name, "credentials", &vendor.credentials());
        [credentials, vendor.cluster_provider_config("default"), config]
    });
    configs.chain(logins).collect()
}
