//! Routing, authentication and the reply envelope.

use bytes::Bytes;
use http::{Request, Response, StatusCode, header};
use serde_json::{Value, json};

use super::{Spot, limit::Allowance, route};
use crate::{
    Outcome,
    sim::{Incoming, Staged, json_response},
};

#[derive(Clone, Copy)]
pub(super) enum Route<'a> {
    Create,
    List,
    Get(&'a str),
    Update(&'a str),
    Delete(&'a str),
    GetCluster { ocean: &'a str },
    ListNodes { ocean: &'a str },
    CreateRoll { ocean: &'a str },
    ListRolls { ocean: &'a str },
    GetRoll { ocean: &'a str, id: &'a str },
    StopRoll { ocean: &'a str, id: &'a str },
    Unknown,
}

impl<'a> Route<'a> {
    pub fn of(request: &'a Request<Bytes>) -> Self {
        let path = request.uri().path().strip_prefix("/ocean/aws/k8s/").unwrap_or_default();
        let segments: Vec<_> = path.trim_end_matches('/').split('/').collect();
        match (request.method().as_str(), &segments[..]) {
            ("POST", ["launchSpec"]) => Self::Create,
            ("GET", ["launchSpec"]) => Self::List,
            ("GET", ["launchSpec", id]) => Self::Get(id),
            ("PUT", ["launchSpec", id]) => Self::Update(id),
            ("DELETE", ["launchSpec", id]) => Self::Delete(id),
            ("GET", ["cluster", ocean]) => Self::GetCluster { ocean },
            ("GET", ["cluster", ocean, "nodes"]) => Self::ListNodes { ocean },
            ("POST", ["cluster", ocean, "roll"]) => Self::CreateRoll { ocean },
            ("GET", ["cluster", ocean, "roll"]) => Self::ListRolls { ocean },
            ("GET", ["cluster", ocean, "roll", id]) => Self::GetRoll { ocean, id },
            ("PUT", ["cluster", ocean, "roll", id]) => Self::StopRoll { ocean, id },
            _ => Self::Unknown,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Create => route::CREATE,
            Self::List => route::LIST,
            Self::Get(_) => route::GET,
            Self::Update(_) => route::UPDATE,
            Self::Delete(_) => route::DELETE,
            Self::GetCluster { .. } => route::GET_CLUSTER,
            Self::ListNodes { .. } => route::LIST_NODES,
            Self::CreateRoll { .. } => route::CREATE_ROLL,
            Self::ListRolls { .. } => route::LIST_ROLLS,
            Self::GetRoll { .. } => route::GET_ROLL,
            Self::StopRoll { .. } => route::STOP_ROLL,
            Self::Unknown => route::UNKNOWN,
        }
    }

    /// The query parameters that the route takes, beside `accountId`.
    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Create => &["initialNodes"],
            Self::List => &["oceanId"],
            Self::Update(_) => &["autoApplyTags"],
            Self::Delete(_) => &["deleteNodes", "forceDelete"],
            Self::ListNodes { .. } => &["launchSpecId"],
            _ => &[],
        }
    }

    /// The `kind` of the reply's items, if it has items.
    fn kind(self) -> Option<&'static str> {
        match self {
            Self::Create | Self::List | Self::Get(_) | Self::Update(_) => {
                Some("spotinst:ocean:aws:k8s:launchSpec")
            }
            Self::GetCluster { .. } => Some("spotinst:ocean:aws:k8s"),
            Self::ListNodes { .. } => Some("spotinst:ocean:aws:k8s:nodes"),
            Self::Delete(_) | Self::Unknown => None,
            _ => Some("spotinst:ocean:aws:k8s:cluster:roll"),
        }
    }
}

/// A reply's items, or why there are none.
pub(super) type Reply = Result<Vec<Value>, Refusal>;

#[derive(Debug)]
pub(super) struct Refusal {
    status: u16,
    error: Option<Value>,
}

impl Refusal {
    fn bare(status: u16) -> Self {
        Self { status, error: None }
    }

    pub fn coded(code: &str, message: impl AsRef<str>) -> Self {
        Self { status: 400, error: Some(json!({ "code": code, "message": message.as_ref() })) }
    }

    pub fn invalid(field: String, message: String) -> Self {
        Self {
            status: 400,
            error: Some(json!({ "code": "ValidationError", "message": message, "field": field })),
        }
    }

    pub fn with_status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    fn outcome(&self) -> Outcome {
        let code = self.error.as_ref().and_then(|error| error["code"].as_str());
        Outcome::Refused(code.map_or_else(|| self.status.to_string(), Into::into))
    }
}

impl Spot {
    pub(super) fn respond(&mut self, request: &Incoming) -> (Response<Bytes>, Outcome) {
        let account = self.authenticate(request);
        let allowance = if account.is_ok() { self.admit(request) } else { None };
        let reply = match &allowance {
            Some(allowance) if allowance.blocked => Err(Refusal::bare(429)),
            _ => account.and_then(|account| self.dispatch(&account, request)),
        };
        let outcome = reply.as_ref().map_or_else(Refusal::outcome, |_| Outcome::Done);
        (self.envelope(request, reply, allowance), outcome)
    }

    pub(super) fn pretend(&mut self, request: &Incoming, staged: Staged<'_>) -> Response<Bytes> {
        let throttled = Allowance { blocked: true, limit: 100, remaining: 0, reset_seconds: 1 };
        let allowance = matches!(staged, Staged::Throttle).then_some(throttled);
        let reply = match staged {
            Staged::InternalError(status) => Err(Refusal::bare(status)),
            Staged::Throttle => Err(Refusal::bare(429)),
            Staged::Unauthorized => Err(Refusal::bare(401)),
            Staged::Refusal { code, message } => Err(Refusal::coded(code, message)),
            Staged::Echo { code } => Err(Refusal::coded(code, format!("Rejected: {}", request.transcript()))),
            Staged::EmptyList => Ok(Vec::new()),
        };
        self.envelope(request, reply, allowance)
    }

    fn authenticate(&self, request: &Incoming) -> Result<String, Refusal> {
        let token = request.header("authorization").and_then(|value| value.strip_prefix("Bearer "));
        let mut reachable = self.accounts.iter().filter(|account| Some(&*account.token) == token).peekable();
        reachable.peek().ok_or(Refusal::bare(401))?;
        let named = request.query.get("accountId");
        let account = reachable.find(|account| named.is_none_or(|id| *id == account.id));
        let status = if self.readings.wrong_account_is_403 { 403 } else { 401 };
        account.map(|account| account.id.clone()).ok_or(Refusal::bare(status))
    }

    fn admit(&mut self, request: &Incoming) -> Option<Allowance> {
        let limit = self.limit.as_mut()?;
        let path = if self.readings.limits_each_url { request.http.uri().path() } else { "" };
        let allowance = limit.admit(format!("{}{path}", request.action), self.now);
        self.totals.blocked += usize::from(allowance.blocked);
        Some(allowance)
    }

    fn dispatch(&mut self, account: &str, request: &Incoming) -> Reply {
        let route = Route::of(&request.http);
        let is_known = |name: &str| name == "accountId" || route.parameters().contains(&name);
        if let Some(name) = request.query.keys().find(|name| !is_known(name)) {
            return Err(bad_parameter(name, "is not a known parameter"));
        }
        // A body under another content type is not parsed, so it reads as missing.
        let body = if request.is_json() { &request.body } else { &Value::Null };
        match route {
            Route::Create => self.create(account, body, parameter(request, "initialNodes")?),
            Route::List => self.list(account, request.query.get("oceanId")),
            Route::Get(id) => self.get(account, id),
            Route::Update(id) => self.update(account, id, body, parameter(request, "autoApplyTags")?),
            Route::Delete(id) => self.delete(
                account,
                id,
                parameter(request, "deleteNodes")?,
                parameter(request, "forceDelete")?,
            ),
            Route::GetCluster { ocean } => self.get_cluster(account, ocean),
            Route::ListNodes { ocean } => self.list_nodes(account, ocean, request.query.get("launchSpecId")),
            Route::CreateRoll { ocean } => self.start_roll(account, ocean, body),
            Route::ListRolls { ocean } => self.list_rolls(account, ocean),
            Route::GetRoll { ocean, id } => self.get_roll(account, ocean, id),
            Route::StopRoll { ocean, id } => self.stop_roll(account, ocean, id, body),
            Route::Unknown => Err(Refusal::bare(404)),
        }
    }

    fn envelope(
        &mut self,
        request: &Incoming,
        reply: Reply,
        allowance: Option<Allowance>,
    ) -> Response<Bytes> {
        let status = reply.as_ref().map_or_else(|refusal| refusal.status, |_| 200);
        let reason = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
        let mut body = json!({
            "request": {
                "id": self.random.uuid(),
                "url": request.http.uri().path_and_query().map(|url| url.as_str()),
                "method": request.http.method().as_str(),
                "timestamp": self.stamp(self.now),
            },
            "response": { "status": { "code": status, "message": reason } },
        });
        let content = &mut body["response"];
        match (reply, Route::of(&request.http).kind()) {
            (Ok(items), Some(kind)) => {
                content["kind"] = kind.into();
                content["count"] = items.len().into();
                content["items"] = Value::Array(items);
            }
            (Err(Refusal { error: Some(error), .. }), _) => content["errors"] = json!([error]),
            (Err(Refusal { status: 429, .. }), _) => content["data"] = "The rate limit is used up".into(),
            _ => {}
        }
        let mut response = json_response(status, &body);
        let date = (self.now + self.skew).strftime("%a, %d %b %Y %H:%M:%S GMT").to_string();
        response.headers_mut().insert(header::DATE, date.parse().expect("a date is a valid header"));
        if let Some(allowance) = allowance.filter(|_| !self.readings.hides_rate_limit_headers) {
            allowance.describe(response.headers_mut());
        }
        response
    }
}

fn parameter<T: std::str::FromStr + Default>(request: &Incoming, name: &str) -> Result<T, Refusal> {
    let Some(text) = request.query.get(name) else { return Ok(T::default()) };
    // Spot's Python SDK writes `True`.
    text.to_lowercase().parse().map_err(|_| bad_parameter(name, "has the wrong type"))
}

fn bad_parameter(name: &str, complaint: &str) -> Refusal {
    Refusal::invalid(format!("query:{name}"), format!("`{name}` {complaint}"))
}
