//! Plans changes of node counts.

use jiff::SignedDuration;
use rivet_runtime::fields::Change;
use rivet_runtime::{Cx, Impact, Plan, Planned, Standing, Step, digest, quoted};
use serde_json::json;

use super::act::{Action, Purchase};
use super::memory::{Scaling, Setback, Work};
use super::progress::{NODE_LAG, Verdict, judge};
use super::read::Progress;
use super::role::Role;
use super::state::Observed;
use super::status::{self, Phase};
use super::{EmrClusters, removal, request, size, tags};

/// The API's limit for task nodes, and a prudent one for the other roles.
const MOST_AT_ONCE: i64 = 20;
const FIRST_PAUSE: SignedDuration = SignedDuration::from_mins(5);

/// A count that differs, and the call that would bring it nearer.
struct Gap {
    change: usize,
    scaling: Scaling,
    impact: Impact,
    purchase: Option<Box<Purchase>>,
}

/// The node counts that differ, and whether the cluster is free for a scaling.
pub struct Review {
    gaps: Vec<Gap>,
    pub may_start: bool,
    /// A call is in doubt, so the only step that can be sent is that call again.
    is_repeat: bool,
}

/// Says what each change of a count would do, and follows the scaling that is under way or has failed.
pub fn review(cx: &mut Cx<'_, EmrClusters>, observed: &Observed, plan: &mut Plan<Action>) -> Review {
    let gaps = gaps(cx, observed, plan);
    let asked = wishes(cx, &gaps, plan);
    let has_failed_before = cx.memory.setback.as_ref().is_some_and(|setback| setback.asked == asked);
    let sent = cx.doubt.as_ref().map(|doubt| &doubt.intent).or(cx
        .memory
        .scaling
        .as_ref()
        .map(|accepted| &accepted.scaling));
    for Gap { change, scaling, purchase, .. } in &gaps {
        let is_same_pool = sent.is_some_and(|sent| sent.role == scaling.role && sent.zone == scaling.zone);
        plan.changes[*change].is_under_way = is_same_pool || has_failed_before;
        // The cluster's own counts may not follow every scaling, so they cannot overrule the list for good.
        if purchase.is_some() && observed.lists_fewer_than_it_counts(scaling.role) {
            plan.confirm_for = NODE_LAG;
        }
    }
    if let Some(doubt) = &cx.doubt {
        plan.waiting = Some(format!("waiting for the cloud to {}", describe(&doubt.intent)));
    }
    let may_start =
        has_ended(cx, observed, &asked, plan) && has_recovered(cx, observed, asked, !gaps.is_empty(), plan);
    Review { gaps, may_start, is_repeat: cx.doubt.is_some() }
}

impl Review {
    /// Capacity is added before any is taken away.
    pub fn add_steps(self, plan: &mut Plan<Action>) {
        if !self.may_start {
            return;
        }
        let (purchases, removals): (Vec<_>, Vec<_>) =
            self.gaps.into_iter().partition(|gap| gap.purchase.is_some());
        let step = |Gap { change, scaling, purchase, .. }| {
            let summary = describe(&scaling);
            let step = Step::new(Action::Scale { scaling: scaling.clone(), purchase }, summary);
            step.covering(vec![change]).intent(scaling).explained(self.is_repeat)
        };
        let last_purchase = purchases.len().checked_sub(1).map(|last| plan.steps.len() + last);
        plan.steps.extend(purchases.into_iter().map(step));
        plan.steps.extend(removals.into_iter().map(|gap| step(gap).after(last_purchase)));
    }
}

/// Whether no scaling is under way any more.
fn has_ended(
    cx: &mut Cx<'_, EmrClusters>,
    observed: &Observed,
    asked: &str,
    plan: &mut Plan<Action>,
) -> bool {
    let memory = &mut cx.memory;
    let Some(accepted) = &mut memory.scaling else { return true };
    match judge(accepted, observed, cx.now) {
        Verdict::UnderWay => {
            let doing = describe(&accepted.scaling);
            if let Progress::Blocked(reason) = &observed.progress {
                plan.trouble = Some(format!("the flow to {doing} is blocked: {reason}"));
            }
            plan.waiting = Some(format!("waiting for the cloud to {doing}"));
            return false;
        }
        Verdict::Over => memory.setback = None,
        Verdict::Failed => {
            let times = memory.setback.as_ref().map_or(0, |earlier| earlier.times).saturating_add(1);
            memory.setback =
                Some(Setback { at: cx.now, times, asked: asked.to_owned(), flow: accepted.flow.take() });
        }
    }
    memory.scaling = None;
    true
}

