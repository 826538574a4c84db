//! The `aws` block of a ProviderConfig.

use futures::future::join_all;

use super::moto::{ACCOUNT, X86};
use super::relay::POD_KEY_ID;
use super::*;

#[tokio::test]
async fn ec2_is_called_with_the_secrets_keys_the_pods_or_a_roles() {
    let scene @ Scene { world, relay, .. } = &Scene::start().await;
    let role = json!({"roleArn": format!("arn:aws:iam::{ACCOUNT}:role/rivet"), "externalId": "tenant-7"});
    let key_used_by = async |name, block| {
        world.apply(&config(name, block)).await;
        scene.create(using(name, spec(name, json!({"imageId": X86})))).await;
        relay.calls("DescribeImages").pop().unwrap().key_id
    };

    assert_eq!(key_used_by("keys", json!({})).await, KEY_ID);
    assert_eq!(
        key_used_by("pod", json!({"source": "InjectedIdentity", "secretRef": null})).await,
        POD_KEY_ID
    );
    assert!(key_used_by("role", json!({"assumeRole": role})).await.starts_with("ASIA"));
    let [assumed] = &relay.calls("AssumeRole")[..] else { panic!("the role's keys are kept") };
    assert_eq!(
        [&assumed.key_id, &assumed.form["ExternalId"], &assumed.form["RoleSessionName"]],
        [KEY_ID, "tenant-7", "rivet"]
    );
}

#[tokio::test]
async fn a_faulty_block_fails_look_ups_and_nothing_else() {
    let scene @ Scene { world, relay, .. } = &Scene::start().await;
    relay.fail("AssumeRole", 403, "AccessDenied");
    world.apply(&manifest::secret(NAMESPACE, "not-keys", &[("credentials", "{}")])).await;
    let faults = [
        (json!({"region": "eu west"}), r#"the region "eu west" is not a name"#),
        (json!({"secretRef": null}), "the source Secret needs secretRef"),
        (json!({"secretRef": {"name": "absent"}}), "absent does not exist"),
        (json!({"secretRef": {"name": "not-keys"}}), "lacks aws_access_key_id"),
        (
            json!({"assumeRole": {"roleArn": "arn:aws:iam::1:role/denied"}}),
            "cannot sign in to AWS: STS answered AccessDenied",
        ),
    ];

    join_all(faults.into_iter().enumerate().map(async |(number, (fault, reason))| {
        let name = format!("faulty-{number}");
        world.apply(&config(&name, json!({}))).await;
        let resource = scene.create(using(&name, spec(&name, json!({"imageId": X86})))).await;
        world.apply(&config(&name, fault)).await;
        let chooses = spec(&format!("{name}-chooses"), json!({"subnetSelectorTerms": tagged("a", "b")}));
        until_complaint(world, &world.apply(&using(&name, chooses)).await, &[reason]).await;

        scene.edit(&resource, json!({"name": "renamed"})).await;
        world.until_ready(&resource).await;
        scene.edit(&resource, json!({"imageId": moto::ARM})).await;
        until_complaint(world, &resource, &["cannot be checked in EC2", reason]).await;
        assert_eq!(scene.group(&resource)["imageId"], X86);
        world.delete(&resource).await;
        world.until_gone(&resource).await;
    }))
    .await;
    assert!(world.spot.launch_specs().is_empty());
}

#[tokio::test]
async fn a_tenant_gets_neither_the_pods_identity_nor_another_namespaces_keys() {
    let Scene { world, relay, .. } = &Scene::start().await;
    let in_tenant = |object, api_version| {
        merged(object, json!({"apiVersion": api_version, "metadata": {"namespace": "default"}}))
    };
    world.apply(&in_tenant(Vendor::Spot.credentials_secret(), "v1")).await;
    for (name, block, reason) in [
        ("pod", json!({"source": "InjectedIdentity"}), "may use only the source Secret"),
        ("foreign", json!({}), "Secret default/aws does not exist"),
    ] {
        let local = json!({"secretRef": {"namespace": null}});
        let config = merged(config(name, block), json!({"spec": {"aws": local, "credentials": local}}));
        world.apply(&in_tenant(config, Vendor::Spot.namespaced_config_api_version())).await;
        let mut resource =
            in_tenant(spec(name, json!({"imageId": X86})), Vendor::Spot.namespaced_api_version());
        resource["spec"]["providerConfigRef"] = json!({"kind": "ProviderConfig", "name": name});
        until_complaint(world, &world.apply(&resource).await, &[reason]).await;
    }
    assert!(relay.calls("DescribeImages").is_empty());
}
