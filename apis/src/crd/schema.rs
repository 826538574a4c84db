//! From a [`Shape`] to an OpenAPI schema.

use serde_json::{Map, Value, json};

use super::verbatim::{self, Detail};
use crate::{Attribute, Scope, Shape, Type};

/// The API server prices a CEL rule by the largest input that the schema allows.
const MAX_ITEMS: usize = 256;
const MAX_MATCHED_LENGTH: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// Crossplane's own fields.
    Envelope,
    /// `forProvider`.
    Managed,
    /// `initProvider`.
    Initial,
    /// `atProvider`, which must take whatever the cloud says.
    Observed,
}

pub(super) fn render(shape: &Shape, scope: Scope, part: Part) -> Value {
    let mut schema = match &shape.ty {
        Type::Text => json!({"type": "string"}),
        Type::Choice(choices) => json!({"type": "string", "enum": choices}),
        Type::Time => json!({"type": "string", "format": "date-time"}),
        Type::Bool => json!({"type": "boolean"}),
        Type::Whole if part == Part::Envelope => json!({"type": "integer", "format": "int64"}),
        // The peers type every parameter as a number, and stored objects must stay valid.
        Type::Whole | Type::Number => json!({"type": "number"}),
        Type::Map => json!({"type": "object", "additionalProperties": {"type": "string"}}),
        // Twice in full, it would near the size at which `kubectl apply` gives up.
        Type::Any(source) if part == Part::Initial => verbatim::render(source, Detail::Outline),
        Type::Any(source) => verbatim::render(source, Detail::Described),
        Type::List(item) => json!({"type": "array", "items": render(item, scope, part)}),
        Type::Object(_) => object(shape, scope, part),
    };
    if matches!(part, Part::Managed | Part::Initial) {
        bound(shape, &mut schema);
        // A server-side apply that takes the last key out of a map, or item out of a set, leaves null.
        if matches!(shape.ty, Type::Map) || shape.is(Attribute::MergedSet) {
            schema["nullable"] = true.into();
        }
    }
    for one in &shape.attributes {
        match one {
            Attribute::Block => schema = json!({"type": "array", "items": schema}),
            Attribute::MergedSet => schema["x-kubernetes-list-type"] = "set".into(),
            Attribute::MergedBy(key) => {
                schema["x-kubernetes-list-type"] = "map".into();
                schema["x-kubernetes-list-map-keys"] = json!([key]);
            }
            Attribute::Defaults(value) => schema["default"] = value.parse().unwrap_or_default(),
            _ => {}
        }
    }
    if !shape.description.is_empty() {
        schema["description"] = shape.description.as_str().into();
    }
    schema
}

fn object(shape: &Shape, scope: Scope, part: Part) -> Value {
    let other_scope = match scope {
        Scope::Cluster => Attribute::NamespacedOnly,
        Scope::Namespaced => Attribute::ClusterOnly,
    };
    let hidden = |field: &Shape| {
        field.is(other_scope)
            || part == Part::Observed && (field.is(Attribute::Unreported) || field.is(Attribute::SecretRef))
    };
    let fields = || shape.fields().filter(|(_, field)| !hidden(field));
    let properties: Map<_, _> =
        fields().map(|(name, field)| (name.into(), render(field, scope, part))).collect();
    let mut schema = json!({"type": "object", "properties": properties});
    let required: Vec<_> = fields().filter(|(_, field)| field.mandatory).map(|(name, _)| name).collect();
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

/// Limits the size of whatever a rule loops over or scans.
fn bound(shape: &Shape, schema: &mut Value) {
    let scanned = shape.attributes.iter().any(|one| matches!(one, Attribute::Matches(..)));
    let listed = shape.attributes.iter().any(|one| matches!(one, Attribute::OneOf(_)));
    match &shape.ty {
        Type::List(item) if scanned || listed || matches!(item.ty, Type::Object(_)) => {
            schema["maxItems"] = MAX_ITEMS.into();
            if scanned {
                schema["items"]["maxLength"] = MAX_MATCHED_LENGTH.into();
            }
        }
        Type::Text if scanned => schema["maxLength"] = MAX_MATCHED_LENGTH.into(),
        _ => {}
    }
}
