//! When each job runs. A job never runs twice at once. Each account has workers of its own, and each batch a few
//! more, so that calls that hang in one cannot hold up another.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tokio::time::Instant;

use crate::cache::InputId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    /// A user is waiting.
    Edit,
    /// Retries, drift and progress checks.
    Routine,
    Sweep,
}

impl Urgency {
    pub const fn workers(self) -> usize {
        match self {
            Urgency::Edit => 64,
            Urgency::Routine => 16,
            Urgency::Sweep => 8,
        }
    }
}

/// How many jobs of a lane may run although other lanes have taken all of their config's workers.
const OWN_WORKERS: usize = 2;

/// The jobs of one urgency that share a ProviderConfig and the fingerprint of a batch.
pub(super) type Lane = (Urgency, (Option<InputId>, u64));

#[derive(Clone, Copy, PartialEq)]
enum State {
    Timed(Instant, Lane),
    Due(Instant, Lane),
    Running { lane: Lane, next: Option<(Instant, Lane)> },
}

struct Line<J> {
    /// May hold jobs that have since moved to another lane.
    waiting: VecDeque<J>,
    running: usize,
}

pub(super) struct Queue<J> {
    jobs: BTreeMap<J, State>,
    timers: BTreeSet<(Instant, J)>,
    lines: BTreeMap<Lane, Line<J>>,
}

impl<J> Default for Queue<J> {
    fn default() -> Self {
        Self { jobs: BTreeMap::new(), timers: BTreeSet::new(), lines: BTreeMap::new() }
    }
}

impl<J: Clone + Ord> Queue<J> {
    /// Of two requests for one job, the earlier time and the higher urgency win.
    pub fn add(&mut self, job: J, at: Instant, lane: Lane) {
        let sooner = |(other_at, other): (Instant, Lane)| (at.min(other_at), (lane.0.min(other.0), lane.1));
        let (at, lane) = match self.jobs.get_mut(&job) {
            Some(State::Running { next, .. }) => return *next = Some(next.map_or((at, lane), sooner)),
            Some(State::Due(_, other)) if other.0 <= lane.0 && other.1 == lane.1 => return,
            Some(State::Due(since, other)) => sooner((*since, *other)),
            Some(State::Timed(other_at, other)) => {
                self.timers.remove(&(*other_at, job.clone()));
                sooner((*other_at, *other))
            }
            None => (at, lane),
        };
        self.timers.insert((at, job.clone()));
        self.jobs.insert(job, State::Timed(at, lane));
    }

    pub fn holds(&self, job: &J) -> bool {
        self.jobs.contains_key(job)
    }

    pub fn is_running(&self, job: &J) -> bool {
        matches!(self.jobs.get(job), Some(State::Running { .. }))
    }

    pub fn next_timer(&self) -> Option<Instant> {
        self.timers.first().map(|(at, _)| *at)
    }

    /// The jobs that wait only for a worker.
    pub fn due(&self) -> impl Iterator<Item = &J> {
        self.jobs.iter().filter(|(_, state)| matches!(state, State::Due(..))).map(|(job, _)| job)
    }

    /// Starts all that can start, each with its urgency and the time since which it was due.
    pub fn start(&mut self, now: Instant) -> Vec<(J, Urgency, Instant)> {
        while self.next_timer().is_some_and(|at| at <= now)
            && let Some((_, job)) = self.timers.pop_first()
        {
            if let Some(state) = self.jobs.get_mut(&job)
                && let State::Timed(at, lane) = *state
            {
                *state = State::Due(at, lane);
                let line =
                    self.lines.entry(lane).or_insert_with(|| Line { waiting: VecDeque::new(), running: 0 });
                line.waiting.push_back(job);
            }
        }
        let mut started = Vec::new();
        let mut busy = BTreeMap::<_, usize>::new();
        for ((urgency, (config, _)), line) in &self.lines {
            *busy.entry((*urgency, *config)).or_default() += line.running;
        }
        for (lane @ (urgency, (config, _)), line) in &mut self.lines {
            let busy = busy.entry((*urgency, *config)).or_default();
            while (*busy < urgency.workers() || line.running < OWN_WORKERS)
                && let Some(job) = line.waiting.pop_front()
            {
                if let Some(state) = self.jobs.get_mut(&job)
                    && let State::Due(since, current) = *state
                    && current == *lane
                {
                    *state = State::Running { lane: *lane, next: None };
                    line.running += 1;
                    *busy += 1;
                    started.push((job, *urgency, since));
                }
            }
        }
        self.lines.retain(|_, line| line.running > 0);
        started
    }

    pub fn finish(&mut self, job: &J) {
        let Some(State::Running { lane, next }) = self.jobs.remove(job) else { return };
        if let Some(line) = self.lines.get_mut(&lane) {
            line.running -= 1;
        }
        if let Some((at, lane)) = next {
            self.add(job.clone(), at, lane);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn started(queue: &mut Queue<u32>, now: Instant) -> Vec<u32> {
        queue.start(now).into_iter().map(|(job, ..)| job).collect()
    }

    #[test]
    fn an_edit_passes_a_backlog_of_routine_work() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        (0..100).for_each(|job| queue.add(job, now, (Urgency::Routine, (None, 0))));
        assert_eq!(started(&mut queue, now).len(), Urgency::Routine.workers());
        queue.add(99, now, (Urgency::Edit, (None, 0)));
        assert_eq!(started(&mut queue, now), [99]);
    }

    #[test]
    fn a_job_asked_for_while_it_runs_runs_once_more_afterwards() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        queue.add(1, now, (Urgency::Edit, (None, 0)));
        assert_eq!(started(&mut queue, now), [1]);
        queue.add(1, now, (Urgency::Edit, (None, 0)));
        queue.add(1, now + Duration::from_secs(60), (Urgency::Routine, (None, 0)));
        assert!(started(&mut queue, now).is_empty());
        queue.finish(&1);
        assert_eq!(started(&mut queue, now), [1]);
        queue.finish(&1);
        assert!(!queue.holds(&1));
    }
}
