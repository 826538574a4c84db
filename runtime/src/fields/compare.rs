//! Finds what differs between a spec and the cloud, by who owns each field.

use std::collections::BTreeSet;

use rivet_apis::{Attribute, Shape, Type};
use serde_json::{Map, Value, json};

use super::escapes::has_template;
use super::owned::{is_kept, is_paired, labels};
use super::{Change, Owned, canonical, fill};

pub(crate) struct Comparison {
    pub changes: Vec<Change>,
    /// The cloud's object with the changes made, apart from those to immutable fields.
    pub target: Value,
    /// The fields that are set, and the removed ones that are still to be cleared.
    pub owned: Owned,
}

pub(crate) fn compare(
    shape: &Shape,
    wanted: &Value,
    initial: &Value,
    actual: &Value,
    owned: &Owned,
) -> Comparison {
    let mut changes = Vec::new();
    let sides =
        Sides { wanted: Some(wanted), initial: Some(initial), actual: Some(actual), owned: Some(owned) };
    let Merged { target, owned } = field(shape, sides, &Place::default(), &mut changes);
    if shape.is(Attribute::FromTerraform) {
        for change in &mut changes {
            change.has_template = has_template(&json!([change.path, change.wanted]).to_string());
        }
    }
    Comparison {
        changes,
        target: target.unwrap_or_else(|| Map::new().into()),
        owned: owned.unwrap_or_default(),
    }
}

/// One field, as `forProvider`, `initProvider`, the cloud and the record have it.
#[derive(Clone, Copy)]
struct Sides<'a> {
    wanted: Option<&'a Value>,
    initial: Option<&'a Value>,
    actual: Option<&'a Value>,
    owned: Option<&'a Owned>,
}

impl<'a> Sides<'a> {
    fn member(self, name: &str) -> Self {
        let of = |side: Option<&'a Value>| side?.get(name);
        let owned = self.owned.and_then(|owned| owned.0.get(name));
        Self { wanted: of(self.wanted), initial: of(self.initial), actual: of(self.actual), owned }
    }

    /// Whether there is anything to compare below this field.
    fn has_members(self) -> bool {
        self.wanted.and_then(Value::as_object).is_some_and(|members| !members.is_empty())
            || self.owned.is_some_and(|owned| !owned.0.is_empty())
    }

    fn untouched(self) -> Merged {
        Merged { target: self.actual.cloned(), owned: None }
    }
}

struct Merged {
    target: Option<Value>,
    owned: Option<Owned>,
}

/// The way down to a field. Its attributes are inherited along it.
#[derive(Clone, Copy, Default)]
struct Place<'a>(Option<(&'a Place<'a>, Segment<'a>, Option<&'a Shape>)>);

