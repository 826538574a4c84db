//! Child processes and scratch folders that never outlive this process, however it ends.
//!
//! Each has a watchdog: a shell that waits for a pipe from us to close, and then cleans up. The kernel
//! closes the pipe even on SIGKILL, and for values in a `static`, which are never dropped.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal};

struct Watchdog(Child);

impl Watchdog {
    fn start(cleanup: &str, arguments: &[&Path]) -> Result<Self> {
        let shell = Command::new("sh")
            .args(["-c", &format!("trap '' HUP INT TERM; read -r _; {cleanup}"), "watchdog"])
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A group of its own, which signals to ours do not reach.
            .process_group(0)
            .spawn();
        Ok(Self(shell.context("cannot run sh")?))
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.wait();
    }
}

/// A private temporary folder.
pub struct ScratchDir {
    path: PathBuf,
    _watchdog: Watchdog,
}

impl ScratchDir {
    pub fn new() -> Result<Self> {
        let private = fs::Permissions::from_mode(0o700);
        let dir = tempfile::Builder::new().prefix("rivet-").permissions(private).tempdir()?;
        // The first try can race with a last write by a process that is being killed.
        let watchdog = Watchdog::start(r#"rm -rf "$1" || { sleep 1; rm -rf "$1"; }"#, &[dir.path()])?;
        Ok(Self { path: dir.keep(), _watchdog: watchdog })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A running program, killed on drop.
pub struct Process {
    child: Child,
    log: PathBuf,
    _watchdog: Watchdog,
}

impl Process {
    /// Starts the command with its output appended to the file `log`.
    pub fn spawn(command: &mut Command, log: &Path) -> Result<Self> {
        // The program joins the watchdog's group, so it is never unwatched, and neither are its children.
        let watchdog = Watchdog::start("kill -s KILL 0", &[])?;
        let output = File::options().create(true).append(true).open(log)?;
        let child = command
            .process_group(watchdog.0.id().try_into()?)
            .stdin(Stdio::null())
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Self { child, log: log.to_owned(), _watchdog: watchdog })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Sends SIGTERM, and does not wait.
    pub fn terminate(&mut self) {
        // Once it is reaped, its id may be another process's.
        if self.exit_status().is_none() {
            let _ = rustix::process::kill_process(Pid::from_child(&self.child), Signal::TERM);
        }
    }

    /// Sends SIGKILL, and returns when the process is gone.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    pub fn log_tail(&self) -> String {
        tail(&self.log())
    }
}

/// The last lines of a log.
pub(crate) fn tail(log: &str) -> String {
    const LINES: usize = 40;
    let lines: Vec<_> = log.lines().collect();
    lines[lines.len().saturating_sub(LINES)..].join("\n")
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wait::eventually;

    #[tokio::test]
    async fn a_process_dies_when_only_the_pipe_to_its_watchdog_closes() {
        let dir = ScratchDir::new().unwrap();
        let mut process = Process::spawn(Command::new("sleep").arg("60"), &dir.path().join("log")).unwrap();
        assert!(process.exit_status().is_none());

        drop(process._watchdog.0.stdin.take());

        assert!(eventually(async || process.exit_status()).await.is_some());
    }

    #[test]
    fn a_scratch_folder_goes_with_its_contents() {
        let dir = ScratchDir::new().unwrap();
        let path = dir.path().to_owned();
        fs::write(path.join("file"), "").unwrap();
        drop(dir);
        assert!(!path.exists());
    }
}