/// Whether the cluster takes a scaling, and the pause after the last failure is over.
fn has_recovered(
    cx: &mut Cx<'_, EmrClusters>,
    observed: &Observed,
    asked: String,
    has_gaps: bool,
    plan: &mut Plan<Action>,
) -> bool {
    let phase = status::of(&observed.cluster).0;
    let setback = &mut cx.memory.setback;
    match phase {
        Phase::ScaleOutFailed if setback.is_none() => {
            *setback = Some(Setback { at: cx.now, times: 1, asked: asked.clone(), flow: None })
        }
        Phase::Running if !has_gaps => *setback = None,
        Phase::Running | Phase::ScaleOutFailed => {}
        _ => return false,
    }
    let Some(setback) = setback else { return true };
    if setback.asked != asked {
        setback.asked = asked;
        setback.times = 0;
    }
    plan.trouble = Some(match &observed.progress {
        Progress::Failed(reason) => format!("the last scaling failed: {reason}"),
        _ if phase == Phase::ScaleOutFailed => status::describe(&observed.cluster),
        _ => "the last scaling did not change the nodes".to_owned(),
    });
    let pause = FIRST_PAUSE * (1 << setback.times.saturating_sub(1).min(8));
    let is_pausing = setback.times > 0 && cx.now.duration_since(setback.at) < pause;
    if is_pausing && plan.open().next().is_some() {
        plan.waiting = Some(format!("trying again {} minutes after the failure", pause.as_mins()));
    }
    !is_pausing
}

/// The digest of what the spec asks of the counts that differ. Records hold it, so its form is fixed.
fn wishes(cx: &Cx<'_, EmrClusters>, gaps: &[Gap], plan: &Plan<Action>) -> String {
    let changes = gaps.iter().map(|gap| &plan.changes[gap.change].change);
    let wishes: Vec<_> = changes
        .map(|change| quoted(&format!("{}=Some(Number({}))", change.name, json!(change.wanted))))
        .collect();
    digest(format!("[{}]{}", wishes.join(", "), cx.desired.managed["terminateNodeInfo"]))
}

/// Gives each change of nodes its impact, or the reason why it is not made.
fn gaps(cx: &Cx<'_, EmrClusters>, observed: &Observed, plan: &mut Plan<Action>) -> Vec<Gap> {
    let is_of_nodes = |change: &Change| matches!(change.field(), "resourceSpec" | "multiZoneSetting");
    let judged: Vec<_> = plan
        .open()
        .filter(|(_, change)| is_of_nodes(change))
        .map(|(index, change)| (index, gap(cx, observed, plan, index, change)))
        .collect();
    let mut gaps = Vec::new();
    for (index, gap) in judged {
        match gap {
            Ok(gap) => {
                plan.changes[index].impact = gap.impact.clone();
                gaps.push(gap);
            }
            Err(why) => plan.changes[index].standing = Standing::Refused(why),
        }
    }

    // A purchase that is refused or held is not done either, so the nodes that it was to relieve stay.
    let is_stalled_purchase = |Planned { change, standing, .. }: &Planned| {
        let [wanted, actual] =
            [&change.wanted, &change.actual].map(|count| count.as_ref().and_then(|count| count.as_i64()));
        *standing != Standing::Open && is_of_nodes(change) && !change.immutable && wanted > actual
    };
    if let Some(stalled) = plan.changes.iter().find(|planned| is_stalled_purchase(planned)) {
        let why = format!("no node is removed until {} has been raised", stalled.change.name);
        for removal in gaps.extract_if(.., |gap| gap.purchase.is_none()) {
            plan.changes[removal.change].standing = Standing::Deferred(why.clone());
        }
    }
    gaps
}

