//! Fills id fields from the resources that their references name, at any depth of a spec.
//!
//! As in Crossplane, a selector's choice and a resolved id are saved to the spec, so that they hold when other
//! matches appear or the target goes. Both go to the block, `forProvider` or `initProvider`, that asked.

mod find;

use rivet_apis::managed::{Reference, ReferencePolicy, Resolution, Resolve, Selector};
use rivet_apis::{Attribute, ReferenceField, Shape, Type};
use serde_json::{Value, json};

pub(crate) use self::find::Finder;
use crate::error::Error;
use crate::fields::Desired;
use crate::kind::{Referenced, Target};

const BLOCKS: [&str; 2] = ["forProvider", "initProvider"];

/// Why a reference leads nowhere.
#[derive(Debug)]
pub(crate) enum Unresolved {
    Failed(Error),
    /// The target's cloud object does not exist yet, which is no fault. The text names the target.
    Waiting(String),
}

impl From<Error> for Unresolved {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Looks up the resources of one kind, as seen from the resource that refers to them.
pub(crate) trait Lookup {
    /// The resources that the selector matches, in order of name.
    fn select(&self, kind: &str, selector: &Selector) -> Result<Vec<Reference>, Unresolved>;
    /// `None` if there is no such resource.
    fn target(&self, kind: &str, reference: &Reference) -> Result<Option<Target>, Unresolved>;
}

/// A place in a spec that has a reference or a selector.
pub(crate) struct Site<'a> {
    pub field: &'a ReferenceField,
    block: &'static str,
    /// The JSON pointer from the block to the object that holds the field.
    holder: String,
}

/// The references that `spec` uses. One in `initProvider` gives way to anything that `forProvider` says there.
pub(crate) fn sites<'a>(shape: &'a Shape, spec: &Value) -> Vec<Site<'a>> {
    let mut sites = Vec::new();
    for block in BLOCKS {
        collect(shape, &spec[block], block, "", &mut sites);
    }
    sites.retain(|Site { field, block, holder }| {
        let managed = spec["forProvider"].pointer(holder).unwrap_or(&Value::Null);
        *block == "forProvider" || !(is_used(field, managed) || has_id(field, managed))
    });
    sites
}

fn collect<'a>(shape: &'a Shape, value: &Value, block: &'static str, at: &str, sites: &mut Vec<Site<'a>>) {
    match (&shape.ty, value) {
        (Type::List(item), Value::Array(items)) => {
            for (index, value) in items.iter().enumerate() {
                collect(item, value, block, &format!("{at}/{index}"), sites);
            }
        }
        (Type::Object(_), Value::Array(_)) if shape.is(Attribute::Block) => {
            collect(shape, &value[0], block, &format!("{at}/0"), sites);
        }
        (Type::Object(_), Value::Object(members)) => {
            let used = shape.references.iter().filter(|field| is_used(field, value));
            sites.extend(used.map(|field| Site { field, block, holder: at.to_owned() }));
            for (name, value) in members.iter().filter(|(_, value)| value.is_array() || value.is_object()) {
                if let Some(field) = shape.field(name) {
                    collect(field, value, block, &format!("{at}/{name}"), sites);
                }
            }
        }
        _ => {}
    }
}

