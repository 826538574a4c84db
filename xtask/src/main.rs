//! Chores, run as `cargo xtask <chore>`.

mod bench;
mod command;
mod demo;
mod generate;
mod lint;
mod package;
mod test;

use std::ffi::OsString;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Rivet's chores")]
enum Chore {
    /// Measure the release binary
    #[command(disable_help_flag = true)]
    Bench {
        /// See `cargo xtask bench --help`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Show Rivet at work, on a real control plane with simulated clouds
    Demo,
    /// Write the CRDs and the manual's field tables
    Generate,
    /// Check the workflows with actionlint, and the alert rules with promtool
    LintConfig,
    /// Check the Python files with ruff and mypy
    LintPython,
    /// Write the Crossplane packages to dist/
    Package(package::Options),
    /// Install what the tests need, and run them
    Test {
        /// Build the packages and test them with real Crossplane, in place of the other tests
        #[arg(long)]
        crossplane: bool,
        /// Test the packages that are in dist/ already
        #[arg(long, requires = "crossplane")]
        no_package: bool,
        /// Passed on to `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Bench { arguments } => bench::run(&arguments),
        Chore::Demo => demo::run(),
        Chore::Generate => generate::run(),
        Chore::LintConfig => lint::config(),
        Chore::LintPython => lint::python(),
        Chore::Package(options) => package::run(&options),
        Chore::Test { crossplane: false, arguments, .. } => test::run(&arguments),
        Chore::Test { crossplane: true, no_package, arguments } => {
            if !no_package {
                package::run(&package::Options::default())?;
            }
            test::with_crossplane(&arguments)
        }
    }
}
