//! Running other programs.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use rivet_testkit::checkout;
use serde_json::Value;

/// A cargo command on the whole workspace, so that every chore builds with the same features.
pub fn cargo(subcommand: &str) -> Result<Command> {
    cargo_with(&[subcommand, "--workspace"])
}

fn cargo_with(arguments: &[&str]) -> Result<Command> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).current_dir(checkout::root()?);
    // `cargo run` set these for us. Build scripts that watch them (the TLS library's) would run again every time.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
    }
    Ok(cargo)
}

pub fn run(command: &mut Command) -> Result<()> {
    let status =
        command.status().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let words: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
    ensure!(status.success(), "`{} {}` failed", command.get_program().display(), words.join(" "));
    Ok(())
}

/// Builds the debug `rivet`, and returns where cargo put it.
pub fn build_rivet() -> Result<PathBuf> {
    built_by(cargo("build")?, "rivet", &[])
}

pub fn build_release(binary: &str) -> Result<PathBuf> {
    built_by(cargo_with(&["build", "--workspace", "--release"])?, binary, &[])
}

/// Builds the release `rivet` with no need of a shared library.
pub fn build_static_rivet(target: Option<&str>) -> Result<PathBuf> {
    let mut build = cargo_with(&["rustc", "--package=rivet", "--release", "--locked"])?;
    build.args(target.map(|target| format!("--target={target}")));
    // For the last crate alone, so that the dependencies are those of any release build.
    built_by(build, "rivet", &["--", "-Ctarget-feature=+crt-static"])
}

fn built_by(mut build: Command, binary: &str, last_arguments: &[&str]) -> Result<PathBuf> {
    build.args(["--bin", binary, "--message-format=json-render-diagnostics"]).stderr(Stdio::inherit());
    let output = build.args(last_arguments).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cannot build {binary}");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let executable =
        messages.map_while(Result::ok).find_map(|message| message["executable"].as_str().map(Into::into));
    executable.context("cargo built no executable")
}
