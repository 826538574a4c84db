//! `rivet plan`, `rivet import`, read-only mode and adoption.

mod adopt;
mod files;
mod import;
mod launch_specs;
mod plan;
mod read_only;
mod workloads;

use std::ffi::OsString;
use std::process::Stdio;

use rivet_clouds::{spot, tencent};
use rivet_testkit::{Vendor, World};
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

/// A way to run the binary, with nothing of the user's environment.
#[derive(Clone)]
struct Shell(Vec<(&'static str, OsString)>);

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

impl Shell {
    fn new(spot: &str, tencent: &str) -> Self {
        Self(vec![
            ("HOME", "/nonexistent".into()),
            ("RIVET_SPOT_ENDPOINT", spot.into()),
            ("RIVET_TENCENTCLOUD_ENDPOINT", tencent.into()),
        ])
    }

    fn in_cluster(world: &World) -> Self {
        let mut shell = Self::new(world.endpoint(Vendor::Spot), world.endpoint(Vendor::Tencent));
        shell.0.push(("KUBECONFIG", world.control_plane().kubeconfig().into()));
        shell
    }

    fn with_vendor_variables(mut self) -> Self {
        let variables = [
            ("SPOTINST_TOKEN", spot::TOKEN),
            ("SPOTINST_ACCOUNT", spot::ACCOUNT),
            ("TENCENTCLOUD_SECRET_ID", tencent::SECRET_ID),
            ("TENCENTCLOUD_SECRET_KEY", tencent::SECRET_KEY),
            ("TENCENTCLOUD_REGION", tencent::REGION),
        ];
        self.0.extend(variables.map(|(name, value)| (name, value.into())));
        self
    }

    async fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rivet"));
        command.args(arguments).env_clear().envs(self.0.clone()).kill_on_drop(true);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // A command that refuses its input does not read all of it.
        let feed = async move { stdin.write_all(input.as_ref()).await.ok() };
        let output = tokio::join!(feed, child.wait_with_output()).1.unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    /// The JSON plan of these manifests.
    async fn plan(&self, manifests: &[&Value]) -> Run {
        self.run(&["plan", "-f", "-", "-o", "json"], stream(manifests)).await
    }
}

fn stream(manifests: &[&Value]) -> String {
    manifests.iter().map(|manifest| format!("---\n{manifest}\n")).collect()
}

fn cloud_writes(world: &World) -> Vec<String> {
    world.spot.writes().into_iter().chain(world.tencent.writes()).map(|call| call.action).collect()
}

fn forget_calls(world: &World) {
    world.spot.take_calls();
    world.tencent.take_calls();
}
