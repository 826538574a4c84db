//! A kind of five calls gets the whole loop. It borrows the launch spec's CRD, and its cloud is a map.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parking_lot::Mutex;
use rivet_apis::spot::{OCEAN_AWS_LAUNCH_SPEC, PROVIDER};
use rivet_runtime::{
    Class, Clock, Crud, CrudKind, Environment, Error, Filter, Health, Identity, Info, Item, Kinds, Location,
    Manager, Metrics, Provider, Result, SignIn,
};
use rivet_testkit::{Condition, Started, Surroundings, World};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::support::{id_of, launch_spec, with_parameters};
use crate::wiring;

const MINUTE: Duration = Duration::from_mins(1);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Group {
    name: Option<String>,
    ocean_id: Option<String>,
    image_id: Option<String>,
}

#[derive(Default)]
struct Cloud {
    groups: BTreeMap<String, Group>,
    writes: Vec<&'static str>,
    loses_replies: bool,
}

type Client = Arc<Mutex<Cloud>>;

thread_local! {
    /// Each test has a thread, and Rivet runs on it.
    static CLOUD: Client = Client::default();
}

struct Groups;

impl Provider for Groups {
    type Config = Value;
    type Client = Client;

    fn definition() -> &'static rivet_apis::Provider {
        &PROVIDER
    }

    fn connect(&self, _: Value, _: SignIn<'_>) -> Result<Client> {
        Ok(CLOUD.with(Arc::clone))
    }

    fn location(_: &Client) -> Location {
        Location { account: "the only one".into(), ..Location::default() }
    }
}

fn item((id, group): (&String, &Group)) -> Item<Group> {
    Item { id: id.clone(), params: group.clone(), report: Value::Null, health: Health::Available }
}

impl Crud for Groups {
    type Provider = Self;
    type Params = Group;

    fn info() -> Info {
        let identity = Identity::ByContent { settles: MINUTE };
        Info {
            name_field: Some("name"),
            batch_field: Some("oceanId"),
            ..Info::new(&OCEAN_AWS_LAUNCH_SPEC, identity)
        }
    }

    async fn list(cloud: &Client, _: Filter<'_, Group>) -> Result<Vec<Item<Group>>> {
        Ok(cloud.lock().groups.iter().map(item).collect())
    }

    async fn get(cloud: &Client, id: &str) -> Result<Option<Item<Group>>> {
        Ok(cloud.lock().groups.get_key_value(id).map(item))
    }

    async fn create(cloud: &Client, group: &Group) -> Result<String> {
        let mut cloud = cloud.lock();
        cloud.writes.push("create");
        let id = format!("group-{}", cloud.writes.len());
        cloud.groups.insert(id.clone(), group.clone());
        if cloud.loses_replies { Err(Error::new(Class::Unknown, "no reply")) } else { Ok(id) }
    }

    async fn update(cloud: &Client, id: &str, _: &Group, target: &Group) -> Result<()> {
        let mut cloud = cloud.lock();
        cloud.writes.push("update");
        cloud.groups.insert(id.to_owned(), target.clone());
        Ok(())
    }

    async fn delete(cloud: &Client, id: &str) -> Result<()> {
        let mut cloud = cloud.lock();
        cloud.writes.push("delete");
        cloud.groups.remove(id);
        Ok(())
    }
}

fn start(around: Surroundings) -> Started {
    let (clock, metrics) = (Clock::simulated(around.now, 1), Arc::new(Metrics::default()));
    let environment = Environment::new(around.kubernetes, clock, wiring::options(), metrics.clone());
    let manager = Manager::new(Kinds::of(Groups).with::<CrudKind<Groups>>().register(), environment.clone());
    Started {
        run: manager.run(around.stop).boxed(),
        is_ready: Box::new(move || environment.readiness.is_ready()),
        metrics: Box::new(move || metrics.render()),
    }
}

async fn world() -> (World, Client) {
    (World::in_virtual_time(start).poll(MINUTE).start().await, CLOUD.with(Arc::clone))
}

fn group(image: &str) -> Value {
    let mut group = launch_spec("web");
    group["spec"]["forProvider"] = json!({"name": "web", "oceanId": "o-1"});
    with_parameters(group, json!({"imageId": image}))
}

#[tokio::test(start_paused = true)]
async fn an_object_is_created_edited_mended_and_deleted_with_one_call_each() {
    let (world, cloud) = world().await;
    let resource = world.apply(&group("first")).await;
    let id = id_of(&world.until_ready(&resource).await);
    let image = || cloud.lock().groups[&id].image_id.clone().unwrap();

    world.apply(&group("second")).await;
    world.until("the edit arrives", || image() == "second").await;
    sleep(5 * MINUTE).await;
    cloud.lock().groups.get_mut(&id).unwrap().image_id = Some("drift".into());
    world.until("the drift is mended", || image() == "second").await;

    sleep(5 * MINUTE).await;
    assert!(Condition::is_true("UpToDate").holds_for(&world.get(&resource).await));
    let written = world.proxy.writes().len();
    sleep(120 * MINUTE).await;
    assert_eq!(world.proxy.writes().len(), written);

    world.delete(&resource).await;
    world.until_gone(&resource).await;
    assert_eq!(cloud.lock().writes, ["create", "update", "update", "delete"]);
}

#[tokio::test(start_paused = true)]
async fn a_create_whose_reply_is_lost_finds_its_object_and_not_an_older_twin() {
    let (world, cloud) = world().await;
    let twin = serde_json::from_value(group("first")["spec"]["forProvider"].take()).unwrap();
    *cloud.lock() =
        Cloud { groups: [("twin".to_owned(), twin)].into(), writes: Vec::new(), loses_replies: true };

    let resource = world.apply(&group("first")).await;

    assert_eq!(id_of(&world.until_ready(&resource).await), "group-1");
    assert_eq!(cloud.lock().writes, ["create"]);
}
