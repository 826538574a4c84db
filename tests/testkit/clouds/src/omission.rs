//! Successful replies that lack something.

use bytes::Bytes;
use serde_json::{Map, Value};

/// What is left out of a reply. A reply that has no list, such as an error, stays whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// The list and its count, so that only the envelope remains.
    ListAndCount,
    /// The first items of the list. The count still includes them, so the reply contradicts itself.
    Items(usize),
    /// The first items of the list, and the count is lowered to match. EMR lists core nodes first.
    ItemsAndTheirCount(usize),
    /// This member of every item.
    Member(&'static str),
}

/// Where a cloud's replies keep their lists.
pub struct Layout {
    /// The member of the envelope that holds the answer.
    pub content: &'static str,
    /// The name of each list, and of its count.
    pub lists: &'static [(&'static str, &'static str)],
}

impl Omission {
    pub(crate) fn apply(&self, layout: &Layout, body: &[u8]) -> Bytes {
        let mut reply: Value = serde_json::from_slice(body).expect("a simulator answers in JSON");
        if let Some(content) = reply[layout.content].as_object_mut()
            && let Some((list, count)) = layout.lists.iter().find(|(list, _)| content.contains_key(*list))
        {
            self.remove_from(content, list, count);
        }
        reply.to_string().into()
    }

    fn remove_from(&self, content: &mut Map<String, Value>, list: &str, count: &str) {
        match (self, content[list].as_array_mut()) {
            (Self::ListAndCount, _) => content.retain(|name, _| name != list && name != count),
            (Self::Items(number), Some(items)) => drop(items.drain(..items.len().min(*number))),
            (Self::ItemsAndTheirCount(number), Some(items)) => {
                let removed = items.drain(..items.len().min(*number)).count() as u64;
                content[count] = (content[count].as_u64().unwrap_or(removed) - removed).into();
            }
            (Self::Member(name), Some(items)) => {
                for item in items.iter_mut().filter_map(Value::as_object_mut) {
                    item.remove(*name);
                }
            }
            // Tencent sends an empty list as `null`.
            (_, None) => {}
        }
    }
}
