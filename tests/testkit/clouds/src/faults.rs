//! Faults, and the requests they are aimed at.

use crate::{Omission, sim::Incoming};

/// Something that goes wrong with a request. It has no effect on the cloud unless the variant says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The request takes effect, then the connection is cut.
    LoseReply,
    Cut,
    /// The vendor's internal error under this HTTP status. Tencent also sends those under 200.
    ErrorBefore(u16),
    /// The same, after the request has taken effect.
    ErrorAfter(u16),
    /// A gateway's error page under this HTTP status.
    Html(u16),
    Throttle,
    Unauthorized,
    Refuse {
        code: String,
        message: String,
    },
    /// The same, after the request has taken effect.
    RefuseAfter {
        code: String,
        message: String,
    },
    /// A refusal whose message repeats the request's body, headers and credentials.
    Echo {
        code: String,
    },
    /// No reply ever comes.
    Hang,
    /// A 307 to this URL.
    Redirect(String),
    /// The request takes effect, and its reply is padded to this many bytes of valid JSON.
    Oversized(usize),
    /// A successful reply with no items.
    EmptyList,
    /// The request takes effect, and its reply lacks something.
    Omit(Omission),
}

impl Fault {
    pub fn refuse(code: &str, message: &str) -> Self {
        Self::Refuse { code: code.into(), message: message.into() }
    }

    /// Aims the fault at the next call of one action or route.
    pub fn on(self, action: &str) -> Injection {
        Injection { action: Some(action.into()), ..self.on_any() }
    }

    /// Aims the fault at the next call of any kind.
    pub fn on_any(self) -> Injection {
        Injection { fault: self, action: None, text: None, remaining: Some(1) }
    }

    pub(crate) fn lets_request_through(&self) -> bool {
        matches!(
            self,
            Self::LoseReply
                | Self::ErrorAfter(_)
                | Self::RefuseAfter { .. }
                | Self::Oversized(_)
                | Self::Omit(_)
        )
    }
}

/// A fault with its aim, ready for [`crate::Sim::inject`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Injection {
    fault: Fault,
    action: Option<String>,
    text: Option<String>,
    remaining: Option<u32>,
}

impl Injection {
    /// Spares requests that lack this text in their URL, headers and body.
    pub fn containing(self, text: &str) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    pub fn times(self, count: u32) -> Self {
        Self { remaining: Some(count), ..self }
    }

    pub fn until_lifted(self) -> Self {
        Self { remaining: None, ..self }
    }

    fn hits(&self, request: &Incoming) -> bool {
        self.action.as_ref().is_none_or(|action| *action == request.action)
            && self.text.as_ref().is_none_or(|text| request.transcript().contains(text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaultId(usize);

#[derive(Default)]
pub(crate) struct Faults {
    /// How many requests each fault has met, by its id.
    hits: Vec<u32>,
    armed: Vec<(FaultId, Injection)>,
}

impl Faults {
    pub fn arm(&mut self, injection: Injection) -> FaultId {
        let id = FaultId(self.hits.len());
        self.hits.push(0);
        if injection.remaining != Some(0) {
            self.armed.push((id, injection));
        }
        id
    }

    pub fn lift(&mut self, id: FaultId) {
        self.armed.retain(|(armed, _)| *armed != id);
    }

    pub fn lift_all(&mut self) {
        self.armed.clear();
    }

    pub fn hits(&self, id: FaultId) -> u32 {
        self.hits[id.0]
    }

    /// Uses up one shot of the oldest fault aimed at this request.
    pub fn draw(&mut self, request: &Incoming) -> Option<Fault> {
        let index = self.armed.iter().position(|(_, injection)| injection.hits(request))?;
        let (id, injection) = &mut self.armed[index];
        self.hits[id.0] += 1;
        let fault = injection.fault.clone();
        injection.remaining = injection.remaining.map(|count| count - 1);
        if injection.remaining == Some(0) {
            drop(self.armed.remove(index));
        }
        Some(fault)
    }
}