fn gap(
    cx: &Cx<'_, EmrClusters>,
    observed: &Observed,
    plan: &Plan<Action>,
    index: usize,
    change: &Change,
) -> Result<Gap, String> {
    let counts =
        |role: &Role| change.path.last().is_some_and(|field| *field == format!("{}Count", role.name()));
    let (Some(role), Some(wanted)) =
        (Role::ALL.into_iter().find(counts), change.wanted.as_ref().and_then(|count| count.as_i64()))
    else {
        return Err("a cluster's zones cannot be changed after creation".into());
    };
    // Sizes and terms may stand in initProvider alone. They are what new nodes are bought with.
    let spec = &cx.params;
    let place = change.path.get(1).and_then(|place| place.parse::<usize>().ok());
    let setting = place.and_then(|place| spec.multi_zone_setting.get(place));
    let zone = setting.and_then(|setting| observed.zone_of(setting));
    let topology = zone
        .as_deref()
        .map(|zone| observed.topology(zone).ok_or(format!("the cluster is not in the zone {zone:?}")));
    let topology = topology.transpose()?;
    let from = observed.counted(role, zone.as_deref()).count() as i64;

    let (work, impact, purchase) = if wanted > from {
        let mut size_path = change.path.clone();
        size_path.pop();
        size_path.push(format!("{}ResourceSpec", role.name()));
        if plan.changes.iter().any(|other| other.change.path.starts_with(&size_path)) {
            return Err(format!(
                "no node is bought while {0}ResourceSpec differs from the {0} nodes",
                role.name()
            ));
        }
        let prepaid = observed.cluster.is_prepaid();
        let nodes = setting.map_or(spec.resource_spec.as_ref(), |setting| setting.resource_spec.as_ref());
        // Masters have no sizes to choose from.
        let named = nodes
            .and_then(|nodes| role.wanted(nodes).1)
            .filter(|one| role != Role::Master && size::is_named(one));
        let size = named.map(|named| {
            let found = observed.sized(role, zone.as_deref(), named).into_iter().find_map(|(_, found)| found);
            found.unwrap_or_else(|| named.clone())
        });
        let subnet = setting.and_then(|setting| setting.vpc_settings.get("subnet_id"));
        let purchase = Purchase {
            prepaid,
            term: request::term(spec, prepaid).map_err(|error| error.message)?,
            // New nodes renew as the others do, or will.
            renews: match cx.managed.auto_renew {
                Some(wanted) => wanted == 1,
                None => observed.renewable().all(|node| node.is_auto_renew == 1),
            },
            zone_number: topology.and_then(|topology| topology.zone_id),
            subnet: topology.and_then(|topology| {
                let known = || topology.subnet_info_list.iter().map(|subnet| &subnet.subnet_id);
                known().find(|id| Some(*id) == subnet).or(known().next()).or(subnet).cloned()
            }),
            size,
            tags: tags::for_new_nodes(&observed.cluster, &spec.tags),
        };
        let missing = wanted - from;
        (
            Work::Buy { from, count: missing.min(MOST_AT_ONCE) },
            Impact::Buys(missing),
            Some(Box::new(purchase)),
        )
    } else {
        let ids = removal::choose(
            observed,
            &cx.managed.terminate_node_info,
            role,
            zone.as_deref(),
            from.saturating_sub(wanted),
        )?;
        (Work::Remove(removal::first_flow(role, &ids)), Impact::Removes(ids), None)
    };
    Ok(Gap { change: index, scaling: Scaling { role, zone, work }, impact, purchase })
}

fn describe(Scaling { role, zone, work }: &Scaling) -> String {
    let place = zone.as_ref().map(|zone| format!(" in {zone}")).unwrap_or_default();
    match work {
        Work::Buy { count, .. } => {
            format!("add {count} {} node{}{place}", role.name(), if *count == 1 { "" } else { "s" })
        }
        Work::Remove(ids) => format!("drain and remove the {} nodes {}{place}", role.name(), ids.join(", ")),
    }
}
