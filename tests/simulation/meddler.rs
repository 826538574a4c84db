//! Another controller, which keeps patching a resource's metadata.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::world::Shared;

const PAUSE: Duration = Duration::from_millis(330);

/// Stops early if the resource goes or the calm begins.
pub async fn meddle(world: Shared, at: usize, length: Duration) {
    let address = world.lock().resources[at].address.clone();
    world.lock().upset(
        "stranger",
        "keeps patching metadata",
        format_args!("{} for {length:.0?}", address.name),
    );
    let started = Instant::now();
    while started.elapsed() < length && !world.lock().is_calm {
        let patched = world.lock().store.update(&address, |object| {
            object["metadata"]["annotations"]["example.org/seen"] = format!("{:?}", started.elapsed()).into();
            Ok(())
        });
        if patched.is_err() {
            return;
        }
        sleep(PAUSE).await;
    }
}
