//! Which objects a list or a watch is about.

use serde_json::Value;

use super::{Address, Change};

pub(super) struct Filter {
    /// `apiVersion/plural`.
    pub collection: String,
    pub namespace: Option<String>,
    /// A label selector of the forms `key`, `!key`, `key=value` and `key!=value`, joined by commas.
    pub labels: String,
}

impl Filter {
    pub fn admits(&self, address: &Address, object: &Value) -> bool {
        let mut terms = self.labels.split(',').map(str::trim).filter(|term| !term.is_empty());
        address.collection == self.collection
            && (self.namespace.is_none() || self.namespace == address.namespace)
            && terms.all(|term| holds(term, &object["metadata"]["labels"]))
    }

    /// The change as a watcher sees it: an object that starts or ceases to match is added or deleted.
    pub fn view(&self, address: &Address, before: Option<&Value>, change: &Change) -> Option<Change> {
        let matched = before.is_some_and(|before| self.admits(address, before));
        let matches = change.verb != "DELETED" && self.admits(address, &change.object);
        let verb = match (matched, matches) {
            (false, false) => return None,
            (false, true) => "ADDED",
            (true, true) => "MODIFIED",
            (true, false) => "DELETED",
        };
        Some(Change { verb, object: change.object.clone() })
    }
}

fn holds(term: &str, labels: &Value) -> bool {
    assert!(!term.contains('('), "the API server in memory knows no set-based selector: {term}");
    if let Some((key, value)) = term.split_once("!=") {
        labels[key] != value
    } else if let Some((key, value)) = term.split_once('=') {
        labels[key] == value.trim_start_matches('=')
    } else if let Some(key) = term.strip_prefix('!') {
        labels[key].is_null()
    } else {
        !labels[term].is_null()
    }
}
