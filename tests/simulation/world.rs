//! Everything outside Rivet.

use std::collections::BTreeMap;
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
use crate::journal::Journal;
use crate::kinds::emr::LOGIN_SECRET;
use crate::referee::CloudObject;
use crate::user::Resource;
use crate::weather::{Peer, Weather, pick, seconds};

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
    /// For how long EMR may repeat a list of nodes, which then trails the end of a flow.
    node_list_lag: Duration,
    node_lists: BTreeMap<Bytes, (Instant, Response<Bytes>)>,
}

impl World {
    pub fn draw(dice: &mut Rng) -> Self {
        let epoch = "2026-03-01T09:00:00Z".parse().expect("a time");
        let (spot_readings, tencent_readings) =
            (spot::Readings::random(dice.u64(..)), tencent::Readings::random(dice.u64(..)));
        let spot = SpotSim::new(Setup { seed: dice.u64(..), epoch, readings: spot_readings });
        let tencent = TencentSim::new(Setup { seed: dice.u64(..), epoch, readings: tencent_readings });
        let spot_timing = spot::Timing { roll: seconds(dice, 60..480), lag: seconds(dice, 1..30) };
        let tencent_timing = tencent::Timing {
            create: seconds(dice, 240..720),
            scale: seconds(dice, 180..1200),
            retag: seconds(dice, 2..60),
            terminate: seconds(dice, 30..240),
            lag: seconds(dice, 1..180),
        };
        let rate_limit = pick(dice, &[None, Some(100), Some(10)]);
        let node_list_lag = pick(dice, &[Duration::ZERO, tencent_timing.lag]);
        spot.set_timing(spot_timing);
        spot.set_rate_limit(rate_limit);
        tencent.set_timing(tencent_timing);

        let mut journal = Journal::start();
        journal.note("spot", format_args!("{spot_timing:?} limit {rate_limit:?} {spot_readings:?}"));
        journal
            .note("tencent", format_args!("{tencent_timing:?} nodes {node_list_lag:?} {tencent_readings:?}"));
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
            node_list_lag,
            node_lists: BTreeMap::new(),
        }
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
        fault: Option<Fault>,
    ) -> Result<Response<Bytes>, Cut> {
        let is_honest = fault.is_none();
        let (vendor, (reply, call)) = match peer {
            Peer::Spot => (Vendor::Spot, ask(&self.spot, request, fault)),
            _ => (Vendor::Tencent, ask(&self.tencent, request, fault)),
        };
        if call.is_write && call.outcome != Outcome::Intercepted {
            let body = if call.body.is_null() { String::new() } else { call.body.to_string() };
            let account = format_args!("{} {} {:?} {body:.200}", call.action, call.path, call.outcome);
            self.journal.note(peer.name(), account);
            if call.outcome == Outcome::Done {
                self.judge_write(vendor, &call);
                if !is_honest && call.action == spot::route::CREATE {
                    self.perhaps_imitate(request, &call);
                }
            }
        }
        match reply {
            Ok(fresh) if is_honest && call.action == "DescribeClusterNodes" => {
                Ok(self.lagging(request, fresh))
            }
            reply => reply,
        }
    }

    fn lagging(&mut self, request: &Request<Bytes>, fresh: Response<Bytes>) -> Response<Bytes> {
        self.node_lists.retain(|_, (read, _)| read.elapsed() < self.node_list_lag);
        self.node_lists.entry(request.body().clone()).or_insert((Instant::now(), fresh)).1.clone()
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
