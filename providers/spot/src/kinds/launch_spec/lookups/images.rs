//! Chooses images by owner and name, and keeps to the choice.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rivet_apis::spot::{ImageTerm, SelectedImage};
use rivet_runtime::{Desired, Error, Result, digest};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{IMAGES, Inquiry};
use crate::ec2::Image;

/// The architectures that Kubernetes nodes have.
const ARCHITECTURES: [&str; 2] = ["arm64", "x86_64"];

/// What some terms chose. It stands for as long as they do.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pin {
    /// A digest.
    terms: String,
    ids: BTreeSet<String>,
}

impl Pin {
    /// From parameters in which the terms have been resolved.
    pub fn of(parameters: &Value) -> Option<Self> {
        let terms = Desired::typed(parameters.get(IMAGES.terms)?).ok()?;
        Some(Self { terms: imprint(&terms), ids: IMAGES.ids(parameters) }).filter(|pin| !pin.ids.is_empty())
    }
}

fn imprint(terms: &BTreeSet<ImageTerm>) -> String {
    digest(json!(terms).to_string())
}

pub struct Choice {
    images: Vec<Arc<Image>>,
    newest: Vec<Arc<Image>>,
}

/// `None` if the spec has no such terms.
pub async fn choose(inquiry: Inquiry<'_>) -> Option<Result<Choice>> {
    let terms = inquiry.wanted.get(IMAGES.terms)?;
    Some(async { choose_by(inquiry, &Desired::typed(terms)?).await }.await)
}

async fn choose_by(inquiry: Inquiry<'_>, terms: &BTreeSet<ImageTerm>) -> Result<Choice> {
    let (mut matching, mut unmatched) = (BTreeMap::new(), None);
    for term in terms {
        let mut found = inquiry.ec2()?.images_named(term, inquiry.max_age).await?;
        found.retain(|image| ARCHITECTURES.contains(&image.architecture.as_str()));
        unmatched = unmatched.or(found.is_empty().then_some(term));
        matching.extend(found.into_iter().map(|image| (image.id.clone(), image)));
    }
    let newest_of = |architecture| {
        let images = matching.values().filter(|image| image.architecture == architecture);
        images.max_by_key(|image| (!image.deprecated, &image.created, &image.name)).cloned()
    };
    let newest: Vec<_> = ARCHITECTURES.into_iter().filter_map(newest_of).collect();

    let follows = inquiry.wanted["updatePolicy"]["takeNewerImages"] == true;
    let (held, binding) = match inquiry.pin {
        _ if follows => (BTreeSet::new(), false),
        Some(pin) if pin.terms == imprint(terms) => (pin.ids.clone(), !inquiry.actual.is_null()),
        Some(_) => (BTreeSet::new(), false),
        // Taking a group over, or trading its ids for terms that match them, changes nothing.
        None => (IMAGES.ids(inquiry.actual), false),
    };
    let still_there: Result<Vec<_>, _> = held.iter().map(|id| matching.get(id).cloned().ok_or(id)).collect();
    match (still_there, unmatched) {
        (Err(id), _) if binding => Err(Error::refused(format!(
            "{id}, which they chose, is no longer available in EC2, so no node can start from it; edit the \
             terms or set takeNewerImages to choose again"
        ))),
        (_, Some(ImageTerm { name, owner })) => {
            Err(Error::refused(format!("no available image of the owner {owner:?} is named {name:?}")))
        }
        (Ok(images), None) if !images.is_empty() => Ok(Choice { images, newest }),
        (_, None) => Ok(Choice { images: newest.clone(), newest }),
    }
}

impl Choice {
    /// The field that takes these images, and its value. Changing only the spelling would roll the nodes.
    pub fn spelling(&self, actual: &Value) -> (&'static str, Value) {
        match &self.images[..] {
            [only] if actual.get("images").is_none() => ("imageId", json!(only.id)),
            images => ("images", images.iter().map(|image| json!({"imageId": image.id})).collect()),
        }
    }

    /// The chosen images, and the newest ones that are not among them.
    pub fn report(&self) -> (Vec<SelectedImage>, Vec<SelectedImage>) {
        let passed_over = self.newest.iter().filter(|new| self.images.iter().all(|image| image.id != new.id));
        (describe(self.images.iter()), describe(passed_over))
    }
}

fn describe<'a>(images: impl Iterator<Item = &'a Arc<Image>>) -> Vec<SelectedImage> {
    let describe = |image: &Arc<Image>| SelectedImage {
        architecture: Some(image.architecture.clone()),
        image_id: Some(image.id.clone()),
        name: Some(image.name.clone()),
    };
    let mut images: Vec<_> = images.map(describe).collect();
    images.sort_by(|one, other| one.architecture.cmp(&other.architecture));
    images
}
