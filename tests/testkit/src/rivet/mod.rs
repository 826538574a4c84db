//! A running Rivet: the binary, or its controllers as a task of the test.

mod binary;
mod log;
mod task;

use std::process::ExitStatus;
use std::sync::Arc;

pub(crate) use self::binary::Binary;
pub(crate) use self::log::Log;
pub(crate) use self::task::Task;
pub use self::task::{CloudLink, Program, Started, Surroundings};
use crate::wait::eventually;

/// A handle to one process. Clones are cheap, so a hook can hold one and kill it.
#[derive(Clone)]
pub struct Rivet {
    number: usize,
    running: Arc<Running>,
}

pub(crate) enum Running {
    Binary(Binary),
    Task(Task),
}

impl Rivet {
    pub(crate) fn new(number: usize, running: Running) -> Self {
        Self { number, running: Arc::new(running) }
    }

    /// Its place among the processes that the world has started, from 0. A restart takes a new number.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn pid(&self) -> u32 {
        match &*self.running {
            Running::Binary(binary) => binary.process.lock().id(),
            Running::Task(_) => panic!("in virtual time Rivet is no process of its own"),
        }
    }

    /// Its output so far. In virtual time, that includes the lines of any Rivet that ran beside it.
    pub fn log(&self) -> String {
        match &*self.running {
            Running::Binary(binary) => binary.process.lock().log(),
            Running::Task(task) => task.log(),
        }
    }

    pub fn log_tail(&self) -> String {
        crate::process::tail(&self.log())
    }

    /// `None` while it runs.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        match &*self.running {
            Running::Binary(binary) => binary.process.lock().exit_status(),
            Running::Task(task) => task.exit_status(),
        }
    }

    /// As SIGKILL does. Once it returns, Rivet sends nothing more.
    pub fn kill(&self) {
        match &*self.running {
            Running::Binary(binary) => binary.process.lock().kill(),
            Running::Task(task) => task.kill(),
        }
    }

    /// As SIGTERM does. Follow with `until_exited`.
    pub fn terminate(&self) {
        match &*self.running {
            Running::Binary(binary) => binary.process.lock().terminate(),
            Running::Task(task) => task.terminate(),
        }
    }

    pub async fn until_exited(&self) -> ExitStatus {
        eventually(async || self.exit_status()).await.expect("Rivet did not exit")
    }

    pub async fn until_ready(&self) {
        let ready = eventually(async || {
            if let Some(status) = self.exit_status() {
                panic!("Rivet ended before it was ready, with {status}");
            }
            let is_ready = match &*self.running {
                Running::Binary(binary) => binary.probe("/readyz").await == Some(200),
                Running::Task(task) => task.is_ready(),
            };
            is_ready.then_some(())
        });
        ready.await.expect("Rivet did not become ready");
    }

    /// The HTTP status of `/healthz` or `/readyz`, or `None` if nothing answers.
    pub async fn probe(&self, path: &str) -> Option<u16> {
        match &*self.running {
            Running::Binary(binary) => binary.probe(path).await,
            Running::Task(_) => panic!("in virtual time Rivet serves no probes"),
        }
    }

    /// The text of `/metrics`.
    pub async fn metrics(&self) -> String {
        match &*self.running {
            Running::Binary(binary) => binary.metrics().await,
            Running::Task(task) => task.metrics(),
        }
    }
}
