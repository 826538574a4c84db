//! Nothing is made, bought, removed or rolled that no edit or lasting drift asked for.

use std::time::Duration;

use rivet_clouds::Call;
use rivet_clouds::spot::route;
use rivet_testkit::Vendor;
use rivet_testkit::manifest::{items, text};
use serde_json::Value;
use tokio::time::Instant;

use super::{Verdict, require};
use crate::kinds::{emr, launch_spec};
use crate::world::World;

/// An order may rest on a spec or a read this old: it can be repeated for as long as its client token lasts.
const OLDEST_ORDER: Duration = Duration::from_mins(5);
/// Longer than Spot's reads lag, and than any request takes.
const LAG: Duration = Duration::from_mins(1);

impl World {
    /// Judges a write that the cloud has just accepted, and that was sent `age` ago.
    pub fn judge_write(&mut self, vendor: Vendor, call: &Call, age: Duration) {
        let verdict = match call.action.as_str() {
            route::CREATE | emr::CREATE => self.judge_create(vendor),
            _ => self.judge_change(call, age),
        };
        verdict.unwrap_or_else(|breach| self.journal.broken(breach));
    }

    /// Whether the cloud has had a scale-out with this client token before.
    pub fn is_repeated_order(&self, call: &Call) -> bool {
        let (id, token) = (text(&call.body["InstanceId"]), text(&call.body["ClientToken"]));
        !token.is_empty() && self.objects[id].orders.iter().any(|order| order == token)
    }

    fn judge_create(&mut self, vendor: Vendor) -> Verdict {
        // A repeated client token makes nothing.
        let Some(id) = self.discover(vendor, true) else { return Ok(()) };
        let design = &self.objects[&id].design;
        self.journal.deed("cloud", "object made", format_args!("{id} of {design}"));
        let made = self.objects.values().filter(|object| object.is_ours && object.design == *design).count();
        let resources = self.resources.iter().filter(|resource| resource.design == *design);
        let asked: usize = resources.map(|resource| 1 + usize::from(resource.former_id.is_some())).sum();
        require(made <= asked, || format!("doubled: {id} is object {made} of {asked} for {design}"))
    }

    fn judge_change(&mut self, call: &Call, age: Duration) -> Verdict {
        let (action, request) = (call.action.as_str(), format!("{} {}", call.path, call.body));
        let id = (self.objects.keys().find(|id| request.contains(*id)).cloned())
            .ok_or_else(|| format!("unasked: {action} names no object"))?;
        let has_it = |known: &Option<String>| known.as_ref() == Some(&id);
        let at =
            (self.resources.iter().position(|resource| has_it(&resource.id) || has_it(&resource.former_id)))
                .ok_or_else(|| format!("unasked: {action} of {id}, which no resource has"))?;
        let verdict = match action {
            emr::TERMINATE
                if self.tencent.cluster(&id).is_some_and(|one| one["Status"] == emr::RECLAIMING) =>
            {
                Err(format!("unasked: {id} was released from the recycle bin"))
            }
            route::DELETE | emr::TERMINATE => {
                require(self.resources[at].is_deleted, || format!("unasked: {id} was deleted"))
            }
            route::UPDATE => self.judge_update(&id),
            route::CREATE_ROLL => self.judge_roll(at, &id, age),
            emr::SCALE_OUT => self.judge_scale_out(at, &id, call),
            emr::SCALE_IN => self.judge_scale_in(at, &id, call),
            _ => Ok(()),
        };
        self.object_mut(&id).written = Instant::now();
        verdict
    }

    /// With no trouble to excuse it, the same update twice in a row means that a lagging read was believed.
    fn judge_update(&mut self, id: &str) -> Verdict {
        let mut group = self.spot.launch_spec(id).unwrap_or_default();
        group["updatedAt"].take();
        let is_excused = self.last_upset.is_some_and(|upset| upset.elapsed() < 2 * LAG);
        let object = self.object_mut(id);
        let settings = launch_spec::launch_settings(&group);
        object.may_roll |= settings != object.group_settings;
        object.group_settings = settings;
        let is_repeat = group == object.updated_to && object.written.elapsed() < LAG;
        object.updated_to = group;
        require(!is_repeat || is_excused, || format!("update doubled: {id} already had it"))
    }

    fn judge_roll(&mut self, at: usize, id: &str, age: Duration) -> Verdict {
        self.journal.tally.count("cloud", "roll");
        let resource = &self.resources[at];
        let should_roll = resource.wanted_within(LAG).any(launch_spec::should_roll);
        let asked: Vec<_> =
            resource.wishes.iter().map(|(_, wish)| launch_spec::launch_fields(wish)).collect();
        let edits = asked.windows(2).filter(|pair| pair[0] != pair[1]).count();

        let object = self.object_mut(id);
        object.rolls += 1;
        object.node_settings = object.group_settings.clone();
        require(should_roll, || format!("unasked: {id} was rolled"))?;
        require(object.may_roll, || format!("needless roll: {id} had not changed"))?;
        // Rivet cannot count on a roll for an update that overtook it on the way.
        object.may_roll = object.written.elapsed() < age;
        require(object.rolls <= edits + object.drifts, || {
            format!(
                "needless roll: {id} has had {} for {edits} edits and {} drifts",
                object.rolls, object.drifts
            )
        })
    }

    fn judge_scale_out(&mut self, at: usize, id: &str, call: &Call) -> Verdict {
        if self.is_repeated_order(call) {
            return Ok(());
        }
        self.journal.tally.count("cloud", "scale-out");
        self.object_mut(id).orders.push(text(&call.body["ClientToken"]).to_owned());
        emr::POOLS.into_iter().try_for_each(|pool| {
            let Some(more) = call.body[format!("{}Count", pool.name)].as_u64() else { return Ok(()) };
            let total = self.tencent.node_ids(id, pool.role).len() + more as usize;
            let is_asked =
                self.resources[at].wanted_within(OLDEST_ORDER).any(|wanted| total <= pool.wanted(wanted));
            require(is_asked, || format!("bought too many: {id} gets {total} {} nodes", pool.name))
        })
    }

    /// One recent spec must name the nodes, want no more than are left, and have all that it wants bought.
    fn judge_scale_in(&mut self, at: usize, id: &str, call: &Call) -> Verdict {
        self.journal.tally.count("cloud", "scale-in");
        let (nodes, flag) = (items(&call.body["CvmInstanceIds"]), text(&call.body["NodeFlag"]));
        // Rivet may not have seen yet what a stranger has just removed.
        let unseen = self.objects[id].nodes_lost.iter().filter(|lost| lost.elapsed() < OLDEST_ORDER).count();
        let size = |pool: emr::Pool| self.tencent.node_ids(id, pool.role).len() + unseen;
        let asks_for_it = |wanted: &&Value| {
            let pool = emr::POOLS.into_iter().find(|pool| pool.name.eq_ignore_ascii_case(flag));
            pool.is_some_and(|pool| size(pool) >= pool.wanted(wanted) + nodes.len())
                && nodes.iter().all(|node| emr::is_named(wanted, text(node)))
        };
        let asking: Vec<_> = self.resources[at].wanted_within(OLDEST_ORDER).filter(asks_for_it).collect();
        require(!asking.is_empty(), || format!("unasked: {id} loses {nodes:?}"))?;
        let is_bought =
            |wanted: &&Value| emr::POOLS.into_iter().all(|pool| size(pool) >= pool.wanted(wanted));
        require(asking.iter().any(is_bought), || format!("removed before the purchase: {id} loses {nodes:?}"))
    }
}
