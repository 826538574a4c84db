//! Finds the targets of references in their kinds' caches.

use std::collections::BTreeMap;

use rivet_apis::managed::{Reference, Selector};
use serde_json::Value;

use super::{Lookup, Site, Unresolved};
use crate::cache::{Cached, InputId, Objects, Reader, Targets};
use crate::error::{Error, Result};
use crate::fields::{self, Desired};
use crate::kind::Target;
use crate::kube::{Key, Object};

/// Stands in a dry run for the id of an object that the same apply would create.
const NOT_YET_KNOWN: &str = "(known once it is created)";

pub(crate) struct Finder<'a> {
    from: &'a Object,
    reader: &'a Reader<'a>,
    caches: BTreeMap<&'static str, Result<&'a Objects>>,
    is_dry_run: bool,
}

impl<'a> Finder<'a> {
    /// Waits until the caches that these sites need are full.
    pub async fn new(
        from: &'a Object,
        sites: &[Site<'_>],
        targets: &'a Targets,
        reader: &'a Reader<'a>,
    ) -> Self {
        let mut caches = BTreeMap::new();
        for site in sites {
            if !caches.contains_key(site.field.kind) {
                caches.insert(site.field.kind, targets.get(site.field.kind, from.key().scope()).await);
            }
        }
        Self { from, reader, caches, is_dry_run: targets.is_dry_run() }
    }

    fn cache(&self, kind: &str) -> Result<&'a Objects> {
        self.caches
            .get(kind)
            .cloned()
            .unwrap_or_else(|| Err(Error::refused(format!("there is no kind {kind}"))))
    }

    /// A cluster-scoped resource refers only to cluster-scoped ones.
    fn namespace<'n>(&'n self, named: Option<&'n str>) -> Option<&'n str> {
        self.from.metadata.namespace.as_deref().map(|own| named.unwrap_or(own))
    }
}

impl Lookup for Finder<'_> {
    fn select(&self, kind: &str, selector: &Selector) -> Result<Vec<Reference>, Unresolved> {
        let objects = self.cache(kind)?;
        self.reader.depend_on(InputId::members_of(objects.info.definition.resource(self.from.key().scope())));
        let mut found =
            objects.labelled(self.namespace(selector.namespace.as_deref()), &selector.match_labels);
        if selector.match_controller_ref == Some(true) {
            let ours = self.from.controller().map(|owner| &owner.uid);
            found.retain(|other| ours.is_some() && other.controller().map(|owner| &owner.uid) == ours);
        }
        let reference = |found: Object| Reference {
            name: found.metadata.name,
            namespace: selector.namespace.clone(),
            policy: None,
        };
        Ok(found.into_iter().map(reference).collect())
    }

    fn target(&self, kind: &str, reference: &Reference) -> Result<Option<Target>, Unresolved> {
        let objects = self.cache(kind)?;
        let definition = objects.info.definition;
        let key = Key::new(self.namespace(reference.namespace.as_deref()), &reference.name);
        self.reader.depend_on(InputId::of(definition.resource(key.scope()), &key));
        let Some(object) = objects.with(&key, Cached::unpack) else { return Ok(None) };

        let desired = Desired::read(&definition.parameters, &object.spec()?);
        let reported = &object.status::<Value>()["atProvider"];
        let name = reference.name.clone();
        match reported["id"].as_str() {
            Some(id) => {
                let actual = fields::observed(&definition.parameters, reported);
                let parameters = fields::fill(&definition.parameters, &desired.managed, &actual);
                Ok(Some(Target { name, id: id.to_owned(), parameters }))
            }
            None if self.is_dry_run => {
                Ok(Some(Target { name, id: NOT_YET_KNOWN.to_owned(), parameters: desired.initial }))
            }
            None => Err(Unresolved::Waiting(format!("{kind} {key}"))),
        }
    }
}
