//! The namespaced twins, with both kinds of config.

use rivet_clouds::spot;
use rivet_testkit::manifest::{self, reference, text};
use rivet_testkit::{Condition, Vendor};
use serde_json::{Value, json};

use super::tenants::{add_tenant, config_and_user, from_secret};
use crate::support::{
    apply_all, assert_no_cloud_writes, cloud_names, drift, failure, id_of, launch_spec, make_all_ready,
    namespaced, remove_all, until_repaired, with_parameters, with_spec, world,
};

#[tokio::test(start_paused = true)]
async fn the_twins_go_through_their_life_under_either_kind_of_config() {
    let world = world().await;
    add_tenant(&world, "team").await;
    let (mut manifests, mut configs) = (Vec::new(), Vec::new());
    for (vendor, prefix) in Vendor::ALL.into_iter().zip(["group", "emr"]) {
        let [own, shared] = ["own", "shared"].map(|config| format!("{prefix}-{config}"));
        world.apply(&manifest::secret("team", prefix, &[("credentials", &vendor.credentials())])).await;
        let [config, user] = config_and_user(vendor, "team", &own, from_secret(prefix));
        configs.extend([world.apply(&config).await, vendor.cluster_provider_config("default")]);
        for (resource, name) in [(user, &own), (namespaced(vendor, "team", &shared), &shared)] {
            manifests.push(with_spec(resource, json!({"writeConnectionSecretToRef": {"name": name}})));
        }
    }

    let resources = make_all_ready(&world, &manifests).await;
    for (resource, config) in resources.iter().zip(&configs) {
        let (id, metadata) = (id_of(resource), &resource["metadata"]);
        let details = world.secret_data("team", text(&metadata["name"])).await;
        assert!(details.values().any(|value| *value == id));
        assert_eq!(
            world.until_event(resource, "CreatedExternalResource").await["metadata"]["namespace"],
            "team"
        );

        let (kind, name) = (&config["kind"], &config["metadata"]["name"]);
        let usage = reference(
            text(&config["apiVersion"]),
            "ProviderConfigUsage",
            Some("team"),
            text(&metadata["uid"]),
        );
        let usage = world.get(&usage).await;
        let labels =
            json!({"crossplane.io/provider-config": name, "crossplane.io/provider-config-kind": kind});
        assert_eq!(usage["metadata"]["labels"], labels);
        assert_eq!(usage["providerConfigRef"], json!({"kind": kind, "name": name}));
        world.until_object(config, "has one user", |found| found["status"]["users"] == 1).await;

        drift(&world, if id.starts_with("emr-") { Vendor::Tencent } else { Vendor::Spot }, &id);
        until_repaired(&world, &id).await;
    }
    world.assert_quiet().await;

    for config in &configs {
        world.delete(config).await;
        world.until_condition(config, Condition::is_true("Terminating").reason("InUse")).await;
    }
    remove_all(&world, &resources).await;
    assert!(cloud_names(&world).is_empty());
    for config in &configs {
        world.until_gone(config).await;
    }
}

#[tokio::test(start_paused = true)]
async fn namesakes_in_two_namespaces_each_use_their_own_account() {
    let world = world().await;
    let mut manifests = Vec::new();
    for team in ["red", "blue"] {
        let [account, token, ocean] = ["act", "token", "o"].map(|prefix| format!("{prefix}-{team}"));
        world.spot.set_account(&account, &token);
        world.spot.add_ocean(&account, &ocean);
        add_tenant(&world, team).await;
        world
            .apply(&manifest::secret(
                team,
                "spot",
                &[("credentials", &spot::credentials_json(&account, &token))],
            ))
            .await;
        let [config, user] = config_and_user(Vendor::Spot, team, "pool", from_secret("spot"));
        world.apply(&config).await;
        manifests.push(with_parameters(user, json!({"oceanId": ocean})));
    }

    let stored = make_all_ready(&world, &manifests).await;
    let ocean_of = |resource: &Value| world.spot.launch_spec(&id_of(resource)).unwrap()["oceanId"].take();
    assert_eq!(Vec::from_iter(stored.iter().map(ocean_of)), ["o-red", "o-blue"]);

    remove_all(&world, &stored[..1]).await;
    assert_eq!(Vec::from_iter(cloud_names(&world).into_keys()), [id_of(&stored[1])]);
}

#[tokio::test(start_paused = true)]
async fn a_config_of_another_scope_or_namespace_is_never_used() {
    let world = world().await;
    for team in ["team", "other"] {
        add_tenant(&world, team).await;
    }
    let vendor = Vendor::Spot;
    let [others_config, _] = config_and_user(vendor, "other", "theirs", from_secret("spot"));
    let others_secret = manifest::secret("other", "spot", &[("credentials", &vendor.credentials())]);
    let configs =
        [vendor.provider_config("old"), vendor.cluster_provider_config("new"), others_config, others_secret];
    apply_all(&world, &configs).await;
    let twin = |kind: &str, name: &str| {
        with_spec(
            namespaced(vendor, "team", name),
            json!({"providerConfigRef": {"kind": kind, "name": name}}),
        )
    };

    for (resource, complaint) in [
        (with_spec(launch_spec("new"), json!({"providerConfigRef": {"name": "new"}})), "ProviderConfig new"),
        (twin("ClusterProviderConfig", "old"), "ClusterProviderConfig old"),
        (twin("ProviderConfig", "theirs"), "ProviderConfig team/theirs"),
        (twin("ProviderConfig", "default"), "ProviderConfig team/default"),
        (twin("StoreConfig", "new"), "providerConfigRef.kind"),
    ] {
        world.apply(&resource).await;
        world.until_condition(&resource, failure(&[complaint])).await;
    }
    assert_no_cloud_writes(&world);
}
