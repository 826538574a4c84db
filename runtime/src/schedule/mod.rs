//! Decides when each resource of one kind gets a pass.
//!
//! An edit queues a pass at once. A resource with nothing left to do joins a [`Batch`], and gets another
//! pass only when a sweep finds its cloud object changed, or when something that it depends on changes.

mod agenda;
mod follow_up;
mod queue;
mod sweep;
mod wake;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::join_all;
use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

pub(crate) use self::agenda::Batch;
use self::agenda::{Agenda, Job};
use self::queue::Urgency;
use crate::cache::Cached;
use crate::kube::Key;
use crate::metrics::PassResult;
use crate::options::{Environment, Unready};
use crate::reconcile::{Next, Reconciler};

/// How many passes of one config can run at once.
pub(crate) const WORKERS: usize = Urgency::Edit.workers() + Urgency::Routine.workers();
const SECOND: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

pub(crate) struct Scheduler {
    reconciler: Reconciler,
    /// It may look into the cache while it is locked. The cache never calls us while that is.
    agenda: Mutex<Agenda>,
    changed: Notify,
    unready: Mutex<Option<Unready>>,
}

impl Scheduler {
    pub fn start(reconciler: Reconciler) -> Arc<Self> {
        let scheduler = Arc::new(Self {
            agenda: Mutex::new(Agenda::new(reconciler.objects.clone())),
            changed: Notify::new(),
            unready: Mutex::new(Some(reconciler.shared.environment.readiness.hold())),
            reconciler,
        });
        scheduler.reconciler.shared.inputs.subscribe(Arc::downgrade(&scheduler) as _);
        scheduler
    }

    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        let Reconciler { objects, shared, .. } = &self.reconciler;
        let options = &self.environment().options;
        let all_claims_listed: [SetOnce<()>; 2] = Default::default();
        let (mut watches, mut lists) = (Vec::new(), vec![shared.usages.until_listed().boxed()]);
        for scope in options.scopes.iter().copied() {
            watches.push(objects.follow(&shared.kube, scope, options.selector.clone(), &*self).boxed());
            lists.push(objects.until_listed(scope).boxed());
            if options.selector.is_some() {
                let listed = &all_claims_listed[scope as usize];
                watches.push(objects.follow_all_claims(&shared.kube, scope, listed).boxed());
                lists.push(listed.wait().map(drop).boxed());
            }
        }
        let work = async {
            // Whose an object is cannot be told before every resource is known.
            if stop.run_until_cancelled(join_all(lists)).await.is_some() {
                self.unready.lock().take();
                self.dispatch(&stop).await;
            }
        };
        tokio::select! { biased; () = work => {}, _ = join_all(watches) => {} }
    }

    async fn dispatch(self: &Arc<Self>, stop: &CancellationToken) {
        let mut running = JoinSet::new();
        let mut counted = Instant::now();
        while !stop.is_cancelled() {
            let now = Instant::now();
            let (started, timer) = {
                let mut agenda = self.agenda.lock();
                let started = agenda.queue.start(now);
                if now >= counted + SECOND || running.is_empty() {
                    counted = now;
                    self.count_due(&agenda);
                }
                (started, agenda.queue.next_timer())
            };
            for (job, urgency, since) in started {
                running.spawn(self.clone().work(job, urgency, now - since));
            }
            tokio::select! {
                biased;
                () = stop.cancelled() => {}
                Some(_) = running.join_next() => {}
                () = self.changed.notified() => {}
                () = sleep_until(timer.unwrap_or(now + LONGEST_RETRY)) => {}
            }
        }
        // A create in flight must get to record its id.
        running.join_all().await;
    }

    fn count_due(&self, agenda: &Agenda) {
        let mut due = [0; 2];
        for job in agenda.queue.due() {
            if let Job::Pass(key) = job {
                due[key.scope() as usize] += 1;
            }
        }
        for (metrics, due) in self.reconciler.metrics.iter().zip(due) {
            metrics.queue_depth.set(due);
        }
    }

    async fn work(self: Arc<Self>, job: Job, urgency: Urgency, waited: Duration) {
        // A bug that one job triggers must not take the others down, or strand that one.
        let later = || Instant::now() + LONGEST_RETRY;
        match &job {
            Job::Pass(key) => {
                let workers = &self.reconciler.metrics(key).active_workers;
                workers.inc();
                if AssertUnwindSafe(self.pass(key, urgency, waited)).catch_unwind().await.is_err() {
                    self.change(|agenda| {
                        agenda.schedule(key, later(), Urgency::Routine);
                        agenda.queue.finish(&job);
                    });
                }
                workers.dec();
            }
            Job::Sweep(batch) => {
                let panicked = AssertUnwindSafe(self.sweep(batch)).catch_unwind().await.is_err();
                self.change(|agenda| {
                    if panicked {
                        agenda.sweep_at(batch, later());
                    }
                    agenda.queue.finish(&job);
                });
            }
        }
    }

    async fn pass(&self, key: &Key, urgency: Urgency, waited: Duration) {
        let job = Job::Pass(key.clone());
        let taken = self.change(|agenda| {
            let Some((entry, object)) =
                agenda.entries.get_mut(key).zip(self.reconciler.objects.with(key, Cached::unpack))
            else {
                agenda.queue.finish(&job);
                return None;
            };
            entry.passes = entry.passes.wrapping_add(1);
            entry.settled = None;
            Some((object, entry.listed.take(), std::mem::take(&mut entry.retry)))
        });
        let Some((object, listed, mut retry)) = taken else { return };

        let started = Instant::now();
        let inputs = Mutex::new(Vec::new());
        let note = |input| {
            self.agenda.lock().depend_on(key, input);
            inputs.lock().push(input);
        };
        let finished = self.reconciler.reconcile(object, &mut retry, listed, &note).await;
        let result = match finished.next {
            Next::Idle => PassResult::Success,
            Next::Again => PassResult::Requeue,
            Next::Retry(_) => PassResult::Error,
            Next::Settled(_) | Next::Soon | Next::After(_) | Next::Poll => PassResult::RequeueAfter,
        };
        self.reconciler.metrics(key).passed(result, waited, started.elapsed());
        let batch = Batch::of(&self.reconciler, &finished.object, &finished.reported);
        // Under one lock, so that an edit either shows here or finds the pass over.
        self.change(|agenda| {
            agenda.depend_only_on(key, &inputs.lock());
            self.follow_up(agenda, finished, retry, batch, urgency);
            agenda.queue.finish(&job);
        });
    }

    fn change<T>(&self, change: impl FnOnce(&mut Agenda) -> T) -> T {
        let result = change(&mut self.agenda.lock());
        self.changed.notify_one();
        result
    }

    fn environment(&self) -> &Environment {
        &self.reconciler.shared.environment
    }
}
