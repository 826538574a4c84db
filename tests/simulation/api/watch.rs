//! Streams changes to a client, at times late or not to the end.

use std::convert::Infallible;
use std::time::Duration;

use bytes::Bytes;
use futures::stream::{self, BoxStream};
use futures::{FutureExt, StreamExt};
use http::Response;
use http_body::Frame;
use http_body_util::StreamBody;
use rivet_testkit::memory::{Change, Refusal, watch_line};
use tokio::time::sleep;

use super::Answer;
use crate::weather::seconds;
use crate::world::Shared;

/// What kube's client asks for.
const LIFETIME: Duration = Duration::from_secs(290);

pub type Body = StreamBody<BoxStream<'static, Result<Frame<Bytes>, Infallible>>>;

pub fn respond(answer: Answer, world: Shared) -> Response<Body> {
    let chunks = match answer {
        Answer::Whole(response) => response.map(|body| stream::iter([body]).boxed()),
        Answer::Watch { changes, metadata_only } => {
            let lines = stream::unfold(Some(changes), move |changes| {
                let world = world.clone();
                async move {
                    let mut changes = changes?;
                    let (line, goes_on) = relay(&world, changes.next().await?, metadata_only).await?;
                    Some((line, goes_on.then_some(changes)))
                }
            });
            Response::new(lines.take_until(sleep(LIFETIME).boxed()).boxed())
        }
    };
    chunks.map(|chunks| StreamBody::new(chunks.map(|chunk| Ok(Frame::data(chunk))).boxed()))
}

/// The line to send if there is one, and whether more may follow.
async fn relay(world: &Shared, change: Change, metadata_only: bool) -> Option<(Bytes, bool)> {
    let delay = {
        let world = &mut *world.lock();
        let name = &change.object["metadata"]["name"];
        match world.weather.troubles_a_watch().then(|| world.weather.dice.u8(..6)) {
            None => Duration::from_millis(world.weather.dice.u64(1..30)),
            Some(0) => {
                world.journal.deed("kube", "broken watch", name);
                return None;
            }
            Some(1) => {
                world.journal.deed("kube", "expired watch", name);
                return Some((watch_line("ERROR", &Refusal::new(410, "Expired").status(), false), false));
            }
            Some(_) => {
                let delay = seconds(&mut world.weather.dice, 1..60);
                world.journal.deed("kube", "stale watch", format_args!("{name} for {delay:.0?}"));
                delay
            }
        }
    };
    sleep(delay).await;
    Some((watch_line(change.verb, &change.object, metadata_only), true))
}
