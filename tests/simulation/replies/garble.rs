//! Replies that are incomplete or contradict themselves. They show it, so they may last for any time.

use std::time::Duration;

use bytes::Bytes;
use http::Response;
use rivet_clouds::Call;
use rivet_clouds::spot::route;
use tokio::time::Instant;

use super::listing::Listing;
use crate::kinds::emr;
use crate::world::World;

#[derive(Clone, Copy, Debug)]
pub enum Garble {
    NoListOrCount,
    NoList,
    /// The list lacks an item, and there is no count.
    NoCount,
    /// The list lacks an item that the count has.
    ShortList,
}

impl Garble {
    pub const ALL: [Self; 4] = [Self::NoListOrCount, Self::ShortList, Self::NoList, Self::NoCount];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoListOrCount => "no list and no count",
            Self::NoList => "no list",
            Self::NoCount => "no count",
            Self::ShortList => "list shorter than its count",
        }
    }
}

/// A time in which all replies to some reads are garbled alike.
pub struct Spell {
    garble: Garble,
    actions: &'static [&'static str],
    until: Instant,
}

impl Spell {
    pub const GROUPS: &[&str] = &[route::GET, route::LIST];
    pub const ROLLS: &[&str] = &[route::GET_ROLL, route::LIST_ROLLS];
    pub const CLUSTERS: &[&str] = &["DescribeInstances", "DescribeInstancesList"];
    pub const NODES: &[&str] = &[emr::LIST_NODES];
}

impl World {
    pub fn start_garbling(&mut self, garble: Garble, actions: &'static [&'static str], length: Duration) {
        self.journal.note("world", format_args!("{actions:?} give {} for {length:.0?}", garble.name()));
        self.spell = Some(Spell { garble, actions, until: Instant::now() + length });
    }

    /// Says whether it did.
    pub(super) fn garble(&mut self, call: &Call, reply: &mut Response<Bytes>) -> bool {
        let Some(Spell { garble, actions, until }) = self.spell else { return false };
        if Instant::now() >= until || !actions.contains(&call.action.as_str()) {
            return false;
        }
        let mut listing = Listing::parse(call, reply).expect("the action lists something");
        if !listing.items.is_empty() {
            listing.items.remove(0);
        }
        *reply.body_mut() = match garble {
            Garble::NoListOrCount => listing.without_either(),
            Garble::NoList => listing.without_list(),
            Garble::NoCount => listing.without_count(),
            Garble::ShortList => listing.with_former_count(),
        };
        self.upset("reply", garble.name(), &call.action);
        true
    }
}
