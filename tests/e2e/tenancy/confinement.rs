//! What someone who can write in only one namespace cannot make Rivet do.

use std::fs;

use rivet_clouds::tencent::{self, Trust};
use rivet_testkit::manifest::{self, merged};
use rivet_testkit::{NAMESPACE, ScratchDir, Vendor, World};
use serde_json::{Value, json};

use super::tenants::{add_tenant, config_and_user, from_secret};
use crate::support::{
    LOGIN_PASSWORD, apply_all, assert_no_cloud_writes, failure, make_all_ready, namespaced, with_parameters,
    with_spec, world, world_with,
};

const TENANT: &str = "tenant";
/// A Secret in [`NAMESPACE`] that would serve for every reference, and that Rivet would adopt.
const PRIVATE: &str = "private";

/// A resource for each place that names a Secret, after the config that the first of them needs.
fn naming(secret: &Value, name: &str) -> [Value; 5] {
    let key = merged(secret.clone(), json!({"key": "credentials"}));
    let cluster = |place: &str| namespaced(Vendor::Tencent, TENANT, &format!("{name}-{place}"));
    let [config, user] =
        config_and_user(Vendor::Tencent, TENANT, name, json!({"source": "Secret", "secretRef": key}));
    let mut login = cluster("login");
    login["spec"]["forProvider"]["loginSettingsSecretRef"] = secret.clone();
    let script = with_parameters(
        cluster("script"),
        json!({"preExecutedFileSettings": [{"cosSecretKeySecretRef": key}]}),
    );
    let writer =
        with_spec(namespaced(Vendor::Spot, TENANT, name), json!({"writeConnectionSecretToRef": secret}));
    [config, user, login, script, writer]
}

async fn add_private_secret(world: &World) -> Value {
    add_tenant(world, TENANT).await;
    let data = [("credentials", &*Vendor::Tencent.credentials()), ("password", LOGIN_PASSWORD)];
    let secret = manifest::secret(NAMESPACE, PRIVATE, &data);
    world.apply(&merged(secret, json!({"type": "connection.crossplane.io/v1alpha1"}))).await
}

/// Of the requests that name a Secret, only those for the cluster configs' credentials left the namespace.
async fn assert_confined(world: &World, private: &Value) {
    assert_eq!(&world.get(private).await, private);
    assert_eq!(world.tencent.counts().writes, 0);
    let (own, credentials) =
        (format!("/api/v1/namespaces/{TENANT}/secrets"), format!("/api/v1/namespaces/{NAMESPACE}/secrets/"));
    for request in
        world.proxy.requests().iter().filter(|request| request.path.starts_with("/api/v1/namespaces/"))
    {
        let confined = match request.path.strip_prefix(&own) {
            Some(name) => name.rfind('/').unwrap_or(0) == 0 && name != "/..",
            None if request.path.starts_with(&credentials) => {
                let is_finalizer =
                    || request.json().as_object().is_some_and(|patch| patch.keys().eq(["metadata"]));
                request.path.ends_with("-credentials") && (!request.is_write() || is_finalizer())
            }
            None => request.path.ends_with("/events"),
        };
        assert!(confined, "{request}");
    }
}

#[tokio::test]
async fn a_namespace_in_a_secret_reference_is_refused_or_dropped() {
    let world = world().await;
    let private = add_private_secret(&world).await;
    let objects = naming(&json!({"namespace": NAMESPACE, "name": PRIVATE}), "direct");
    let [config, user, login, script, writer] = &objects;

    for object in [config, login, script, writer] {
        let refusal = world.try_apply(object).await.unwrap_err();
        assert!(refusal.contains("namespace"), "{refusal}");
    }
    let create = ["create", "--validate=false", "--filename=-"];
    world
        .try_kubectl(&create, &[config, user, login, script].map(Value::to_string).join("\n"))
        .await
        .unwrap();

    for reader in [user, login, script] {
        world.until_condition(reader, failure(&["Secret tenant/private does not exist"])).await;
    }
    assert_confined(&world, &private).await;
    // Only now, because it makes the Secret that the others miss.
    world.try_kubectl(&create, &writer.to_string()).await.unwrap();
    world.until_ready(writer).await;
    assert!(world.secret_data(TENANT, PRIVATE).await.contains_key("launchSpecId"));
    assert_confined(&world, &private).await;
}

