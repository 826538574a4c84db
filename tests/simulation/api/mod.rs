//! The API server in memory, with faults and a journal. It checks no schema.

mod watch;

use bytes::Bytes;
use futures::channel::mpsc::UnboundedReceiver;
use http::{Method, Request, Response};
use rivet_clouds::{Cut, Fault};
use rivet_testkit::manifest::{items, text};
use rivet_testkit::memory::{self, Change, Refusal};
pub use rivet_testkit::memory::{Address, Store};
use serde_json::Value;

pub use self::watch::{Body, respond};
use crate::journal::Journal;

/// So small that even a few objects take pages.
const PAGE: usize = 3;

pub enum Answer {
    Whole(Response<Bytes>),
    Watch { changes: UnboundedReceiver<Change>, metadata_only: bool },
}

pub fn answer(
    store: &mut Store,
    journal: &mut Journal,
    request: &Request<Bytes>,
    fault: Option<Fault>,
) -> Result<Answer, Cut> {
    let mut honest = || route(store, journal, request);
    let answer = match fault {
        None => honest(),
        Some(Fault::LoseReply) => {
            drop(honest());
            return Err(Cut);
        }
        Some(Fault::ErrorAfter(status)) => honest().and(Err(Refusal::new(status, "InternalError"))),
        Some(Fault::ErrorBefore(status)) => Err(Refusal::new(status, "InternalError")),
        Some(Fault::Html(status)) => Ok(whole(status, "<html>Bad gateway</html>")),
        Some(Fault::Throttle) => Err(Refusal::new(429, "TooManyRequests")),
        Some(Fault::Unauthorized) => Err(Refusal::new(403, "Forbidden")),
        Some(_) => return Err(Cut),
    };
    Ok(answer.unwrap_or_else(|refusal| whole(refusal.code, refusal.status())))
}

fn route(store: &mut Store, journal: &mut Journal, request: &Request<Bytes>) -> Result<Answer, Refusal> {
    let body: Value = serde_json::from_slice(request.body()).unwrap_or_default();
    // Nothing reads events back, so they go only to the journal.
    if body["kind"] == "Event" {
        let (about, message) = (text(&body["involvedObject"]["name"]), text(&body["message"]));
        journal.note("event", format_args!("{about}: {message}"));
        return Ok(whole(200, body));
    }
    let answer = memory::route(store, request, PAGE);
    note_write(journal, request, &body, &answer);
    match answer {
        Ok(memory::Answer::Whole(object)) => Ok(whole(200, object)),
        Ok(memory::Answer::Watch { changes, metadata_only }) => Ok(Answer::Watch { changes, metadata_only }),
        Err(refusal) => {
            journal.tally.count("kube", refusal.reason);
            Err(refusal)
        }
    }
}

fn note_write(
    journal: &mut Journal,
    request: &Request<Bytes>,
    body: &Value,
    answer: &Result<memory::Answer, Refusal>,
) {
    let path = request.uri().path();
    let is_status = path.ends_with("/status");
    let segments: Vec<_> = path.trim_end_matches("/status").split('/').collect();
    match (request.method(), &segments[..]) {
        (&Method::POST, [.., plural])
            if !request.uri().query().is_some_and(|query| query.contains("dryRun")) =>
        {
            journal.note("kube", format_args!("create {plural} {}", body["metadata"]["name"]));
        }
        (&Method::PATCH, [.., plural, name]) => {
            let outcome = match answer {
                Ok(memory::Answer::Whole(object)) if is_status => conditions(object),
                Ok(_) => body["metadata"].to_string().replace(['\\', '"'], ""),
                Err(refusal) => refusal.reason.to_owned(),
            };
            journal.note("kube", format_args!("patch {plural} {name}: {outcome}"));
        }
        _ => {}
    }
}

fn whole(status: u16, body: impl ToString) -> Answer {
    Answer::Whole(Response::builder().status(status).body(body.to_string().into()).expect("a valid status"))
}

/// Such as `Ready=False (waiting) Synced=True`.
pub fn conditions(object: &Value) -> String {
    let describe = |one: &Value| {
        let state = format!("{}={}", text(&one["type"]), text(&one["status"]));
        one["message"].as_str().map_or(state.clone(), |message| format!("{state} ({message})"))
    };
    items(&object["status"]["conditions"]).iter().map(describe).collect::<Vec<_>>().join(" ")
}
