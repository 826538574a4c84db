//! OceanAwsLaunchSpec: a group of nodes in an Ocean cluster.

mod automation;
mod lookups;
mod mapping;
mod nodes;
mod profile;
mod rolls;
mod search;
mod update;

use jiff::Timestamp;
use rivet_apis::spot::{LaunchSpec, OCEAN_AWS_LAUNCH_SPEC};
use rivet_runtime::http::DEADLINE;
use rivet_runtime::{
    Acted, Attempt, Candidate, Cx, Desired, Doubt, Error, Finding, Goal, Health, Identity, Impact, Info,
    Kind, LastWrite, Listed, Plan, Query, Read, Resolution, Result, Search, Step, Upgraded, fingerprint,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::lookups::Pin;
pub use self::rolls::Queues;
use self::rolls::{RollIntent, Sighting};
pub use self::search::Listings;
use self::search::Sought;
use crate::client::{Group, INVALID, List, Node};
use crate::provider::{Account, Spot};

pub struct LaunchSpecs;

pub struct Observed {
    group: Group,
    rolls: Sighting,
    /// Only if a roll depends on them, and Spot gave them.
    nodes: Option<Vec<Node>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten)]
    rolls: rolls::Memory,
    #[serde(skip_serializing_if = "Option::is_none")]
    images: Option<Pin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    automation: Option<automation::Memory>,
}

pub enum Action {
    Create,
    Update(update::Put),
    Roll { ocean_id: String, roll: Value },
    Delete { ocean_id: String },
}

impl Kind for LaunchSpecs {
    type Provider = Spot;
    type Params = LaunchSpec;
    type Listed = Result<Group>;
    type Observed = Observed;
    type Memory = Memory;
    type Sought = Sought;
    type Intent = RollIntent;
    type Action = Action;

    fn info() -> Info {
        Info {
            name_field: Some("name"),
            batch_field: Some("oceanId"),
            clean_refusals: &[INVALID],
            ..Info::new(&OCEAN_AWS_LAUNCH_SPEC, Identity::ByContent { settles: DEADLINE * 3 })
        }
    }

    async fn list(account: &Account, query: Query<'_>) -> Result<Vec<Listed<Result<Group>>>> {
        let List { items, unreadable, .. } = account.client.list(query.batch).await?;
        let listed = |group: Group| Listed {
            id: group.id.clone(),
            fingerprint: fingerprint(group.json.get()),
            body: Some(Ok(group)),
        };
        let mut all: Vec<_> = items.into_iter().map(listed).collect();
        // An import names these. A poll leaves them out, and so reads its own among them directly.
        if query.ids.is_none() {
            let failed = |error| Listed { id: String::new(), fingerprint: 0, body: Some(Err(error)) };
            all.extend(unreadable.iter().map(|item| failed(item.error())));
        }
        Ok(all)
    }

    async fn observe(
        Account { client, queues, .. }: &Account,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Result<Group>>,
    ) -> Result<Option<Read<Observed>>> {
        let last_seen = if cx.reported["id"] == cx.id { cx.reported } else { &Value::Null };
        let found = match listed {
            Some(group) => Some(group.clone()?.whole()?),
            None => {
                client.get_surely(cx.id, last_seen["oceanId"].as_str(), last_seen["name"].as_str()).await?
            }
        };
        let Some(group) = found else { return Ok(None) };
        let rolls = queues.look(client, &group.ocean_id, cx).await;
        let finding = rolls::take_in(cx, &rolls);
        let mut nodes = None;
        // Failing to read them holds up no roll: at worst, there is nothing to roll.
        if cx.memory.rolls.needs_nodes(&group, &rolls)
            && let Ok(found) = client.nodes(&group.ocean_id, &group.id).await
        {
            cx.memory.rolls.take_in_nodes(&found, &group, cx.now);
            nodes = Some(found);
        }
        Ok(Some(Read { finding, ..read(Observed { group, rolls, nodes }, &cx.memory) }))
    }

    fn sought(cx: &Cx<'_, Self>, _: Option<Attempt<'_>>) -> (Sought, String) {
        let sought = Sought::new(cx);
        let slot = sought.slot();
        (sought, slot)
    }

