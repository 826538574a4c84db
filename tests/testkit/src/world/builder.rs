//! Setting a world up.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use parking_lot::Mutex;
use rivet_clouds::{SpotSim, TencentSim, spot, tencent};

use super::backend::{Backend, Real};
use super::clouds::Vendor;
use super::{OrFail, World};
use crate::api::Api;
use crate::control_plane::Lease;
use crate::memory::MemoryServer;
use crate::process::ScratchDir;
use crate::proxy::ApiProxy;
use crate::rbac;
use crate::rivet::{Log, Program};
use crate::wait::is_time_virtual;

const REAL_POLL: Duration = Duration::from_millis(300);
/// A few of these outlast Rivet's short waits, and half an hour of them is still quick to run.
const VIRTUAL_POLL: Duration = Duration::from_secs(3);

enum Subject {
    Binary(PathBuf),
    Program(Program),
}

#[must_use]
pub struct WorldBuilder {
    subject: Subject,
    poll: Duration,
    flags: Vec<String>,
    env: Vec<(String, String)>,
    spot: SpotSim,
    tencent: TencentSim,
    start_rivet: bool,
    provider_configs: bool,
    keep_control_plane: bool,
    crds: bool,
}

impl WorldBuilder {
    pub(super) fn in_real_time(binary: PathBuf) -> Self {
        let binary =
            env::var_os("RIVET_BINARY").filter(|path| !path.is_empty()).map_or(binary, PathBuf::from);
        Self::new(Subject::Binary(binary), REAL_POLL).env("POD_NAMESPACE", rbac::NAMESPACE)
    }

    pub(super) fn in_virtual_time(program: Program) -> Self {
        Self::new(Subject::Program(program), VIRTUAL_POLL)
    }

    fn new(subject: Subject, poll: Duration) -> Self {
        Self {
            subject,
            poll,
            flags: Vec::new(),
            env: Vec::new(),
            spot: SpotSim::default(),
            tencent: TencentSim::default(),
            start_rivet: true,
            provider_configs: true,
            keep_control_plane: true,
            crds: true,
        }
    }

    /// Sets `--poll`, which is otherwise 300 ms in real time and 3 s in virtual time.
    pub fn poll(mut self, interval: Duration) -> Self {
        self.poll = interval;
        self
    }

    /// Adds flags for every Rivet of this world.
    pub fn flags(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        self
    }

    /// Adds to Rivet's environment, which otherwise holds only `KUBECONFIG` and `POD_NAMESPACE`.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn spot_readings(self, readings: spot::Readings) -> Self {
        self.spot.set_readings(readings);
        self
    }

    pub fn tencent_readings(self, readings: tencent::Readings) -> Self {
        self.tencent.set_readings(readings);
        self
    }

    /// Leaves it to the test to call [`World::start_rivet`].
    pub fn without_rivet(self) -> Self {
        Self { start_rivet: false, ..self }
    }

    /// Leaves out the `default` ProviderConfigs and their Secrets.
    pub fn without_provider_configs(self) -> Self {
        Self { provider_configs: false, ..self }
    }

    /// Starts a control plane of its own that has no CRDs, for a test that installs them.
    pub fn without_crds(self) -> Self {
        Self { crds: false, ..self.without_provider_configs() }
    }

    /// Stops the control plane with the world, instead of keeping it for the next one.
    pub fn single_use(self) -> Self {
        Self { keep_control_plane: false, ..self }
    }

    pub async fn start(self) -> World {
        let world = self.assemble().await.or_fail("cannot set the world up");
        if self.provider_configs {
            for vendor in Vendor::ALL {
                world.apply(&vendor.credentials_secret()).await;
                world.apply(&vendor.provider_config("default")).await;
                world.apply(&vendor.cluster_provider_config("default")).await;
            }
        }
        if self.start_rivet {
            world.start_rivet().await;
        }
        world
    }

    async fn assemble(&self) -> Result<World> {
        match &self.subject {
            Subject::Binary(binary) => self.assemble_real(binary).await,
            Subject::Program(program) => self.assemble_virtual(*program),
        }
    }

    async fn assemble_real(&self, binary: &Path) -> Result<World> {
        let plane = if self.crds { Lease::acquire().await? } else { Lease::without_crds().await? };
        if !self.keep_control_plane {
            plane.retire();
        }
        let (api, upstream) = (plane.admin()?, plane.client(None)?);
        let real = Real {
            binary: binary.to_owned(),
            env: self.env.clone(),
            token: rbac::provider_token(&api).await?,
            spot_server: self.spot.serve().await?,
            tencent_server: self.tencent.serve().await?,
            dir: ScratchDir::new()?,
            plane,
        };
        Ok(self.world(api, upstream, Backend::Real(Box::new(real))))
    }

    fn assemble_virtual(&self, program: Program) -> Result<World> {
        ensure!(is_time_virtual(), "the test needs #[tokio::test(start_paused = true)]");
        ensure!(self.env.is_empty(), "in virtual time Rivet has no environment of its own");
        ensure!(self.crds, "the API server in memory always has the CRDs");
        let server = MemoryServer::start(self.spot.now());
        let backend = Backend::Virtual { program, log: Log::capture() };
        Ok(self.world(Api::new(server.client()), server.client(), backend))
    }

    /// `upstream` carries Rivet's requests on from the proxy.
    fn world(&self, api: Api, upstream: kube::Client, backend: Backend) -> World {
        World {
            spot: self.spot.clone(),
            tencent: self.tencent.clone(),
            proxy: ApiProxy::new(upstream),
            poll: self.poll,
            flags: self.flags.clone(),
            rivets: Mutex::default(),
            api,
            backend,
        }
    }
}
