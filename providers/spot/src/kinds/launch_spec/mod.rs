//! OceanAwsLaunchSpec: a group of nodes in an Ocean cluster.

mod lookups;
mod mapping;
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
use crate::client::Group;
use crate::provider::{Account, Spot};

pub struct LaunchSpecs;

pub struct Observed {
    group: Group,
    rolls: Sighting,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    #[serde(flatten)]
    rolls: rolls::Memory,
    #[serde(skip_serializing_if = "Option::is_none")]
    images: Option<Pin>,
}

pub enum Action {
    Create,
    /// `launched_with` is the digest of the nodes' settings before it.
    Update {
        changes: Value,
        retag_nodes: bool,
        launched_with: String,
    },
    Roll {
        ocean_id: String,
        roll: Value,
    },
    Delete {
        ocean_id: String,
    },
}

impl Kind for LaunchSpecs {
    type Provider = Spot;
    type Params = LaunchSpec;
    type Listed = Group;
    type Observed = Observed;
    type Memory = Memory;
    type Sought = Sought;
    type Intent = RollIntent;
    type Action = Action;

    fn info() -> Info {
        Info {
            name_field: Some("name"),
            batch_field: Some("oceanId"),
            clean_refusals: &["ValidationError"],
            ..Info::new(&OCEAN_AWS_LAUNCH_SPEC, Identity::ByContent { settles: DEADLINE * 3 })
        }
    }

    async fn list(account: &Account, query: Query<'_>) -> Result<Vec<Listed<Group>>> {
        let listed = |group: Group| Listed {
            id: group.id.clone(),
            fingerprint: fingerprint(group.json.get()),
            body: Some(group),
        };
        Ok(account.client.list(query.batch).await?.into_iter().map(listed).collect())
    }

    async fn observe(
        account: &Account,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Group>,
    ) -> Result<Option<Read<Observed>>> {
        let last_seen_in = if cx.reported["id"] == cx.id { cx.reported["oceanId"].as_str() } else { None };
        let found = match listed {
            Some(group) => Some(group.clone()),
            None => account.client.get_surely(cx.id, last_seen_in).await?,
        };
        let Some(group) = found else { return Ok(None) };
        let rolls = account.queues.look(&account.client, &group.ocean_id, cx).await;
        let finding = rolls::take_in(cx, &rolls);
        Ok(Some(Read { finding, ..read(group, rolls, &cx.memory) }))
    }

    fn sought(cx: &Cx<'_, Self>, _: Option<Attempt<'_>>) -> (Sought, String) {
        let sought = Sought::new(cx);
        let slot = sought.slot();
        (sought, slot)
    }

    async fn search(
        account: &Account,
        _: &Cx<'_, Self>,
        sought: &Sought,
        search: Search,
    ) -> Result<Vec<Candidate<Memory>>> {
        let since = match search {
            // Giving way to the rate limit here spares the create the writes of its intent.
            Search::BeforeCreate => account.client.may_create().map(|()| None)?,
            Search::Existing { since } => since,
        };
        let groups = account.listings.of(&account.client, &sought.ocean_id).await?;
        Ok(groups.iter().filter_map(|group| sought.judge(group, since)).collect())
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Action>) -> Result<()> {
        match goal {
            Goal::Create(_) if cx.params.ocean_id.is_none() => {
                return Err(Error::refused("spec.forProvider.oceanId is a required parameter"));
            }
            Goal::Create(_) => {
                let nodes = initial_nodes(&cx.params).unwrap_or_default();
                plan.steps.push(Step::new(Action::Create, "create").impact(Impact::Buys(nodes)));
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
                Ok(Acted::Created {
                    id: group.id.clone(),
                    read: Some(read(group, Ok(Vec::new()), &cx.memory)),
                })
            }
            Action::Update { changes, retag_nodes, launched_with } => {
                let reply = client.update(cx.id, changes, *retag_nodes).await?;
                if reply.as_ref().is_none_or(|group| rolls::launch_digest(group) != *launched_with) {
                    cx.memory.rolls.confirm_debt();
                }
                Ok(Acted::Accepted(reply.map(|group| mapping::from_wire(group.body()))))
            }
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
        Ok(lookups::resolve(account.ec2.as_ref(), cx, observed).await)
    }

    fn align(cx: &Cx<'_, Self>, observed: &Observed, actual: &mut Value) {
        mapping::align(&cx.desired.managed, &observed.group.body()["iamInstanceProfile"], actual);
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
fn read(group: Group, rolls: Sighting, memory: &Memory) -> Read<Observed> {
    let mut state = mapping::from_wire(group.body());
    mapping::put(&mut state, "roll", memory.rolls.report(&group, &rolls));
    let details = [("launchSpecId", &group.id), ("oceanId", &group.ocean_id)];
    Read {
        state,
        health: Health::Available,
        fingerprint: fingerprint(group.json.get()),
        details: details.map(|(key, value)| (key.into(), value.as_str().into())).into(),
        finding: Finding::Unclear,
        observed: Observed { group, rolls },
    }
}
