//! Spot's envelope, and what each failure means.

use std::time::Duration;

use bytes::Bytes;
use http::header::DATE;
use http::{Response, StatusCode};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use rivet_runtime::http::Permit;
use rivet_runtime::{Class, Error, Result};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::time;

pub const NO_SUCH_GROUP: &str = "CANT_GET_OCEAN_LAUNCH_SPEC";
pub const NO_NODES: &str = "CLUSTER_HAS_NO_ACTIVE_INSTANCES";
pub const INVALID: &str = "ValidationError";
const CANNOT_DELETE: &str = "CANT_DELETE_OCEAN_LAUNCH_SPEC";
const AWS_THROTTLES: &str = "RequestLimitExceeded";
/// These count wherever they stand among a reply's errors, the first before the others.
const DECISIVE: [&str; 4] = [AWS_THROTTLES, NO_SUCH_GROUP, NO_NODES, CANNOT_DELETE];

#[derive(Deserialize)]
struct Envelope {
    request: Option<Origin>,
    response: Body,
}

#[derive(Deserialize)]
struct Origin {
    id: Option<String>,
    #[serde(default)]
    timestamp: Value,
}

#[derive(Deserialize)]
struct Body {
    items: Option<Vec<Box<RawValue>>>,
    count: Option<usize>,
    errors: Option<Vec<Fault>>,
}

#[derive(Deserialize)]
struct Fault {
    code: Option<String>,
    message: Option<String>,
    field: Option<String>,
}

/// The items of a reply, if they are all there.
type Items = Result<Vec<Box<RawValue>>>;

/// What Spot says of a call that succeeded.
pub struct Success {
    pub items: Items,
    /// When, by Spot's clock.
    pub time: Option<Timestamp>,
}

pub fn may_mean_deleted(error: &Error) -> bool {
    error.class == Class::Refused && error.code == CANNOT_DELETE && error.quote.contains("does not exist")
}

/// A missing list taken for an empty one would have Rivet create what it already has.
fn whole(items: Option<Vec<Box<RawValue>>>, count: Option<usize>, needs_count: bool) -> Items {
    let odd = |what: String| Err(Error::new(Class::Unknown, format!("Spot's reply {what}")));
    match (items, count) {
        (None, None) => odd("has neither items nor a count".to_owned()),
        (_, None) if needs_count => odd("has no count of its items".to_owned()),
        (items, Some(count)) if items.as_ref().map_or(0, Vec::len) != count => {
            odd(format!("counts {count} items, but has {}", items.map_or(0, |items| items.len())))
        }
        (items, _) => Ok(items.unwrap_or_default()),
    }
}

/// Fails unless Spot says that the call succeeded.
pub fn read(response: &Response<Bytes>, permit: Permit<'_>, needs_count: bool) -> Result<Success> {
    let status = response.status();
    let number = |name: &str| response.headers().get(name)?.to_str().ok()?.trim().parse::<f64>().ok();
    let reset = number("x-ratelimit-reset").and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let envelope = serde_json::from_slice::<Envelope>(response.body()).ok();
    let origin = envelope.as_ref().and_then(|envelope| envelope.request.as_ref());
    let stamped = origin.and_then(|origin| time(&origin.timestamp));
    let (request_id, items, faults) = match envelope {
        Some(Envelope { request, response }) => (
            request.and_then(|request| request.id),
            Some(whole(response.items, response.count, needs_count)),
            response.errors.unwrap_or_default(),
        ),
        None => (None, None, Vec::new()),
    };
    let codes = || faults.iter().filter_map(|fault| fault.code.as_deref()).filter(|code| !code.is_empty());
    let code = DECISIVE
        .into_iter()
        .find(|known| codes().any(|code| code == *known))
        .or(codes().next())
        .unwrap_or_default();
    let quote = faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("; ");

    let class = if status == StatusCode::TOO_MANY_REQUESTS {
        Class::Throttled(permit.throttled(reset))
    } else if code == AWS_THROTTLES {
        // AWS is throttling Spot, so Spot's own headers do not say for how long.
        Class::Throttled(permit.throttled(None))
    } else {
        permit.passed(number("x-ratelimit-remaining").map(|remaining| remaining as u64).zip(reset));
        match status.as_u16() {
            200 if faults.is_empty()
                && let Some(items) = items =>
            {
                let date = response.headers().get(DATE);
                let dated = date.and_then(|date| DateTimeParser::new().parse_timestamp(date.as_bytes()).ok());
                // The header may be a gateway's. The earlier time makes no group seem older than it is.
                return Ok(Success { items, time: stamped.into_iter().chain(dated).min() });
            }
            401 | 403 => Class::Unauthorized,
            // A new IAM profile takes a while to become visible.
            400..500 if quote.to_lowercase().contains("invalid iam instance profile") => Class::Transient,
            400..500 if !code.is_empty() => Class::Refused,
            _ => Class::Unknown,
        }
    };
    let message = match (class, &items) {
        (Class::Unauthorized, _) => format!("Spot answered {status}; check the token and the account"),
        (_, None) => format!("Spot answered {status}, with a body that is not its JSON"),
        _ => format!("Spot answered {status}"),
    };
    Err(Error { class, message, quote, code: code.to_owned(), request_id: request_id.unwrap_or_default() })
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let parts =
            [&self.code, &self.field, &self.message].into_iter().flatten().filter(|part| !part.is_empty());
        f.write_str(&parts.map(String::as_str).collect::<Vec<_>>().join(": "))
    }
}
