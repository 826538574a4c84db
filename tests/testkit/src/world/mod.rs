//! Everything that one test needs.

mod backend;
mod builder;
mod clouds;
mod objects;
mod quiet;
mod waiting;

use std::fmt::Display;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use rivet_clouds::{SpotSim, TencentSim};

use self::backend::Backend;
pub use self::builder::WorldBuilder;
pub use self::clouds::Vendor;
pub use self::waiting::Condition;
use crate::api::Api;
use crate::control_plane::ControlPlane;
use crate::proxy::ApiProxy;
use crate::rivet::{Program, Rivet};

/// A clean API server, both simulated clouds, and Rivet between them.
///
/// The simulators and the proxy run on the test's own runtime, so a test must not block it. When a test
/// panics, the world prints Rivet's log and its last requests.
pub struct World {
    pub spot: SpotSim,
    pub tencent: TencentSim,
    pub proxy: ApiProxy,
    poll: Duration,
    flags: Vec<String>,
    rivets: Mutex<Vec<Rivet>>,
    api: Api,
    backend: Backend,
}

impl World {
    /// Starts a world around this `rivet` binary, or the one that `RIVET_BINARY` names.
    pub async fn start(binary: impl Into<PathBuf>) -> Self {
        Self::builder(binary).start().await
    }

    /// A world in real time: the binary, with a provider's rights on a real control plane.
    pub fn builder(binary: impl Into<PathBuf>) -> WorldBuilder {
        WorldBuilder::in_real_time(binary.into())
    }

    /// A world under tokio's paused clock: Rivet as a task, and an API server in memory.
    ///
    /// It has no control plane, `kubectl`, sockets, files or environment. Helpers that need those panic.
    pub fn in_virtual_time(program: Program) -> WorldBuilder {
        WorldBuilder::in_virtual_time(program)
    }

    pub fn control_plane(&self) -> &ControlPlane {
        &self.real().plane
    }

    /// The time, as Rivet, the API server and the clouds have it.
    pub fn now(&self) -> Timestamp {
        self.spot.now()
    }

    /// The administrator's client, for calls that are expected to fail or have no helper.
    pub fn api(&self) -> &Api {
        &self.api
    }

    /// The Rivet that was started last.
    pub fn rivet(&self) -> Rivet {
        self.rivets.lock().last().cloned().expect("Rivet has not been started")
    }

    /// The output of every Rivet so far.
    pub fn rivet_log(&self) -> String {
        self.rivets.lock().iter().map(Rivet::log).collect()
    }

    /// Starts Rivet, and waits until it is ready.
    pub async fn start_rivet(&self) -> Rivet {
        let rivet = self.spawn_rivet(&[]);
        rivet.until_ready().await;
        rivet
    }

    /// Kills the Rivet that was started last, if it still runs, and starts another.
    pub async fn restart_rivet(&self) -> Rivet {
        self.rivet().kill();
        self.start_rivet().await
    }

    /// Starts a Rivet with these further flags, beside any that run. It does not wait for readiness.
    pub fn spawn_rivet(&self, flags: &[&str]) -> Rivet {
        let mut all = vec![format!("--poll={}ms", self.poll.as_millis())];
        all.extend(self.flags.iter().cloned().chain(flags.iter().map(|&flag| flag.to_owned())));
        let mut rivets = self.rivets.lock();
        let number = rivets.len();
        let rivet = Rivet::new(number, self.launch(number, all).or_fail("cannot start Rivet"));
        rivets.push(rivet.clone());
        rivet
    }

    /// Kills the API server. Until it is started again, the helpers that read objects panic.
    pub fn stop_api_server(&self) {
        // The controller manager backs off meanwhile, and would keep the next test waiting.
        self.real().plane.retire();
        self.real().plane.stop_api_server();
    }

    pub async fn start_api_server(&self) {
        self.real().plane.retire();
        self.real().plane.start_api_server().await.or_fail("cannot start the API server again");
    }

    fn print_last_words(&self) {
        const REQUESTS: usize = 15;
        const RIVETS: usize = 2;

        let requests = self.proxy.requests();
        eprintln!("--- Rivet's last requests to the API server");
        for request in &requests[requests.len().saturating_sub(REQUESTS)..] {
            eprintln!("{request}");
        }
        let rivets = self.rivets.lock();
        for rivet in &rivets[rivets.len().saturating_sub(RIVETS)..] {
            let state = rivet.exit_status().map_or("running".to_owned(), |status| status.to_string());
            eprintln!("--- the end of the log of Rivet {} ({state})\n{}", rivet.number(), rivet.log_tail());
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if thread::panicking() {
            self.print_last_words();
        }
        // A hook may still hold a handle, and the next test must have the control plane to itself.
        self.rivets.get_mut().iter().for_each(Rivet::kill);
    }
}

/// `expect`, with the chain of causes in place of debug output.
trait OrFail<T> {
    fn or_fail(self, what: impl Display) -> T;
}

impl<T, E: Into<anyhow::Error>> OrFail<T> for Result<T, E> {
    #[track_caller]
    fn or_fail(self, what: impl Display) -> T {
        match self {
            Ok(value) => value,
            Err(error) => panic!("{what}: {:#}", error.into()),
        }
    }
}
