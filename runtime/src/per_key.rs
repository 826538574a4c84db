//! Values that all who name the same key share, for as long as any of them holds one.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

/// One shared value for each key.
pub struct PerKey<T>(Mutex<BTreeMap<String, Weak<T>>>);

impl<T> Default for PerKey<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> PerKey<T> {
    /// The value that others hold for this key, or else a new one.
    pub fn get(&self, key: &str, new: impl FnOnce() -> T) -> Arc<T> {
        let mut all = self.0.lock();
        all.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let fresh = Arc::new(new());
            all.retain(|_, value| value.strong_count() > 0);
            all.insert(key.to_owned(), Arc::downgrade(&fresh));
            fresh
        })
    }
}

impl PerKey<tokio::sync::Mutex<()>> {
    /// Waits until nobody else holds the lock of this key.
    pub async fn lock(&self, key: &str) -> tokio::sync::OwnedMutexGuard<()> {
        self.get(key, Default::default).lock_owned().await
    }
}
