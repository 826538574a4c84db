//! The way of one request through the proxy.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use bytes::Bytes;
use futures::{StreamExt, stream};
use http::request::Parts;
use http::{StatusCode, header};
use rivet_clouds::{Moment, Verdict};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::faults::take_fault;
use super::{ApiFault, ApiRequest, Shared};

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>, rivet: usize) -> io::Result<()> {
    let handler = move |request: Request| {
        // In a task of its own, so that a write is seen through even if Rivet is killed meanwhile.
        let relayed = tokio::spawn(relay(Arc::clone(&shared), rivet, request));
        async { relayed.await.ok().flatten().unwrap_or_else(broken_connection) }
    };
    // Nagle's algorithm would hold each small watch event back for tens of milliseconds.
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    axum::serve(listener, Router::new().fallback(handler)).await
}

/// The same with no socket.
pub(super) async fn call(
    shared: Arc<Shared>,
    rivet: usize,
    request: Request<kube::client::Body>,
    death: CancellationToken,
) -> io::Result<Response> {
    if death.is_cancelled() {
        return std::future::pending().await;
    }
    let relayed = tokio::spawn(relay(shared, rivet, request.map(Body::new)));
    relayed.await.ok().flatten().ok_or_else(|| io::ErrorKind::ConnectionReset.into())
}

/// The answer, or `None` to break the connection.
async fn relay(shared: Arc<Shared>, rivet: usize, request: Request) -> Option<Response> {
    let (parts, body) = request.into_parts();
    let mut request = ApiRequest {
        rivet,
        method: parts.method.clone(),
        path: parts.uri.path().to_owned(),
        query: parts.uri.query().unwrap_or_default().to_owned(),
        body: to_bytes(body, usize::MAX).await.ok()?,
        status: None,
        fault: None,
    };
    let faults_cleared = shared.faults_cleared.notified();
    let watches_ended = Arc::clone(&shared.watches_ended).notified_owned();
    request.fault = take_fault(&mut shared.rules.lock(), &request);
    let entry = {
        let mut log = shared.log.lock();
        log.push(request.clone());
        log.len() - 1
    };
    let record_status = |status: u16| shared.log.lock()[entry].status = Some(status);

    match request.fault {
        Some(ApiFault::Refuse(code)) => {
            record_status(code);
            let status = StatusCode::from_u16(code).ok()?;
            let reason = status.canonical_reason().unwrap_or_default().replace(' ', "");
            return Some(json_line(status, failure(code, &reason)));
        }
        Some(ApiFault::ExpireWatch) => {
            record_status(200);
            return Some(json_line(
                StatusCode::OK,
                json!({"type": "ERROR", "object": failure(410, "Expired")}),
            ));
        }
        Some(ApiFault::Cut) => return None,
        Some(ApiFault::Blackhole) => {
            faults_cleared.await;
            return None;
        }
        Some(ApiFault::LoseReply) | None => {}
    }

    if ask_hook(&shared, Moment::Before, &request).await == Verdict::Cut {
        return None;
    }
    let writes = usize::from(request.is_write() && !request.is_lease());
    shared.writing.fetch_add(writes, Ordering::Relaxed);
    let response = forward(&shared, parts, request.body.clone()).await;
    shared.writing.fetch_sub(writes, Ordering::Relaxed);
    let response = response?;
    request.status = Some(response.status().as_u16());
    record_status(response.status().as_u16());
    if ask_hook(&shared, Moment::After, &request).await == Verdict::Cut || request.fault.is_some() {
        return None;
    }

    if request.is_watch() {
        return Some(
            response.map(|body| Body::from_stream(body.into_data_stream().take_until(watches_ended))),
        );
    }
    Some(response)
}

async fn ask_hook(shared: &Shared, moment: Moment, request: &ApiRequest) -> Verdict {
    let hook = shared.write_hook.lock().clone();
    match hook {
        Some(hook) if request.is_write() && !request.is_lease() => hook(moment, request.clone()).await,
        _ => Verdict::Proceed,
    }
}

async fn forward(shared: &Shared, mut parts: Parts, body: Bytes) -> Option<Response> {
    parts.headers.remove(header::HOST);
    let response = shared.upstream.send(http::Request::from_parts(parts, body.into())).await.ok()?;
    Some(response.map(Body::new))
}

fn failure(code: u16, reason: &str) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "Status",
        "metadata": {},
        "status": "Failure",
        "code": code,
        "reason": reason,
        "message": "injected by the test",
    })
}

fn json_line(status: StatusCode, body: Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}

/// The server drops the connection when a body fails.
fn broken_connection() -> Response {
    let failed = stream::iter([Err::<Bytes, _>(io::Error::from(io::ErrorKind::ConnectionReset))]);
    Body::from_stream(failed).into_response()
}
