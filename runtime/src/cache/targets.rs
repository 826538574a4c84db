//! The caches of the kinds that a provider's resources refer to.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures::future::join_all;
use rivet_apis::{Definition, Scope};
use tokio::sync::{OnceCell, SetOnce};
use tokio::time::timeout;

use super::{Inputs, Objects};
use crate::error::{Class, Error, Result};
use crate::kind::{Identity, Info};
use crate::kube::{Kube, Object};

/// How long a pass waits for the first list of a kind.
const FIRST_LIST: Duration = Duration::from_secs(30);

pub(crate) struct Targets {
    kube: Kube,
    /// There are no watches, so each kind is listed once.
    is_dry_run: bool,
    by_kind: BTreeMap<&'static str, Source>,
}

struct Source {
    objects: Arc<Objects>,
    /// No controller here has all of the kind's resources, so they are followed just for references.
    is_foreign: bool,
    /// By scope: a reference has asked. Until then a foreign kind takes no memory and needs no rights.
    wanted: [SetOnce<()>; 2],
    listed_once: [OnceCell<()>; 2],
}

impl Targets {
    /// For the references of these kinds. `complete` are the caches that hold every resource of their kind.
    pub fn new(
        kube: Kube,
        inputs: &Arc<Inputs>,
        kinds: &[Info],
        complete: &[Arc<Objects>],
        is_dry_run: bool,
    ) -> Self {
        let references = kinds.iter().flat_map(|info| info.definition.parameters.all_references());
        let source = |definition: &'static Definition| {
            let own = complete.iter().find(|objects| objects.info.definition.kind == definition.kind);
            let foreign =
                || Arc::new(Objects::new(Info::new(definition, Identity::ByName), inputs.clone(), None));
            let objects = own.cloned().unwrap_or_else(foreign);
            (
                definition.kind,
                Source {
                    objects,
                    is_foreign: own.is_none(),
                    wanted: Default::default(),
                    listed_once: Default::default(),
                },
            )
        };
        Self {
            kube,
            is_dry_run,
            by_kind: references.filter_map(|reference| reference.target()).map(source).collect(),
        }
    }

    pub fn is_dry_run(&self) -> bool {
        self.is_dry_run
    }

    pub fn has_kind(&self, kind: &str) -> bool {
        self.by_kind.contains_key(kind)
    }

    /// The cache of a kind, once it holds the resources of this scope.
    pub async fn get(&self, kind: &str, scope: Scope) -> Result<&Objects> {
        let source =
            self.by_kind.get(kind).ok_or_else(|| Error::refused(format!("there is no kind {kind}")))?;
        let (objects, at) = (&*source.objects, scope as usize);
        let resource = objects.info.definition.resource(scope);
        objects.is_referenced.store(true, Ordering::SeqCst);
        if self.is_dry_run {
            let list = async || {
                for object in self.kube.list::<Object>(resource).await? {
                    objects.put_if(&object, |_| true);
                }
                Ok::<_, Error>(())
            };
            source.listed_once[at].get_or_try_init(list).await?;
        } else if !objects.listed[at].initialized() {
            // A watch that is refused only tries again, and the resource should say why it waits.
            self.kube.check_listable(resource).await?;
            let _ = source.wanted[at].set(());
            let late = |_| {
                Error::new(Class::Transient, format!("the list of {} is not complete yet", resource.plural))
            };
            timeout(FIRST_LIST, objects.until_listed(scope)).await.map_err(late)?;
        }
        Ok(objects)
    }

    /// Lets a dry run's manifest stand in for a resource that the cluster lacks, if references can name its kind.
    pub fn supply(&self, api_version: &str, kind: &str, object: &Object) {
        if let Some(Source { objects, .. }) = self.by_kind.get(kind)
            && objects.info.definition.resource(object.key().scope()).api_version() == api_version
        {
            objects.put_if(object, |cached| cached.is_none());
        }
    }

    /// Follows each foreign kind from when it is first wanted.
    pub async fn follow(&self) {
        let foreign = self.by_kind.values().filter(|source| source.is_foreign);
        let watches = foreign.flat_map(|source| {
            Scope::ALL.map(async |scope| {
                source.wanted[scope as usize].wait().await;
                source.objects.follow(&self.kube, scope, None, &()).await;
            })
        });
        join_all(watches.collect::<Vec<_>>()).await;
    }
}
