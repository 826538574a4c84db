//! Looks at a cloud on behalf of a command, and writes nothing anywhere.
//!
//! A preview is the controller's own pass up to the gate, so the two cannot disagree.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::{FutureExt, StreamExt, stream};
use rivet_apis::managed::ConfigRef;
use rivet_apis::{Definition, Scope};
use serde::Deserialize;
use serde_json::Value;

use crate::annotations::EXTERNAL_NAME;
use crate::cache::{ConfigKey, Reader};
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::fields;
use crate::kind::{Context, Identity, Listed, Query};
use crate::kube::{Fence, Key, Kube, Object, SECRETS};
use crate::metrics::Metrics;
use crate::options::{Environment, Options};
use crate::provider::Opaque;
use crate::reconcile::{Mode, Preview, Reconciler, Shared};
use crate::registration::Registration;
use crate::schedule::Batch;

const AT_ONCE: usize = 32;

/// A cloud object, as a manifest would describe it.
pub struct Imported {
    /// Its id.
    pub id: String,
    /// Its name in the cloud.
    pub title: Option<String>,
    /// `forProvider`.
    pub parameters: Value,
}

/// Told each time one more resource is done.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

/// Plans and imports for one kind.
pub struct DryRun(Reconciler);

impl DryRun {
    /// One for each kind of the provider. Without a `cluster`, credentials come from the vendor's environment
    /// variables.
    pub fn all(
        registration: &Registration,
        cluster: Option<kube::Client>,
        clock: Clock,
        metrics: Arc<Metrics>,
    ) -> Vec<Self> {
        let mode = Mode::DryRun { has_cluster: cluster.is_some() };
        let client = cluster.unwrap_or_else(empty_cluster);
        let options = Options {
            poll: Duration::ZERO,
            sync: Duration::ZERO,
            max_reconcile_rate: u32::MAX,
            management_policies: true,
            read_only: true,
            scopes: Scope::ALL.into(),
            selector: None,
            namespace: String::new(),
            election: None,
        };
        let kube = Kube::new(client.clone(), clock.clone(), Fence::closed());
        let environment = Environment::new(client, clock, options, metrics);
        let (_, reconcilers) =
            Shared::start(&registration.provider, &registration.kinds, environment, kube, mode, AT_ONCE);
        reconcilers.into_iter().map(Self).collect()
    }

