//! Waiting for something to come true, in real time or in virtual time.

use std::time::Duration;

use tokio::time::Instant;

/// Long enough for a busy machine. Only a failing test waits it out.
const REAL_PATIENCE: Duration = Duration::from_secs(60);
/// Longer than any of Rivet's own waits that a test sits through unawares, and shorter than `--sync`.
const VIRTUAL_PATIENCE: Duration = Duration::from_mins(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);

/// Whether tokio's clock is paused, as under `#[tokio::test(start_paused = true)]`.
pub(crate) fn is_time_virtual() -> bool {
    let before = Instant::now();
    std::thread::sleep(Duration::from_micros(1));
    Instant::now() == before
}

/// How long a wait lasts before it fails.
pub(crate) fn patience() -> Duration {
    if is_time_virtual() { VIRTUAL_PATIENCE } else { REAL_PATIENCE }
}

/// The first answer that `look` gives, or `None` when patience runs out.
pub async fn eventually<T>(mut look: impl AsyncFnMut() -> Option<T>) -> Option<T> {
    let (start, patience) = (Instant::now(), patience());
    let longest_pause = patience / 300;
    while start.elapsed() < patience {
        if let Some(answer) = look().await {
            return Some(answer);
        }
        // Quick at first, then easy on the processor that the awaited work needs.
        tokio::time::sleep((start.elapsed() / 8).clamp(SHORTEST_PAUSE, longest_pause)).await;
    }
    None
}
