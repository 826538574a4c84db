//! Connection Secrets, through `writeConnectionSecretToRef` and `publishConnectionDetailsTo`.

use std::collections::BTreeMap;
use std::sync::Arc;

use k8s_openapi::ByteString;
use rivet_apis::config::{Source, StoreSpec, StoreType};
use rivet_apis::managed::{Publication, SecretMetadata};
use serde_json::json;

use super::Reconciler;
use super::managed::Managed;
use crate::cache::Reader;
use crate::error::{Class, Error, Result};
use crate::fields::Desired;
use crate::kind::Details;
use crate::kube::{Key, Object, Owner, SECRETS};
use crate::record::Record;

const CONNECTION_TYPE: &str = "connection.crossplane.io/v1alpha1";
/// How Crossplane's secret stores mark their owner.
const OWNER_UID: &str = "secret.crossplane.io/owner-uid";
/// The same by name, which outlasts a restore.
const OWNER_NAME: &str = "rivet.crossplane.io/owner";

struct Destination {
    key: Key,
    metadata: SecretMetadata,
    existing: Option<Arc<Object>>,
}

/// Publishes the connection details of one resource.
pub(super) struct Publisher<'a> {
    reconciler: &'a Reconciler,
    managed: &'a Managed,
    reader: &'a Reader<'a>,
    /// The resource as an owner reference, and as `Kind/namespace/name`.
    owner: Owner,
    owner_name: &'a str,
}

impl<'a> Publisher<'a> {
    pub fn new(
        reconciler: &'a Reconciler,
        managed: &'a Managed,
        record: &'a Record,
        reader: &'a Reader<'a>,
    ) -> Self {
        let owner = managed.object.as_controller(reconciler.info.definition.resource(managed.key.scope()));
        Self { reconciler, managed, reader, owner, owner_name: record.owner() }
    }

    /// Fails if the details would have nowhere to go.
    pub async fn check(&self) -> Result<()> {
        self.destinations().await.into_iter().try_for_each(|destination| destination.map(drop))
    }

    /// What the first destination that exists holds.
    pub async fn published(&self) -> Result<Details> {
        for destination in self.destinations().await {
            match destination {
                Ok(Destination { existing: Some(secret), .. }) => {
                    return Ok(secret
                        .data
                        .iter()
                        .map(|(key, value)| (key.clone(), value.0.clone()))
                        .collect());
                }
                // A Secret that cannot be read for now must not pass for an empty one, and be overwritten.
                Err(error) if !matches!(error.class, Class::Refused | Class::Unauthorized) => {
                    return Err(error);
                }
                // Publishing reports a destination that is refused.
                Ok(_) | Err(_) => {}
            }
        }
        Ok(Details::new())
    }

    /// One destination's fault does not hold up the other.
    pub async fn publish(&self, details: &Details) -> Result<()> {
        let data = details.iter().map(|(key, value)| (key.clone(), ByteString(value.clone()))).collect();
        let mut result = Ok(());
        for destination in self.destinations().await {
            result = result.and(async { self.write(destination?, &data).await }.await);
        }
        result
    }

    async fn destinations(&self) -> Vec<Result<Destination>> {
        let Managed { key, spec, .. } = self.managed;
        let mut destinations = Vec::new();
        if let Some(name) = &spec.write_connection_secret_to_ref {
            let secret = Key::of_secret(name, key.namespace.as_deref());
            destinations.push(self.destination(secret, SecretMetadata::default()).await);
        }
        if let Some(publication) = &spec.publish_connection_details_to {
            destinations.push(self.store_destination(publication).await);
        }
        destinations
    }

