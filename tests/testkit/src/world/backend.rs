//! The two ways to run a world: real programs in real time, or tasks in virtual time.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use rivet_clouds::Server;
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::{Vendor, World};
use crate::control_plane::{Lease, write_kubeconfig};
use crate::process::ScratchDir;
use crate::rivet::{Binary, CloudLink, Log, Program, Running, Surroundings, Task};

pub(super) enum Backend {
    Real(Box<Real>),
    Virtual { program: Program, log: Log },
}

/// The binary, a control plane, and the simulators behind sockets.
pub(super) struct Real {
    pub binary: PathBuf,
    pub env: Vec<(String, String)>,
    pub token: String,
    pub spot_server: Server,
    pub tencent_server: Server,
    pub dir: ScratchDir,
    pub plane: Lease,
}

impl World {
    #[track_caller]
    pub(super) fn real(&self) -> &Real {
        match &self.backend {
            Backend::Real(real) => real,
            Backend::Virtual { .. } => {
                panic!("this needs real programs and sockets; put the test in tests/e2e")
            }
        }
    }

    /// Where a simulator listens.
    pub fn endpoint(&self, vendor: Vendor) -> &str {
        match vendor {
            Vendor::Spot => self.real().spot_server.url(),
            Vendor::Tencent => self.real().tencent_server.url(),
        }
    }

    /// A folder for the test's own files, removed with the world.
    pub fn dir(&self) -> &Path {
        self.real().dir.path()
    }

    pub(super) fn launch(&self, number: usize, flags: Vec<String>) -> Result<Running> {
        Ok(match &self.backend {
            Backend::Real(real) => Running::Binary(self.launch_binary(real, number, &flags)?),
            Backend::Virtual { program, log } => {
                Running::Task(self.launch_task(*program, log, number, flags))
            }
        })
    }

    fn launch_binary(&self, real: &Real, number: usize, flags: &[String]) -> Result<Binary> {
        let file = |extension| self.dir().join(format!("rivet-{number}.{extension}"));
        let cluster = json!({"server": format!("http://{}", self.proxy.listen(number)?)});
        write_kubeconfig(&file("kubeconfig"), cluster, &real.token)?;

        let mut command = Command::new(&real.binary);
        // No setting of the user's may lead it to a real cluster or cloud.
        command.env_clear().envs(real.env.iter().cloned()).env("KUBECONFIG", file("kubeconfig"));
        command.args(["--spot-endpoint", self.endpoint(Vendor::Spot)]);
        command.args(["--tencentcloud-endpoint", self.endpoint(Vendor::Tencent)]);
        command.args(flags);
        Binary::spawn(command, &file("log"))
    }

    fn launch_task(&self, program: Program, log: &Log, number: usize, flags: Vec<String>) -> Task {
        let death = CancellationToken::new();
        let surroundings = Surroundings {
            number,
            flags,
            now: self.now(),
            kubernetes: self.proxy.client(number, death.clone()),
            spot: CloudLink::new(&self.spot, &death),
            tencent: CloudLink::new(&self.tencent, &death),
            stop: CancellationToken::new(),
        };
        Task::spawn(program, surroundings, death, log.clone())
    }
}