/// Resolves the sites within `spec`. `patch` gains each top-level field that this changes, even if a later site
/// then fails.
pub(crate) fn resolve(
    sites: &[Site<'_>],
    lookup: &impl Lookup,
    spec: &mut Value,
    patch: &mut Value,
) -> Result<Referenced, Unresolved> {
    let mut referenced = Referenced::new();
    for site in sites {
        let before = spec[site.block].clone();
        let Some(holder) = spec[site.block].pointer_mut(&site.holder) else { continue };
        let targets = resolve_site(site.field, lookup, holder);
        for (name, value) in spec[site.block].as_object().into_iter().flatten() {
            if before[name] != *value {
                patch[site.block][name] = value.clone();
            }
        }
        let path = format!("{}/{}", site.holder, site.field.reference);
        referenced.insert(path[1..].replace('/', "."), targets?);
    }
    Ok(referenced)
}

fn resolve_site(
    field: &ReferenceField,
    lookup: &impl Lookup,
    holder: &mut Value,
) -> Result<Vec<Target>, Unresolved> {
    let mut references: Vec<Reference> = match &holder[field.reference] {
        unset if !is_set(unset) => Vec::new(),
        list if field.many => Desired::typed(list)?,
        one => vec![Desired::typed(one)?],
    };
    let selector: Option<Selector> = Desired::typed(&holder[field.selector])?;
    let selects_always = selector.as_ref().is_some_and(|selector| is_always(&selector.policy));
    if has_id(field, holder) && !selects_always && !references.iter().any(|one| is_always(&one.policy)) {
        return Ok(Vec::new());
    }
    if let Some(selector) = selector
        && (references.is_empty() || selects_always)
    {
        let mut chosen = lookup.select(field.kind, &selector).map_err(|why| explain(why, field.selector))?;
        if chosen.is_empty() && !is_optional(&selector.policy) {
            return Err(explain(Error::refused(format!("no {} matches", field.kind)).into(), field.selector));
        }
        if !field.many {
            chosen.truncate(1);
        }
        let is_news = !chosen.iter().map(|one| &one.name).eq(references.iter().map(|one| &one.name));
        if is_news && let Some(first) = chosen.first() {
            holder[field.reference] = if field.many { json!(chosen) } else { json!(first) };
        }
        references = chosen;
    }

    let mut targets = Vec::new();
    for reference in &references {
        match lookup.target(field.kind, reference) {
            Ok(Some(target)) => targets.push(target),
            Ok(None) if is_optional(&reference.policy) => {}
            Ok(None) => {
                let missing = Error::refused(format!(
                    "{} {} does not exist",
                    field.kind,
                    reference.name.escape_debug()
                ));
                return Err(explain(missing.into(), field.reference));
            }
            Err(why) => return Err(explain(why, field.reference)),
        }
    }
    if let (Some(id), Some(first)) = (field.id, targets.first()) {
        let ids = if field.many {
            targets.iter().map(|target| target.id.as_str()).collect()
        } else {
            json!(first.id)
        };
        match field.key {
            Some(key) if holder[id].is_object() => holder[id][key] = ids,
            Some(key) => holder[id] = json!({key: ids}),
            None => holder[id] = ids,
        }
    }
    Ok(targets)
}

fn is_set(value: &Value) -> bool {
    !value.is_null() && *value != "" && *value != json!([])
}

fn is_used(field: &ReferenceField, holder: &Value) -> bool {
    is_set(&holder[field.reference]) || is_set(&holder[field.selector])
}

fn has_id(field: &ReferenceField, holder: &Value) -> bool {
    field.id.is_some_and(|id| is_set(field.key.map_or(&holder[id], |key| &holder[id][key])))
}

fn is_always(policy: &Option<ReferencePolicy>) -> bool {
    policy.as_ref().is_some_and(|policy| policy.resolve == Some(Resolve::Always))
}

fn is_optional(policy: &Option<ReferencePolicy>) -> bool {
    policy.as_ref().is_some_and(|policy| policy.resolution == Some(Resolution::Optional))
}

fn explain(why: Unresolved, field: &str) -> Unresolved {
    let error = match why {
        Unresolved::Waiting(target) => {
            return Unresolved::Waiting(format!(
                "waiting for {target}, which {field} names, to exist in the cloud"
            ));
        }
        Unresolved::Failed(error) => error,
    };
    let hint = match error.code.as_str() {
        "Forbidden" => {
            " (Crossplane lets a provider read another's kinds only within one family, so install both packages \
             from the same registry and organisation)"
        }
        _ => "",
    };
    error.within(format_args!("cannot resolve {field}{hint}")).into()
}

#[cfg(test)]
mod tests;
