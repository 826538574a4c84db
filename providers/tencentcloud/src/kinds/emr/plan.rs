//! Plans a cluster's creation and its updates.

use std::collections::BTreeSet;
use std::time::Duration;

use rivet_runtime::{Cx, Impact, Plan, Result, Step, Update};

use super::act::Action;
use super::memory::Memory;
use super::role::Role;
use super::search::Sought;
use super::state::Observed;
use super::status::{self, Phase};
use super::tags::Retag;
use super::{EmrClusters, request, scaling, unmendable};

/// How long reads may lag behind a change. EMR changes tags in a flow that the cluster's status does not show.
pub const READ_LAG: Duration = Duration::from_mins(5);

pub fn create(cx: &Cx<'_, EmrClusters>, sought: &Sought) -> Result<Step<Action>> {
    let spec = &cx.params;
    let mut tags = spec.tags.clone();
    tags.retain(|key, _| !sought.held_back.contains(key));
    tags.extend(sought.mark.clone().map(|mark| (request::OWNER_TAG.to_owned(), mark)));
    let request = request::build(spec, cx.secrets, &tags, cx.token)?;

    let all =
        spec.multi_zone_setting.iter().map(|zone| &zone.resource_spec).chain([&spec.resource_spec]).flatten();
    let nodes = all
        .flat_map(|nodes| Role::ALL.map(|role| role.wanted(nodes).0))
        .flatten()
        .fold(0, i64::saturating_add);
    Ok(Step::new(Action::Create { request, memory: sought.first_memory().into() }, "create")
        .impact(Impact::Buys(nodes)))
}

pub fn update(cx: &mut Cx<'_, EmrClusters>, update: &Update<'_, Observed>, plan: &mut Plan<Action>) {
    cx.memory.termination = None;
    let cluster = &update.observed.cluster;
    let phase = status::of(cluster).0;
    if !phase.has_nodes() {
        // A cluster that is not up reports half of itself, and that is no drift. Tags may bind late.
        let is_reported = |field: &str| phase != Phase::Creating && matches!(field, "instanceName" | "tags");
        plan.changes.retain(|planned| is_reported(planned.change.field()));
        plan.is_partial = true;
        let state = status::describe(cluster);
        let advice = match phase {
            Phase::CreateFailed => "delete the cluster or this resource to start over",
            Phase::Dormant => "the cloud will destroy it unless it is restored in the console",
            Phase::Unknown => "Rivet changes nothing in a state that it does not know",
            _ => {
                plan.waiting = Some(state);
                return;
            }
        };
        plan.trouble = Some(format!("{state}; {advice}"));
        return;
    }

    let scaling = scaling::review(cx, update.observed, plan);
    let steps: Vec<_> =
        [rename(plan), renew(update, plan), retag(cx, update, plan)].into_iter().flatten().collect();
    if phase == Phase::Running || scaling.may_start {
        // These finish at once, and a scaling would hold them up for many minutes.
        plan.steps.extend(steps.into_iter().map(|step| step.read_lag(READ_LAG)));
    } else if !steps.is_empty() || plan.open().next().is_some() {
        plan.waiting.get_or_insert_with(|| status::describe(cluster));
    }
    scaling.add_steps(plan);
    plan.changes.extend(unmendable::differences(cx, update.observed));
}

fn covering(plan: &Plan<Action>, field: &str) -> Vec<usize> {
    plan.open().filter(|(_, change)| change.field() == field).map(|(index, _)| index).collect()
}

fn rename(plan: &Plan<Action>) -> Option<Step<Action>> {
    let (index, change) = plan.open().find(|(_, change)| change.field() == "instanceName")?;
    let name = change.wanted.as_ref()?.as_str()?.to_owned();
    Some(Step::new(Action::Rename(name), "rename").covering(vec![index]))
}

fn renew(update: &Update<'_, Observed>, plan: &Plan<Action>) -> Option<Step<Action>> {
    let covers = request::some(covering(plan, "autoRenew"))?;
    let renews = update.target["autoRenew"] == 1;
    let differing = update.observed.renewable().filter(|node| (node.is_auto_renew == 1) != renews);
    let nodes = differing.map(|node| node.emr_resource_id.clone()).collect();
    Some(Step::new(Action::Renew { nodes, renews }, "change renewal").covering(covers))
}

fn retag(
    cx: &Cx<'_, EmrClusters>,
    update: &Update<'_, Observed>,
    plan: &Plan<Action>,
) -> Option<Step<Action>> {
    let covers = covering(plan, "tags");
    let changed = covers.iter().filter_map(|index| plan.changes[*index].change.path.get(1));
    let keys: BTreeSet<String> = changed.chain(&cx.memory.tags_owed).cloned().collect();
    if keys.is_empty() {
        return None;
    }
    let retag = |key: &String| {
        // A tag that is owed from creation may stand in initProvider alone.
        let wanted = update.target["tags"][key].as_str().or(cx.params.tags.get(key).map(String::as_str));
        let actual = update.observed.cluster.tag(key);
        Retag { key: key.clone(), wanted: wanted.map(str::to_owned), actual: actual.map(str::to_owned) }
    };
    let step = Step::new(Action::Retag(keys.iter().map(retag).collect()), "change tags");
    Some(step.covering(covers).owing(Memory { tags_owed: keys, ..cx.memory.clone() }))
}
