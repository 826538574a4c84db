//! Replies that are well formed but wrong.
//!
//! Only a later read can expose one. So a lie is short, and no second one is told about an object until an
//! honest direct read of it has reached Rivet.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use bytes::Bytes;
use http::{Response, StatusCode};
use rivet_clouds::Call;
use rivet_clouds::spot::route;
use rivet_testkit::Vendor;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::listing::Listing;
use crate::kinds::emr;
use crate::world::World;

/// Long enough for a reply to reach Rivet.
const DELIVERY: Duration = Duration::from_secs(1);
const WRONG_IMAGE: &str = "ami-8";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lie {
    /// Neither a direct read nor a list has the object.
    Gone,
    NoImage,
    OtherImage,
    /// No lie, but it must be met like one: someone does change the image, and changes it back.
    BriefDrift,
    /// The count agrees with the shortened list.
    FewerNodes,
}

impl Lie {
    pub const ALL: [Self; 5] =
        [Self::Gone, Self::NoImage, Self::OtherImage, Self::BriefDrift, Self::FewerNodes];
    /// With the time on the wire, it stays under four seconds.
    pub const LONGEST: Duration = Duration::from_secs(3);

    pub fn about(vendor: Vendor) -> &'static [Self] {
        match vendor {
            Vendor::Spot => &[Self::Gone, Self::NoImage, Self::OtherImage, Self::BriefDrift],
            Vendor::Tencent => &[Self::Gone, Self::FewerNodes],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gone => "lie: gone",
            Self::NoImage => "lie: no image",
            Self::OtherImage => "lie: another image",
            Self::BriefDrift => "brief drift",
            Self::FewerNodes => "lie: fewer nodes",
        }
    }
}

#[derive(Default)]
pub struct Liar {
    /// By object: the lie that starts with its next read, and for how long.
    planned: BTreeMap<String, (Lie, Duration)>,
    /// By object: the lie that is being told, and until when.
    telling: BTreeMap<String, (Lie, Instant)>,
    /// By object: when an honest read first showed it. After a lie, only a direct read counts.
    shown: BTreeMap<String, Instant>,
    lied_about: BTreeSet<String>,
    /// By group: the image that a brief drift has displaced.
    displaced: BTreeMap<String, Value>,
}

impl Liar {
    /// A length of zero makes it a single reply.
    pub fn plan(&mut self, id: &str, lie: Lie, length: Duration) {
        self.planned.insert(id.to_owned(), (lie, length));
    }

    pub fn has_plans(&self) -> bool {
        !self.planned.is_empty()
    }

    pub fn drop_plans(&mut self) {
        self.planned.clear();
    }

    /// Whether Rivet has read the truth about the object, and heard no lie since.
    fn has_shown(&self, id: &str) -> bool {
        self.shown.get(id).is_some_and(|at| at.elapsed() > DELIVERY)
    }
}

impl World {
    pub(super) fn perhaps_lie(&mut self, call: &Call, reply: &mut Response<Bytes>) {
        self.liar.telling.retain(|_, (_, until)| Instant::now() < *until);
        let starting = self.liar.planned.iter().filter(|(id, _)| self.liar.has_shown(id));
        let starting = starting.filter(|(id, (lie, _))| bears_on(call, reply, id, *lie));
        for (id, (lie, length)) in starting.map(|(id, plan)| (id.clone(), *plan)).collect::<Vec<_>>() {
            self.start_lie(id, lie, length);
        }
        for (id, (lie, _)) in self.liar.telling.clone() {
            if bears_on(call, reply, &id, lie) {
                self.upset("reply", lie.name(), format_args!("{} of {id}", call.action));
                self.tell(lie, &id, call, reply);
            }
        }
        if let Some(id) = directly_read(call, reply).filter(|id| !self.liar.telling.contains_key(*id)) {
            self.liar.shown.entry(id.to_owned()).or_insert_with(Instant::now);
        }
        for id in self.objects.keys().filter(|id| !self.liar.lied_about.contains(*id)) {
            if !self.liar.shown.contains_key(id) && bears_on(call, reply, id, Lie::Gone) {
                self.liar.shown.insert(id.clone(), Instant::now());
            }
        }
    }

