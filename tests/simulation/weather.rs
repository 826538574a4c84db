//! Decides what befalls each request.

use std::ops::Range;
use std::time::Duration;

use fastrand::Rng;
use rivet_clouds::Fault;
use tokio::time::Instant;

use crate::trap::{Blow, Effect, Moment, Strike, Trap};

/// Each seed leaves some of these out, since a run with every fault seldom gets far.
pub const MISHAPS: [Mishap; 10] = [
    Mishap::fault("lost reply", Fault::LoseReply),
    Mishap::fault("5xx after the effect", Fault::ErrorAfter(500)),
    Mishap::fault("5xx before the effect", Fault::ErrorBefore(503)),
    Mishap::fault("cut connection", Fault::Cut),
    Mishap::fault("HTML error page", Fault::Html(502)),
    Mishap::fault("throttled", Fault::Throttle),
    Mishap::fault("auth error", Fault::Unauthorized),
    Mishap { name: "timeout before the effect", fault: Some(Fault::Cut), hangs: true },
    Mishap { name: "timeout after the effect", fault: Some(Fault::LoseReply), hangs: true },
    Mishap { name: "slow delivery", fault: None, hangs: false },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Kube,
    Spot,
    Tencent,
}

impl Peer {
    pub const ALL: [Self; 3] = [Self::Kube, Self::Spot, Self::Tencent];

    pub fn name(self) -> &'static str {
        ["kube", "spot", "tencent"][self as usize]
    }
}

#[derive(Clone)]
pub struct Mishap {
    pub name: &'static str,
    pub fault: Option<Fault>,
    /// The client hears of the fault only when the connection times out.
    pub hangs: bool,
}

impl Mishap {
    pub const fn fault(name: &'static str, fault: Fault) -> Self {
        Self { name, fault: Some(fault), hangs: false }
    }
}

#[derive(Clone)]
pub struct Fate {
    pub one_way: Duration,
    pub mishap: Option<Mishap>,
    pub strike: Option<Strike>,
}

impl Fate {
    pub fn fault(&self) -> Option<Fault> {
        self.mishap.as_ref()?.fault.clone()
    }

    /// Whether the reply reaches Rivet, and soon.
    pub fn is_smooth(&self) -> bool {
        self.mishap.is_none() && self.strike.is_none()
    }
}

pub struct Weather {
    pub dice: Rng,
    /// Each springs once.
    pub traps: Vec<Trap>,
    /// Milliseconds that a request to a cloud takes each way.
    pub cloud_delay: Range<u64>,
    mishaps: Vec<Mishap>,
    /// The chance that a write to each peer meets a mishap.
    risks: [f64; 3],
    crash_risk: f64,
    watch_risk: f64,
    outage: Option<(Peer, Mishap, Instant)>,
}

pub fn pick<T: Clone>(dice: &mut Rng, options: &[T]) -> T {
    options[dice.usize(..options.len())].clone()
}

pub fn seconds(dice: &mut Rng, range: Range<u64>) -> Duration {
    Duration::from_millis(dice.u64(range.start * 1000..range.end * 1000))
}

impl Weather {
    pub fn draw(mut dice: Rng) -> Self {
        let mut mishaps = MISHAPS.to_vec();
        dice.shuffle(&mut mishaps);
        mishaps.truncate(dice.usize(2..=MISHAPS.len()));
        Self {
            mishaps,
            risks: Peer::ALL.map(|peer| {
                pick(&mut dice, if peer == Peer::Kube { &[0.0, 0.05, 0.2] } else { &[0.1, 0.3, 0.6] })
            }),
            crash_risk: pick(&mut dice, &[0.0, 0.03, 0.15]),
            watch_risk: pick(&mut dice, &[0.0, 0.05, 0.3]),
            outage: None,
            traps: Vec::new(),
            cloud_delay: 20..400,
            dice,
        }
    }

    pub fn clear(&mut self) {
        (self.risks, self.crash_risk, self.watch_risk, self.outage) = ([0.0; 3], 0.0, 0.0, None);
        self.traps.clear();
    }

    /// Makes every request to one peer fail alike, at times for longer than a client token lasts.
    pub fn start_outage(&mut self) -> String {
        let (peer, mishap) = (pick(&mut self.dice, &Peer::ALL), pick(&mut self.dice, &self.mishaps));
        let length = seconds(&mut self.dice, 10..480);
        let account = format!("{} for {length:.0?}, {}", peer.name(), mishap.name);
        self.outage = Some((peer, mishap, Instant::now() + length));
        account
    }

    pub fn fate(&mut self, peer: Peer, is_write: bool) -> Fate {
        let dice = &mut self.dice;
        // The rare requests are those that matter most, so they draw most of the trouble.
        let (exposure, crash_exposure) = match (is_write, peer) {
            (false, _) => (0.1, 0.01),
            (true, Peer::Kube) => (1.0, 0.2),
            (true, _) => (1.0, 1.0),
        };
        let mishap = match &self.outage {
            Some((down, mishap, until)) if *down == peer && Instant::now() < *until => Some(mishap.clone()),
            _ => (dice.f64() < self.risks[peer as usize] * exposure).then(|| pick(dice, &self.mishaps)),
        };
        let strike = (dice.f64() < self.crash_risk * crash_exposure).then(|| Strike {
            moment: pick(dice, &Moment::ALL),
            blow: Blow::Crash,
            downtime: None,
        });
        let is_slow = mishap.as_ref().is_some_and(|mishap| mishap.fault.is_none());
        let one_way = match peer {
            _ if is_slow => seconds(dice, 1..25),
            Peer::Kube => Duration::from_millis(dice.u64(1..20)),
            _ => Duration::from_millis(dice.u64(self.cloud_delay.clone())),
        };
        Fate { one_way, mishap, strike }
    }

    /// Springs the first trap that is set for `action`, and returns its target.
    pub fn spring(&mut self, action: &str, fate: &mut Fate) -> Option<&'static str> {
        let trap = self.traps.remove(self.traps.iter().position(|trap| trap.action == action)?);
        match trap.effect {
            Effect::Mishap(mishap) => fate.mishap = Some(mishap),
            Effect::Strike(strike) => {
                if strike.moment == Moment::During {
                    fate.one_way += seconds(&mut self.dice, 0..5);
                }
                fate.strike = Some(strike);
            }
        }
        Some(trap.action)
    }

    pub fn troubles_a_watch(&mut self) -> bool {
        self.dice.f64() < self.watch_risk
    }
}
