//! Kills the binary before and after each write in a resource's life, and checks the promises.
//!
//! A clean run finds the writes. Every stage starts from rest, so one life can take a crash in each stage.

mod lives;
mod time;
mod trap;
mod workloads;

use std::collections::VecDeque;
use std::time::Duration;

use rivet_clouds::Moment;
use rivet_testkit::Condition;
use rivet_testkit::manifest::external_name;

use self::lives::{Life, Stage, Step};
use self::time::HOURS;
use self::trap::{Trap, Write};
use super::case::Case;
use super::kinds::for_provider;
use crate::support::world_with;

/// A write that depends on when Rivet looks at the cloud may need more than one life to recur.
const TRIES: u32 = 3;

#[tokio::test]
async fn a_launch_spec_survives_a_crash_before_each_write() {
    crash_at_each_write(lives::launch_spec(), Moment::Before).await;
}

#[tokio::test]
async fn a_launch_spec_survives_a_crash_after_each_write() {
    crash_at_each_write(lives::launch_spec(), Moment::After).await;
}

#[tokio::test]
async fn an_emr_cluster_survives_a_crash_before_each_write() {
    crash_at_each_write(lives::emr_cluster(), Moment::Before).await;
}

#[tokio::test]
async fn an_emr_cluster_survives_a_crash_after_each_write() {
    crash_at_each_write(lives::emr_cluster(), Moment::After).await;
}

async fn crash_at_each_write(life: Life, moment: Moment) {
    let provider = format!("--providers={}", life.provider);
    let world =
        world_with(|world| world.poll(Duration::from_millis(100)).flags(&[&provider, "--scopes=cluster"]))
            .await;
    (life.prepare)(&world);
    let account = Case::new(&world, life.kind, "account").await;
    until_users(&account, 0).await;
    let trap = Trap::set(&account);
    let born = |number: u32| {
        let case = account.sibling(&format!("life-{number}")).with(for_provider(life.parameters.clone()));
        case.with_connection_secret()
    };

    let mut untried = Vec::new();
    for stage in &life.stages {
        trap.arm(None);
        live_through(&born(0), &life, stage).await;
        let writes = trap.writes();
        assert!(writes.iter().any(Write::is_to_cloud), "{} writes nothing to the cloud", stage.name);
        untried.push(writes.into_iter().map(|write| (write, 1)).collect::<VecDeque<_>>());
    }

    let (mut lives, mut crashes) = (0, 0);
    while untried.iter().any(|writes| !writes.is_empty()) {
        lives += 1;
        for (stage, writes) in life.stages.iter().zip(&mut untried) {
            let (aim, rivet) = (writes.pop_front(), world.rivet());
            if let Some((write, _)) = &aim {
                println!("life {lives}, {}: {moment:?} {write}", stage.name);
            }
            trap.arm(aim.as_ref().map(|(write, _)| (write.clone(), moment, rivet.clone())));
            live_through(&born(lives), &life, stage).await;
            match aim {
                _ if trap.has_sprung() => crashes += 1,
                Some((write, tries)) if tries < TRIES => writes.push_back((write, tries + 1)),
                Some((write, _)) => assert!(write.reports_progress(), "{write} did not come again"),
                None => {}
            }
            assert!(trap.has_sprung() || rivet.exit_status().is_none(), "Rivet died by itself");
        }
    }
    world.assert_quiet().await;
    println!("{crashes} crashes in {lives} lives");
}

/// Takes the resource through one stage, with a restart if Rivet is killed on the way.
async fn live_through(case: &Case<'_>, life: &Life, stage: &Stage) {
    let (world, rivet) = (case.world, case.world.rivet());
    let before = (life.bill)(world);
    let id = world.try_get(&case.resource).await.and_then(|found| external_name(&found).map(str::to_owned));
    let id = id.unwrap_or_default();
    match stage.step {
        Step::Create => drop(case.apply().await),
        Step::Change { ask, .. } => case.patch(for_provider(ask(world, &id))).await,
        Step::Delete => case.delete().await,
    }

    let killed = async {
        while rivet.exit_status().is_none() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::select! {
        () = killed => {}
        () = until_over(case, stage) => {}
    }
    if rivet.exit_status().is_some() {
        if matches!(stage.step, Step::Delete) {
            // Only the object's age can make a deletion wait.
            case.let_pass(HOURS).await;
            world.start_rivet().await;
            until_over(case, stage).await;
        } else {
            world.start_rivet().await;
            case.hurrying(until_over(case, stage)).await;
        }
    }

    assert_eq!((life.bill)(world), before + stage.costs, "the bill after {}", stage.name);
    match stage.step {
        Step::Create => assert_is_the_one_object(case).await,
        Step::Change { shows, .. } => {
            assert_eq!(case.until_ready().await, id);
            assert!(shows(world, &id), "{id} does not show {}", stage.name);
        }
        Step::Delete => assert_eq!((life.leftovers)(world), 0),
    }
}

/// Waits for the stage's last write.
async fn until_over(case: &Case<'_>, stage: &Stage) {
    let world = case.world;
    if matches!(stage.step, Step::Delete) {
        world.until_gone(&case.resource).await;
        world.until_gone(&case.connection_secret()).await;
        until_users(case, 0).await;
    } else {
        world.until_condition(&case.resource, Condition::is_true("UpToDate")).await;
        case.until_ready().await;
        until_users(case, 1).await;
        until_polled(case).await;
    }
    world.settle().await;
}

/// A resource is polled only once its pass has ended, events and all.
async fn until_polled(case: &Case<'_>) {
    let before = case.cloud().calls().len();
    case.world.until("the next poll", || case.cloud().calls().len() > before).await;
}

async fn until_users(case: &Case<'_>, users: u32) {
    let counted = |config: &serde_json::Value| config["status"]["users"] == users;
    case.world.until_object(&case.config(), &format!("{users} users"), counted).await;
}

async fn assert_is_the_one_object(case: &Case<'_>) {
    let id = case.until_ready().await;
    case.assert_objects(&[&id]);
    assert!(case.published().await.contains(&id), "the connection Secret lacks {id}");
}
