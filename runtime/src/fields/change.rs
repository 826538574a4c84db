//! One field that differs from the cloud.

use std::fmt;

use serde_json::Value;

const LONGEST_VALUE: usize = 200;
const MOST_ITEMS: usize = 20;

/// One field that differs from the cloud.
#[derive(Clone, Default, PartialEq)]
pub struct Change {
    /// Field names, map keys and list labels, from the top.
    pub path: Vec<String>,
    /// The path as a user would write it, such as `strategy[0].spotPercentage`.
    pub name: String,
    /// `None` clears the field.
    pub wanted: Option<Value>,
    /// `None` if the cloud has no value.
    pub actual: Option<Value>,
    /// The field is fixed at creation.
    pub immutable: bool,
    /// Running nodes keep the old value.
    pub needs_new_nodes: bool,
    /// Its values must not be shown.
    pub sensitive: bool,
    /// Its text has `${` or `%{`, which a peer or an earlier release may have read in another way.
    pub has_template: bool,
}

impl Change {
    /// The top-level field that this change lies in.
    pub fn field(&self) -> &str {
        self.path.first().map_or("", String::as_str)
    }

    /// The change as something done.
    pub(crate) fn transition(&self) -> String {
        match (self.sensitive, &self.wanted) {
            (_, None) => format!("{} cleared", self.name),
            (true, _) => format!("{} changed", self.name),
            (false, wanted) => format!("{} from {} to {}", self.name, show(&self.actual), show(wanted)),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sensitive {
            true => write!(f, "{} differs", self.name),
            false => write!(
                f,
                "{} is {} in the spec but {} in the cloud",
                self.name,
                show(&self.wanted),
                show(&self.actual)
            ),
        }
    }
}

impl fmt::Debug for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn show(value: &Option<Value>) -> String {
    let text = value.as_ref().map_or_else(|| "unset".to_owned(), Value::to_string);
    match text.len() > LONGEST_VALUE {
        true => format!("{}…", &text[..text.floor_char_boundary(LONGEST_VALUE)]),
        false => text,
    }
}

/// The first items and a count of the rest, or `None` if there are no items.
pub(crate) fn enumerate(mut items: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    let mut shown: Vec<_> = items.by_ref().take(MOST_ITEMS).collect();
    if let more @ 1.. = items.count() {
        shown.push(format!("and {more} more"));
    }
    (!shown.is_empty()).then(|| shown.join(separator))
}
