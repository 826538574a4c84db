//! The part of a simulator that knows no cloud: a request's way through latency, hook, faults and log.

use std::{collections::BTreeMap, fmt, sync::Arc, time::Duration};

use bytes::Bytes;
use futures::{FutureExt, future::BoxFuture};
use http::{Request, Response, StatusCode, header};
use jiff::Timestamp;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use serde_json::Value;
use tokio::time::Instant;

use crate::{
    Call, Counts, Fault, FaultId, Injection, Moment, Outcome, Verdict, WritePoint, faults::Faults,
    omission::Layout,
};

/// What a simulator starts from.
#[derive(Clone, Debug)]
pub struct Setup<R> {
    pub seed: u64,
    /// The wall-clock time at construction.
    pub epoch: Timestamp,
    pub readings: R,
}

impl<R: Default> Default for Setup<R> {
    fn default() -> Self {
        Self { seed: 0, epoch: Timestamp::now(), readings: R::default() }
    }
}

/// The connection was cut with no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut;

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the connection was cut")
    }
}

impl std::error::Error for Cut {}

/// A request with the parts that every step needs already parsed.
pub struct Incoming {
    pub http: Request<Bytes>,
    pub action: String,
    pub is_write: bool,
    pub query: BTreeMap<String, String>,
    pub body: Value,
}

impl Incoming {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.http.headers().get(name)?.to_str().ok()
    }

    pub fn is_json(&self) -> bool {
        self.header("content-type").is_some_and(|kind| kind.starts_with("application/json"))
    }

    pub fn transcript(&self) -> String {
        let headers = self.http.headers().values().map(|value| String::from_utf8_lossy(value.as_bytes()));
        let headers = headers.collect::<Vec<_>>().join(" ");
        format!("{} {headers} {}", self.http.uri(), String::from_utf8_lossy(self.http.body()))
    }
}

/// A made-up reply, which each cloud words in its own way.
pub enum Staged<'a> {
    InternalError(u16),
    Throttle,
    Unauthorized,
    Refusal { code: &'a str, message: &'a str },
    Echo { code: &'a str },
    EmptyList,
}

/// One cloud's behaviour. Outside this crate it serves only as a bound.
pub trait Cloud: Send + 'static {
    type Readings: Default;

    /// Where its replies keep their lists.
    const LAYOUT: Layout;

    fn new(setup: Setup<Self::Readings>) -> Self;
    /// The request's action, and whether that writes.
    fn identify(request: &Request<Bytes>) -> (String, bool);
    /// Finishes the work that was due by `now`.
    fn advance(&mut self, now: Timestamp);
    fn answer(&mut self, request: &Incoming) -> (Response<Bytes>, Outcome);
    fn stage(&mut self, request: &Incoming, reply: Staged<'_>) -> Response<Bytes>;
}

type Hook = Arc<dyn Fn(WritePoint) -> BoxFuture<'static, Verdict> + Send + Sync>;

/// A handle on a simulated cloud. Clones share the cloud.
pub struct Sim<C> {
    started: Instant,
    epoch: Timestamp,
    state: Arc<Mutex<State<C>>>,
}

struct State<C> {
    cloud: C,
    faults: Faults,
    latency: Duration,
    hook: Option<Hook>,
    log: Option<Vec<Call>>,
    counts: Counts,
}

/// How a request ends for the client.
enum Ending {
    Reply(Response<Bytes>),
    Cut,
    Hang,
}

impl<C> Clone for Sim<C> {
    fn clone(&self) -> Self {
        Self { started: self.started, epoch: self.epoch, state: self.state.clone() }
    }
}

impl<C: Cloud> Default for Sim<C> {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl<C: Cloud> Sim<C> {
    pub fn new(setup: Setup<C::Readings>) -> Self {
        let epoch = setup.epoch;
        let state = State {
            cloud: C::new(setup),
            faults: Faults::default(),
            latency: Duration::ZERO,
            hook: None,
            log: Some(Vec::new()),
            counts: Counts::default(),
        };
        Self { started: Instant::now(), epoch, state: Arc::new(Mutex::new(state)) }
    }

    /// The cloud's wall clock.
    pub fn now(&self) -> Timestamp {
        self.epoch + self.started.elapsed()
    }

    /// Answers one request with no socket involved.
    pub async fn handle(&self, request: Request<Bytes>) -> Result<Response<Bytes>, Cut> {
        let (action, is_write) = C::identify(&request);
        let query = request.uri().query().unwrap_or_default().as_bytes();
        let query = url::form_urlencoded::parse(query).into_owned().collect();
        let body = serde_json::from_slice(request.body()).unwrap_or_default();
        let request = Incoming { http: request, action, is_write, query, body };

        let one_way = self.state.lock().latency / 2;
        travel(one_way).await;
        if self.consult_hook(Moment::Before, &request).await == Verdict::Cut {
            self.lock().record(self.now(), &request, Outcome::Intercepted, None);
            return Err(Cut);
        }
        let (ending, reached_cloud) = self.lock().process(self.now(), &request);
        if reached_cloud && self.consult_hook(Moment::After, &request).await == Verdict::Cut {
            return Err(Cut);
        }
        travel(one_way).await;
        match ending {
            Ending::Reply(response) => Ok(response),
            Ending::Cut => Err(Cut),
            Ending::Hang => std::future::pending().await,
        }
    }

    /// Sets the round-trip time. A request takes effect halfway through it.
    pub fn set_latency(&self, latency: Duration) {
        self.state.lock().latency = latency;
    }

    pub fn inject(&self, injection: Injection) -> FaultId {
        self.state.lock().faults.arm(injection)
    }

    pub fn lose_next_reply(&self, action: &str) {
        self.inject(Fault::LoseReply.on(action));
    }

