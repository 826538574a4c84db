//! Keeps answers, and asks many resources' questions in one call.
//!
//! One call is under way for each source. Whoever makes it takes along the questions that have queued up
//! meanwhile, and those whose answers will soon be old. Failures are kept too, so an outage costs no more
//! calls than a good day.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rivet_runtime::{Class, Error, Result};
use tokio::time::{Instant, timeout};

/// For all pages of a call, and signing in.
const DEADLINE: Duration = Duration::from_secs(20);
/// The most values that EC2 takes in one call's filters.
const MOST_KEYS: usize = 200;
/// A key that nobody has asked for in this many refresh intervals is dropped.
const IDLE_REFRESHES: u32 = 12;

/// One kind of call, which can ask for many keys at once.
pub trait Source: Clone + Ord + Send + Sync {
    type Client: Sync;
    type Item: Send + Sync;

    fn fetch(
        &self,
        client: &Self::Client,
        keys: &[String],
    ) -> impl Future<Output = Result<Vec<Self::Item>>> + Send;

    fn answers(&self, key: &str, item: &Self::Item) -> bool;
}

type Answer<T> = Result<Vec<Arc<T>>>;

pub struct BatchCache<S: Source> {
    refresh: Duration,
    rows: Mutex<BTreeMap<S, Arc<Row<S::Item>>>>,
}

struct Row<T> {
    turn: tokio::sync::Mutex<()>,
    entries: Mutex<BTreeMap<String, Entry<T>>>,
}

struct Entry<T> {
    asked: Instant,
    answer: Option<(Instant, Answer<T>)>,
}

impl<S: Source> BatchCache<S> {
    pub fn new(refresh: Duration) -> Self {
        Self { refresh, rows: Mutex::default() }
    }

    /// The items that answer any of the keys, as they were at most `max_age` ago.
    pub async fn get(
        &self,
        client: &S::Client,
        source: &S,
        keys: &BTreeSet<String>,
        max_age: Duration,
    ) -> Answer<S::Item> {
        let (row, asked) = (self.row(source), Instant::now());
        let missing = || row.missing(keys, asked, max_age);
        if missing().is_empty() {
            return row.read(keys);
        }
        let _turn = match row.turn.try_lock() {
            Ok(turn) => turn,
            // While EC2 hangs, it may hold one worker but not all of them.
            Err(_) => match row.last_failure(keys) {
                Some(error) => return Err(error),
                None => row.turn.lock().await,
            },
        };
        for own in missing().chunks(MOST_KEYS) {
            let mut batch = row.with_riders(own, self.refresh / 2);
            let mut answer = fetch(client, source, &batch).await;
            // One resource's bad pattern must not fail another's.
            if batch.len() > own.len() && is_refusal(&answer) {
                batch.truncate(own.len());
                answer = fetch(client, source, &batch).await;
            }
            row.store(source, &batch, &answer);
            answer?;
        }
        row.read(keys)
    }

    fn row(&self, source: &S) -> Arc<Row<S::Item>> {
        let mut rows = self.rows.lock();
        rows.retain(|_, row| {
            let in_use = Arc::strong_count(row) > 1;
            let mut entries = row.entries.lock();
            entries.retain(|_, entry| entry.asked.elapsed() < self.refresh * IDLE_REFRESHES + DEADLINE * 3);
            in_use || !entries.is_empty()
        });
        let new = || Arc::new(Row { turn: Default::default(), entries: Mutex::default() });
        rows.entry(source.clone()).or_insert_with(new).clone()
    }
}

impl<T> Row<T> {
    /// Notes that the keys are wanted, and gives those whose answers were too old when `asked`.
    fn missing(&self, keys: &BTreeSet<String>, asked: Instant, max_age: Duration) -> Vec<String> {
        let mut entries = self.entries.lock();
        let is_missing = |key: &&String| {
            let entry = entries.entry((*key).clone()).or_insert(Entry { asked, answer: None });
            entry.asked = Instant::now();
            entry.answer.as_ref().is_none_or(|(at, _)| asked.saturating_duration_since(*at) >= max_age)
        };
        keys.iter().filter(is_missing).cloned().collect()
    }

    fn with_riders(&self, own: &[String], older_than: Duration) -> Vec<String> {
        let entries = self.entries.lock();
        let due = |entry: &Entry<T>| match &entry.answer {
            None => true,
            Some((at, Ok(_))) => at.elapsed() >= older_than,
            Some((_, failure)) => !is_refusal(failure),
        };
        let mut riders: Vec<_> =
            entries.iter().filter(|(key, entry)| !own.contains(key) && due(entry)).collect();
        riders.sort_by_key(|(_, entry)| entry.answer.as_ref().map(|(at, _)| *at));
        own.iter().chain(riders.into_iter().map(|(key, _)| key)).take(MOST_KEYS).cloned().collect()
    }

    fn store(&self, source: &impl Source<Item = T>, keys: &[String], answer: &Answer<T>) {
        let now = Instant::now();
        for key in keys {
            let own = |items: &Vec<Arc<T>>| {
                items.iter().filter(|item| source.answers(key, item)).cloned().collect()
            };
            let answer = Some((now, answer.as_ref().map(own).map_err(Error::clone)));
            self.entries.lock().entry(key.clone()).or_insert(Entry { asked: now, answer: None }).answer =
                answer;
        }
    }

    fn last_failure(&self, keys: &BTreeSet<String>) -> Option<Error> {
        let entries = self.entries.lock();
        keys.iter().find_map(|key| entries.get(key)?.answer.as_ref()?.1.as_ref().err().cloned())
    }

    fn read(&self, keys: &BTreeSet<String>) -> Answer<T> {
        let (entries, mut items) = (self.entries.lock(), Vec::new());
        for key in keys {
            let answer = entries.get(key).and_then(|entry| entry.answer.as_ref());
            items.extend(answer.map_or_else(|| Err(late()), |(_, answer)| answer.clone())?);
        }
        Ok(items)
    }
}

async fn fetch<S: Source>(client: &S::Client, source: &S, keys: &[String]) -> Answer<S::Item> {
    let items = timeout(DEADLINE, source.fetch(client, keys)).await.map_err(|_| late())??;
    Ok(items.into_iter().map(Arc::new).collect())
}

fn late() -> Error {
    Error::new(Class::Transient, format!("EC2 did not answer within {} seconds", DEADLINE.as_secs()))
}

fn is_refusal<T>(answer: &Answer<T>) -> bool {
    answer.as_ref().is_err_and(|error| error.class == Class::Refused)
}

#[cfg(test)]
mod tests;