    fn start_lie(&mut self, id: String, lie: Lie, length: Duration) {
        self.liar.planned.remove(&id);
        self.liar.shown.remove(&id);
        self.liar.lied_about.insert(id.clone());
        if lie == Lie::BriefDrift {
            self.spot.edit(&id, |group| {
                let image = std::mem::replace(&mut group["imageId"], WRONG_IMAGE.into());
                self.liar.displaced.insert(id.clone(), image);
            });
        }
        self.liar.telling.insert(id, (lie, Instant::now() + length));
    }

    /// Ends the brief drifts that are due. `at_once` ends all, so that none can overwrite a later change.
    pub fn undo_brief_drift(&mut self, at_once: bool) {
        for (id, image) in std::mem::take(&mut self.liar.displaced) {
            if !at_once && self.liar.telling.get(&id).is_some_and(|(_, until)| Instant::now() < *until) {
                self.liar.displaced.insert(id, image);
            } else {
                self.liar.telling.remove(&id);
                self.spot.edit(&id, |group| group["imageId"] = image);
            }
        }
    }

    fn tell(&self, lie: Lie, id: &str, call: &Call, reply: &mut Response<Bytes>) {
        if lie == Lie::Gone && call.action == route::GET && !self.spot_readings.gone_is_empty {
            *reply = no_such_group(id);
            return;
        }
        let mut listing = Listing::parse(call, reply).expect("the action lists something");
        let is_it = |item: &Value| item["id"] == id || item["ClusterId"] == id;
        let group = listing.items.iter_mut().find(|item| is_it(item)).and_then(Value::as_object_mut);
        match (lie, group) {
            (Lie::Gone, _) => listing.items.retain(|item| !is_it(item)),
            (Lie::FewerNodes, _) => drop(listing.items.remove(0)),
            (Lie::NoImage, Some(group)) => drop(group.remove("imageId")),
            (Lie::OtherImage | Lie::BriefDrift, Some(group)) => group["imageId"] = WRONG_IMAGE.into(),
            (_, None) => {}
        }
        *reply.body_mut() = listing.well_formed();
    }
}

/// Whether the lie would change this reply.
fn bears_on(call: &Call, reply: &Response<Bytes>, id: &str, lie: Lie) -> bool {
    match call.action.as_str() {
        emr::LIST_NODES => lie == Lie::FewerNodes && directly_read(call, reply) == Some(id),
        route::GET | route::LIST | "DescribeInstances" | "DescribeInstancesList" => {
            lie != Lie::FewerNodes && reply.status().is_success() && mentions(reply, &format!("\"{id}\""))
        }
        _ => false,
    }
}

/// The object that the reply shows, if it ends a direct read. That of a cluster ends with its nodes.
fn directly_read<'a>(call: &'a Call, reply: &Response<Bytes>) -> Option<&'a str> {
    match call.action.as_str() {
        route::GET if mentions(reply, "\"oceanId\"") => call.path.rsplit('/').next(),
        emr::LIST_NODES if mentions(reply, "\"OrderNo\"") => call.body["InstanceId"].as_str(),
        _ => None,
    }
}

fn mentions(reply: &Response<Bytes>, text: &str) -> bool {
    str::from_utf8(reply.body()).is_ok_and(|body| body.contains(text))
}

fn no_such_group(id: &str) -> Response<Bytes> {
    let error =
        json!({"code": "CANT_GET_OCEAN_LAUNCH_SPEC", "message": format!("Launch spec {id} does not exist")});
    let body = json!({"response": {"status": {"code": 400, "message": "Bad Request"}, "errors": [error]}});
    let mut reply = Response::new(body.to_string().into());
    *reply.status_mut() = StatusCode::BAD_REQUEST;
    reply
}
