//! Several resources, and every kind of deed and trouble at random.

use std::time::Duration;

use fastrand::Rng;
use rivet_clouds::spot::{self, RollEnd};
use rivet_clouds::tencent::FlowEnd;
use rivet_testkit::Vendor;
use serde_json::json;
use tokio::time::sleep;

use crate::drift::Drift;
use crate::kinds::emr;
use crate::meddler::meddle;
use crate::replies::{Garble, Lie, Spell};
use crate::trap::Trap;
use crate::weather::{pick, seconds};
use crate::world::{Shared, World};

pub async fn storm(shared: &Shared, dice: &mut Rng) {
    for _ in 0..dice.u8(..5) {
        shared.lock().weather.traps.push(Trap::draw(dice));
    }
    (0..dice.u8(2..4)).for_each(|_| shared.lock().apply(dice));
    for _ in 0..dice.u8(8..24) {
        // Short pauses land in the middle of a pass, and long ones let a flow end.
        let longest = pick(dice, &[1, 10, 60, 240, 900]);
        sleep(seconds(dice, 0..longest)).await;
        let mut world = shared.lock();
        world.store.collect_garbage();
        let living: Vec<_> =
            (0..world.resources.len()).filter(|at| !world.resources[*at].is_deleted).collect();
        let Some(at) = dice.choice(living) else {
            world.apply(dice);
            continue;
        };
        world.act_as_user(dice, at);
        match dice.u8(..24) {
            0 => world.kill("crash at any moment"),
            1 => {
                let outage = world.weather.start_outage();
                world.journal.deed("world", "outage", outage);
            }
            2 => world.obstruct(at),
            3 => world.fail_next_roll(dice),
            4 => {
                let actions = pick(dice, &[Spell::GROUPS, Spell::ROLLS, Spell::CLUSTERS, Spell::NODES]);
                world.start_garbling(pick(dice, &Garble::ALL), actions, seconds(dice, 1..240));
            }
            5..8 => world.plan_lie(dice, at),
            8..11 if !world.resources[at].is_deleted => {
                let drift = pick(dice, Drift::of(world.resources[at].vendor));
                world.drift(at, drift);
            }
            11 => drop(tokio::spawn(meddle(shared.clone(), at, seconds(dice, 2..10)))),
            _ => {}
        }
    }
    sleep(seconds(dice, 0..120)).await;
}

impl World {
    /// Keeps the Ocean cluster busy with a stranger's roll, or lets a scale-out fail.
    pub fn obstruct(&mut self, at: usize) {
        match self.resources[at].vendor {
            Vendor::Spot if !self.is_rolling() => {
                self.journal.deed("stranger", "rolls a node", spot::OCEAN);
                self.spot.start_roll(spot::OCEAN, json!({"instanceIds": ["i-1"]}));
            }
            // Under the other reading, only Tencent's support can get the cluster going again.
            Vendor::Tencent if self.tencent_readings.failed_scale_out_clears => {
                self.journal.deed("tencent", "out of stock", "the next scale-out fails");
                self.tencent.end_next_flow(emr::SCALE_OUT, FlowEnd::Failed("out of stock".into()));
            }
            _ => {}
        }
    }

    pub fn fail_next_roll(&mut self, dice: &mut Rng) {
        let end = pick(dice, &[RollEnd::Failed, RollEnd::PartiallyCompleted, RollEnd::CompletedWithNodeLeft]);
        self.journal.deed("spot", "the next roll fails", format_args!("{end:?}"));
        self.spot.end_next_roll(end);
    }

    /// A twin that searches before its create must see the other's object, so none is told of twins.
    fn plan_lie(&mut self, dice: &mut Rng, at: usize) {
        let resource = &self.resources[at];
        let (lie, length) =
            (pick(dice, Lie::about(resource.vendor)), pick(dice, &[Duration::ZERO, Lie::LONGEST]));
        if let Some(id) = &resource.id
            && !self.has_twin(&resource.design)
        {
            self.liar.plan(id, lie, length);
        }
    }
}
