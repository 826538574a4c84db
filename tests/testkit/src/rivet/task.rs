//! Rivet's controllers as a task of the test, which is what lets them run in virtual time.

use std::future::pending;
use std::os::unix::process::ExitStatusExt;
use std::panic::AssertUnwindSafe;
use std::process::ExitStatus;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures::FutureExt;
use futures::future::BoxFuture;
use http::{Request, Response};
use jiff::Timestamp;
use rivet_clouds::{Cloud, Cut, Sim};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Log;

/// To a cloud, each way.
const LATENCY: Duration = Duration::from_millis(2);

/// Wait statuses, as the kernel encodes them.
const SUCCEEDED: i32 = 0;
const KILLED: i32 = 9;
const PANICKED: i32 = 101 << 8;

/// Puts Rivet together. The tests supply it, so that this crate does not depend on the product.
pub type Program = fn(Surroundings) -> Started;

/// What a process would find around it.
pub struct Surroundings {
    /// See [`super::Rivet::number`].
    pub number: usize,
    pub flags: Vec<String>,
    pub now: Timestamp,
    pub kubernetes: kube::Client,
    pub spot: CloudLink,
    pub tencent: CloudLink,
    /// Cancelled in place of SIGTERM.
    pub stop: CancellationToken,
}

pub struct Started {
    /// Dropping it must end everything.
    pub run: BoxFuture<'static, ()>,
    pub is_ready: Box<dyn Fn() -> bool + Send + Sync>,
    pub metrics: Box<dyn Fn() -> String + Send + Sync>,
}

type Reply = Result<Response<Bytes>, Cut>;

/// One Rivet's way to a simulated cloud.
#[derive(Clone)]
pub struct CloudLink {
    deliver: Arc<dyn Fn(Request<Bytes>) -> BoxFuture<'static, Reply> + Send + Sync>,
    death: CancellationToken,
}

impl CloudLink {
    pub(crate) fn new<C: Cloud>(cloud: &Sim<C>, death: &CancellationToken) -> Self {
        let cloud = cloud.clone();
        let deliver = move |request| {
            let cloud = cloud.clone();
            async move {
                sleep(LATENCY).await;
                let reply = cloud.handle(request).await;
                sleep(LATENCY).await;
                reply
            }
            .boxed()
        };
        Self { deliver: Arc::new(deliver), death: death.clone() }
    }

    pub async fn send(&self, request: Request<Bytes>) -> Reply {
        if self.death.is_cancelled() {
            return pending().await;
        }
        // A task of its own, because a request that has left arrives whatever becomes of its sender.
        tokio::spawn((self.deliver)(request)).await.unwrap_or(Err(Cut))
    }
}

pub(crate) struct Task {
    stop: CancellationToken,
    death: CancellationToken,
    end: Arc<OnceLock<End>>,
    log: Log,
    log_start: usize,
    is_ready: Box<dyn Fn() -> bool + Send + Sync>,
    metrics: Box<dyn Fn() -> String + Send + Sync>,
}

struct End {
    status: ExitStatus,
    log_position: usize,
}

impl End {
    fn now(status: i32, log: &Log) -> Self {
        Self { status: ExitStatus::from_raw(status), log_position: log.position() }
    }
}

impl Task {
    /// The links in `surroundings` must go silent when `death` is cancelled.
    pub fn spawn(program: Program, surroundings: Surroundings, death: CancellationToken, log: Log) -> Self {
        let (stop, log_start) = (surroundings.stop.clone(), log.position());
        let Started { run, is_ready, metrics } = program(surroundings);
        let task = Self { stop, death, end: Arc::default(), log, log_start, is_ready, metrics };
        let (death, end, log) = (task.death.clone(), task.end.clone(), task.log.clone());
        tokio::spawn(async move {
            if let Some(outcome) = death.run_until_cancelled(AssertUnwindSafe(run).catch_unwind()).await {
                end.get_or_init(|| End::now(if outcome.is_ok() { SUCCEEDED } else { PANICKED }, &log));
                death.cancel();
            }
        });
        task
    }

    pub(super) fn log(&self) -> String {
        let end = self.end.get().map_or_else(|| self.log.position(), |end| end.log_position);
        self.log.between(self.log_start, end)
    }

    pub(super) fn exit_status(&self) -> Option<ExitStatus> {
        self.end.get().map(|end| end.status)
    }

    pub(super) fn kill(&self) {
        self.end.get_or_init(|| End::now(KILLED, &self.log));
        self.death.cancel();
    }

    pub(super) fn terminate(&self) {
        self.stop.cancel();
    }

    pub(super) fn is_ready(&self) -> bool {
        (self.is_ready)()
    }

    pub(super) fn metrics(&self) -> String {
        (self.metrics)()
    }
}
