//! Chooses subnets or security groups by their tags.

use std::collections::BTreeSet;

use rivet_apis::spot::TagTerm;
use rivet_runtime::{Desired, Error, Result};
use serde_json::json;

use super::{Inquiry, Selector};
use crate::ec2::{Network, Tagged, matches};

/// `None` if the spec has no such terms.
pub async fn choose(inquiry: Inquiry<'_>, selector: Selector, kind: Network) -> Option<Result<Vec<String>>> {
    let terms = inquiry.wanted.get(selector.terms)?;
    let choose = async {
        let terms: Vec<TagTerm> = Desired::typed(terms)?;
        let (all, mut ids) = (inquiry.ec2()?.network(kind, inquiry.max_age).await?, BTreeSet::new());
        for term in &terms {
            let mut found = all.iter().filter(|one| fits(term, one)).map(|one| one.id.clone()).peekable();
            // Going on with the other terms would take a lost tag for a wish to drop what had it.
            if found.peek().is_none() {
                return Err(Error::refused(format!("nothing in EC2 has the tags {}", json!(term.tags))));
            }
            ids.extend(found);
        }
        Ok(ids.into_iter().collect())
    };
    Some(choose.await)
}

fn fits(term: &TagTerm, one: &Tagged) -> bool {
    term.tags.iter().all(|(key, pattern)| one.tags.get(key).is_some_and(|value| matches(pattern, value)))
}