    async fn store_destination(&self, publication: &Publication) -> Result<Destination> {
        let (stores, key) = (
            self.reconciler.info.definition.provider.store_config(),
            Key::new(None, &publication.config_ref.name),
        );
        let store = self.reader.get(stores, &key).await?;
        let store: StoreSpec = match store {
            Some(store) => store.spec()?,
            // The peers make this one for themselves, so manifests count on it without ever applying it.
            None if &*key.name == "default" => Desired::typed(
                &json!({"defaultScope": self.reconciler.shared.environment.options.namespace}),
            )?,
            None => return Err(Error::refused(format!("StoreConfig {key} does not exist"))),
        };
        if store.r#type != StoreType::Kubernetes {
            let kind = store.r#type;
            return Err(Error::refused(format!(
                "StoreConfig {key} has the type {kind:?}, and only Kubernetes is supported"
            )));
        }
        if store.kubernetes.is_some_and(|remote| remote.auth.source != Source::None) {
            return Err(Error::refused(format!(
                "StoreConfig {key} names another cluster, and only this one is supported; remove spec.kubernetes"
            )));
        }
        let mut metadata = publication.metadata.clone();
        metadata.labels.insert(OWNER_UID.into(), self.owner.uid.clone());
        metadata.annotations.insert(OWNER_NAME.into(), self.owner_name.to_owned());
        self.destination(Key::new(Some(&store.default_scope), &publication.name), metadata).await
    }

    async fn destination(&self, key: Key, metadata: SecretMetadata) -> Result<Destination> {
        let existing = self.reader.get(SECRETS, &key).await?;
        if let Some(owner) = existing.as_deref().and_then(|secret| self.other_owner(secret)) {
            return Err(Error::refused(format!(
                "Secret {key} {owner}, so it is left as it is; choose another name"
            )));
        }
        Ok(Destination { key, metadata, existing })
    }

    /// Whose the Secret is, unless it is ours or free to take.
    fn other_owner(&self, secret: &Object) -> Option<String> {
        let ours = &self.owner;
        match (secret.controller(), secret.metadata.labels.get(OWNER_UID)) {
            // Names are unique, so under another UID this is the resource that ours was restored from.
            (Some(owner), _)
                if (&owner.api_version, &owner.kind, &owner.name)
                    == (&ours.api_version, &ours.kind, &ours.name) =>
            {
                None
            }
            (Some(owner), _) => Some(format!("belongs to {} {:?}", owner.kind, owner.name)),
            (None, Some(uid))
                if *uid == ours.uid || secret.annotation(OWNER_NAME) == Some(self.owner_name) =>
            {
                None
            }
            (None, Some(uid)) => Some(format!("belongs to the resource with UID {uid}")),
            (None, None) if secret.r#type == CONNECTION_TYPE => None,
            (None, None) => {
                Some(format!("exists and has the type {:?}, not {CONNECTION_TYPE}", secret.r#type))
            }
        }
    }

    async fn write(&self, destination: Destination, data: &BTreeMap<String, ByteString>) -> Result<()> {
        let Destination { key, metadata: SecretMetadata { annotations, labels, r#type }, existing } =
            destination;
        let owner = &self.owner;
        let others = existing.iter().flat_map(|secret| &secret.metadata.owner_references);
        let others = others.filter(|other| !other.controller && other.uid != owner.uid);
        let owners: Vec<&Owner> = others.chain([owner]).collect();
        let mut body = json!({"metadata": {"labels": labels, "annotations": annotations, "ownerReferences": owners}, "data": data});
        let (inputs, kube) = (&self.reconciler.shared.inputs, &self.reconciler.shared.kube);
        let Some(secret) = &existing else {
            body["type"] = r#type.as_deref().unwrap_or(CONNECTION_TYPE).into();
            return inputs.write(SECRETS, &key, kube.create(SECRETS, &key, body)).await;
        };
        let meta = &secret.metadata;
        let current = secret.controller().is_some_and(|current| current.uid == owner.uid)
            && includes(&secret.data, data)
            && includes(&meta.labels, &labels)
            && includes(&meta.annotations, &annotations);
        if current { Ok(()) } else { inputs.write(SECRETS, &key, kube.patch(SECRETS, secret, body)).await }
    }
}

fn includes<V: PartialEq>(whole: &BTreeMap<String, V>, part: &BTreeMap<String, V>) -> bool {
    part.iter().all(|(key, value)| whole.get(key) == Some(value))
}
