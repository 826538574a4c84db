//! The `rivet` binary as a child process.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use parking_lot::Mutex;

use crate::port::ReservedPort;
use crate::process::Process;

pub(crate) struct Binary {
    pub(super) process: Mutex<Process>,
    metrics_port: ReservedPort,
    health_port: ReservedPort,
    http: reqwest::Client,
}

impl Binary {
    pub fn spawn(mut command: Command, log: &Path) -> Result<Self> {
        let (metrics_port, health_port) = (ReservedPort::new()?, ReservedPort::new()?);
        command.arg("--metrics-bind-address").arg(metrics_port.address().to_string());
        command.arg("--health-probe-bind-address").arg(health_port.address().to_string());
        let process = Mutex::new(Process::spawn(&mut command, log)?);
        Ok(Self { process, metrics_port, health_port, http: crate::loopback_client()? })
    }

    pub(super) async fn probe(&self, path: &str) -> Option<u16> {
        let response = self.http.get(format!("http://{}{path}", self.health_port.address())).send().await;
        Some(response.ok()?.status().as_u16())
    }

    pub(super) async fn metrics(&self) -> String {
        let request = self.http.get(format!("http://{}/metrics", self.metrics_port.address()));
        let text = async { request.send().await?.error_for_status()?.text().await };
        text.await.expect("cannot read Rivet's metrics")
    }
}