#[derive(Clone, Copy)]
enum Segment<'a> {
    Member(&'a str),
    Item { label: &'a str, index: usize },
}

impl<'a> Place<'a> {
    fn member(&'a self, name: &'a str, shape: Option<&'a Shape>) -> Self {
        Self(Some((self, Segment::Member(name), shape)))
    }

    fn upwards(&self) -> impl Iterator<Item = (Segment<'a>, Option<&'a Shape>)> {
        std::iter::successors(self.0, |(parent, ..)| parent.0).map(|(_, segment, shape)| (segment, shape))
    }

    fn inherits(&self, test: impl Fn(&Shape) -> bool) -> bool {
        self.upwards().any(|(_, shape)| shape.is_some_and(&test))
    }

    fn is(&self, one: Attribute) -> bool {
        self.inherits(|shape| shape.is(one))
    }

    fn change(&self, wanted: Option<&Value>, actual: Option<&Value>) -> Change {
        let (mut path, mut name) = (Vec::new(), String::new());
        for (depth, (segment, shape)) in self.upwards().enumerate() {
            let block =
                if depth > 0 && shape.is_some_and(|shape| shape.is(Attribute::Block)) { "[0]" } else { "" };
            let (label, written) = match segment {
                Segment::Member(member) => (member, format!(".{member}{block}")),
                Segment::Item { label, index } => (label, format!("[{index}]")),
            };
            path.insert(0, label.to_owned());
            name.insert_str(0, &written);
        }
        Change {
            path,
            name: name.trim_start_matches('.').to_owned(),
            wanted: wanted.cloned(),
            actual: actual.cloned(),
            immutable: self.is(Attribute::Immutable),
            needs_new_nodes: self.is(Attribute::NewNodes),
            sensitive: self.is(Attribute::Sensitive),
            has_template: false,
        }
    }
}

fn field(shape: &Shape, sides: Sides<'_>, place: &Place<'_>, changes: &mut Vec<Change>) -> Merged {
    let unmanaged = sides.wanted.is_none() && (sides.owned.is_none() || is_kept(shape));
    // A cloud that is silent about a fixed field, as for a role without nodes, does not contradict it.
    let unreported =
        sides.actual.is_none() && place.is(Attribute::Immutable) && !matches!(shape.ty, Type::List(_));
    if unmanaged || unreported || !shape.is_readable() {
        return sides.untouched();
    }
    let merged = match (&shape.ty, sides.wanted) {
        (Type::Object(_) | Type::Map, _) => object(shape, sides, place, changes),
        (Type::Any(_), None | Some(Value::Object(_))) if sides.has_members() => {
            object(shape, sides, place, changes)
        }
        // An empty object asks only that there be one.
        (Type::Any(_), Some(Value::Object(_))) if sides.actual.is_some_and(Value::is_object) => {
            sides.untouched()
        }
        (Type::List(item), Some(Value::Array(wanted))) if is_paired(shape) => {
            paired(shape, item, wanted, sides, place, changes)
        }
        (Type::List(item), Some(Value::Array(wanted))) => {
            let completed = complete(item, wanted, sides);
            leaf(Some(shape), Sides { wanted: Some(&completed), ..sides }, place, changes)
        }
        _ => leaf(Some(shape), sides, place, changes),
    };
    Merged { owned: merged.owned.filter(|_| !is_kept(shape)), ..merged }
}

/// A value that is owned as a whole. A map's values have no shape of their own.
fn leaf(shape: Option<&Shape>, sides: Sides<'_>, place: &Place<'_>, changes: &mut Vec<Change>) -> Merged {
    let meaning = |value: Option<&Value>| match shape {
        Some(shape) => canonical(shape, value?),
        None => value.cloned(),
    };
    let differs = sides.wanted != sides.actual && meaning(sides.wanted) != meaning(sides.actual);
    if sides.wanted.is_none() && (sides.initial.is_some() || !differs) {
        // A read may trail our own write, so only clearing a field ends our ownership of it.
        let owned = sides.owned.filter(|_| sides.initial.is_none()).cloned();
        return Merged { owned, ..sides.untouched() };
    }
    if differs {
        changes.push(place.change(sides.wanted, sides.actual));
    }
    let target = if place.is(Attribute::Immutable) { sides.actual } else { sides.wanted };
    Merged { target: target.cloned(), owned: Some(Owned::default()) }
}

fn object(shape: &Shape, sides: Sides<'_>, place: &Place<'_>, changes: &mut Vec<Change>) -> Merged {
    let first_change = changes.len();
    let mut target = sides.actual.and_then(Value::as_object).cloned().unwrap_or_default();
    let mut owned = Owned::default();
    let set = sides.wanted.and_then(Value::as_object).into_iter().flat_map(Map::keys);
    let names: BTreeSet<&String> =
        set.chain(sides.owned.into_iter().flat_map(|owned| owned.0.keys())).collect();
    let mut switched_to = Vec::new();
    for name in names {
        let (before, member) = (changes.len(), shape.field(name));
        let below = place.member(name, member);
        let merged = match (member, &shape.ty) {
            (Some(member), _) => field(member, sides.member(name), &below, changes),
            (None, Type::Map) => leaf(None, sides.member(name), &below, changes),
            (None, _) => continue,
        };
        match merged.target {
            Some(value) => target.insert(name.clone(), value),
            None => target.remove(name),
        };
        owned.0.extend(merged.owned.map(|child| (name.clone(), child)));
        if changes.len() > before && sides.member(name).wanted.is_some() {
            switched_to.push(name);
        }
    }

    // The cloud holds only one of two fields that exclude each other, so setting one clears the other, whoever set that.
    for (excluded, member) in switched_to.into_iter().flat_map(|name| shape.excluded_by(name)) {
        if sides.member(excluded).wanted.is_none() && !is_kept(member) && target.remove(excluded).is_some() {
            changes.push(place.member(excluded, Some(member)).change(None, sides.member(excluded).actual));
        }
    }
    // A removed object cannot stay behind without a required field, or with nothing but zeroes.
    if sides.wanted.is_none() && changes.len() > first_change {
        let lacks =
            |(name, member): (&str, &Shape)| member.is(Attribute::Required) && !target.contains_key(name);
        let zeroes =
            matches!(shape.ty, Type::Object(_)) && canonical(shape, &target.clone().into()).is_none();
        if shape.fields().any(lacks) || zeroes {
            target.clear();
        }
    }
    Merged {
        target: (!target.is_empty()).then(|| target.into()),
        owned: (!owned.0.is_empty()).then_some(owned),
    }
}

/// A list whose items are paired with the cloud's, so that each keeps the keys that others have set.
fn paired(
    list: &Shape,
    item: &Shape,
    wanted: &[Value],
    sides: Sides<'_>,
    place: &Place<'_>,
    changes: &mut Vec<Change>,
) -> Merged {
    let actual = sides.actual.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let whole = fill(list, &wanted.into(), sides.initial.unwrap_or(&Value::Null));
    let whole = whole.as_array().map_or(wanted, Vec::as_slice);
    let (wanted_labels, actual_labels) = (labels(list, whole), labels(list, actual));
    let (mut target, mut owned) = (Vec::new(), Owned::default());
    for (index, ((label, wanted), whole)) in wanted_labels.iter().zip(wanted).zip(whole).enumerate() {
        let twin = actual_labels.iter().zip(actual).find(|(other, _)| *other == label).map(|(_, twin)| twin);
        let sides = Sides {
            wanted: Some(wanted),
            initial: sides.initial.and_then(|initial| initial.get(index)),
            // An item that is new to the cloud is created whole, with what initProvider adds.
            actual: Some(twin.unwrap_or(whole)),
            owned: sides.owned.and_then(|owned| owned.0.get(label)),
        };
        let merged =
            object(item, sides, &Place(Some((place, Segment::Item { label, index }, None))), changes);
        target.extend(merged.target);
        owned.0.insert(label.clone(), merged.owned.unwrap_or_default());
    }
    let target = Value::from(target);
    if wanted_labels != actual_labels {
        changes.push(place.change(Some(&target), sides.actual));
    }
    Merged { target: Some(target), owned: Some(owned) }
}

/// The items of a set, each with the keys that only `initProvider` gives: as the cloud has them now if
/// the item is there, since they are not compared.
fn complete(item: &Shape, wanted: &[Value], sides: Sides<'_>) -> Value {
    let actual = sides.actual.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let completed = wanted.iter().enumerate().map(|(index, wanted)| {
        let Some(initial @ Value::Object(initial_keys)) =
            sides.initial.and_then(|initial| initial.get(index))
        else {
            return wanted.clone();
        };
        let is_twin = |candidate: &&Value| {
            let mut managed = candidate.as_object().cloned().unwrap_or_default();
            managed.retain(|name, _| wanted.get(name).is_some() || !initial_keys.contains_key(name));
            canonical(item, &managed.into()) == canonical(item, wanted)
        };
        let whole = fill(item, wanted, initial);
        if actual.contains(&whole) { whole } else { actual.iter().find(is_twin).cloned().unwrap_or(whole) }
    });
    completed.collect()
}
