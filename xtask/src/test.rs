//! `cargo xtask test`

use std::env;
use std::ffi::OsString;

use anyhow::Result;
use rivet_testkit::tools;

use crate::command;

/// End-to-end tests mostly wait, so small machines gain from more threads than cores. Each thread can
/// hold a control plane of 400 MB, so large ones get no more.
const THREADS: &str = "6";
/// Each of these starts a control plane and a Crossplane of its own, which is work for the processor.
const CROSSPLANE_THREADS: &str = "2";

pub fn run(arguments: &[OsString]) -> Result<()> {
    // The tests would install these themselves, but with the progress hidden.
    tools::install_control_plane()?;
    tools::python()?;
    tools::venv("moto", &["tests/e2e/ec2/requirements.txt"])?;

    cargo_test(THREADS, &[], arguments)
}

/// Tests the packages in `dist/`.
pub fn with_crossplane(arguments: &[OsString]) -> Result<()> {
    tools::install_control_plane()?;
    tools::crossplane()?;
    tools::crane()?;

    cargo_test(CROSSPLANE_THREADS, &["--test=crossplane"], arguments)
}

fn cargo_test(threads: &str, selection: &[&str], arguments: &[OsString]) -> Result<()> {
    let mut cargo = command::cargo("test")?;
    if env::var_os("RUST_TEST_THREADS").is_none() {
        cargo.env("RUST_TEST_THREADS", threads);
    }
    command::run(cargo.args(selection).args(arguments))
}