#[tokio::test]
async fn an_odd_name_does_not_lead_out_of_the_namespace() {
    let world = world().await;
    let private = add_private_secret(&world).await;
    let path = format!("../../{NAMESPACE}/secrets/{PRIVATE}");
    let names = [
        path.replace('/', "%2F").replace('.', "%2E"),
        path.replace('/', "\\"),
        format!("{NAMESPACE}/{PRIVATE}"),
        format!("{PRIVATE}?namespace={NAMESPACE}"),
        "..".to_owned(),
        ".\t.".to_owned(),
        String::new(),
        path,
    ];
    let mut resources = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let [config, users @ ..] = naming(&json!({"name": name}), &format!("odd-{index}"));
        world.apply(&config).await;
        resources.extend(users);
    }
    let config = json!({"kind": "ProviderConfig", "name": "../../../clusterproviderconfigs/default"});
    resources.push(with_spec(
        namespaced(Vendor::Tencent, TENANT, "odd-config"),
        json!({"providerConfigRef": config}),
    ));

    apply_all(&world, &resources).await;
    for resource in &resources {
        world.until_condition(resource, failure(&[])).await;
    }
    assert_confined(&world, &private).await;
}

#[tokio::test]
async fn only_a_cluster_config_reaches_the_pods_environment_files_and_identity() {
    let (vendor, pod) = (Vendor::Tencent, ScratchDir::new().unwrap());
    let [credentials_file, token_file] = ["credentials", "token"].map(|name| pod.path().join(name));
    fs::write(&credentials_file, vendor.credentials()).unwrap();
    fs::write(&token_file, "pod-token").unwrap();
    let world = world_with(|world| {
        world
            .env("POD_CREDENTIALS", &vendor.credentials())
            .env("TKE_REGION", tencent::REGION)
            .env("TKE_PROVIDER_ID", "oidc")
            .env("TKE_ROLE_ARN", &format!("qcs::cam::uin/{}:roleName/pod", tencent::UIN))
            .env("TKE_WEB_IDENTITY_TOKEN_FILE", token_file.to_str().unwrap())
    })
    .await;
    world.tencent.set_role(
        tencent::UIN,
        "pod",
        Trust::WebIdentity { provider_id: "oidc".into(), token: "pod-token".into() },
    );
    add_tenant(&world, TENANT).await;
    let sources = [
        ("env", json!({"source": "Environment", "env": {"name": "POD_CREDENTIALS"}})),
        ("file", json!({"source": "Filesystem", "fs": {"path": credentials_file}})),
        ("identity", json!({"source": "InjectedIdentity"})),
    ];

    for (name, credentials) in &sources {
        let objects = config_and_user(vendor, TENANT, name, credentials.clone());
        apply_all(&world, &objects).await;
        let source = manifest::text(&credentials["source"]);
        world.until_condition(&objects[1], failure(&["only the source Secret", source])).await;
    }
    assert_eq!(world.tencent.counts().calls, 0);

    // The same sources work for an administrator, so the refusals above are the guard's.
    let mut resources = Vec::new();
    for (name, credentials) in sources {
        let mut config = vendor.cluster_provider_config(name);
        config["spec"]["credentials"] = credentials;
        world.apply(&config).await;
        let shared = json!({"providerConfigRef": {"kind": "ClusterProviderConfig", "name": name}});
        resources.push(with_spec(namespaced(vendor, TENANT, name), shared));
    }
    make_all_ready(&world, &resources).await;
}

#[tokio::test]
async fn a_region_cannot_be_an_address() {
    let world = world().await;
    add_tenant(&world, TENANT).await;
    // A finance region's name becomes part of the host's.
    let credentials = tencent::credentials_json(tencent::SECRET_ID, tencent::SECRET_KEY, "localhost/-fsi");
    world.apply(&manifest::secret(TENANT, "keys", &[("credentials", &credentials)])).await;
    let objects = config_and_user(Vendor::Tencent, TENANT, "regional", from_secret("keys"));

    apply_all(&world, &objects).await;

    world.until_condition(&objects[1], failure(&["connect failed: ", "region"])).await;
    assert_no_cloud_writes(&world);
}
