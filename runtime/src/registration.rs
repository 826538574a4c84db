//! A provider together with its kinds, ready for the loop.

use std::marker::PhantomData;
use std::sync::Arc;

use crate::kind::{AnyKind, Erased, Kind};
use crate::provider::{AnyProvider, Provider};

/// A provider and its kinds, for a [`crate::Manager`] or a [`crate::DryRun`].
#[derive(Clone)]
pub struct Registration {
    pub(crate) provider: Arc<dyn AnyProvider>,
    pub(crate) kinds: Vec<Arc<dyn AnyKind>>,
}

/// Builds a [`Registration`], and lets in only the kinds of one provider.
pub struct Kinds<P>(Registration, PhantomData<P>);

impl<P: Provider> Kinds<P> {
    /// A provider with no kinds yet.
    pub fn of(provider: P) -> Self {
        Self(Registration { provider: Arc::new(provider), kinds: Vec::new() }, PhantomData)
    }

    /// Adds a kind.
    pub fn with<K: Kind<Provider = P>>(mut self) -> Self {
        self.0.kinds.push(Arc::new(Erased::<K>(PhantomData)));
        self
    }

    /// The finished list.
    pub fn register(self) -> Registration {
        self.0
    }
}
