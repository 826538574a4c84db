//! The examples under `examples/compositions`.

use std::collections::BTreeMap;
use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use rivet_testkit::manifest::{self, reference, text};
use rivet_testkit::{Vendor, checkout, eventually, install_crds, operators, tools};
use serde_json::{Value, json};

use crate::rig::{Cluster, provider, sandboxed};

#[test]
fn the_example_composites_become_ready_and_deleting_them_empties_the_clouds() {
    sandboxed(async {
        let cluster = Cluster::with_crossplane().await;
        let mut packages = vec![push_function(&cluster).await];
        packages.extend(["rivet-spot", "rivet-tencentcloud"].map(|name| provider(name, name)));
        cluster.install(&packages).await;
        for vendor in Vendor::ALL {
            cluster.apply(&vendor.credentials_secret()).await;
        }
        cluster.apply_example("compositions/providerconfigs.yaml").await;

        let pool = compose(&cluster, "node-pool").await;
        let analytics = compose(&cluster, "analytics-cluster").await;

        let status = cluster.until_ready(&pool).await["status"].take();
        let group = cluster.spot.launch_spec(text(&status["id"])).unwrap();
        assert_eq!(status["pool"], "default.spark");
        assert_eq!(group["labels"], json!([{"key": "platform.example.org/pool", "value": "default.spark"}]));
        assert_eq!(group["taints"][0]["value"], "default.spark");
        let script = String::from_utf8(BASE64_STANDARD.decode(text(&group["userData"])).unwrap()).unwrap();
        assert!(script.contains("--node-labels=platform.example.org/pool=default.spark\n"), "{script}");
        assert!(group["instanceTypes"].as_array().unwrap().contains(&"r6i.2xlarge".into()));
        assert_eq!(group["resourceLimits"]["maxInstanceCount"], 40);
        assert_eq!(group["strategy"]["spotPercentage"], 90);

        let id = cluster.until_ready(&analytics).await["status"]["id"].take();
        let nodes = cluster.tencent.nodes(text(&id));
        assert_eq!(nodes.len(), 1 + 3);
        let host = text(&nodes.iter().find(|node| node["Flag"] == 1).unwrap()["Ip"]);
        let expected = [
            ("host", host),
            ("hdfs", &format!("{host}:4007")),
            ("yarn", &format!("{host}:5000")),
            ("username", "root"),
            ("password", "ReplaceMe@123"),
        ];
        let expected: BTreeMap<_, _> = expected.map(|(key, value)| (key.to_owned(), value.to_owned())).into();
        assert_eq!(cluster.secret_data("default", "reports-connection").await, expected);

        cluster.patch(&pool, json!({"spec": {"maxNodes": 5}})).await;
        let limit = || cluster.spot.launch_specs()[0]["resourceLimits"]["maxInstanceCount"].take();
        cluster.until("the edit reaches the cloud", || limit() == 5).await;
        assert_eq!((cluster.spot.totals().groups_created, cluster.tencent.totals().clusters_created), (1, 1));

        cluster.delete_all(&[pool, analytics]).await;
        cluster.until_gone(&reference("v1", "Secret", Some("default"), "reports-connection")).await;
    });
}

#[test]
fn the_batch_team_gets_its_jobs_and_remediation_pinned_to_its_node_group() {
    sandboxed(async {
        let cluster = Cluster::with_crossplane().await;
        install_crds(cluster.api(), &operators::crds()).await.unwrap();
        operators::grant_to_all_accounts(&cluster).await;
        let mut packages = vec![push_function(&cluster).await];
        packages.extend(["rivet-spot", "rivet-workloads"].map(|name| provider(name, name)));
        cluster.install(&packages).await;
        for object in [Vendor::Spot.credentials_secret(), manifest::namespace("self-node-remediation")] {
            cluster.apply(&object).await;
        }
        cluster.until_served(Vendor::Spot.namespaced_config_api_version(), "ClusterProviderConfig").await;
        cluster.apply(&Vendor::Spot.cluster_provider_config("default")).await;
        cluster.apply_example("compositions/batch-team/providerconfig.yaml").await;
        let team = compose(&cluster, "batch-team").await;

        let placed = async |kind: &str| {
            let first = async || cluster.list(&operators::api_version(kind), kind).await.pop();
            eventually(first).await.unwrap_or_else(|| panic!("no {kind} was placed"))["spec"].take()
        };
        let (key, value) = ("platform.example.org/team", "default.media");
        let tolerations = json!([{"key": key, "value": value, "effect": "NoSchedule", "operator": "Equal"}]);
        let (nightly, workers) = (placed("ScheduledSparkApplication").await, placed("ScaledJob").await);
        for pod in [
            &nightly["template"]["driver"],
            &nightly["template"]["executor"],
            &workers["jobTargetRef"]["template"]["spec"],
        ] {
            assert_eq!((&pod["nodeSelector"], &pod["tolerations"]), (&json!({key: value}), &tolerations));
        }
        assert_eq!(placed("SelfNodeRemediationConfig").await["customDsTolerations"], tolerations);

        cluster.delete_all(&[team]).await;
        let no_jobs = async || {
            cluster.list(&operators::api_version("ScaledJob"), "ScaledJob").await.is_empty().then_some(())
        };
        assert!(eventually(no_jobs).await.is_some(), "the workers outlive their team");
    });
}

/// Applies one example's files, and returns its composite resource.
async fn compose(cluster: &Cluster, example: &str) -> Value {
    let mut objects = Vec::new();
    for file in ["definition", "composition", "example"] {
        objects = cluster.apply_example(&format!("compositions/{example}/{file}.yaml")).await;
    }
    objects.pop().unwrap()
}

/// Packs the function's program with its own metadata, and returns the example Function that names it.
async fn push_function(cluster: &Cluster) -> Value {
    let function = checkout::manifests("examples/compositions/function.yaml").unwrap().remove(0);
    let image = text(&function["spec"]["package"]);
    let pins = fs::read_to_string(checkout::root().unwrap().join("tests/testkit/install/crossplane/go.mod"));
    let module = image.split_once('/').unwrap().1.replace(':', " ");
    assert!(pins.unwrap().contains(&module), "the example names another version than the one tested");

    let installation = tools::crossplane().unwrap();
    let stream = fs::read_to_string(installation.join("function-package/crossplane.yaml")).unwrap();
    let program = installation.join("bin/function-patch-and-transform");
    cluster.registry.assemble(image, &stream, &program, &[]).await;
    function
}
