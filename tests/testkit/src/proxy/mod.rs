//! The proxy between Rivet and the API server, which records requests and can spoil them.
//!
//! It passes on Rivet's own token, so the server's authorization applies unchanged.

mod faults;
mod relay;
mod request;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures::FutureExt;
use futures::future::BoxFuture;
use parking_lot::Mutex;
use rivet_clouds::{Moment, Verdict};
use tokio::net::TcpSocket;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use self::faults::ApiFault;
use self::faults::Rule;
pub use self::request::ApiRequest;

type WriteHook = Arc<dyn Fn(Moment, ApiRequest) -> BoxFuture<'static, Verdict> + Send + Sync>;

struct Shared {
    upstream: kube::Client,
    log: Mutex<Vec<ApiRequest>>,
    /// Writes that the API server has not answered yet, leases aside.
    writing: AtomicUsize,
    rules: Mutex<Vec<Rule>>,
    write_hook: Mutex<Option<WriteHook>>,
    faults_cleared: Notify,
    watches_ended: Arc<Notify>,
}

pub struct ApiProxy {
    shared: Arc<Shared>,
    servers: Mutex<JoinSet<io::Result<()>>>,
}

impl ApiProxy {
    pub fn new(upstream: kube::Client) -> Self {
        let shared = Shared {
            upstream,
            log: Mutex::default(),
            writing: AtomicUsize::new(0),
            rules: Mutex::default(),
            write_hook: Mutex::default(),
            faults_cleared: Notify::new(),
            watches_ended: Arc::default(),
        };
        Self { shared: Arc::new(shared), servers: Mutex::default() }
    }

    /// Opens a port for one Rivet, so that its requests can be told from another's.
    pub fn listen(&self, rivet: usize) -> io::Result<SocketAddr> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
        let listener = socket.listen(1024)?;
        let address = listener.local_addr()?;
        self.servers.lock().spawn(relay::serve(listener, Arc::clone(&self.shared), rivet));
        Ok(address)
    }

    /// A client for one Rivet that runs inside the test. It sends nothing once `death` is cancelled.
    pub(crate) fn client(&self, rivet: usize, death: CancellationToken) -> kube::Client {
        let shared = Arc::clone(&self.shared);
        let send = move |request| relay::call(Arc::clone(&shared), rivet, request, death.clone());
        kube::Client::new(tower::service_fn(send), "default")
    }

    /// Every request so far, in order of arrival.
    pub fn requests(&self) -> Vec<ApiRequest> {
        self.shared.log.lock().clone()
    }

    /// Every attempt to write so far, leases aside.
    pub fn writes(&self) -> Vec<ApiRequest> {
        self.shared
            .log
            .lock()
            .iter()
            .filter(|request| request.is_write() && !request.is_lease())
            .cloned()
            .collect()
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.shared.writing.load(Ordering::Relaxed) > 0
    }

    /// Spoils the requests that match, until `clear_faults`. Watches that are open already go on.
    pub fn fail(&self, fault: ApiFault, matches: impl Fn(&ApiRequest) -> bool + Send + 'static) {
        self.fail_next(usize::MAX, fault, matches);
    }

    /// Spoils the next `count` requests that match.
    pub fn fail_next(
        &self,
        count: usize,
        fault: ApiFault,
        matches: impl Fn(&ApiRequest) -> bool + Send + 'static,
    ) {
        self.shared.rules.lock().push(Rule { fault, matches: Box::new(matches), remaining: count });
    }

    pub fn clear_faults(&self) {
        self.shared.rules.lock().clear();
        self.shared.faults_cleared.notify_waiters();
    }

    /// Ends the open watches, so that Rivet starts new ones, which faults can then meet.
    pub fn end_watches(&self) {
        self.shared.watches_ended.notify_waiters();
    }

    /// Holds each write, leases aside, for `hook`: once before the server sees it and once after.
    /// Replaces any earlier hook.
    pub fn on_write<F>(&self, hook: impl Fn(Moment, ApiRequest) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Verdict> + Send + 'static,
    {
        *self.shared.write_hook.lock() = Some(Arc::new(move |moment, request| hook(moment, request).boxed()));
    }

    pub fn clear_write_hook(&self) {
        self.shared.write_hook.lock().take();
    }
}