    /// The kind.
    pub fn definition(&self) -> &'static Definition {
        self.0.info.definition
    }

    /// The kind's resources in the cluster, in both scopes, whole and with their `managedFields`.
    pub async fn resources(&self) -> Result<Vec<Value>> {
        let mut all = Vec::new();
        for scope in Scope::ALL {
            let resource = self.definition().resource(scope);
            all.extend(self.0.shared.kube.list::<Value>(resource).await.map_err(Error::with_quote_shown)?);
        }
        Ok(all)
    }

    /// One preview for each of `wanted`, in order. `live` are all of [`DryRun::resources`], which may hold cloud
    /// objects. `supplied` are other manifests: their Secrets, configs and referenced resources stand in for those
    /// that the cluster lacks.
    pub async fn preview(
        &self,
        wanted: &[Value],
        live: &[Value],
        supplied: &[Value],
        progress: Progress<'_>,
    ) -> Result<Vec<Preview>> {
        supplied.iter().for_each(|manifest| self.supply(manifest));
        let wanted = wanted.iter().map(decode).collect::<Result<Vec<_>>>()?;
        let keys: BTreeSet<Key> = wanted.iter().map(Object::key).collect();
        for other in
            live.iter().filter(|object| !keys.contains(&key(object))).filter_map(|object| decode(object).ok())
        {
            self.0.objects.put_if(&other, |_| true);
        }
        for object in &wanted {
            self.0.objects.put_if(object, |_| true);
        }
        let listed = self.read_batches(&wanted).await;
        let passes = wanted
            .into_iter()
            .zip(listed)
            .map(|(object, listed)| self.0.preview(object, listed).inspect(|_| progress()));
        Ok(stream::iter(passes).buffered(AT_ONCE).collect().await)
    }

    /// What exists, through the config that a resource in `namespace` would mean. `batch` narrows it. Without
    /// that config, the vendor's environment variables serve. An object that does not decode harms no other: its
    /// error comes beside them.
    pub async fn import(
        &self,
        namespace: Option<&str>,
        config: &ConfigRef,
        batch: Option<&str>,
        progress: Progress<'_>,
    ) -> Result<(Vec<Imported>, Vec<Error>)> {
        let Reconciler { kind, shared, .. } = &self.0;
        let import = async {
            let config = ConfigKey::resolve(self.definition().provider, namespace, config)?;
            let client =
                match shared.connections.connect(&Reader::new(&shared.inputs, &|_| {}), &config).await? {
                    Some(client) => client,
                    None => shared
                        .connections
                        .connect_from_environment()
                        .map_err(|error| error.within(format_args!("there is no {config}")))?,
                };
            let listed = kind.list(&client, Query { batch, ids: None }).await?;
            let reads = listed.into_iter().map(|one| self.describe(&client, one).inspect(|_| progress()));
            let mut reads = stream::iter(reads).buffered(AT_ONCE);
            let (mut found, mut unreadable) = (Vec::new(), Vec::new());
            while let Some(read) = reads.next().await {
                match read {
                    Err(error) if error.is_unreadable() => unreadable.push(error.with_quote_shown()),
                    read => found.extend(read?),
                }
            }
            Ok((found, unreadable))
        };
        import.await.map_err(Error::with_quote_shown)
    }

    async fn describe(
        &self,
        client: &Opaque,
        Listed { id, body, .. }: Listed<Opaque>,
    ) -> Result<Option<Imported>> {
        let Reconciler { kind, info, shared, .. } = &self.0;
        let context = Context { id, now: shared.environment.clock.now(), ..Context::default() };
        let Some(read) = kind.observe(client, &context, &mut Value::Null, body.as_ref()).await? else {
            return Ok(None);
        };
        let shape = &*info.definition.parameters;
        let mut state = fields::observed(shape, &read.state);
        kind.import(&mut state);
        let title = info
            .name_field
            .map_or(Some(context.id.as_str()), |field| state[field].as_str())
            .map(str::to_owned);
        let mut members = state.as_object().cloned().unwrap_or_default();
        members.retain(|name, _| shape.field(name).is_some_and(|field| field.is_readable()));
        Ok(Some(Imported { id: context.id, title, parameters: fields::manifest(shape, &members.into()) }))
    }

    fn supply(&self, manifest: &Value) {
        let Shared { inputs, targets, .. } = &*self.0.shared;
        let provider = self.definition().provider;
        let [api_version, kind] =
            ["apiVersion", "kind"].map(|name| manifest[name].as_str().unwrap_or_default());
        let mut resources =
            ConfigKey::resources(provider, &Scope::ALL).into_iter().chain([SECRETS, provider.store_config()]);
        let resource = resources.find(|one| one.kind == kind && one.api_version() == api_version);
        if resource.is_none() && !targets.has_kind(kind) {
            return;
        }
        let Ok(mut object) = decode(manifest) else { return };
        let Some(resource) = resource else { return targets.supply(api_version, kind, &object) };
        for (key, text) in manifest["stringData"].as_object().into_iter().flatten() {
            object
                .data
                .insert(key.clone(), k8s_openapi::ByteString(text.as_str().unwrap_or_default().into()));
        }
        inputs.supply(resource, object);
    }

    /// Each object's read, as far as a batch gives it. The others are read by their passes.
    async fn read_batches(&self, objects: &[Object]) -> Vec<Option<Opaque>> {
        let mut batches = BTreeMap::<Batch, Vec<(usize, &str)>>::new();
        for (index, object) in objects.iter().enumerate() {
            let Some(id) = object.annotation(EXTERNAL_NAME) else { continue };
            let spec: Value = object.spec().unwrap_or_default();
            let status: Value = object.status();
            let place = match status.get("atProvider") {
                Some(reported) => reported,
                // Where users name the objects, the spec's batch has not been checked against the config yet.
                None if self.0.info.identity == Identity::ByName => continue,
                None => &spec["forProvider"],
            };
            if let Some(batch) = Batch::of(&self.0, object, place) {
                batches.entry(batch).or_default().push((index, id));
            }
        }
        let chunks = batches.iter().flat_map(|(batch, members)| {
            members.chunks(self.0.info.batch_size).map(move |chunk| (batch, chunk))
        });
        let reads = chunks.map(async |(batch, members)| {
            let ids = members.iter().map(|(_, id)| *id).collect();
            (members, batch.list(&self.0, ids).await.unwrap_or_default())
        });
        let mut listed = vec![None; objects.len()];
        let mut reads = stream::iter(reads).buffer_unordered(AT_ONCE);
        while let Some((members, found)) = reads.next().await {
            for (index, id) in members {
                listed[*index] = found.get(*id).and_then(|found| found.body.clone());
            }
        }
        listed
    }
}

fn empty_cluster() -> kube::Client {
    let nothing = async |_| {
        let mut reply = http::Response::new(kube::client::Body::empty());
        *reply.status_mut() = http::StatusCode::NOT_FOUND;
        Ok::<_, Infallible>(reply)
    };
    kube::Client::new(tower::service_fn(nothing), "default")
}

fn key(object: &Value) -> Key {
    let metadata = &object["metadata"];
    Key::new(metadata["namespace"].as_str(), metadata["name"].as_str().unwrap_or_default())
}

fn decode(manifest: &Value) -> Result<Object> {
    let undecodable =
        |_| Error::refused(format!("the metadata of {} does not decode", manifest["metadata"]["name"]));
    let mut manifest = Cow::Borrowed(manifest);
    // kubectl prints a null creation time for an object that has none, and people copy it.
    if manifest["metadata"].as_object().is_some_and(|metadata| metadata.values().any(Value::is_null))
        && let Some(metadata) = manifest.to_mut()["metadata"].as_object_mut()
    {
        metadata.retain(|_, value| !value.is_null());
    }
    Object::deserialize(&*manifest).map_err(undecodable)
}
