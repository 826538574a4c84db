//! Flags. After a swap, a DeploymentRuntimeConfig passes the peer's on to Rivet.

use std::process::Command;

use rivet_testkit::manifest::{self, text};
use serde_json::json;

use crate::support::{failure, launch_spec, make_ready, with_spec, world_with};

/// Runs the binary with no cluster to find. Returns its standard output or, if it fails, its standard error.
pub fn rivet_prints(arguments: &[&str]) -> Result<String, String> {
    let binary = std::env::var_os("RIVET_BINARY").filter(|path| !path.is_empty());
    let mut rivet = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_rivet").into()));
    let output = rivet.env_clear().env("KUBECONFIG", "/dev/null").args(arguments).output().unwrap();
    let printed = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(printed(output.stdout)) } else { Err(printed(output.stderr)) }
}

#[tokio::test]
async fn the_peers_flags_are_accepted_and_each_obsolete_one_gets_a_warning() {
    let current = [
        "--debug",
        "--sync=1h30m",
        "--max-reconcile-rate=10",
        "--leader-election",
        "--namespace=elsewhere",
        "--enable-management-policies",
    ];
    let obsolete = [
        "--terraform-version=1.5.7",
        "--terraform-provider-source=spotinst/spotinst",
        "--terraform-provider-version=1.216.1",
        "--poll-state-metric=5s",
        "--poll-jitter-percentage=10",
        "--ess-tls-cert-dir=/tls/client",
        "--enable-external-secret-stores",
        "--enable-changelogs",
    ];
    let world = world_with(|world| world.without_rivet().flags(&current).flags(&obsolete)).await;
    world.apply(&manifest::namespace("elsewhere")).await;
    world.start_rivet().await;

    make_ready(&world, &launch_spec("swapped")).await;

    let log = world.rivet_log();
    for flag in obsolete.map(|flag| flag.split('=').next().unwrap()) {
        assert!(log.lines().any(|line| line.contains("WARN") && line.contains(flag)), "no warning of {flag}");
    }
    assert!(log.contains("DEBUG"));
    // Holding the peer's own lease keeps an old pod from acting beside the new one.
    let lease = "crossplane-leader-election-crossplane-provider-spot";
    let lease =
        world.get(&manifest::reference("coordination.k8s.io/v1", "Lease", Some("elsewhere"), lease)).await;
    assert_ne!(text(&lease["spec"]["holderIdentity"]), "");
}

#[tokio::test]
async fn the_peers_variable_turns_management_policies_off() {
    let world = world_with(|world| world.env("ENABLE_MANAGEMENT_POLICIES", "false")).await;
    let observing = with_spec(launch_spec("observing"), json!({"managementPolicies": ["Observe"]}));
    world.apply(&observing).await;
    world.until_condition(&observing, failure(&["--enable-management-policies is off"])).await;
}

#[test]
fn every_spelling_that_the_peers_parser_takes_is_accepted() {
    for flags in [
        &["-d", "-l", "-s", "1h"][..],
        &["--poll", "10m", "--sync", "1.5h", "--terraform-version", "1.5.7"],
        &["--poll=1m30s", "--health-probe-bind-addr=127.0.0.1:0"],
        &["--debug=false", "--leader-election=true", "--enable-external-secret-stores=false"],
        &["--no-debug", "--no-leader-election", "--no-enable-management-policies"],
        &["--no-enable-external-secret-stores"],
    ] {
        let printed = rivet_prints(&[flags, &["crds", "--scopes=namespaced", "--providers=spot"]].concat());
        assert_eq!(printed.err(), None, "{flags:?}");
    }
}

#[test]
fn a_bad_flag_is_named() {
    for flag in
        ["--poll=soon", "--poll=10", "--max-reconcile-rate=0", "--providers=aws", "--spot-endpoint=spot"]
    {
        let complaint = rivet_prints(&[flag, "crds"]).map(drop).expect_err(flag);
        assert!(complaint.contains(flag.split('=').next().unwrap()), "{flag}: {complaint}");
    }
}
