//! What stands in for the binary: the flags that scenarios use, and the way to the simulators.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use clap::{ArgAction, Parser};
use futures::future::BoxFuture;
use futures::{FutureExt, TryFutureExt};
use http::{Request, Response};
use jiff::SignedDuration;
use rivet_runtime::http::Transport;
use rivet_runtime::{Class, Clock, Election, Error, Options};
use rivet_testkit::{CloudLink, Started, Surroundings, Vendor};

use crate::wiring::{self, Wired, wire};

/// Each means what the binary's flag of that name does.
#[derive(Parser)]
#[command(no_binary_name = true, args_override_self = true)]
struct Flags {
    #[arg(long, value_parser = duration)]
    poll: Duration,
    #[arg(long, value_parser = duration, default_value = "1h")]
    sync: Duration,
    #[arg(long, default_value_t = 500)]
    max_reconcile_rate: u32,
    #[arg(long)]
    watch_selector: Option<String>,
    #[arg(long)]
    read_only: bool,
    #[arg(long)]
    leader_election: bool,
    #[arg(long, action = ArgAction::Set, default_value_t = true)]
    enable_management_policies: bool,
}

fn duration(text: &str) -> Result<Duration, jiff::Error> {
    text.parse::<SignedDuration>()?.try_into()
}

pub fn start(around: Surroundings) -> Started {
    let flags = Flags::try_parse_from(&around.flags).unwrap_or_else(|error| panic!("{error}"));
    let options = Options {
        poll: flags.poll,
        sync: flags.sync,
        max_reconcile_rate: flags.max_reconcile_rate,
        management_policies: flags.enable_management_policies,
        read_only: flags.read_only,
        selector: flags.watch_selector,
        election: flags.leader_election.then(|| Election { host: format!("rivet-{}", around.number) }),
        ..wiring::options()
    };
    let clock = Clock::simulated(around.now, around.number as u64);
    let Wired { managers, readiness, metrics } =
        wire(around.kubernetes, clock, options, |vendor| match vendor {
            Vendor::Spot => Arc::new(Link(around.spot.clone())),
            Vendor::Tencent => Arc::new(Link(around.tencent.clone())),
        });
    Started {
        run: wiring::run(managers, around.stop).boxed(),
        is_ready: Box::new(move || readiness.is_ready()),
        metrics: Box::new(move || metrics.render()),
    }
}

struct Link(CloudLink);

impl Transport for Link {
    fn send(&self, request: Request<Bytes>) -> BoxFuture<'_, rivet_runtime::Result<Response<Bytes>>> {
        self.0.send(request).map_err(|cut| Error::new(Class::Unknown, format!("no reply: {cut}"))).boxed()
    }
}
