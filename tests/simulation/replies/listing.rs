//! The list and the count in a reply of either cloud.

use bytes::Bytes;
use http::Response;
use rivet_clouds::Call;
use rivet_clouds::spot::route;
use rivet_testkit::manifest::items;
use serde_json::Value;

use crate::kinds::emr;

/// The names of the members, in the reply to one action.
#[derive(Clone, Copy)]
struct Layout {
    envelope: &'static str,
    list: &'static str,
    count: &'static str,
}

pub struct Listing {
    layout: Layout,
    body: Value,
    pub items: Vec<Value>,
}

impl Listing {
    /// `None` if the action lists nothing.
    pub fn parse(call: &Call, reply: &Response<Bytes>) -> Option<Self> {
        let tencent = |list| Layout { envelope: "Response", list, count: "TotalCnt" };
        let layout = match call.action.as_str() {
            route::GET | route::LIST | route::GET_ROLL | route::LIST_ROLLS => {
                Layout { envelope: "response", list: "items", count: "count" }
            }
            "DescribeInstances" => tencent("ClusterList"),
            "DescribeInstancesList" => tencent("InstancesList"),
            emr::LIST_NODES => tencent("NodeList"),
            _ => return None,
        };
        let body: Value = serde_json::from_slice(reply.body()).expect("the cloud answers in JSON");
        let items = items(&body[layout.envelope][layout.list]).to_vec();
        Some(Self { layout, body, items })
    }

    /// A body whose count agrees with its items.
    pub fn well_formed(mut self) -> Bytes {
        self.body[self.layout.envelope][self.layout.count] = self.items.len().into();
        self.with_former_count()
    }

    pub fn with_former_count(mut self) -> Bytes {
        self.body[self.layout.envelope][self.layout.list] = self.items.into();
        self.body.to_string().into()
    }

    pub fn without_count(mut self) -> Bytes {
        self.remove(self.layout.count);
        self.with_former_count()
    }

    pub fn without_list(mut self) -> Bytes {
        self.remove(self.layout.list);
        self.body.to_string().into()
    }

    pub fn without_either(mut self) -> Bytes {
        self.remove(self.layout.count);
        self.without_list()
    }

    fn remove(&mut self, member: &str) {
        self.body[self.layout.envelope].as_object_mut().expect("an envelope").remove(member);
    }
}
