//! Finds the resources that still need a config, in any shard.
//!
//! Usages do not tell: deleting a namespace, or a resource in the foreground, removes them first.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use rivet_apis::{Provider, Resource};

use crate::cache::{Inputs, User};
use crate::error::{Class, Error, Result};
use crate::kube::{Key, Kube, Object};

pub(crate) struct Users {
    provider: &'static Provider,
    kube: Kube,
    inputs: Arc<Inputs>,
    /// The collections of which this process has only a shard.
    sharded: Vec<Resource>,
    /// The users that lists have found. Reading one again is far cheaper than another list.
    found: Mutex<BTreeSet<(Resource, Key)>>,
}

impl Users {
    pub fn new(provider: &'static Provider, kube: Kube, inputs: Arc<Inputs>, sharded: Vec<Resource>) -> Self {
        Self { provider, kube, inputs, sharded, found: Mutex::default() }
    }

    /// Whether any user passes the test.
    pub async fn any(&self, test: &(dyn Fn(&User) -> bool + Sync)) -> Result<bool> {
        for dependent in self.inputs.dependents() {
            match dependent.has_user(test) {
                Some(true) => return Ok(true),
                Some(false) => {}
                None => return Err(Error::new(Class::Transient, "the resources are not all known yet")),
            }
        }
        let user = |object: &Object| User::of(self.provider, object);
        let earlier = self.found.lock().clone();
        for (resource, key) in earlier {
            match self.kube.get(resource, &key).await?.as_ref().and_then(user) {
                Some(user) if test(&user) => return Ok(true),
                Some(_) => {}
                None => drop(self.found.lock().remove(&(resource, key))),
            }
        }
        for resource in &self.sharded {
            let all = self.kube.list::<Object>(*resource).await?;
            if let Some(object) = all.iter().find(|object| user(object).is_some_and(|user| test(&user))) {
                self.found.lock().insert((*resource, object.key()));
                return Ok(true);
            }
        }
        Ok(false)
    }
}