    /// How many requests the fault has met.
    pub fn hits(&self, fault: FaultId) -> u32 {
        self.state.lock().faults.hits(fault)
    }

    pub fn lift(&self, fault: FaultId) {
        self.state.lock().faults.lift(fault);
    }

    pub fn lift_all(&self) {
        self.state.lock().faults.lift_all();
    }

    /// Awaits `hook` before and after every write, in place of any earlier hook. It may use the controls.
    pub fn on_write<F>(&self, hook: impl Fn(WritePoint) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Verdict> + Send + 'static,
    {
        self.state.lock().hook = Some(Arc::new(move |point| hook(point).boxed()));
    }

    pub fn calls(&self) -> Vec<Call> {
        self.calls_where(|_| true)
    }

    pub fn calls_to(&self, action: &str) -> Vec<Call> {
        self.calls_where(|call| call.action == action)
    }

    pub fn writes(&self) -> Vec<Call> {
        self.calls_where(|call| call.is_write)
    }

    /// Empties the log and returns what it held. The counts carry on.
    pub fn take_calls(&self) -> Vec<Call> {
        self.state.lock().log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Drops the log for good, so that a long run does not grow. The counts carry on.
    pub fn disable_call_log(&self) {
        self.state.lock().log = None;
    }

    pub fn counts(&self) -> Counts {
        self.state.lock().counts.clone()
    }

    pub(crate) fn cloud(&self) -> MappedMutexGuard<'_, C> {
        MutexGuard::map(self.lock(), |state| &mut state.cloud)
    }

    fn lock(&self) -> MutexGuard<'_, State<C>> {
        let mut state = self.state.lock();
        state.cloud.advance(self.now());
        state
    }

    fn calls_where(&self, wanted: impl Fn(&Call) -> bool) -> Vec<Call> {
        self.state.lock().log.iter().flatten().filter(|call| wanted(call)).cloned().collect()
    }

    async fn consult_hook(&self, moment: Moment, request: &Incoming) -> Verdict {
        let hook = if request.is_write { self.state.lock().hook.clone() } else { None };
        let Some(hook) = hook else { return Verdict::Proceed };
        let path = request.http.uri().path().to_owned();
        hook(WritePoint { moment, action: request.action.clone(), path, body: request.body.clone() }).await
    }
}

impl<C: Cloud> State<C> {
    /// Also says whether the cloud got to see the request.
    fn process(&mut self, now: Timestamp, request: &Incoming) -> (Ending, bool) {
        let Some(fault) = self.faults.draw(request) else {
            let (response, outcome) = self.cloud.answer(request);
            self.record(now, request, outcome, None);
            return (Ending::Reply(response), true);
        };
        let reached_cloud = fault.lets_request_through();
        let (honest, outcome) = match reached_cloud {
            true => self.cloud.answer(request),
            false => (Response::default(), Outcome::Intercepted),
        };
        let ending = self.distort(request, &fault, honest);
        self.record(now, request, outcome, Some(fault));
        (ending, reached_cloud)
    }

    fn distort(&mut self, request: &Incoming, fault: &Fault, honest: Response<Bytes>) -> Ending {
        let staged = match fault {
            Fault::LoseReply | Fault::Cut => return Ending::Cut,
            Fault::Hang => return Ending::Hang,
            Fault::Html(status) => return Ending::Reply(error_page(*status)),
            Fault::Redirect(location) => return Ending::Reply(redirect(location)),
            Fault::Oversized(size) => return Ending::Reply(honest.map(|body| padded(body, *size))),
            Fault::Omit(omission) => {
                return Ending::Reply(honest.map(|body| omission.apply(&C::LAYOUT, &body)));
            }
            Fault::ErrorBefore(status) | Fault::ErrorAfter(status) => Staged::InternalError(*status),
            Fault::Throttle => Staged::Throttle,
            Fault::Unauthorized => Staged::Unauthorized,
            Fault::Refuse { code, message } | Fault::RefuseAfter { code, message } => {
                Staged::Refusal { code, message }
            }
            Fault::Echo { code } => Staged::Echo { code },
            Fault::EmptyList => Staged::EmptyList,
        };
        Ending::Reply(self.cloud.stage(request, staged))
    }

    fn record(&mut self, at: Timestamp, request: &Incoming, outcome: Outcome, fault: Option<Fault>) {
        self.counts.add(&request.action, request.is_write);
        if let Some(log) = &mut self.log {
            log.push(Call {
                at,
                action: request.action.clone(),
                is_write: request.is_write,
                path: request.http.uri().path().to_owned(),
                query: request.query.clone(),
                body: request.body.clone(),
                outcome,
                fault,
            });
        }
    }
}

async fn travel(time: Duration) {
    // Even a zero sleep waits for the timer's next tick.
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

pub(crate) fn json_response(status: u16, body: &Value) -> Response<Bytes> {
    response(status, "application/json", serde_json::to_vec(body).expect("a JSON value serialises"))
}

fn response(status: u16, content_type: &str, body: impl Into<Bytes>) -> Response<Bytes> {
    let builder = Response::builder().status(status).header(header::CONTENT_TYPE, content_type);
    builder.body(body.into()).expect("a valid HTTP status")
}

fn error_page(status: u16) -> Response<Bytes> {
    response(status, "text/html", format!("<html><body><h1>Gateway error {status}</h1></body></html>\n"))
}

fn redirect(location: &str) -> Response<Bytes> {
    let builder = Response::builder().status(StatusCode::TEMPORARY_REDIRECT);
    builder.header(header::LOCATION, location).body(Bytes::new()).expect("a valid URL")
}

fn padded(body: Bytes, size: usize) -> Bytes {
    let mut body = Vec::from(body);
    body.resize(size.max(body.len()), b' ');
    body.into()
}
