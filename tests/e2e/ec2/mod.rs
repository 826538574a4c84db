//! EC2 look-ups, against moto, and what their tests start from.

mod checks;
mod format_1;
mod images;
mod moto;
mod network;
mod refusals;
mod relay;
mod sign_in;

use std::sync::Arc;

use rivet_clouds::spot::OCEAN;
use rivet_testkit::manifest::{self, external_name, items, merged, text};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World};
use serde_json::{Value, json};

use self::moto::Moto;
use self::relay::Relay;
use crate::support;

const REGION: &str = "eu-west-1";
const KEY_ID: &str = "AKIDFROMTHESECRET";
const SESSION_TOKEN: &str = "session-token-of-the-secret";

fn keys_secret(namespace: &str) -> Value {
    let file = format!(
        "[default]\naws_access_key_id = {KEY_ID}\naws_secret_access_key = made-up\naws_session_token = {SESSION_TOKEN}\n"
    );
    manifest::secret(namespace, "aws", &[("credentials", &file)])
}

/// A config whose `aws` block reads [`keys_secret`], with this patch on the block.
fn config(name: &str, patch: Value) -> Value {
    let secret = json!({"namespace": NAMESPACE, "name": "aws", "key": "credentials"});
    let aws = json!({"region": REGION, "source": "Secret", "secretRef": secret, "refreshSeconds": 1});
    merged(Vendor::Spot.provider_config(name), json!({"spec": {"aws": merged(aws, patch)}}))
}

/// A launch spec with no ids but those in `fields`.
fn spec(name: &str, fields: Value) -> Value {
    let no_ids = parameters(json!({"imageId": null, "securityGroups": null, "subnetIds": null}));
    merged(merged(support::launch_spec(name), no_ids), parameters(fields))
}

fn parameters(fields: Value) -> Value {
    json!({"spec": {"forProvider": fields}})
}

fn tagged(key: &str, value: &str) -> Value {
    json!([{"tags": {key: value}}])
}

async fn until_complaint(world: &World, resource: &Value, fragments: &[&str]) -> Value {
    let condition = fragments.iter().fold(Condition::is_false("Synced"), |all, one| all.message(one));
    world.until_condition(resource, condition).await
}

struct Scene {
    world: World,
    moto: &'static Moto,
    relay: Arc<Relay>,
}

impl Scene {
    /// The config `default` has an `aws` block.
    async fn start() -> Self {
        let moto = Moto::shared().await;
        let (relay, url) = Relay::start(moto).await;
        let world = support::world_with(|world| {
            world
                .flags(&["--debug"])
                .env("AWS_ENDPOINT_URL", &url)
                .env("AWS_EC2_METADATA_DISABLED", "true")
                .env("AWS_CONTAINER_CREDENTIALS_FULL_URI", &format!("{url}/pod"))
                // With no HOME, the SDK would still find the user's own folder.
                .env("AWS_CONFIG_FILE", "/dev/null")
                .env("AWS_SHARED_CREDENTIALS_FILE", "/dev/null")
                .without_rivet()
        })
        .await;
        world.apply(&keys_secret(NAMESPACE)).await;
        world.apply(&config("default", json!({}))).await;
        world.start_rivet().await;
        Self { world, moto, relay }
    }

    async fn create(&self, resource: Value) -> Value {
        self.world.apply(&resource).await;
        self.world.until_ready(&resource).await
    }

    async fn edit(&self, resource: &Value, fields: Value) {
        self.world.patch(resource, parameters(fields)).await;
    }

    /// The group as Spot holds it.
    fn group(&self, resource: &Value) -> Value {
        self.world.spot.launch_spec(external_name(resource).unwrap()).unwrap()
    }

    async fn until_group(&self, resource: &Value, field: &str, wanted: Value) {
        let description = format!("{field} is {wanted}");
        self.world.until(&description, || sorted(&self.group(resource)[field]) == sorted(&wanted)).await;
    }

    fn rolls_of(&self, resource: &Value) -> usize {
        let id = external_name(resource).unwrap();
        self.world.spot.rolls(OCEAN).iter().filter(|roll| roll.to_string().contains(id)).count()
    }
}

/// A list in a fixed order; any other value as it is.
fn sorted(value: &Value) -> Value {
    let Some(mut items) = value.as_array().cloned() else { return value.clone() };
    items.sort_by_key(Value::to_string);
    items.into()
}

fn using(config: &str, resource: Value) -> Value {
    merged(resource, json!({"spec": {"providerConfigRef": {"name": config}}}))
}

fn selected(resource: &Value) -> &Value {
    &resource["status"]["atProvider"]["selected"]
}

fn named(owner: &str, name: &str) -> Value {
    json!([{"owner": owner, "name": name}])
}

fn rolling(take_newer_images: bool) -> Value {
    json!([{"shouldRoll": true, "takeNewerImages": take_newer_images, "rollConfig": [{"batchSizePercentage": 50}]}])
}