    async fn search(
        account: &Account,
        cx: &Cx<'_, Self>,
        sought: &Sought,
        search: Search,
    ) -> Result<Vec<Candidate<Memory>>> {
        if search == Search::BeforeCreate {
            // Giving way to the rate limit here spares the create the writes of its intent.
            account.client.may_create()?;
        }
        let groups = account.listings.of(&account.client, &sought.ocean_id).await?;
        sought.among(&groups, search, cx.annotation("adopt").is_some())
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Action>) -> Result<()> {
        match goal {
            Goal::Create(_) if cx.params.ocean_id.is_none() => {
                return Err(Error::refused("spec.forProvider.oceanId is a required parameter"));
            }
            Goal::Create(_) => {
                let count = initial_nodes(&cx.params).unwrap_or_default();
                plan.steps.push(Step::new(Action::Create, "create").impact(Impact::Buys(count)));
                plan.advice = nodes::advice(&cx.desired.initial);
            }
            Goal::Update(update) => update::plan(cx, &update, plan),
            Goal::Delete(Observed { group, .. }) => {
                let action = Action::Delete { ocean_id: group.ocean_id.clone() };
                plan.steps.push(Step::new(action, "delete").impact(Impact::Destroys("the group".into())));
            }
            Goal::CleanUp => {}
        }
        Ok(())
    }

    async fn act(
        Account { client, queues, .. }: &Account,
        cx: &mut Cx<'_, Self>,
        action: &Action,
    ) -> Result<Acted<Observed>> {
        match action {
            Action::Create => {
                let group = client
                    .create(&mapping::to_wire(cx.desired.initial.clone()), initial_nodes(&cx.params))
                    .await?;
                cx.memory.images = Pin::of(&cx.desired.initial);
                cx.memory.automation = Some(automation::Memory::new(cx, &cx.desired.managed));
                let id = group.id.clone();
                let observed = Observed { group, rolls: Ok(List::of(Vec::new())), nodes: None };
                Ok(Acted::Created { id, read: Some(read(observed, &cx.memory)) })
            }
            Action::Update(put) => update::send(client, cx, put).await,
            Action::Roll { ocean_id, roll } => {
                queues.start(client, ocean_id, roll, &mut cx.memory.rolls).await
            }
            Action::Delete { ocean_id } => {
                let options = cx.managed.delete_options.take().unwrap_or_default();
                client.delete(cx.id, ocean_id, options.delete_nodes, options.force_delete).await?;
                Ok(Acted::Deleted)
            }
        }
    }

    async fn resolve(
        account: &Account,
        cx: &mut Cx<'_, Self>,
        observed: Option<&Observed>,
    ) -> Result<Resolution> {
        automation::take_apply_now(cx);
        let mut resolution = lookups::resolve(account.ec2.as_ref(), cx, observed).await;
        let desired = resolution.desired.get_or_insert_with(|| cx.desired.clone());
        [&mut desired.managed, &mut desired.initial, &mut desired.init_only]
            .into_iter()
            .for_each(mapping::respell);
        if let Some(observed) = observed {
            automation::resolve(&account.client, cx, &observed.group, &mut resolution).await;
        }
        Ok(resolution)
    }

    fn align(cx: &Cx<'_, Self>, observed: &Observed, actual: &mut Value) {
        mapping::align(&cx.desired.managed, &observed.group.body(), actual);
    }

    fn import(parameters: &mut Value) {
        for path in update::echoed_defaults(parameters) {
            mapping::take(parameters, path);
        }
        mapping::convert(parameters, "/userData", |text| Some(mapping::readable(text.as_str()?).into()));
    }

    /// Format 1 kept the time of a roll in doubt with the debt, and had its own record of an update that cleared keys.
    fn upgrade(memory: &mut Value, _: Timestamp) -> Result<Upgraded<RollIntent>> {
        #[derive(Deserialize)]
        struct Cleared {
            at: Timestamp,
            /// Digests of the group's whole parameters.
            replaced: Vec<String>,
        }
        let sent: Option<Timestamp> = Desired::typed(&memory["owed"]["sent"])?;
        let doubt = match sent {
            Some(at) => Some(Doubt { intent: Desired::typed(&memory["owed"])?, at, token: String::new() }),
            None => None,
        };
        let last_write =
            Desired::typed::<Option<Cleared>>(&memory["cleared"])?.map(|Cleared { at, replaced }| {
                LastWrite::update(
                    at,
                    update::READ_LAG,
                    replaced.into_iter().map(|whole| (Vec::new(), Some(whole))).collect(),
                )
            });
        *memory = serde_json::json!(Desired::typed::<Option<Memory>>(memory)?);
        Ok(Upgraded { doubt, last_write })
    }
}

fn initial_nodes(params: &LaunchSpec) -> Option<i64> {
    params.create_options.as_ref()?.initial_nodes
}

/// A group has no state of its own: if it exists, it is ready.
fn read(observed: Observed, memory: &Memory) -> Read<Observed> {
    let Observed { group, rolls, .. } = &observed;
    let mut state = mapping::from_wire(group.body());
    mapping::put(&mut state, "roll", memory.rolls.report(group, rolls));
    let details = [("launchSpecId", &group.id), ("oceanId", &group.ocean_id)];
    Read {
        state,
        health: Health::Available,
        fingerprint: fingerprint(group.json.get()),
        details: details.map(|(key, value)| (key.into(), value.as_str().into())).into(),
        finding: Finding::Unclear,
        observed,
    }
}
