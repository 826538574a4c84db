use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use futures::future::join_all;
use tokio::time::sleep;

use super::*;

const REFRESH: Duration = Duration::from_secs(300);

/// Answers each key with itself, and refuses any call that asks for `bad`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Echo;

struct Fixture {
    batch_cache: BatchCache<Echo>,
    calls: AtomicUsize,
    hangs: AtomicBool,
}

impl Source for Echo {
    type Client = Fixture;
    type Item = String;

    async fn fetch(&self, cloud: &Fixture, keys: &[String]) -> Result<Vec<String>> {
        assert!(keys.len() <= MOST_KEYS);
        cloud.calls.fetch_add(1, Relaxed);
        sleep(if cloud.hangs.load(Relaxed) { REFRESH } else { Duration::from_millis(100) }).await;
        if keys.iter().any(|key| key == "bad") { Err(Error::refused("bad")) } else { Ok(keys.to_vec()) }
    }

    fn answers(&self, key: &str, item: &String) -> bool {
        key == item
    }
}

impl Fixture {
    fn new() -> Self {
        Self { batch_cache: BatchCache::new(REFRESH), calls: 0.into(), hangs: false.into() }
    }

    async fn ask(&self, key: impl ToString) -> Result<()> {
        let found = self.batch_cache.get(self, &Echo, &[key.to_string()].into(), REFRESH).await?;
        assert_eq!(found, [Arc::new(key.to_string())]);
        Ok(())
    }

    fn take_calls(&self) -> usize {
        self.calls.swap(0, Relaxed)
    }
}

#[tokio::test(start_paused = true)]
async fn a_thousand_different_questions_take_a_few_calls_and_are_refreshed_together() {
    let cloud = Fixture::new();
    assert!(join_all((0..1000).map(|key| cloud.ask(key))).await.iter().all(Result::is_ok));
    assert_eq!(cloud.take_calls(), 6);

    for (wait, calls) in [(REFRESH / 3, 0), (REFRESH, 5)] {
        sleep(wait).await;
        for key in 0..1000 {
            cloud.ask(key).await.unwrap();
        }
        assert_eq!(cloud.take_calls(), calls);
    }
}

#[tokio::test(start_paused = true)]
async fn a_refused_question_fails_only_whoever_asked_it() {
    let cloud = Fixture::new();
    for _ in 0..2 {
        let answers = join_all(["first", "good", "bad", "last"].map(|key| cloud.ask(key))).await;
        assert_eq!(Vec::from_iter(answers.iter().map(Result::is_ok)), [true, true, false, true]);
        sleep(REFRESH).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_cloud_that_hangs_holds_one_asker_until_the_deadline_and_no_others() {
    let cloud = Fixture::new();
    cloud.hangs.store(true, Relaxed);
    assert_eq!(cloud.ask("key").await.unwrap_err().message, "EC2 did not answer within 20 seconds");
    sleep(REFRESH).await;

    let start = Instant::now();
    let waits = join_all((0..3).map(async |_| cloud.ask("key").await.map_err(|_| start.elapsed()))).await;
    assert_eq!(waits, [Err(DEADLINE), Err(Duration::ZERO), Err(Duration::ZERO)]);
    assert_eq!(cloud.take_calls(), 2);
}

#[tokio::test(start_paused = true)]
async fn questions_that_nobody_asks_any_more_are_dropped() {
    let cloud = Fixture::new();
    cloud.ask("old").await.unwrap();
    sleep(REFRESH * (IDLE_REFRESHES + 1)).await;
    cloud.ask("new").await.unwrap();
    assert_eq!(Vec::from_iter(cloud.batch_cache.row(&Echo).entries.lock().keys()), ["new"]);
}
