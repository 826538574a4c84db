//! The gateway: which actions exist, the checks common to all, and the reply envelope.

use std::time::Duration;

use bytes::Bytes;
use http::{Method, Response};
use serde_json::{Value, json};

use super::{Tencent, catalog, cluster::Home, identity::Principal, model::check_body};
use crate::{
    Outcome,
    sim::{Incoming, Staged, json_response},
};

const CALLS_PER_SECOND: usize = 20;

/// The members of `Response`, or its `Error`.
pub(super) type Reply = Result<Value, Refusal>;

#[derive(Debug)]
pub(super) struct Refusal {
    pub code: String,
    message: String,
}

impl Refusal {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.into(), message: message.into() }
    }
}

pub(super) fn require(holds: bool, code: &str, message: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(code, message)) }
}

/// Who is calling, and in which region.
pub(super) struct Caller {
    pub home: Home,
    pub principal: Principal,
}

type Handler = fn(&mut Tencent, &Caller, &Value) -> Reply;

pub(super) struct Action {
    service: &'static str,
    pub is_write: bool,
    pub handler: Handler,
}

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        let read = |service, handler: Handler| Self { service, is_write: false, handler };
        let write = |service, handler: Handler| Self { service, is_write: true, handler };
        Some(match name {
            "DescribeInstances" => read("emr", Tencent::describe_instances),
            "DescribeInstancesList" => read("emr", Tencent::describe_instances_list),
            "DescribeClusterNodes" => read("emr", Tencent::describe_nodes),
            "DescribeClusterFlowStatusDetail" => read("emr", Tencent::describe_flow),
            "CreateInstance" => write("emr", |cloud, caller, body| cloud.once(caller, body, Tencent::create)),
            "ScaleOutInstance" => {
                write("emr", |cloud, caller, body| cloud.once(caller, body, Tencent::scale_out))
            }
            "AddNodeResourceConfig" => write("emr", Tencent::add_size),
            "SetNodeResourceConfigDefault" => write("emr", Tencent::set_default_size),
            "DescribeNodeResourceConfigFast" => read("emr", Tencent::describe_sizes),
            "TerminateClusterNodes" => write("emr", Tencent::scale_in),
            "ModifyInstanceBasic" => write("emr", Tencent::rename),
            "ModifyAutoRenewFlag" => write("emr", Tencent::set_auto_renew),
            "ModifyResourcesTags" => write("emr", Tencent::retag_through_emr),
            "TerminateInstance" => write("emr", Tencent::terminate),
            "ModifyResourceTags" => write("tag", Tencent::retag_through_tag_service),
            "DescribeResourceTagsByResourceIds" => read("tag", Tencent::describe_tags),
            "DescribeZones" => read("cvm", |_, caller, _| Ok(catalog::describe_zones(&caller.home.region))),
            "OfflineIsolatedInstances" => write("cdb", Tencent::take_meta_dbs_offline),
            "AssumeRole" => read("sts", Tencent::assume_role),
            "AssumeRoleWithWebIdentity" => read("sts", Tencent::assume_role_with_web_identity),
            "GetCallerIdentity" => read("sts", |_, caller, _| Ok(caller.principal.describe())),
            _ => return None,
        })
    }

    fn version(&self) -> &'static str {
        match self.service {
            "emr" => "2019-01-03",
            "cvm" => "2017-03-12",
            "cdb" => "2017-03-20",
            _ => "2018-08-13",
        }
    }
}

impl Tencent {
    pub(super) fn respond(&mut self, request: &Incoming) -> (Response<Bytes>, Outcome) {
        let reply = self.dispatch(request);
        let outcome =
            reply.as_ref().map_or_else(|refusal| Outcome::Refused(refusal.code.clone()), |_| Outcome::Done);
        (self.envelope(200, reply), outcome)
    }

    pub(super) fn pretend(&mut self, request: &Incoming, staged: Staged<'_>) -> Response<Bytes> {
        let status = if let Staged::InternalError(status) = staged { status } else { 200 };
        let reply = match staged {
            Staged::InternalError(_) => {
                Err(Refusal::new("InternalError", "Something went wrong on our side."))
            }
            Staged::Throttle => Err(throttled()),
            Staged::Unauthorized => Err(Refusal::new("AuthFailure.SecretIdNotFound", "No such SecretId.")),
            Staged::Refusal { code, message } => Err(Refusal::new(code, message)),
            Staged::Echo { code } => {
                let key = self.identities.secret_key_behind(request).unwrap_or_default();
                Err(Refusal::new(code, format!("Rejected: {} signed with {key}", request.transcript())))
            }
            Staged::EmptyList => Ok(match request.action.as_str() {
                "DescribeInstancesList" => json!({ "TotalCnt": 0, "InstancesList": [] }),
                "DescribeClusterNodes" => json!({ "TotalCnt": 0, "NodeList": [] }),
                "DescribeResourceTagsByResourceIds" => json!({ "TotalCount": 0, "Tags": [] }),
                "DescribeZones" => json!({ "TotalCount": 0, "ZoneSet": [] }),
                _ => json!({ "TotalCnt": 0, "ClusterList": [] }),
            }),
        };
        self.envelope(status, reply)
    }

    fn dispatch(&mut self, request: &Incoming) -> Reply {
        let http = &request.http;
        let well_formed = http.method() == Method::POST && http.uri().path() == "/" && request.is_json();
        require(well_formed, "UnsupportedProtocol", "Calls are JSON, posted to /.")?;
        let (service, principal) = self.identities.authenticate(request, self.now)?;

        let action = Action::named(&request.action).filter(|action| action.service == service);
        let action =
            action.ok_or_else(|| Refusal::new("InvalidAction", format!("{service} has no such action.")))?;
        let version = request.header("x-tc-version");
        require(version == Some(action.version()), "NoSuchVersion", "X-TC-Version is not this service's.")?;
        let region = request.header("x-tc-region").unwrap_or_default();
        if region.is_empty() {
            require(service == "tag", "MissingParameter", "`Region` is required")?;
        } else {
            require(catalog::region_id(region).is_some(), "UnsupportedRegion", "No such region.")?;
        }

        self.admit(&principal.uin, &request.action)?;
        check_body(&request.action, &request.body)?;
        let caller = Caller { home: Home::new(&principal.uin, region), principal };
        (action.handler)(self, &caller, &request.body)
    }

    fn admit(&mut self, uin: &str, action: &str) -> Result<(), Refusal> {
        let Some(recent) = &mut self.recent_calls else { return Ok(()) };
        let recent = recent.entry((uin.into(), action.into())).or_default();
        recent.retain(|at| self.now < *at + Duration::from_secs(1));
        if recent.len() >= CALLS_PER_SECOND {
            self.totals.blocked += 1;
            return Err(throttled());
        }
        recent.push_back(self.now);
        Ok(())
    }

    fn envelope(&mut self, status: u16, reply: Reply) -> Response<Bytes> {
        let mut content = reply.unwrap_or_else(
            |refusal| json!({ "Error": { "Code": refusal.code, "Message": refusal.message } }),
        );
        content["RequestId"] = self.random.uuid().into();
        json_response(status, &Value::from_iter([("Response", content)]))
    }
}

fn throttled() -> Refusal {
    Refusal::new("RequestLimitExceeded", format!("This action allows {CALLS_PER_SECOND} calls a second."))
}
