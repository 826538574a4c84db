//! The other resources that want our cloud object, or one that could be mistaken for it.

use super::{Facts, Gatherer};
use crate::annotations::EXTERNAL_NAME;
use crate::cache::{Claimant, Subject, UNKNOWN_NAME};
use crate::kube::{Key, Object};
use crate::provider::Location;
use crate::reconcile::failure::{At, Failure, Stage};
use crate::reconcile::managed::Draft;
use crate::reconcile::{Reconciler, identity};

impl Gatherer<'_> {
    /// The other resources that claim the object. The proof for a claim from another shard is read afresh.
    pub(super) async fn claimants(&self, facts: &Facts, id: &str) -> Result<Vec<Claimant>, Failure> {
        let (Reconciler { info, objects, .. }, ours) = (self.reconciler, &self.managed.key);
        let (subject, now) = (Subject::object(info, &facts.location, id), self.reconciler.now());
        let mut claimants = Vec::new();
        for other in objects.claimants(ours, subject, now) {
            if other.is_foreign {
                let theirs = self.read_resource(&other.key).await?;
                claimants.extend(theirs.and_then(|theirs| objects.claimant(ours, &theirs, subject, now)));
            } else {
                claimants.push(other);
            }
        }
        Ok(claimants)
    }

    /// The resource that would take over the object which the draft reports.
    pub async fn heir(&self, draft: &Draft) -> Result<Option<Object>, Failure> {
        let (Reconciler { info, objects, .. }, ours) = (self.reconciler, &self.managed.key);
        let Some(id) = draft.reported["id"].as_str().or(draft.record.id.as_deref()) else { return Ok(None) };
        let name = info.name_field.and_then(|field| draft.reported[field].as_str());
        for wish in [id].into_iter().chain(name).chain(name.and(Some(UNKNOWN_NAME))) {
            let wish = Subject::wish(ours.namespace.as_deref(), wish);
            for other in objects.claimants(ours, wish, self.reconciler.now()) {
                // The cache may not show yet that both were deleted.
                let Some(theirs) = self.read_resource(&other.key).await? else { continue };
                let names_another = theirs.annotation(EXTERNAL_NAME).is_some_and(|named| named != id);
                if !names_another && identity::is_heir(info, &self.managed.object, name, &theirs) {
                    return Ok(Some(theirs));
                }
            }
        }
        Ok(None)
    }

    pub(super) async fn read_resource(&self, key: &Key) -> Result<Option<Object>, Failure> {
        let Reconciler { info, shared, .. } = self.reconciler;
        shared.kube.get(info.definition.resource(key.scope()), key).await.at(Stage::Observe)
    }
}

impl Reconciler {
    /// Whether another resource has a claim on the object that is believed.
    pub(in crate::reconcile) fn is_claimed(&self, ours: &Key, location: &Location, id: &str) -> bool {
        let claimants = self.objects.claimants(ours, Subject::object(&self.info, location, id), self.now());
        claimants.iter().any(|other| other.is_believed)
    }
}
