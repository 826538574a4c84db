//! Lists of nodes and of rolls that trail the truth. The simulators' own readings make other reads lag.

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use http::Response;
use rivet_clouds::Call;
use rivet_clouds::spot::route;
use rivet_testkit::manifest::text;
use tokio::time::Instant;

use super::listing::Listing;
use crate::kinds::emr;

#[derive(Default)]
pub struct Lag {
    pub of_nodes: Duration,
    pub of_rolls: Duration,
    /// By request: a reply that is repeated, and until when.
    repeated: BTreeMap<String, (Instant, Response<Bytes>)>,
    purchases: Vec<Purchase>,
}

/// A scale-out whose nodes are not listed yet.
struct Purchase {
    cluster: String,
    former_nodes: Vec<String>,
    shows_at: Instant,
}

impl Lag {
    pub fn new(of_nodes: Duration, of_rolls: Duration) -> Self {
        Self { of_nodes, of_rolls, ..Self::default() }
    }

    /// Keeps the nodes of a scale-out that has just started out of the list, until after its flow has ended.
    pub fn hide_purchase(&mut self, cluster: &str, former_nodes: Vec<String>, flow: Duration) {
        let shows_at = Instant::now() + flow + self.of_nodes;
        self.purchases.push(Purchase { cluster: cluster.to_owned(), former_nodes, shows_at });
    }

    pub(super) fn apply(&mut self, call: &Call, fresh: Response<Bytes>) -> Response<Bytes> {
        match call.action.as_str() {
            route::LIST_ROLLS => self.repeat(call.path.clone(), self.of_rolls, fresh),
            emr::LIST_NODES => {
                let reply = self.repeat(call.body.to_string(), self.of_nodes, fresh);
                self.without_new_nodes(call, reply)
            }
            _ => fresh,
        }
    }

    fn repeat(&mut self, request: String, lag: Duration, fresh: Response<Bytes>) -> Response<Bytes> {
        let now = Instant::now();
        self.repeated.retain(|_, (until, _)| now < *until);
        self.repeated.entry(request).or_insert((now + lag, fresh)).1.clone()
    }

    fn without_new_nodes(&mut self, call: &Call, mut reply: Response<Bytes>) -> Response<Bytes> {
        self.purchases.retain(|purchase| Instant::now() < purchase.shows_at);
        if let Some(purchase) = self.purchases.iter().find(|one| call.body["InstanceId"] == *one.cluster) {
            let mut listing = Listing::parse(call, &reply).expect("a list of nodes");
            listing.items.retain(|node| purchase.former_nodes.iter().any(|id| id == text(&node["OrderNo"])));
            *reply.body_mut() = listing.well_formed();
        }
        reply
    }
}
