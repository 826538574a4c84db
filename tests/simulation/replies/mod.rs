//! What becomes of a cloud's true answer to a read on its way to Rivet.

mod garble;
mod lag;
mod lies;
mod listing;

use bytes::Bytes;
use http::Response;
use rivet_clouds::{Call, Outcome};

pub use self::garble::{Garble, Spell};
pub use self::lag::Lag;
pub use self::lies::{Liar, Lie};
use crate::weather::Fate;
use crate::world::World;

impl World {
    /// Makes the reply to a read stale, incomplete or wrong, if such trouble is under way.
    pub fn distort(&mut self, call: &Call, fate: &Fate, reply: Response<Bytes>) -> Response<Bytes> {
        if call.outcome != Outcome::Done || call.fault.is_some() {
            return reply;
        }
        let mut reply = self.lag.apply(call, reply);
        // A lie that was delivered slowly would seem to last longer than a lie may.
        if !self.garble(call, &mut reply) && fate.is_smooth() {
            self.perhaps_lie(call, &mut reply);
        }
        reply
    }
}
